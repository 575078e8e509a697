package sessions

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// Extend is the daily job that adds sessions to a business's series up to the booking horizon. With no TenantID it
// fans out: it queues a job for each of the next businesses after AfterID, and then one to continue from the last of
// them.
type Extend struct {
	TenantID string `json:"tenantId,omitempty"`
	AfterID  string `json:"afterId,omitempty"`
}

// QueuedAtOnce is how many businesses one fan-out queues, so that the daily run never delays other jobs for long.
const QueuedAtOnce = 20

// Kind names the job in the queue.
func (Extend) Kind() string { return "extend_series" }

// Extender works Extend jobs.
type Extender struct {
	river.WorkerDefaults[Extend]
	DB  *postgres.DB
	Now func() time.Time
}

// Work runs one job.
func (e *Extender) Work(ctx context.Context, job *river.Job[Extend]) error {
	if job.Args.TenantID == "" {
		return e.DB.InOwnerTx(ctx, func(tx pgx.Tx) error { return e.queueNext(ctx, tx, job.Args.AfterID) })
	}
	return e.DB.InTx(ctx, postgres.Scope{TenantID: job.Args.TenantID}, func(tx pgx.Tx) error {
		call := &tool.Call{Now: e.Now(), DB: db.New(tx), Tx: tx}
		if err := schedule.Lock(ctx, call); err != nil {
			return err
		}
		setup, err := schedule.Load(ctx, call)
		if err == nil {
			_, err = Reconcile(ctx, call, setup)
		}
		return err
	})
}

func (e *Extender) queueNext(ctx context.Context, tx pgx.Tx, afterID string) error {
	tenantIDs, err := db.New(tx).SessionTenantsWithSeries(ctx, db.SessionTenantsWithSeriesParams{
		AfterID: afterID, Since: civil.DateOf(e.Now()) - 1, PageSize: QueuedAtOnce,
	})
	if err != nil || len(tenantIDs) == 0 {
		return err
	}
	var jobs []river.JobArgs
	for _, tenantID := range tenantIDs {
		jobs = append(jobs, Extend{TenantID: tenantID})
	}
	if len(tenantIDs) == QueuedAtOnce {
		jobs = append(jobs, Extend{AfterID: tenantIDs[QueuedAtOnce-1]})
	}
	return postgres.EnqueueAll(ctx, tx, jobs)
}
