package wire

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/ratelimit"
)

type brokenLimiter struct{}

func (brokenLimiter) Allow(context.Context, string, time.Time) (time.Duration, error) {
	return 0, errors.New("secret")
}

func TestACauseIsLoggedAndNotSent(t *testing.T) {
	refusing := func(err error) func(*Edge, http.ResponseWriter, *http.Request) {
		return func(e *Edge, w http.ResponseWriter, r *http.Request) { e.Refuse(w, r, err) }
	}
	for _, c := range []struct {
		why    string
		serve  func(*Edge, http.ResponseWriter, *http.Request)
		status int
		logged string
	}{
		{"an error", refusing(errors.New("secret")), 500, "secret"},
		{"a limiter's outage", refusing(ratelimit.Check(t.Context(), brokenLimiter{}, "a", time.Time{})), 503, "secret"},
		{"a problem with no hidden cause", refusing(problems.Unavailable("Busy.")), 503, ""},
		{"a panic", func(e *Edge, w http.ResponseWriter, r *http.Request) {
			defer e.Recover(w, r)
			panic("secret")
		}, 500, "panic with a value of type string"},
	} {
		var log strings.Builder
		reply := httptest.NewRecorder()
		c.serve(&Edge{Log: slog.New(slog.NewTextHandler(&log, nil))}, reply, httptest.NewRequest(http.MethodGet, "/", nil))
		if reply.Code != c.status || strings.Contains(reply.Body.String(), "secret") {
			t.Errorf("%s: sent %d %s", c.why, reply.Code, reply.Body)
		}
		if !strings.Contains(log.String(), c.logged) || (log.Len() > 0) != (c.logged != "") {
			t.Errorf("%s: logged %q", c.why, log.String())
		}
	}
}
