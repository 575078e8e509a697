package console

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

const (
	// AnnounceAfter is how long a proposal waits unannounced, since the person is
	// often with the agent and decides at once. It is also how often that is looked at.
	AnnounceAfter = 30 * time.Second
	// AnnounceGap is the least time between two mails about one business's proposals.
	AnnounceGap = 5 * time.Minute
)

// recipient is someone on a team. They are looked up again when their mail is sent.
type recipient struct {
	Slug  string `json:"slug"`
	Email string `json:"email"`
}

type (
	announceArgs   struct{}
	waitingMail    struct{ To recipient }
	invitationMail struct {
		To   recipient
		From string
	}
)

func (announceArgs) Kind() string   { return "proposal_announce" }
func (waitingMail) Kind() string    { return "proposal_mail" }
func (invitationMail) Kind() string { return "invitation_mail" }

// Schedule adds the jobs that mail the team: sign-in links, invitations, and word of waiting proposals.
func (c *Console) Schedule(jobs *postgres.Jobs, sender mail.Sender) {
	c.Auth.Schedule(jobs, sender)
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, _ *river.Job[announceArgs]) error {
		return Announce(ctx, c.Gate.DB, c.Gate.Now())
	}))
	jobs.Every(AnnounceAfter, announceArgs{})
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, job *river.Job[waitingMail]) error {
		return c.mailWaiting(ctx, sender, job.Args.To)
	}))
	postgres.Work(jobs, river.WorkFunc(func(ctx context.Context, job *river.Job[invitationMail]) error {
		return c.mailInvitation(ctx, sender, job.Args)
	}))
}

// Announce queues a mail to each person who can decide a proposal that they have not been told of.
func Announce(ctx context.Context, database *postgres.DB, now time.Time) error {
	return database.InOwnerTx(ctx, func(tx pgx.Tx) error {
		team, err := db.New(tx).ConsoleAnnounceProposals(ctx, db.ConsoleAnnounceProposalsParams{
			Now: now, MadeBy: now.Add(-AnnounceAfter), QuietSince: now.Add(-AnnounceGap),
		})
		if err != nil {
			return err
		}
		for _, member := range team {
			if !slices.ContainsFunc(member.Needed, func(role string) bool { return tool.Role(member.Role).Covers(tool.Role(role)) }) {
				continue
			}
			// Tries end before the next mail can be due, so an outage does not end in a heap of them.
			if err := postgres.Enqueue(ctx, tx, waitingMail{recipient{member.Slug, member.Email}}, &river.InsertOpts{MaxAttempts: 4}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *Console) find(ctx context.Context, to recipient) (who tool.Caller, onTeam bool, err error) {
	person, err := c.Auth.Person(ctx, to.Email)
	who, onTeam = person.In(to.Slug)
	return who, onTeam, err
}

// mailWaiting holds none of an agent's words, which would look like Lattice's own.
func (c *Console) mailWaiting(ctx context.Context, sender mail.Sender, to recipient) error {
	who, onTeam, err := c.find(ctx, to)
	if err != nil || !onTeam {
		return err
	}
	rows, err := c.queries(who).ConsoleWaitingByRole(ctx, c.Gate.Now())
	waiting, link := 0, ""
	for _, row := range rows {
		if who.Actor.Role.Covers(tool.Role(row.Role)) {
			waiting, link = waiting+row.Waiting, c.Proposals.ReviewURL(to.Slug, row.FirstID)
		}
	}
	if err != nil || waiting == 0 {
		return err
	}
	if waiting > 1 {
		link = c.Edge.BaseURL + Path(to.Slug, "proposals")
	}
	return account.Deliver(ctx, sender, mail.Message{
		To: to.Email, Subject: fmt.Sprintf("%s waiting at %s", ui.Count(waiting, "proposal"), who.Tenant.Name),
		Text: fmt.Sprintf("You have %s to approve or reject:\n\n%s\n\nNothing changes at %s until someone approves.\n",
			ui.Count(waiting, "proposal"), link, who.Tenant.Name),
	})
}

// mailInvitation leads to the sign-in page. A sign-in link would expire before most people read it.
func (c *Console) mailInvitation(ctx context.Context, sender mail.Sender, invitation invitationMail) error {
	to := invitation.To
	who, onTeam, err := c.find(ctx, to)
	if err != nil || !onTeam {
		return err
	}
	return account.Deliver(ctx, sender, mail.Message{
		To: to.Email, ReplyTo: invitation.From, Subject: "You are invited to the team of " + who.Tenant.Name,
		Text: fmt.Sprintf("You are invited to a team on %s. Sign in here to join it:\n\n%s\n\nBusiness: %s\nRole: %s\nInvited by: %s\n",
			api.ServiceName, c.Edge.BaseURL+signInURL(to.Email, Path(to.Slug)), who.Tenant.Name, who.Actor.Role, invitation.From),
	})
}
