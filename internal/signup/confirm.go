package signup

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// Invitation is what a person is asked to confirm.
type Invitation struct {
	Email, BusinessName, ClientName string
	// DemoURL is set when the business will be a demo that is live.
	DemoURL string
	// Drafted is unset when the business will start empty, and the Details are then only defaults.
	Drafted bool
	Details
}

// Details is what the person may correct.
type Details struct{ Slug, Timezone, Currency string }

// Consent is the confirmation form. Its faults' paths are /terms, /access, /slug, /timezone and /currency.
type Consent struct {
	Terms, Access bool
	Details
}

// unconfirmed returns the signup of a mailed link that can still be used.
func (s *Service) unconfirmed(ctx context.Context, link string) (db.Signup, error) {
	row, err := s.db.SignupGetByLink(ctx, id.Hash(link))
	if err != nil {
		return row, missing(err, problems.NotFound("That link is not known. Check that all of it was copied from the mail."))
	}
	return row, cmp.Or(checkUnconfirmed(row), checkLive(row, s.gate.Now()))
}

func checkUnconfirmed(row db.Signup) error {
	if row.ConfirmedAt != nil {
		return problems.SignupEmailConfirmed("That link has been used.")
	}
	return nil
}

// Invitation returns what a mailed link is about, and changes nothing.
func (s *Service) Invitation(ctx context.Context, link string) (Invitation, error) {
	row, err := s.unconfirmed(ctx, link)
	v := Invitation{Email: row.Email, BusinessName: row.BusinessName, ClientName: row.ClientName, Details: Details{row.Slug, "UTC", "USD"}}
	if err != nil || row.ConversationID == nil {
		return v, err
	}
	v.Drafted = true
	c, err := s.db.ConversationGet(ctx, *row.ConversationID)
	if err != nil {
		return v, err
	}
	if c.DemoID != nil {
		demo, err := s.db.SignupGetTenant(ctx, *c.DemoID)
		v.DemoURL, v.Timezone, v.Currency = s.siteURL(demo.Slug), demo.Timezone, demo.Currency
		return v, err
	}
	draft, err := s.draftOf(ctx, c)
	business := tool.Value(draft.Document.Business)
	v.Timezone, v.Currency = tool.Value(business.Timezone), tool.Value(business.Currency)
	return v, err
}

func (c *Consent) check() error {
	var wrong faults
	c.Slug, c.Currency = strings.ToLower(c.Slug), strings.ToUpper(c.Currency)
	wrong.add("/slug", account.CheckSlug(c.Slug))
	_, err := civil.LoadZone(c.Timezone)
	wrong.add("/timezone", err)
	if !money.Known(c.Currency) {
		wrong.add("/currency", errors.New("a three-letter code such as EUR"))
	}
	if !c.Terms {
		wrong.add("/terms", errors.New("a tick, since there is no account without it"))
	}
	if !c.Access {
		wrong.add("/access", errors.New("a tick; you can revoke the access at any time"))
	}
	return wrong.err()
}

// Confirm uses up a mailed link, ends the email's other signups, and makes the
// business unless a card is needed first. The secret that it returns is for the
// person's browser alone, since Resume trades it for a session.
func (s *Service) Confirm(ctx context.Context, link string, consent Consent) (browser string, err error) {
	row, err := s.unconfirmed(ctx, link)
	if err := cmp.Or(err, s.checkOpen(), consent.check()); err != nil {
		return "", err
	}
	browser = id.Secret("sb")
	return browser, s.decide(ctx, row, func(t step) error {
		if err := t.claimSlug(ctx, row.ID, consent.Slug); err != nil {
			return err
		}
		row, err := t.SignupConfirm(ctx, db.SignupConfirmParams{
			ID: row.ID, Now: t.now, Slug: consent.Slug, Timezone: consent.Timezone, Currency: consent.Currency, BrowserHash: id.Hash(browser),
		})
		if err != nil {
			return err
		}
		if err := t.SignupEndOthers(ctx, db.SignupEndOthersParams{Email: row.Email, Inbox: row.Inbox, Now: t.now}); err != nil {
			return err
		}
		if s.stageOf(row) == api.SignupStageReady {
			_, err = s.create(ctx, t, row)
		}
		return err
	})
}

// Decline ends a signup that the reader of its mail did not ask for.
func (s *Service) Decline(ctx context.Context, link string) error {
	row, err := s.unconfirmed(ctx, link)
	if err != nil {
		return err
	}
	return s.decide(ctx, row, func(t step) error { return t.SignupEnd(ctx, db.SignupEndParams{ID: row.ID, Now: t.now}) })
}

// decide runs fn if the signup is still undecided, while no other of its inbox can be started or decided.
func (s *Service) decide(ctx context.Context, row db.Signup, fn func(step) error) error {
	return s.inTx(ctx, func(t step) error {
		if err := t.SignupTakeTurn(ctx, row.Inbox); err != nil {
			return err
		}
		row, err := t.SignupLock(ctx, row.ID)
		if err := cmp.Or(err, checkUnconfirmed(row), checkLive(row, t.now)); err != nil {
			return err
		}
		return fn(t)
	})
}
