package pages_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

// save fills in names and values, and takes the form through its review.
func save(t *testing.T, page *webtest.Page, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		page.Fill(pairs[i], pairs[i+1])
	}
	page.Click("Review")
	page.Sees("What will change")
	page.Click("Save")
	page.Sees("Saved.")
}

func TestABusinessIsBuiltFromNothingWithPlainForms(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(servertest.ClubTime)
	page := webtest.Visit(t, b, "/")
	page.Click("Set up the business")
	page.Click("Edit")
	save(t, page, "phone", "030 5550 0100")
	page.Click("Add a location")
	save(t, page, "name", "Café Müller", "hours.mon", "09:00-17:00")

	page.Click("Hours")
	page.Click("Edit")
	save(t, page, "hours.mon", "", "hours.tue", "09:00-12:00, 13:00-17:00", "hours.wed", "09:00-17:00")
	page.Sees("Monday Closed", "Tuesday 09:00–12:00, 13:00–17:00")
	page.Click("Add a closure")
	save(t, page, "from", "2027-03-10", "reason", "Stocktaking")
	page.Sees("Wed 10 Mar 2027")

	page.Click("Staff")
	page.Click("Add a person")
	save(t, page, "name", "Robin Hale")
	page.Click("Add time off")
	save(t, page, "staff", "robin-hale", "start", "2027-03-03", "end", "2027-03-03")
	page.Click("Resources")
	for range 2 {
		page.Click("Add a resource")
		save(t, page, "name", "Room", "kind", "room")
	}
	page.Click("Add a block")
	save(t, page, "resource", "room-2", "start", "2027-03-02", "start._time", "09:00", "end", "2027-03-02", "end._time", "11:00")

	page.Click("Forms")
	page.Click("Add a form")
	page.Fill("name", "Intake")
	for i, label := range []string{"Dropped", "Any injuries?"} {
		page.Click("Add a question")
		page.Fill("questions."+string(rune('0'+i))+".label", label)
	}
	page.Click("Remove question 1")
	save(t, page)

	page.Click("Offers")
	page.Click("Add an offer")
	page.Click("Add a rate")
	save(t, page, "name", "Massage", "duration", "60", "resourceKind", "room", "staff", "robin-hale", "form", "intake", "price", "55",
		"rates.0.price", "45.50", "rates.0.hours", "13:00-17:00")
	page.Click("Add an offer")
	page.Click("A class")
	save(t, page, "name", "Yoga", "duration", "45", "seats", "8")
	page.Click("Timetable")
	page.Click("Add a weekly class")
	save(t, page, "offer", "yoga", "days", "wed", "time", "10:00")

	page.Open("/schedule?view=week")
	page.Sees("Yoga", "Closed on Mondays", "Robin Hale is away", "Room is out of use 09:00–11:00")
	page.Open("/schedule/book/time?offer=massage&date=2027-03-02")
	page.Sees("09:00 €55.00", "13:00 €45.50")
	page.Click("13:00")
	page.Sees("Any injuries?")
	page.Lacks("Dropped")
}

func TestAFormThatIsLeftAsItIsChangesNothing(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, key := range starters.Keys() {
		page, forms := webtest.Visit(t, withStarter(t, s, key), "/setup"), []string{"/setup/business", "/setup/document", "/setup/hours/main"}
		for _, tab := range []string{"", "/offers", "/staff", "/resources", "/timetable", "/forms"} {
			page.Open("/setup" + tab)
			for _, link := range page.All("a") {
				if strings.HasSuffix(link.Get("href"), "/edit") {
					forms = append(forms, link.Get("href"))
				}
			}
		}
		for _, form := range forms {
			page.Open(form)
			page.Click("Review")
			page.Sees("Nothing changes.")
		}
	}
}

// everyField sets all that each kind of item has, some of it to what a control holds badly.
const everyField = `{"document": {
	"business": {"name": "Full", "description": "One\r\n\r\ntwo", "email": "a@example.com", "phone": "1", "website": "https://full.example/", "bookingPaused": true, "reminderHours": 0},
	"locations": [
		{"key": "east", "name": "East", "timezone": "America/New_York", "address": "1 Main St\nNew York", "phone": "2", "hours": {"fri": ["09:00-12:00", "18:00-02:00"], "sat": ["10:00-24:00"]}},
		{"key": "west", "name": "West"}],
	"closures": [{"key": "fair", "location": "east", "from": "2099-12-24", "to": "2099-12-26", "hours": ["10:00-14:00"], "reason": "Fair"}],
	"resources": [{"key": "room", "name": "Room", "kind": "room", "location": "east", "capacity": 8, "minParty": 2, "hours": {"sat": ["10:00-24:00"]}}],
	"blocks": [{"key": "paint", "resource": "room", "start": "2099-11-01T01:30:00-05:00", "end": "2099-11-02", "reason": "Paint"}],
	"staff": [
		{"key": "ann", "name": "Ann", "title": "Coach", "email": "ann@example.com", "locations": ["west", "east"], "hours": {"fri": ["09:00-12:00"]}},
		{"key": "bo", "name": "Bo", "hours": {"mon": []}}],
	"timeOff": [{"key": "away", "staff": "ann", "start": "2099-06-01", "end": "2099-06-03T12:00", "reason": "Away"}],
	"forms": [{"key": "intake", "name": "Intake", "description": "\nRead this", "questions": [
		{"key": "level", "label": "Your level,\nroughly", "type": "choice", "required": true, "options": ["New, or nearly", "Good"]},
		{"key": "terms", "label": "I agree", "type": "consent"}, {"key": "more", "label": "More?"}]}],
	"offers": [
		{"key": "slot", "name": "Slot", "description": "A\nB", "category": "Cat", "locations": ["west", "east"], "resourceKind": "room", "staff": ["bo", "ann"],
			"duration": 45, "otherDurations": [30, 90], "step": 15, "bufferBefore": 5, "bufferAfter": 10, "hours": {"fri": ["09:00-12:00"]},
			"noticeMinutes": 90, "cancelNoticeMinutes": 60, "horizonDays": 30, "minParty": 2, "maxParty": 4, "price": 123405, "pricePer": "hour", "form": "intake", "online": false,
			"rates": [{"name": "Peak", "days": ["sun", "fri"], "hours": ["17:00-22:00"], "duration": 90, "from": "2099-01-01", "to": "2099-02-01", "price": 0}]},
		{"key": "class", "name": "Class", "shape": "session", "seats": 6, "pricePer": "person", "price": 5},
		{"key": "stay", "name": "Stay", "shape": "stay", "resourceKind": "room", "checkIn": "16:30", "checkOut": "09:00", "minNights": 2, "maxNights": 9}],
	"series": [{"key": "weekly", "offer": "class", "location": "east", "days": ["sat", "fri"], "time": "10:00", "from": "2099-01-01", "to": "2099-03-01",
		"duration": 50, "seats": 4, "staff": "ann", "resource": "room"}]
}}`

func TestAnItemWithEveryFieldSetIsSavedAsItIs(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	servertest.DoJSON(t, b, tools.ConfigApply, everyField)
	page := webtest.Visit(t, b, "/setup/staff/bo/edit")
	if got := page.Value("hours.tue"); got != "closed" {
		t.Errorf("someone who never works has the hours %q, which would be the location's", got)
	}
	page.Open("/setup/offers/slot/edit")
	page.Sees("Hours Only when it starts within these periods", "Hours With every day empty")
	forms := []string{"business", "document", "hours/east", "hours/west"}
	for _, item := range strings.Fields(`locations/east locations/west closures/fair resources/room blocks/paint staff/ann staff/bo
		timeOff/away forms/intake offers/slot offers/class offers/stay series/weekly`) {
		forms = append(forms, item+"/edit")
	}
	for _, form := range forms {
		page.Open("/setup/" + form)
		page.Click("Review")
		if text := page.Text(); !strings.Contains(text, "Nothing changes.") {
			t.Errorf("%s: %s", form, text)
		}
	}
}

func TestAnEditSendsOnlyWhatWasChanged(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer,
		`{"key": "court-hire", "category": "Courts", "rates": [{"days": ["sat"], "price": 3000}]}`)
	page := webtest.Visit(t, c.Business, "/setup/offers/court-hire/edit")
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "price": 2800}`)
	page.Click("Remove rate 1")
	page.Fill("online")
	save(t, page, "category", "")
	offer := servertest.Do(t, c.Business, tools.CatalogGetOffer, api.CatalogGetOfferInput{ID: "court-hire"}).Offer
	if *offer.Price != 2800 || tool.Value(offer.Category) != "" || len(offer.Rates) > 0 || offer.Online == nil || *offer.Online {
		t.Fatalf("the offer is %+v", offer)
	}
}

func TestAnItemIsArchivedAndRestored(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewClub(t).Business, "/setup/offers")
	page.Click("Private lesson")
	page.Click("Archive")
	page.Click("Archive")
	page.Sees("Private lesson Archived")
	page.Click("Private lesson")
	page.Click("Restore")
	page.Click("Restore")
	page.Sees("Restored.")
	page.Lacks("Archived")
}

func TestAStarterIsApplied(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewBusiness(t), "/setup")
	hotel, _ := starters.Find("hotel")
	page.Click(hotel.Title)
	page.Click("Use this starter")
	page.Sees("Double room", "€")
}

func TestTheDocumentIsPlannedByAManagerAndAppliedByAnOwner(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	plan := func(b *servertest.Business) *webtest.Page {
		page := webtest.Visit(t, b, "/setup/document")
		page.Fill("document", "offers:\n  - key: court-hire\n    prize: 1\n")
		page.Click("Review")
		page.Sees("Line 3", "price")
		s := webtest.NewSession(t, b)
		page.Attach("document._file", strings.Replace(s.Get(t, s.Home+"/setup/document.yaml").Body, "2400", "2650", 1))
		page.Click("Review")
		page.Sees("€24.00", "€26.50")
		return page
	}
	manager := plan(c.Hire(t, tool.RoleManager))
	manager.Sees("needs the role owner")
	manager.Lacks("Apply")
	owner := plan(c.Business)
	owner.Click("Apply")
	owner.Click("Offers")
	owner.Sees("€26.50")
}

func TestOnlineBookingIsPausedAndResumed(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewClub(t).Business
	page := webtest.Visit(t, b, "/setup")
	for _, button := range []string{"Pause", "Resume"} {
		page.Click(button + " online booking")
		if paused := servertest.Do(t, b, tools.BusinessGet, api.BusinessGetInput{}).BookingPaused; paused != (button == "Pause") {
			t.Fatalf("after %s, paused is %t", button, paused)
		}
	}
}

func TestTheAssistantIsOfferedToABusinessThatHasOne(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	page := webtest.Visit(t, b.Hire(t, tool.RoleManager), "/setup")
	page.Lacks("Setup assistant")
	const onboard = `INSERT INTO onboardings (tenant_id, email, terms_accepted_at, card_customer, card_setup, assumed, to_do)
		VALUES ($1, $2, now(), '', '', '{}', '{Check the prices}')`
	if _, err := b.DB.Owner.Exec(t.Context(), onboard, b.Caller.Tenant.ID, b.Email); err != nil {
		t.Fatal(err)
	}
	page.Open(page.URL)
	page.Click("Setup assistant")
	page.Sees("Check the prices")
}

func TestTwoTabsThatAddOneNameAddTwoItems(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	var tabs []*webtest.Page
	for _, title := range []string{"Coach", "Physio"} {
		page := webtest.Visit(t, c.Business, "/setup/staff")
		page.Click("Add a person")
		page.Fill("name", "Robin Hale")
		page.Fill("title", title)
		page.Click("Review")
		tabs = append(tabs, page)
	}
	for _, page := range tabs {
		page.Click("Save")
		page.Sees("Saved.")
	}
	tabs[1].Sees("Coach", "Physio")
}
