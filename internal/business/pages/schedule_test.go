package pages_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestBookMoveCheckInAndCancelByKeyboard(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.SignIn(t, c.Business, "/")
	page.Press("New booking")
	page.Press("Court hire")
	page.Press("14:00")
	page.TabTo("Email")
	page.Type("noor@example.com")
	page.Press("Book")
	page.Sees("Correct the form")
	page.Check("book-refused")
	page.TabTo("Search")
	page.Type("\tNoor Haddad")
	page.Press("Book")
	page.Sees("Booked.", "Mon 1 Mar 2027, 14:00–15:00")
	c.Mail.Next(t, "noor@example.com")

	page.Press("Move")
	page.Press("16:00")
	page.Press("Review")
	page.Check("move-review")
	page.Press("Move the booking")
	page.Sees("The booking is moved.", "16:00–17:00")

	page.Press("Schedule")
	page.Press("List")
	page.Press("Check in Noor Haddad")
	page.Sees("Checked in.")
	page.Press("Noor Haddad")
	page.Sees("Arrived")
	page.Press("Undo attendance")

	page.Press("Cancel")
	page.TabTo("Reason")
	page.Type("The courts are flooded.")
	page.Press("Review")
	page.Press("Cancel the booking")
	page.Sees("The booking is cancelled.", "The courts are flooded.")
	page.Press("Schedule")
	page.Lacks("Noor Haddad")
}

func TestASeatIsBookedMovedCheckedInAndCancelled(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	servertest.DoJSON(t, c.Business, tools.CustomersSave, `{"name": "Noor Haddad"}`)
	page := webtest.Visit(t, c.Business, "/schedule?view=week")
	page.Click("Cardio tennis")
	page.Click("Book a seat")
	page.Fill("q", "noor")
	page.Click("Search")
	page.Click("Noor Haddad")
	page.Fill("partySize", "2")
	page.Click("Book")
	page.Sees("Booked.", "2 people", "€15.00")

	page.Click("Move")
	page.Click("Tue 9 Mar")
	page.Click("Review")
	page.Click("Move the booking")
	page.Sees("Tue 9 Mar 2027, 18:00–19:00", "2 people")

	c.SetClock(time.Date(2027, time.March, 9, 16, 55, 0, 0, time.UTC))
	page.Click("Cardio tennis")
	page.Click("Check in Noor Haddad")
	page.Sees("Checked in.", "2 of 10 seats booked")
	page.Click("Undo")
	page.Click("Noor Haddad")
	page.Click("Cancel")
	page.Click("Review")
	page.Click("Cancel the booking")
	page.Click("Cardio tennis")
	page.Sees("Nobody is booked")
}

func TestAStayIsBookedMovedCheckedInAndCancelled(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, withStarter(t, servertest.Start(t), "hotel"), "/")
	page.Click("New booking")
	page.Click("Double room")
	page.Fill("nights", "3")
	page.Fill("resource", "room-104")
	page.Click("Show free times")
	page.Click("Thu 4 Mar to Sun 7 Mar")
	page.Sees("Room 104", "€480.00")
	page.Fill("customer.name", "Noor Haddad")
	page.Fill("answers.parking", "yes")
	page.Click("Book")
	page.Sees("Thu 4 Mar – Sun 7 Mar 2027", "Room 104", "Do you need parking? yes")

	page.Click("Record answers")
	page.Fill("answers.requests", "A cot")
	page.Click("Save")
	page.Sees("A cot")

	page.Click("Move")
	page.Click("Previous fortnight")
	page.Click("Mon 1 Mar to Thu 4 Mar")
	page.Click("Review")
	page.Click("Move the booking")
	page.Click("Schedule")
	page.Sees("Arriving 1 Noor Haddad")
	page.Click("Check in Noor Haddad")
	page.Click("Next day")
	page.Sees("Staying on 1 Noor Haddad", "Checked in")
	page.Open("/schedule?date=2027-03-04")
	page.Sees("Leaving 1 Noor Haddad")

	page.Click("Noor Haddad")
	page.Click("Undo attendance")
	page.Click("Cancel")
	page.Click("Review")
	page.Click("Cancel the booking")
	page.Open("/schedule?view=week")
	page.Lacks("Noor Haddad")
}

func TestAWalkInIsBookedAtATypedTime(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	c.SetClock(servertest.ClubTime.Add(2*time.Hour + 5*time.Minute))
	page := webtest.Visit(t, c.Business, "/schedule/book/time?offer=court-hire")
	page.Click("type the time")
	page.Fill("start._time", "12:00")
	page.Fill("customer.name", "Noor Haddad")
	page.Click("Book")
	page.Sees("Booked.", "12:00–13:00")
}

func TestATimeThatWasTakenMeanwhileKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.Visit(t, c.Business, "/schedule/book/time?offer=private-lesson")
	page.Click("14:00")
	servertest.DoJSON(t, c.Business, tools.BookingsCreate,
		`{"offer": "private-lesson", "start": "2027-03-01T14:00", "customer": {"name": "Sam"}}`)
	page.Fill("customer.name", "Noor Haddad")
	page.Click("Book")
	page.Sees("Alex is not free then.", "Mon 1 Mar 13:00, Mon 1 Mar 15:00")
	if page.Status != http.StatusConflict || page.Value("customer.name") != "Noor Haddad" {
		t.Fatalf("HTTP %d: %s", page.Status, page.Text())
	}
}

func TestASessionIsAddedChangedWrittenToAndCancelled(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.Visit(t, c.Business, "/schedule?date=2027-03-04")
	page.Click("Add a session")
	page.Fill("offer", "cardio-tennis")
	page.Fill("start._time", "12:00")
	page.Click("Review")
	page.Click("Add the session")
	page.Sees("Thu 4 Mar 2027, 12:00–13:00")

	page.Open("/schedule/sessions/2027-03-02/" + c.IDs["ses"])
	page.Click("Change")
	page.Fill("start", "2027-03-03")
	page.Fill("seats", "6")
	page.Click("Review")
	page.Click("Confirm")
	page.Sees("Wed 3 Mar 2027, 18:00–19:00", "1 of 6 seats")

	page.Click("Email all")
	page.Fill("subject", "Indoors tonight")
	page.Fill("body", "Bring indoor shoes.")
	page.Click("Review")
	page.Sees("mara@example.com")
	page.Click("Send")
	page.Click("Cancel")
	page.Fill("reason", "The courts are flooded.")
	page.Click("Review")
	page.Click("Cancel the session")
	page.Sees("The session is cancelled.")
	page.Open("/schedule/bookings/" + c.Class.ID)
	page.Sees("Cancelled", "Indoors tonight")
}

func TestCheckingInLeadsOnlyToThisBusiness(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	s := webtest.NewSession(t, c.Business)
	booking := s.Home + "/schedule/bookings/" + c.Booking.ID
	for then, want := range map[string]string{
		s.Home + "/schedule?by=list": s.Home + "/schedule?by=list", "https://else.example/": booking,
		"//else.example" + s.Home + "/team": s.Home + "/team", s.Home + "/../..": booking,
		"//a//else.example/.." + s.Home + "/team": booking,
	} {
		if got := s.Post(t, booking+"/attendance", url.Values{"status": {"attended"}, "then": {then}}).Header.Get("Location"); got != want {
			t.Errorf("%s leads to %q, want %s", then, got, want)
		}
	}
}

func TestALongHistoryIsReadFromItsEnd(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	for n := range 60 {
		servertest.DoJSON(t, c.Business, tools.BookingsCreate,
			fmt.Sprintf(`{"offer": "indoor-hire", "start": "2027-03-%02dT%d:00", "customerId": %q}`, 3+n/3, 10+n%3, c.IDs["cus"]))
	}
	c.SetClock(servertest.ClubTime.AddDate(0, 3, 0))
	page := webtest.Visit(t, c.Business, "/customers/"+c.IDs["cus"]+"?tab=history")
	if first := page.All("tbody")[0].All("tr")[0].Text(); first != "Indoor hire North court Mon 22 Mar 2027, 12:00–13:00 Confirmed" {
		t.Errorf("the first row is %q", first)
	}
	seen := len(page.All("tbody")[0].All("tr"))
	page.Click("Next page")
	page.Sees("Mon 1 Mar 2027")
	page.Lacks("Next page")
	if seen += len(page.All("tbody")[0].All("tr")); seen != 62 {
		t.Errorf("the pages have %d bookings, want 62", seen)
	}
}

func TestAGuestWhoHasCheckedInStaysLongerInAnotherRoom(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(servertest.ClubTime)
	b.Apply(t, []byte(`
locations: [{key: main, name: Main}]
resources: [{key: blue, name: Blue room, kind: room}, {key: red, name: Red room, kind: room}]
offers: [{key: room, name: Night, shape: stay, resourceKind: room}]`))
	const stay = `{"offer":"room","resource":"blue","nights":2,"customer":{"name":"Ida"},"start":`
	guest := servertest.DoJSON(t, b, tools.BookingsCreate, stay+`"2027-03-01"}`)
	servertest.DoJSON(t, b, tools.BookingsCreate, stay+`"2027-03-03"}`)
	servertest.DoJSON(t, b, tools.BookingsCheckIn, `{"id":"`+guest.ID+`"}`)
	b.SetClock(servertest.ClubTime.Add(24 * time.Hour))

	free := servertest.DoJSON(t, b, tools.AvailabilitySearch,
		`{"offer":"room","from":"2027-03-02","to":"2027-03-15","nights":3,"moving":"`+guest.ID+`"}`).Items
	if len(free) != 1 || !free[0].Start.Equal(guest.Start) {
		t.Errorf("the search gives %+v", free)
	}
	page := webtest.Visit(t, b, "/schedule/bookings/"+guest.ID)
	page.Click("Move")
	page.Fill("nights", "3")
	page.Click("Show free times")
	page.Click("Mon 1 Mar to Thu 4 Mar Red room")
	page.Click("Review")
	page.Click("Move the booking")
	page.Sees("The booking is moved.", "Red room")
}

func TestASessionThatCannotRunSaysWhy(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	path := "/schedule/sessions/2027-03-02/" + c.IDs["ses"]
	webtest.Visit(t, c.Business, path).Lacks("Cannot run")
	c.Apply(t, []byte(`staff: [{key: alex, archived: true}]`))
	page := webtest.Visit(t, c.Business, path)
	page.Sees("Cannot run", "Its leader is archived")
	page.Lacks("Book a seat")
}
