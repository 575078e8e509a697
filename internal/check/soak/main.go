// Command soak puts two replicas of lattice serve under mixed load while it kills,
// stalls, cuts and overloads what they stand on. It then checks the database
// against every answer that was given, and fails if a promise was broken.
//
// Everything that it disturbs is its own: it starts the replicas, PostgreSQL, an
// SMTP server and the proxies between them, all on this machine.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

const (
	businesses         = 4
	callersPerBusiness = 4
	// roundTime is about how long each round of the faults takes. There are at least two.
	roundTime = 20 * time.Second
)

type options struct {
	Duration time.Duration `default:"60s" help:"About how long the load lasts."`
	Seed     uint64        `default:"1" help:"Chooses the order of the faults and each caller's calls, but not how they interleave."`
	Lattice  string        `default:"bin/lattice" type:"existingfile" help:"The program to soak."`
}

func main() {
	var o options
	parsed := kong.Parse(&o, kong.Description("Soak two replicas in load and faults, then check that nothing was lost."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx)
	stop()
	parsed.FatalIfErrorf(err)
}

func (o options) run(ctx context.Context) (err error) {
	dir, err := os.MkdirTemp("", "lattice-soak-")
	if err != nil {
		return err
	}
	r := &rig{dir: dir, lattice: o.Lattice}
	defer func() {
		if err = errors.Join(err, r.stop()); err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w\nThe logs and the database are in %s", err, dir)
		} else {
			err = errors.Join(err, os.RemoveAll(dir))
		}
	}()
	if err := r.start(ctx); err != nil {
		return err
	}
	s := &soak{rig: r, client: newClient(r)}
	// The last business is the one that loops.
	if s.businesses, err = openBusinesses(ctx, r.db, businesses+1); err != nil {
		return err
	}
	if err := s.disturb(ctx, o); err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	return s.check(ctx)
}

// soak is one run.
type soak struct {
	*rig
	client     *client
	businesses []*business
	// memory has the peak, in each round, of the replica that is never killed.
	memory []peak
}

// disturb keeps the load up through rounds of every fault, each followed by a calm.
func (s *soak) disturb(ctx context.Context, o options) error {
	loading, stop := context.WithCancel(ctx)
	var callers sync.WaitGroup
	defer callers.Wait()
	defer stop()
	for i := range businesses * callersPerBusiness {
		c := &caller{client: s.client, business: s.businesses[i%businesses], rand: rand.New(rand.NewPCG(o.Seed, uint64(i+1)))}
		callers.Go(func() { c.work(loading) })
	}
	rounds, order, start := max(2, int(o.Duration/roundTime)), rand.New(rand.NewPCG(o.Seed, 0)), time.Now()
	slot, due := o.Duration/time.Duration(rounds*len(faults)), start
	for round := range rounds {
		for _, i := range order.Perm(len(faults)) {
			// A fault that overran takes its time from the calm, but not all of it.
			sleep(ctx, max(time.Until(due.Add(slot/2)), slot/4))
			fmt.Printf("%5.1f s  %s\n", time.Since(start).Seconds(), faults[i].name)
			if err := errors.Join(faults[i].cause(s, ctx, slot/2), s.awaitReady(ctx)); err != nil {
				return fmt.Errorf("%s: %w", faults[i].name, err)
			}
			due = due.Add(slot)
		}
		megabytes, err := s.survivor().takePeak()
		if err != nil {
			return err
		}
		s.memory = append(s.memory, peak{Round: round, Megabytes: megabytes})
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// await tries until there is no error, and after a minute gives the last one.
func await(ctx context.Context, try func() error) error {
	for deadline := time.Now().Add(time.Minute); ; sleep(ctx, 50*time.Millisecond) {
		if err := try(); err == nil || ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
	}
}
