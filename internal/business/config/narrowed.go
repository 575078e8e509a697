package config

import (
	"context"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/tool"
)

// everywhere runs fn with every location in view, in the transaction of a caller
// who is narrowed to one. Nothing that fn reads may be shown to that caller.
func everywhere(ctx context.Context, call *tool.Call, fn func() error) error {
	if err := postgres.Confine(ctx, call.Tx, postgres.Scope{TenantID: call.Tenant.ID}); err != nil {
		return err
	}
	// After an error the scope comes back with the rollback.
	if err := fn(); err != nil {
		return err
	}
	return postgres.Confine(ctx, call.Tx, call.Scope())
}

// findKeysInUse records which of these keys are taken at any location, for ownKey. Only a narrowed caller needs it.
func (s *setup) findKeysInUse(ctx context.Context, call *tool.Call, keys []string) error {
	if s.only == "" {
		return nil
	}
	return everywhere(ctx, call, func() error {
		rows, err := call.DB.ConfigKeysInUse(ctx, keys)
		for _, row := range rows {
			s.inUse[reference{api.ConfigSection(row.Section), row.Key}] = true
		}
		return err
	})
}

// ownKey returns the key under which an item is stored. Keys are unique in the whole business, so one that is taken
// at a location which a narrowed caller cannot see is replaced by localKey. A refusal would reveal that it exists.
func (s *setup) ownKey(section api.ConfigSection, key string) string {
	if _, visible := s.find(section, key); visible || !s.inUse[reference{section, key}] {
		return key
	}
	return s.localKey(key)
}

// localKey adds the caller's location to a key.
func (s *setup) localKey(key string) string {
	location, _ := s.find(api.ConfigSectionLocations, s.only)
	return shortened(key+"-"+location.key, maxKeyLength)
}

// touchesOtherLocations reports whether a narrowed caller changes time off, the only change of theirs that affects
// other locations.
func (d *draft) touchesOtherLocations() bool {
	return d.before.only != "" &&
		slices.ContainsFunc(d.changes, func(c api.ConfigChange) bool { return c.Section == api.ConfigSectionTimeOff })
}

// reconcileElsewhere updates the sessions of series at the locations that the caller cannot see.
func (d *draft) reconcileElsewhere(ctx context.Context, call *tool.Call) error {
	if !d.touchesOtherLocations() {
		return nil
	}
	return everywhere(ctx, call, func() error {
		whole, err := schedule.Load(ctx, call)
		if err == nil {
			_, err = sessions.Reconcile(ctx, call, whole)
		}
		return err
	})
}
