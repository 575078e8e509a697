// Package retention forgets the audit trail and decided proposals when they are
// old. Whatever has an expiry of its own is swept by the package that gives it one.
package retention

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
)

// DefaultDays covers a year, and the month in which it is reviewed.
const DefaultDays = 400

type sweepArgs struct{}

func (sweepArgs) Kind() string { return "history_sweep" }

// Schedule adds the job that forgets what is more than that many days old.
func Schedule(jobs *postgres.Jobs, database *postgres.DB, days int, now func() time.Time) {
	q := db.New(database.Owner)
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[sweepArgs]) error {
		return postgres.Drain(ctx, now().AddDate(0, 0, -days), q.ProposalForget, q.AuditForget)
	}))
	jobs.Every(time.Hour, sweepArgs{})
}
