package paths_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
)

// A path is flat if it takes at most this many times as long as in the small world, or at most this much longer.
const (
	flatTimes = 3
	flatExtra = 5 * time.Millisecond
)

// growth says what some paths may grow with. Every other path must be flat.
type growth struct {
	paths *regexp.Regexp
	with  amount
	// floor is how many times as long as in the small world fails the run.
	floor float64
	// flatGoal is set where the growth is not in the nature of the job. Otherwise the goal is to grow no faster than the amount.
	flatGoal bool
}

// Each floor is a little over its figure in docs/performance.md. Lower it when the figure improves.
var growths = []growth{
	{paths: regexp.MustCompile(`admin backup$`), with: wholeDatabase, floor: 15},
	{paths: regexp.MustCompile(`^command (plan|apply)$`), with: setup, floor: 11},
	{paths: regexp.MustCompile(` (hours.set|hours.add_closure|resources.block|config.plan)$`), with: bookingsToCome, floor: 11},
	{paths: regexp.MustCompile(`^console page /schedule($|\?)`), with: bookingsOfTheWeek, floor: 7},
	{paths: regexp.MustCompile(`admin customer erase$`), with: keptProposals, floor: 8},
	{paths: regexp.MustCompile(`customers.search \{"query":"[A-Za-z ]+"\}, narrowed$`), with: customers, floor: 21, flatGoal: true},
	{paths: regexp.MustCompile(`^job reminder_sweep$`), with: everyonesNextDays, floor: 80, flatGoal: true},
}

// amount is something that a world has more or less of, and the query that counts it for the business :tenant.
type amount struct{ name, count string }

var (
	wholeDatabase = amount{"the whole database", `SELECT pg_database_size(current_database())`}
	setup         = amount{"the setup", `SELECT count(*) FROM (SELECT tenant_id FROM resources UNION ALL SELECT tenant_id FROM staff
		UNION ALL SELECT tenant_id FROM series) items WHERE tenant_id = ':tenant'`}
	bookingsToCome    = amount{"the bookings to come", `SELECT count(*) FROM bookings WHERE tenant_id = ':tenant' AND day >= '2027-03-01'`}
	bookingsOfTheWeek = amount{"the week's bookings", bookingsToCome.count + ` AND day < '2027-03-08'`}
	everyonesNextDays = amount{"every business's bookings of the next days",
		`SELECT count(*) FROM bookings WHERE day BETWEEN '2027-02-28' AND '2027-03-04'`}
	keptProposals = amount{"the proposals kept", `SELECT count(*) FROM proposals WHERE tenant_id = ':tenant'`}
	customers     = amount{"the customers", `SELECT count(*) FROM customers WHERE tenant_id = ':tenant'`}
)

func countAmounts(t testing.TB, database *postgres.DB, tenantID string) map[amount]float64 {
	t.Helper()
	amounts := map[amount]float64{}
	for _, g := range growths {
		var n int64
		check(t, database.Owner.QueryRow(t.Context(), strings.ReplaceAll(g.with.count, ":tenant", tenantID)).Scan(&n))
		amounts[g.with] = float64(max(n, 1))
	}
	return amounts
}

// standing is how a path did, from the best.
type standing int

const (
	flat standing = iota
	meetsGoal
	shortOfGoal
	pastFloor
)

// judge returns a path's standing in the world where that is worst, and words for it unless it is flat.
func (all worlds) judge(p path) (worst standing, verdict string) {
	for _, w := range all[1:] {
		if s, words := w.judge(p, all[0]); s > worst {
			worst, verdict = s, words
		}
	}
	return worst, verdict
}

func (w *world) judge(p path, small *world) (standing, string) {
	base, took := small.times[p], w.times[p]
	if took <= max(flatTimes*base, base+flatExtra) {
		return flat, ""
	}
	at := slices.IndexFunc(growths, func(g growth) bool { return g.paths.MatchString(p.String()) })
	if at < 0 {
		return pastFloor, "PAST THE FLOOR: it must be flat"
	}
	g, times := growths[at], float64(took)/float64(base)
	more := w.amounts[g.with] / small.amounts[g.with]
	// Where there is no more of the amount, this floor is that of a flat path.
	floor, goal := min(g.floor, flatTimes*more), more
	if g.flatGoal {
		goal = flatTimes
	}
	marks := fmt.Sprintf("it may grow with %s, %.0f× in the %s world (floor %.0f×, goal %.0f×)", g.with.name, more, w.name, floor, goal)
	switch {
	case times > floor:
		return pastFloor, "PAST THE FLOOR: " + marks
	case times > goal:
		return shortOfGoal, "short of the goal: " + marks
	}
	return meetsGoal, "goal met: " + marks
}

func TestAPathMayGrowOnlyWithWhatIsStated(t *testing.T) {
	list, erase := path{"REST", "bookings.list"}, path{viaCommand, "admin customer erase"}
	search := path{"REST", `customers.search {"query":"ma"}, narrowed`}
	for _, test := range []struct {
		path path
		// ms is its time in the small world, the large one and the crowd.
		ms   [3]int
		want standing
	}{
		{list, [3]int{10, 30, 10}, flat},
		{list, [3]int{1, 6, 1}, flat},
		{list, [3]int{10, 31, 10}, pastFloor},
		{list, [3]int{10, 10, 31}, pastFloor},
		{erase, [3]int{10, 40, 10}, meetsGoal},
		{erase, [3]int{10, 500, 10}, pastFloor},
		{erase, [3]int{10, 40, 40}, pastFloor},
		{search, [3]int{10, 40, 10}, shortOfGoal},
	} {
		var all worlds
		for i, n := range []float64{1, 100, 1} {
			all = append(all, &world{
				times:   map[path]time.Duration{test.path: time.Duration(test.ms[i]) * time.Millisecond},
				amounts: map[amount]float64{keptProposals: n, customers: n},
			})
		}
		if got, verdict := all.judge(test.path); got != test.want {
			t.Errorf("%s at %d ms: want standing %d, got %d (%s)", test.path, test.ms, test.want, got, verdict)
		}
	}
}

func TestEachAmountCanBeCounted(t *testing.T) {
	if amounts := countAmounts(t, pgtest.New(t), "ten_none"); amounts[wholeDatabase] <= 1 {
		t.Errorf("an empty database has a size, but got %v", amounts)
	}
}
