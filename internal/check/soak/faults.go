package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/fair"
	"example.com/lattice/internal/base/postgres"
)

// faults each last about as long as they are told to, and are over when they return.
var faults = []struct {
	name  string
	cause func(*soak, context.Context, time.Duration) error
}{
	{"kill -9 a replica", func(s *soak, ctx context.Context, d time.Duration) error {
		err := s.victim().stop(syscall.SIGKILL)
		sleep(ctx, d/2)
		return errors.Join(err, s.victim().start(ctx))
	}},
	{"kill -9 PostgreSQL", func(s *soak, ctx context.Context, _ time.Duration) error { return s.killDatabase(ctx) }},
	{"stall the SMTP server", func(s *soak, ctx context.Context, d time.Duration) error {
		return loseAnswers(ctx, 1, d, s.toMail)
	}},
	{"lose PostgreSQL's answers, and drop its connections", func(s *soak, ctx context.Context, d time.Duration) error {
		return loseAnswers(ctx, 4, d, s.toDatabase)
	}},
	{"lose the replicas' answers, and drop their connections", func(s *soak, ctx context.Context, d time.Duration) error {
		return loseAnswers(ctx, 4, d, s.victim().front, s.survivor().front)
	}},
	{"overload one business", (*soak).overload},
}

// loseAnswers mutes and then cuts the proxies some times, with a shorter gap after each.
func loseAnswers(ctx context.Context, times int, d time.Duration, proxies ...*proxy) error {
	d /= time.Duration(times)
	for range times {
		for _, p := range proxies {
			p.mute()
		}
		sleep(ctx, d*2/3)
		for _, p := range proxies {
			p.cut()
		}
		sleep(ctx, d/3)
	}
	return ctx.Err()
}

// overload loops one business's writes, which queue on a lock that the soak holds,
// and its month-long searches. The lock makes it an overload on a machine of any size.
func (s *soak) overload(ctx context.Context, d time.Duration) error {
	const callers, longEnoughToShed = 3 * fair.ShortLine, 2 * time.Second
	b := s.businesses[businesses]
	looping, stop := context.WithTimeout(ctx, max(d, longEnoughToShed))
	var loop sync.WaitGroup
	defer loop.Wait()
	defer stop()
	return s.db.InOwnerTx(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT FROM customers WHERE id = $1 FOR UPDATE`, b.customerID); err != nil {
			return err
		}
		// Callers keep coming, since those who are in line send nothing more.
		for i := 0; looping.Err() == nil; i++ {
			key := newKey()
			a, r := b.agentCall(b.agent, i%4 < 2, tools.FormsSubmit.Tool, b.submission(key), key)
			if i%2 == 1 {
				a, r = b.agentCall(b.agent, i%4 < 2, tools.AvailabilitySearch.Tool, b.month(), "")
			}
			r.to = s.survivor()
			loop.Go(func() { s.client.send(ctx, a, r) })
			if i >= callers {
				sleep(looping, 10*time.Millisecond)
			}
		}
		return nil
	})
}

func (s *soak) awaitReady(ctx context.Context) error {
	return await(ctx, func() error {
		for _, r := range s.replicas {
			if status, _, _, err := s.client.exchange(ctx, request{to: r, path: "/readyz", header: http.Header{}}); err != nil ||
				status != http.StatusOK {
				return errors.Join(fmt.Errorf("a replica is not ready: see %s", r.log), err)
			}
		}
		return nil
	})
}

// settle gives the mail time to leave. In place of waiting for minutes, it moves the
// jobs' times back. It drains both replicas, and starts one, which as a new leader
// looks for the jobs of killed processes at once.
func (s *soak) settle(ctx context.Context) error {
	s.client.http.CloseIdleConnections()
	if err := errors.Join(s.victim().stop(syscall.SIGTERM), s.survivor().stop(syscall.SIGTERM)); err != nil {
		return err
	}
	err := await(ctx, func() error {
		_, err := s.db.Owner.Exec(ctx,
			`UPDATE river_job SET attempted_at = attempted_at - $1::interval WHERE state = 'running'`, postgres.JobRescue)
		return err
	})
	if err := errors.Join(err, s.survivor().start(ctx)); err != nil {
		return err
	}
	// What is still queued after this is for the checks to report.
	_ = await(ctx, func() error {
		return s.db.Owner.QueryRow(ctx, `WITH due AS (UPDATE river_job SET scheduled_at = now() WHERE state = 'retryable')
			SELECT WHERE NOT EXISTS (SELECT FROM messages WHERE status = 'queued')`).Scan()
	})
	return errors.Join(ctx.Err(), s.survivor().stop(syscall.SIGTERM))
}
