// Package rezone keeps what is scheduled at its local time when a zone's rules change.
//
// People agree on a time on the clock, and Lattice stores an instant. So the database
// records the rules that its instants follow, and a server with later rules moves
// each instant to where those put the same local time.
package rezone

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/schedule"
)

// Run brings a database to the current rules, whole or not at all. It must come
// before the server takes calls or jobs. It refuses a database that has later rules.
func Run(ctx context.Context, database *postgres.DB, now time.Time, log *slog.Logger) error {
	var u update
	err := database.InOwnerTx(ctx, func(tx pgx.Tx) error {
		u = update{tx: tx, q: db.New(tx), now: now, log: log}
		return u.run(ctx)
	})
	if err != nil {
		return fmt.Errorf("apply the time zone rules %s: %w", civil.CurrentZones.Version, err)
	}
	if len(u.moves) > 0 {
		log.Info("time zone rules have changed; what is scheduled keeps its local time",
			"rules", civil.CurrentZones.Version, "zones", u.zones, "moved", len(u.moves))
	}
	return nil
}

// update is one attempt at Run.
type update struct {
	tx  pgx.Tx
	q   *db.Queries
	now time.Time
	log *slog.Logger
	// zones is those whose rules have changed.
	zones []string
	moves []move
}

// move is a booking, session, block or time off, with its new instants.
type move struct {
	db.ZoneListPeriodsRow
	start, end time.Time
}

func (u *update) run(ctx context.Context) error {
	// Like a migration, this takes as long as it must, and other replicas wait for it.
	if _, err := u.tx.Exec(ctx, `SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0`); err != nil {
		return err
	}
	if err := u.q.ZoneRulesLock(ctx); err != nil {
		return err
	}
	current := civil.CurrentZones
	version, err := u.q.ZoneRulesVersion(ctx)
	switch {
	case err != nil || version == current.Version:
		return err
	case version > current.Version:
		return fmt.Errorf("the database follows the later rules %s; run the newer Lattice", version)
	}
	earlier, err := u.earlierRules(ctx, version)
	if err != nil {
		return err
	}
	names, err := u.q.ZoneListInUse(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := u.plan(ctx, name, earlier); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := u.store(ctx); err != nil {
		return err
	}
	return u.q.ZoneRulesSave(ctx, db.ZoneRulesSaveParams{Version: current.Version, Zip: current.Zip})
}

// candidates returns the rules that a zone's instants may follow, the likeliest first.
type candidates func(name string) ([]*time.Location, error)

func (u *update) earlierRules(ctx context.Context, version string) (candidates, error) {
	if version == "" {
		return unrecordedRules, u.mendNames(ctx)
	}
	data, err := u.q.ZoneRulesZip(ctx)
	recorded := civil.NewZones(version, data)
	return func(name string) ([]*time.Location, error) {
		zone, err := recorded.Load(name)
		return []*time.Location{zone}, err
	}, err
}

// plan finds what must move in one zone. That includes all of today and whatever
// is under way, so that a day's schedule and a stay's two ends follow the same rules.
func (u *update) plan(ctx context.Context, name string, earlier candidates) error {
	current, err := civil.LoadZone(name)
	if err != nil {
		return err
	}
	zones, err := earlier(name)
	if err != nil || !slices.ContainsFunc(zones, func(zone *time.Location) bool { return !agree(zone, current, u.now) }) {
		return err
	}
	// A replica that has yet to stop must not change what is about to be read.
	if _, err := u.tx.Exec(ctx, `LOCK TABLE sessions, bookings, occupancy, blocks, time_off IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	today := civil.DateOf(u.now.In(current))
	periods, err := u.q.ZoneListPeriods(ctx, db.ZoneListPeriodsParams{
		Zone: name, FirstDay: today - schedule.LongestStay - 1, Since: (today - 2).UTC(),
	})
	if err != nil {
		return err
	}
	u.zones = append(u.zones, name)
	for i, old := range rulesOf(periods, zones) {
		p := periods[i]
		m := move{p, sameClock(p.StartsAt, old, current), sameClock(p.EndsAt, old, current)}
		if p.FixedLength || !m.end.After(m.start) {
			m.end = m.start.Add(p.EndsAt.Sub(p.StartsAt))
		}
		if m.end.After(today.At(0, current)) && (!m.start.Equal(p.StartsAt) || !m.end.Equal(p.EndsAt)) {
			u.moves = append(u.moves, m)
		}
	}
	return nil
}

// agree reports whether two zones show the same time throughout the years in which anything is scheduled.
func agree(a, b *time.Location, now time.Time) bool {
	first, last := now.AddDate(-1, 0, 0), now.AddDate(30, 0, 0)
	changesOfA, _ := civil.Offsets(a, first, last)
	changesOfB, _ := civil.Offsets(b, first, last)
	return !slices.ContainsFunc(slices.Concat(changesOfA, changesOfB), func(t time.Time) bool { return offset(t, a) != offset(t, b) })
}

func offset(t time.Time, zone *time.Location) int {
	_, seconds := t.In(zone).Zone()
	return seconds
}

// sameClock returns the instant at which current shows what old shows at t.
func sameClock(t time.Time, old, current *time.Location) time.Time {
	if offset(t, old) == offset(t, current) {
		return t // which may be the second time that clocks show it
	}
	return civil.DateOf(t.In(old)).At(civil.ClockOf(t.In(old)), current)
}
