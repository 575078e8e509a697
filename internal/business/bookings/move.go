package bookings

import (
	"context"
	"fmt"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/orders"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// BookingsReschedule changes a booking's time, place, length or party.
func (Handlers) BookingsReschedule(ctx context.Context, call *tool.Call, in api.BookingsRescheduleInput) (api.Booking, error) {
	b, err := Lock(ctx, call, in.ID)
	if err != nil {
		return api.Booking{}, err
	}
	if b, err = Move(ctx, call, b, in); err != nil {
		return api.Booking{}, err
	}
	return DescribeOne(ctx, call, b)
}

// Lock returns a booking that nothing else will change until the transaction
// ends. Its session is locked first, as a change to the session does.
func Lock(ctx context.Context, call *tool.Call, bookingID string) (db.Booking, error) {
	if err := schedule.LockShared(ctx, call); err != nil {
		return db.Booking{}, err
	}
	b, err := schedule.FoundBooking(call.DB.BookingGet(ctx, bookingID))
	if err != nil {
		return b, err
	}
	if b.SessionID != nil {
		if _, err := call.DB.SessionLock(ctx, []string{*b.SessionID}); err != nil {
			return b, err
		}
	}
	return schedule.FoundBooking(call.DB.BookingLock(ctx, bookingID))
}

// Move is BookingsReschedule for a booking that is locked.
func Move(ctx context.Context, call *tool.Call, was db.Booking, in api.BookingsRescheduleInput) (b db.Booking, err error) {
	q, option, err := reserveMove(ctx, call, was, in)
	if err != nil {
		return b, err
	}
	move := moveTo(was, option.Placement, sessionID(option))
	move.LocationID, move.Nights, move.PartySize = q.Location.ID, q.Nights, q.Party
	before, err := DescribeOne(ctx, call, was)
	if err != nil {
		return b, err
	}
	changes := moved(before, q, option)
	if len(changes) == 0 && move.Revision == was.Revision && tool.Value(move.SessionID) == tool.Value(was.SessionID) {
		return b, schedule.Invalid("",
			"a start, session, location, staff, resource, partySize, duration or nights that differs from the booking's")
	}
	resized := q.Party != was.PartySize || length(option.Placement, q.Nights) != length(schedule.OfBooking(was), was.Nights)
	if resized || move.LocationID != was.LocationID {
		move.Revision = was.Revision + 1
	}
	if move.LocationID != was.LocationID {
		if _, err := customers.Visit(ctx, call, move.LocationID, was.CustomerID); err != nil {
			return b, err
		}
	}
	if err := release(ctx, call, was); err != nil {
		return b, err
	}
	if b, err = call.DB.BookingMove(ctx, move); err != nil {
		return b, err
	}
	if err := take(ctx, call, b, option); err != nil {
		return b, err
	}
	call.Report(api.Effect{
		Action: api.EffectActionUpdate, Subject: "booking", ID: &b.ID, Changes: changes, Summary: "Change " + title(before),
	})
	var price *int
	// Staff may let a customer keep their price. A visitor could book off-peak and move to the peak.
	if resized || call.Actor.Kind == tool.ActorVisitor {
		price = new(q.Price(option.Placement, q.Party))
	}
	if err := orders.Move(ctx, call, b, sale(q, option), price); err != nil || b.Revision == was.Revision {
		return b, err
	}
	return b, messages.Changed(ctx, call, b, was.StartsAt, note(tool.Value(in.Message), changes))
}

func reserveMove(
	ctx context.Context, call *tool.Call, b db.Booking, in api.BookingsRescheduleInput,
) (q *schedule.Query, o schedule.Option, err error) {
	status := api.BookingStatus(b.Status)
	if status == api.BookingStatusCancelled || status == api.BookingStatusNoShow {
		return nil, o, problems.BookingState("The booking is %s, so it cannot be moved.", status)
	}
	session, err := sessionNamed(ctx, call, in.Session)
	if err != nil {
		return nil, o, err
	}
	location := tool.Value(in.Location)
	if session != nil && location == "" {
		location = session.LocationID
	}
	opts := schedule.RequestOptions{
		Party: tool.Value(in.PartySize), Minutes: tool.Value(in.Duration), Nights: tool.Value(in.Nights),
		Resource: tool.Value(in.Resource), Staff: tool.Value(in.Staff), Session: tool.Value(in.Session),
	}
	if in.Start == nil && in.Session == nil {
		opts.Session = tool.Value(b.SessionID)
	}
	if q, err = schedule.AskToMove(ctx, call, b, location, opts, tool.Value(in.AnyStaff)); err != nil {
		return nil, o, err
	}
	start, err := startOf(q, in.Start, session, b.StartsAt)
	if err != nil {
		return nil, o, err
	}
	stays := start.Equal(b.StartsAt)
	if !stays && status == api.BookingStatusCheckedIn {
		return nil, o, problems.BookingState("The customer has checked in, so the start cannot move. attendance.record can undo the check-in.")
	}
	// Notice was given when that start was booked.
	q.WaiveNotice = stays || tool.Value(in.WaiveNotice)
	if o, err = q.Reserve(ctx, start); err != nil {
		return nil, o, err
	}
	// Their luggage is in the room, which would be sold to someone else.
	settled := status == api.BookingStatusCheckedIn && b.SessionID == nil && b.ResourceID != nil && q.Location.ID == b.LocationID
	if settled && q.Resource == "" && o.ResourceID != *b.ResourceID {
		return nil, o, q.AskWhichResource(o, *b.ResourceID)
	}
	return q, o, nil
}

// moveTo puts b at p, whose start is in the location's zone. The revision goes
// up if the time, the resource or the person differs, so that the customer is told.
func moveTo(b db.Booking, p schedule.Placement, sessionID *string) db.BookingMoveParams {
	move := db.BookingMoveParams{
		ID: b.ID, LocationID: b.LocationID, SessionID: sessionID, Nights: b.Nights, PartySize: b.PartySize, Revision: b.Revision,
		StartsAt: p.Start, EndsAt: p.End, Day: civil.DateOf(p.Start), ResourceID: tool.Optional(p.ResourceID), StaffID: tool.Optional(p.StaffID),
	}
	if was := schedule.OfBooking(b); !p.Start.Equal(was.Start) || !p.End.Equal(was.End) ||
		p.StaffID != was.StaffID || p.ResourceID != was.ResourceID {
		move.Revision++
	}
	return move
}

func moved(was api.Booking, q *schedule.Query, o schedule.Option) (changes Changes) {
	changes.Add("start", civil.Describe(was.Start), civil.Describe(o.Start))
	changes.Add("end", civil.Describe(was.End), civil.Describe(o.End))
	changes.Add("location", was.Location.Name, q.Location.Name)
	changes.Add("party", fmt.Sprint(was.PartySize), fmt.Sprint(q.Party))
	return append(changes, replaced(was, q.Name(o.StaffID), q.Name(o.ResourceID))...)
}

// replaced is the change of a booking's person and resource to those with these names.
func replaced(was api.Booking, staff, resource string) (changes Changes) {
	changes.Add("staff", tool.Value(was.Staff).Name, staff)
	changes.Add("resource", tool.Value(was.Resource).Name, resource)
	return changes
}

// note adds to a message for the customer that they have another person or
// resource, which is easily missed among the booking's details.
func note(message string, changes Changes) string {
	openings := map[string]string{"staff": "You are now with", "resource": "You now have"}
	for _, c := range changes {
		if opening := openings[c.Field]; opening != "" && c.Before != "" && c.After != "" {
			message += fmt.Sprintf("\n\n%s %s instead of %s.", opening, c.After, c.Before)
		}
	}
	return strings.TrimPrefix(message, "\n\n")
}

// Follow moves the bookings of a locked session to where it now is, whose start
// is in the location's zone, and tells their customers of a new time, room or coach.
func Follow(ctx context.Context, call *tool.Call, sessionID string, to schedule.Placement, message string) error {
	rows, err := call.DB.BookingLockOfSession(ctx, sessionID)
	if err != nil {
		return err
	}
	described, err := Describe(ctx, call, rows)
	if err != nil {
		return err
	}
	names, err := schedule.ReadNames(ctx, call, []string{to.StaffID, to.ResourceID})
	if err != nil {
		return err
	}
	for i, was := range rows {
		b, err := call.DB.BookingMove(ctx, moveTo(was, to, was.SessionID))
		if err != nil {
			return err
		}
		if b.Revision == was.Revision {
			continue
		}
		changes := replaced(described[i], names.Of(to.StaffID).Name, names.Of(to.ResourceID).Name)
		// Whoever came to a class that is put off, or missed it, is expected again.
		if TooEarly(api.BookingStatus(b.Status), to.Start, call.Now) != nil {
			expected := db.BookingSetAttendanceParams{ID: b.ID, Status: string(api.BookingStatusConfirmed)}
			if err := call.DB.BookingSetAttendance(ctx, expected); err != nil {
				return err
			}
			changes.Add("status", b.Status, expected.Status)
		}
		call.Report(api.Effect{
			Action: api.EffectActionUpdate, Subject: "booking", ID: &b.ID, Changes: changes,
			Summary: "Change " + title(described[i]) + " with its session",
		})
		if err := orders.Move(ctx, call, b, described[i].Offer.Name, nil); err != nil {
			return err
		}
		if err := messages.Changed(ctx, call, b, was.StartsAt, note(message, changes)); err != nil {
			return err
		}
	}
	return nil
}

// Changes is the fields of an effect.
type Changes []api.FieldChange

// Add notes a field, if it differs. An empty value is none.
func (c *Changes) Add(field, before, after string) {
	if before != after {
		*c = append(*c, api.FieldChange{Field: field, Before: before, After: after})
	}
}

func title(b api.Booking) string {
	return fmt.Sprintf("%s for %s on %s", b.Offer.Name, b.Customer.Name, civil.Describe(b.Start))
}
