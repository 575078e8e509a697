package postgres_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/platform/datastore"
)

// gaps lists every way in which the application's role could reach across
// tenants. It reads the catalog, so it covers tables that are yet to be written.
const gaps = `
WITH relations AS (
    SELECT c.*,
        relkind IN ('r', 'p') AND (relname = 'tenants'
            OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id')) AS of_tenants,
        has_any_column_privilege('lattice_app', c.oid, 'SELECT, INSERT, UPDATE')
            OR has_table_privilege('lattice_app', c.oid, 'DELETE, TRUNCATE') AS reachable
    FROM pg_class c
    WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p', 'v', 'm', 'f')
)
SELECT relname || ' is not confined' FROM relations r
WHERE of_tenants AND NOT (relrowsecurity AND relforcerowsecurity
    AND EXISTS (SELECT FROM pg_policy WHERE polrelid = r.oid AND polroles = ARRAY[r.relowner]))
UNION ALL
SELECT relname || ' can be truncated' FROM relations WHERE has_table_privilege('lattice_app', oid, 'TRUNCATE')
UNION ALL
SELECT relname || ' is open to lattice_app' FROM relations
WHERE reachable AND NOT of_tenants AND relname <> 'river_job'
    AND NOT coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)
UNION ALL
SELECT tablename || ' has a policy that ignores the tenant' FROM pg_policies
WHERE roles && '{lattice_app,public}' AND permissive = 'PERMISSIVE'
    AND (qual NOT LIKE '%= current_tenant()%' OR with_check NOT LIKE '%= current_tenant()%')
ORDER BY 1`

func TestEveryTenantTableIsConfined(t *testing.T) {
	t.Parallel()
	d := pgtest.New(t)
	for _, gap := range column(t, d.Owner, gaps) {
		t.Errorf("%s: see confine in migrations/00001_base.sql", gap)
	}
	for _, sql := range []string{`DELETE FROM river_job`, `UPDATE river_job SET args = '{}'`, `CREATE TABLE mine ()`} {
		if _, err := d.Scoped(tenantA).Exec(t.Context(), sql); err == nil {
			t.Errorf("%s was allowed", sql)
		}
	}
}

func TestGapsAreFound(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	exec(t, d.Owner, `
		CREATE TABLE test_forgotten (tenant_id text);
		CREATE TABLE test_shared (n int); GRANT SELECT (n) ON test_shared TO lattice_app;
		CREATE VIEW test_view AS SELECT * FROM test_notes; GRANT SELECT ON test_view TO lattice_app;
		CREATE POLICY wide ON test_notes USING (true);
		ALTER TABLE test_notes NO FORCE ROW LEVEL SECURITY`)
	got := slices.DeleteFunc(column(t, d.Owner, gaps), func(gap string) bool { return !strings.HasPrefix(gap, "test_") })
	want := []string{
		"test_forgotten is not confined", "test_notes has a policy that ignores the tenant", "test_notes is not confined",
		"test_shared is open to lattice_app", "test_view is open to lattice_app",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestThePolicyUsesTheTenantIndex(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	exec(t, d.Owner, `INSERT INTO test_notes SELECT n, 'north', 'x' FROM generate_series(1, 5000) n; ANALYZE test_notes`)
	plan := strings.Join(column(t, d.Scoped(northA), `EXPLAIN SELECT body FROM test_notes`), "\n")
	if !strings.Contains(plan, "Index Cond: (tenant_id = NULLIF(current_setting(") {
		t.Errorf("current_tenant() was not inlined into an index scan:\n%s", plan)
	}
}

func TestReplicasMigrateTogether(t *testing.T) {
	t.Parallel()
	// A new cluster, so that two databases also race to create the role.
	server, err := private.Start(t.Context(), private.Config{StateDir: pgtest.StateDir(t), Log: slog.Default(), Disposable: true})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	superuser, err := pgx.Connect(t.Context(), server.URL(private.Superuser, "postgres"))
	if err != nil {
		t.Fatal(err)
	}
	defer superuser.Close(t.Context())
	exec(t, superuser, `CREATE DATABASE second OWNER `+private.Owner)

	var replicas sync.WaitGroup
	for i := range 4 {
		url := server.URL(private.Owner, []string{private.Database, "second"}[i%2])
		replicas.Go(func() {
			d, err := datastore.Open(t.Context(), postgres.Config{URL: url})
			if err == nil {
				err = d.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	replicas.Wait()

	t.Run("a superuser is confined too", func(t *testing.T) {
		d := pgtest.Open(t, server.URL(private.Superuser, "postgres"))
		exec(t, d.Owner, notes)
		wantNotes(t, d.Scoped(tenantB), "b1")
	})
	t.Run("an owner who cannot have the role is told what to ask for", func(t *testing.T) {
		exec(t, superuser, `CREATE ROLE plain LOGIN`)
		exec(t, superuser, `CREATE DATABASE third OWNER plain`)
		url := server.URL("plain", "third")
		wantRefusal(t, datastore.Open, url, "GRANT lattice_app TO plain")
		exec(t, superuser, `GRANT lattice_app TO plain`)
		pgtest.Open(t, url)
	})
}

func wantRefusal(t *testing.T, open func(context.Context, postgres.Config) (*postgres.DB, error), url, want string) {
	t.Helper()
	d, err := open(t.Context(), postgres.Config{URL: url})
	if err == nil {
		err = errors.Join(errors.New("it opened"), d.Close())
	}
	if !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %q, want %q", err, want)
	}
}

func TestADatabaseOfAnotherVersionIsRefused(t *testing.T) {
	t.Parallel()
	d := pgtest.New(t)
	exec(t, d.Owner, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`)
	wantRefusal(t, datastore.Open, d.URL(), "newer than this Lattice")
	wantRefusal(t, datastore.Attach, d.URL(), "newer than this Lattice")
	exec(t, d.Owner, `DELETE FROM goose_db_version WHERE version_id > 1`)
	wantRefusal(t, datastore.Attach, d.URL(), "older than this Lattice")
}

func TestABadURLIsNamedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	wantRefusal(t, datastore.Open, "postgres://me:hunter2@host:port/db", "should look like")
	wantRefusal(t, datastore.Open, "postgres://me:hunter2@/db?host="+t.TempDir(), "reach the database")
	wantRefusal(t, datastore.Open, "", "--database-url")
}
