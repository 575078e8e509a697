package schedule

import (
	"reflect"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
)

// Alike reports whether two setups differ at most in such things as names and
// prices, which can neither strand a booking nor change the timetable.
func Alike(before, after Setup, now time.Time) bool {
	return touched(before, after, now).Ids == nil && changed(before.Series, after.Series, func(s *db.Series) string { return s.ID }) == nil
}

// touched returns the query parameters that select the future bookings which a change could affect: those of each
// changed item, on the days that it covers. Every field counts as a change unless it is cleared here, so a new field
// cannot be missed.
func touched(before, after Setup, now time.Time) db.BookingListTouchedParams {
	// margin is the days by which a slot, its buffers and a time zone can lie beside a period.
	const margin = 3
	lookBack := civil.Date(0)
	if slices.ContainsFunc(before.Offers, func(o db.Offer) bool { return api.Shape(o.Shape) == api.ShapeStay }) {
		lookBack = LongestStay
	}
	var p db.BookingListTouchedParams
	during := func(kind, id string, first, last civil.Date) {
		since := now
		if begins := (first - margin).UTC(); begins.After(now) {
			since = begins
		}
		p.Kinds, p.Ids, p.Since = append(p.Kinds, kind), append(p.Ids, id), append(p.Since, since)
		p.FirstDays = append(p.FirstDays, int(civil.DateOf(since)-margin-lookBack))
		p.LastDays = append(p.LastDays, int(last+margin))
	}
	always := func(kind, id string) { during(kind, id, civil.DateOf(now), Forever) }

	for _, l := range changed(before.Locations, after.Locations, func(l *db.Location) string {
		l.Name, l.Address, l.Phone = "", "", ""
		return l.ID
	}) {
		always("location", l.ID)
	}
	for _, o := range changed(before.Offers, after.Offers, func(o *db.Offer) string {
		o.Name, o.Description, o.Category, o.FormID, o.Online = "", "", "", nil, false
		o.Price, o.PricePer, o.Rates, o.CancelNoticeMinutes = 0, "", nil, 0
		return o.ID
	}) {
		always("offer", o.ID)
	}
	for _, r := range changed(before.Resources, after.Resources, func(r *db.Resource) string {
		r.Name = ""
		return r.ID
	}) {
		always("resource", r.ID)
	}
	for _, s := range changed(before.Staff, after.Staff, func(s *db.Staff) string {
		s.Name, s.Title, s.Email = "", "", ""
		return s.ID
	}) {
		always("staff", s.ID)
	}
	for _, b := range changed(before.Blocks, after.Blocks, func(b *db.Block) string { return b.ID }) {
		during("resource", b.ResourceID, civil.DateOf(b.StartsAt), civil.DateOf(b.EndsAt))
	}
	for _, t := range changed(before.TimeOff, after.TimeOff, func(t *db.TimeOff) string { return t.ID }) {
		during("staff", t.StaffID, civil.DateOf(t.StartsAt), civil.DateOf(t.EndsAt))
	}
	// Lifting a closure can strand too, since it may have set longer hours.
	closureID := func(c *db.Closure) string { return c.ID }
	for _, c := range slices.Concat(changed(before.Closures, after.Closures, closureID), changed(after.Closures, before.Closures, closureID)) {
		for _, l := range before.Locations {
			if c.LocationID == nil || *c.LocationID == l.ID {
				during("location", l.ID, c.FirstDay, c.LastDay)
			}
		}
	}
	return p
}

// changed returns the rows of after that are new or differ from before. pare clears the fields to ignore, and returns
// the row's id.
func changed[T any](before, after []T, pare func(*T) (id string)) (rows []T) {
	was := make(map[string]T, len(before))
	for _, row := range before {
		id := pare(&row)
		was[id] = row
	}
	for _, row := range after {
		if id := pare(&row); !reflect.DeepEqual(was[id], row) {
			rows = append(rows, row)
		}
	}
	return rows
}
