package console_test

import (
	"net/http"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

func anotherKey(t *testing.T, by *servertest.Business, of servertest.Agent) servertest.Agent {
	t.Helper()
	page := webtest.Visit(t, by, "/agents/"+of.GrantID)
	page.Click("Make another key")
	return agentWithKey(t, by, page.Text())
}

func wantKey(t *testing.T, a servertest.Agent, status int) {
	t.Helper()
	wantStatus(t, a.Invoke(t, tools.BusinessGet.Tool, "{}"), status)
}

func TestAKeyEndsWithItsMakersRight(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	for name, c := range map[string]struct {
		change func(t *testing.T, maker, giver *servertest.Business)
		want   int
	}{
		"maker removed":  {func(t *testing.T, maker, _ *servertest.Business) { remove(t, b, maker) }, http.StatusUnauthorized},
		"maker demoted":  {func(t *testing.T, maker, _ *servertest.Business) { giveRole(t, b, maker, tool.RoleStaff) }, http.StatusUnauthorized},
		"giver promoted": {func(t *testing.T, _, giver *servertest.Business) { giveRole(t, b, giver, tool.RoleOwner) }, http.StatusUnauthorized},
		"maker promoted": {func(t *testing.T, maker, _ *servertest.Business) { giveRole(t, b, maker, tool.RoleOwner) }, http.StatusOK},
	} {
		t.Run(name, func(t *testing.T) {
			maker, giver := b.Hire(t, tool.RoleManager), b.Hire(t, tool.RoleStaff)
			own := giver.NewAgent(t)
			made, owners := anotherKey(t, maker, own), anotherKey(t, b, own)
			wantKey(t, made, http.StatusOK)
			c.change(t, maker, giver)
			wantKey(t, made, c.want)
			wantKey(t, own, http.StatusOK)
			wantKey(t, owners, http.StatusOK)
		})
	}
}

func TestOneKeyIsReplacedOrEndedAlone(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	manager, staff := b.Hire(t, tool.RoleManager), b.Hire(t, tool.RoleStaff)
	first := staff.NewAgent(t)
	second := anotherKey(t, manager, first)
	listed := func(a servertest.Agent, maker *servertest.Business) string {
		return "Key ending " + a.Key[len(a.Key)-4:] + " Made by " + maker.Email
	}
	page := webtest.Visit(t, b, "/agents/"+first.GrantID)
	page.Sees(listed(first, staff), listed(second, manager))

	// The newest key is listed first.
	page.Click("Replace this key")
	third := agentWithKey(t, b, page.Text())
	wantKey(t, second, http.StatusUnauthorized)
	wantKey(t, third, http.StatusOK)
	page.Click("Done")
	page.Sees(listed(third, b))
	page.Lacks(listed(second, manager))

	page.Click("End this key")
	wantKey(t, third, http.StatusUnauthorized)
	wantKey(t, first, http.StatusOK)
}

func TestReloadingANewKeyMakesNoOther(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	s, page := webtest.NewSession(t, b), webtest.Visit(t, b, "/agents/new")
	page.Fill("clientName", "Bookkeeper")
	for _, step := range []struct {
		button string
		keys   int
	}{{"Make the key", 1}, {"Make another key", 2}, {"Make another key", 3}, {"Replace this key", 3}} {
		page.Click(step.button)
		made := agentWithKey(t, b, page.Text())
		page.Sent.Set("_token", s.Token)
		reloaded := s.Post(t, page.URL, page.Sent)
		var grants, keys int
		const count = "SELECT (SELECT count(*) FROM grants), (SELECT count(*) FROM credentials)"
		if err := b.DB.Owner.QueryRow(t.Context(), count).Scan(&grants, &keys); err != nil || grants != 1 || keys != step.keys {
			t.Fatalf("after %s and a reload there are %d agents and %d keys (%v)", step.button, grants, keys, err)
		}
		wantKey(t, made, http.StatusOK)
		page.Open(reloaded.Header.Get("Location"))
		page.Sees("Bookkeeper")
	}
}
