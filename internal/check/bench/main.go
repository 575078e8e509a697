// Command bench measures the lattice binary side by side with its peers, over
// loopback, with the server on one core and the load on another. It needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"example.com/lattice/internal/check/bench/load"
)

// scenarios is all that can be measured. A new kind is a file beside this one.
var scenarios = slices.Concat(knowledgeScenarios, tenantScenarios)

// scenario is one kind of call, put to Lattice and to whatever it is compared with.
type scenario struct {
	name string
	// start brings up the contenders, Lattice first. They stop when the scenario ends.
	start func(context.Context, *rig) ([]contender, error)
}

// contender is a running server and its load.
type contender struct {
	name   string
	server *process
	target load.Target
}

type options struct {
	Only        *regexp.Regexp `default:"." placeholder:"REGEXP" help:"The scenarios to run."`
	Duration    time.Duration  `default:"300ms" help:"How long one contender is loaded in one round."`
	Rounds      int            `default:"15" help:"How many turns each contender has. The median is reported."`
	Connections int            `default:"32" help:"How many calls are under way at once."`
	Lattice     string         `default:"bin/lattice" help:"The binary to measure."`
	Peer        string         `default:"bin/peer" help:"The binary of internal/check/bench/peer."`
	Plain       string         `default:"bin/plain" help:"The binary of internal/check/bench/plain."`
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("bench"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.runAll(ctx)
	stop()
	command.FatalIfErrorf(err)
}

func (o options) runAll(ctx context.Context) error {
	var chosen []scenario
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
		if o.Only.MatchString(s.name) {
			chosen = append(chosen, s)
		}
	}
	if chosen == nil {
		return fmt.Errorf("--only matches none of %v", names)
	}
	if o.Rounds < 1 || o.Connections < 1 {
		return errors.New("--rounds and --connections must be at least 1")
	}
	serverCore, err := pinSelf()
	if err != nil {
		return err
	}
	fmt.Printf("%d connections; the median of %d rounds of %v.\n", o.Connections, o.Rounds, o.Duration)
	broken := 0
	for _, s := range chosen {
		measured, err := (&rig{options: o, core: serverCore}).run(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		report(os.Stdout, s.name, measured)
		broken += judge(os.Stdout, s.name, measured)
	}
	if broken > 0 {
		return fmt.Errorf("figures worse than their floor: %d", broken)
	}
	return nil
}

// run has the contenders take many short turns, so that a noisy moment falls on all alike.
func (r *rig) run(ctx context.Context, s scenario) (figures, error) {
	defer r.stop()
	contenders, err := s.start(ctx, r)
	if err != nil {
		return nil, err
	}
	rounds := make([][]figure, len(contenders))
	for round := range r.Rounds + 1 {
		for i, c := range contenders {
			f, err := r.measure(ctx, c)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			if warmUp := round == 0; !warmUp {
				rounds[i] = append(rounds[i], f)
			}
		}
	}
	measured := make(figures, len(contenders))
	for i := range rounds {
		measured[i] = summarise(rounds[i])
	}
	return measured, nil
}

func (r *rig) measure(ctx context.Context, c contender) (figure, error) {
	before, err := c.server.usage()
	if err != nil {
		return figure{}, err
	}
	result, err := load.Run(ctx, c.target, r.Connections, r.Duration)
	if err != nil {
		return figure{}, err
	}
	after, err := c.server.usage()
	return figure{
		name: c.name, rate: result.Rate(), p50: result.P50, p99: result.P99, replyBytes: result.BodyBytes / result.Calls,
		busy: (after.cpu - before.cpu).Seconds() / result.Elapsed.Seconds(), peakMB: after.peakMB, privateMB: after.privateMB,
	}, err
}
