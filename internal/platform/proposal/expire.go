package proposal

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
)

type expireArgs struct{}

func (expireArgs) Kind() string { return "proposal_expire" }

// Schedule adds the job that expires proposals.
func (d *Desk) Schedule(jobs *postgres.Jobs) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[expireArgs]) error { return d.Expire(ctx) }))
	jobs.Every(time.Hour, expireArgs{})
}

// Expire stores the status of proposals that are past their time. They read as
// expired before that; this only keeps the pending ones few.
func (d *Desk) Expire(ctx context.Context) error {
	return postgres.Drain(ctx, d.gate.Now(), db.New(d.gate.DB.Owner).ProposalExpire)
}
