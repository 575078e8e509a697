package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// PgBouncer runs one in front of a database from URL until the test ends, and returns the URL that goes
// through it. Each setting is a line of its configuration. It listens only on a socket in a folder of its own.
func PgBouncer(t testing.TB, url string, settings ...string) string {
	t.Helper()
	cfg, err := pgx.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer" // Debian's, which is not on an ordinary user's PATH
	}
	dir := StateDir(t)
	path := filepath.Join(dir, "pgbouncer.ini")
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	bouncer := exec.CommandContext(ctx, program, "--quiet", path)
	if os.Geteuid() == 0 {
		// It refuses root. PostgreSQL's user can reach PostgreSQL's socket, if it is handed the folder.
		var owner syscall.Stat_t
		data, err := os.Open(cfg.Host)
		if err := errors.Join(err, syscall.Stat(cfg.Host, &owner), os.Chmod(dir, 0o777)); err != nil {
			t.Fatal(err)
		}
		defer data.Close()
		bouncer.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}
		bouncer.ExtraFiles, cfg.Host = []*os.File{data}, "/proc/self/fd/3"
	}
	config := fmt.Sprintf("[databases]\n%s = host=%s port=%d user=%s\n[pgbouncer]\nunix_socket_dir = %s\nauth_type = any\n%s\n",
		cfg.Database, cfg.Host, cfg.Port, cfg.User, dir, strings.Join(settings, "\n"))
	if err := os.WriteFile(path, []byte(config), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := bouncer.Start(); err != nil {
		t.Fatalf("start PgBouncer, which .ci/setup installs: %v", err)
	}
	t.Cleanup(func() {
		stop()
		_ = bouncer.Wait() // It was killed.
	})
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		conn, err := net.Dial("unix", filepath.Join(dir, ".s.PGSQL.6432"))
		if err == nil {
			conn.Close()
			return fmt.Sprintf("postgres://%s@/%s?host=%s&port=6432", cfg.User, cfg.Database, dir)
		}
		if time.Now().After(deadline) {
			t.Fatalf("PgBouncer does not listen: %v", err)
		}
	}
}
