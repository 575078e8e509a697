package config

import (
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

var resources = section[db.Resource, api.ResourceConfig]{
	name: api.ConfigSectionResources, prefix: "res",
	rows:  func(s *setup) *[]db.Resource { return &s.Resources },
	items: func(doc *api.TenantDocument) *[]api.ResourceConfig { return &doc.Resources },
	entry: func(_ *setup, r *db.Resource) entry {
		return entry{id: r.ID, key: r.Key, name: r.Name, archived: r.Archived}
	},
	key: func(_ *setup, c *api.ResourceConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Resource, api.ResourceConfig) {
		return db.Resource{TenantID: tenantID, ID: id, Key: key}, api.ResourceConfig{Key: key}
	},
	bind: bindResource,
	save: saveAll((*db.Queries).ResourceSave, func(r db.Resource) db.ResourceSaveParams { return db.ResourceSaveParams(r) }),
}

func bindResource(s *setup, r *db.Resource, c *api.ResourceConfig) binding {
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return s.placed(*r) },
		fields: []field{
			nameField(&r.Name, &c.Name),
			text("kind", &r.Kind, &c.Kind).needed(),
			single("location", &r.LocationID, &c.Location, "", s.refers(api.ConfigSectionLocations)),
			nullable("capacity", &r.Capacity, &c.Capacity, count),
			single("minParty", &r.MinParty, &c.MinParty, 1, count),
			ownHours(s, &r.Hours, &c.Hours, "closed"),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) {
			e.placeIfNew(&r.LocationID)
			if r.Capacity != nil && *r.Capacity < r.MinParty {
				e.expect("capacity", "at least minParty, which is %d", r.MinParty)
			}
		},
	}
}

// placed names a resource with its location, since two locations may each have a Court 1.
func (s *setup) placed(r db.Resource) string {
	return r.Name + " at " + s.name(api.ConfigSectionLocations, r.LocationID)
}

func (s *setup) resource(id string) (r db.Resource) {
	if e, ok := s.find(api.ConfigSectionResources, id); ok {
		r = s.Resources[e.row]
	}
	return r
}

var blocks = section[db.Block, api.BlockConfig]{
	name: api.ConfigSectionBlocks, prefix: "blk",
	rows:  func(s *setup) *[]db.Block { return &s.Blocks },
	items: func(doc *api.TenantDocument) *[]api.BlockConfig { return &doc.Blocks },
	entry: func(s *setup, r *db.Block) entry {
		when := extent{r.ResourceID, r.StartsAt.Unix(), r.EndsAt.Unix()}
		return entry{id: r.ID, key: r.Key, archived: r.Archived, over: !r.EndsAt.After(s.now), extent: when}
	},
	key: func(_ *setup, c *api.BlockConfig) string { return tool.Value(c.Key) },
	keyless: func(s *setup, c *api.BlockConfig) (keyless, bool) {
		zone := s.zone(s.resource(tool.Value(c.Resource)).LocationID)
		return s.keylessInterval(api.ConfigSectionResources, c.Resource, c.Start, c.End, zone)
	},
	blank: func(tenantID, id, key string) (db.Block, api.BlockConfig) {
		return db.Block{TenantID: tenantID, ID: id, Key: key}, api.BlockConfig{Key: &key}
	},
	bind: bindBlock,
	past: (*db.Queries).BlockListByKeys,
	save: saveAll((*db.Queries).BlockSave, func(r db.Block) db.BlockSaveParams { return db.BlockSaveParams(r) }),
}

func bindBlock(s *setup, r *db.Block, c *api.BlockConfig) binding {
	revive(c.Key, &c.Archived)
	start, end := interval(&r.StartsAt, &r.EndsAt, &c.Start, &c.End, func() *time.Location {
		return s.zone(s.resource(r.ResourceID).LocationID)
	})
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return "block of " + s.placed(s.resource(r.ResourceID)) + " " + during(start, end) },
		fields: []field{
			single("resource", &r.ResourceID, &c.Resource, "", s.refers(api.ConfigSectionResources)).needed(),
			start, end,
			text("reason", &r.Reason, &c.Reason),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) { checkInterval(e, r.StartsAt, r.EndsAt) },
	}
}
