package site

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// maxDays is six weeks, the most that a month's calendar shows.
const maxDays = 42

// SiteListTimes lists every free time of some days.
func (Handlers) SiteListTimes(ctx context.Context, call *tool.Call, in api.SiteListTimesInput) (out api.SiteListTimesOutput, err error) {
	if in.To < in.From || in.To >= in.From+maxDays {
		return out, schedule.Invalid("/to", fmt.Sprintf("a day among the %d that begin with from", maxDays))
	}
	q, err := askForTimes(ctx, call, in)
	if err != nil {
		return out, err
	}
	options, err := q.Search(ctx, in.From, in.To)
	out.Items = q.FreeTimes(options)
	return out, err
}

func askForTimes(ctx context.Context, call *tool.Call, in api.SiteListTimesInput) (*schedule.Query, error) {
	if in.Token != nil {
		b, err := linked(ctx, call, *in.Token, get)
		if err != nil {
			return nil, err
		}
		if err := open(ctx, call, b.OfferID); err != nil {
			return nil, err
		}
		return schedule.AskToMove(ctx, call, b, "", schedule.RequestOptions{}, false)
	}
	if err := open(ctx, call, in.Offer); err != nil {
		return nil, err
	}
	return schedule.Ask(ctx, call, in.Offer, tool.Value(in.Location), schedule.RequestOptions{
		Party: tool.Value(in.PartySize), Minutes: tool.Value(in.Duration), Nights: tool.Value(in.Nights), Staff: tool.Value(in.Staff),
	})
}

// SiteBook makes a visitor's booking.
func (Handlers) SiteBook(ctx context.Context, call *tool.Call, in api.SiteBookInput) (api.SiteBooking, error) {
	if err := open(ctx, call, in.Offer); err != nil {
		return api.SiteBooking{}, err
	}
	b, err := bookings.Create(ctx, call, api.BookingsCreateInput{
		Offer: &in.Offer, Start: &in.Start, Session: in.Session, Location: in.Location, Staff: in.Staff,
		PartySize: in.PartySize, Duration: in.Duration, Nights: in.Nights, Notes: in.Notes, Answers: in.Answers,
		Customer: &api.CustomerDetails{Name: in.Name, Email: &in.Email, Phone: in.Phone},
	})
	if err != nil {
		return api.SiteBooking{}, err
	}
	out, err := describe(ctx, call, b)
	if !b.Demo && !messages.Mailed(call) {
		out.Unmailed = new(true)
	}
	return out, err
}

// SiteGetBooking reads the booking of a mailed link.
func (Handlers) SiteGetBooking(ctx context.Context, call *tool.Call, in api.SiteGetBookingInput) (api.SiteBooking, error) {
	b, err := linked(ctx, call, in.Token, get)
	if err != nil {
		return api.SiteBooking{}, err
	}
	return describe(ctx, call, b)
}

// SiteMoveBooking moves the booking of a mailed link.
func (Handlers) SiteMoveBooking(ctx context.Context, call *tool.Call, in api.SiteMoveBookingInput) (api.SiteBooking, error) {
	b, err := linked(ctx, call, in.Token, lockInTime)
	if err != nil {
		return api.SiteBooking{}, err
	}
	if err := open(ctx, call, b.OfferID); err != nil {
		return api.SiteBooking{}, err
	}
	if b, err = bookings.Move(ctx, call, b, api.BookingsRescheduleInput{Start: &in.Start, Session: in.Session}); err != nil {
		return api.SiteBooking{}, err
	}
	return describe(ctx, call, b)
}

// SiteCancelBooking cancels the booking of a mailed link.
func (Handlers) SiteCancelBooking(ctx context.Context, call *tool.Call, in api.SiteCancelBookingInput) (api.SiteBooking, error) {
	b, err := linked(ctx, call, in.Token, lockInTime)
	if err != nil {
		return api.SiteBooking{}, err
	}
	if b, err = bookings.Cancel(ctx, call, b, tool.Value(in.Reason)); err != nil {
		return api.SiteBooking{}, err
	}
	return describe(ctx, call, b)
}

// open refuses an offer that visitors cannot book now. One that is not online
// is no different from one that does not exist.
func open(ctx context.Context, call *tool.Call, offer string) error {
	business, err := call.DB.SiteBusiness(ctx)
	if err != nil {
		return err
	}
	if business.BookingPaused {
		return problems.BookingPaused("%s is not taking bookings online at the moment.", business.Name)
	}
	offers, err := call.DB.ScheduleOffer(ctx, offer)
	if err == nil && (len(offers) == 0 || !offers[0].Online || offers[0].Archived) {
		return problems.NotFound("That cannot be booked online.")
	}
	return err
}

type reader func(ctx context.Context, call *tool.Call, bookingID string) (db.Booking, error)

func linked(ctx context.Context, call *tool.Call, token string, read reader) (db.Booking, error) {
	bookingID, err := call.DB.BookingIDOfLink(ctx, id.Hash(token))
	if errors.Is(err, pgx.ErrNoRows) {
		return db.Booking{}, problems.NotFound("This link is not for any booking here.")
	}
	if err != nil {
		return db.Booking{}, err
	}
	return read(ctx, call, bookingID)
}

func get(ctx context.Context, call *tool.Call, bookingID string) (db.Booking, error) {
	return schedule.FoundBooking(call.DB.BookingGet(ctx, bookingID))
}

// lockInTime returns a booking that its customer may still change.
func lockInTime(ctx context.Context, call *tool.Call, bookingID string) (db.Booking, error) {
	b, err := bookings.Lock(ctx, call, bookingID)
	if err != nil {
		return b, err
	}
	shown, err := describe(ctx, call, b)
	switch {
	case err != nil || shown.Changeable:
		return b, err
	case shown.Status == api.BookingStatusCancelled:
		return b, problems.BookingState("The booking is cancelled already.")
	case shown.Status != api.BookingStatusConfirmed:
		return b, problems.BookingState("The booking has taken place.")
	}
	return b, problems.ChangeTooLate("The booking could be changed online until %s.", civil.Describe(shown.ChangeBy))
}

func describe(ctx context.Context, call *tool.Call, row db.Booking) (api.SiteBooking, error) {
	b, err := bookings.DescribeOne(ctx, call, row)
	if err != nil {
		return api.SiteBooking{}, err
	}
	changeBy, err := bookings.ChangeBy(ctx, call, row)
	return api.SiteBooking{
		Status: b.Status, Shape: b.Shape, Offer: b.Offer, Location: b.Location,
		Staff: tool.Optional(tool.Value(b.Staff).Name), Resource: tool.Optional(tool.Value(b.Resource).Name),
		Start: b.Start, End: b.End, Nights: b.Nights, PartySize: b.PartySize,
		Total: tool.Value(b.Order).Total, Currency: call.Tenant.Currency,
		Changeable: b.Status == api.BookingStatusConfirmed && !call.Now.After(changeBy), ChangeBy: changeBy.In(b.Start.Location()),
	}, err
}
