// Package signup takes a person from a description of their business to a demo,
// to an account, and their agent to a grant.
//
// An agent calls the tools of the signup endpoint. What only the person may do
// is in the exported methods, which package web/signup puts behind pages and no
// tool calls. Each step is one transaction, and none is open while a model,
// Stripe or a mail server is asked. Locks are taken in the order inbox, signup,
// slug, conversation.
package signup

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/signup/card"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

const (
	day = 24 * time.Hour

	conversationLifetime = 7 * day
	demoLifetime         = 7 * day
	// Lifetime is how long a signup, its token and its link last.
	Lifetime      = 2 * day
	grantLifetime = 30 * day
	// afterlife is how long an expired conversation or signup is kept, so that it can be told from an unknown one.
	afterlife = 7 * day

	maxTurns        = 12
	maxPreviews     = 2
	grantDailyCalls = 500
)

// The person's pages, which mail and Stripe link to. The first two are followed by a link's token.
const (
	ConfirmPath  = "/signup/confirm/"
	DeclinePath  = "/signup/not-me/"
	ContinuePath = "/signup/continue"
	ReturnPath   = "/signup/return"
	// ReturnParameter holds the payment page's id at ReturnPath.
	ReturnParameter = "session_id"
)

// Config is what a Service stands on.
type Config struct {
	Settings
	Gate       *gate.Gate
	Proxies    ratelimit.Proxies
	NewLimiter func(ratelimit.Rule) ratelimit.Limiter
	SiteURL    func(slug string) string
}

// Service is the signup endpoint's tool.Service, and the work behind the person's pages.
type Service struct {
	settings Settings
	gate     *gate.Gate
	proxies  ratelimit.Proxies
	limiters limiters
	catalog  *tool.Catalog
	siteURL  func(slug string) string
	// db is the owner's, outside any transaction.
	db *db.Queries
	// free drafts where no model may be paid for.
	concierge, free *concierge.Concierge
	// cards is nil unless a card is required.
	cards *card.Processor
}

// New returns a Service for settings that have passed Check.
func New(c Config) (*Service, error) {
	s := &Service{settings: c.Settings, gate: c.Gate, proxies: c.Proxies, siteURL: c.SiteURL, db: db.New(c.Gate.DB.Owner)}
	s.limiters = newLimiters(c.Limits, c.NewLimiter)
	s.catalog = newCatalog(c.Gate.Resources)
	if c.CardRequired {
		s.cards = card.New(c.Stripe)
	}
	c.Concierge.Log, c.Concierge.Budget = c.Gate.Log, Budget{DB: s.db, Now: c.Gate.Now, DailyCap: int64(c.ModelDailyCap * 1e6)}
	var err error
	if s.concierge, err = concierge.New(c.Concierge); err != nil {
		return nil, fmt.Errorf("--concierge-mode: %w", err)
	}
	s.free, err = concierge.New(concierge.Config{Mode: concierge.Free, Log: c.Gate.Log})
	return s, err
}

// CardRequired reports whether a card must be on file before a business is made.
func (s *Service) CardRequired() bool { return s.cards != nil }

// step is one transaction of the owner's.
type step struct {
	*db.Queries
	tx  pgx.Tx
	now time.Time
}

// inTx may run fn more than once. All signups have one share of the database between them.
func (s *Service) inTx(ctx context.Context, fn func(step) error) error {
	return s.gate.DB.InOwnerTx(postgres.For(ctx, "signup"), func(tx pgx.Tx) error { return fn(step{db.New(tx), tx, s.gate.Now()}) })
}

// checkOpen refuses all work on accounts while the server is invite-only.
func (s *Service) checkOpen() error {
	switch {
	case !s.settings.InviteOnly:
		return nil
	case s.settings.WaitlistURL != "":
		return problems.SignupClosed("Accounts are by invitation only. The waitlist is at %s.", s.settings.WaitlistURL)
	}
	return problems.SignupClosed("Accounts are by invitation only.")
}

// missing turns the lack of a row into a problem.
func missing(err error, instead *problem.Problem) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return instead
	}
	return err
}

// faults gathers the mistakes in a call's arguments or a form.
type faults []problem.Fault

func (f *faults) add(path string, expected error) {
	if expected != nil {
		*f = append(*f, problem.Fault{Path: path, Expected: expected.Error()})
	}
}

func (f faults) err() error {
	if f == nil {
		return nil
	}
	return problems.InvalidArguments("Nothing was done, because of what follows.").WithFaults(f...)
}
