package load

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// serve answers with good, but has spoil answer the request with that number.
func serve(t *testing.T, good string, spoilt int64, spoil http.HandlerFunc) (Target, *atomic.Int64) {
	var served atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if served.Add(1) == spoilt {
			spoil(w, r)
			return
		}
		w.Write([]byte(good))
	}))
	t.Cleanup(server.Close)
	return Target{
		Addr:     server.Listener.Addr().String(),
		Requests: [][]byte{[]byte("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")},
		Check: func(body []byte) error {
			if string(body) != good {
				return errors.New("wrong body")
			}
			return nil
		},
	}, &served
}

func TestRunCountsWhatTheServerServed(t *testing.T) {
	// net/http sends the longer body in chunks.
	for _, body := range []string{"short", strings.Repeat("long", 5000)} {
		target, served := serve(t, body, 0, nil)
		result, err := Run(t.Context(), target, 4, 30*time.Millisecond)
		if err != nil || int64(result.Calls) != served.Load() || result.BodyBytes != result.Calls*len(body) {
			t.Errorf("served %d of %d bytes, got %+v, %v", served.Load(), len(body), result, err)
		}
	}
}

func TestOneBadReplyFailsTheRun(t *testing.T) {
	for want, spoil := range map[string]http.HandlerFunc{
		"not HTTP 200": http.NotFound,
		"wrong body":   func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("bad")) },
	} {
		target, _ := serve(t, "good", 50, spoil)
		if _, err := Run(t.Context(), target, 4, time.Minute); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
