package signup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

func (d *dispatcher) ConversationDemo(
	ctx context.Context, call *tool.Call, in api.ConversationDemoInput,
) (out api.ConversationDemoOutput, err error) {
	c, err := d.changeable(ctx, call.Now, in.ConversationID, in.Secret, d.canDemo)
	if err == nil && c.DemoSlug == "" {
		c, err = d.addDemo(ctx, call.Now, c)
	}
	if err != nil {
		return out, err
	}
	state := d.stateOf(c, call.Now)
	return api.ConversationDemoOutput{Demo: *state.Demo, State: state, NextStep: d.conversationStep(c, call.Now)}, nil
}

func (s *Service) canDemo(c db.Conversation) error {
	offered := s.settings.DemoStarters
	if len(offered) == 0 {
		offered = starters.Keys()
	}
	keys := strings.Join(offered, ", ")
	switch {
	case c.DemoSlug != "":
		return nil
	case s.settings.DemosOff:
		return problems.DemoClosed("Demo sites are switched off.")
	case c.Starter == "" && c.BlueprintStarter != "":
		return problems.DemoNoStarter("This business is not tied to a starter yet. The nearest is %s. The keys are %s.", c.BlueprintStarter, keys)
	case c.Starter == "":
		return problems.DemoNoStarter("This business is not tied to a starter yet. The keys are %s.", keys)
	case !slices.Contains(offered, c.Starter):
		return problems.DemoStarterUnavailable("No demo is built of %s, only of %s.", c.Starter, keys)
	}
	return nil
}

func (d *dispatcher) addDemo(ctx context.Context, now time.Time, c db.Conversation) (db.Conversation, error) {
	if err := d.checkRoom(ctx, d.db); err != nil {
		return c, err
	}
	if err := d.limiters.demos.check(ctx, d.address, now); err != nil {
		return c, err
	}
	return d.change(ctx, c.ID, d.canDemo, func(t step, c db.Conversation) (db.Conversation, error) {
		if c.DemoSlug != "" {
			return c, nil
		}
		c, err := d.buildDemo(ctx, t, c)
		if err != nil && !errors.Is(err, problems.ErrDemoCapacity) {
			err = fmt.Errorf("%w: %w", problems.DemoBuildFailed("The demo could not be built, and nothing of it was kept."), err)
		}
		return c, err
	})
}

func (s *Service) buildDemo(ctx context.Context, t step, c db.Conversation) (db.Conversation, error) {
	draft, err := s.draftOf(ctx, c)
	if err == nil && c.Blueprint == nil {
		c, err = t.keepDraft(ctx, c, draft)
	}
	if err != nil {
		return c, err
	}
	// The address is all that keeps a demo private, so it has 80 random bits.
	slug := account.DemoPrefix + strings.ToLower(rand.Text()[:16])
	call, err := s.build(ctx, t, account.NewTenant{Slug: slug, Demo: true}, draft.Document)
	if err != nil {
		return c, err
	}
	if err := postgres.Unconfine(ctx, t.tx); err != nil {
		return c, err
	}
	// The turn is taken last, so that builds run side by side.
	if err := t.DemoTakeTurn(ctx); err != nil {
		return c, err
	}
	if err := s.checkRoom(ctx, t.Queries); err != nil {
		return c, err
	}
	return t.DemoAdd(ctx, db.DemoAddParams{ID: c.ID, DemoID: call.Tenant.ID, Slug: slug, EndsAt: t.now.Add(demoLifetime)})
}

// build makes the business of a blueprint, and leaves the transaction confined to it.
func (s *Service) build(ctx context.Context, t step, tenant account.NewTenant, blueprint api.TenantDocument) (*tool.Call, error) {
	business := tool.Value(blueprint.Business)
	tenant.Name, tenant.Timezone, tenant.Currency = tool.Value(business.Name), tool.Value(business.Timezone), tool.Value(business.Currency)
	call, err := account.CreateTenant(ctx, t.tx, tenant, t.now)
	if err == nil {
		_, err = gate.Within(ctx, s.gate, call, tools.ConfigApply, api.ConfigApplyInput{Document: blueprint})
	}
	return call, err
}

func (s *Service) checkRoom(ctx context.Context, q *db.Queries) error {
	if s.settings.DemoCapacity == 0 {
		return nil
	}
	demos, err := q.DemoCount(ctx)
	if err == nil && demos >= s.settings.DemoCapacity {
		return problems.DemoCapacity("Every place for a demo is taken.")
	}
	return err
}

// hasDemo reports whether the conversation has a demo that is still one.
func hasDemo(c db.Conversation, now time.Time) bool {
	return c.DemoID != nil && now.Before(*c.DemoEndsAt)
}

func (s *Service) demoOf(c db.Conversation, now time.Time) *api.DemoSite {
	if c.DemoSlug == "" {
		return nil
	}
	adopted := c.DemoEndsAt == nil
	return &api.DemoSite{
		Slug: c.DemoSlug, URL: s.siteURL(c.DemoSlug), Live: adopted || hasDemo(c, now), Adopted: adopted, ExpiresAt: c.DemoEndsAt,
	}
}

// SiteURL returns the address of a business's booking site.
func (s *Service) SiteURL(slug string) string { return s.siteURL(slug) }

func (s *Service) consoleURL() string { return s.gate.BaseURL + account.HomePath }
