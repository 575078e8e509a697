// Package conciergetest is a stand-in for the Messages API, on a loopback port.
package conciergetest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// What the stand-in accepts, and what it answers unless told otherwise.
const (
	Key   = "stand-in-key"
	Model = "stand-in-model"
	// ReplyText is each reply, and Assumption what each blueprint assumed.
	ReplyText  = "Thank you. That is all that I need."
	Assumption = "The stand-in assumed nothing."
	// InputTokens and OutputTokens are the usage of each answer.
	InputTokens  = 1000
	OutputTokens = 200
)

// API answers a request for a reply with ReplyText, and one for a blueprint with the draft that it was sent.
type API struct {
	URL string

	mu       sync.Mutex
	script   []Answer
	requests []Request
}

// Request is what the API was sent.
type Request struct {
	Header    http.Header `json:"-"`
	Model     string      `json:"model"`
	MaxTokens int         `json:"max_tokens"`
	System    []Block     `json:"system"`
	Messages  []struct {
		Role    string  `json:"role"`
		Content []Block `json:"content"`
	} `json:"messages"`
	Tools []struct {
		Name        string `json:"name"`
		InputSchema struct {
			Type       string                    `json:"type"`
			Properties map[string]jsontext.Value `json:"properties"`
		} `json:"input_schema"`
	} `json:"tools"`
}

// Block is a piece of text in a request.
type Block struct {
	Text string `json:"text"`
}

// Answer scripts one response. The zero Answer is the usual one.
type Answer struct {
	// Status, if set, is that of an error.
	Status int
	// Hang sends nothing until the caller gives up.
	Hang bool
	// Input is the JSON that the tool is called with.
	Input string
	// Tool and StopReason replace the tool that was offered, and tool_use.
	Tool, StopReason string
}

// Blueprint answers with a tenant document, given as JSON.
func Blueprint(document string) Answer {
	return Answer{Input: fmt.Sprintf(`{"document":%s,"assumed":[%q],"toDo":[]}`, document, Assumption)}
}

// New starts a stand-in that ends with the test.
func New(t testing.TB) *API {
	api, mux := new(API), http.NewServeMux()
	mux.HandleFunc("POST /v1/messages", api.serve)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	api.URL = server.URL
	return api
}

// Next scripts the next responses, in order. A 429 or a 5xx is retried once, so an outage takes two.
func (a *API) Next(answers ...Answer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.script = append(a.script, answers...)
}

// Requests returns those so far that had the right key.
func (a *API) Requests() []Request {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.requests)
}

func (a *API) take(r Request) (next Answer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.requests = append(a.requests, r); len(a.script) > 0 {
		next, a.script = a.script[0], a.script[1:]
	}
	return next
}

func (a *API) serve(w http.ResponseWriter, r *http.Request) {
	request := Request{Header: r.Header}
	err := json.UnmarshalRead(r.Body, &request)
	switch {
	case r.Header.Get("Authorization") != "Bearer "+Key:
		refuse(w, http.StatusUnauthorized)
	case err != nil || r.Header.Get("Anthropic-Version") == "" || request.MaxTokens < 1 || len(request.Tools) != 1 ||
		request.Tools[0].InputSchema.Type != "object" || len(request.Messages) == 0 || len(request.Messages[0].Content) == 0:
		refuse(w, http.StatusBadRequest)
	case request.Model != Model:
		refuse(w, http.StatusNotFound)
	default:
		a.take(request).write(w, r, request)
	}
}

func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Retry-After-Ms", "1")
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"type":"error","error":{"type":"api_error","message":%q}}`, http.StatusText(status))
}

func (a Answer) write(w http.ResponseWriter, r *http.Request, request Request) {
	switch {
	case a.Hang:
		<-r.Context().Done()
		return
	case a.Status != 0:
		refuse(w, a.Status)
		return
	}
	var brief struct {
		Draft jsontext.Value `json:"draft"`
	}
	usual := fmt.Sprintf(`{"text":%q,"ready":true}`, ReplyText)
	if json.Unmarshal([]byte(request.Messages[0].Content[0].Text), &brief) == nil && brief.Draft != nil {
		usual = Blueprint(string(brief.Draft)).Input
	}
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"id":"msg_1","type":"message","role":"assistant","model":%q,"stop_reason":%q,"stop_sequence":null,
		"content":[{"type":"thinking","thinking":"","signature":"c2ln"},{"type":"tool_use","id":"toolu_1","name":%q,"input":%s}],
		"usage":{"input_tokens":%d,"output_tokens":%d}}`,
		Model, cmp.Or(a.StopReason, "tool_use"), cmp.Or(a.Tool, request.Tools[0].Name), cmp.Or(a.Input, usual), InputTokens, OutputTokens)
}
