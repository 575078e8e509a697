package paths_test

import (
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

const viaJob = "job"

// job is the arguments of a job of any kind.
type job struct {
	kind      string
	TenantID  string `json:"tenantId,omitempty"`
	BookingID string `json:"bookingId,omitempty"`
}

func (j job) Kind() string { return j.kind }

// awaitJobs waits until the periodic jobs have had their first run, and nothing else is under way.
func (w *world) awaitJobs(t testing.TB) {
	t.Helper()
	pgtest.Await(t, w.DB, `SELECT EXISTS (SELECT FROM river_job WHERE metadata @> '{"periodic": true}')`)
	for busy := true; busy; time.Sleep(50 * time.Millisecond) {
		// The fan-out over the neighbours is not waited for.
		_, err := w.DB.Owner.Exec(t.Context(), `DELETE FROM river_job WHERE state = 'available' AND kind = 'extend_series'`)
		check(t, err)
		check(t, w.DB.Owner.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM river_job WHERE state IN ('available', 'running') AND created_at > now() - interval '2 minutes')`).Scan(&busy))
	}
}

// work has the server's own queue run a job, and takes its time from the queue's record.
func (w *world) work(t testing.TB, name string, j job) {
	t.Helper()
	var id int64
	check(t, w.DB.InOwnerTx(t.Context(), func(tx pgx.Tx) error {
		if err := postgres.Enqueue(t.Context(), tx, j, nil); err != nil {
			return err
		}
		return tx.QueryRow(t.Context(), "SELECT currval('river_job_id_seq')").Scan(&id)
	}))
	pgtest.Await(t, w.DB, "SELECT state NOT IN ('available', 'running') FROM river_job WHERE id = $1", id)
	var took *time.Duration
	var faults string
	check(t, w.DB.Owner.QueryRow(t.Context(), "SELECT finalized_at - attempted_at, coalesce(errors::text, '') FROM river_job WHERE id = $1", id).Scan(&took, &faults))
	if took == nil || faults != "" {
		t.Fatalf("the job did not finish: %s", faults)
	}
	w.record(path{viaJob, name}, *took)
	w.awaitJobs(t)
}

// jobScenarios has each kind of job that the server has queued by itself, and those that work for one business.
func jobScenarios(b *testing.B, small *world) (all []scenario) {
	b.Helper()
	rows, _ := small.DB.Owner.Query(b.Context(), `SELECT DISTINCT kind FROM river_job WHERE metadata @> '{"periodic": true}' ORDER BY 1`)
	kinds, err := pgx.CollectRows(rows, pgx.RowTo[string])
	check(b, err)
	add := func(name string, prepare func(testing.TB, *world) job) {
		all = append(all, scenario{viaJob + " " + name, true, func(t testing.TB, w *world) { w.work(t, name, prepare(t, w)) }})
	}
	for _, kind := range kinds {
		add(kind, func(testing.TB, *world) job { return job{kind: kind} })
	}
	add("extend_series, one business", func(_ testing.TB, w *world) job { return job{kind: "extend_series", TenantID: w.Caller.Tenant.ID} })
	add("booking_remind", func(_ testing.TB, w *world) job {
		return job{kind: "booking_remind", TenantID: w.Caller.Tenant.ID, BookingID: w.IDs["bk"]}
	})
	add("proposal_announce, one waiting", func(t testing.TB, w *world) job {
		id := propose(t, w.agent)
		w.backdate(t, `WITH turn AS (DELETE FROM proposal_mail WHERE tenant_id = $1)
			UPDATE proposals SET created_at = created_at - interval '1 hour' WHERE (tenant_id, id) = ($1, $2)`, w.Caller.Tenant.ID, id)
		return job{kind: "proposal_announce"}
	})
	add("signup_sweep, one demo", func(t testing.TB, w *world) job {
		opened := servertest.Call(t, w.Client, tools.ConversationOpen, api.ConversationOpenInput{Starter: new("salon"), ClientName: "An agent"})
		servertest.Call(t, w.Client, tools.ConversationDemo, api.ConversationDemoInput{ConversationID: opened.ConversationID, Secret: opened.Secret})
		w.backdate(t, "UPDATE conversations SET demo_ends_at = '2027-02-01' WHERE id = $1", opened.ConversationID)
		return job{kind: "signup_sweep"}
	})
	return all
}

// backdate makes something due, which the server's stopped clock never would.
func (w *world) backdate(t testing.TB, statement string, args ...any) {
	t.Helper()
	changed, err := w.DB.Owner.Exec(t.Context(), statement, args...)
	if err != nil || changed.RowsAffected() != 1 {
		t.Fatalf("%s: %v, %v", statement, changed, err)
	}
}
