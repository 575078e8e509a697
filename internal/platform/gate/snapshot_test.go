package gate_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/tool/problem"
)

// snapshot describes every table of a business, but for the gate's own, and the jobs queued for any.
func snapshot(t *testing.T, c *servertest.Club) string {
	t.Helper()
	rows, _ := c.DB.Owner.Query(t.Context(), `
		SELECT format('(SELECT %1$L || '' '' || left(md5(coalesce(string_agg(t::text, '''' ORDER BY t::text), '''')), 6) FROM %1$I t WHERE %2$I = $1)', relname, attname)
		FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attname = CASE relname WHEN 'tenants' THEN 'id' ELSE 'tenant_id' END
		WHERE relkind = 'r' AND relname NOT IN ('audit', 'idempotency', 'proposals', 'grants', 'credentials', 'grant_money', 'operators', 'access_changes')
		ORDER BY relname`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(tables) < 10 {
		t.Fatalf("the business's tables: %v, %v", tables, err)
	}
	// Periodic jobs have no arguments, but for the one that extends series, which queues itself for each business.
	return value[string](t, c.Server,
		`SELECT concat_ws(', ', (SELECT 'jobs ' || count(*) FROM river_job WHERE args <> '{}' AND kind <> 'extend_series'), `+strings.Join(tables,
			", ")+`)`, c.Caller.Tenant.ID)
}

// value returns the one value that a query gives the database's owner.
func value[T any](t *testing.T, s *servertest.Server, query string, args ...any) (v T) {
	t.Helper()
	if err := s.DB.Owner.QueryRow(t.Context(), query, args...).Scan(&v); err != nil {
		t.Fatal(err)
	}
	return v
}

func wantProblem(t *testing.T, err error, want *problem.Type) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("want the problem %s, got %v", want.Code, err)
	}
}
