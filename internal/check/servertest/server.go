// Package servertest runs a whole server on a loopback port for a test, and
// calls it as a client would. Importing it also holds the outcome of every
// handler to the spec.
package servertest

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/lattice/internal/base/mail/mailtest"
	"example.com/lattice/internal/base/postgres"
	_ "example.com/lattice/internal/check/tooltest" // It checks each result and problem.
	"example.com/lattice/internal/server"
)

// Server is a running server. As a Client it has no credentials.
type Server struct {
	Client
	server.Businesses
	server.Products
	// Welcome is what lattice serve would have printed.
	Welcome string
	// DB is the test's own way into the server's database, if it has a DatabaseURL.
	DB *postgres.DB
	// Mail has what the server sent, unless the test chose where mail goes.
	Mail *mailtest.Server

	config server.Config
	stop   func()
	// now is nil while the server is on the real clock.
	now atomic.Pointer[time.Time]
	log lockedText
}

// Start runs a server until the test ends. It has the defaults of lattice
// serve, but no rate limit and a database and SMTP server of its own, until
// adjust changes them.
func Start(t testing.TB, adjust ...func(*server.Config)) *Server {
	t.Helper()
	s := &Server{}
	config := server.Config{
		Addr: "127.0.0.1:0",
		Log:  slog.New(slog.NewTextHandler(io.MultiWriter(&s.log, t.Output()), nil)),
		Now:  s.Now,
	}
	for _, change := range adjust {
		change(&config)
	}
	s.provide(t, &config)
	running, err := server.New(t.Context(), config)
	if err != nil {
		t.Fatalf("start the server: %v", err)
	}
	s.Businesses, s.Products = running.Businesses, running.Products
	transport := &http.Transport{MaxIdleConnsPerHost: 64}
	s.Client = Client{URL: "http://" + running.Addr().String(), transport: transport}

	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	stopped := make(chan error, 1)
	go func() { stopped <- running.Serve(ctx) }()
	s.stop = sync.OnceFunc(func() {
		transport.CloseIdleConnections()
		cancel()
		if err := <-stopped; err != nil {
			t.Errorf("stop the server: %v", err)
		}
	})
	t.Cleanup(s.stop)

	var welcome strings.Builder
	if err := running.Welcome(&welcome, "lattice"); err != nil {
		t.Fatal(err)
	}
	s.Welcome = welcome.String()
	return s
}

// Stop drains the server as SIGTERM would, and returns when it has stopped.
func (s *Server) Stop() { s.stop() }

// Now reads the server's clock, which is the real one until SetClock.
func (s *Server) Now() time.Time {
	if now := s.now.Load(); now != nil {
		return *now
	}
	return time.Now()
}

// SetClock stops the server's clock at now.
func (s *Server) SetClock(now time.Time) { s.now.Store(&now) }

// Log returns all that the server has logged.
func (s *Server) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}
