// Package messages mails customers. A message is written to the history and
// queued in the transaction of the change that it tells of, and a job sends it.
package messages

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

// Confirm tells the customer of a new booking. Like Changed and Cancelled, it is
// called once the booking and its order are written, tells the business too of
// what a visitor did, and mails nobody about a demo's booking.
func Confirm(ctx context.Context, call *tool.Call, b db.Booking) error {
	return tell(ctx, call, b.ID, news{kind: confirmation})
}

// Changed tells the customer that a booking, which started at was, has changed.
func Changed(ctx context.Context, call *tool.Call, b db.Booking, was time.Time, note string) error {
	return tell(ctx, call, b.ID, news{kind: change, was: was, note: note})
}

// Cancelled tells the customer that a booking is off.
func Cancelled(ctx context.Context, call *tool.Call, b db.Booking, note string) error {
	return tell(ctx, call, b.ID, news{kind: cancellation, note: note})
}

func tell(ctx context.Context, call *tool.Call, bookingID string, n news) error {
	row, err := call.DB.MessageGetBooking(ctx, bookingID)
	if err != nil {
		return fmt.Errorf("load a booking for its mail: %w", err)
	}
	if row.Demo {
		return nil
	}
	l := letter{MessageGetBookingRow: row, news: n, zone: call.ZoneOr(row.Timezone)}
	why := forBooking
	var mails []db.MessageCreateParams
	if call.Actor.Kind == tool.ActorVisitor {
		if why = forOnline; row.BusinessEmail != "" {
			mails = append(mails, l.toBusiness())
		}
	}
	if row.Email != "" {
		m := l.toCustomer(call.Now)
		m.ServesAsReminder = row.ReminderHours > 0 && !reminderDue(row).After(call.Now)
		mails = append(mails, m)
	}
	if len(mails) == 0 {
		return nil
	}
	queued, err := queueWithinQuota(ctx, call, why, mails...)
	switch {
	case err != nil || row.Email == "":
	case queued:
		call.Report(api.Effect{
			Action: api.EffectActionSend, Subject: "message", Summary: "Email " + row.Customer + ": " + l.subject(),
			Recipients: []string{row.Email}, Text: new(l.preview()),
		})
	default:
		warn(call, row.Customer+" is not emailed, because today's quota of mail is used up: "+l.subject())
	}
	return err
}

// Mailed reports whether a call has queued mail to a customer.
func Mailed(call *tool.Call) bool {
	return slices.ContainsFunc(call.Effects, func(e api.Effect) bool { return e.Action == api.EffectActionSend })
}

func warn(call *tool.Call, summary string) {
	call.Report(api.Effect{Action: api.EffectActionWarning, Subject: "message", Summary: summary})
}
