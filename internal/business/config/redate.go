package config

import (
	"context"
	"fmt"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// redate recomputes stored dates after a location's time zone changes. Its bookings, sessions and payments keep their
// instants, but lists and reports select by local date.
func (d *draft) redate(ctx context.Context, call *tool.Call) error {
	for i, was := range d.before.Locations {
		if was.Timezone == d.after.Locations[i].Timezone {
			continue
		}
		// These are all the years in which a record can lie.
		since, east := civil.Offsets(d.after.zone(was.ID), call.Now.AddDate(-50, 0, 0), call.Now.AddDate(6, 0, 0))
		err := call.DB.LocationRedate(ctx, db.LocationRedateParams{LocationID: was.ID, Since: since, Offsets: east})
		if err == nil {
			err = call.DB.LocationRedateOrders(ctx, db.LocationRedateOrdersParams{LocationID: was.ID, Since: since, Offsets: east})
		}
		if err != nil {
			return fmt.Errorf("dating the records of %s: %w", was.Key, err)
		}
	}
	return nil
}
