// Package pgtest gives tests databases on a real PostgreSQL.
//
// Each test binary starts one server of its own on first use and migrates a
// template there, so packages and checkouts share nothing. The server and its
// folder go when the binary ends, however it ends.
package pgtest

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/platform/datastore"
)

var (
	quiet     = slog.New(slog.DiscardHandler)
	databases atomic.Int64
	// sharedFolder stays reachable so that the collector does not close its pipe.
	sharedFolder *folder
)

var shared = sync.OnceValues(func() (_ *private.Server, err error) {
	ctx := context.Background()
	if sharedFolder, err = newFolder(); err != nil {
		return nil, err
	}
	server, err := private.Start(ctx, private.Config{StateDir: sharedFolder.path, Log: quiet, Disposable: true})
	if err != nil {
		return nil, err
	}
	template, err := datastore.Open(ctx, postgres.Config{URL: server.URL(private.Owner, private.Database)})
	if err != nil {
		return nil, err
	}
	return server, template.Close()
})

// New returns a migrated database of the test's own, without durability. Its
// owner is no superuser. Parallel tests may call it.
func New(t testing.TB) *postgres.DB {
	t.Helper()
	return Open(t, URL(t))
}

// URL is New for a test that connects by itself.
func URL(t testing.TB) string {
	t.Helper()
	return clone(t, private.Database)
}

// EmptyURL returns a database of the test's own that has not been migrated.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, "template0")
}

// Open connects until the test ends, as one more replica would.
func Open(t testing.TB, url string) *postgres.DB {
	t.Helper()
	return open(t, postgres.Config{URL: url, Log: quiet})
}

// Private returns a durable database on a server of the test's own, and its
// state folder. It is for benchmarks, and for tests that Kill the server.
func Private(t testing.TB) (db *postgres.DB, stateDir string) {
	t.Helper()
	stateDir = StateDir(t)
	return open(t, postgres.Config{StateDir: stateDir, Log: quiet}), stateDir
}

// StateDir returns an empty state folder. When the test ends, any PostgreSQL
// left running there is stopped and the folder is removed.
func StateDir(t testing.TB) string {
	t.Helper()
	f, err := newFolder()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := f.remove(); err != nil {
			t.Error(err)
		}
	})
	return f.path
}

// Kill is kill -9 of the PostgreSQL under a state folder. Whoever has that
// folder open starts it again within a moment.
func Kill(t testing.TB, stateDir string) {
	t.Helper()
	pid, ok := private.PID(stateDir)
	if !ok {
		t.Fatalf("no PostgreSQL runs under %s", stateDir)
	}
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
}

// Outage cuts every connection to a database from New or URL, and refuses new
// ones until end is called.
func Outage(t testing.TB, url string) (end func()) {
	t.Helper()
	cfg, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	asSuperuser(t, "ALTER DATABASE %s ALLOW_CONNECTIONS false", cfg.Database)
	asSuperuser(t, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '%s'", cfg.Database)
	return func() { asSuperuser(t, "ALTER DATABASE %s ALLOW_CONNECTIONS true", cfg.Database) }
}

// Await polls until a query of the owner's gives true, and fails the test if it
// has not within a minute. It waits through an outage.
func Await(t testing.TB, db *postgres.DB, query string, args ...any) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		var done bool
		err := db.Owner.QueryRow(t.Context(), query, args...).Scan(&done)
		if done {
			return
		}
		if err != nil && !postgres.IsUnavailable(err) || time.Now().After(deadline) {
			t.Fatalf("%s did not come true (error: %v)", query, err)
		}
	}
}

func open(t testing.TB, cfg postgres.Config) *postgres.DB {
	t.Helper()
	db, err := datastore.Open(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}

func clone(t testing.TB, template string) string {
	t.Helper()
	name := fmt.Sprintf("test_%d", databases.Add(1))
	asSuperuser(t, "CREATE DATABASE %s TEMPLATE %s OWNER %s", name, template, private.Owner)
	t.Cleanup(func() { asSuperuser(t, "DROP DATABASE %s (FORCE)", name) })
	return server(t).URL(private.Owner, name)
}

func server(t testing.TB) *private.Server {
	t.Helper()
	s, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func asSuperuser(t testing.TB, format string, names ...any) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // it has ended by the time of a cleanup
	conn, err := pgx.Connect(ctx, server(t).URL(private.Superuser, "postgres"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, fmt.Sprintf(format, names...)); err != nil {
		t.Fatal(err)
	}
}

// Configure sets one of PostgreSQL's settings, as a host would, for a database from New or URL.
// It cuts the database's connections, so that all have the new value.
func Configure(t testing.TB, url, setting, value string) {
	t.Helper()
	cfg, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	asSuperuser(t, "ALTER DATABASE %s SET %s = %s", cfg.Database, setting, value)
	Outage(t, url)()
}
