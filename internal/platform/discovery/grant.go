package discovery

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// GrantGet describes the caller's own grant.
func (h *Handlers) GrantGet(ctx context.Context, call *tool.Call, _ api.GrantGetInput) (api.GrantGetOutput, error) {
	if call.Actor.Kind != tool.ActorGrant {
		return api.GrantGetOutput{}, problems.NotFound("Only an agent has a grant.")
	}
	row, err := call.DB.GrantGet(ctx, db.GrantGetParams{ID: call.Actor.ID, Day: gate.Day(call.Now)})
	if err != nil {
		return api.GrantGetOutput{}, err
	}
	grant := row.Grant
	return api.GrantGetOutput{
		ID: grant.ID, ClientName: grant.ClientName, Business: call.Tenant.Name, Scopes: grant.Scopes, Role: row.Role,
		LocationID: grant.LocationID, Sandbox: call.Sandbox, ExpiresAt: civil.InZone(grant.ExpiresAt, call.Tenant.Zone),
		Calls:    gate.Ceiling(grant.DailyCalls, row.CallsToday, call.Now),
		Money:    gate.Ceiling(grant.DailyMoney, row.MoneyToday, call.Now),
		Currency: call.Tenant.Currency,
	}, nil
}
