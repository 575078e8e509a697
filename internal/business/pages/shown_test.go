package pages_test

import (
	"net/url"
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestAttendanceIsOfferedOnlyInItsTime(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.Visit(t, c.Business, "/schedule/bookings/"+c.Class.ID)
	page.Lacks("Check in", "No-show")
	page.Click("Cardio tennis")
	page.Lacks("Check in", "No-show")
	s := webtest.NewSession(t, c.Business)
	reply := s.Post(t, s.Home+"/schedule/bookings/"+c.Class.ID+"/attendance", url.Values{"status": {"no_show"}})
	if !strings.Contains(reply.Body, "before it has begun") {
		t.Errorf("a no-show tomorrow: %s", reply)
	}

	page.Open("/schedule/bookings/" + c.Booking.ID)
	page.Sees("Check in")
	page.Lacks("No-show")
	c.SetClock(c.Booking.Start)
	page.Open("/schedule/bookings/" + c.Booking.ID)
	page.Sees("Check in", "No-show")
}

func TestAMoveShowsThatTheCourtChanges(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	servertest.DoJSON(t, c.Business, tools.BookingsCreate,
		`{"offer": "court-hire", "location": "main", "start": "2027-03-01T14:00", "resource": "court-1", "customer": {"name": "Ida"}}`)
	page := webtest.Visit(t, c.Business, "/schedule/bookings/"+c.Booking.ID+"/change?start=2027-03-01T14:00")
	page.Click("Review")
	page.Sees("You now have Court 2 instead of Court 1.")
}

func TestTheTimetableMarksASeriesThatCannotRun(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(servertest.ClubTime)
	b.Apply(t, []byte(`
locations: [{key: main, name: Main}]
staff: [{key: alex, name: Alex}]
offers: [{key: yoga, name: Yoga, shape: session, staff: [alex]}]
series: [{key: yoga-tue, offer: yoga, days: [tue], time: "18:00"}]`))
	page := webtest.Visit(t, b, "/setup/timetable")
	page.Lacks("Cannot run")

	page.Open("/setup/staff/alex/edit")
	page.Click("Archive")
	page.Sees("Yoga at Main, every Tue at 18:00:", "sessions from Tue 2 Mar 2027, 18:00", "will be taken off the timetable")
	for document, reason := range map[string]string{
		`staff: [{key: alex, archived: true}]`:                                       "Main has no member of staff for Yoga.",
		`offers: [{key: yoga, archived: true}]`:                                      "Yoga is archived.",
		`closures: [{key: shut, from: 2027-03-01, to: 2029-01-01, archived: false}]`: "Its days are closed",
	} {
		b.Apply(t, []byte(document))
		page.Open("/setup/timetable")
		page.Sees("Cannot run", reason)
		b.Apply(t, []byte(`{staff: [{key: alex, archived: false}], offers: [{key: yoga, archived: false}],
			closures: [{key: shut, from: 2027-03-01, to: 2029-01-01, archived: true}]}`))
		page.Open("/setup/timetable")
		page.Lacks("Cannot run")
	}
}
