package config_test

import (
	"fmt"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
)

func TestRecordsFollowACorrectedTimeZone(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	// These are 23:00 in Honolulu on the day before, in winter and in summer.
	for _, start := range []string{"2027-03-05T10:00", "2027-04-09T11:00"} {
		servertest.DoJSON(t, c.Business, tools.BookingsCreate, `{"offer":"court-hire","start":"`+start+`","customer":{"name":"Ida"}}`)
	}
	on := func(day string) string {
		period := `{"location":"main","from":"` + day + `","to":"` + day + `"}`
		report := servertest.DoJSON(t, c.Business, tools.ReportsSummary, period).Current
		return fmt.Sprintf("%d bookings, %d sessions, %d orders, sales %d, paid %d",
			len(servertest.DoJSON(t, c.Business, tools.BookingsList, period).Items),
			len(servertest.DoJSON(t, c.Business, tools.SessionsList, period).Items),
			len(servertest.DoJSON(t, c.Business, tools.OrdersList, `{"from":"`+day+`","to":"`+day+`"}`).Items), report.Sales, report.Paid)
	}
	const nothing, court = "0 bookings, 0 sessions, 0 orders, sales 0, paid 0", "1 bookings, 0 sessions, 1 orders, sales 2400, paid 0"
	for _, step := range []struct {
		zone string
		days map[string]string
	}{
		{"Pacific/Honolulu", map[string]string{
			"2027-02-28": "0 bookings, 0 sessions, 0 orders, sales 0, paid 1200", "2027-03-04": court, "2027-03-05": nothing, "2027-04-08": court,
		}},
		{"Pacific/Auckland", map[string]string{
			"2027-02-28": nothing, "2027-03-02": nothing, "2027-03-05": court, "2027-04-09": court,
			"2027-03-03": "1 bookings, 1 sessions, 1 orders, sales 1500, paid 0",
		}},
	} {
		servertest.DoJSON(t, c.Business, tools.LocationsSave, `{"key":"main","timezone":"`+step.zone+`"}`)
		for day, want := range step.days {
			equal(t, day+" in "+step.zone, on(day), want)
		}
	}
}

func TestALaterStepOfAGroupUsesTheNewCurrency(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	s.SetClock(servertest.ClubTime)
	b := s.NewBusiness(t)
	servertest.DoJSON(t, b, tools.ConfigApply, (&business{TB: t}).document(club))
	p := b.NewAgent(t).Propose(t, tools.ProposalsGroup.Tool, `{"steps":[{"id":"business.update","arguments":{"currency":"JPY"}},
		{"id":"bookings.create","arguments":{"offer":"court-hire","location":"main","start":"2027-03-05T10:00","customer":{"name":"Ida"}}}]}`)
	booked := p.Effects[len(p.Effects)-2].Changes
	equal(t, "the price shown", booked[len(booked)-1].After, "¥2,400")
	b.Approve(t, p.ID)
	equal(t, "the order's currency", servertest.DoJSON(t, b, tools.OrdersList, `{}`).Items[0].Currency, "JPY")
}
