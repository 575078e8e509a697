// Package guide tests a new project in which docs/designing.md has been followed.
package guide

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.org/helpdesk/gen/api"
	"example.org/helpdesk/gen/db"
	"example.org/helpdesk/gen/problems"
	"example.org/helpdesk/gen/tools"
	"example.org/helpdesk/internal/check/servertest"
	"example.org/helpdesk/internal/platform/account"
	"example.org/helpdesk/internal/server"
	"example.org/helpdesk/internal/tool"
)

var monday = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func TestTheReadAndTheProposal(t *testing.T) {
	s := servertest.Start(t)
	s.SetClock(monday)
	desk := s.NewBusiness(t)
	desk.InTx(t, func(call *tool.Call) error {
		return call.DB.LocationAdd(t.Context(), db.LocationAddParams{ID: "loc_north", Key: "north", Name: "North", Timezone: "UTC"})
	})
	agent, narrowed := desk.NewAgent(t), desk.NewAgent(t, func(terms *account.Terms) { terms.Location = "north" })
	desk.Approve(t, agent.Propose(t, tools.TicketsOpen.Tool, tools.TicketsOpen.Examples[0].Arguments).ID)
	desk.Approve(t, narrowed.Propose(t, tools.TicketsOpen.Tool, `{"subject": "A bulb has gone"}`).ID)
	agent.Invoke(t, tools.TicketsOpen.Tool, `{"subject": "The kitchen tap leaks"}`).Refused(t, problems.ErrTicketExists)
	list := func(a servertest.Agent, arguments any) (out api.TicketsListOutput) {
		t.Helper()
		a.Invoke(t, tools.TicketsList.Tool, arguments).Decode(t, &out)
		return out
	}

	t.Run("is found by a phrasing's word", func(t *testing.T) {
		found := servertest.Call(t, agent.Client, tools.SearchCapabilities, api.SearchCapabilitiesInput{Query: "what is broken"})
		if len(found.Results) == 0 || found.Results[0].ID != "tickets.list" {
			t.Errorf("found %+v", found)
		}
	})
	t.Run("over MCP, in pages", func(t *testing.T) {
		first := list(agent, `{"limit": 1}`)
		second := list(agent, api.TicketsListInput{Limit: new(1), Cursor: first.NextCursor})
		if len(first.Items) != 1 || len(second.Items) != 1 || first.Items[0].ID == second.Items[0].ID || second.NextCursor != nil {
			t.Errorf("the pages are %+v and %+v", first, second)
		}
	})
	t.Run("over REST", func(t *testing.T) {
		reply := agent.Get(t, "/agent/v1/capabilities/tickets.list?urgent=true")
		if !strings.Contains(reply.Body, `"urgent":true,"openedAt":"2027-03-01T10:00:00+01:00"`) || strings.Contains(reply.Body, "bulb") {
			t.Error(reply)
		}
	})
	t.Run("with the Go client", func(t *testing.T) {
		client, _ := api.NewClientWithResponses(s.URL, api.WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
			r.Header.Set("Authorization", "Bearer "+agent.Key)
			return nil
		}))
		reply, err := client.TicketsListWithResponse(t.Context(), api.TicketsListInput{})
		if err != nil || reply.JSON200 == nil || len(reply.JSON200.Items) != 2 {
			t.Errorf("got %+v and %v", reply, err)
		}
	})
	t.Run("is confined", func(t *testing.T) {
		if got := list(narrowed, nil).Items; len(got) != 1 || got[0].Subject != "A bulb has gone" {
			t.Errorf("a grant for one location sees %+v", got)
		}
		if got := list(s.NewBusiness(t).NewAgent(t), nil).Items; len(got) != 0 {
			t.Errorf("another business sees %+v", got)
		}
		writer := desk.NewAgent(t, func(terms *account.Terms) { terms.Scopes = []string{tool.TierWrite.Scope()} })
		writer.Invoke(t, tools.TicketsList.Tool, nil).Refused(t, problems.ErrScopeInsufficient)
		desk.Hire(t, tool.RoleStaff).NewAgent(t).Invoke(t, tools.TicketsList.Tool, nil).Refused(t, problems.ErrScopeInsufficient)
		s.REST(t, tools.TicketsList.Tool, nil).Refused(t, problems.ErrUnauthorized)
	})
	t.Run("has a ceiling", func(t *testing.T) {
		once := desk.NewAgent(t, func(terms *account.Terms) { terms.DailyCalls = 1 })
		list(once, nil)
		once.Invoke(t, tools.TicketsList.Tool, nil).Refused(t, problems.ErrCallCeiling)
	})
	t.Run("a read as specgen new leaves it", func(t *testing.T) {
		if got := servertest.Do(t, desk, tools.BranchesList, api.BranchesListInput{}); len(got.Items) != 1 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTheDocs(t *testing.T) {
	s := servertest.Start(t)
	for _, page := range [][2]string{
		{"/llms.txt", "tickets.list"}, {"/llms.txt", "/docs/help-desk.md"}, {"/llms.txt", "/clock/mcp"}, {"/", "Connect a client"},
		{"/openapi.json", "/agent/v1/capabilities/tickets.list"}, {"/docs/help-desk", "Each item says"},
		{"/problems/ticket-exists", "Read the other ticket"}, {"/clock/v1/get_time", `"now"`},
		{"/.well-known/oauth-authorization-server", "/oauth/token"},
	} {
		if reply := s.Get(t, page[0]); reply.Status != http.StatusOK || !strings.Contains(reply.Body, page[1]) {
			t.Errorf("%s lacks %q: %s", page[0], page[1], reply)
		}
	}
	if read := s.RPC(t, tools.ClockEndpoint, "resources/read", servertest.Params{URI: "helpdesk://docs/help-desk"}); read.Result == nil {
		t.Errorf("the page is no resource: %s", read)
	}
}

func TestThePublicEndpointIsLimitedAndNeedsNoDatabase(t *testing.T) {
	s := servertest.Start(t, func(c *server.Config) { c.Endpoints, c.RateLimit = []string{"clock"}, 1 })
	s.SetClock(monday)
	if got := servertest.Call(t, s.Client, tools.GetTime, api.GetTimeInput{}); !got.Now.Equal(monday) || s.DB != nil {
		t.Errorf("the time is %v, and the database %v", got.Now, s.DB)
	}
	s.REST(t, tools.GetTime.Tool, nil).Refused(t, problems.ErrRateLimited)
}
