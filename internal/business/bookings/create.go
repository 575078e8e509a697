package bookings

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/forms"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/orders"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// BookingsCreate books a slot, seats or a stay.
func (Handlers) BookingsCreate(ctx context.Context, call *tool.Call, in api.BookingsCreateInput) (api.Booking, error) {
	b, err := Create(ctx, call, in)
	if err != nil {
		return api.Booking{}, err
	}
	return DescribeOne(ctx, call, b)
}

// Create is BookingsCreate for a caller that builds its own result.
func Create(ctx context.Context, call *tool.Call, in api.BookingsCreateInput) (b db.Booking, err error) {
	if (in.Customer == nil) == (in.CustomerID == nil) {
		return b, schedule.Invalid("/customer", "either customer, with at least a name, or customerId")
	}
	if err := schedule.LockShared(ctx, call); err != nil {
		return b, err
	}
	q, start, err := askToBook(ctx, call, in)
	if err != nil {
		return b, err
	}
	if len(in.Answers) > 0 && q.Offer.FormID == nil {
		return b, schedule.Invalid("/answers", "no answers: "+q.Offer.Name+" has no form")
	}
	option, err := q.Reserve(ctx, start)
	if err != nil {
		return b, err
	}
	first := len(call.Effects)
	var customer customers.Booker
	if in.CustomerID != nil {
		customer, err = customers.Visit(ctx, call, q.Location.ID, *in.CustomerID)
	} else {
		customer, err = customers.FindOrCreate(ctx, call, q.Location.ID, *in.Customer)
	}
	if err != nil {
		return b, err
	}

	b, err = call.DB.BookingAdd(ctx, db.BookingAddParams{
		ID: id.New("bk"), LocationID: q.Location.ID, OfferID: q.Offer.ID, CustomerID: customer.ID, SessionID: sessionID(option),
		ResourceID: tool.Optional(option.ResourceID), StaffID: tool.Optional(option.StaffID),
		StartsAt: option.Start, EndsAt: option.End, Day: civil.DateOf(option.Start), Nights: q.Nights, PartySize: q.Party,
		Source: string(sourceOf(call)), Notes: tool.Value(in.Notes), Demo: call.Tenant.Demo, CreatedAt: call.Now,
		CustomerName: customer.GivenName, CustomerEmail: customer.GivenEmail, CustomerPhone: customer.GivenPhone,
	})
	if err != nil {
		return b, err
	}
	if err := take(ctx, call, b, option); err != nil {
		return b, err
	}
	price := q.Price(option.Placement, q.Party)
	// The first effect is a proposal's summary, so the booking goes before its customer.
	call.Effects = slices.Insert(call.Effects, first, created(q, option, customer.Name, b.Notes, price, call.Tenant.Currency))
	// Staff can take the answers later; a visitor has only this chance to give them.
	if q.Offer.FormID != nil && (len(in.Answers) > 0 || sourceOf(call) == api.BookingSourceOnline) {
		if err := forms.Record(ctx, call, *q.Offer.FormID, b, in.Answers); err != nil {
			return b, err
		}
	}
	if err := orders.Open(ctx, call, b, sale(q, option), price); err != nil {
		return b, err
	}
	return b, messages.Confirm(ctx, call, b)
}

func askToBook(ctx context.Context, call *tool.Call, in api.BookingsCreateInput) (*schedule.Query, time.Time, error) {
	offer, location := tool.Value(in.Offer), tool.Value(in.Location)
	session, err := sessionNamed(ctx, call, in.Session)
	switch {
	case err != nil:
		return nil, time.Time{}, err
	case session != nil:
		offer, location = cmp.Or(offer, session.OfferID), cmp.Or(location, session.LocationID)
	case in.Offer == nil:
		return nil, time.Time{}, schedule.Invalid("/offer", "an offer and a start, or a session")
	case in.Start == nil:
		return nil, time.Time{}, schedule.Invalid("/start", "a start, such as one from availability.search, or a session")
	}
	q, err := schedule.Ask(ctx, call, offer, location, schedule.RequestOptions{
		Party: tool.Value(in.PartySize), Minutes: tool.Value(in.Duration), Nights: tool.Value(in.Nights),
		Resource: tool.Value(in.Resource), Staff: tool.Value(in.Staff), Session: tool.Value(in.Session),
		WaiveNotice: tool.Value(in.WaiveNotice),
	})
	if err != nil {
		return nil, time.Time{}, err
	}
	start, err := startOf(q, in.Start, session, time.Time{})
	return q, start, err
}

func sessionNamed(ctx context.Context, call *tool.Call, sessionID *string) (*db.Session, error) {
	if sessionID == nil {
		return nil, nil
	}
	session, err := schedule.Session(ctx, call, *sessionID)
	return &session, err
}

// startOf returns the start that was written, or else the session's, or else fallback.
func startOf(q *schedule.Query, written *civil.Moment, session *db.Session, fallback time.Time) (time.Time, error) {
	switch {
	case session != nil && session.OfferID != q.Offer.ID:
		return fallback, schedule.Invalid("/session", "a session of "+q.Offer.Name)
	case written != nil:
		return q.Start(*written)
	case session != nil:
		return session.StartsAt, nil
	}
	return fallback, nil
}

func sessionID(o schedule.Option) *string { return tool.Optional(tool.Value(o.Session).ID) }

// take gives b the seats or the time of an option that was reserved.
func take(ctx context.Context, call *tool.Call, b db.Booking, o schedule.Option) error {
	if b.SessionID != nil {
		return call.DB.SessionTakeSeats(ctx, db.SessionTakeSeatsParams{ID: *b.SessionID, Seats: b.PartySize})
	}
	return schedule.Hold(ctx, call, schedule.Claim{ID: b.ID, Option: o})
}

// release undoes take.
func release(ctx context.Context, call *tool.Call, b db.Booking) error {
	if b.SessionID != nil {
		return call.DB.SessionTakeSeats(ctx, db.SessionTakeSeatsParams{ID: *b.SessionID, Seats: -b.PartySize})
	}
	return call.DB.OccupancyRelease(ctx, []string{b.ID})
}

func sourceOf(call *tool.Call) api.BookingSource {
	switch call.Actor.Kind {
	case tool.ActorVisitor:
		return api.BookingSourceOnline
	case tool.ActorGrant:
		return api.BookingSourceAgent
	default:
		return api.BookingSourceStaff
	}
}

// sale describes what an order is for.
func sale(q *schedule.Query, o schedule.Option) string {
	what := q.Offer.Name + ", " + length(o.Placement, q.Nights)
	if q.Party > 1 {
		what += fmt.Sprintf(", %d people", q.Party)
	}
	return what
}

func length(p schedule.Placement, nights int) string {
	switch nights {
	case 0:
		return fmt.Sprintf("%d minutes", p.Length())
	case 1:
		return "1 night"
	}
	return fmt.Sprintf("%d nights", nights)
}

// created describes a new booking as an effect. It names a resource or a person only if one was asked for, since
// whichever is free may differ between a proposal and its approval.
func created(q *schedule.Query, o schedule.Option, customer, notes string, price int, currency string) api.Effect {
	var changes Changes
	changes.Add("location", "", q.Location.Name)
	changes.Add("length", "", length(o.Placement, q.Nights))
	changes.Add("party", "", fmt.Sprint(q.Party))
	changes.Add("staff", "", q.Name(q.Staff))
	changes.Add("resource", "", q.Name(q.Resource))
	changes.Add("price", "", money.Format(price, currency))
	changes.Add("notes", "", notes)
	return api.Effect{
		Action: api.EffectActionCreate, Subject: "booking", Changes: changes,
		Summary: fmt.Sprintf("Book %s for %s on %s", q.Offer.Name, customer, civil.Describe(o.Start)),
	}
}
