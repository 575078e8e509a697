package bookings_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
)

func oneCourt(hours string) string {
	return fmt.Sprintf(`
locations: [{key: main, name: Main, hours: %s}]
resources: [{key: court-1, name: Court 1, kind: court}]
offers: [{key: court, name: Court hire, resourceKind: court}]`, hours)
}

func TestOpeningKeepsItsLocalTimeWhenClocksChange(t *testing.T) {
	b := open(t, "America/New_York", oneCourt(`{sat: [09:00-10:00], sun: [09:00-10:00]}`))
	equal(b, "starts", each(b.free("court", "2027-03-13", "2027-03-14"), inUTC), "03-13T14:00Z 03-14T13:00Z")
}

func TestASkippedHourHasNoSlot(t *testing.T) {
	b := open(t, "America/New_York", oneCourt(`{sun: [01:00-04:00]}`))
	equal(b, "starts", each(b.free("court", "2027-03-14", "2027-03-14"), inUTC), "03-14T06:00Z 03-14T07:00Z")
	refused(b, tools.BookingsCreate, problems.ErrInvalidArguments, "no such time", booking, "court", "2027-03-14T02:30", "")
	equal(b, "the end of the first", b.book("court", "2027-03-14T01:00").End.Format(time.RFC3339), "2027-03-14T03:00:00-04:00")
}

func TestARepeatedHourHasTwoSlots(t *testing.T) {
	b := open(t, "America/New_York", oneCourt(`{sun: [00:00-03:00]}`))
	equal(b, "starts", each(b.free("court", "2027-11-07", "2027-11-07"), inUTC), "11-07T04:00Z 11-07T05:00Z 11-07T06:00Z 11-07T07:00Z")
	refused(b, tools.BookingsCreate, problems.ErrInvalidArguments,
		"01:30:00-04:00 or 2027-11-07T01:30:00-05:00", booking, "court", "2027-11-07T01:30", "")
	first := b.book("court", "2027-11-07T01:00:00-04:00")
	equal(b, "what is left", each(b.free("court", "2027-11-07", "2027-11-07"), inUTC), "11-07T04:00Z 11-07T06:00Z 11-07T07:00Z")
	moved := do(b, tools.BookingsReschedule, `{'id':'%s','start':'2027-11-07T01:00:00-05:00'}`, first.ID)
	equal(b, "a move to the same clock time", moved.Start.Sub(first.Start), time.Hour)
}

func TestASeriesKeepsItsLocalTime(t *testing.T) {
	b := open(t, berlin, club, class)
	equal(b, "starts", each(b.free("cardio", "2027-03-23", "2027-03-30"), inUTC), "03-23T17:00Z 03-30T16:00Z")
}

func TestDaysAreTheLocations(t *testing.T) {
	b := open(t, berlin, oneCourt(`{mon: [09:00-10:00]}`), `locations: [{key: main, timezone: Pacific/Auckland}]`)
	equal(b, "Monday", each(b.free("court", "2027-06-07", "2027-06-07"), inUTC), "06-06T21:00Z")
	equal(b, "Sunday", len(b.free("court", "2027-06-06", "2027-06-06")), 0)
	equal(b, "the start", b.book("court", "2027-06-06T21:00:00Z").Start.Format(time.RFC3339), "2027-06-07T09:00:00+12:00")
	equal(b, "Monday's bookings", len(do(b, tools.ScheduleGet, `{'date':'2027-06-07'}`).Bookings), 1)
	equal(b, "Sunday's bookings", len(do(b, tools.BookingsList, `{'from':'2027-06-06','to':'2027-06-06'}`).Items), 0)
}

func TestHoursRunPastMidnight(t *testing.T) {
	b := open(t, berlin, oneCourt(`{fri: [18:00-02:00]}`), `closures: [{from: 2027-03-06}, {from: 2027-03-12}]`)
	equal(b, "the night", each(b.free("court", "2027-03-05", "2027-03-06"), onClock), "18:00 19:00 20:00 21:00 22:00 23:00 00:00 01:00")
	b.book("court", "2027-03-06T01:00")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "", booking, "court", "2027-03-06T02:00", "")
	equal(b, "the night of a closed Friday", len(b.free("court", "2027-03-12", "2027-03-13")), 0)
}

func TestRoundTheClockHasNoSeam(t *testing.T) {
	b := open(t, berlin, oneCourt(`{fri: [00:00-24:00], sat: [00:00-24:00]}`), `offers: [{key: court, otherDurations: [120]}]`)
	b.book("court", "2027-03-05T23:00", "'duration':120")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "not open", booking, "court", "2027-03-06T23:00", ",'duration':120")
}

func TestBuffers(t *testing.T) {
	for _, c := range []struct{ buffer, want string }{
		{"bufferAfter: 15", "08:30 08:45 11:15 11:30"},
		{"bufferAfter: 0", "08:30 08:45 09:00 11:00 11:15 11:30"},
	} {
		t.Run(c.buffer, func(t *testing.T) {
			b := open(t, berlin, oneCourt(`{tue: [08:30-12:30]}`), `offers: [{key: court, step: 15, `+c.buffer+`}]`)
			b.book("court", "2027-03-02T10:00")
			equal(b, "starts", each(b.free("court", "2027-03-02", "2027-03-02"), onClock), c.want)
		})
	}
}

func TestNoticeAndHorizon(t *testing.T) {
	b := open(t, berlin, club, `offers: [{key: court, noticeMinutes: 120, horizonDays: 7}]`)
	times := b.free("court", "2020-01-01", "9999-12-31")
	equal(b, "the first", inUTC(times[0]), "03-01T11:00Z")
	equal(b, "the last", inUTC(times[len(times)-1]), "03-08T20:00Z")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "2 hours' notice", booking, "court", "2027-03-01T11:30", "")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "7 days ahead", booking, "court", "2027-03-09T10:00", "")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "has passed", booking, "court", "2027-03-01T09:00", ",'waiveNotice':true")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "every 30 minutes", booking, "court", "2027-03-02T10:10", "")
	b.book("court", "2027-03-01T09:30", "'waiveNotice':true")
}

func TestStaysChargeNightsAndShareTheirLastDay(t *testing.T) {
	b := open(t, berlin, `
locations: [{key: main, name: Main}]
closures: [{from: 2027-12-25}]
resources: [{key: room-1, name: Room 1, kind: room}]
offers: [{key: room, name: Room, shape: stay, resourceKind: room, price: 10000, rates: [{days: [sat], price: 15000}]}]`)
	stay := b.book("room", "2027-10-30", "'nights':2")
	equal(b, "the stay", stay.Start.Format(time.RFC3339)+" "+stay.End.Format(time.RFC3339),
		"2027-10-30T15:00:00+02:00 2027-11-01T11:00:00+01:00")
	equal(b, "a Saturday and a Sunday night", stay.Order.Total, 25000)
	equal(b, "arrivals", each(b.free("room", "2027-10-29", "2027-11-01"), inUTC), "10-29T13:00Z 11-01T14:00Z")
	next := b.book("room", "2027-11-01")

	day := do(b, tools.ScheduleGet, `{'date':'2027-11-01'}`)
	id := func(b api.Booking) string { return b.ID }
	equal(b, "arriving, then leaving", each(day.Bookings, id)+" "+each(day.Staying, id), next.ID+" "+stay.ID)
	refused(b, tools.BookingsReschedule, problems.ErrSlotTaken, "", `{'id':'%s','nights':3}`, stay.ID)
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "closed on Sat 25 Dec 2027", booking, "room", "2027-12-24", ",'nights':2")
	b.book("room", "2027-12-24")

	b.SetClock(time.Date(2027, 3, 1, 20, 0, 0, 0, time.UTC))
	tonight := b.book("room", "2027-03-01")
	do(b, tools.BookingsCheckIn, `{'id':'%s'}`, tonight.ID)
	b.SetClock(time.Date(2027, 3, 2, 8, 0, 0, 0, time.UTC))
	equal(b, "a stay extended from within", do(b, tools.BookingsReschedule, `{'id':'%s','nights':3}`, tonight.ID).Order.Total, 30000)
}

func TestPrices(t *testing.T) {
	b := open(t, berlin, oneCourt(`{fri: [16:00-02:00], sat: [16:00-02:00]}`), `
offers:
  - key: court
    otherDurations: [90, 120]
    price: 2001
    pricePer: hour
    rates:
      - {duration: 120, price: 1500}
      - {days: [fri], hours: [22:00-02:00], price: 1000}
      - {hours: [17:00-22:00], from: 2027-03-06, to: 2027-03-06, price: 3000}`)
	for _, c := range []struct {
		start         string
		minutes, want int
	}{
		{"2027-03-05T16:00", 90, 3002},
		{"2027-03-05T18:00", 60, 2001},
		{"2027-03-05T22:00", 120, 3000},
		{"2027-03-06T01:00", 60, 1000},
		{"2027-03-06T17:00", 60, 3000},
		{"2027-03-06T22:00", 60, 2001},
		{"2027-03-07T01:00", 60, 2001},
	} {
		equal(b, c.start, b.book("court", c.start, fmt.Sprintf("'duration':%d", c.minutes)).Order.Total, c.want)
	}
}
