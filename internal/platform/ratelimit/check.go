package ratelimit

import (
	"context"
	"fmt"
	"math"
	"time"

	"example.com/lattice/gen/problems"
)

// outageWait is how long a caller is asked to wait when the limiter fails.
const outageWait = 5 * time.Second

// Check counts one request by key, and returns nil if it may go ahead. Its
// error holds the problem rate-limited, or unavailable together with the cause.
func Check(ctx context.Context, limiter Limiter, key string, now time.Time) error {
	wait, err := limiter.Allow(ctx, key, now)
	if err != nil {
		return fmt.Errorf("%w: %w", problems.Unavailable("The rate limiter is unavailable.").After(outageWait), err)
	}
	if wait > 0 {
		return problems.RateLimited("The rate limit has been reached. It resets in %.0f s.", math.Ceil(wait.Seconds())).After(wait)
	}
	return nil
}
