package config

import (
	"cmp"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

var locations = section[db.Location, api.LocationConfig]{
	name: api.ConfigSectionLocations, prefix: "loc",
	rows:  func(s *setup) *[]db.Location { return &s.Locations },
	items: func(doc *api.TenantDocument) *[]api.LocationConfig { return &doc.Locations },
	entry: func(_ *setup, r *db.Location) entry {
		return entry{id: r.ID, key: r.Key, name: r.Name, archived: r.Archived}
	},
	key: func(_ *setup, c *api.LocationConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Location, api.LocationConfig) {
		return db.Location{TenantID: tenantID, ID: id, Key: key}, api.LocationConfig{Key: key}
	},
	bind: bindLocation,
	save: saveAll((*db.Queries).LocationSave, func(r db.Location) db.LocationSaveParams { return db.LocationSaveParams(r) }),
}

func bindLocation(s *setup, r *db.Location, c *api.LocationConfig) binding {
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return "location " + r.Name },
		fields: []field{
			nameField(&r.Name, &c.Name),
			zoneField(&r.Timezone, &c.Timezone),
			text("address", &r.Address, &c.Address),
			phoneField(&r.Phone, &c.Phone),
			openingHours(s, &r.Hours, &c.Hours),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(*edit) { r.Timezone = cmp.Or(r.Timezone, s.business.Timezone) },
	}
}

var closures = section[db.Closure, api.ClosureConfig]{
	name: api.ConfigSectionClosures, prefix: "clo",
	rows:  func(s *setup) *[]db.Closure { return &s.Closures },
	items: func(doc *api.TenantDocument) *[]api.ClosureConfig { return &doc.Closures },
	entry: func(s *setup, r *db.Closure) entry {
		when := extent{tool.Value(r.LocationID), int64(r.FirstDay), int64(r.LastDay)}
		// A day's grace, since the last day ends at another time in each zone.
		return entry{id: r.ID, key: r.Key, archived: r.Archived, over: r.LastDay < civil.DateOf(s.now.UTC())-1, extent: when}
	},
	key:     func(_ *setup, c *api.ClosureConfig) string { return tool.Value(c.Key) },
	keyless: keylessClosure,
	blank: func(tenantID, id, key string) (db.Closure, api.ClosureConfig) {
		return db.Closure{TenantID: tenantID, ID: id, Key: key}, api.ClosureConfig{Key: &key}
	},
	bind: bindClosure,
	past: (*db.Queries).ClosureListByKeys,
	save: saveAll((*db.Queries).ClosureSave, func(r db.Closure) db.ClosureSaveParams { return db.ClosureSaveParams(r) }),
}

func keylessClosure(s *setup, c *api.ClosureConfig) (keyless, bool) {
	if c.From == nil {
		return keyless{}, false
	}
	location, last, when := cmp.Or(tool.Value(c.Location), s.only), *cmp.Or(c.To, c.From), c.From.String()
	if last != *c.From {
		when += "-to-" + last.String()
	}
	k := s.newKeyless(api.ConfigSectionLocations, cmp.Or(location, "everywhere"), when)
	if k.start, k.end = int64(*c.From), int64(last); location == "" {
		k.ownerID = ""
	}
	return k, true
}

func bindClosure(s *setup, r *db.Closure, c *api.ClosureConfig) binding {
	revive(c.Key, &c.Archived)
	if c.Key == nil && c.Hours == nil && c.Clear == nil && !*c.Archived {
		// It says that the days are closed, even if they had special hours.
		c.Hours = []string{}
	}
	// A caller at one location sees the closures of the whole business, and may not change them.
	shared := r.LocationID == nil
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string {
			what, where := "closure of ", "every location"
			if len(r.Hours) > 0 {
				what = "special hours at "
			}
			if r.LocationID != nil {
				where = s.name(api.ConfigSectionLocations, *r.LocationID)
			}
			return what + where + " " + span(day(r.FirstDay), day(r.LastDay))
		},
		fields: []field{
			nullable("location", &r.LocationID, &c.Location, s.refers(api.ConfigSectionLocations)),
			single("from", &r.FirstDay, &c.From, 0, dates).needed(),
			single("to", &r.LastDay, &c.To, 0, dates).statedIf(true),
			list("hours", &r.Hours, &c.Hours, period, cmp.Compare, "closed"),
			text("reason", &r.Reason, &c.Reason),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) {
			if e.isNew && c.To == nil {
				r.LastDay = r.FirstDay
			}
			if e.sound("from") && r.LastDay < r.FirstDay {
				e.expect("to", "a last day that is not before the first")
			}
			switch {
			case s.only == "":
			case e.isNew && r.LocationID == nil:
				r.LocationID = &s.only
			case r.LocationID == nil || shared && !e.isNew:
				e.expect("location", "a closure of your own location: those of the whole business are out of your reach")
			}
		},
	}
}
