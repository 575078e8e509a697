package gate

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
)

// KeyLifetime is how long an idempotency key replays its first result.
const KeyLifetime = 48 * time.Hour

type sweepArgs struct{}

func (sweepArgs) Kind() string { return "gate_sweep" }

// Schedule adds the job that forgets old idempotency keys.
func (g *Gate) Schedule(jobs *postgres.Jobs) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[sweepArgs]) error { return g.Sweep(ctx) }))
	jobs.Every(time.Hour, sweepArgs{})
}

// Sweep forgets the keys that are past their lifetime, a part at a time.
func (g *Gate) Sweep(ctx context.Context) error {
	return postgres.Drain(ctx, g.Now().Add(-KeyLifetime), db.New(g.DB.Owner).IdempotencyForget)
}
