package oauth

import (
	"context"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/gate"
)

type sweepArgs struct{}

func (sweepArgs) Kind() string { return "oauth_sweep" }

// Schedule adds the job that runs Sweep.
func Schedule(jobs *postgres.Jobs, g *gate.Gate) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[sweepArgs]) error { return Sweep(ctx, g) }))
	jobs.Every(CodeLifetime, sweepArgs{})
}

// Sweep ends the grants whose code was never redeemed or whose refresh token has
// expired, and forgets expired access tokens and unused clients, a part at a time.
func Sweep(ctx context.Context, g *gate.Gate) error {
	now := g.Now()
	expired := func(q *db.Queries) (db.OauthFamily, error) { return q.OAuthFamilyLockExpired(ctx, now) }
	for more := true; more; {
		var err error
		if more, err = inFamily(ctx, g, expired, func(f family) error { return f.end(ctx, endedByDisuse) }); err != nil {
			return err
		}
	}
	q := db.New(g.DB.Owner)
	return postgres.Drain(ctx, now, q.OAuthAccessTokenForget, q.OAuthClientForget)
}
