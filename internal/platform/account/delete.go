package account

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
)

// River's table is not in the migrations, so sqlc cannot check this. A job names
// a business by its id or its slug, and a sign-in link's names a person.
const deleteJobs = `
DELETE FROM river_job WHERE args @> ANY (ARRAY(
    SELECT jsonb_build_object('tenantId', id) FROM tenants WHERE id = $1
    UNION ALL SELECT jsonb_build_object('To', jsonb_build_object('slug', slug)) FROM tenants WHERE id = $1
    UNION ALL SELECT jsonb_build_object('email', email) FROM unnest($2::text[]) email))`

// DeleteBusiness deletes a business, and the sessions of those who work in no other. also, if it is
// given, deletes in the same transaction what does not go with the tenant's row. If it is cut off,
// the business is left closed and whole, and it can be run again.
func DeleteBusiness(ctx context.Context, database *postgres.DB, tenantID string, now time.Time, also func(*db.Queries) error) error {
	// Closing it is committed first. Otherwise one call from its agent would wait
	// for the deletion, and with it the batch of every other business's calls.
	if err := db.New(database.Owner).TenantClose(ctx, db.TenantCloseParams{ID: tenantID, Now: now}); err != nil {
		return err
	}
	// A large business takes longer than a turn at the pool, or a statement, is allowed.
	return pgx.BeginFunc(ctx, database.Owner.Pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "SET LOCAL statement_timeout = 0"); err != nil {
			return err
		}
		if also != nil {
			if err := also(db.New(tx)); err != nil {
				return err
			}
		}
		return DeleteTenant(ctx, tx, tenantID)
	})
}

// DeleteTenant deletes every row of a tenant that has no operator left, in a transaction of the owner's.
func DeleteTenant(ctx context.Context, tx pgx.Tx, tenantID string) error {
	q := db.New(tx)
	// This waits for a change under way, and so for its jobs and its audit row.
	if err := q.TenantLock(ctx, tenantID); err != nil {
		return err
	}
	leaving, err := q.TenantSignOut(ctx, tenantID)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, deleteJobs, tenantID, leaving); err != nil {
		return err
	}
	if err := q.TenantDelete(ctx, tenantID); err != nil {
		return err
	}
	return q.TenantDeleteAudit(ctx, tenantID)
}
