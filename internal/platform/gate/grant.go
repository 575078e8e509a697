package gate

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Grant is a grant with its business and role, as the gate reads them on each call.
type Grant db.GrantHolder

// LockGrant reads a grant, and keeps it from being revoked or changed until the transaction ends.
func LockGrant(ctx context.Context, q *db.Queries, grantID string) (Grant, error) {
	if err := q.GrantLockShared(ctx, grantID); err != nil {
		return Grant{}, err
	}
	// A statement of its own, so that it sees a revocation that the lock waited for.
	row, err := q.GateGrant(ctx, grantID)
	return Grant(row), err
}

// Live reports whether the grant still works.
func (g Grant) Live(now time.Time) bool {
	return !g.Revoked && (g.ExpiresAt == nil || g.ExpiresAt.After(now))
}

// Caller returns the agent that holds the grant.
func (g Grant) Caller(via tool.Via, sandbox bool) tool.Caller {
	return tool.Caller{
		Tenant: tool.TenantOf(db.Tenant{
			ID: g.TenantID, Slug: g.Slug, Name: g.Name, Timezone: g.Timezone, Currency: g.Currency, Demo: g.Demo,
		}),
		Actor:      tool.Actor{Kind: tool.ActorGrant, ID: g.ID, Name: g.ClientName, Role: tool.Role(g.Role), Scopes: g.Scopes},
		LocationID: g.LocationID,
		Sandbox:    sandbox || g.Sandbox,
		Via:        via,
	}
}

// Day is the day of the ceilings at that time.
func Day(now time.Time) civil.Date { return civil.DateOf(now.UTC()) }

// Ceiling describes a ceiling on that day.
func Ceiling(limit, used int, now time.Time) api.Ceiling {
	return api.Ceiling{Limit: limit, Used: used, ResetsAt: (Day(now) + 1).UTC()}
}

// Charge counts money against the ceiling of the grant that is calling. The count
// is part of the call's transaction, which must not commit if Charge fails. A
// sandbox call is checked but not counted.
func Charge(ctx context.Context, call *tool.Call, amount int) error {
	if amount <= 0 || call.Actor.Kind != tool.ActorGrant {
		return nil
	}
	grant, err := call.DB.GateGrant(ctx, call.Actor.ID)
	if err != nil {
		return err
	}
	// Taking the row's lock with nothing added lets the sum be checked before it is stored.
	charge := db.GateChargeMoneyParams{GrantID: grant.ID, Day: Day(call.Now)}
	used, err := call.DB.GateChargeMoney(ctx, charge)
	if err != nil {
		return err
	}
	if amount > grant.DailyMoney-used {
		ceiling := Ceiling(grant.DailyMoney, used, call.Now)
		return problems.MoneyCeiling(ceiling, "This would move %d, and the grant has %d left today (in minor units of %s).",
			amount, max(ceiling.Limit-used, 0), grant.Currency)
	}
	if !call.Sandbox {
		charge.Amount = amount
		_, err = call.DB.GateChargeMoney(ctx, charge)
	}
	return err
}

// Scopes lists the scopes that a grant can have.
var Scopes = []string{tool.TierRead.Scope(), tool.TierWrite.Scope(), tool.TierPropose.Scope()}

// MetadataPath is where clients learn how to get a grant (RFC 9728).
func MetadataPath(endpoint *tool.Endpoint) string {
	return "/.well-known/oauth-protected-resource" + endpoint.MCPPath
}

// unauthorized returns the 401 refusal. sent says whether the request had a bearer, which is then invalid.
func (g *Gate) unauthorized(sent bool) error {
	challenge := fmt.Sprintf("Bearer resource_metadata=%q, scope=%q", g.BaseURL+MetadataPath(g.Endpoint), strings.Join(Scopes, " "))
	if !sent {
		return &tool.Refusal{
			Challenge: challenge, Problem: problems.Unauthorized("Send the header Authorization: Bearer, with an API key or an access token."),
		}
	}
	return &tool.Refusal{
		Challenge: challenge + `, error="invalid_token"`,
		Problem:   problems.Unauthorized("The bearer is unknown or has expired, or its grant has ended."),
	}
}
