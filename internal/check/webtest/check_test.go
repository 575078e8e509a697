package webtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	defer Close()
	m.Run()
}

// witness counts the errors that would have failed a test.
type witness struct {
	testing.TB
	errors atomic.Int32
}

func (w *witness) Errorf(string, ...any) { w.errors.Add(1) }

func TestABadPageIsCaught(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "script-src 'none'")
		_, _ = io.WriteString(w, `<!DOCTYPE html><html lang="en"><title>Bad</title><script>1</script>
			<input><p style="color: #ddd; width: 3000px">Faint and wide</p>`)
	}))
	defer server.Close()
	seen := &witness{TB: t}
	b := New(seen)
	b.Open(server.URL)
	faults := strings.Join(b.Faults(), "\n")
	for _, want := range []string{"label at <input>", "color-contrast", "px wide in a window"} {
		if !strings.Contains(faults, want) {
			t.Errorf("want %q among the faults:\n%s", want, faults)
		}
	}
	for start := time.Now(); seen.errors.Load() == 0; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatal("the breach of the policy went unnoticed")
		}
	}
}
