// Package cardtest stands in for Stripe. Every API request goes to stripe-mock,
// which checks it against Stripe's OpenAPI document and gives the reply's shape.
// That keeps no state and has no payment page, so a proxy in front adds both.
package cardtest

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stripe/stripe-go/v85"

	"example.com/lattice/internal/signup/card"
)

// Stripe is one account, until its test ends.
type Stripe struct {
	Config card.Config
	// Down makes the API answer 503.
	Down atomic.Bool
	// LoseReply makes the API cut its next reply off, after it has done the work.
	LoseReply atomic.Bool

	t    testing.TB
	mock string

	mu       sync.Mutex
	sessions map[string]*Session
}

// Session is a Checkout Session.
type Session struct {
	// Form is the request that made it.
	Form                url.Values
	Status, SetupStatus string
	ExpiresAt           time.Time
	idempotencyKey      string
}

// New starts an account with no sessions.
func New(t testing.TB) *Stripe {
	t.Helper()
	mock, err := mockURL()
	if err != nil {
		t.Fatalf("start stripe-mock: %v", err)
	}
	s := &Stripe{t: t, mock: mock, sessions: map[string]*Session{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/checkout/sessions", s.api)
	mux.HandleFunc("GET /v1/checkout/sessions/{id}", s.api)
	mux.HandleFunc("POST /v1/checkout/sessions/{id}/expire", s.api)
	mux.HandleFunc("GET /pay/{id}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><title>Payment page</title><form method="post"><button>Save card</button></form>`)
	})
	mux.HandleFunc("POST /pay/{id}", func(w http.ResponseWriter, r *http.Request) {
		s.Set(r.URL.Path, "complete", "succeeded")
		http.Redirect(w, r, s.ReturnURL(r.URL.Path), http.StatusSeeOther)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.Config = card.Config{Key: "sk_test_lattice", WebhookSecret: "whsec_" + rand.Text(), BaseURL: server.URL}
	return s
}

// Session returns the session of a payment link.
func (s *Stripe) Session(link string) Session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.sessions[path.Base(link)]
}

// Forget makes a payment link's session unknown, as it is under another account's key.
func (s *Stripe) Forget(link string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sessions, path.Base(link))
}

// Count returns how many sessions have been made.
func (s *Stripe) Count() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sessions)
}

// Set gives a payment link's session a status, and its SetupIntent another.
func (s *Stripe) Set(link, status, setupStatus string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.sessions[path.Base(link)]
	session.Status, session.SetupStatus = status, setupStatus
}

// ReturnURL returns where a payment link leads once it is used.
func (s *Stripe) ReturnURL(link string) string {
	return strings.ReplaceAll(s.Session(link).Form.Get("success_url"), card.IDPlaceholder, path.Base(link))
}

// Event returns a webhook's body about a payment link, and its signature at that time.
func (s *Stripe) Event(kind, link string, at time.Time) (body, signature string) {
	body = fmt.Sprintf(`{"id": "evt_1", "object": "event", "api_version": "2020-08-27", "type": %q,
		"data": {"object": {"id": %q, "object": "checkout.session", "status": "complete"}}}`, kind, path.Base(link))
	return body, stripe.GenerateTestSignedPayload(&stripe.UnsignedPayload{
		Payload: []byte(body), Secret: s.Config.WebhookSecret, Timestamp: at,
	}).Header
}
