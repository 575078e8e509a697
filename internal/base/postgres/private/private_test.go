package private_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/platform/datastore"
)

// With one of these variables, the test binary stands in for another process.
const (
	holdVariable    = "PRIVATE_TEST_HOLD"    // start this state folder's database, until input ends
	connectVariable = "PRIVATE_TEST_CONNECT" // connect to this URL
)

func TestMain(m *testing.M) {
	private.FailDownloads()
	ctx := context.Background()
	if state := os.Getenv(holdVariable); state != "" {
		server, err := private.Start(ctx, config(state))
		if err == nil {
			fmt.Println(server.URL(private.Owner, private.Database))
			_, _ = io.Copy(io.Discard, os.Stdin)
			err = server.Close()
		}
		fmt.Println(err)
	} else if url := os.Getenv(connectVariable); url != "" {
		_, err := pgx.Connect(ctx, url)
		fmt.Println(err)
	} else {
		m.Run()
	}
}

func config(state string) private.Config {
	return private.Config{StateDir: state, Log: slog.New(slog.DiscardHandler), Disposable: true}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start returns the owner's URL, and a Close that may be called before the test's end.
func start(t *testing.T, state string) (url string, leave func()) {
	t.Helper()
	server, err := private.Start(t.Context(), config(state))
	must(t, err)
	leave = sync.OnceFunc(func() { must(t, server.Close()) })
	t.Cleanup(leave)
	return server.URL(private.Owner, private.Database), leave
}

// wantTrue runs statements whose last gives true.
func wantTrue(t *testing.T, url string, statements ...string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	last := len(statements) - 1
	_, err = conn.Exec(t.Context(), strings.Join(statements[:last], ";"))
	must(t, err)
	var holds bool
	must(t, conn.QueryRow(t.Context(), statements[last]).Scan(&holds))
	if !holds {
		t.Errorf("not true: %s", statements[last])
	}
}

const (
	write = `CREATE TABLE kept AS SELECT 7 AS n`
	read  = `SELECT n = 7 FROM kept`
)

func wantStopped(t *testing.T, state string) {
	t.Helper()
	if pid, running := private.PID(state); running {
		t.Errorf("PostgreSQL %d was left running", pid)
	}
}

// child runs this binary with a variable set, and returns its first line.
func child(t *testing.T, as *syscall.Credential, variable, value string) (cmd *exec.Cmd, line string, finish func()) {
	t.Helper()
	binary, err := os.Executable()
	must(t, err)
	if as != nil {
		binary = "/proc/self/exe" // go test keeps the binary in a private folder
	}
	cmd = exec.CommandContext(t.Context(), binary)
	cmd.Dir, cmd.Env = "/", append(os.Environ(), variable+"="+value)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: as}
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	must(t, errors.Join(inErr, outErr, cmd.Start()))
	line, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return cmd, strings.TrimSpace(line), func() { _, _ = in.Close(), cmd.Wait() }
}

func TestDataOutlivesARestartInAnAwkwardFolder(t *testing.T) {
	t.Parallel()
	// The parent is private, as a home folder is.
	state := filepath.Join(pgtest.StateDir(t), "Zoë's [work], 100% & more", strings.Repeat("deep/", 40))
	url, leave := start(t, state)
	wantTrue(t, url, write, `SELECT NOT rolsuper AND lower('ZOË') = 'zoë' FROM pg_roles WHERE rolname = current_user`)
	leave()
	wantStopped(t, state)
	link, _ := pgx.ParseConfig(url)
	if _, err := os.Lstat(filepath.Dir(link.Host)); err == nil {
		t.Errorf("%s was left behind", link.Host)
	}
	url, _ = start(t, state)
	wantTrue(t, url, read)
}

func TestTheLastUserStopsIt(t *testing.T) {
	t.Parallel()
	state := filepath.Join(pgtest.StateDir(t), "a b&c=d+%")
	servers, errs := make([]*private.Server, 4), make([]error, 4)
	var together sync.WaitGroup
	for i := range servers {
		together.Go(func() { servers[i], errs[i] = private.Start(t.Context(), config(state)) })
	}
	together.Wait()
	must(t, errors.Join(errs...))
	pid, _ := private.PID(state)

	url, leave := start(t, state)
	for i, server := range servers {
		together.Go(func() { errs[i] = server.Close() })
	}
	together.Wait()
	must(t, errors.Join(errs...))
	wantTrue(t, url, write, read)
	if now, _ := private.PID(state); now != pid {
		t.Errorf("PostgreSQL %d became %d while it was in use", pid, now)
	}
	leave()
	wantStopped(t, state)
}

func TestARestartAfterKillNeedsNoHand(t *testing.T) {
	t.Parallel()
	cases := map[string]func(t *testing.T, state string){
		"the orphan lives":    func(*testing.T, string) {},
		"the orphan died too": func(t *testing.T, state string) { pgtest.Kill(t, state) },
		"another process has its id": func(t *testing.T, state string) {
			pid, _ := private.PID(state)
			pgtest.Kill(t, state)
			var data syscall.Stat_t
			must(t, syscall.Stat(private.DataDir(state), &data))
			heir := exec.CommandContext(t.Context(), "sleep", "600")
			if os.Geteuid() == 0 { // PostgreSQL disregards another user's process
				heir.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: data.Uid, Gid: data.Gid}}
			}
			must(t, heir.Start())
			t.Cleanup(func() { _ = heir.Wait() })
			for _, name := range []string{"postmaster.pid", ".s.PGSQL.5432.lock"} {
				path := filepath.Join(private.DataDir(state), name)
				text, err := os.ReadFile(path)
				must(t, err)
				must(t, os.WriteFile(path, []byte(strings.Replace(string(text), fmt.Sprint(pid), fmt.Sprint(heir.Process.Pid), 1)), 0o600))
			}
		},
	}
	for name, meanwhile := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			state := pgtest.StateDir(t)
			lattice, url, finish := child(t, nil, holdVariable, state)
			wantTrue(t, url, write, read)
			must(t, lattice.Process.Kill())
			finish()
			meanwhile(t, state)

			url, leave := start(t, state)
			wantTrue(t, url, read)
			leave()
			wantStopped(t, state)
		})
	}
}

func TestAKilledServerIsStartedAgain(t *testing.T) {
	t.Parallel()
	db, state := pgtest.Private(t)
	var born time.Time
	_, err := db.Owner.Exec(t.Context(), write)
	must(t, errors.Join(err, db.Owner.QueryRow(t.Context(), `SELECT pg_postmaster_start_time()`).Scan(&born)))
	pgtest.Kill(t, state)
	pgtest.Await(t, db, `SELECT n = 7 AND pg_postmaster_start_time() > $1 AND current_setting('fsync') = 'on' FROM kept`, born)

	admin, err := datastore.Attach(t.Context(), postgres.Config{StateDir: state})
	must(t, err)
	must(t, admin.Close())
	pgtest.Await(t, db, read)
}

func TestOnlyItsOwnerCanConnect(t *testing.T) {
	t.Parallel()
	state := pgtest.StateDir(t)
	must(t, os.Chmod(state, 0o755))
	// Root shows both halves: it has one user run the database, and another try it.
	var owner, stranger *syscall.Credential
	if os.Geteuid() == 0 {
		owner, stranger = &syscall.Credential{Uid: 65534, Gid: 65534}, &syscall.Credential{Uid: 65533, Gid: 65534}
		must(t, os.Chown(state, 65534, 65534))
	}
	_, url, finish := child(t, owner, holdVariable, state)
	defer finish()
	wantTrue(t, url, `SELECT current_setting('listen_addresses') = ''`)
	if info, err := os.Stat(filepath.Dir(private.DataDir(state))); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the socket's folder is open to others: %v, %v", info, err)
	}
	if stranger != nil {
		_, refusal, finish := child(t, stranger, connectVariable, url)
		finish()
		if !strings.Contains(refusal, "failed to connect") {
			t.Errorf("another user got %q", refusal)
		}
	}
}

func TestDataThatCannotBeRunIsLeftAlone(t *testing.T) {
	t.Parallel()
	for file, c := range map[string]struct{ text, want string }{
		"newer/PG_VERSION": {"99\n", "from PostgreSQL 99, which is not installed"},
		"older/PG_VERSION": {"9.6\n", "pg_upgrade"},
		"other/notes.txt":  {"mine", "no PostgreSQL data folder"},
	} {
		state := pgtest.StateDir(t)
		data := private.DataDir(state)
		must(t, os.MkdirAll(data, 0o700))
		must(t, os.WriteFile(filepath.Join(data, filepath.Base(file)), []byte(c.text), 0o600))
		if _, err := private.Start(t.Context(), config(state)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", file, err)
		}
		left, _ := os.ReadDir(data)
		if text, _ := os.ReadFile(filepath.Join(data, filepath.Base(file))); len(left) != 1 || string(text) != c.text {
			t.Errorf("%s: the folder now holds %v", file, left)
		}
	}
}

func TestAFailedStartQuotesTheLog(t *testing.T) {
	t.Parallel()
	state := pgtest.StateDir(t)
	_, leave := start(t, state)
	leave()
	must(t, os.WriteFile(filepath.Join(private.DataDir(state), "postgresql.conf"), []byte("misspelt = 1\n"), 0o600))
	if _, err := private.Start(t.Context(), config(state)); err == nil || !strings.Contains(err.Error(), "misspelt") {
		t.Errorf("got %v", err)
	}
}
