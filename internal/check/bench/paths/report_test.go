package paths_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"
)

func (all worlds) worst(p path) time.Duration { return max(all[1].times[p], all[2].times[p]) }

func ms(d time.Duration) string { return fmt.Sprintf("%.1f", d.Seconds()*1000) }

func (all worlds) report(b *testing.B) {
	b.Helper()
	paths := slices.SortedFunc(maps.Keys(all[0].times), func(p, q path) int { return cmp.Compare(all.worst(q), all.worst(p)) })
	if len(paths) == 0 {
		b.Fatal("nothing was timed")
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nMedian and slowest, ms\tPaths\tSmall\tLarge\tAmong 1,000\n")
	byInterface := map[string][]path{}
	for _, p := range paths {
		byInterface[p.via] = append(byInterface[p.via], p)
	}
	for _, via := range slices.Sorted(maps.Keys(byInterface)) {
		fmt.Fprintf(table, "%s\t%d", via, len(byInterface[via]))
		for _, w := range all {
			var times []time.Duration
			for _, p := range byInterface[via] {
				times = append(times, w.times[p])
			}
			slices.Sort(times)
			fmt.Fprintf(table, "\t%s; %s", ms(times[len(times)/2]), ms(times[len(times)-1]))
		}
		fmt.Fprintln(table)
	}

	// A tool is shown once, through the interface in which it is slowest, unless it grows only in another.
	fmt.Fprint(table, "\nSlowest first, ms\tSmall\tLarge\tAmong 1,000\tRatio\t\n")
	shown, failing, short := map[string]string{}, 0, 0
	for _, p := range paths {
		standing, verdict := all.judge(p)
		switch standing {
		case pastFloor:
			failing++
		case shortOfGoal:
			short++
		}
		if before, seen := shown[p.name]; verdict == "" && (seen || len(shown) >= *rows) || seen && before == verdict {
			continue
		}
		shown[p.name] = verdict
		fmt.Fprintf(table, "%.90s\t%s\t%s\t%s\t%.1f\t%s\n", p, ms(all[0].times[p]), ms(all[1].times[p]), ms(all[2].times[p]),
			float64(all.worst(p))/float64(all[0].times[p]), verdict)
	}
	check(b, table.Flush())
	fmt.Printf("\nOf %d paths, %d meet their goal, %d are short of it and %d are past their floor.\n",
		len(paths), len(paths)-short-failing, short, failing)
	if failing > 0 {
		b.Errorf("%d paths grow more than their floor allows", failing)
	}
}
