package retention_test

import (
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

func TestAServerForgetsHistoryThatIsOlderThanItsSetting(t *testing.T) {
	first := servertest.Start(t)
	club := first.NewClub(t)
	agent := club.NewAgent(t)
	club.Approve(t, agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Old"}`).ID)
	first.SetClock(servertest.ClubTime.AddDate(0, 0, 2))
	recent := club.Approve(t, agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Recent"}`).ID)
	first.Stop()

	s := servertest.Start(t, func(c *server.Config) {
		c.DatabaseURL, c.AuditDays = first.DB.URL(), 30
		c.Now = func() time.Time { return servertest.ClubTime.AddDate(0, 0, 31) }
	})
	pgtest.Await(t, s.DB, `SELECT (SELECT array_agg(id) FROM proposals) = ARRAY[$1::text] AND (SELECT count(*) FROM audit) = 2
		AND NOT EXISTS (SELECT FROM idempotency) AND (SELECT count(*) FROM bookings) = 2`, recent.ID)
}

const (
	tenants = 1000
	expired = 6000
	kept    = 6000
)

// Each table is filled from the series n, over many tenants where it has any.
// The expression old is the row's time.
func TestEverySweepTakesABoundedPartAndReadsNoRowThatItKeeps(t *testing.T) {
	database, now := pgtest.New(t), time.Now()
	exec := func(t *testing.T, sql string, args ...any) {
		t.Helper()
		if _, err := database.Owner.Exec(t.Context(), sql, args...); err != nil {
			t.Fatal(err)
		}
	}
	exec(t,
		`INSERT INTO tenants (id, slug, name, timezone, currency) SELECT n, n, '', 'UTC', 'EUR' FROM generate_series(0, $1::int) n`, tenants)
	exec(t, `INSERT INTO operators (tenant_id, id, email, role, created_at) SELECT id, 'o', '', 'owner', now() FROM tenants`)
	exec(t, `INSERT INTO grants (tenant_id, id, operator_id, client_name, scopes, sandbox, daily_calls, daily_money, created_at)
		SELECT id, 'g', 'o', '', '{}', false, 0, 0, now() FROM tenants`)

	for _, c := range []struct {
		table, fill string
		sweep       func(*db.Queries) postgres.Sweep
	}{
		{"audit", `(tenant_id, actor_id, id, at, via, action, outcome) SELECT tenant, 'g', n, old, '', '', ''`,
			func(q *db.Queries) postgres.Sweep { return q.AuditForget }},
		{"idempotency", `(tenant_id, actor_id, sandbox, key_hash, fingerprint, created_at) SELECT tenant, 'g', false, hash, '', old`,
			func(q *db.Queries) postgres.Sweep { return q.IdempotencyForget }},
		{"proposals", `(tenant_id, id, grant_id, capability, arguments, sandbox, role, reversible, if_wrong, summary, effects, money, money_counted, status, created_at, expires_at, decided_at)
			SELECT tenant, n, 'g', '', '{}', false, '', true, '', '', '[]', 0, 0, 'executed', old, old, old`,
			func(q *db.Queries) postgres.Sweep { return q.ProposalForget }},
		{"credentials", `(hash, tenant_id, grant_id, kind, created_at, expires_at) SELECT hash, tenant, 'g', 'access', old, old`,
			func(q *db.Queries) postgres.Sweep { return q.OAuthAccessTokenForget }},
		{"oauth_clients", `(id, name, redirect_uris, kept_until) SELECT n, '', '{}', old`,
			func(q *db.Queries) postgres.Sweep { return q.OAuthClientForget }},
		{"rate_limits", `(window_end, key, calls) SELECT old, n, 1`,
			func(q *db.Queries) postgres.Sweep { return q.LimitDeleteEnded }},
		{"sign_in_links", `(hash, email, next, expires_at) SELECT hash, '', '', old`,
			func(q *db.Queries) postgres.Sweep { return q.SignInLinkSweep }},
		{"browser_sessions", `(hash, email, expires_at) SELECT hash, '', old`,
			func(q *db.Queries) postgres.Sweep { return q.BrowserSessionSweep }},
		{"conversations", `(id, secret_hash, client_name, starter, transcript, ready, expires_at) SELECT n, hash, '', '', '[]', false, old`,
			func(q *db.Queries) postgres.Sweep { return q.ConversationSweep }},
		{"signups", `(id, token_hash, email, inbox, business_name, slug, client_name, created_at, expires_at) SELECT n, hash, '', '', '', '', '', old, old`,
			func(q *db.Queries) postgres.Sweep { return q.SignupSweep }},
	} {
		t.Run(c.table, func(t *testing.T) {
			exec(t, `INSERT INTO `+c.table+c.fill+` FROM generate_series(1, $1::int + $2::int) n, int4send(n) hash, LATERAL (
				SELECT n % $3::int AS tenant, now() + CASE WHEN n <= $1 THEN interval '-1 day' ELSE interval '1 day' END AS old) r`, expired, kept, tenants)
			exec(t, "ANALYZE "+c.table)
			sweep := c.sweep(db.New(database.Owner))
			if swept, err := sweep(t.Context(), now); err != nil || swept == 0 || swept >= expired {
				t.Errorf("one part took %d of %d rows: %v", swept, expired, err)
			}
			if err := postgres.Drain(t.Context(), now, sweep); err != nil {
				t.Fatal(err)
			}
			var left int
			if err := database.Owner.QueryRow(t.Context(), "SELECT count(*) FROM "+c.table).Scan(&left); err != nil || left != kept {
				t.Errorf("%d rows are left, want %d: %v", left, kept, err)
			}
			// The statistics still say that half of the rows are old, which tempts the planner to a scan.
			if read := rowsRead(t, database, func(q *db.Queries) error { return postgres.Drain(t.Context(), now, c.sweep(q)) }); read > 10 {
				t.Errorf("with nothing to forget, it read %d rows of %s", read, c.table)
			}
		})
	}
}

// rowsRead counts the rows of every table that work reads.
func rowsRead(t *testing.T, database *postgres.DB, work func(*db.Queries) error) int {
	t.Helper()
	const count = `SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::int FROM pg_stat_xact_user_tables`
	var before, after int
	err := database.InOwnerTx(t.Context(), func(tx pgx.Tx) error {
		if err := tx.QueryRow(t.Context(), count).Scan(&before); err != nil {
			return err
		}
		if err := work(db.New(tx)); err != nil {
			return err
		}
		return tx.QueryRow(t.Context(), count).Scan(&after)
	})
	if err != nil {
		t.Fatal(err)
	}
	return after - before
}
