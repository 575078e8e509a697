// Package sample keeps the business that lattice serve --sample shows, and makes keys to it.
package sample

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// Slug is the sample's.
const Slug = "sample"

// Business describes a sample.
type Business struct {
	Name, OwnerEmail, Timezone, Currency string
	// Seed fills it, as the system, in the transaction that makes it.
	Seed func(context.Context, *gate.Gate, *tool.Call) error
}

const (
	grantName = "Sample key"
	// dailyMoney lets the key propose changes that move money.
	dailyMoney = 1000_00
)

// Open returns the owner of the sample business, which it makes unless it is there already.
func Open(ctx context.Context, g *gate.Gate, b Business) (tool.Caller, error) {
	tenant := account.NewTenant{Slug: Slug, Name: b.Name, Timezone: b.Timezone, Currency: b.Currency, Email: b.OwnerEmail}
	owner, err := account.OpenBusiness(ctx, g, tenant, tool.ViaSystem, func(call *tool.Call) error { return b.Seed(ctx, g, call) })
	if !errors.Is(err, problems.ErrTenantSlugTaken) {
		return owner, err
	}
	// A key to the sample is printed, so it must never be someone's real business.
	first, err := db.New(g.DB.Owner).OperatorFirstOwner(ctx, Slug)
	if err != nil {
		return tool.Caller{}, err
	}
	if first.Operator.Email != b.OwnerEmail {
		return tool.Caller{}, fmt.Errorf("the business %q belongs to someone other than %s: start without the sample, or on another database",
			Slug, b.OwnerEmail)
	}
	return account.Caller(tool.TenantOf(first.Tenant), first.Operator, tool.ViaSystem), nil
}

// NewKey returns a key with every scope. Keys are stored hashed, so each start
// needs a new one; they share one grant, and all work until that is revoked.
func NewKey(ctx context.Context, g *gate.Gate, owner tool.Caller) (key string, err error) {
	err = g.InTx(ctx, owner, func(call *tool.Call) error {
		grantID, err := call.DB.SampleFindGrant(ctx, db.SampleFindGrantParams{ClientName: grantName, OperatorID: owner.Actor.ID})
		if errors.Is(err, pgx.ErrNoRows) {
			var grant db.Grant
			grant, err = account.CreateGrant(ctx, call, account.Terms{
				ClientName: grantName, Limits: account.Limits{Scopes: gate.Scopes, DailyCalls: account.DefaultDailyCalls, DailyMoney: dailyMoney},
			})
			grantID = grant.ID
		}
		if err == nil {
			key, err = account.NewKey(ctx, call, grantID)
		}
		return err
	})
	return key, err
}
