package site_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/server"
)

func TestMain(m *testing.M) { defer webtest.Close(); m.Run() }

// shop is a starter's business on Monday 1 March 2027, at 10:00 in Berlin.
type shop struct {
	*servertest.Business
	root string
}

func open(t *testing.T, starter string, adjust ...func(*server.Config)) shop {
	t.Helper()
	s := servertest.Start(t, adjust...)
	s.SetClock(servertest.ClubTime)
	b := s.NewBusiness(t)
	if found, ok := starters.Find(starter); ok {
		servertest.Do(t, b, tools.ConfigApply,
			api.ConfigApplyInput{Document: found.For(starters.Options{Timezone: "Europe/Berlin", Currency: "EUR"})})
	}
	return shop{b, site.Path(b.Caller.Tenant.Slug)}
}

func (s shop) browse(t *testing.T) *webtest.Browser {
	t.Helper()
	page := webtest.New(t)
	page.Open(s.URL + s.root)
	return page
}

func (s shop) bookings(t *testing.T) []api.Booking {
	t.Helper()
	return servertest.DoJSON(t, s.Business, tools.BookingsList, `{"from": "2027-03-01", "to": "2027-04-30"}`).Items
}

// isTold waits for the business's next mail.
func (s shop) isTold(t *testing.T, address, news string) {
	t.Helper()
	if subject := s.Mail.Next(t, address).Subject; !strings.HasPrefix(subject, news) {
		t.Errorf("the business was told %q, want %q", subject, news)
	}
}

func signAs(page *webtest.Browser, name, email string) {
	page.TabTo("Name")
	page.Type(name + "\t" + email)
}

func TestASlotIsBookedByKeyboardThenMovedAndCancelledByItsLink(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	servertest.DoJSON(t, s.Business, tools.ConfigApply, `{"document": {"business": {"phone": "+49 30 5550 100", "email": "hello@juniper.example"},
		"locations": [{"key": "main", "address": "Lindenstraße 12, 10969 Berlin"}]}}`)
	page := s.browse(t)
	page.Check("salon")
	page.Press("Cut and finish")
	page.Sees("March 2027", "Tuesday 2 Mar")
	page.TabTo("With")
	page.Type("M")
	page.Press("Update times")
	page.Sees("Wednesday 3 Mar") // Marco does not work on Tuesdays.
	page.Check("salon-times")
	page.Press("Thursday 4 March")
	page.Press("11:15")
	page.Sees("Thursday 4 March 2027", "11:15 – 12:15", "Marco Bellini", "€65.00")
	signAs(page, "Priya Shah", "priya@example.com")
	page.Check("salon-details")
	page.Press("Confirm booking")
	page.Sees("You are booked", "priya@example.com", "Marco Bellini")
	page.Check("salon-booked")
	s.isTold(t, "hello@juniper.example", "Priya Shah booked Cut and finish")

	page.Open(s.Mail.Next(t, "priya@example.com").Link())
	page.Sees("Your booking is confirmed", "until Wed 3 Mar at 11:15")
	page.Check("salon-booking")
	page.Press("Move to another time")
	page.Check("salon-other-times")
	page.Press("Friday 5 March")
	page.Press("14:00")
	page.Check("salon-move")
	page.Press("Move it")
	page.Sees("Your booking has been moved.", "Friday 5 March 2027", "14:00 – 15:00", "Marco Bellini")
	s.isTold(t, "hello@juniper.example", "Priya Shah changed")

	page.Press("Cancel this booking")
	page.Fill("Reason", "A cold.")
	page.Screenshot("salon-cancel")
	page.Press("Yes, cancel it")
	page.Sees("This booking is cancelled")
	page.Lacks("Move to another time")
	page.Check("salon-cancelled")
	s.isTold(t, "hello@juniper.example", "Priya Shah cancelled")
	if all := s.bookings(t); len(all) != 1 || all[0].Status != api.BookingStatusCancelled || all[0].Start.Day() != 5 {
		t.Errorf("bookings = %+v, want one, moved to the 5th and cancelled", all)
	}
}

func TestSeatsInAClassAreBookedByKeyboard(t *testing.T) {
	t.Parallel()
	s := open(t, "gym")
	page := s.browse(t)
	page.Check("gym")
	page.Press("Strength")
	page.TabTo("People")
	page.Type("3")
	page.Press("Update times")
	page.Press("Wednesday 3 March")
	page.Sees("06:30 12 places left", "18:00 12 places left")
	page.Check("gym-times")
	times := page.URL()
	page.Press("18:00")
	signAs(page, "Sam Reyes", "sam@example.com")
	page.Press("Confirm booking")
	page.Sees("You are booked", "3 people", "Nia Okafor", "€66.00")
	s.isTold(t, s.Email, "Sam Reyes booked Strength")
	page.Open(times)
	page.Sees("06:30 12 places left", "18:00 9 places left")
}

func TestAStayIsBookedByKeyboardWithItsForm(t *testing.T) {
	t.Parallel()
	s := open(t, "hotel")
	page := s.browse(t)
	page.Check("hotel")
	page.Press("Double room")
	page.TabTo("Nights")
	page.Type("3")
	page.Press("Update times")
	page.Press("Thursday 11 March")
	page.Sees("Leave Sun 14 Mar", "€480.00") // A weekday night, and two at the weekend rate.
	page.Check("hotel-times")
	page.Press("Continue")
	signAs(page, "Ines Duarte", "ines@example.com")
	page.TabTo("When do you expect to arrive?")
	page.Type("E")
	page.Press("Yes")
	page.Check("hotel-details")
	page.Press("Confirm booking")
	page.Sees("You are booked", "Thu 11 Mar – Sun 14 Mar 2027", "€480.00")
	page.Check("hotel-booked")
	s.isTold(t, s.Email, "Ines Duarte booked Double room")
	answers := servertest.DoJSON(t, s.Business, tools.FormsListResponses, `{"form": "arrival"}`).Items[0].Answers
	if len(answers) != 2 || answers[0].Value != "Evening" || answers[1].Value != "yes" {
		t.Errorf("answers = %+v", answers)
	}
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	s := open(t, "restaurant")
	page := s.browse(t)
	page.Check("restaurant")
	page.Click("Dinner")
	page.Fill("People", "7 people")
	page.Click("Update times")
	page.Check("restaurant-times")
	page.Click("19:00")
	signAs(page, "Omar Haddad", "omar@example.com")
	page.Fill("Allergies", "Walnuts")
	page.Fill("High chairs", "some")
	page.Click("Confirm booking")
	page.Sees("High chairs needed: expected a number.")
	page.Check("restaurant-fault")

	// Only one table seats seven.
	servertest.DoJSON(t, s.Business, tools.BookingsCreate,
		`{"offer": "dinner", "start": "2027-03-02T19:00", "partySize": 8, "customer": {"name": "Mara Lindqvist"}}`)
	page.Fill("High chairs", "1")
	page.Click("Confirm booking")
	page.Sees("Tue 2 Mar at 19:00 is no longer free.", "The nearest free times")
	page.Lacks("Mara")
	if page.Value("Name") != "Omar Haddad" || page.Value("Allergies") != "Walnuts" {
		t.Error("what was typed is gone")
	}
	page.Check("restaurant-taken")
	page.Click("Wed 3 Mar, 17:30")
	page.Click("Confirm booking")
	page.Sees("You are booked", "Wednesday 3 March 2027", "7 people")
}

func TestPagesWithNothingToBook(t *testing.T) {
	t.Parallel()
	s := open(t, "")
	page := s.browse(t)
	page.Sees("Nothing to book online yet")
	page.Check("empty")
	page.Open(s.URL + s.root + "/booking/no-such-link")
	page.Sees("This link is not for any booking here.")
	page.Check("not-found")

	servertest.DoJSON(t, s.Business, tools.ConfigApply, `{"document": {
		"locations": [{"key": "hall", "name": "The hall", "hours": {"mon": ["09:00-17:00"]}}], "resources": [{"key": "floor", "name": "Floor", "kind": "floor", "location": "hall"}],
		"offers": [{"key": "tango", "name": "Tango", "shape": "session", "resourceKind": "floor", "seats": 10, "duration": 60}]}}`)
	s.exec(t, `UPDATE tenants SET demo = true`)
	page.Open(s.URL + s.root + "/book/tango")
	page.Sees("Nothing free in March", "This is a demo.")
	page.Check("no-times")

	servertest.DoJSON(t, s.Business, tools.ConfigApply, `{"document": {"business": {"bookingPaused": true}}}`)
	page.Click("Try April")
	page.Sees("is not taking bookings online at the moment.")
	page.Click("Everything to book")
	page.Sees("Online booking is paused.")
	page.Check("paused")
}

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	const hostile = `'><img src=x onerror=alert(1)></title></textarea><b>`
	s := open(t, "salon")
	servertest.DoJSON(t, s.Business, tools.ConfigApply, strings.ReplaceAll(`{"document": {
		"business": {"name": "X", "description": "X"}, "locations": [{"key": "main", "name": "X", "address": "X"}],
		"staff": [{"key": "linh", "name": "X", "title": "X"}],
		"forms": [{"key": "ask", "name": "X", "description": "X", "questions": [{"key": "a", "label": "X", "type": "choice", "options": ["X", "No"]}, {"key": "n", "label": "Age", "type": "number"}]}],
		"offers": [{"key": "pedicure", "name": "Feet X", "description": "X", "category": "X", "form": "ask"}]}}`, "X", hostile))
	page := s.browse(t)
	staysText := func() {
		t.Helper()
		page.Sees(hostile)
		if webtest.Eval[bool](page, `document.querySelector("img, b") !== null`) {
			t.Errorf("text became markup at %s", page.URL())
		}
	}
	staysText()
	page.Click("Feet")
	staysText()
	page.Click("15:00")
	signAs(page, hostile, "eve@example.com")
	page.Fill("Notes", hostile)
	page.Fill("Age", hostile)
	page.Click("Confirm booking")
	staysText()
	if page.Value("Notes") != hostile || page.Value("Name") != hostile {
		t.Error("the text came back changed")
	}
	page.Fill("Age", "30")
	page.Click("Confirm booking")
	page.Sees("You are booked")
	staysText()
	page.Open(s.Mail.Next(t, "eve@example.com").Link())
	staysText()
}
