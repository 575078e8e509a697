package server_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

func TestKnowledgeAloneKeepsNothing(t *testing.T) {
	state := t.TempDir()
	s := start(t, func(c *server.Config) { c.StateDir, c.RateLimit, c.BaseURL = state, 1, "https://lattice.example" })
	s.With("Host", "lattice.example").REST(t, tools.GetProductOverview.Tool, `{}`).Decode(t, &api.GetProductOverviewOutput{})
	if made, _ := os.ReadDir(state); len(made) > 0 {
		t.Errorf("made %v", made)
	}
}

func TestReplicasShareOneLimitThroughAnOutage(t *testing.T) {
	url := pgtest.URL(t)
	first := start(t, func(c *server.Config) { c.DatabaseURL, c.RateLimit = url, 3 })
	first.SetClock(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	second := first.Replica(t)
	ask := func(s *servertest.Server) *servertest.Reply { return s.MCP(t, tools.GetProductOverview.Tool, `{}`) }
	var overview api.GetProductOverviewOutput
	ask(first).Decode(t, &overview)
	ask(second).Decode(t, &overview)

	end := pgtest.Outage(t, url)
	for range 3 { // enough to use up every connection that was cut
		ask(first).Refused(t, problems.ErrUnavailable)
		ask(second).Refused(t, problems.ErrUnavailable)
	}
	wantStatus(t, first, "/readyz", http.StatusServiceUnavailable)
	wantStatus(t, first, "/healthz", http.StatusOK)
	end()

	wantStatus(t, first, "/readyz", http.StatusOK)
	ask(first).Decode(t, &overview)
	ask(second).Refused(t, problems.ErrRateLimited)
}

func wantStatus(t *testing.T, s *servertest.Server, path string, want int) {
	t.Helper()
	if got := s.Get(t, path); got.Status != want {
		t.Errorf("%s: got %s, want %d", path, got, want)
	}
}

func TestThePrivateDatabaseStopsWithTheServer(t *testing.T) {
	t.Parallel()
	state := pgtest.StateDir(t)
	s := servertest.Start(t, func(c *server.Config) { c.StateDir = state })
	wantStatus(t, s, "/readyz", http.StatusOK)
	_, during := private.PID(state)
	s.Stop()
	if _, after := private.PID(state); !during || after {
		t.Errorf("PostgreSQL ran while serving: %v; afterwards: %v", during, after)
	}
}

func TestAPublicServerNeedsSMTP(t *testing.T) {
	t.Parallel()
	_, err := server.New(t.Context(), server.Config{Addr: "127.0.0.1:0", BaseURL: "https://lattice.example", StateDir: pgtest.StateDir(t)})
	if err == nil || !strings.Contains(err.Error(), "--smtp-url") {
		t.Errorf("got %v", err)
	}
	wantStatus(t, servertest.Start(t, func(c *server.Config) { c.BaseURL = "https://lattice.example" }), "/readyz", http.StatusOK)
}
