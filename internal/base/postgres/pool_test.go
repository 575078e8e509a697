package postgres_test

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/fair"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
)

func TestEveryWayOfEndingAStatementEndsItsTurn(t *testing.T) {
	t.Parallel()
	d, ctx := pgtest.New(t), t.Context()
	for _, sql := range []string{"SELECT generate_series(1, 3)", "SELECT WHERE false", "SELECT 1 / (3 - generate_series(1, 3))", "nonsense"} {
		for _, on := range []interface {
			Query(context.Context, string, ...any) (pgx.Rows, error)
			QueryRow(context.Context, string, ...any) pgx.Row
		}{d.Owner, d.Scoped(tenantA)} {
			_ = on.QueryRow(ctx, sql).Scan(new(int))
			read, _ := on.Query(ctx, sql)
			for read.Next() {
				continue
			}
			unread, _ := on.Query(ctx, sql)
			unread.Close()
			unread.Close()
		}
		_, _ = d.Owner.Exec(ctx, sql)
		_ = d.InTx(ctx, tenantA, func(tx pgx.Tx) error { return tx.QueryRow(ctx, sql).Scan(new(int)) })
		owners, _ := d.Owner.Turns.Load(fair.Party{Lane: sql})
		tenants, _ := d.App.Turns.Load(fair.Party{Name: tenantA.TenantID})
		if owners != 0 || tenants != 0 {
			t.Errorf("%s left %d and %d turns", sql, owners, tenants)
		}
	}
}

func TestACallerWhoHangsUpEndsALongStatement(t *testing.T) {
	t.Parallel()
	d := pgtest.New(t)
	ctx, hangUp := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := d.Scoped(postgres.Scope{}).Exec(ctx, "SELECT pg_sleep(25)")
		ended <- err
	}()
	const sleeping = `EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep')`
	pgtest.Await(t, d, "SELECT "+sleeping)
	hangUp()
	if err := <-ended; err == nil {
		t.Error("the statement ran to its end")
	}
	pgtest.Await(t, d, "SELECT NOT "+sleeping)
}
