package ratelimit

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"log/slog"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/batch"
	"example.com/lattice/internal/base/postgres"
)

const (
	// countTimeout is the longest that a request waits to be counted.
	countTimeout = 2 * time.Second
	// sweepInterval is how often ended windows are deleted, and how long after
	// their end: a replica whose clock is behind may still be counting in one.
	sweepInterval = 5 * time.Minute
)

// Postgres keeps counts in the database, so they are exact across replicas.
// Requests that arrive together are counted by one statement.
type Postgres struct {
	queries *db.Queries
	log     *slog.Logger
	counts  *batch.Group[request, int]
	swept   time.Time // only the group's one worker touches it
}

// counter is one row: a key in one window of one rule.
type counter struct {
	windowEnd int64 // in microseconds, as PostgreSQL keeps it
	key       string
}

type request struct {
	counter
	now time.Time
}

// NewPostgres returns a store for any number of rules, on connections of its own.
func NewPostgres(ctx context.Context, database *postgres.DB, log *slog.Logger) (*Postgres, error) {
	pool, err := database.OwnerPool(ctx, 2) // one counts while the other sweeps
	if err != nil {
		return nil, err
	}
	p := &Postgres{queries: db.New(pool), log: log}
	p.counts = batch.New(batch.Config[request, int]{
		Run:     p.count,
		Fatal:   func(error) bool { return true }, // keys are hashed, so none is to blame
		Timeout: countTimeout,
	})
	return p, nil
}

// Limiter returns the limiter for a rule.
func (p *Postgres) Limiter(rule Rule) Limiter { return postgresRule{store: p, rule: rule} }

type postgresRule struct {
	store *Postgres
	rule  Rule
}

func (l postgresRule) Allow(ctx context.Context, key string, now time.Time) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, countTimeout)
	defer cancel()
	// The hash keeps rows small, and addresses out of the table.
	sum := sha256.Sum256([]byte(l.rule.Name + "\x00" + key))
	remaining := l.rule.Remaining(now)
	row := counter{windowEnd: now.Add(remaining).UnixMicro(), key: base64.RawStdEncoding.EncodeToString(sum[:16])}
	nth, err := l.store.counts.Do(ctx, request{counter: row, now: now})
	if err != nil {
		return 0, fmt.Errorf("count a request: %w", err)
	}
	if nth > l.rule.Limit {
		return remaining, nil
	}
	return 0, nil
}

// count returns each request's place in its window, from 1.
func (p *Postgres) count(ctx context.Context, requests []request) ([]int, error) {
	added := make(map[counter]int, len(requests))
	for _, r := range requests {
		added[r.counter]++
	}
	var params db.LimitCountParams
	for row, calls := range added {
		params.WindowEnds = append(params.WindowEnds, time.UnixMicro(row.windowEnd))
		params.Keys = append(params.Keys, row.key)
		params.Calls = append(params.Calls, calls)
	}
	totals, err := p.queries.LimitCount(ctx, params)
	if err != nil {
		return nil, err
	}

	last := make(map[counter]int, len(totals))
	for _, total := range totals {
		row := counter{windowEnd: total.WindowEnd.UnixMicro(), key: total.Key}
		last[row] = total.Calls - added[row]
	}
	places := make([]int, len(requests))
	for i, r := range requests {
		last[r.counter]++
		places[i] = last[r.counter]
	}

	if now := requests[0].now; now.Sub(p.swept).Abs() >= sweepInterval {
		p.swept = now
		go p.sweep(context.WithoutCancel(ctx), now.Add(-sweepInterval))
	}
	return places, nil
}

func (p *Postgres) sweep(ctx context.Context, before time.Time) {
	// In an outage the requests report the error, and a later sweep does this one's work.
	if err := postgres.Drain(ctx, before, p.queries.LimitDeleteEnded); err != nil && !postgres.IsUnavailable(err) {
		p.log.Warn("ended rate-limit windows were not deleted", "error", err)
	}
}
