package signup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// complete makes the business of a signup that is ready, at its own slug unless another is given.
func (s *Service) complete(ctx context.Context, signupID, slug string) (made db.Signup, err error) {
	err = s.hold(ctx, signupID, func(t step, row db.Signup) (err error) {
		switch s.stageOf(row) {
		case api.SignupStageCompleted:
			return problems.SignupCompleted("The business has been created already.")
		case api.SignupStagePendingEmail:
			return problems.SignupState("The person has not yet confirmed their email and accepted the terms.")
		case api.SignupStagePendingPayment:
			return problems.SignupState("No card is on file yet.")
		}
		row.Slug = cmp.Or(slug, row.Slug)
		var wrong faults
		if wrong.add("/slug", account.CheckSlug(row.Slug)); wrong != nil {
			return wrong.err()
		}
		if err := t.claimSlug(ctx, row.ID, row.Slug); err != nil {
			return err
		}
		made, err = s.create(ctx, t, row)
		return err
	})
	return made, err
}

// create makes the business and its owner, for a locked signup that has claimed its slug.
func (s *Service) create(ctx context.Context, t step, row db.Signup) (db.Signup, error) {
	call, draft, err := s.found(ctx, t, row)
	if err != nil {
		return row, err
	}
	if err := s.settle(ctx, call, row, &draft); err != nil {
		return row, err
	}
	owner, err := account.AddOperator(ctx, call, row.Email, "", tool.RoleOwner)
	if err != nil {
		return row, err
	}
	if err := call.DB.OnboardingAdd(ctx, db.OnboardingAddParams{
		Email: row.Email, TermsAcceptedAt: *row.ConfirmedAt, CardCustomer: row.CardCustomer,
		CardSetup: row.CardSetup, Assumed: draft.Assumed, ToDo: draft.ToDo,
	}); err != nil {
		return row, err
	}
	if err := postgres.Unconfine(ctx, t.tx); err != nil {
		return row, err
	}
	return t.SignupComplete(ctx, db.SignupCompleteParams{ID: row.ID, BusinessID: call.Tenant.ID, OwnerID: owner.ID, Slug: row.Slug})
}

// emptyToDo is the setup assistant's list for a business made from nothing.
var emptyToDo = []string{
	"Add a location, with its opening hours.",
	"Add what a booking takes up: courts, rooms, tables or staff.",
	"Add what customers book, with its prices.",
}

// found returns the system's call in the signup's business, which is its demo, its
// blueprint or empty. If another signup has had the demo, this one has the blueprint.
func (s *Service) found(ctx context.Context, t step, row db.Signup) (call *tool.Call, draft concierge.Draft, err error) {
	tenant := account.NewTenant{Slug: row.Slug, Name: row.BusinessName, Timezone: row.Timezone, Currency: row.Currency}
	if row.ConversationID == nil {
		call, err = account.CreateTenant(ctx, t.tx, tenant, t.now)
		return call, concierge.Draft{ToDo: emptyToDo}, err
	}
	c, err := t.ConversationLock(ctx, *row.ConversationID)
	if err != nil {
		return nil, draft, err
	}
	if draft, err = s.draftOf(ctx, c); err != nil {
		return nil, draft, err
	}
	if err := t.ConversationFreeze(ctx, db.ConversationFreezeParams{ID: c.ID, Now: t.now}); err != nil {
		return nil, draft, err
	}
	if c.DemoID == nil {
		call, err = s.build(ctx, t, tenant, draft.Document)
		return call, draft, err
	}
	if call, err = t.adopt(ctx, c, row.Slug); err == nil && c.DemoOutdated {
		var lacking []string
		lacking, err = differences(ctx, call, draft.Document)
		draft.ToDo = append(lacking, draft.ToDo...)
	}
	return call, draft, err
}

// differences returns, as things to do, what a later draft has that the demo does not.
func differences(ctx context.Context, call *tool.Call, later api.TenantDocument) ([]string, error) {
	const limit = 12
	// The confirmation page has the last word on the business's own details.
	later.Business = nil
	plan, err := config.Handlers{}.ConfigPlan(ctx, call, api.ConfigPlanInput{Document: later})
	_, unfit := errors.AsType[*problem.Problem](err)
	if err != nil && !unfit {
		return nil, err
	}
	var toDo []string
	for _, change := range plan.Changes[:min(len(plan.Changes), limit)] {
		toDo = append(toDo, change.Summary+", as in your later draft.")
	}
	if unfit || len(plan.Changes) > limit {
		toDo = append(toDo, "Go through the whole setup. It is the demo's, and your later draft differs from it in more than is listed here.")
	}
	return toDo, nil
}

// adopt makes a demo a real business, with all that is in it.
func (t step) adopt(ctx context.Context, c db.Conversation, slug string) (*tool.Call, error) {
	call := gate.NewCall(t.tx, tool.System(tool.Tenant{ID: *c.DemoID}), t.now)
	if err := postgres.Confine(ctx, t.tx, call.Scope()); err != nil {
		return nil, err
	}
	// Bookings under way finish first.
	if err := schedule.Lock(ctx, call); err != nil {
		return nil, err
	}
	tenant, err := t.DemoAdopt(ctx, slug)
	if postgres.IsUnique(err, "") {
		return nil, problems.TenantSlugTaken("The address %s is taken.", slug)
	}
	if err != nil {
		return nil, err
	}
	call.Tenant = tool.TenantOf(tenant)
	if err := t.OldSlugAdd(ctx, c.DemoSlug); err != nil {
		return nil, err
	}
	return call, call.Audit(ctx, "tenant.adopt", tool.OutcomeOK, tenant.ID)
}

// settle gives the business what the person confirmed: its name, their email in
// place of any that was drafted, and the time zone and currency.
func (s *Service) settle(ctx context.Context, call *tool.Call, row db.Signup, draft *concierge.Draft) error {
	now, err := config.Handlers{}.ConfigExport(ctx, call,
		api.ConfigExportInput{Sections: []api.ConfigSection{api.ConfigSectionLocations, api.ConfigSectionOffers}})
	if err != nil {
		return err
	}
	corrected := func(guess string) {
		draft.Assumed = slices.DeleteFunc(draft.Assumed, func(line string) bool { return strings.Contains(line, guess) })
	}
	change := api.TenantDocument{Business: &api.BusinessConfig{Name: &row.BusinessName, Email: &row.Email, Timezone: &row.Timezone}}
	if guess := call.Tenant.Zone.String(); guess != row.Timezone {
		corrected(guess)
		for _, location := range now.Document.Locations {
			if cmp.Or(tool.Value(location.Timezone), guess) == guess {
				change.Locations = append(change.Locations, api.LocationConfig{Key: location.Key, Timezone: &row.Timezone})
			}
		}
	}
	if guess := call.Tenant.Currency; guess != row.Currency {
		corrected(guess)
		draft.ToDo = slices.Insert(draft.ToDo, 0,
			fmt.Sprintf("Check every price. They were drafted in %s, and now have the same figures in %s.", guess, row.Currency))
		// Amounts are in minor units, and 24.00 must not become 2,400 in a currency that has none.
		scale := math.Pow10(money.Digits(row.Currency) - money.Digits(guess))
		change.Offers = rescaled(now.Document.Offers, scale)
		if err := call.DB.DemoRelabelMoney(ctx, db.DemoRelabelMoneyParams{Currency: row.Currency, Scale: scale}); err != nil {
			return err
		}
		call.Tenant.Currency = row.Currency
	}
	_, err = gate.Within(ctx, s.gate, call, tools.ConfigApply, api.ConfigApplyInput{Document: change})
	return err
}

func rescaled(offers []api.OfferConfig, scale float64) (changes []api.OfferConfig) {
	by := func(minor int) int { return int(math.Round(float64(minor) * scale)) }
	for _, offer := range offers {
		for i, rate := range offer.Rates {
			offer.Rates[i].Price = by(rate.Price)
		}
		changes = append(changes, api.OfferConfig{Key: offer.Key, Price: new(by(tool.Value(offer.Price))), Rates: offer.Rates})
	}
	return changes
}
