package signup

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
)

const sweepEvery = 10 * time.Minute

// confirmationJob holds no token: one is minted as the mail is sent.
type confirmationJob struct {
	SignupID string `json:"signupId"`
}

func (confirmationJob) Kind() string { return "signup_confirmation" }

// InsertOpts tries for about four hours, at River's pauses of attempt⁴ seconds.
func (confirmationJob) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: 10} }

type sweepJob struct{}

func (sweepJob) Kind() string { return "signup_sweep" }

// Schedule adds the jobs that mail confirmations and that Sweep.
func (s *Service) Schedule(jobs *postgres.Jobs, sender mail.Sender) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, job *river.Job[confirmationJob]) error {
		return s.mailLink(ctx, sender, job.Args.SignupID)
	}))
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[sweepJob]) error { return s.Sweep(ctx) }))
	jobs.Every(sweepEvery, sweepJob{})
}

// The names are a stranger's words, so they come after the link and never in the subject.
const confirmationText = `An AI assistant has asked Lattice to create a business with this email address as its owner.

If you asked it to, open this link to check the details, accept the terms and allow its access:

%s

It works once, for %.0f hours. Do not pass it on, not even to the assistant: whoever uses it is signed in as you.

Business: "%s"
Assistant: "%s"

The assistant chose both names, and Lattice has not checked them.

Not you? Nothing is created unless you confirm. You can ignore this message, or end the request here:

%s
`

func (s *Service) mailLink(ctx context.Context, sender mail.Sender, signupID string) error {
	row, err := s.db.SignupGet(ctx, signupID)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if wanted := row.ConfirmedAt == nil && checkLive(row, s.gate.Now()) == nil; err != nil || !wanted {
		return err
	}
	token := id.Secret("sl")
	if err := s.db.SignupAddLink(ctx, db.SignupAddLinkParams{Hash: id.Hash(token), SignupID: row.ID}); err != nil {
		return err
	}
	base := s.gate.BaseURL
	return account.Deliver(ctx, sender, mail.Message{
		To: row.Email, Subject: "Confirm your email to create your business on Lattice",
		Text: fmt.Sprintf(confirmationText, base+ConfirmPath+token, Lifetime.Hours(), row.BusinessName, row.ClientName, base+DeclinePath+token),
	})
}

// Sweep winds down the demos whose time is up, and forgets the signups and
// conversations that expired a week ago.
func (s *Service) Sweep(ctx context.Context) error {
	var err error
	for err == nil {
		err = s.inTx(ctx, func(t step) error { return t.windDown(ctx) })
	}
	if errors.Is(err, pgx.ErrNoRows) {
		err = nil
	}
	return errors.Join(err, postgres.Drain(ctx, s.gate.Now().Add(-afterlife), s.db.SignupSweep, s.db.ConversationSweep))
}

// windDown deletes all of one demo, or gives pgx.ErrNoRows if none is due.
func (t step) windDown(ctx context.Context) error {
	demoID, err := t.DemoLockEnded(ctx, t.now)
	if err != nil {
		return err
	}
	return account.DeleteTenant(ctx, t.tx, demoID)
}
