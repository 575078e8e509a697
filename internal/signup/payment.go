package signup

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/signup/card"
	"example.com/lattice/internal/tool"
)

// maxPaymentPages keeps a loop from filling the Stripe account.
const maxPaymentPages = 10

func (d *dispatcher) SignupPaymentLink(
	ctx context.Context, call *tool.Call, in api.SignupPaymentLinkInput,
) (out api.SignupPaymentLinkOutput, err error) {
	row, err := d.signupOf(ctx, call, in.SignupID, in.AgentToken)
	if err != nil {
		return out, err
	}
	var page db.SignupCheckout
	if d.stageOf(row) == api.SignupStagePendingPayment {
		want := checked
		if *in.Fresh {
			want = fresh
		}
		row, page, err = d.paymentPage(ctx, row, want)
	}
	switch {
	case err != nil:
		return out, err
	case row.ConfirmedAt == nil:
		return out, problems.SignupState("The person has not yet confirmed their email and accepted the terms.")
	case row.CardSetup != "":
		return out, problems.SignupState("A card is on file already.")
	case page.URL == "":
		return out, problems.SignupState("This signup needs no card.")
	}
	return api.SignupPaymentLinkOutput{PaymentURL: page.URL, ExpiresAt: page.ExpiresAt, NextStep: d.signupStep(row, page.URL)}, nil
}

// freshness is how far a caller trusts the payment page that a signup has.
type freshness int

const (
	// asKept asks Stripe nothing while the page lasts, so that polling is cheap.
	asKept freshness = iota
	// checked asks whether the page has been used or closed.
	checked
	// fresh replaces the page, unless it has been used.
	fresh
)

// paymentPage returns an open page for a signup that awaits a card. If it learns
// that the card is on file, it returns the signup as it then is, and no page.
func (s *Service) paymentPage(ctx context.Context, row db.Signup, want freshness) (db.Signup, db.SignupCheckout, error) {
	var none db.SignupCheckout
	last, err := s.db.CheckoutGetLatest(ctx, row.ID)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return row, none, err
	}
	if want == asKept && s.gate.Now().Before(last.ExpiresAt) {
		return row, last, nil
	}
	var open bool
	if last.ID != "" {
		if row, open, err = s.learn(ctx, row, last.ID); err != nil || row.CardSetup != "" {
			return row, none, err
		}
	}
	switch {
	case open && want != fresh:
		return row, last, nil
	case last.Nth >= maxPaymentPages:
		return row, none, problems.RateLimited("This signup has had its %d payment pages.",
			maxPaymentPages).After(row.ExpiresAt.Sub(s.gate.Now()))
	}
	page, err := s.cards.Create(ctx, card.Request{
		Reference: row.ID, Email: row.Email, CancelURL: s.gate.BaseURL + ContinuePath,
		ReturnURL: s.gate.BaseURL + ReturnPath + "?" + ReturnParameter + "=" + card.IDPlaceholder,
		Lasts:     row.ExpiresAt.Sub(s.gate.Now()),
	})
	if err != nil {
		return row, none, stripeFailed(err)
	}
	next, err := s.db.CheckoutAdd(ctx, db.CheckoutAddParams{
		SignupID: row.ID, Nth: last.Nth + 1, ID: page.ID, URL: page.URL, ExpiresAt: page.ExpiresAt,
	})
	if err == nil && open {
		// If the old page stays open, a card put there still counts.
		if err := s.cards.Expire(ctx, last.ID); err != nil {
			s.gate.Log.WarnContext(ctx, "a replaced payment page was not closed", "error", err)
		}
	}
	return row, next, err
}

// learn asks Stripe about one of a signup's pages, and records the card if it is
// on file. Nothing else records one.
func (s *Service) learn(ctx context.Context, row db.Signup, pageID string) (_ db.Signup, open bool, err error) {
	page, err := s.cards.Get(ctx, pageID)
	if err != nil {
		return row, false, stripeFailed(err)
	}
	if page.Setup != "" && page.Reference == row.ID {
		row, err = s.db.SignupSetCard(ctx, db.SignupSetCardParams{ID: row.ID, Customer: page.Customer, Setup: page.Setup})
	}
	return row, page.Open, err
}

func stripeFailed(err error) error {
	return fmt.Errorf("%w: %w", problems.Unavailable("The payment processor did not answer.").After(5*time.Second), err)
}

// afterPage returns the signup that a payment page was made for, with its card if Stripe has that.
func (s *Service) afterPage(ctx context.Context, pageID string) (db.Signup, error) {
	row, err := s.db.SignupGetByCheckout(ctx, pageID)
	if err != nil || s.stageOf(row) != api.SignupStagePendingPayment {
		return row, missing(err, problems.NotFound("There is no such payment page."))
	}
	row, _, err = s.learn(ctx, row, pageID)
	return row, err
}

// Webhook takes an event from Stripe. It records a card, and leaves making the
// business to the person's return or to the agent.
func (s *Service) Webhook(ctx context.Context, body []byte, signature string) error {
	if !s.CardRequired() {
		return problems.NotFound("This server collects no cards.")
	}
	pageID, err := s.cards.Completed(body, signature)
	if err != nil {
		return problems.MalformedRequest("That is not an event that Stripe signed in the last five minutes.")
	}
	// The account may have events and pages that are not Lattice's.
	if _, err := s.afterPage(ctx, pageID); !errors.Is(err, problems.ErrNotFound) {
		return err
	}
	return nil
}
