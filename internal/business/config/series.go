package config

import (
	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

var series = section[db.Series, api.SeriesConfig]{
	name: api.ConfigSectionSeries, prefix: "ser",
	rows:  func(s *setup) *[]db.Series { return &s.Series },
	items: func(doc *api.TenantDocument) *[]api.SeriesConfig { return &doc.Series },
	entry: func(_ *setup, r *db.Series) entry { return entry{id: r.ID, key: r.Key, archived: r.Archived} },
	key:   func(_ *setup, c *api.SeriesConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Series, api.SeriesConfig) {
		return db.Series{TenantID: tenantID, ID: id, Key: key}, api.SeriesConfig{Key: key}
	},
	bind: bindSeries,
	save: saveAll((*db.Queries).SeriesSave, func(r db.Series) db.SeriesSaveParams { return db.SeriesSaveParams(r) }),
}

func bindSeries(s *setup, r *db.Series, c *api.SeriesConfig) binding {
	weekday := enum[api.Weekday]()
	weekday.show = dayName[string]
	stored := *r
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return s.timetabled(*r) },
		fields: []field{
			single("offer", &r.OfferID, &c.Offer, "", s.refers(api.ConfigSectionOffers)).needed(),
			single("location", &r.LocationID, &c.Location, "", s.refers(api.ConfigSectionLocations)),
			list("days", &r.Days, &c.Days, weekday, byWeekday, "").needed(),
			single("time", &r.StartTime, &c.Time, 0, clock).needed(),
			nullable("from", &r.FirstDay, &c.From, dates),
			nullable("to", &r.LastDay, &c.To, dates),
			nullable("duration", &r.Duration, &c.Duration, plain(minutes)),
			nullable("seats", &r.Seats, &c.Seats, count),
			nullable("staff", &r.StaffID, &c.Staff, s.refers(api.ConfigSectionStaff)),
			nullable("resource", &r.ResourceID, &c.Resource, s.refers(api.ConfigSectionResources)),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) {
			e.placeIfNew(&r.LocationID)
			if r.FirstDay != nil && r.LastDay != nil && *r.LastDay < *r.FirstDay {
				e.expect("to", "a last day that is not before the first")
			}
			checkSeries(e, stored, *r)
		},
	}
}

// checkSeries validates only the references that this edit changes. One that other changes have broken gets a warning
// instead, so that an export can always be applied.
func checkSeries(e *edit, was, r db.Series) {
	s := e.after
	found, ok := s.find(api.ConfigSectionOffers, r.OfferID)
	if ok && api.Shape(s.Offers[found.row].Shape) != api.ShapeSession {
		e.expect("offer", "an offer whose shape is session, which this one's is not")
	}
	if !e.sound("location") || r.Archived {
		return
	}
	moved := r.LocationID != was.LocationID
	if ok && (moved || r.OfferID != was.OfferID) && !schedule.At(s.Offers[found.row].LocationIds, r.LocationID) {
		e.expect("location", "one of the offer's locations")
	}
	if id := tool.Value(r.StaffID); id != "" && (moved || id != tool.Value(was.StaffID)) &&
		!schedule.At(s.member(id).LocationIds, r.LocationID) {
		e.expect("staff", "someone who works at the series' location")
	}
	if id := tool.Value(r.ResourceID); id != "" && (moved || id != tool.Value(was.ResourceID)) && s.resource(id).LocationID != r.LocationID {
		e.expect("resource", "a resource at the series' location")
	}
}

func (s *setup) timetabled(r db.Series) string {
	return s.name(api.ConfigSectionOffers, r.OfferID) + " at " + s.name(api.ConfigSectionLocations, r.LocationID) +
		", every " + showDays(r.Days) + " at " + clock.show(r.StartTime)
}
