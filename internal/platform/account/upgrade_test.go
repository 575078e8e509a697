package account_test

import (
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
	"example.com/lattice/migrations"
)

// beforeMakers is a team as schema 30 held it. The trail has the making of two keys, and has forgotten two.
const beforeMakers = `
INSERT INTO tenants (id, slug, name, timezone, currency) VALUES ('ten_1', 'harbour', 'Harbour', 'UTC', 'EUR');
INSERT INTO operators (tenant_id, id, email, role, created_at, removed_at) VALUES
    ('ten_1', 'op_1', 'owner@harbour.example', 'owner', '2026-01-01', NULL),
    ('ten_1', 'op_2', 'manager@harbour.example', 'manager', '2026-01-02', NULL),
    ('ten_1', 'op_3', 'staff@harbour.example', 'staff', '2026-01-03', NULL),
    ('ten_1', 'op_4', 'quiet@harbour.example', 'owner', '2026-01-04', NULL),
    ('ten_1', 'op_5', 'gone@harbour.example', 'manager', '2026-01-05', '2026-06-01');
INSERT INTO grants (tenant_id, id, operator_id, client_name, scopes, sandbox, daily_calls, daily_money, created_at)
VALUES ('ten_1', 'gr_1', 'op_3', 'Script', '{agent:read}', false, 100, 0, '2026-02-01');
INSERT INTO credentials (hash, tenant_id, grant_id, kind, created_at) VALUES
    (sha256('lk_first'), 'ten_1', 'gr_1', 'key', '2026-02-01'), (sha256('lk_unknown'), 'ten_1', 'gr_1', 'key', '2026-02-02'),
    (sha256('lk_managers'), 'ten_1', 'gr_1', 'key', '2026-02-03'), (sha256('lk_left'), 'ten_1', 'gr_1', 'key', '2026-02-04');
INSERT INTO audit (tenant_id, actor_id, id, at, via, action, outcome, subject) VALUES
    ('ten_1', 'op_2', 'au_1', '2026-02-03', 'console', 'grant.new_key', 'ok', 'gr_1'),
    ('ten_1', 'op_5', 'au_2', '2026-02-04', 'console', 'grant.new_key', 'ok', 'gr_1');`

func databaseAtSchema30(t *testing.T, rows string) string {
	t.Helper()
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	address := pgtest.EmptyURL(t)
	pool, err := pgxpool.New(t.Context(), address)
	must(pool, err)
	defer pool.Close()
	queue, err := rivermigrate.New(riverpgxv5.New(pool), nil)
	must(queue, err)
	must(queue.Migrate(t.Context(), rivermigrate.DirectionUp, nil))
	conn := stdlib.OpenDBFromPool(pool)
	defer conn.Close()
	schema, err := goose.NewProvider(goose.DialectPostgres, conn, migrations.Files)
	must(schema, err)
	must(schema.UpTo(t.Context(), 30))
	must(pool.Exec(t.Context(), rows))
	return address
}

func TestStoredKeysAndOperatorsAreKeptAndAttributed(t *testing.T) {
	t.Parallel()
	database := databaseAtSchema30(t, beforeMakers)
	s := servertest.Start(t, func(c *server.Config) { c.DatabaseURL = database })
	wantKeys := func(status int, keys ...string) {
		t.Helper()
		for _, key := range keys {
			if reply := s.Bearer(key).REST(t, tools.GrantGet.Tool, nil); reply.Status != status {
				t.Errorf("%s: %s", key, reply)
			}
		}
	}
	wantKeys(http.StatusOK, "lk_first", "lk_unknown", "lk_managers")
	wantKeys(http.StatusUnauthorized, "lk_left")

	owner, err := account.Owner(t.Context(), s.DB, "harbour")
	if err != nil {
		t.Fatal(err)
	}
	b := &servertest.Business{Server: s, Caller: owner, Email: "owner@harbour.example"}
	page := webtest.Visit(t, b, "/agents/gr_1")
	page.Sees("Made by staff@", "Its maker is not on record", "Made by manager@", "Key made By manager@")

	b.InTx(t, func(call *tool.Call) error { return account.RemoveOperator(t.Context(), call, "op_2") })
	wantKeys(http.StatusUnauthorized, "lk_managers")
	wantKeys(http.StatusOK, "lk_first", "lk_unknown")

	page.Open("/team/op_3")
	page.Sees("Joined")
	page.Open("/team/op_4")
	page.Sees("Invitation pending")
	webtest.Visit(t, &servertest.Business{Server: s, Caller: owner, Email: "quiet@harbour.example"}, "/team").Sees("Invite someone")
	page.Open("/team/op_4")
	page.Sees("Joined")
}
