package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// figure is how one contender did.
type figure struct {
	name string
	// rate is in calls a second; slowest and fastest are those of single rounds.
	rate, slowest, fastest float64
	p50, p99               time.Duration
	replyBytes             int
	// busy is the share of its core that the server used. Well under 1, it was not the bottleneck.
	busy              float64
	peakMB, privateMB float64
}

// figures has Lattice first.
type figures []figure

// of returns the named contender's figure, which must be there.
func (f figures) of(name string) figure {
	return f[slices.IndexFunc(f, func(f figure) bool { return f.name == name })]
}

// summarise takes the median of each measure, and the peak of memory.
func summarise(rounds []figure) figure {
	summary := rounds[len(rounds)-1]
	summary.slowest, summary.rate, summary.fastest = spread(rounds, func(f figure) float64 { return f.rate })
	_, summary.p50, _ = spread(rounds, func(f figure) time.Duration { return f.p50 })
	_, summary.p99, _ = spread(rounds, func(f figure) time.Duration { return f.p99 })
	_, summary.busy, _ = spread(rounds, func(f figure) float64 { return f.busy })
	_, _, summary.privateMB = spread(rounds, func(f figure) float64 { return f.privateMB })
	return summary
}

func spread[T cmp.Ordered](rounds []figure, measure func(figure) T) (least, median, most T) {
	values := make([]T, len(rounds))
	for i, round := range rounds {
		values[i] = measure(round)
	}
	slices.Sort(values)
	return values[0], values[len(values)/2], values[len(values)-1]
}

// report prints a scenario's table.
func report(w io.Writer, scenario string, measured figures) {
	fmt.Fprintf(w, "\n%s\n", scenario)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tcalls/s\trounds\tp50 ms\tp99 ms\tpeak MB\tprivate MB\tcore\treply B\tLattice ÷ this\t")
	for _, f := range measured {
		fmt.Fprintf(table, "%s\t%.0f\t%.0f–%.0f\t%.2f\t%.2f\t%.1f\t%.1f\t%.0f%%\t%d\t%.2f\t\n", f.name, f.rate, f.slowest, f.fastest,
			milliseconds(f.p50), milliseconds(f.p99), f.peakMB, f.privateMB, 100*f.busy, f.replyBytes, measured[0].rate/f.rate)
	}
	table.Flush()
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
