package rezone

import (
	"cmp"
	"context"
	_ "embed" // The rules that the first release had built in.
	"path"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
)

// The first release recorded no rules. It used the machine's, and for want of those
// Go's, which were the IANA release 2025c. That file is never refreshed.
var (
	//go:embed 2025c.zip
	firstZip   []byte
	firstZones = civil.NewZones("2025c", firstZip)
)

// unrecordedRules returns what the first release would use on this machine. The others are
// for a machine whose rules have been updated since, and for data that came from another.
func unrecordedRules(name string) ([]*time.Location, error) {
	var zones []*time.Location
	for _, load := range []func(string) (*time.Location, error){time.LoadLocation, firstZones.Load, civil.LoadZone} {
		// A zone can be newer than the first two.
		if zone, err := load(name); err == nil {
			zones = append(zones, zone)
		}
	}
	return zones, nil
}

// rulesOf returns which of the zones each period was scheduled by: one that fits what
// is known of it, or of its session and the other seats, or else the one that fits most periods.
func rulesOf(periods []db.ZoneListPeriodsRow, zones []*time.Location) []*time.Location {
	votes := map[*time.Location]int{}
	for _, p := range periods {
		for _, zone := range zones {
			if fits(p, zone) {
				votes[zone]++
			}
		}
	}
	zones = slices.Clone(zones)
	slices.SortStableFunc(zones, func(a, b *time.Location) int { return votes[b] - votes[a] })
	known := map[string]*time.Location{}
	for _, p := range periods {
		if i := slices.IndexFunc(zones, func(zone *time.Location) bool { return fits(p, zone) }); i >= 0 && known[p.GroupID] == nil {
			known[p.GroupID] = zones[i]
		}
	}
	rules := make([]*time.Location, len(periods))
	for i, p := range periods {
		rules[i] = cmp.Or(known[p.GroupID], zones[0])
	}
	return rules
}

// fits reports whether zone gives a period the local time that it is known to have had.
func fits(p db.ZoneListPeriodsRow, zone *time.Location) bool {
	start, end := p.StartsAt.In(zone), p.EndsAt.In(zone)
	if p.Subject != "" {
		// The layout is that of the first release's mail, whatever mail says now.
		return strings.HasSuffix(p.Subject, start.Format("Mon 2 Jan 2006, 15:04"))
	}
	return int(civil.ClockOf(start)) == p.StartClock && (p.EndClock < 0 || int(civil.ClockOf(end)) == p.EndClock)
}

// mendNames replaces the names that the first release took because the machine had
// such a file: posix/Europe/Berlin, localtime, or europe/berlin where case is ignored.
func (u *update) mendNames(ctx context.Context) error {
	inUse, err := u.q.ZoneListInUse(ctx)
	if err != nil {
		return err
	}
	known, err := civil.CurrentZones.Names()
	if err != nil {
		return err
	}
	for _, name := range inUse {
		if slices.Contains(known, name) {
			continue
		}
		proper := properName(name, known, u.now)
		u.log.Warn("a time zone that is not an IANA name is replaced", "was", name, "is", proper)
		if err := u.q.ZoneRename(ctx, db.ZoneRenameParams{OldName: name, NewName: proper}); err != nil {
			return err
		}
	}
	return nil
}

func properName(name string, known []string, now time.Time) string {
	bare := strings.TrimPrefix(strings.TrimPrefix(path.Clean(name), "posix/"), "right/")
	if i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, bare) }); i >= 0 {
		return known[i]
	}
	if machine, err := time.LoadLocation(name); err == nil {
		for _, k := range slices.Concat([]string{"UTC"}, known) {
			if zone, err := firstZones.Load(k); err == nil && agree(zone, machine, now) {
				return k
			}
		}
	}
	return "UTC"
}
