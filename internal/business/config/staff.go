package config

import (
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

var staff = section[db.Staff, api.StaffConfig]{
	name: api.ConfigSectionStaff, prefix: "stf",
	rows:  func(s *setup) *[]db.Staff { return &s.Staff },
	items: func(doc *api.TenantDocument) *[]api.StaffConfig { return &doc.Staff },
	entry: func(_ *setup, r *db.Staff) entry {
		return entry{id: r.ID, key: r.Key, name: r.Name, archived: r.Archived}
	},
	key: func(_ *setup, c *api.StaffConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Staff, api.StaffConfig) {
		return db.Staff{TenantID: tenantID, ID: id, Key: key}, api.StaffConfig{Key: key}
	},
	bind: bindStaff,
	save: saveAll((*db.Queries).StaffSave, func(r db.Staff) db.StaffSaveParams { return db.StaffSaveParams(r) }),
}

func bindStaff(s *setup, r *db.Staff, c *api.StaffConfig) binding {
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return "staff member " + r.Name },
		fields: []field{
			nameField(&r.Name, &c.Name),
			text("title", &r.Title, &c.Title),
			emailField(&r.Email, &c.Email),
			list("locations", &r.LocationIds, &c.Locations, s.refers(api.ConfigSectionLocations), nil, "all"),
			ownHours(s, &r.Hours, &c.Hours, "off"),
			archivedField(&r.Archived, &c.Archived),
		},
	}
}

func (s *setup) member(id string) (r db.Staff) {
	if e, ok := s.find(api.ConfigSectionStaff, id); ok {
		r = s.Staff[e.row]
	}
	return r
}

var timeOff = section[db.TimeOff, api.TimeOffConfig]{
	name: api.ConfigSectionTimeOff, prefix: "tof",
	rows:  func(s *setup) *[]db.TimeOff { return &s.TimeOff },
	items: func(doc *api.TenantDocument) *[]api.TimeOffConfig { return &doc.TimeOff },
	entry: func(s *setup, r *db.TimeOff) entry {
		when := extent{r.StaffID, r.StartsAt.Unix(), r.EndsAt.Unix()}
		return entry{id: r.ID, key: r.Key, archived: r.Archived, over: !r.EndsAt.After(s.now), extent: when}
	},
	key: func(_ *setup, c *api.TimeOffConfig) string { return tool.Value(c.Key) },
	keyless: func(s *setup, c *api.TimeOffConfig) (keyless, bool) {
		return s.keylessInterval(api.ConfigSectionStaff, c.Staff, c.Start, c.End, s.zone(s.member(tool.Value(c.Staff)).LocationIds...))
	},
	blank: func(tenantID, id, key string) (db.TimeOff, api.TimeOffConfig) {
		return db.TimeOff{TenantID: tenantID, ID: id, Key: key}, api.TimeOffConfig{Key: &key}
	},
	bind: bindTimeOff,
	past: (*db.Queries).TimeOffListByKeys,
	save: saveAll((*db.Queries).TimeOffSave, func(r db.TimeOff) db.TimeOffSaveParams { return db.TimeOffSaveParams(r) }),
}

func bindTimeOff(s *setup, r *db.TimeOff, c *api.TimeOffConfig) binding {
	revive(c.Key, &c.Archived)
	start, end := interval(&r.StartsAt, &r.EndsAt, &c.Start, &c.End, func() *time.Location {
		return s.zone(s.member(r.StaffID).LocationIds...)
	})
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return "time off for " + s.member(r.StaffID).Name + " " + during(start, end) },
		fields: []field{
			single("staff", &r.StaffID, &c.Staff, "", s.refers(api.ConfigSectionStaff)).needed(),
			start, end,
			text("reason", &r.Reason, &c.Reason),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) { checkInterval(e, r.StartsAt, r.EndsAt) },
	}
}
