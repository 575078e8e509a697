package bookings

import (
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// BookingsCheckIn marks that a customer has arrived.
func (Handlers) BookingsCheckIn(ctx context.Context, call *tool.Call, in api.BookingsCheckInInput) (api.BookingMark, error) {
	return mark(ctx, call, in.ID, api.BookingStatusCheckedIn)
}

var statusAfter = map[api.AttendanceRecordInputStatus]api.BookingStatus{
	api.AttendanceRecordInputStatusAttended: api.BookingStatusCheckedIn,
	api.AttendanceRecordInputStatusNoShow:   api.BookingStatusNoShow,
	api.AttendanceRecordInputStatusExpected: api.BookingStatusConfirmed,
}

// AttendanceRecord sets whether a customer came.
func (Handlers) AttendanceRecord(ctx context.Context, call *tool.Call, in api.AttendanceRecordInput) (api.BookingMark, error) {
	return mark(ctx, call, in.ID, statusAfter[in.Status])
}

// mark sets a booking's attendance status. Its result and effect name no customer, because a grant may have the write
// scope without the read scope.
func mark(ctx context.Context, call *tool.Call, bookingID string, status api.BookingStatus) (api.BookingMark, error) {
	out := api.BookingMark{ID: bookingID, Status: status}
	b, err := schedule.FoundBooking(call.DB.BookingLock(ctx, bookingID))
	switch {
	case err != nil || api.BookingStatus(b.Status) == status:
		return out, err
	case api.BookingStatus(b.Status) == api.BookingStatusCancelled:
		return out, problems.BookingState("The booking is cancelled, so it has no attendance.")
	}
	names, err := schedule.ReadNames(ctx, call, nil)
	if err != nil {
		return out, err
	}
	if err := TooEarly(status, b.StartsAt.In(names.Zone(b.LocationID)), call.Now); err != nil {
		return out, err
	}
	set := db.BookingSetAttendanceParams{ID: b.ID, Status: string(status)}
	if status == api.BookingStatusCheckedIn {
		set.CheckedInAt = &call.Now
	}
	var changes Changes
	changes.Add("status", b.Status, set.Status)
	call.Report(api.Effect{Action: api.EffectActionUpdate, Subject: "booking", ID: &b.ID, Changes: changes, Summary: "Record attendance"})
	return out, call.DB.BookingSetAttendance(ctx, set)
}

// TooEarly refuses a status that a booking cannot have yet. start is in its location's zone.
func TooEarly(status api.BookingStatus, start, now time.Time) error {
	switch {
	case status == api.BookingStatusCheckedIn && civil.DateOf(now.In(start.Location())) < civil.DateOf(start):
		return problems.BookingState("The booking is for %s, so nobody can check in before that day.", civil.Describe(start))
	case status == api.BookingStatusNoShow && now.Before(start):
		return problems.BookingState("The booking is for %s, so it cannot be a no-show before it has begun.", civil.Describe(start))
	}
	return nil
}

// AttendanceList reads the register of a session or a day.
func (Handlers) AttendanceList(ctx context.Context, call *tool.Call, in api.AttendanceListInput) (out api.AttendanceListOutput, err error) {
	var rows []db.Booking
	if in.Session != nil {
		rows, out.NextCursor, err = registerOfSession(ctx, call, in)
	} else {
		rows, out.NextCursor, err = registerOfDay(ctx, call, in)
	}
	if err != nil {
		return out, err
	}
	described, err := Describe(ctx, call, rows)
	out.Items = make([]api.Attendee, len(described))
	for i, b := range described {
		out.Items[i] = api.Attendee{
			ID: b.ID, Status: b.Status, Customer: b.Customer, PartySize: b.PartySize,
			Offer: b.Offer.Name, Start: b.Start, SessionID: b.SessionID, CheckedInAt: b.CheckedInAt,
		}
	}
	return out, err
}

func registerOfSession(ctx context.Context, call *tool.Call, in api.AttendanceListInput) ([]db.Booking, *string, error) {
	var after string
	if err := page.Read(in.Cursor, &after); err != nil {
		return nil, nil, err
	}
	if _, err := schedule.Session(ctx, call, *in.Session); err != nil {
		return nil, nil, err
	}
	rows, err := call.DB.BookingListOfSession(ctx, *in.Session)
	rows = slices.DeleteFunc(rows, func(b db.Booking) bool { return b.ID <= after || !slices.Contains(Standing, b.Status) })
	rows, next := page.Cut(rows, *in.Limit, func(b db.Booking) []any { return []any{b.ID} })
	return rows, next, err
}

func registerOfDay(ctx context.Context, call *tool.Call, in api.AttendanceListInput) ([]db.Booking, *string, error) {
	filter := schedule.NewFilter(in.Location, in.Offer, nil, nil)
	zone, err := filter.Resolve(ctx, call)
	if err != nil {
		return nil, nil, err
	}
	day := civil.DateOf(call.Now.In(zone))
	if in.Date != nil {
		day = *in.Date
	}
	window, err := schedule.NewWindow(day, day, in.Cursor)
	if err != nil {
		return nil, nil, err
	}
	return Page(ctx, call, Selection{Window: window, Filter: filter, Statuses: Standing}, *in.Limit)
}
