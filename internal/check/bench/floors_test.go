package main

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestOnlyAFloorFailsTheRun(t *testing.T) {
	peers := figures{
		{name: mcpGo, rate: 100, p99: 10 * time.Millisecond}, {name: official, rate: 50, p99: 20 * time.Millisecond},
		{name: bare, rate: 600}, {name: plain, rate: 100},
	}
	for _, test := range []struct {
		scenario string
		lattice  figure
		broken   int
		says     string
	}{
		{"get_topic", figure{rate: 600, privateMB: 10, peakMB: 500}, 0, "goal met: private MB"},
		{"get_topic", figure{rate: 450}, 0, "short of the goal: calls/s ÷ bare"},
		{"get_topic", figure{rate: 200}, 2, "PAST THE FLOOR: calls/s ÷ the faster SDK's is 2.00"},
		{"get_topic", figure{rate: 600, privateMB: 30}, 1, "PAST THE FLOOR: private MB"},
		{"get_topic", figure{rate: 600, p99: 10 * time.Millisecond}, 1, "PAST THE FLOOR: p99"},
		{"tenant-read-32-grants", figure{rate: 100}, 1, "PAST THE FLOOR: calls/s ÷ the plain"},
	} {
		var printed strings.Builder
		broken := judge(&printed, test.scenario, append(figures{test.lattice}, peers...))
		if broken != test.broken || !strings.Contains(printed.String(), test.says) {
			t.Errorf("%+v: want %d broken and %q, got %d:\n%s", test.lattice, test.broken, test.says, broken, &printed)
		}
	}
}

func TestEachBarHasAScenarioAndAGoalBeyondItsFloor(t *testing.T) {
	for _, b := range bars {
		known := slices.ContainsFunc(scenarios, func(s scenario) bool { return s.name == b.scenario })
		if !known || !b.measure.reaches(b.goal, b.floor) {
			t.Errorf("%s, %s: known %v, floor %v, goal %v", b.scenario, b.measure.name, known, b.floor, b.goal)
		}
	}
}
