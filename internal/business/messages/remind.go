package messages

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

const (
	remindEvery = 30 * time.Second
	// maxReminders is one business's share of a round. The rest are found by the next.
	maxReminders = 200
)

// remindAllJob looks for the reminders that are due. None is planned ahead, so they follow the setting as it is now.
type remindAllJob struct{}

func (remindAllJob) Kind() string { return "reminder_sweep" }

// InsertOpts gives it one attempt, since the next round does the same.
func (remindAllJob) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 1} }

// remindJob is one booking's reminder, as earlier versions queued it.
type remindJob struct {
	TenantID  string `json:"tenantId"`
	BookingID string `json:"bookingId"`
	Revision  int    `json:"revision"`
}

func (remindJob) Kind() string { return "booking_remind" }

func reminderDue(row db.MessageGetBookingRow) time.Time {
	return row.Booking.StartsAt.Add(-time.Duration(row.ReminderHours) * time.Hour)
}

func (w Worker) remindAll(ctx context.Context, _ *river.Job[remindAllJob]) error {
	now := w.Now()
	rows, err := db.New(w.DB.Owner).ReminderListDue(ctx, db.ReminderListDueParams{Now: now, Today: utcDay(now), MaxEach: maxReminders})
	if err != nil {
		return err
	}
	due := map[string][]db.ReminderListDueRow{}
	for _, row := range rows {
		due[row.Booking.TenantID] = append(due[row.Booking.TenantID], row)
	}
	// One business's trouble holds up no other's.
	for tenantID, own := range due {
		err = errors.Join(err, w.remindBusiness(ctx, tenantID, own))
	}
	return err
}

func (w Worker) remindOne(ctx context.Context, job *river.Job[remindJob]) error {
	b := db.Booking{ID: job.Args.BookingID, Revision: job.Args.Revision}
	return w.remindBusiness(ctx, job.Args.TenantID, []db.ReminderListDueRow{{Booking: b}})
}

func (w Worker) remindBusiness(ctx context.Context, tenantID string, due []db.ReminderListDueRow) error {
	caller, now := tool.System(tool.Tenant{ID: tenantID, Zone: time.UTC}), w.Now()
	places, err := loadCalendar(ctx, &tool.Call{Now: now, Caller: caller, DB: db.New(w.DB.Scoped(caller.Scope()))})
	if err != nil {
		return err
	}
	for _, row := range due {
		if row.Held {
			// The business has been told. The reminder waits in case the booking gets its place back.
			if why, err := whyStranded(places, row.Booking); err == nil && why != "" {
				continue
			}
		}
		failed := w.DB.InTx(ctx, caller.Scope(), func(tx pgx.Tx) error {
			return remind(ctx, &tool.Call{Now: now, Caller: caller, DB: db.New(tx), Tx: tx}, places, row.Booking.ID, row.Booking.Revision)
		})
		if failed != nil {
			err = errors.Join(err, fmt.Errorf("remind of %s: %w", row.Booking.ID, failed))
		}
	}
	return err
}

// remind queues a booking's reminder if it is due. An index lets each revision have only one.
func remind(ctx context.Context, call *tool.Call, places *schedule.Calendar, bookingID string, revision int) error {
	row, err := call.DB.MessageGetBooking(ctx, bookingID)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	b := row.Booking
	stands := b.Revision == revision && api.BookingStatus(b.Status) == api.BookingStatusConfirmed && b.StartsAt.After(call.Now)
	if err != nil || !stands || row.Email == "" || reminderDue(row).After(call.Now) {
		return err
	}
	why, err := whyStranded(places, b)
	if err != nil {
		return err
	}
	l := letter{MessageGetBookingRow: row, news: news{kind: reminder}, zone: call.ZoneOr(row.Timezone)}
	if why != "" {
		return holdReminder(ctx, call, l, why)
	}
	if err := call.DB.ReminderRelease(ctx, db.ReminderReleaseParams{BookingID: &b.ID, Revision: b.Revision}); err != nil {
		return err
	}
	_, err = queueWithinQuota(ctx, call, forReminder, l.toCustomer(call.Now))
	return err
}

// holdReminder tells the business, once, in place of the customer. Only the
// business knows whether it will move the booking, cancel it or honour it.
func holdReminder(ctx context.Context, call *tool.Call, l letter, why string) error {
	held := l.toCustomer(call.Now)
	held.ID, held.Now, held.Status = id.New("msg"), call.Now, statusStranded
	added, err := call.DB.MessageCreate(ctx, held)
	if err != nil || added == 0 {
		return err
	}
	to, err := businessAddress(ctx, call, l.BusinessEmail)
	if err != nil || to == "" {
		return err
	}
	_, err = queueWithinQuota(ctx, call, forReminder, l.strandedNotice(to, why))
	return err
}

// businessAddress is the business's email, or for want of one an owner's.
func businessAddress(ctx context.Context, call *tool.Call, email string) (string, error) {
	if email != "" {
		return email, nil
	}
	return call.DB.MessageGetOwnerEmail(ctx)
}

func loadCalendar(ctx context.Context, call *tool.Call) (*schedule.Calendar, error) {
	setup, err := schedule.Load(ctx, call)
	return schedule.NewCalendar(setup, call.Now), err
}

// whyStranded says why the setup no longer allows a booking, and is empty if it does.
func whyStranded(places *schedule.Calendar, b db.Booking) (string, error) {
	rules, err := places.Rules(b.OfferID, b.LocationID)
	if err != nil {
		return "", err
	}
	return rules.Conflict(schedule.OfBooking(b), b.PartySize), nil
}
