// Package bookings makes, moves and cancels bookings, and records who came.
package bookings

import (
	"cmp"
	"context"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// Handlers serves the bookings and attendance modules.
type Handlers struct{}

// Standing is the statuses of a booking that has not been cancelled.
var Standing = []string{string(api.BookingStatusConfirmed), string(api.BookingStatusCheckedIn), string(api.BookingStatusNoShow)}

// BookingsGet reads one booking.
func (Handlers) BookingsGet(ctx context.Context, call *tool.Call, in api.BookingsGetInput) (api.Booking, error) {
	b, err := schedule.FoundBooking(call.DB.BookingGet(ctx, in.ID))
	if err != nil {
		return api.Booking{}, err
	}
	return DescribeOne(ctx, call, b)
}

// BookingsList reads a page of bookings.
func (Handlers) BookingsList(ctx context.Context, call *tool.Call, in api.BookingsListInput) (out api.BookingsListOutput, err error) {
	filter := schedule.NewFilter(in.Location, in.Offer, in.Staff, in.Resource)
	zone, err := filter.Resolve(ctx, call)
	if err != nil {
		return out, err
	}
	usual := civil.DateOf(call.Now.In(zone))
	if in.CustomerID != nil {
		known, err := schedule.Contacts(ctx, call, []string{*in.CustomerID})
		if err != nil || len(known) == 0 {
			return out, cmp.Or[error](err, problems.NotFound("There is no customer with that id."))
		}
		usual = schedule.Always
	}
	read, cursor := Page, in.Cursor
	if tool.Value(in.LatestFirst) {
		if in.CustomerID == nil {
			return out, schedule.Invalid("/customerId", "a customer, since latestFirst is set")
		}
		read, cursor = backwards(cursor), nil
	}
	window, err := schedule.OpenWindow(in.From, in.To, usual, cursor)
	if err != nil {
		return out, err
	}
	statuses := append([]string{string(api.BookingStatusCancelled)}, Standing...)
	if in.Status != nil {
		statuses = []string{string(*in.Status)}
	}
	rows, next, err := read(ctx, call, Selection{window, filter, statuses, tool.Value(in.CustomerID)}, *in.Limit)
	if err != nil {
		return out, err
	}
	out.NextCursor = next
	out.Items, err = Describe(ctx, call, rows)
	return out, err
}

// Selection says which bookings to list. The filter has been resolved.
type Selection struct {
	schedule.Window
	schedule.Filter
	Statuses   []string
	CustomerID string
}

// Page returns up to limit bookings, and the cursor of the next page if there is one.
func Page(ctx context.Context, call *tool.Call, s Selection, limit int) (rows []db.Booking, next *string, err error) {
	if s.CustomerID == "" {
		s.Location = cmp.Or(s.Location, call.LocationID) // Row security alone would not lead to its index.
		if s.Window, err = s.occupied(ctx, call); err != nil {
			return nil, nil, err
		}
		rows, err = call.DB.BookingList(ctx, db.BookingListParams{
			AfterDay: s.AfterDay, AfterStart: s.AfterStart, AfterID: s.AfterID, LastDay: s.LastDay, Statuses: s.Statuses,
			LocationID: s.Location, OfferID: s.Offer, StaffID: s.Staff, ResourceID: s.Resource, PageSize: limit + 1,
		})
	} else {
		rows, err = call.DB.BookingListOfCustomer(ctx, db.BookingListOfCustomerParams{
			AfterDay: s.AfterDay, AfterStart: s.AfterStart, AfterID: s.AfterID, LastDay: s.LastDay, Statuses: s.Statuses,
			LocationID: s.Location, OfferID: s.Offer, StaffID: s.Staff, ResourceID: s.Resource, PageSize: limit + 1,
			CustomerID: s.CustomerID,
		})
	}
	rows, next = page.Cut(rows, limit, placeOf)
	return rows, next, err
}

func placeOf(b db.Booking) []any { return []any{b.Day, b.StartsAt, b.ID} }

// backwards returns a Page that reads a customer's bookings from the window's end, or from a cursor.
func backwards(cursor *string) func(context.Context, *tool.Call, Selection, int) ([]db.Booking, *string, error) {
	return func(ctx context.Context, call *tool.Call, s Selection, limit int) ([]db.Booking, *string, error) {
		params := db.BookingListOfCustomerBackwardsParams{
			BeforeDay: s.LastDay + 1, FirstDay: s.AfterDay, Statuses: s.Statuses, CustomerID: s.CustomerID,
			LocationID: s.Location, OfferID: s.Offer, StaffID: s.Staff, ResourceID: s.Resource, PageSize: limit + 1,
		}
		if err := page.Read(cursor, &params.BeforeDay, &params.BeforeStart, &params.BeforeID); err != nil {
			return nil, nil, err
		}
		rows, err := call.DB.BookingListOfCustomerBackwards(ctx, params)
		rows, next := page.Cut(rows, limit, placeOf)
		return rows, next, err
	}
}

// occupied narrows the window to the days that have a booking with the one status asked for. No index covers status,
// so a page would otherwise scan the empty days.
func (s Selection) occupied(ctx context.Context, call *tool.Call) (schedule.Window, error) {
	w := s.Window
	if w.AfterDay >= w.LastDay || len(s.Statuses) > 1 {
		return w, nil
	}
	span, err := call.DB.BookingSpan(ctx, db.BookingSpanParams{
		FirstDay: w.AfterDay, LastDay: w.LastDay, Statuses: s.Statuses, LocationID: s.Location, OfferID: s.Offer,
	})
	if span.FirstDay > w.AfterDay {
		w = schedule.Window{AfterDay: span.FirstDay}
	}
	w.LastDay = span.LastDay
	return w, err
}

// DescribeOne is Describe for one booking.
func DescribeOne(ctx context.Context, call *tool.Call, b db.Booking) (api.Booking, error) {
	described, err := Describe(ctx, call, []db.Booking{b})
	if err != nil {
		return api.Booking{}, err
	}
	return described[0], nil
}

// Describe returns bookings as results, in three queries however many there are.
func Describe(ctx context.Context, call *tool.Call, rows []db.Booking) ([]api.Booking, error) {
	described := make([]api.Booking, len(rows))
	if len(rows) == 0 {
		return described, nil
	}
	var refs, ids, customerIDs []string
	for _, b := range rows {
		refs = append(refs, b.OfferID, tool.Value(b.ResourceID), tool.Value(b.StaffID))
		ids, customerIDs = append(ids, b.ID), append(customerIDs, b.CustomerID)
	}
	names, err := schedule.ReadNames(ctx, call, refs)
	if err != nil {
		return nil, err
	}
	contacts, err := schedule.Contacts(ctx, call, customerIDs)
	if err != nil {
		return nil, err
	}
	orderRows, err := call.DB.BookingOrders(ctx, ids)
	if err != nil {
		return nil, err
	}
	orders := make(map[string]*api.BookingOrder, len(orderRows))
	for _, o := range orderRows {
		orders[o.BookingID] = &api.BookingOrder{
			ID: o.ID, Status: api.OrderStatus(o.Status), Total: o.Total, Balance: o.Balance, Currency: o.Currency,
		}
	}
	for i, b := range rows {
		zone := names.Zone(b.LocationID)
		described[i] = api.Booking{
			ID: b.ID, Status: api.BookingStatus(b.Status), Shape: shapeOf(b), Source: api.BookingSource(b.Source),
			Start: b.StartsAt.In(zone), End: b.EndsAt.In(zone), Nights: tool.Optional(b.Nights), PartySize: b.PartySize,
			Offer: names.Of(b.OfferID), Location: names.Of(b.LocationID), SessionID: b.SessionID,
			Resource: names.OfOptional(b.ResourceID), Staff: names.OfOptional(b.StaffID),
			Customer: customers.ContactFor(b, contacts[b.CustomerID]), Order: orders[b.ID], Notes: tool.Optional(b.Notes),
			CreatedAt: b.CreatedAt.In(zone), CheckedInAt: inZone(b.CheckedInAt, zone), CancelledAt: inZone(b.CancelledAt, zone),
			CancelReason: tool.Optional(b.CancelReason), CancelledLate: tool.Optional(b.CancelledLate),
		}
	}
	return described, nil
}

func shapeOf(b db.Booking) api.Shape {
	switch {
	case b.SessionID != nil:
		return api.ShapeSession
	case b.Nights > 0:
		return api.ShapeStay
	}
	return api.ShapeSlot
}

func inZone(t *time.Time, zone *time.Location) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.In(zone))
}
