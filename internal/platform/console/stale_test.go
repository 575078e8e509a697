package console_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

func TestAnOlderTabChangesOnlyTheLimitThatWasChanged(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(servertest.ClubTime)
	partner, a := b.Hire(t, tool.RoleOwner), b.NewAgent(t, named("Bookkeeper"))
	path := "/agents/" + a.GrantID
	older, oldest, newer := webtest.Visit(t, b, path), webtest.Visit(t, b, path), webtest.Visit(t, partner, path)
	newer.Fill("scopes", "agent:read", "agent:write")
	newer.Fill("dailyMoney", "0")
	newer.Fill("expiresAt", "2027-03-31")
	newer.Click("Save changes")
	older.Fill("dailyCalls", "20")
	older.Click("Save changes")
	oldest.Fill("scopes", "agent:read", "agent:propose")
	oldest.Click("Save changes")

	var got api.GrantGetOutput
	a.REST(t, tools.GrantGet.Tool, nil).Decode(t, &got)
	if !slices.Equal(got.Scopes, []string{"agent:read"}) || got.Money.Limit != 0 || got.Calls.Limit != 20 || got.ExpiresAt == nil {
		t.Errorf("the grant is %+v", got)
	}
	oldest.Sees("Calls a day: from 500 to 20 " + b.Email)
	oldest.Sees("Money a day: from €50.00 to €0.00. Ends: from never to 1 Apr 2027 00:00 " + partner.Email)
}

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
