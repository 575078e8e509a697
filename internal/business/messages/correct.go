package messages

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
)

// correctionPriority is after all of priorities: nobody is waiting for this mail, and there can be much of it.
const correctionPriority = 4

// correctJob writes one booking's corrected calendar file. It has the message's id, so that running twice adds one.
type correctJob struct {
	TenantID  string `json:"tenantId"`
	BookingID string `json:"bookingId"`
	Revision  int    `json:"revision"`
	MessageID string `json:"messageId"`
}

func (correctJob) Kind() string { return "calendar_correct" }

func (correctJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: postgres.BulkQueue} }

// CorrectCalendars queues a new calendar file for each of these bookings, whose instants have moved. The business
// did not ask for this mail, so it is not counted against its quota.
func CorrectCalendars(ctx context.Context, tx pgx.Tx, bookings []db.ZoneListInCalendarsRow) error {
	if len(bookings) == 0 {
		return nil
	}
	jobs := make([]river.JobArgs, len(bookings))
	for i, b := range bookings {
		jobs[i] = correctJob{TenantID: b.TenantID, BookingID: b.ID, Revision: b.Revision, MessageID: id.New("msg")}
	}
	return postgres.EnqueueInTurn(ctx, tx, jobs, correctionPriority, postgres.MaxTurn)
}

func (w Worker) correct(ctx context.Context, job *river.Job[correctJob]) error {
	args, now := job.Args, w.Now()
	return w.DB.InTx(ctx, postgres.Scope{TenantID: args.TenantID}, func(tx pgx.Tx) error {
		q := db.New(tx)
		row, err := q.MessageGetBooking(ctx, args.BookingID)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		// A booking that has changed since has been sent a file with the right instants.
		if err != nil || row.Booking.Revision != args.Revision || row.Email == "" || row.Demo {
			return err
		}
		zone, err := civil.LoadZone(row.Timezone)
		if err != nil {
			return err
		}
		m := letter{MessageGetBookingRow: row, zone: zone}.correction(now)
		m.ID, m.Now, m.Status = args.MessageID, now, statusQueued
		if added, err := q.MessageCreate(ctx, m); err != nil || added == 0 {
			return err
		}
		send := sendJob{TenantID: args.TenantID, MessageID: m.ID}
		return postgres.EnqueueInTurn(ctx, tx, []river.JobArgs{send}, correctionPriority, postgres.MaxTurn)
	})
}
