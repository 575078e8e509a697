// Package sessions keeps the timetable of classes: single sessions, and those
// that weekly series call for.
package sessions

import (
	"context"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// addition is a session about to be written.
type addition struct {
	schedule.Claim
	rules    *schedule.Rules
	seats    int
	seriesID string
}

func add(ctx context.Context, call *tool.Call, additions []addition) error {
	var rows db.SessionAddParams
	claims := make([]schedule.Claim, len(additions))
	for i, a := range additions {
		claims[i] = a.Claim
		rows.Ids, rows.SeriesIds, rows.Seats = append(rows.Ids, a.ID), append(rows.SeriesIds, a.seriesID), append(rows.Seats, a.seats)
		rows.OfferIds, rows.LocationIds = append(rows.OfferIds, a.rules.Offer.ID), append(rows.LocationIds, a.rules.Location.ID)
		rows.Starts, rows.Ends, rows.Days = append(rows.Starts, a.Start), append(rows.Ends, a.End), append(rows.Days, int(civil.DateOf(a.Start)))
		rows.StaffIds, rows.ResourceIds = append(rows.StaffIds, a.StaffID), append(rows.ResourceIds, a.ResourceID)
	}
	if err := call.DB.SessionAdd(ctx, rows); err != nil {
		return err
	}
	return schedule.Hold(ctx, call, claims...)
}
