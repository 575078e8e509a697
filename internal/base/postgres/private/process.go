package private

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
)

// settings go on the command line, where postgresql.conf cannot undo them.
var settings = []string{
	"listen_addresses=",
	"port=" + port,
	"unix_socket_directories=" + socketDir,
	"unix_socket_permissions=0700",
	// A refused statement is Lattice's to report, and its text may be personal.
	"log_min_messages=log",
	"log_min_error_statement=panic",
	"log_checkpoints=off",
}

var disposableSettings = []string{"fsync=off", "full_page_writes=off", "max_connections=500"}

func (s *Server) logFile() string { return filepath.Join(s.dir, "log") }

// running reports whether any process of the server lives. Unlike a process
// id, the lock is not fooled by a zombie or by a number that was used again.
func (s *Server) running() bool {
	data, err := os.Open(s.data())
	if err != nil {
		return false
	}
	defer data.Close()
	free, err := tryLock(data, syscall.LOCK_SH)
	return err == nil && !free
}

// ensureRunning returns once the server answers. The caller holds control.
func (s *Server) ensureRunning(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for launched := false; ; {
		if !s.running() {
			if launched {
				return fmt.Errorf("PostgreSQL exited; %s ends:\n%s", s.logFile(), s.logTail())
			}
			if err := s.launch(ctx); err != nil {
				return err
			}
			launched = true
		}
		conn, err := pgconn.Connect(ctx, s.URL(Owner, Database))
		if err == nil {
			return conn.Close(ctx)
		}
		if refusedForGood(err) || sleep(ctx, pollInterval) != nil {
			return errors.Join(ctx.Err(), err)
		}
	}
}

// refusedForGood tells a server that is up and says no from one that is still
// starting or stopping (class 57).
func refusedForGood(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && !strings.HasPrefix(refusal.Code, "57")
}

func (s *Server) launch(ctx context.Context) error {
	programs, err := s.prepare(ctx)
	if err != nil {
		return err
	}
	data, err := os.Open(s.data())
	if err != nil {
		return err
	}
	defer data.Close() // the server's copy keeps the lock
	if err := waitLock(ctx, data, syscall.LOCK_EX); err != nil {
		return err
	}
	if err := s.removeStaleLocks(); err != nil {
		return err
	}
	_ = os.Rename(s.logFile(), s.logFile()+".old") // there is none at first
	log, err := os.OpenFile(s.logFile(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()

	cmd := programs.command(context.WithoutCancel(ctx), "postgres", data)
	for _, setting := range settings {
		cmd.Args = append(cmd.Args, "-c", setting)
	}
	if s.cfg.Disposable {
		for _, setting := range disposableSettings {
			cmd.Args = append(cmd.Args, "-c", setting)
		}
	}
	cmd.Stdout, cmd.Stderr = log, log
	// A session of its own, or Ctrl-C would stop it before Lattice has drained.
	cmd.SysProcAttr.Setsid = true
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // only reaps it: watch sees the exit
	return nil
}

// removeStaleLocks clears what a killed server left, since PostgreSQL will not
// start while another process has the old id. A server started by hand holds
// no lock of ours, so its files are left for PostgreSQL to judge.
func (s *Server) removeStaleLocks() error {
	if _, ours := postmaster(s.data()); !ours {
		return nil
	}
	for _, name := range []string{socketName + ".lock", "postmaster.pid"} {
		if err := os.Remove(filepath.Join(s.data(), name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// stop asks for a fast shutdown and waits for it. The caller holds control.
func (s *Server) stop(ctx context.Context) error {
	for asked := false; s.running(); {
		// A server that has only just been launched has not written its id yet.
		if pid, ours := postmaster(s.data()); ours && !asked {
			if err := syscall.Kill(pid, syscall.SIGINT); err != nil && !errors.Is(err, syscall.ESRCH) {
				return fmt.Errorf("stop the private database: %w", err)
			}
			asked = true
		}
		if err := sleep(ctx, pollInterval); err != nil {
			return fmt.Errorf("the private database did not stop; see %s: %w", s.logFile(), err)
		}
	}
	return nil
}

// PID returns the process id that the server under a state folder last recorded.
func PID(stateDir string) (pid int, ok bool) { return postmaster(DataDir(stateDir)) }

// postmaster reads postmaster.pid. Its fifth line, the socket's folder, tells
// a server that this package launched from any other.
func postmaster(data string) (pid int, ours bool) {
	text, _ := os.ReadFile(filepath.Join(data, "postmaster.pid"))
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(lines[0])
	return pid, pid > 0 && len(lines) > 4 && lines[4] == socketDir
}

func (s *Server) logTail() string {
	text, _ := os.ReadFile(s.logFile())
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(0, len(lines)-5):], "\n")
}
