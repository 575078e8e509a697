package postgres_test

import (
	"crypto/rand"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/platform/datastore"
)

func TestAPoolerThatSharesSessionsIsNamedAtTheStart(t *testing.T) {
	t.Parallel()
	for _, settings := range [][]string{
		{"pool_mode = transaction"},
		{"pool_mode = transaction", "server_reset_query_always = 1"},
		{"pool_mode = transaction", "server_round_robin = 1", "min_pool_size = 5"},
		{"pool_mode = statement"},
	} {
		url := pgtest.PgBouncer(t, pgtest.URL(t), settings...)
		wantRefusal(t, datastore.Open, url, "pool_mode = session")
		wantRefusal(t, datastore.Attach, url, "pool_mode = session")
	}
}

// A pooler's mode can be changed under a running server, and its reset query then takes the session's role away.
func TestAScopeHoldsOnAConnectionThatHasLostItsRole(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	exec(t, d.App, `RESET ROLE`)
	wantNotes(t, d.Scoped(tenantB), "b1")
	for scope, want := range map[postgres.Scope][]string{tenantB: {"b1"}, {}: nil} {
		if err := d.InTx(t.Context(), scope, func(tx pgx.Tx) error { wantNotes(t, tx, want...); return nil }); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAHostsDefaultGrantsAreRevoked(t *testing.T) {
	t.Parallel()
	url, anon := pgtest.EmptyURL(t), "anon_"+strings.ToLower(rand.Text())
	host, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close(t.Context())
	exec(t, host, `CREATE ROLE `+anon)
	for _, kind := range []string{"TABLES", "SEQUENCES", "FUNCTIONS"} {
		exec(t, host, `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON `+kind+` TO PUBLIC, `+anon)
	}
	exec(t, host, `CREATE TABLE another_programs (n int)`)

	d := pgtest.Open(t, url)
	reached := column(t, d.Owner, strings.ReplaceAll(`
		SELECT relname::text FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND CASE
			WHEN relkind IN ('r', 'p', 'v', 'm') THEN has_table_privilege('anon', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')
			WHEN relkind = 'S' THEN has_sequence_privilege('anon', oid, 'USAGE, SELECT, UPDATE') END
		UNION ALL
		SELECT proname::text FROM pg_proc WHERE pronamespace = current_schema()::regnamespace AND prosecdef
			AND prorettype <> 'trigger'::regtype AND has_function_privilege('anon', oid, 'EXECUTE')`, "anon", anon))
	if !slices.Equal(reached, []string{"another_programs"}) {
		t.Errorf("the host's role reaches %q, and should reach only the other program's table", reached)
	}
	for _, gap := range column(t, d.Owner, gaps) {
		if !strings.HasPrefix(gap, "another_programs") {
			t.Error(gap)
		}
	}
}

func TestATableThatEveryTenantCouldReachIsRefusedAtTheStart(t *testing.T) {
	t.Parallel()
	d := pgtest.New(t)
	exec(t, d.Owner, `ALTER TABLE grants DISABLE ROW LEVEL SECURITY; GRANT SELECT (email) ON browser_sessions TO lattice_app;
		ALTER VIEW grant_holders RESET (security_invoker)`)
	wantRefusal(t, datastore.Open, d.URL(), "every row of browser_sessions, grant_holders, grants:")
}
