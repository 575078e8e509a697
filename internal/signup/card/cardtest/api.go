package cardtest

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// api answers with stripe-mock's reply, altered to fit the session's state.
func (s *Stripe) api(w http.ResponseWriter, r *http.Request) {
	if s.Down.Load() {
		w.Header().Set("Stripe-Should-Retry", "false")
		http.Error(w, `{"error": {"type": "api_error", "message": "down"}}`, http.StatusServiceUnavailable)
		return
	}
	if r.Header.Get("X-Stripe-Client-Telemetry") != "" {
		s.t.Error("a request to Stripe carried telemetry")
	}
	form, reply, err := s.forward(r)
	if err != nil {
		s.t.Errorf("stripe-mock: %v", err)
		w.WriteHeader(http.StatusBadRequest)
		return
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	id := r.PathValue("id")
	if id == "" {
		id = s.create(form, r.Header.Get("Idempotency-Key"))
	}
	session := s.sessions[id]
	if session == nil {
		http.Error(w, `{"error": {"type": "invalid_request_error", "code": "resource_missing"}}`, http.StatusNotFound)
		return
	}
	if strings.HasSuffix(r.URL.Path, "/expire") {
		if session.Status != "open" {
			http.Error(w, `{"error": {"type": "invalid_request_error"}}`, http.StatusBadRequest)
			return
		}
		session.Status = "expired"
	}
	if s.LoseReply.Swap(false) {
		panic(http.ErrAbortHandler)
	}
	reply["id"], reply["status"], reply["expires_at"], reply["url"] = id, session.Status, session.ExpiresAt.Unix(), nil
	if session.Status == "open" {
		// Another host name makes the way back cross-site, as it is from Stripe.
		reply["url"] = strings.Replace(s.Config.BaseURL, "127.0.0.1", "localhost", 1) + "/pay/" + id
	}
	reply["client_reference_id"], reply["customer"] = session.Form.Get("client_reference_id"), nil
	if session.Status == "complete" {
		reply["customer"] = "cus_" + id
	}
	if intent, expanded := reply["setup_intent"].(map[string]any); expanded {
		intent["status"] = session.SetupStatus
	}
	if err := json.MarshalWrite(w, reply); err != nil {
		s.t.Error(err)
	}
}

// create returns the id of a new session, or of the one that was made with that key.
func (s *Stripe) create(form url.Values, idempotencyKey string) string {
	for id, session := range s.sessions {
		if idempotencyKey != "" && session.idempotencyKey == idempotencyKey {
			return id
		}
	}
	expiresAt := time.Now().Add(24 * time.Hour)
	if seconds, err := strconv.ParseInt(form.Get("expires_at"), 10, 64); err == nil {
		expiresAt = time.Unix(seconds, 0)
	}
	if lasts := time.Until(expiresAt); lasts < 30*time.Minute || lasts > 24*time.Hour {
		s.t.Errorf("Stripe refuses a session that lasts %v", lasts)
	}
	id := "cs_test_" + rand.Text()
	s.sessions[id] = &Session{
		Form: form, Status: "open", SetupStatus: "requires_payment_method", ExpiresAt: expiresAt, idempotencyKey: idempotencyKey,
	}
	return id
}

// forward returns a request's form and stripe-mock's reply, which must be a success.
func (s *Stripe) forward(r *http.Request) (form url.Values, reply map[string]any, err error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, nil, err
	}
	request, err := http.NewRequestWithContext(r.Context(), r.Method, s.mock+r.URL.RequestURI(), bytes.NewReader(body))
	if err != nil {
		return nil, nil, err
	}
	request.Header = r.Header
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	if err := json.UnmarshalRead(response.Body, &reply); err != nil || response.StatusCode != http.StatusOK {
		return nil, nil, errors.Join(fmt.Errorf("HTTP %d: %v", response.StatusCode, reply), err)
	}
	form, err = url.ParseQuery(string(body))
	return form, reply, err
}
