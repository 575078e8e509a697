package sessions

import (
	"cmp"
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// Handlers serves the sessions module.
type Handlers struct{}

// SessionsList reads a page of sessions.
func (Handlers) SessionsList(ctx context.Context, call *tool.Call, in api.SessionsListInput) (out api.SessionsListOutput, err error) {
	filter := schedule.NewFilter(in.Location, in.Offer, in.Staff, in.Resource)
	zone, err := filter.Resolve(ctx, call)
	if err != nil {
		return out, err
	}
	window, err := schedule.OpenWindow(in.From, in.To, civil.DateOf(call.Now.In(zone)), in.Cursor)
	if err != nil {
		return out, err
	}
	rows, err := List(ctx, call, window, filter, *in.IncludeCancelled, *in.Limit+1)
	if err != nil {
		return out, err
	}
	rows, out.NextCursor = page.Cut(rows, *in.Limit, func(s db.Session) []any { return []any{s.Day, s.StartsAt, s.ID} })
	if out.Items, err = Describe(ctx, call, rows); err != nil || !tool.Value(in.IncludeObstacles) {
		return out, err
	}
	return out, addObstacles(ctx, call, rows, out.Items)
}

// List returns the first sessions in a window that pass a resolved filter.
func List(ctx context.Context, call *tool.Call, w schedule.Window, f schedule.Filter, withCancelled bool, limit int) ([]db.Session, error) {
	return call.DB.SessionList(ctx, db.SessionListParams{
		AfterDay: w.AfterDay, AfterStart: w.AfterStart, AfterID: w.AfterID, LastDay: w.LastDay, WithCancelled: withCancelled,
		LocationID: cmp.Or(f.Location, call.LocationID), OfferID: f.Offer, StaffID: f.Staff, ResourceID: f.Resource, PageSize: limit,
	})
}

// Describe returns sessions as results.
func Describe(ctx context.Context, call *tool.Call, rows []db.Session) ([]api.Session, error) {
	described := make([]api.Session, len(rows))
	if len(rows) == 0 {
		return described, nil
	}
	var refs []string
	for _, s := range rows {
		refs = append(refs, s.OfferID, tool.Value(s.ResourceID), tool.Value(s.StaffID), tool.Value(s.SeriesID))
	}
	names, err := schedule.ReadNames(ctx, call, refs)
	if err != nil {
		return nil, err
	}
	for i, s := range rows {
		zone := names.Zone(s.LocationID)
		described[i] = api.Session{
			ID: s.ID, Status: api.SessionStatus(s.Status), Start: s.StartsAt.In(zone), End: s.EndsAt.In(zone),
			Offer: names.Of(s.OfferID), Location: names.Of(s.LocationID),
			Resource: names.OfOptional(s.ResourceID), Staff: names.OfOptional(s.StaffID),
			Seats: s.Seats, SeatsTaken: s.SeatsTaken, SeatsLeft: seatsLeft(s),
			Series: tool.Optional(names.Of(tool.Value(s.SeriesID)).Key),
		}
	}
	return described, nil
}

func describeOne(ctx context.Context, call *tool.Call, s db.Session) (api.Session, error) {
	described, err := Describe(ctx, call, []db.Session{s})
	if err != nil {
		return api.Session{}, err
	}
	return described[0], nil
}

func seatsLeft(s db.Session) int {
	if api.SessionStatus(s.Status) == api.SessionStatusCancelled {
		return 0
	}
	return s.Seats - s.SeatsTaken
}
