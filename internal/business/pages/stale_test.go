package pages_test

import (
	"net/http"
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestAStaleDocumentIsAConflict(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	edit := func() *webtest.Page {
		page := webtest.Visit(t, c.Business, "/setup/document")
		page.Fill("document", strings.Replace(page.Value("document"), "6000", "6500", 1))
		return page
	}
	typing, reviewing := edit(), edit()
	reviewing.Click("Review")
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "price": 2650}`)
	for button, page := range map[string]*webtest.Page{"Review": typing, "Apply": reviewing} {
		page.Click(button)
		page.Sees("changed since you opened it")
		if page.Status != http.StatusConflict || !strings.Contains(page.Value("document"), "6500") {
			t.Errorf("%s gave HTTP %d, or lost what was typed", button, page.Status)
		}
		page.Click("Review")
		page.Lacks("What will change")
	}
	fresh := edit()
	fresh.Click("Review")
	fresh.Click("Apply")
	fresh.Click("Offers")
	fresh.Sees("€26.50", "€65.00")
}

func TestAnOlderTabChangesOnlyTheDayThatWasChanged(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	older, newer := webtest.Visit(t, c.Business, "/setup/hours/north"), webtest.Visit(t, c.Business, "/setup/hours/north")
	save(t, newer, "hours.fri", "09:00-12:00", "hours.sun", "")
	save(t, older, "hours.thu", "10:00-11:00")
	older.Sees("Thursday 10:00–11:00", "Friday 09:00–12:00", "Sunday Closed")
}

func TestAListThatTwoPeopleChangedIsAConflict(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	const path = "/setup/forms/waiver/edit"
	older, newer := webtest.Visit(t, c.Business, path), webtest.Visit(t, c.Business, path)
	newer.Click("Add a question")
	save(t, newer, "questions.1.label", "Any injuries?")
	older.Fill("questions.0.label", "Are you well?")
	older.Click("Review")
	older.Sees("someone else has changed: Questions")
	save(t, older)
}
