package config

import (
	"fmt"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// warnings returns what the draft allows but its author may not intend. It leaves out what was already true before the change.
func (d *draft) warnings() []string {
	if len(d.changes) == 0 {
		return nil
	}
	var warnings []string
	was, is := d.before.business, d.after.business
	if is.Currency != was.Currency && len(d.before.Offers) > 0 {
		warnings = append(warnings,
			fmt.Sprintf("Prices are not converted: one of %s becomes %s unless it is changed too.", d.before.price(1000), d.after.price(1000)))
	}
	for _, l := range d.after.Locations {
		old, existed := d.before.find(api.ConfigSectionLocations, l.ID)
		switch {
		case l.Archived:
			continue
		case existed && d.before.Locations[old.row].Timezone != l.Timezone:
			warnings = append(warnings, fmt.Sprintf("Bookings, blocks and time off at %s keep their instants, so their local times change.", l.Name))
		case existed && is.Timezone != was.Timezone && l.Timezone == was.Timezone:
			warnings = append(warnings, fmt.Sprintf("%s keeps the time zone %s. Change the location's too if it is wrong.", l.Name, l.Timezone))
		}
		known := map[string]string{}
		if existed && !old.archived {
			known = d.before.gaps(d.before.Locations[old.row])
		}
		warnings = append(warnings, d.newGaps(l, known)...)
	}
	if d.touchesOtherLocations() {
		warnings = append(warnings, "Time off holds wherever that person works. Bookings at other locations are not checked, "+
			"and weekly classes there that nobody has booked go if nobody else can lead them.")
	}
	return append(warnings, d.idleStaff()...)
}

// newGaps names the offers that become unbookable at a location, grouped by cause.
func (d *draft) newGaps(l db.Location, known map[string]string) []string {
	const limit = 5
	var causes []string
	gaps, offersOf := d.after.gaps(l), map[string][]string{}
	for _, o := range d.after.Offers {
		if cause := gaps[o.ID]; cause != "" && known[o.ID] == "" {
			if offersOf[cause] == nil {
				causes = append(causes, cause)
			}
			offersOf[cause] = append(offersOf[cause], o.Name)
		}
	}
	return each(causes, func(cause string) string {
		return fmt.Sprintf("%s cannot be booked at %s, which has %s.", some(offersOf[cause], limit), l.Name, cause)
	})
}

// gaps returns, by offer id, what a location lacks for an offer that it sells.
func (s *setup) gaps(l db.Location) map[string]string {
	has, closed := map[string]bool{"": true}, s.neverOpen(l.Hours)
	for _, r := range s.Resources {
		has[r.Kind] = has[r.Kind] || !r.Archived && r.LocationID == l.ID
	}
	present := map[string]bool{}
	for _, p := range s.Staff {
		present[p.ID] = !p.Archived && schedule.At(p.LocationIds, l.ID)
	}
	gaps := map[string]string{}
	for _, o := range s.Offers {
		switch {
		case o.Archived || !schedule.At(o.LocationIds, l.ID):
		case closed && api.Shape(o.Shape) == api.ShapeSlot:
			gaps[o.ID] = "no opening hours"
		case !has[o.ResourceKind]:
			gaps[o.ID] = "no resource of the kind " + o.ResourceKind
		case len(o.StaffIds) > 0 && !slices.ContainsFunc(o.StaffIds, func(id string) bool { return present[id] }):
			gaps[o.ID] = "none of the staff listed for that"
		}
	}
	return gaps
}

// idleStaff names the new people whom nobody can book.
func (d *draft) idleStaff() (warnings []string) {
	busy := map[string]bool{}
	for _, o := range d.after.Offers {
		for _, id := range o.StaffIds {
			busy[id] = true
		}
	}
	for _, r := range d.after.Series {
		busy[tool.Value(r.StaffID)] = true
	}
	for _, p := range d.after.Staff[len(d.before.Staff):] {
		if !busy[p.ID] && !p.Archived {
			warnings = append(warnings, p.Name+" cannot be booked until an offer lists them among its staff.")
		}
	}
	return warnings
}
