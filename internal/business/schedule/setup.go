// Package schedule decides what can be booked. One calculation serves slots,
// sessions and stays, and both searching and booking, so that what is offered
// and what is accepted cannot differ.
//
// A Calendar and its Rules are pure: they work on a Setup and on the holds that
// they were given. A Query feeds them from the database.
package schedule

import (
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Setup is the part of a business's configuration that decides what can be
// booked, archived items included.
type Setup struct {
	Locations []db.Location
	Closures  []db.Closure
	Resources []db.Resource
	Blocks    []db.Block
	Staff     []db.Staff
	TimeOff   []db.TimeOff
	Offers    []db.Offer
	Series    []db.Series
}

// Lock takes the exclusive lock on the setup, which a change must do before it reads. It waits for bookings in
// flight, and blocks new ones and other changes until the transaction ends.
func Lock(ctx context.Context, call *tool.Call) error { return call.DB.ScheduleLockSetup(ctx) }

// LockShared takes the shared lock on the setup, which keeps it from changing until the transaction ends. Anything
// that takes or frees time or seats must call it before it locks a row.
func LockShared(ctx context.Context, call *tool.Call) error { return call.DB.ScheduleShareSetup(ctx) }

// Load reads the setup, without the closures, blocks and time off that are over.
func Load(ctx context.Context, call *tool.Call) (Setup, error) {
	s, err := loadPlaces(ctx, call, call.Now)
	if err != nil {
		return s, err
	}
	if s.Offers, err = call.DB.ScheduleOffers(ctx); err != nil {
		return s, err
	}
	s.Series, err = call.DB.ScheduleSeries(ctx)
	return s, err
}

// loadPlaces loads the setup without its offers and series. It goes back far enough to cover anything still under way at since.
func loadPlaces(ctx context.Context, call *tool.Call, since time.Time) (s Setup, err error) {
	since = since.Add(-2 * maxSlotLength)
	if s.Locations, err = call.DB.ScheduleLocations(ctx); err != nil {
		return s, err
	}
	if s.Resources, err = call.DB.ScheduleResources(ctx); err != nil {
		return s, err
	}
	if s.Staff, err = call.DB.ScheduleStaff(ctx); err != nil {
		return s, err
	}
	if s.Closures, err = call.DB.ScheduleClosures(ctx, civil.DateOf(since)-1); err != nil {
		return s, err
	}
	if s.Blocks, err = call.DB.ScheduleBlocks(ctx, since); err != nil {
		return s, err
	}
	s.TimeOff, err = call.DB.ScheduleTimeOff(ctx, since)
	return s, err
}

// At reports whether locationIDs includes the location. An empty list means every location.
func At(locationIDs []string, locationID string) bool {
	return len(locationIDs) == 0 || slices.Contains(locationIDs, locationID)
}

func find[T any](items []T, is func(T) bool) (item T, ok bool) {
	if i := slices.IndexFunc(items, is); i >= 0 {
		return items[i], true
	}
	return item, false
}
