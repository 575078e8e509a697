package backup_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/backup"
	"example.com/lattice/internal/server"
)

var quiet = slog.New(slog.DiscardHandler)

func at(url string) postgres.Config { return postgres.Config{URL: url, Log: quiet} }

func wantError(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("want %q, got %v", says, err)
	}
}

// newCluster has no role of Lattice's, and an empty database whose owner has another name.
func newCluster(t *testing.T) (cluster *private.Server, asSuperuser func(sql string)) {
	t.Helper()
	cluster, err := private.Start(t.Context(), private.Config{StateDir: pgtest.StateDir(t), Log: quiet, Disposable: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cluster.Close() })
	asSuperuser = func(sql string) {
		conn, err := pgx.Connect(t.Context(), cluster.URL(private.Superuser, "postgres"))
		if err == nil {
			defer conn.Close(t.Context())
			_, err = conn.Exec(t.Context(), sql)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	asSuperuser("CREATE ROLE hosted LOGIN CREATEROLE")
	asSuperuser("CREATE DATABASE hosted OWNER hosted")
	return cluster, asSuperuser
}

func TestARestoredDatabaseHasEveryRowAndServes(t *testing.T) {
	old := servertest.Start(t)
	club, other := old.NewClub(t), old.NewClub(t)
	agent := club.NewAgent(t)
	waiting := agent.Propose(t, tools.BookingsCancel.Tool, club.Example(tools.BookingsCancel.Tool))
	old.Stop()

	file := filepath.Join(t.TempDir(), "lattice.dump")
	if err := backup.Save(t.Context(), at(old.DB.URL()+"&pool_max_conns=4"), file); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v: %v", info, err)
	}
	wantError(t, backup.Save(t.Context(), at(old.DB.URL()), file), "exists already")

	cluster, asSuperuser := newCluster(t)
	url := cluster.URL("hosted", "hosted")
	whole, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{"nothing was restored": whole[:len(whole)-200], "valid archive": []byte("some other file")} {
		broken := filepath.Join(t.TempDir(), "broken")
		if err := os.WriteFile(broken, content, 0o600); err != nil {
			t.Fatal(err)
		}
		wantError(t, backup.Restore(t.Context(), at(url), broken), name)
	}
	if err := backup.Restore(t.Context(), at(url), file); err != nil {
		t.Fatal(err)
	}
	wantError(t, backup.Restore(t.Context(), at(url), file), "not empty")

	restored := pgtest.Rows(t, pgtest.Open(t, url))
	for table, want := range pgtest.Rows(t, old.DB) {
		unlogged := table == "rate_limits" || table == "river_leader"
		if got, exists := restored[table]; !exists || !unlogged && !slices.Equal(got, want) {
			t.Errorf("%s has %d rows that should be these %d", table, len(got), len(want))
		}
	}
	if len(restored["bookings"]) != 4 {
		t.Errorf("the owner sees %d bookings", len(restored["bookings"]))
	}

	s := servertest.Start(t, func(c *server.Config) { c.DatabaseURL, c.Now = url, old.Now })
	agent = agent.On(s)
	agent.Invoke(t, tools.BookingsGet.Tool, `{"id": "`+other.Booking.ID+`"}`).Refused(t, problems.ErrNotFound)
	agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Ann"}`)
	if got := (&servertest.Business{Server: s, Caller: club.Caller}).Approve(t, waiting.ID); got.Status != api.ProposalStatusExecuted {
		t.Errorf("a proposal from before the backup is %+v", got)
	}

	asSuperuser("CREATE ROLE reader LOGIN IN ROLE pg_read_all_data")
	wantError(t, backup.Save(t.Context(), at(cluster.URL("reader", "hosted")), file+"2"), "row security would hide rows")
}

func TestThereIsNoBackupOfNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "lattice.dump")
	wantError(t, backup.Save(t.Context(), postgres.Config{StateDir: t.TempDir(), Log: quiet}, file), "there is no database")
	wantError(t, backup.Save(t.Context(), at(pgtest.EmptyURL(t)), file), "none of Lattice's tables")
}
