package ratelimit

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
)

func storeOn(t testing.TB, database *postgres.DB) *Postgres {
	t.Helper()
	store, err := NewPostgres(t.Context(), database, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func TestPostgresCountsEachRuleAndKeyInClockWindows(t *testing.T) {
	t.Parallel()
	store := storeOn(t, pgtest.New(t))
	calls := store.Limiter(Rule{Name: "calls", Limit: 1, Window: time.Minute})
	mails := store.Limiter(Rule{Name: "mails", Limit: 1, Window: time.Minute})
	odd := strings.Repeat("\x00\xff", 1<<16)
	steps := []struct {
		why      string
		limiter  Limiter
		key      string
		at, wait time.Duration
	}{
		{"the first", calls, "a", 40 * time.Second, 0},
		{"one too many", calls, "a", 45 * time.Second, 15 * time.Second},
		{"another key", calls, "b", 45 * time.Second, 0},
		{"another rule", mails, "a", 45 * time.Second, 0},
		{"a key that is no text", calls, odd, 45 * time.Second, 0},
		{"that key again", calls, odd, 50 * time.Second, 10 * time.Second},
		{"the window's last instant", calls, "a", time.Minute - 1, 1},
		{"the next clock minute", calls, "a", time.Minute, 0},
	}
	for _, step := range steps {
		if wait, err := step.limiter.Allow(t.Context(), step.key, noon.Add(step.at)); wait != step.wait || err != nil {
			t.Errorf("%s: wait %v, error %v; want %v", step.why, wait, err, step.wait)
		}
	}
}

func TestPostgresIsExactAcrossReplicas(t *testing.T) {
	t.Parallel()
	url, rule := pgtest.URL(t), Rule{Limit: 100, Window: time.Minute}
	var allowed [5]atomic.Int64
	var callers sync.WaitGroup
	for range 2 {
		replica := storeOn(t, pgtest.Open(t, url)).Limiter(rule)
		for caller := range 32 {
			callers.Go(func() {
				for i := range 25 {
					key := (caller + i) % len(allowed)
					wait, err := replica.Allow(t.Context(), strconv.Itoa(key), noon)
					if err != nil {
						t.Error(err)
					} else if wait == 0 {
						allowed[key].Add(1)
					}
				}
			})
		}
	}
	callers.Wait()
	for key := range allowed {
		if got := allowed[key].Load(); got != 100 {
			t.Errorf("key %d was allowed %d of 320, want 100", key, got)
		}
	}
}

func TestPostgresFailsInAnOutageAndRecovers(t *testing.T) {
	t.Parallel()
	database := pgtest.New(t)
	limiter := storeOn(t, database).Limiter(Rule{Limit: 1, Window: time.Minute})
	if _, err := limiter.Allow(t.Context(), "a", noon); err != nil {
		t.Fatal(err)
	}
	end := pgtest.Outage(t, database.URL())
	for range 3 {
		if _, err := limiter.Allow(t.Context(), "b", noon); err == nil {
			t.Error("counted a request with no database")
		}
	}
	end()
	if wait, err := limiter.Allow(t.Context(), "a", noon); wait != time.Minute || err != nil {
		t.Errorf("after the outage: wait %v, error %v", wait, err)
	}
}

func TestPostgresGivesUpOnADatabaseThatHangs(t *testing.T) {
	t.Parallel()
	database := pgtest.New(t)
	limiter := storeOn(t, database).Limiter(Rule{Limit: 1, Window: time.Minute})
	err := database.InOwnerTx(t.Context(), func(tx pgx.Tx) error {
		if _, err := tx.Exec(t.Context(), `LOCK rate_limits`); err != nil {
			return err
		}
		_, err := limiter.Allow(t.Context(), "a", noon)
		return err
	})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestPostgresDeletesEndedWindows(t *testing.T) {
	t.Parallel()
	database := pgtest.New(t)
	store := storeOn(t, database)
	daily := store.Limiter(Rule{Name: "daily", Limit: 1, Window: 24 * time.Hour})
	brief := store.Limiter(Rule{Name: "brief", Limit: 1, Window: time.Minute})
	_, err1 := daily.Allow(t.Context(), "a", noon)
	_, err2 := brief.Allow(t.Context(), "a", noon)
	_, err3 := brief.Allow(t.Context(), "a", noon.Add(time.Hour))
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, database, `SELECT count(*) = 2 FROM rate_limits`)
	if wait, _ := daily.Allow(t.Context(), "a", noon.Add(time.Hour)); wait == 0 {
		t.Error("a window that had not ended was deleted")
	}
}

// BenchmarkPostgres has 32 callers count one key, gathered and a statement each.
func BenchmarkPostgres(b *testing.B) {
	database, _ := pgtest.Private(b)
	store := storeOn(b, database)
	limiter := store.Limiter(Rule{Limit: 100, Window: time.Minute})
	one := db.LimitCountParams{WindowEnds: []time.Time{noon}, Keys: []string{"a"}, Calls: []int{1}}
	run := func(name string, count func() error) {
		b.Run(name, func(b *testing.B) {
			b.SetParallelism(max(1, 32/runtime.GOMAXPROCS(0)))
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if err := count(); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "calls/s")
		})
	}
	run("gathered", func() error { _, err := limiter.Allow(b.Context(), "a", noon); return err })
	run("statement-each", func() error { _, err := db.New(database.Owner).LimitCount(b.Context(), one); return err })
}
