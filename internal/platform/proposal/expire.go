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
func (s *Service) Schedule(jobs *postgres.Jobs) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[expireArgs]) error { return s.Expire(ctx) }))
	jobs.Every(time.Hour, expireArgs{})
}

// Expire stores the status of proposals that are past their time. They read as
// expired before that; this only keeps the pending ones few.
func (s *Service) Expire(ctx context.Context) error {
	return postgres.Drain(ctx, s.gate.Now(), db.New(s.gate.DB.Owner).ProposalExpire)
}
