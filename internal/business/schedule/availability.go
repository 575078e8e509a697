package schedule

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// Handlers serves the availability module.
type Handlers struct{}

// AvailabilitySearch lists free times. It reads a growing range of days until the page is full.
func (Handlers) AvailabilitySearch(
	ctx context.Context, call *tool.Call, in api.AvailabilitySearchInput,
) (out api.AvailabilitySearchOutput, err error) {
	if in.To < in.From {
		return out, Invalid("/to", "a day no earlier than from")
	}
	var afterStart time.Time
	var afterSession string
	if err := page.Read(in.Cursor, &afterStart, &afterSession); err != nil {
		return out, err
	}
	q, err := askForSearch(ctx, call, in)
	if err != nil {
		return out, err
	}
	if q.checkedIn() {
		own, err := q.Search(ctx, in.From, in.To)
		out.Items = q.FreeTimes(own)
		return out, err
	}
	key := func(o Option) []any { return []any{o.Start, tool.Value(o.Session).ID} }
	var found []Option
	first, last := max(in.From, q.Earliest(), q.Day(afterStart)), min(in.To, q.Horizon())
	for days := civil.Date(4); first <= last && len(found) <= *in.Limit; first, days = first+days, min(2*days, 64) {
		options, err := q.Search(ctx, first, min(first+days-1, last))
		if err != nil {
			return out, err
		}
		for _, o := range options {
			if cmp.Or(o.Start.Compare(afterStart), cmp.Compare(tool.Value(o.Session).ID, afterSession)) > 0 {
				found = append(found, o)
			}
		}
	}
	found, out.NextCursor = page.Cut(found, *in.Limit, key)
	out.Items = q.FreeTimes(found)
	return out, nil
}

func askForSearch(ctx context.Context, call *tool.Call, in api.AvailabilitySearchInput) (*Query, error) {
	opts := RequestOptions{
		Party: tool.Value(in.PartySize), Minutes: tool.Value(in.Duration), Nights: tool.Value(in.Nights),
		Resource: tool.Value(in.Resource), Staff: tool.Value(in.Staff),
	}
	if in.Moving == nil {
		return Ask(ctx, call, in.Offer, tool.Value(in.Location), opts)
	}
	b, err := FoundBooking(call.DB.BookingGet(ctx, *in.Moving))
	if err != nil {
		return nil, err
	}
	q, err := AskToMove(ctx, call, b, tool.Value(in.Location), opts, false)
	if err == nil && in.Offer != q.Offer.ID && in.Offer != q.Offer.Key {
		return nil, Invalid("/offer", "the offer of the booking that is moving, "+q.Offer.Key)
	}
	return q, err
}

// AskToMove is Ask for a booking's new time. What opts leaves unset stays as it is: the location, length and party,
// the member of staff unless anyStaff is set, and the resource if it is free.
func AskToMove(ctx context.Context, call *tool.Call, b db.Booking, location string, opts RequestOptions, anyStaff bool) (*Query, error) {
	opts.Party, opts.Nights, opts.Prefer = cmp.Or(opts.Party, b.PartySize), cmp.Or(opts.Nights, b.Nights), tool.Value(b.ResourceID)
	if b.SessionID == nil && b.Nights == 0 {
		opts.Minutes = cmp.Or(opts.Minutes, OfBooking(b).Length())
		if !anyStaff {
			opts.Staff = cmp.Or(opts.Staff, tool.Value(b.StaffID))
		}
	}
	q, err := Ask(ctx, call, b.OfferID, cmp.Or(location, b.LocationID), opts)
	if err == nil && api.BookingStatus(b.Status) != api.BookingStatusCancelled {
		q.Moving = &b
	}
	return q, err
}

// FoundBooking passes on a query's result, with pgx.ErrNoRows turned into the problem not-found.
func FoundBooking(b db.Booking, err error) (db.Booking, error) {
	if errors.Is(err, pgx.ErrNoRows) {
		return b, problems.NotFound("There is no booking with that id.")
	}
	return b, err
}

// Session returns the session with that id.
func Session(ctx context.Context, call *tool.Call, id string) (db.Session, error) {
	s, err := call.DB.SessionGet(ctx, id)
	if errors.Is(err, pgx.ErrNoRows) {
		return s, problems.NotFound("There is no session with that id.")
	}
	return s, err
}
