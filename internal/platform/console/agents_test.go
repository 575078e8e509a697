package console_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

var apiKey = regexp.MustCompile(`lk_[\w-]+`)

func agentWithKey(t *testing.T, b *servertest.Business, page string) servertest.Agent {
	t.Helper()
	key := apiKey.FindString(page)
	if key == "" {
		t.Fatalf("there is no key in %s", page)
	}
	return servertest.Agent{Client: b.Bearer(key), Key: key}
}

func TestAKeyIsMadeChangedAndRevokedByKeyboard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	page := webtest.SignIn(t, c.Business, "/agents")
	page.Sees("No agent is connected", c.URL+tools.TenantEndpoint.MCPPath)
	page.Check("agents-empty")

	page.Press("Make a key")
	if got := page.Value("Read") + page.Value("Record") + page.Value("Propose"); got != "truefalsefalse" {
		t.Errorf("read, record and propose start as %s", got)
	}
	page.Check("agent-new")
	page.TabTo("Name")
	page.Type("Bookkeeper")
	page.Fill("Money a day", "plenty")
	page.Press("Make the key")
	page.Sees("Nothing was saved", "Money a day: expected an amount")
	page.Check("agent-new-refused")
	page.Fill("Money a day", "12,50")
	page.Press("Make the key")
	page.Check("agent-key")
	a := agentWithKey(t, c.Business, page.Text())

	refund := c.Example(tools.OrdersRefund.Tool)
	a.Invoke(t, tools.OrdersList.Tool, "{}").Decode(t, &struct{}{})
	a.Invoke(t, tools.OrdersRefund.Tool, refund).Refused(t, problems.ErrScopeInsufficient)
	page.Press("Done")
	page.Lacks(a.Key)
	page.Press("Propose")
	page.Fill("Calls a day", "20")
	page.Fill("Last day", "2027-03-31")
	page.Press("Save changes")
	a.Propose(t, tools.OrdersRefund.Tool, refund)
	page.Open(page.URL())
	page.Sees("3 of 20", "€6.00 of €12.50", "Proposed", problems.ErrScopeInsufficient.Title, "1 Apr 2027")
	if day := page.Value("Last day"); day != "2027-03-31" {
		t.Errorf("the last day reads %s", day)
	}
	page.Check("agent")

	c.NewAgent(t, named("Front desk assistant"))
	c.NewAgent(t, named("Trial run"), func(terms *account.Terms) { terms.Sandbox, terms.Scopes, terms.DailyMoney = true, terms.Scopes[:1], 0 })
	page.Press("Agents")
	page.Check("agents")
	page.Press("Bookkeeper")
	page.Press("Make another key")
	second := agentWithKey(t, c.Business, page.Text())
	second.Invoke(t, tools.OrdersList.Tool, "{}").Decode(t, &struct{}{})
	page.Press("Done")
	page.Press("Revoke…")
	page.Screenshot("agent-revoking")
	page.Press("Revoke for good")
	for _, holder := range []servertest.Agent{a, second} {
		wantStatus(t, holder.Invoke(t, tools.OrdersList.Tool, "{}"), http.StatusUnauthorized)
	}
	page.Lacks("Save changes", "1 waiting")
	page.Check("agent-revoked")
	page.Press("All activity")
	page.Sees("2 calls refused")
	page.Check("agent-activity")
	page.Press("Agents")
	page.Lacks("Bookkeeper")
	page.Press("Ended")
	page.Sees("Bookkeeper", "Revoked")
}

func TestStaffCannotGrantBeyondTheirRole(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	staff := webtest.NewSession(t, c.Hire(t, tool.RoleStaff))
	everything := url.Values{
		"clientName": {"Mine"}, "scopes": {"agent:read", "agent:write", "agent:propose"}, "dailyCalls": {"9"}, "dailyMoney": {"999"},
	}
	a := agentWithKey(t, c.Business, staff.Post(t, staff.Home+"/agents/new", everything).Body)
	a.Propose(t, tools.CustomersSave.Tool, `{"name": "Ada"}`)
	a.Invoke(t, tools.OrdersRefund.Tool, c.Example(tools.OrdersRefund.Tool)).Refused(t, problems.ErrScopeInsufficient)

	owners := staff.Home + "/agents/" + c.NewAgent(t).GrantID
	if page := staff.Get(t, owners); page.Status != http.StatusOK || strings.Contains(page.Body, `action="`+owners) {
		t.Errorf("staff are offered a form for the owner's agent: %s", page)
	}
	for _, action := range []string{"", "/key", "/key/replace", "/key/end", "/revoke"} {
		wantStatus(t, staff.Post(t, owners+action, everything), http.StatusForbidden)
	}
}

func TestSavingLimitsKeepsTheHourOfAnEnd(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	end := servertest.ClubTime.Add(time.Hour)
	a := c.NewAgent(t, func(terms *account.Terms) { terms.ExpiresAt = &end })
	s := webtest.NewSession(t, c.Business)
	limits := url.Values{"scopes": {"agent:read"}, "dailyCalls": {"9"}, "expiresAt": {"2027-03-01"}}
	wantStatus(t, s.Post(t, s.Home+"/agents/"+a.GrantID, limits), http.StatusSeeOther)
	c.SetClock(end)
	wantStatus(t, a.Invoke(t, tools.OrdersList.Tool, "{}"), http.StatusUnauthorized)

	limits.Set("expiresAt", "")
	wantStatus(t, s.Post(t, s.Home+"/agents/"+a.GrantID, limits), http.StatusSeeOther)
	wantStatus(t, a.Invoke(t, tools.OrdersList.Tool, "{}"), http.StatusOK)
}

func TestActivityIsPaged(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	a := b.NewAgent(t)
	a.Invoke(t, tools.BusinessGet.Tool, "{}")
	for range 50 {
		a.Invoke(t, tools.OrdersList.Tool, "{}")
	}
	page := webtest.SignIn(t, b, "/agents/"+a.GrantID+"/activity")
	page.Lacks(tools.BusinessGet.ID)
	page.Click("Next page")
	page.Sees(tools.BusinessGet.ID, "First page")
	page.Lacks(tools.OrdersList.ID, "Next page")
}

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
	oldest.Sees("Calls a day: from 500 to 20 By " + b.Email)
	oldest.Sees("Money a day: from €50.00 to €0.00. Ends: from never to 1 Apr 2027 00:00 By " + partner.Email)
}
