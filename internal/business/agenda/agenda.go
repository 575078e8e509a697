// Package agenda gathers all that is on for some days into one view.
package agenda

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/tool"
)

const maxSessions = 1000

// Handlers serves the schedule module.
type Handlers struct{}

// ScheduleGet reads a page of the days' bookings and, with the first page, all else.
func (Handlers) ScheduleGet(ctx context.Context, call *tool.Call, in api.ScheduleGetInput) (out api.Schedule, err error) {
	filter := schedule.NewFilter(in.Location, nil, in.Staff, in.Resource)
	zone, err := filter.Resolve(ctx, call)
	if err != nil {
		return out, err
	}
	out.From = civil.DateOf(call.Now.In(zone))
	if in.Date != nil {
		out.From = *in.Date
	}
	out.To = min(out.From+civil.Date(*in.Days-1), schedule.Forever)
	window, err := schedule.NewWindow(out.From, out.To, in.Cursor)
	if err != nil {
		return out, err
	}
	rows, next, err := bookings.Page(ctx, call, bookings.Selection{Window: window, Filter: filter, Statuses: bookings.Standing}, *in.Limit)
	if err != nil {
		return out, err
	}
	var staying []db.Booking
	out.Sessions, out.Unavailable, out.NextCursor = []api.Session{}, []api.Unavailable{}, next
	if tool.Value(in.Cursor) == "" {
		if staying, err = stays(ctx, call, out.From, filter); err != nil {
			return out, err
		}
		classes, err := sessions.List(ctx, call, window, filter, false, maxSessions)
		if err != nil {
			return out, err
		}
		if out.Sessions, err = sessions.Describe(ctx, call, classes); err != nil {
			return out, err
		}
		if out.Unavailable, err = unavailable(ctx, call, out.From, out.To, zone, filter); err != nil {
			return out, err
		}
	}
	described, err := bookings.Describe(ctx, call, slices.Concat(rows, staying))
	if err != nil {
		return out, err
	}
	out.Bookings, out.Staying = described[:len(rows):len(rows)], described[len(rows):]
	return out, nil
}

func stays(ctx context.Context, call *tool.Call, day civil.Date, filter schedule.Filter) ([]db.Booking, error) {
	rows, err := call.DB.BookingListStaying(ctx, db.BookingListStayingParams{
		Day: day, Since: (day - 1).UTC(), Until: (day + schedule.LongestStay + 1).UTC(),
	})
	return slices.DeleteFunc(rows, func(b db.Booking) bool { return !filter.Passes(b.LocationID, b.OfferID, schedule.OfBooking(b)) }), err
}

// unavailable returns the closures, blocks and time off that touch the days, as they are in zone.
func unavailable(
	ctx context.Context, call *tool.Call, first, last civil.Date, zone *time.Location, filter schedule.Filter,
) ([]api.Unavailable, error) {
	since, until := first.At(0, zone), (last+1).At(0, zone)
	closures, err := call.DB.ScheduleClosuresBetween(ctx, db.ScheduleClosuresBetweenParams{
		FirstDay: first, LastDay: last, LocationID: filter.Location,
	})
	if err != nil {
		return nil, err
	}
	absences, err := call.DB.ScheduleAbsencesBetween(ctx, db.ScheduleAbsencesBetweenParams{
		Since: since, Until: until, LocationID: filter.Location,
	})
	if err != nil {
		return nil, err
	}
	all := []api.Unavailable{}
	for _, c := range closures {
		u := api.Unavailable{
			Kind: api.UnavailableKindClosure, Key: c.Key, Start: c.FirstDay.At(0, zone), End: min(c.LastDay+1, schedule.Forever-1).At(0, zone),
			Reason: tool.Optional(c.Reason),
		}
		if len(c.Hours) > 0 {
			u.Hours = c.Hours
		}
		if c.LocationID != nil {
			u.Subject = &api.Named{ID: *c.LocationID, Key: tool.Value(c.LocationKey), Name: tool.Value(c.LocationName)}
		}
		all = append(all, u)
	}
	for _, a := range absences {
		if filter.Staff == "" && filter.Resource == "" || a.HolderID == filter.Staff || a.HolderID == filter.Resource {
			all = append(all, api.Unavailable{
				Kind: api.UnavailableKind(a.Kind), Key: a.Key, Start: a.StartsAt.In(zone), End: a.EndsAt.In(zone), Reason: tool.Optional(a.Reason),
				Subject: &api.Named{ID: a.HolderID, Key: a.HolderKey, Name: a.HolderName},
			})
		}
	}
	slices.SortFunc(all, func(a, b api.Unavailable) int { return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(a.Key, b.Key)) })
	return all, nil
}
