// Package wiretest tests a transport on its own: it has a small endpoint whose
// tools give each kind of outcome, and plays transcripts against a handler.
package wiretest

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Edge returns a server's settings that allow one other origin.
func Edge() *wire.Edge {
	return &wire.Edge{
		BaseURL: "https://lattice.example",
		Origins: []string{"https://app.example"},
		Log:     slog.New(slog.DiscardHandler),
	}
}

// Endpoint returns the endpoint that Service stands behind.
func Endpoint() *tool.Endpoint {
	return &tool.Endpoint{
		Name: "fixture", Title: "Fixture", Instructions: "Call echo.",
		MCPPath: "/mcp", RESTPath: "/api", MaxBody: 600,
		Tools: []*tool.Tool{echo, {ID: "store", Tier: tool.TierWrite}},
	}
}

var echo = &tool.Tool{
	ID: "echo", Name: "echo", Tier: tool.TierRead,
	InputSchema: jsontext.Value(`{"type":"object","properties":{"text":{"type":"string"},"count":{"type":"integer"}}}`),
	Listing:     jsontext.Value(`{"name":"echo","inputSchema":{"type":"object"}}`),
}

// Service acts on the Authorization header: "busy" is not admitted, "revoked"
// fails once it asks for anything, and any other gets a private catalog.
type Service struct {
	Resources []tool.Resource
}

// Admit implements tool.Service.
func (s Service) Admit(r *http.Request) (tool.Dispatcher, error) {
	caller := r.Header.Get("Authorization")
	if caller == "busy" {
		return nil, &tool.Refusal{Problem: problems.RateLimited("Too many.").After(1500 * time.Millisecond)}
	}
	return session{s, caller}, nil
}

type session struct {
	Service
	caller string
}

var errRevoked = &tool.Refusal{
	Problem:   (&problem.Type{Code: "revoked", Status: http.StatusUnauthorized, Title: "Revoked", Action: "Sign in."}).New("It is over."),
	Challenge: `Bearer error="invalid_token"`,
}

func (s session) Catalog(context.Context) (*tool.Catalog, error) {
	if s.caller == "revoked" {
		return nil, errRevoked
	}
	return &tool.Catalog{Tools: []*tool.Tool{echo}, Resources: s.Resources, Private: s.caller != ""}, nil
}

func (s session) Call(_ context.Context, req tool.Request) (jsontext.Value, error) {
	if s.caller == "revoked" {
		return nil, errRevoked
	}
	switch req.Name {
	case "echo", "store":
		return tool.Encode(struct {
			Via       tool.Via       `json:"via"`
			Arguments jsontext.Value `json:"arguments,omitzero"`
			Key       string         `json:"key,omitzero"`
		}{req.Via, req.Arguments, req.IdempotencyKey})
	case "refuse":
		return nil, problems.InvalidArguments("No.").WithFaults(problem.Fault{Path: "/text", Expected: "a string"})
	case "fail":
		return nil, errors.New("a secret of the server's")
	case "panic":
		panic("a secret of the server's")
	}
	return nil, tool.ErrUnknownTool
}
