package signup

import (
	"context"
	"errors"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

func (d *dispatcher) SignupStatus(ctx context.Context, call *tool.Call, in api.SignupStatusInput) (out api.SignupProgress, err error) {
	row, err := d.signupOf(ctx, call, in.SignupID, in.AgentToken)
	if err != nil {
		return out, err
	}
	var page db.SignupCheckout
	if d.stageOf(row) == api.SignupStagePendingPayment {
		row, page, err = d.paymentPage(ctx, row, asKept)
		// The rest of the status is still true, and worth having.
		if errors.Is(err, problems.ErrUnavailable) || errors.Is(err, problems.ErrRateLimited) {
			d.gate.Log.WarnContext(ctx, "a signup's status has no payment link", "error", err)
			err = nil
		}
	}
	return d.progressOf(row, page.URL), err
}

func (d *dispatcher) SignupComplete(ctx context.Context, call *tool.Call, in api.SignupCompleteInput) (out api.SignupProgress, err error) {
	row, err := d.signupOf(ctx, call, in.SignupID, in.AgentToken)
	if err != nil {
		return out, err
	}
	if d.stageOf(row) == api.SignupStagePendingPayment {
		var page db.SignupCheckout
		if row, page, err = d.paymentPage(ctx, row, checked); err != nil {
			return out, err
		}
		if page.URL != "" {
			return out, problems.SignupPaymentMethodRequired(api.SignupPaymentMethodRequiredMembers{PaymentURL: page.URL},
				"No card is on file yet. The person can add one at %s", page.URL)
		}
	}
	row, err = d.complete(ctx, row.ID, tool.Value(in.Slug))
	return d.progressOf(row, ""), err
}

func (d *dispatcher) SignupClaimGrant(
	ctx context.Context, call *tool.Call, in api.SignupClaimGrantInput,
) (out api.SignupClaimGrantOutput, err error) {
	row, err := d.signupOf(ctx, call, in.SignupID, in.AgentToken)
	if err != nil {
		return out, err
	}
	var key account.Key
	err = d.hold(ctx, row.ID, func(t step, row db.Signup) (err error) {
		key, err = t.claim(ctx, row, call.Via)
		return err
	})
	if err != nil {
		return out, err
	}
	return api.SignupClaimGrantOutput{
		APIKey: key.APIKey, GrantID: key.Grant.ID, MCPURL: d.gate.BaseURL + tools.TenantEndpoint.MCPPath, TenantID: key.Grant.TenantID,
		Scopes: key.Grant.Scopes, ExpiresAt: *key.Grant.ExpiresAt, DailyCallLimit: key.Grant.DailyCalls,
		NextStep: "I can now read your business and propose changes, which you approve (the apiKey is the bearer at mcpUrl). " +
			"You can revoke my access at any time under Agents, at " + d.consoleURL(),
	}, nil
}

// claim gives the grant in the name of the owner, who allowed it on the confirmation page.
func (t step) claim(ctx context.Context, row db.Signup, via tool.Via) (key account.Key, err error) {
	switch {
	case row.BusinessID == nil:
		return key, problems.SignupState("The business does not exist yet.")
	case row.GrantClaimed:
		return key, problems.SignupGrantClaimed("This signup's key has been handed out.")
	}
	owner, err := t.SignupGetOwner(ctx, db.SignupGetOwnerParams{BusinessID: *row.BusinessID, OwnerID: row.OwnerID})
	if err != nil {
		return key, missing(err, problems.SignupState("The person who allowed this access has left the business."))
	}
	if err := t.SignupClaim(ctx, row.ID); err != nil {
		return key, err
	}
	who := account.Caller(tool.TenantOf(owner.Tenant), owner.Operator, via)
	if err := postgres.Confine(ctx, t.tx, who.Scope()); err != nil {
		return key, err
	}
	return account.CreateKey(ctx, gate.NewCall(t.tx, who, t.now), account.Terms{ClientName: row.ClientName, Limits: account.Limits{
		Scopes: []string{tool.TierRead.Scope(), tool.TierPropose.Scope()}, DailyCalls: grantDailyCalls, ExpiresAt: new(t.now.Add(grantLifetime)),
	}})
}

// hold runs fn on a locked signup that is still live.
func (s *Service) hold(ctx context.Context, signupID string, fn func(step, db.Signup) error) error {
	return s.inTx(ctx, func(t step) error {
		row, err := t.SignupLock(ctx, signupID)
		if err != nil {
			return err
		}
		if err := checkLive(row, t.now); err != nil {
			return err
		}
		return fn(t, row)
	})
}

// stageOf follows the present policy on cards, whatever it was at the start.
func (s *Service) stageOf(row db.Signup) api.SignupStage {
	switch {
	case row.BusinessID != nil:
		return api.SignupStageCompleted
	case row.ConfirmedAt == nil:
		return api.SignupStagePendingEmail
	case s.CardRequired() && row.CardSetup == "":
		return api.SignupStagePendingPayment
	}
	return api.SignupStageReady
}

func (s *Service) progressOf(row db.Signup, paymentURL string) api.SignupProgress {
	confirmed := row.ConfirmedAt != nil
	return api.SignupProgress{
		SignupID: row.ID, Status: s.stageOf(row), EmailVerified: confirmed, TermsAccepted: confirmed, AgentAccessAllowed: confirmed,
		CardOnFile: row.CardSetup != "", CardRequired: s.CardRequired(), ConversationID: row.ConversationID, TenantID: row.BusinessID,
		Slug: row.Slug, GrantClaimed: row.GrantClaimed, ExpiresAt: row.ExpiresAt, PaymentURL: tool.Optional(paymentURL),
		NextStep: s.signupStep(row, paymentURL),
	}
}
