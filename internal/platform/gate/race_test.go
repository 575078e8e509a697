package gate_test

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

const callers = 64

// replicas is a club served twice over.
type replicas struct {
	*servertest.Club
	servers [2]*servertest.Server
}

func twoReplicas(t *testing.T) replicas {
	t.Helper()
	t.Parallel()
	s := servertest.Start(t)
	club := s.NewClub(t)
	return replicas{club, [2]*servertest.Server{s, s.Replica(t)}}
}

// together runs n callers at once, half on each replica.
func (r replicas) together(n int, call func(i int, s *servertest.Server)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { call(i, r.servers[i%2]) })
	}
	group.Wait()
}

func (r replicas) submission() string { return r.Example(tools.FormsSubmit.Tool) }

func TestTheCallCeilingIsExact(t *testing.T) {
	r := twoReplicas(t)
	agent := r.NewAgent(t, func(terms *account.Terms) { terms.DailyCalls = 500 })
	var admitted atomic.Int64
	r.together(callers, func(_ int, s *servertest.Server) {
		for range 25 {
			if reply := agent.On(s).Invoke(t, tools.BusinessGet.Tool, nil); reply.Result != nil {
				admitted.Add(1)
			} else if !errors.Is(reply.Problem, problems.ErrCallCeiling) {
				t.Errorf("got %s", reply)
			}
		}
	})
	trail := value[string](t, r.Server, `SELECT string_agg(format('%s: %s rows, %s calls', outcome, n, calls), '; ' ORDER BY outcome)
		FROM (SELECT outcome, count(*) n, sum(calls) calls FROM audit WHERE actor_id = $1 GROUP BY outcome) t`, agent.GrantID)
	if want := "call-ceiling: 1 rows, 1100 calls; ok: 500 rows, 500 calls"; admitted.Load() != 500 || trail != want {
		t.Errorf("admitted %d, with the trail %q; want 500 and %q", admitted.Load(), trail, want)
	}
}

func TestTheMoneyCeilingIsExact(t *testing.T) {
	r := twoReplicas(t)
	agent := r.NewAgent(t, func(terms *account.Terms) { terms.DailyMoney = 1050 })
	var proposed atomic.Int64
	r.together(callers, func(_ int, s *servertest.Server) {
		reply := agent.On(s).Invoke(t, tools.OrdersRefund.Tool, `{"id": "`+r.IDs["ord"]+`", "amount": 100}`)
		if reply.Result != nil {
			proposed.Add(1)
		} else if !errors.Is(reply.Problem, problems.ErrMoneyCeiling) {
			t.Errorf("got %s", reply)
		}
	})
	if used := servertest.Call(t, agent.Client, tools.GrantGet, api.GrantGetInput{}).Money.Used; proposed.Load() != 10 || used != 1000 {
		t.Errorf("%d proposals used %d; want 10 and 1000", proposed.Load(), used)
	}
}

func TestNothingIsAdmittedOrCommittedAfterARevoke(t *testing.T) {
	r := twoReplicas(t)
	agent := r.NewAgent(t)
	const trail = `SELECT format('%s calls, %s writes', count(*) FILTER (WHERE tally IS NULL), (SELECT count(*) FROM idempotency WHERE actor_id = $1)) FROM audit WHERE actor_id = $1`
	var revoked atomic.Bool
	var atRevoke string
	r.together(callers+1, func(i int, s *servertest.Server) {
		if i == callers {
			pgtest.Await(t, r.DB, `SELECT count(*) >= 100 FROM idempotency`)
			r.InTx(t, func(call *tool.Call) error { return account.RevokeGrant(t.Context(), call, agent.GrantID) })
			revoked.Store(true)
			atRevoke = value[string](t, s, trail, agent.GrantID)
			return
		}
		for {
			late := revoked.Load()
			reply := agent.On(s).Invoke(t, tools.FormsSubmit.Tool, r.submission())
			if reply.Status == http.StatusUnauthorized {
				return
			}
			if late || reply.Result == nil {
				t.Errorf("after the revoke (%t): %s", late, reply)
				return
			}
		}
	})
	if atEnd := value[string](t, r.Server, trail, agent.GrantID); atEnd != atRevoke {
		t.Errorf("when the revoke returned there were %s, and at the end %s", atRevoke, atEnd)
	}
}

func TestOneKeySentManyTimesAtOnceActsOnce(t *testing.T) {
	r := twoReplicas(t)
	agent := r.NewAgent(t)
	for called, table := range map[*tool.Tool]string{tools.FormsSubmit.Tool: "form_responses", tools.BookingsCreate.Tool: "proposals"} {
		results := make([]string, 50)
		r.together(len(results), func(i int, s *servertest.Server) {
			results[i] = string(agent.On(s).InvokeOnce(t, called, r.Example(called), called.ID).Result)
		})
		for _, result := range results {
			if result == "" || result != results[0] {
				t.Fatalf("%s gave both %q and %q", called.ID, results[0], result)
			}
		}
		rows := value[int](t, r.Server, "SELECT count(*) FROM "+table)
		replays := value[int](t, r.Server, `SELECT count(*) FROM audit WHERE action = $1 AND outcome = 'replayed'`, called.ID)
		if rows != 1 || replays != 49 {
			t.Errorf("%s left %d rows and %d replays", called.ID, rows, replays)
		}
	}
}

func TestAProposalApprovedManyTimesAtOnceRunsOnce(t *testing.T) {
	r := twoReplicas(t)
	p := r.NewAgent(t).Propose(t, tools.OrdersRefund.Tool, fmt.Sprintf(`{"id": %q, "amount": 100}`, r.IDs["ord"]))
	shown, err := r.Proposals.Review(t.Context(), r.Caller, p.ID)
	if err != nil {
		t.Fatal(err)
	}
	var ran atomic.Int64
	r.together(8, func(_ int, s *servertest.Server) {
		if _, err := s.Proposals.Approve(t.Context(), r.Caller, p.ID, shown.Digest); err == nil {
			ran.Add(1)
		} else {
			wantProblem(t, err, problems.ErrProposalState)
		}
	})
	if order := servertest.Do(t, r.Business, tools.OrdersGet, api.OrdersGetInput{ID: r.IDs["ord"]}); ran.Load() != 1 || order.Refunded != 100 {
		t.Errorf("%d approvals ran, and refunded %d", ran.Load(), order.Refunded)
	}
}
