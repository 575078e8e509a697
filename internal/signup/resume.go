package signup

import (
	"cmp"
	"context"
	"errors"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
)

// Standing is how far a confirmed signup has come, as a person is shown it.
type Standing struct {
	Stage                     api.SignupStage
	Email, BusinessName, Slug string
	// PaymentURL is set at the stage pending_payment.
	PaymentURL string
	// SignIn is set once for a signup: for the browser that confirmed it, when the business exists.
	SignIn bool
}

// Resume takes the signup that a browser confirmed as far as it can go, at
// another slug if one is given. It is not-found if the browser has no such secret.
// If the slug will not do, it returns the Standing with the problem.
func (s *Service) Resume(ctx context.Context, browser, slug string) (Standing, error) {
	row, err := s.db.SignupGetByBrowser(ctx, id.Hash(browser))
	if err != nil {
		return Standing{}, missing(err, problems.NotFound("This browser has no signup under way."))
	}
	standing, err := s.advance(ctx, row, slug)
	if err != nil || standing.Stage != api.SignupStageCompleted {
		return standing, err
	}
	spent, err := s.db.SignupSpendBrowser(ctx, row.ID)
	standing.SignIn = spent == 1
	return standing, err
}

// Return is the person's, or anyone's, arrival from a payment page. The agent can
// make that request too, so it proves nothing: Stripe is asked about the card.
// If mine, the browser is the one that confirmed, and must go on to Resume. Any
// other has the business made, and its owner mailed one link that leads to next(slug).
func (s *Service) Return(
	ctx context.Context, pageID, browser string, next func(slug string) string,
) (standing Standing, mine bool, err error) {
	row, err := s.afterPage(ctx, pageID)
	if mine = string(row.BrowserHash) == string(id.Hash(browser)); err != nil || mine {
		return standing, mine, err
	}
	if standing, err = s.advance(ctx, row, ""); err != nil || standing.Stage != api.SignupStageCompleted {
		return standing, false, err
	}
	return standing, false, s.inTx(ctx, func(t step) error {
		if first, err := t.SignupMarkMailed(ctx, row.ID); err != nil || first == 0 {
			return err
		}
		return postgres.Enqueue(ctx, t.tx, account.SignInMail{Email: row.Email, Next: next(standing.Slug)}, nil)
	})
}

// advance finds a confirmed signup its payment page, or makes its business.
func (s *Service) advance(ctx context.Context, row db.Signup, slug string) (Standing, error) {
	var page db.SignupCheckout
	err := cmp.Or(s.checkOpen(), checkLive(row, s.gate.Now()))
	if err == nil && s.stageOf(row) == api.SignupStagePendingPayment {
		row, page, err = s.paymentPage(ctx, row, checked)
	}
	if err != nil {
		return Standing{}, err
	}
	if s.stageOf(row) == api.SignupStageReady {
		// Whoever loses a race to complete it is shown the same business.
		if _, err = s.complete(ctx, row.ID, slug); err == nil || errors.Is(err, problems.ErrSignupCompleted) {
			row, err = s.db.SignupGet(ctx, row.ID)
		}
	}
	return Standing{Stage: s.stageOf(row), Email: row.Email, BusinessName: row.BusinessName, Slug: row.Slug, PaymentURL: page.URL}, err
}
