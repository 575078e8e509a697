package account

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// DefaultDailyCalls is a grant's call ceiling unless its operator chooses another.
const DefaultDailyCalls = 5000

// Limits is the part of a grant that can be changed after it is given.
type Limits struct {
	Scopes     []string
	DailyCalls int
	// DailyMoney is in minor units of the business's currency.
	DailyMoney int
	// ExpiresAt is nil for a grant that lasts until it is revoked.
	ExpiresAt *time.Time
}

// LimitsOf returns a grant's limits.
func LimitsOf(g db.Grant) Limits {
	return Limits{Scopes: g.Scopes, DailyCalls: g.DailyCalls, DailyMoney: g.DailyMoney, ExpiresAt: g.ExpiresAt}
}

// Terms is all that an operator decides about a grant.
type Terms struct {
	ClientName string
	Limits
	// Location is the id or key of the one location that the grant sees, or empty for all.
	Location string
	Sandbox  bool
}

// check also puts the scopes in their usual order.
func (l *Limits) check(now time.Time) (wrong faults) {
	given := l.Scopes
	l.Scopes = slices.DeleteFunc(slices.Clone(gate.Scopes), func(scope string) bool { return !slices.Contains(given, scope) })
	switch read, propose := tool.TierRead.Scope(), tool.TierPropose.Scope(); {
	case len(given) == 0 || slices.ContainsFunc(given, func(scope string) bool { return !slices.Contains(l.Scopes, scope) }):
		wrong.add("/scopes", errors.New("one or more of "+strings.Join(gate.Scopes, ", ")))
	case slices.Contains(given, propose) && !slices.Contains(given, read):
		wrong.add("/scopes", fmt.Errorf("%s beside %s, since a proposal shows the business's data", read, propose))
	}
	if l.DailyCalls < 0 || l.DailyCalls >= math.MaxInt32 {
		wrong.add("/dailyCalls", fmt.Errorf("a number from 0 to %d", math.MaxInt32-1))
	}
	if l.DailyMoney < 0 {
		wrong.add("/dailyMoney", errors.New("an amount of 0 or more"))
	}
	if l.ExpiresAt != nil && !l.ExpiresAt.After(now) {
		wrong.add("/expiresAt", errors.New("a time in the future"))
	}
	return wrong
}

// CreateGrant gives a grant in the name of the operator who is calling. It has no credential yet.
func CreateGrant(ctx context.Context, call *tool.Call, terms Terms) (db.Grant, error) {
	if call.Actor.Kind != tool.ActorOperator {
		return db.Grant{}, problems.RoleInsufficient("Only someone on the team can give a grant.")
	}
	if err := holdCaller(ctx, call); err != nil {
		return db.Grant{}, err
	}
	wrong := terms.check(call.Now)
	wrong.add("/clientName", checkName(terms.ClientName))
	var location *string
	if terms.Location != "" {
		found, err := call.DB.GrantFindLocation(ctx, strings.ToValidUTF8(strings.ReplaceAll(terms.Location, "\x00", " "), " "))
		if errors.Is(err, pgx.ErrNoRows) {
			wrong.add("/location", errors.New("the key or id of one of the business's locations"))
		} else if err != nil {
			return db.Grant{}, err
		}
		location = &found
	}
	if err := wrong.err("The grant cannot be given on these terms."); err != nil {
		return db.Grant{}, err
	}
	grant, err := call.DB.GrantCreate(ctx, db.GrantCreateParams{
		ID: id.New("gr"), OperatorID: call.Actor.ID, ClientName: terms.ClientName, Scopes: terms.Scopes, LocationID: location,
		Sandbox: terms.Sandbox, DailyCalls: terms.DailyCalls, DailyMoney: terms.DailyMoney, ExpiresAt: terms.ExpiresAt, Now: call.Now,
	})
	if err != nil {
		return grant, err
	}
	return grant, record(ctx, call, GrantCreated, grant.ID, describeLimits(terms.Limits, call.Tenant))
}

// HoldLimits returns a grant's limits, and keeps anyone else from changing them until the transaction ends.
func HoldLimits(ctx context.Context, call *tool.Call, grantID string) (Limits, error) {
	grant, err := holdLive(ctx, call, grantID)
	return LimitsOf(grant), err
}

// UpdateGrant changes a grant in place. Its credentials go on working.
func UpdateGrant(ctx context.Context, call *tool.Call, grantID string, limits Limits) error {
	was, err := HoldLimits(ctx, call, grantID)
	if err != nil {
		return err
	}
	if err := limits.check(call.Now).err("The grant cannot have these limits."); err != nil {
		return err
	}
	if err := call.DB.GrantUpdate(ctx, db.GrantUpdateParams{
		ID: grantID, Scopes: limits.Scopes, DailyCalls: limits.DailyCalls, DailyMoney: limits.DailyMoney, ExpiresAt: limits.ExpiresAt,
	}); err != nil {
		return err
	}
	if changes := describeChanges(was, limits, call.Tenant); changes != "" {
		return record(ctx, call, GrantUpdated, grantID, changes)
	}
	return nil
}

// RevokeGrant ends a grant and its pending proposals. Once the transaction has
// committed, no call of the grant is admitted and no change of its commits.
// Revoking it again does nothing.
func RevokeGrant(ctx context.Context, call *tool.Call, grantID string) error {
	grant, err := hold(ctx, call, grantID)
	if err != nil || grant.RevokedAt != nil {
		return err
	}
	return revoke(ctx, call, grantID)
}

// revoke needs the grant's exclusive lock to be held.
func revoke(ctx context.Context, call *tool.Call, grantID string) error {
	if err := call.DB.ProposalLapseByGrant(ctx, db.ProposalLapseByGrantParams{
		GrantID: grantID, Now: call.Now, Reason: "Its grant was revoked.",
	}); err != nil {
		return err
	}
	if err := call.DB.GrantRevoke(ctx, db.GrantRevokeParams{ID: grantID, Now: call.Now}); err != nil {
		return err
	}
	return record(ctx, call, GrantRevoked, grantID, "")
}

// ManagesGrant reports whether someone may change a grant given by that operator:
// their own, or one of somebody whom they manage.
func ManagesGrant(who tool.Actor, giverID string, giverRole tool.Role) bool {
	return who.Kind == tool.ActorOperator && who.ID == giverID || manages(who, giverRole) == nil
}

// hold checks that the caller may change a grant, and waits for its changes in flight.
func hold(ctx context.Context, call *tool.Call, grantID string) (db.Grant, error) {
	if err := holdCaller(ctx, call); err != nil {
		return db.Grant{}, err
	}
	get := db.GrantGetParams{ID: grantID, Day: gate.Day(call.Now)}
	row, err := call.DB.GrantGet(ctx, get)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return db.Grant{}, problems.NotFound("There is no such grant.")
	case err != nil:
		return db.Grant{}, err
	case !ManagesGrant(call.Actor, row.Grant.OperatorID, tool.Role(row.Role)):
		return db.Grant{}, problems.RoleInsufficient("This grant was given by someone whom you do not manage.")
	}
	if err := call.DB.GrantLockExclusive(ctx, grantID); err != nil {
		return db.Grant{}, err
	}
	row, err = call.DB.GrantGet(ctx, get)
	return row.Grant, err
}

func holdLive(ctx context.Context, call *tool.Call, grantID string) (db.Grant, error) {
	grant, err := hold(ctx, call, grantID)
	if err == nil && grant.RevokedAt != nil {
		return grant, problems.NotFound("That grant has been revoked.")
	}
	return grant, err
}
