package postgres_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
)

var (
	tenantA = postgres.Scope{TenantID: "a"}
	northA  = postgres.Scope{TenantID: "a", LocationID: "north"}
	tenantB = postgres.Scope{TenantID: "b"}
)

const notes = `
	CREATE TABLE test_notes (
		tenant_id text NOT NULL, location_id text NOT NULL, body text NOT NULL CONSTRAINT has_body CHECK (body <> ''),
		CONSTRAINT one_body UNIQUE (tenant_id, body) DEFERRABLE INITIALLY DEFERRED);
	CALL confine('test_notes', $$location_id = current_location()$$);
	INSERT INTO test_notes VALUES ('a', 'north', 'a1'), ('a', 'south', 'a2'), ('b', 'north', 'b1')`

// withNotes returns a database with a confined table of three rows, on a
// single application connection, so that anything left on it would be seen.
func withNotes(t *testing.T) *postgres.DB {
	t.Helper()
	d := pgtest.Open(t, pgtest.URL(t)+"&pool_max_conns=1")
	exec(t, d.Owner, notes)
	return d
}

func exec(t *testing.T, on db.DBTX, sql string) {
	t.Helper()
	if _, err := on.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

func column(t *testing.T, on db.DBTX, sql string) []string {
	t.Helper()
	rows, _ := on.Query(t.Context(), sql)
	got, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func wantNotes(t *testing.T, on db.DBTX, want ...string) {
	t.Helper()
	if got := column(t, on, `SELECT body FROM test_notes ORDER BY 1`); !slices.Equal(got, want) {
		t.Errorf("sees %q, want %q", got, want)
	}
}

func TestScopeConfinesReadsAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	for scope, want := range map[postgres.Scope][]string{
		tenantA: {"a1", "a2"}, northA: {"a1"}, tenantB: {"b1"}, {}: nil, {LocationID: "north"}: nil,
	} {
		wantNotes(t, d.Scoped(scope), want...)
		wantNotes(t, d.App)
		if err := d.InTx(t.Context(), scope, func(tx pgx.Tx) error { wantNotes(t, tx, want...); return nil }); err != nil {
			t.Fatal(err)
		}
		wantNotes(t, d.App)
	}
	wantNotes(t, d.Owner, "a1", "a2", "b1")
}

func TestScopeConfinesWrites(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	for _, sql := range []string{
		`INSERT INTO test_notes VALUES ('b', 'north', 'x')`,
		`INSERT INTO test_notes VALUES ('a', 'south', 'x')`,
		`UPDATE test_notes SET tenant_id = 'b'`,
		`TRUNCATE test_notes`,
	} {
		if _, err := d.Scoped(northA).Exec(t.Context(), sql); err == nil {
			t.Errorf("%s was allowed", sql)
		}
	}
	exec(t, d.Scoped(northA), `DELETE FROM test_notes`)
	exec(t, d.Scoped(tenantB), `INSERT INTO test_notes (location_id, body) VALUES ('south', 'b2')`)
	wantNotes(t, d.Scoped(tenantA), "a2")
	wantNotes(t, d.Scoped(tenantB), "b1", "b2")
}

func isEmptyBody(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.ConstraintName == "has_body"
}

func TestScopedReportsEveryFailureAndFreesTheConnection(t *testing.T) {
	t.Parallel()
	d, ctx := withNotes(t), t.Context()
	scoped := d.Scoped(tenantA)
	var body string
	ways := map[string]func(sql string) error{
		"Exec":     func(sql string) error { _, err := scoped.Exec(ctx, sql); return err },
		"QueryRow": func(sql string) error { return scoped.QueryRow(ctx, sql).Scan(&body) },
		"Query": func(sql string) error {
			rows, _ := scoped.Query(ctx, sql)
			_, err := pgx.CollectRows(rows, pgx.RowTo[string])
			return err
		},
	}
	for name, run := range ways {
		if err := run(`INSERT INTO test_notes VALUES ('a', 'north', 'a1') RETURNING body`); !postgres.IsUnique(err, "one_body") ||
			postgres.IsUnique(err, "other") {
			t.Errorf("%s, failing at commit: %v", name, err)
		}
		err := run(`INSERT INTO test_notes VALUES ('a', 'north', '') RETURNING body`)
		if !isEmptyBody(err) || postgres.IsUnique(err, "") || postgres.IsUnavailable(err) {
			t.Errorf("%s, failing as it runs: %v", name, err)
		}
		if err := run(`SELECT nonsense`); err == nil {
			t.Errorf("%s took a statement that does not parse", name)
		}
	}
	if err := ways["QueryRow"](`SELECT body FROM test_notes WHERE false`); !errors.Is(err, pgx.ErrNoRows) {
		t.Errorf("no row: %v", err)
	}
	rows, _ := scoped.Query(ctx, `SELECT body FROM test_notes`)
	rows.Next()
	rows.Close()
	wantNotes(t, d.App)
}

func TestScopedBatchIsOneTransaction(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	send := func(bodies ...string) (seen int, err error) {
		var batch pgx.Batch
		for _, body := range bodies {
			batch.Queue(`INSERT INTO test_notes (location_id, body) VALUES ('north', $1)`, body)
		}
		batch.Queue(`SELECT count(*) FROM test_notes`).QueryRow(func(row pgx.Row) error { return row.Scan(&seen) })
		err = d.Scoped(tenantB).SendBatch(t.Context(), &batch).Close()
		return seen, err
	}
	if _, err := send("lost", ""); !isEmptyBody(err) {
		t.Errorf("got %v", err)
	}
	if seen, err := send("b2"); seen != 2 || err != nil {
		t.Errorf("saw %d rows, %v", seen, err)
	}
}

func TestInTxRollsBackOnErrorAndPanic(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	refused := errors.New("refused")
	err := d.InTx(t.Context(), tenantA, func(tx pgx.Tx) error {
		exec(t, tx, `DELETE FROM test_notes`)
		return refused
	})
	if !errors.Is(err, refused) {
		t.Errorf("got %v", err)
	}
	func() {
		defer func() { _ = recover() }()
		_ = d.InTx(t.Context(), tenantA, func(tx pgx.Tx) error {
			exec(t, tx, `DELETE FROM test_notes`)
			panic(refused)
		})
	}()
	wantNotes(t, d.Scoped(tenantA), "a1", "a2")
}

func TestTransactionsThatDeadlockBothCommit(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	var holding, done sync.WaitGroup
	holding.Add(2)
	for _, order := range [][]string{{"a1", "a2"}, {"a2", "a1"}} {
		meet := sync.OnceFunc(func() { holding.Done(); holding.Wait() })
		done.Go(func() {
			err := d.InOwnerTx(t.Context(), func(tx pgx.Tx) error {
				for _, body := range order {
					if _, err := tx.Exec(t.Context(), `UPDATE test_notes SET location_id = location_id || '+' WHERE body = $1`, body); err != nil {
						return err
					}
					meet()
				}
				return nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	done.Wait()
	if got := column(t, d.Scoped(tenantA),
		`SELECT location_id FROM test_notes ORDER BY 1`); !slices.Equal(got, []string{"north++", "south++"}) {
		t.Errorf("got %q", got)
	}
}

func TestConfineAndUnconfine(t *testing.T) {
	t.Parallel()
	d, ctx := withNotes(t), t.Context()
	thereAndBack := func(tx pgx.Tx) error {
		err := postgres.Confine(ctx, tx, northA)
		wantNotes(t, tx, "a1")
		err = errors.Join(err, postgres.Unconfine(ctx, tx))
		wantNotes(t, tx, "a1", "a2", "b1")
		return err
	}
	err := errors.Join(
		d.InOwnerTx(ctx, thereAndBack),
		d.InTx(ctx, tenantB, thereAndBack),
		d.InOwnerTx(ctx, func(tx pgx.Tx) error { return postgres.Confine(ctx, tx, tenantB) }),
	)
	if err != nil {
		t.Fatal(err)
	}
	wantNotes(t, d.App)
	wantNotes(t, d.Owner, "a1", "a2", "b1")
}

func TestDatesAndInstantsRoundTrip(t *testing.T) {
	t.Parallel()
	day := civil.NewDate(2027, time.March, 14)
	var (
		next    civil.Date
		days    []civil.Date
		missing = &day
		now     time.Time
	)
	err := pgtest.New(t).Scoped(tenantA).
		QueryRow(t.Context(), `SELECT $1::date + 1, $2::date[] || '1969-12-31'::date, $3::date, now()`, day, []civil.Date{day},
			(*civil.Date)(nil)).
		Scan(&next, &days, &missing, &now)
	if err != nil || next != day+1 || !slices.Equal(days, []civil.Date{day, -1}) || missing != nil || now.Location() != time.UTC {
		t.Errorf("got %v, %v, %v, %v, %v", next, days, missing, now, err)
	}
}

func TestTimeOutsAndOutagesAreUnavailable(t *testing.T) {
	t.Parallel()
	d := withNotes(t)
	want := func(what string, err error) {
		t.Helper()
		if !postgres.IsUnavailable(err) {
			t.Errorf("%s: %v", what, err)
		}
	}
	short, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err := d.Scoped(tenantA).Exec(short, `SELECT pg_sleep(5)`)
	want("deadline", err)
	want("statement time-out", d.InTx(t.Context(), tenantA, func(tx pgx.Tx) error {
		_, err := tx.Exec(t.Context(), `SET LOCAL statement_timeout = 1; SELECT pg_sleep(5)`)
		return err
	}))

	end := pgtest.Outage(t, d.URL())
	_, err = d.Scoped(tenantA).Exec(t.Context(), `SELECT 1`)
	want("cut connection", err)
	want("refused connection", d.InTx(t.Context(), tenantA, func(pgx.Tx) error { return nil }))
	end()
	wantNotes(t, d.Scoped(tenantB), "b1")
}
