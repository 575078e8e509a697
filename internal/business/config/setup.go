package config

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// setup is all that a document describes, as far as the caller can see it.
type setup struct {
	schedule.Setup
	business db.Tenant
	forms    []db.Form

	now time.Time
	// only is the id of the location that the caller is narrowed to, if any.
	only  string
	index map[reference]entry
	// inUse holds the keys that a narrowed caller wrote and that are taken at some location.
	inUse map[reference]bool
	// mentioned holds the ids whose keys an export has written as references.
	mentioned map[string]bool
	// err is set when stored JSON cannot be read.
	err error
}

// reference names an item of a section, by id or by key.
type reference struct {
	section api.ConfigSection
	name    string
}

// entry is the index's record of an item of any section.
type entry struct {
	id, key, name string
	archived      bool
	// over is set for a closure, block or time off that has ended.
	over bool
	// extent is set for those three kinds.
	extent extent
	// row is its place among its section's rows.
	row int
}

func load(ctx context.Context, call *tool.Call) (s *setup, err error) {
	s = &setup{now: call.Now, only: call.LocationID, index: map[reference]entry{}, inUse: map[reference]bool{}, mentioned: map[string]bool{}}
	if s.Setup, err = schedule.Load(ctx, call); err != nil {
		return nil, err
	}
	if s.business, err = call.DB.ConfigBusiness(ctx); err != nil {
		return nil, err
	}
	if s.forms, err = call.DB.ConfigForms(ctx); err != nil {
		return nil, err
	}
	for _, section := range sections {
		section.adopt(s)
	}
	return s, nil
}

// recall loads what else uses the keys of doc's items: rows that have ended, and rows at other locations. A clash can
// give an item another key, so it repeats until the keys stop changing.
func (s *setup) recall(ctx context.Context, call *tool.Call, doc *api.TenantDocument) error {
	var asked []string
	for {
		keys := each(sections, func(section anySection) []string { return section.keys(s, doc) })
		all := slices.Concat(keys...)
		if slices.Equal(all, asked) {
			return nil
		}
		asked = all
		if err := s.findKeysInUse(ctx, call, all); err != nil {
			return err
		}
		for i, section := range sections {
			if err := section.recall(ctx, call.DB, s, keys[i]); err != nil {
				return err
			}
		}
	}
}

// clone returns a setup whose rows can be replaced without changing those of s.
func (s *setup) clone() *setup {
	c := *s
	c.index = maps.Clone(s.index)
	for _, section := range sections {
		section.adopt(&c)
	}
	return &c
}

func (s *setup) enter(section api.ConfigSection, e entry) {
	s.index[reference{section, e.id}] = e
	s.index[reference{section, e.key}] = e
}

func (s *setup) find(section api.ConfigSection, idOrKey string) (entry, bool) {
	e, ok := s.index[reference{section, idOrKey}]
	return e, ok
}

// name returns an item's name, or nothing if it cannot be seen.
func (s *setup) name(section api.ConfigSection, id string) string {
	return s.index[reference{section, id}].name
}

// keys returns the keys of the items in use, in order.
func (s *setup) keys(section api.ConfigSection) []string {
	var keys []string
	for ref, e := range s.index {
		if ref.section == section && ref.name == e.key && !e.archived {
			keys = append(keys, e.key)
		}
	}
	slices.Sort(keys)
	return keys
}

// soleLocation returns the id of the only location in use, if there is just one.
func (s *setup) soleLocation() (id string, ok bool) {
	for _, l := range s.Locations {
		if l.Archived {
			continue
		}
		if id != "" {
			return "", false
		}
		id = l.ID
	}
	return id, id != ""
}

// zone returns the time zone of the first visible location among these, or else of the only location, or else of the business.
func (s *setup) zone(locationIDs ...string) *time.Location {
	name := s.business.Timezone
	sole, _ := s.soleLocation()
	for _, id := range slices.Concat(locationIDs, []string{sole}) {
		if e, ok := s.find(api.ConfigSectionLocations, id); ok {
			name = s.Locations[e.row].Timezone
			break
		}
	}
	zone, err := civil.LoadZone(name)
	if err != nil {
		// Only a draft that is going to be refused has such a name.
		return time.UTC
	}
	return zone
}

// read decodes a jsonb column, where null is the zero value.
func read[T any](s *setup, stored []byte) (value T) {
	if stored != nil {
		if err := json.Unmarshal(stored, &value); err != nil {
			s.err = fmt.Errorf("reading a stored %T: %w", value, err)
		}
	}
	return value
}

func encode[T any](model T) []byte {
	// A model that a decoder made can always be encoded.
	data, _ := json.Marshal(model)
	return data
}
