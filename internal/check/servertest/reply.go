package servertest

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool/problem"
)

// Reply is an answer, with its outcome unwrapped so that a test reads MCP and
// REST alike. At most one of Result, Problem and Error is set.
type Reply struct {
	Status int
	Header http.Header
	Body   string

	Result  jsontext.Value
	Problem *problem.Problem
	Error   *mcp.Error
	// Text is the text block of an MCP tool's result.
	Text string
}

func newReply(response *http.Response, body []byte) *Reply {
	r := &Reply{Status: response.StatusCode, Header: response.Header, Body: string(body)}
	switch r.Header.Get("Content-Type") {
	case "application/problem+json":
		if json.Unmarshal(body, &r.Problem) != nil {
			r.Problem = nil
		}
	case "application/json":
		r.Result = body
	}
	return r
}

func (r *Reply) String() string { return fmt.Sprintf("HTTP %d %.2000s", r.Status, r.Body) }

// Decode reads a successful result into out, and fails the test if there is none.
func (r *Reply) Decode(t testing.TB, out any) {
	t.Helper()
	if r.Result == nil {
		t.Fatalf("want a result, got %s", r)
	}
	if err := json.Unmarshal(r.Result, out); err != nil {
		t.Fatalf("decode %T: %v, in %s", out, err, r)
	}
}

// Refused returns the reply's problem, and fails the test unless it is of that type.
func (r *Reply) Refused(t testing.TB, want *problem.Type) problem.Problem {
	t.Helper()
	if r.Problem == nil || !errors.Is(r.Problem, want) {
		t.Fatalf("want the problem %s, got %s", want.Code, r)
	}
	return *r.Problem
}

func (r *Reply) openEnvelope(t testing.TB) {
	t.Helper()
	if r.Result == nil {
		return
	}
	var envelope struct {
		Result jsontext.Value `json:"result"`
		Error  *mcp.Error     `json:"error"`
	}
	r.Decode(t, &envelope)
	r.Result, r.Error = envelope.Result, envelope.Error
}

func (r *Reply) openToolResult(t testing.TB) {
	t.Helper()
	if r.Result == nil {
		return
	}
	var result struct {
		Content [1]struct {
			Text string `json:"text"`
		} `json:"content"`
		Structured jsontext.Value `json:"structuredContent"`
		IsError    bool           `json:"isError"`
	}
	r.Decode(t, &result)
	r.Result, r.Text = result.Structured, result.Content[0].Text
	if result.IsError {
		var failure struct {
			Error *problem.Problem `json:"error"`
		}
		r.Decode(t, &failure)
		r.Result, r.Problem = nil, failure.Error
	}
}
