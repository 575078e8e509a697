package console_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
)

func TestOnlyAPersonsOwnFormApproves(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	a := c.NewAgent(t)
	p := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	review, err := c.Proposals.Review(t.Context(), c.Caller, p.ID)
	if err != nil {
		t.Fatal(err)
	}
	s, other := webtest.NewSession(t, c.Business), webtest.NewSession(t, c.Business)
	page := s.Home + "/proposals/" + p.ID
	approve := func(client servertest.Client, token string) *servertest.Reply {
		return webtest.PostForm(t, client, page+"/approve", url.Values{"digest": {review.Digest}, ui.TokenField: {token}})
	}
	for name, forged := range map[string]*servertest.Reply{
		"no token":                approve(s.Client, ""),
		"another session's token": approve(s.Client, other.Token),
		"a token in the query":    webtest.PostForm(t, s.Client, page+"/approve?_token="+s.Token+"&digest="+review.Digest, nil),
		"another site":            approve(s.With("Sec-Fetch-Site", "cross-site"), s.Token),
		"a neighbouring host":     approve(s.With("Sec-Fetch-Site", "same-site"), s.Token),
		"another origin":          approve(s.With("Origin", "https://else.example"), s.Token),
		"a forced sign-in":        askForLink(t, c.With("Sec-Fetch-Site", "cross-site"), c.Email, ""),
	} {
		if forged.Status != http.StatusForbidden {
			t.Errorf("%s: %s", name, forged)
		}
	}
	for _, agent := range []servertest.Client{a.Client, c.With("Cookie", "lattice_session="+a.Key)} {
		wantSignedOut(t, agent.Get(t, page))
		wantSignedOut(t, approve(agent, s.Token))
	}
	wantStatus(t, s.Get(t, page+"/approve?digest="+review.Digest), http.StatusNotFound)
	wantProposal(t, a, p.ID, api.ProposalStatusPending)

	approve(s.With("Sec-Fetch-Site", "same-origin"), s.Token)
	wantProposal(t, a, p.ID, api.ProposalStatusExecuted)
}

func TestAnotherBusinessIsNotFound(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	a := c.NewAgent(t)
	p := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	s := webtest.NewSession(t, c.NewBusiness(t))
	for _, home := range []string{s.Home, account.HomePath + c.Caller.Tenant.Slug, account.HomePath + "nobody"} {
		proposal, agent, member := home+"/proposals/"+p.ID, home+"/agents/"+a.GrantID, home+"/team/"+c.Caller.Actor.ID
		for _, path := range []string{proposal, agent, agent + "/activity", agent + "/changes", member} {
			wantStatus(t, s.Get(t, path), http.StatusNotFound)
		}
		for _, path := range []string{
			proposal + "/approve", proposal + "/reject", member, member + "/remove",
			agent, agent + "/key", agent + "/key/replace", agent + "/key/end", agent + "/revoke",
		} {
			wantStatus(t, s.Post(t, path, url.Values{"role": {"staff"}}), http.StatusNotFound)
		}
	}
}

func TestBadInputIsRefusedByName(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	s := webtest.NewSession(t, b)
	key := func(name, value string) *servertest.Reply {
		form := url.Values{"clientName": {"Script"}, "scopes": {"agent:read"}, "dailyCalls": {"9"}}
		form.Set(name, value)
		return s.Post(t, s.Home+"/agents/new", form)
	}
	for want, reply := range map[string]*servertest.Reply{
		"over the limit of 64 KiB":    askForLink(t, b.Client, strings.Repeat("a", ui.SmallForm), ""),
		"expected an email address":   askForLink(t, b.Client, "a@b.example\nBcc: c@d.example", ""),
		"something that is not text":  key("clientName", "a\x00"),
		"expected a whole number":     key("dailyCalls", "99999999999999999999"),
		"expected an amount of 0":     key("dailyMoney", "-1"),
		"expected a date":             key("expiresAt", "soon"),
		"expected a time in the":      key("expiresAt", "2001-01-01"),
		"beside agent:propose":        key("scopes", "agent:propose"),
		"business&#39;s locations":    key("location", "elsewhere"),
		"There is no such page":       s.Get(t, s.Home+"/agents/%ff%00"),
		"nextCursor":                  s.Get(t, s.Home+"/agents?cursor=x"),
		"That person is on the team ": s.Post(t, s.Home+"/team", url.Values{"email": {strings.ToUpper(b.Email)}, "role": {"staff"}}),
	} {
		if reply.Status/100 != 4 || !strings.Contains(reply.Body, want) {
			t.Errorf("want a refusal that says %q, got %s", want, reply)
		}
	}
}
