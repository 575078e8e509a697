package gate_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool"
)

func newClub(t *testing.T) *servertest.Club {
	t.Helper()
	t.Parallel()
	return servertest.Start(t).NewClub(t)
}

func TestABearerThatDoesNotWorkIsHTTP401Everywhere(t *testing.T) {
	c := newClub(t)
	expired := c.NewAgent(t, func(terms *account.Terms) { terms.ExpiresAt = new(servertest.ClubTime.Add(time.Hour)) })
	revoked, manager := c.NewAgent(t), c.Hire(t, tool.RoleManager)
	orphaned := manager.NewAgent(t)
	for _, agent := range []servertest.Agent{expired, revoked, orphaned} {
		servertest.Call(t, agent.Client, tools.GrantGet, api.GrantGetInput{})
	}
	c.SetClock(servertest.ClubTime.Add(time.Hour))
	c.InTx(t, func(call *tool.Call) error { return account.RevokeGrant(t.Context(), call, revoked.GrantID) })
	c.InTx(t, func(call *tool.Call) error { return account.RemoveOperator(t.Context(), call, manager.Caller.Actor.ID) })

	for name, client := range map[string]servertest.Client{
		"none": c.Client, "basic": c.With("Authorization", "Basic "+c.NewAgent(t).Key), "unknown": c.Bearer("lk_unknown"),
		"expired": expired.Client, "revoked": revoked.Client, "of a removed operator": orphaned.Client,
	} {
		for _, reply := range []*servertest.Reply{
			client.RPC(t, tools.TenantEndpoint, "tools/list", servertest.Params{}),
			client.RPC(t, tools.TenantEndpoint, mcp.MethodCallTool, servertest.Params{Name: "no_such_tool"}),
			client.MCP(t, tools.Invoke.Tool, `{"id": "grant.get"}`),
			client.REST(t, tools.GrantGet.Tool, nil),
			client.REST(t, tools.ConfigPlan.Tool, strings.Repeat(" ", 100_000)),
		} {
			if challenge := reply.Header.Get("WWW-Authenticate"); reply.Status != http.StatusUnauthorized ||
				!strings.Contains(challenge, gate.MetadataPath(tools.TenantEndpoint)) {
				t.Errorf("the bearer %s: %s, with the challenge %q", name, reply, challenge)
			}
		}
	}
}

func TestAGrantFollowsItsOperatorsPresentRoleAndItsOwnNewLimits(t *testing.T) {
	c := newClub(t)
	manager := c.Hire(t, tool.RoleManager)
	agent := manager.NewAgent(t)
	servertest.Call(t, agent.Client, tools.ConfigExport, api.ConfigExportInput{})
	c.InTx(t, func(call *tool.Call) error {
		return account.SetRole(t.Context(), call, manager.Caller.Actor.ID, tool.RoleStaff)
	})
	agent.REST(t, tools.ConfigExport.Tool, nil).Refused(t, problems.ErrScopeInsufficient)

	limits := account.Limits{Scopes: []string{tool.TierWrite.Scope()}, DailyCalls: 3}
	c.InTx(t, func(call *tool.Call) error { return account.UpdateGrant(t.Context(), call, agent.GrantID, limits) })
	agent.REST(t, tools.GrantGet.Tool, nil).Refused(t, problems.ErrScopeInsufficient)
	agent.REST(t, tools.GrantGet.Tool, nil).Refused(t, problems.ErrCallCeiling)
}

func TestCeilingsRunByTheUTCDay(t *testing.T) {
	c := newClub(t)
	agent := c.NewAgent(t, func(terms *account.Terms) { terms.DailyCalls, terms.DailyMoney = 2, 100 })
	refund := fmt.Sprintf(`{"id": %q, "amount": 100}`, c.IDs["ord"])
	midnight := time.Date(2027, time.March, 2, 0, 0, 0, 0, time.UTC)
	c.SetClock(midnight.Add(-time.Second))
	agent.Propose(t, tools.OrdersRefund.Tool, refund)
	for _, want := range []api.Ceiling{{Limit: 100, Used: 100, ResetsAt: midnight}, {Limit: 2, Used: 2, ResetsAt: midnight}} {
		var got api.Ceiling
		reply := agent.Invoke(t, tools.OrdersRefund.Tool, refund)
		if reply.Problem == nil || json.Unmarshal(reply.Problem.Members, &got) != nil || got != want || reply.Status != http.StatusOK {
			t.Errorf("want %+v, got %s", want, reply)
		}
	}
	c.SetClock(midnight)
	agent.Propose(t, tools.OrdersRefund.Tool, refund)
}

func TestEveryCallIsRecordedWithItsOutcomeAndNoSecret(t *testing.T) {
	c := newClub(t)
	agent := c.NewAgent(t)
	const secret = "hush-hush"
	agent.REST(t, tools.BusinessGet.Tool, nil)
	agent.Invoke(t, tools.CustomersGet.Tool, `{"id": "`+secret+`"}`)
	agent.Invoke(t, tools.CustomersGet.Tool, `{"`+secret+`": 1}`)
	agent.MCP(t, tools.Invoke.Tool, `{"id": "`+secret+`"}`)
	agent.RPC(t, tools.TenantEndpoint, mcp.MethodCallTool, servertest.Params{Name: secret})
	agent.InvokeOnce(t, tools.BookingsCheckIn.Tool, `{"id": "bk_none"}`, secret)
	// That refusal has not used the key up.
	agent.InvokeOnce(t, tools.BookingsCheckIn.Tool, c.Example(tools.BookingsCheckIn.Tool), secret)
	agent.InvokeOnce(t, tools.BookingsCheckIn.Tool, `{"id": "`+c.Class.ID+`"}`, secret)
	agent.Invoke(t, tools.CustomersSave.Tool, `{"name": "Ida Berg"}`)

	got := value[string](t, c.Server,
		`SELECT string_agg(concat_ws(' ', via, action, outcome), '; ' ORDER BY id) FROM audit WHERE actor_id = $1`, agent.GrantID)
	want := "rest business.get ok; mcp customers.get not-found; mcp customers.get invalid-arguments; mcp  not-found; mcp  not-found; " +
		"mcp bookings.check_in not-found; mcp bookings.check_in ok; mcp bookings.check_in idempotency-key-reused; mcp customers.save proposed"
	if got != want {
		t.Errorf("the trail is\n%s\nwant\n%s", got, want)
	}
	stored := value[string](t, c.Server,
		`SELECT concat((SELECT array_agg(a) FROM audit a), (SELECT array_agg(i) FROM idempotency i), (SELECT array_agg(c) FROM credentials c))`)
	if all := stored + c.Log(); strings.Contains(all, secret) || strings.Contains(all, agent.Key) {
		t.Error("a secret was stored or logged")
	}
}

func TestAKeyBelongsToOneGrantAndLastsADay(t *testing.T) {
	c := newClub(t)
	one, other := c.NewAgent(t), c.NewAgent(t)
	save := func(agent servertest.Agent, arguments string) (p api.Proposed) {
		agent.InvokeOnce(t, tools.CustomersSave.Tool, arguments, "key").Decode(t, &p)
		return p
	}
	sweepAfter := func(d time.Duration) {
		c.SetClock(servertest.ClubTime.Add(d))
		if err := c.Gate.Sweep(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	first := save(one, `{"name": "Ida Berg"}`).Proposal.ID
	sweepAfter(24 * time.Hour)
	if save(one, `{"email": null, "name": "Ida \u0042erg"}`).Proposal.ID != first || save(other, `{"name": "Ida Berg"}`).Proposal.ID == first {
		t.Error("a key must replay for its own grant, however the arguments are spelt, and for no other")
	}
	if sweepAfter(gate.KeyLifetime + time.Second); save(one, `{"name": "Ida Berg"}`).Proposal.ID == first {
		t.Error("an old key was not forgotten")
	}
}

func TestASandboxHeaderThatIsNotUnderstoodIsRefused(t *testing.T) {
	c := newClub(t)
	c.NewAgent(t).With(gate.SandboxHeader, "yes please").With("Idempotency-Key", "k").
		REST(t, tools.BookingsCheckIn.Tool, c.Example(tools.BookingsCheckIn.Tool)).Refused(t, problems.ErrMalformedRequest)
}

func TestASandboxResultHoldsNoIDThatWasNeverSaved(t *testing.T) {
	c := newClub(t)
	agent := c.NewAgent(t, func(terms *account.Terms) { terms.Sandbox = true })
	var booking api.Booking
	err := json.Unmarshal(c.Approve(t, agent.Propose(t, tools.BookingsCreate.Tool, c.Example(tools.BookingsCreate.Tool)).ID).Result, &booking)
	if err != nil || booking.ID != "bk_unsaved" || booking.Customer.ID != "cus_unsaved" || booking.Location.ID != c.Booking.Location.ID {
		t.Errorf("the would-be booking is %+v, %v", booking, err)
	}
}

func TestAnOutageIs503AndPassesByItself(t *testing.T) {
	c := newClub(t)
	agent := c.NewAgent(t)
	end := pgtest.Outage(t, c.DB.URL())
	for _, reply := range []*servertest.Reply{agent.Invoke(t, tools.GrantGet.Tool, nil), agent.RPC(t, tools.TenantEndpoint, "tools/list", servertest.Params{})} {
		if reply.Status != http.StatusServiceUnavailable || reply.Header.Get("Retry-After") == "" {
			t.Errorf("during an outage: %s", reply)
		}
	}
	end()
	// Each pooled connection that was cut fails one call at most.
	for tries := 0; agent.Invoke(t, tools.GrantGet.Tool, nil).Result == nil; tries++ {
		if tries > 50 {
			t.Fatal("the server did not recover")
		}
	}
}

func TestToolsListIsASmallCore(t *testing.T) {
	reply := newClub(t).NewAgent(t).RPC(t, tools.TenantEndpoint, "tools/list", servertest.Params{})
	var list struct {
		Tools      []struct{} `json:"tools"`
		CacheScope string     `json:"cacheScope"`
	}
	reply.Decode(t, &list)
	t.Logf("%d tools in %d bytes", len(list.Tools), len(reply.Body))
	if len(reply.Body) >= 8000 || len(list.Tools) < 3 || len(list.Tools) > 8 || list.CacheScope != "private" {
		t.Errorf("the list is %s", reply)
	}
}
