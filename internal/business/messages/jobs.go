package messages

import (
	"cmp"
	"context"
	"errors"
	netmail "net/mail"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/base/postgres"
)

const (
	// sendAttempts spans about a day, at River's pauses of attempt⁴ seconds.
	sendAttempts = 14
	// spareAttempts follow a last attempt that was cut off. River would discard
	// the job, and its message would read as queued for ever.
	spareAttempts = 5
	recordTime    = 10 * time.Second
)

// sendJob names a message. It holds nothing personal, and no token.
type sendJob struct {
	TenantID  string `json:"tenantId"`
	MessageID string `json:"messageId"`
}

func (sendJob) Kind() string { return "message_send" }

func (sendJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: postgres.BulkQueue, MaxAttempts: sendAttempts + spareAttempts}
}

// Worker sends what has been queued.
type Worker struct {
	DB     *postgres.DB
	Sender mail.Sender
	// From is the address that Sender sends from.
	From string
	// BookingLink and UnsubscribeLink return the addresses of pages on a business's site.
	BookingLink, UnsubscribeLink func(slug, token string) string
	Now                          func() time.Time
}

// Register adds the mail jobs to a process.
func (w Worker) Register(jobs *postgres.Jobs) {
	postgres.Work(jobs, river.WorkFunc(w.send))
	postgres.Work(jobs, river.WorkFunc(w.remindAll))
	postgres.Work(jobs, river.WorkFunc(w.remindOne))
	postgres.Work(jobs, river.WorkFunc(w.correct))
	postgres.Work(jobs, river.WorkFunc(w.sweepCounts))
	jobs.Every(remindEvery, remindAllJob{})
	jobs.Every(time.Hour, sweepCountsJob{})
}

func (w Worker) send(ctx context.Context, job *river.Job[sendJob]) error {
	q := db.New(w.DB.Scoped(postgres.Scope{TenantID: job.Args.TenantID}))
	row, err := q.MessageGetQueued(ctx, db.MessageGetQueuedParams{ID: job.Args.MessageID, Now: w.Now()})
	if errors.Is(err, pgx.ErrNoRows) {
		return nil // sent already, or gone with its booking
	}
	if err != nil {
		return err
	}
	finish := func(status string, failure api.CommunicationsListItemFailure, at *time.Time) error {
		// A shutdown just after the delivery must not have the message sent again.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTime)
		defer cancel()
		return q.MessageFinish(ctx, db.MessageFinishParams{ID: row.Message.ID, Status: status, Failure: string(failure), SentAt: at})
	}
	switch m := row.Message; {
	case m.Kind == written:
		unsubscribed, err := unsubscribedAmong(ctx, q, m.Recipient)
		if err != nil {
			return err
		}
		if unsubscribed(m.Recipient) {
			return finish(statusUnsubscribed, "", nil)
		}
	case m.Kind == reminder && (row.Outdated || row.Begun):
		return finish(statusOutdated, "", nil)
	case hasLink(m) && row.Outdated && (job.Attempt > 1 || row.Overtaken):
		// It would arrive after the mail that corrects it.
		return finish(statusOutdated, "", nil)
	}
	switch err := w.deliver(ctx, q, row); {
	case err == nil:
		return finish(statusSent, "", new(w.Now()))
	case errors.Is(err, mail.ErrPermanent):
		return cmp.Or(finish(statusFailed, api.CommunicationsListItemFailureAddress, nil), river.JobCancel(err))
	case job.Attempt >= sendAttempts:
		return cmp.Or(finish(statusFailed, api.CommunicationsListItemFailureServer, nil), river.JobCancel(err))
	default:
		return err
	}
}

// hasLink reports whether a message tells a customer of a booking that stands.
func hasLink(m db.Message) bool {
	return m.Kind == confirmation || m.Kind == change || m.Kind == reminder
}

// deliver mints the message's link, so that the token is only ever in the mail.
// The link of a failed attempt is kept, because that mail may have arrived.
func (w Worker) deliver(ctx context.Context, q *db.Queries, row db.MessageGetQueuedRow) error {
	m := row.Message
	out := mail.Message{
		FromName: row.Business, To: m.Recipient, ToName: row.Customer, ReplyTo: row.BusinessEmail, Subject: m.Subject, Text: m.Body,
	}
	switch {
	case m.Kind == notice:
		out.ToName, out.ReplyTo = row.Business, row.CustomerEmail
	case m.Kind == written:
		token := id.Secret("ul")
		link := db.UnsubscribeLinkCreateParams{TokenHash: id.Hash(token), MessageID: m.ID, Address: mailbox.Key(m.Recipient)}
		if err := q.UnsubscribeLinkCreate(ctx, link); err != nil {
			return err
		}
		out.Unsubscribe = w.UnsubscribeLink(row.Slug, token)
		out.Text = paragraphs(out.Text, lines("Unsubscribe from messages like this from "+row.Business+":", out.Unsubscribe))
	case hasLink(m):
		token := id.Secret("bl")
		if err := q.LinkCreate(ctx, db.LinkCreateParams{TokenHash: id.Hash(token), BookingID: *m.BookingID}); err != nil {
			return err
		}
		out.Text = paragraphs(out.Text, lines("See, move or cancel your booking:", w.BookingLink(row.Slug, token)))
	}
	if m.Calendar != "" {
		organizer, attendee := netmail.Address{Name: row.Business, Address: w.From}, netmail.Address{Name: row.Customer, Address: m.Recipient}
		out.Attachments = []mail.Attachment{invitation(m, organizer, attendee)}
	}
	return w.Sender.Send(ctx, out)
}
