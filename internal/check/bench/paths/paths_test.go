// Package paths times every tool, page, command and job through each interface
// that it has: on a small business, on a large one, and on the small one among
// a thousand others. It fails if one grows more than growth_test.go allows.
package paths_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"example.com/lattice/internal/signup/card/cardtest"
	"example.com/lattice/internal/tool"
)

var (
	program = flag.String("lattice", "../../../../bin/lattice", "the lattice program")
	keep    = flag.String("keep", "", "a folder in which to keep the filled databases for the next run")
	only    = flag.String("only", "", "a regular expression for the scenarios to run, such as 'REST bookings' or '^job'")
	rounds  = flag.Int("rounds", 5, "how often each path is timed in each world")
	rows    = flag.Int("rows", 25, "how many of the slowest paths to print")
)

// path is one thing that is timed: a tool, page, command or job, through one interface.
type path struct{ via, name string }

func (p path) String() string { return p.via + " " + p.name }

// scenario takes one or more paths in a world, and leaves it fit for that to be done again.
type scenario struct {
	name string
	// costly is set for one that starts a process or waits for the job queue. It has fewer rounds.
	costly bool
	run    func(testing.TB, *world)
}

// time takes a path once. The caller checks that it succeeded.
func (w *world) time(via, name string, take func()) {
	began := time.Now()
	take()
	w.record(path{via, name}, time.Since(began))
}

// record keeps the quickest time, since whatever else the machine does can only add to it.
func (w *world) record(p path, took time.Duration) {
	if best, ok := w.times[p]; !ok || took < best {
		w.times[p] = took
	}
	w.ran = append(w.ran, p)
}

func BenchmarkPaths(b *testing.B) {
	wanted, err := regexp.Compile(*only)
	check(b, err)
	tool.Inspect = nil // servertest checks each result against its schema, which a real server does not.
	b.Cleanup(cardtest.Close)
	all := worlds{newWorld(b, "small", small, 0), newWorld(b, "large", large, 0), newWorld(b, "crowd", small, 999)}
	for _, w := range all {
		w.awaitJobs(b)
		w.amounts = countAmounts(b, w.DB, w.Caller.Tenant.ID)
	}
	for _, s := range slices.Concat(pageScenarios(b, all), toolScenarios(), formScenarios, commandScenarios, jobScenarios(b, all[0]), signupScenarios()) {
		if wanted.MatchString(s.name) {
			all.measure(b, s)
		}
	}
	all.report(b)
}

// worlds has the small one first.
type worlds []*world

// measure has the worlds take turns. What seems to grow is given more rounds, in case that was noise.
func (all worlds) measure(b *testing.B, s scenario) {
	b.Helper()
	least := *rounds
	if s.costly {
		least = (least + 2) / 3
	}
	suspect := func(p path) bool {
		standing, _ := all.judge(p)
		return standing == pastFloor
	}
	for round := 0; round < least || round < 3*least && slices.ContainsFunc(all[0].ran, suspect); round++ {
		for _, w := range all {
			if failed := attempt(b, s, w); failed != "" {
				b.Errorf("%s, in the %s world: %.600s", s.name, w.name, failed)
				return
			}
		}
	}
}

// trial lets a scenario fail without ending the run.
type trial struct{ testing.TB }

type failure string

func (trial) Fatal(args ...any)                 { panic(failure(fmt.Sprint(args...))) }
func (trial) Fatalf(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

func attempt(b *testing.B, s scenario, w *world) (failed failure) {
	b.Helper()
	defer func() {
		cause := recover()
		if failed, _ = cause.(failure); cause != nil && failed == "" {
			panic(cause)
		}
	}()
	w.ran = nil
	s.run(trial{b}, w)
	return ""
}
