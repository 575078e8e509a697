package main

import (
	"fmt"
	"io"
)

// bar holds one measure of a scenario to a floor, past which the run fails, and
// to a goal, which is only printed.
type bar struct {
	scenario    string
	measure     measure
	floor, goal float64
}

// Each floor is worse than its figure in docs/performance.md by about the noise
// between runs. Raise it when the figure improves.
var bars = []bar{
	{"get_topic", timesSDK, 3.3, 4},
	{"get_topic", shareOfBare, 0.57, 0.8},
	{"get_topic", shareOfSDKsP99, 0.5, 0.5},
	{"get_topic", privateMB, 17.5, 12},
	{"search_knowledge", timesSDK, 3, 4},
	{"search_knowledge", shareOfBare, 0.42, 0.6},
	{"search_knowledge", shareOfSDKsP99, 0.6, 0.5},
	{"search_knowledge", privateMB, 18.5, 12},
	{"get_topic-legacy", timesSDK, 2.5, 3},
	{"get_topic-legacy", shareOfBare, 0.61, 0.8},
	{"get_topic-rest", shareOfBare, 0.65, 0.8},
	// On one grant the plain server queues on a row, which says little about Lattice.
	{"tenant-read-32-grants", timesPlain, 2.2, 3},
}

// measure is a number to judge Lattice by. Speeds are against a peer's in the same run, so they hold on other machines.
type measure struct {
	name         string
	lessIsBetter bool
	of           func(figures) float64
}

var (
	timesSDK = measure{name: "calls/s ÷ the faster SDK's", of: func(f figures) float64 {
		return f[0].rate / max(f.of(mcpGo).rate, f.of(official).rate)
	}}
	shareOfSDKsP99 = measure{name: "p99 ÷ the quicker SDK's", lessIsBetter: true, of: func(f figures) float64 {
		return f[0].p99.Seconds() / min(f.of(mcpGo).p99, f.of(official).p99).Seconds()
	}}
	shareOfBare = measure{name: "calls/s ÷ bare net/http's", of: func(f figures) float64 { return f[0].rate / f.of(bare).rate }}
	timesPlain  = measure{name: "calls/s ÷ the plain server's", of: func(f figures) float64 { return f[0].rate / f.of(plain).rate }}
	// The rest of what is resident is pages of the binary, whose number depends on the page cache.
	privateMB = measure{name: "private MB", lessIsBetter: true, of: func(f figures) float64 { return f[0].privateMB }}
)

func (m measure) reaches(value, mark float64) bool {
	if m.lessIsBetter {
		return value <= mark
	}
	return value >= mark
}

// judge prints how a scenario stands against its bars, and returns how many floors it broke.
func judge(w io.Writer, scenario string, measured figures) (broken int) {
	for _, b := range bars {
		if b.scenario != scenario {
			continue
		}
		value, standing := b.measure.of(measured), "goal met"
		switch {
		case !b.measure.reaches(value, b.floor):
			standing = "PAST THE FLOOR"
			broken++
		case !b.measure.reaches(value, b.goal):
			standing = "short of the goal"
		}
		fmt.Fprintf(w, "  %s: %s is %.2f (floor %v, goal %v)\n", standing, b.measure.name, value, b.floor, b.goal)
	}
	return broken
}
