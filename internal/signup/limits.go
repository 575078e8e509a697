package signup

import (
	"context"
	"time"

	"example.com/lattice/internal/platform/ratelimit"
)

// Limits is what one client address may do. 0 is no limit.
type Limits struct {
	RequestsPerMinute    int
	ConversationsPerHour int
	DemosPerHour         int
	SignupsPerHour       int
}

// crowd is how many addresses' worth of an hourly limit the whole server
// allows, so that having many addresses does not fill the disk.
const crowd = 50

// limiter with no parts allows everything.
type limiter struct{ each, all ratelimit.Limiter }

type limiters struct{ requests, conversations, demos, signups limiter }

func newLimiters(l Limits, build func(ratelimit.Rule) ratelimit.Limiter) limiters {
	rule := func(name string, limit int, window time.Duration) ratelimit.Limiter {
		if limit == 0 {
			return nil
		}
		return build(ratelimit.Rule{Name: "signup-" + name, Limit: limit, Window: window})
	}
	hourly := func(name string, limit int) limiter {
		return limiter{each: rule(name, limit, time.Hour), all: rule("all-"+name, crowd*limit, time.Hour)}
	}
	return limiters{
		requests:      limiter{each: rule("requests", l.RequestsPerMinute, time.Minute)},
		conversations: hourly("conversations", l.ConversationsPerHour),
		demos:         hourly("demos", l.DemosPerHour),
		signups:       hourly("starts", l.SignupsPerHour),
	}
}

// check counts an address that is over its own limit against nobody else.
func (l limiter) check(ctx context.Context, address string, now time.Time) error {
	if l.each == nil {
		return nil
	}
	if err := ratelimit.Check(ctx, l.each, address, now); err != nil || l.all == nil {
		return err
	}
	return ratelimit.Check(ctx, l.all, "", now)
}
