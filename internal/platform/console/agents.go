package console

import (
	"context"
	"errors"
	"net/url"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

const (
	pageSize = 50
	// latest is how many of a history's rows are shown beside other things.
	latest = 8
)

// agent is a grant, with who gave it and what it has used today.
type agent db.GrantGetRow

func (a agent) revoked() bool { return a.Grant.RevokedAt != nil }

func (a agent) state(now time.Time) (ui.Tone, string) {
	switch {
	case a.revoked():
		return ui.Plain, "Revoked"
	case a.Grant.ExpiresAt != nil && !a.Grant.ExpiresAt.After(now):
		return ui.Warn, "Expired"
	}
	return ui.Good, "Active"
}

func (a agent) changeableBy(who tool.Caller) bool {
	return !a.revoked() && account.ManagesGrant(who.Actor, a.Grant.OperatorID, tool.Role(a.Role))
}

func (c *Console) mcpURL() string { return c.Edge.BaseURL + tools.TenantEndpoint.MCPPath }

// cursor reads the query's cursor, of a list that is sorted by id alone.
func (p *Page) cursor() (beforeID *string, err error) {
	var id string
	err = page.Read(tool.Optional(p.Form.Get("cursor")), &id)
	return tool.Optional(id), err
}

func listAgents(p *Page) error {
	before, err := p.cursor()
	if err != nil {
		return err
	}
	now, ended := p.Gate.Now(), p.Form.Has("ended")
	rows, err := p.queries(p.Caller).ConsoleListGrants(p.Context(), db.ConsoleListGrantsParams{
		Day: gate.Day(now), Now: now, Live: !ended, BeforeID: before, PageSize: pageSize + 1,
	})
	if err != nil {
		return err
	}
	rows, next := page.Cut(rows, pageSize, func(row db.ConsoleListGrantsRow) []any { return []any{row.Grant.ID} })
	agents := make([]agent, len(rows))
	for i, row := range rows {
		agents[i] = agent(row)
	}
	return p.Render("Agents", agentsPage(p, agents, next, ended))
}

func findAgent(p *Page) (agent, error) {
	row, err := p.queries(p.Caller).GrantGet(p.Context(), db.GrantGetParams{ID: p.R.PathValue("id"), Day: gate.Day(p.Gate.Now())})
	if errors.Is(err, pgx.ErrNoRows) {
		err = problems.NotFound("There is no such agent.")
	}
	return agent(row), err
}

func showAgent(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	g, q := a.Grant, p.queries(p.Caller)
	// A form that was refused keeps what was typed.
	if p.Form.Problem == nil {
		editLimits(p.Form, p.Caller.Tenant, account.LimitsOf(g), account.LimitsOf(g))
	}
	location := everyLocation
	if g.LocationID != nil {
		if location, err = q.ConsoleLocationName(p.Context(), *g.LocationID); err != nil {
			return err
		}
	}
	trail, err := q.AuditList(p.Context(), db.AuditListParams{ActorID: g.ID, PageSize: latest})
	if err != nil {
		return err
	}
	keys, err := q.KeyListByGrant(p.Context(), g.ID)
	if err != nil {
		return err
	}
	changes, err := p.changesTo(g.ID, nil, latest)
	if err != nil {
		return err
	}
	return p.Render(g.ClientName, agentPage(p, a, location, trail, keys, changes))
}

func showActivity(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	before, err := p.cursor()
	if err != nil {
		return err
	}
	trail, err := p.queries(p.Caller).AuditList(p.Context(), db.AuditListParams{ActorID: a.Grant.ID, BeforeID: before, PageSize: pageSize + 1})
	if err != nil {
		return err
	}
	trail, next := page.Cut(trail, pageSize, func(row db.Audit) []any { return []any{row.ID} })
	return p.Render("Activity of "+a.Grant.ClientName, activityPage(p, a, trail, next))
}

func updateAgent(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	tenant := p.Caller.Tenant
	typed, err := readLimits(p.Form, tenant)
	if err != nil {
		return p.Retry(err, showAgent)
	}
	shown := account.LimitsOf(a.Grant)
	if p.Form.Has(wasField) {
		values, _ := url.ParseQuery(p.Form.Get(wasField))
		if shown, err = readLimits(&ui.Form{Values: values}, tenant); err != nil {
			return problems.MalformedRequest("The form could not be read. Reload its page and send it again.")
		}
	}
	if err := p.InTx(func(ctx context.Context, call *tool.Call) error {
		present, err := account.HoldLimits(ctx, call, a.Grant.ID)
		if err != nil {
			return err
		}
		limits := withChanges(present, shown, typed, tenant.Zone)
		// If these are refused, the form shows them, and not what it began with.
		editLimits(p.Form, tenant, present, limits)
		return account.UpdateGrant(ctx, call, a.Grant.ID, limits)
	}); err != nil {
		return p.Retry(err, showAgent)
	}
	return p.Redirect(p.Path("agents", a.Grant.ID), "Saved. It applies from the agent's next call.")
}

func revokeAgent(p *Page) error {
	id := p.R.PathValue("id")
	if err := p.InTx(func(ctx context.Context, call *tool.Call) error { return account.RevokeGrant(ctx, call, id) }); err != nil {
		return err
	}
	return p.Redirect(p.Path("agents", id), "Revoked. The agent's next call will be refused.")
}

func showNewAgent(p *Page) error {
	if p.Form.Problem == nil {
		DefaultTerms(p.Form, p.Caller)
	}
	terms, err := p.TermsFields(p.Context(), p.Form, p.Caller)
	if err != nil {
		return err
	}
	return p.Render("Make a key", newAgentPage(p, terms))
}
