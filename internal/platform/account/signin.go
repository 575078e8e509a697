package account

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/postgres"
)

const (
	// LinkLifetime is how long a sign-in link works.
	LinkLifetime = 15 * time.Minute
	// HomePath is where signing in leads, unless the person was on their way elsewhere.
	HomePath = "/console/"
	// SignInPath is the sign-in page. A link is this, a slash and its token.
	SignInPath = HomePath + "sign-in"
)

// localPath leaves out whatever a browser or a redirect could read as another
// host: a second slash, a backslash, a space or a control character.
var localPath = regexp.MustCompile(`^/([\w~-][!-\[\]-~]*)?$`)

// SafeNext returns next if it is a path on this server, and otherwise HomePath.
func SafeNext(next string) string {
	const maxLength = 8 << 10
	if len(next) > maxLength || !localPath.MatchString(next) {
		return HomePath
	}
	return next
}

// NewLink returns a link that signs in an address once, and then leads to the path
// next. It is not-found if the address is on no team.
func (a Authenticator) NewLink(ctx context.Context, email, next string) (string, error) {
	person, err := a.Person(ctx, email)
	if err != nil {
		return "", err
	}
	if len(person.Businesses) == 0 {
		return "", problems.NotFound("No business has %s on its team.", person.Email)
	}
	token := id.Secret("si")
	return a.gate.BaseURL + SignInPath + "/" + token, a.queries().SignInLinkAdd(ctx, db.SignInLinkAddParams{
		Hash: id.Hash(token), Email: person.Email, Next: SafeNext(next), ExpiresAt: a.gate.Now().Add(LinkLifetime),
	})
}

// LinkEmail returns whom a link would sign in, and changes nothing.
func (a Authenticator) LinkEmail(ctx context.Context, token string) (string, error) {
	email, err := a.queries().SignInLinkGet(ctx, db.SignInLinkGetParams{Hash: id.Hash(token), Now: a.gate.Now()})
	return email, spent(err)
}

// UseLink trades a link for the secret of a session, and says where to go next.
func (a Authenticator) UseLink(ctx context.Context, token string) (secret, next string, err error) {
	err = a.gate.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
		link, err := db.New(tx).SignInLinkUse(ctx, db.SignInLinkUseParams{Hash: id.Hash(token), Now: a.gate.Now()})
		if err != nil {
			return spent(err)
		}
		next = link.Next
		secret, err = a.openSession(ctx, db.New(tx), link.Email)
		return err
	})
	return secret, next, err
}

func spent(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return problems.NotFound("That link has been used, or has expired. Ask for a new one.")
	}
	return err
}

// SignInMail is the job that mails a sign-in link, if the address is on a team.
// The token is minted as the mail is sent, so the queue never holds one.
type SignInMail struct {
	Email string `json:"email"`
	// Next is the path that the link leads to. It may be empty.
	Next string `json:"next"`
}

// Kind implements river.JobArgs.
func (SignInMail) Kind() string { return "sign_in_mail" }

// MailLink queues a SignInMail. It does the same work for any address, so its
// answer and its time tell nothing of who has an account. The caller limits the rate.
func (a Authenticator) MailLink(ctx context.Context, email, next string) error {
	return a.gate.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
		// Nobody is still waiting for the link after five tries, which take six minutes.
		return postgres.Enqueue(ctx, tx, SignInMail{Email: email, Next: SafeNext(next)}, &river.InsertOpts{MaxAttempts: 5})
	})
}

type sweepArgs struct{}

func (sweepArgs) Kind() string { return "sign_in_sweep" }

// Schedule adds the jobs that mail links and that sweep.
func (a Authenticator) Schedule(jobs *postgres.Jobs, sender mail.Sender) {
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, job *river.Job[SignInMail]) error {
		link, err := a.NewLink(ctx, job.Args.Email, job.Args.Next)
		if errors.Is(err, problems.ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		return Deliver(ctx, sender, mail.Message{To: FoldEmail(job.Args.Email), Subject: "Sign in to " + api.ServiceName, Text: fmt.Sprintf(
			"Open this link to sign in to %s:\n\n%s\n\nIt works once, for %.0f minutes. If you did not ask for it, you can ignore this message.\n",
			api.ServiceName, link, LinkLifetime.Minutes())})
	}))
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[sweepArgs]) error { return a.Sweep(ctx) }))
	jobs.Every(time.Hour, sweepArgs{})
}

// Deliver sends a job's message, and ends the job if trying again cannot help.
func Deliver(ctx context.Context, sender mail.Sender, m mail.Message) error {
	err := sender.Send(ctx, m)
	if errors.Is(err, mail.ErrPermanent) {
		return river.JobCancel(err)
	}
	return err
}
