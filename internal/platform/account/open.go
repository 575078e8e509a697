package account

import (
	"context"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// OpenBusiness makes a business with its first owner, whole or not at all, and
// returns that owner. setUp, if given, runs as the system in the same transaction.
func OpenBusiness(
	ctx context.Context, g *gate.Gate, t NewTenant, via tool.Via, setUp func(*tool.Call) error,
) (owner tool.Caller, err error) {
	err = g.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
		call, err := CreateTenant(ctx, tx, t, g.Now())
		if err != nil {
			return err
		}
		first, err := AddOperator(ctx, call, t.Email, "", tool.RoleOwner)
		if err == nil && setUp != nil {
			err = setUp(call)
		}
		owner = Caller(call.Tenant, first, via)
		return err
	})
	return owner, err
}
