// Package private runs a PostgreSQL of Lattice's own under a state folder.
//
// Any number of processes may use one folder: the first starts the server and
// the last stops it. They agree through three file locks, which the kernel
// releases however a process dies:
//
//	postgres/control  held while starting or stopping
//	postgres/users    shared by every process that uses the server
//	postgres/data     held by PostgreSQL itself, which inherits it
package private

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	watchInterval = 200 * time.Millisecond
	maxRestartGap = 10 * time.Second
	startTimeout  = 10 * time.Minute // crash recovery can be long
	stopTimeout   = time.Minute
)

// Config says where and how the server runs.
type Config struct {
	StateDir string
	Log      *slog.Logger
	// Disposable gives up durability for speed. It is for tests.
	Disposable bool
}

// Server is one process's share in a running private database.
type Server struct {
	cfg       Config
	dir       string // the folder that holds the locks, the log and the data
	socket    socket
	users     *os.File
	stopWatch context.CancelFunc
	watchDone chan struct{}
}

// Start returns once the database under cfg.StateDir takes connections. It
// adopts a server that is running, and otherwise starts one, creating the
// database on first use. Until Close, it restarts the server if that dies.
func Start(ctx context.Context, cfg Config) (*Server, error) {
	s := &Server{cfg: cfg, watchDone: make(chan struct{})}
	if err := s.join(ctx); err != nil {
		if s.users != nil {
			err = errors.Join(err, s.leave())
		}
		return nil, fmt.Errorf("start the private database in %s: %w", cfg.StateDir, err)
	}
	ctx, s.stopWatch = context.WithCancel(context.WithoutCancel(ctx))
	go s.watch(ctx)
	return s, nil
}

// Close gives up this process's share, and stops the server if it was the last.
func (s *Server) Close() error {
	s.stopWatch()
	<-s.watchDone
	return s.leave()
}

// DataDir returns where the database under a state folder keeps its files.
func DataDir(stateDir string) string { return filepath.Join(stateDir, "postgres", "data") }

func (s *Server) data() string { return filepath.Join(s.dir, "data") }

func (s *Server) join(ctx context.Context) error {
	data, err := filepath.Abs(DataDir(s.cfg.StateDir))
	if err != nil {
		return err
	}
	s.dir = filepath.Dir(data)
	// The server trusts whoever reaches its socket, so this mode is what keeps
	// other local users out.
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	if err := os.Chmod(s.dir, 0o700); err != nil {
		return err
	}
	return s.control(ctx, func() (err error) {
		if s.users, err = lock(ctx, filepath.Join(s.dir, "users"), syscall.LOCK_SH); err != nil {
			return err
		}
		if s.socket, err = reach(data); err != nil {
			return err
		}
		return s.ensureRunning(ctx)
	})
}

func (s *Server) leave() error {
	defer s.socket.release()
	defer s.users.Close()
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	return s.control(ctx, func() error {
		// Closed before control is released, so that of two processes leaving
		// together the second finds itself alone.
		defer s.users.Close()
		if last, err := tryLock(s.users, syscall.LOCK_EX); !last {
			return err
		}
		return s.stop(ctx)
	})
}

// control runs fn while no other process starts or stops the server.
func (s *Server) control(ctx context.Context, fn func() error) error {
	held, err := lock(ctx, filepath.Join(s.dir, "control"), syscall.LOCK_EX)
	if err != nil {
		return err
	}
	defer held.Close()
	return fn()
}

func (s *Server) watch(ctx context.Context) {
	defer close(s.watchDone)
	for gap := watchInterval; sleep(ctx, gap) == nil; {
		if s.running() {
			continue
		}
		s.cfg.Log.Warn("the private database has stopped; starting it again", "log", s.logFile())
		err := s.control(ctx, func() error { return s.ensureRunning(ctx) })
		if err == nil || ctx.Err() != nil {
			gap = watchInterval
			continue
		}
		gap = min(2*gap, maxRestartGap)
		s.cfg.Log.Error("the private database did not start", "error", err)
	}
}
