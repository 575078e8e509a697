// Package ratelimit counts requests in fixed windows of the clock, and works
// out which client a request counts against.
package ratelimit

import (
	"context"
	"time"
)

// Rule is how many requests one key may make in one window.
type Rule struct {
	// Name keeps apart the counts of rules that share a store.
	Name  string
	Limit int
	// Window divides a day evenly, so that windows begin on the UTC clock's own
	// minutes, hours or days and every replica agrees on them.
	Window time.Duration
}

// Start returns the beginning of the window that holds now.
func (r Rule) Start(now time.Time) time.Time { return now.Truncate(r.Window) }

// Remaining returns the time from now to the next window. It is never zero.
func (r Rule) Remaining(now time.Time) time.Duration {
	return r.Start(now).Add(r.Window).Sub(now)
}

// Limiter applies one Rule. It is safe for concurrent use.
type Limiter interface {
	// Allow counts one request by key. The wait is zero if the request may go
	// ahead, and otherwise the time until the next window. An error means that
	// nothing could be counted, and the request must not go ahead.
	Allow(ctx context.Context, key string, now time.Time) (wait time.Duration, err error)
}
