package tool

import (
	"context"
	"errors"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/tool/problem"
)

// Service stands behind an endpoint's transports.
//
// An error from a Service or its Dispatchers is one of: a *Refusal, sent as an
// HTTP status; a *problem.Problem, sent as a tool result over MCP and with its
// status over REST; ErrUnknownTool; or any other, which is logged and sent as
// the problem "internal", with none of its text.
type Service interface {
	// Admit decides, from the headers alone, whether to read a request. A
	// transport calls it once for every request but a CORS preflight.
	Admit(r *http.Request) (Dispatcher, error)
}

// Dispatcher lists and calls an endpoint's tools on behalf of one admitted request.
type Dispatcher interface {
	// Catalog returns what the sender may list and read. A transport calls it
	// for every message but a tool call, so credentials are checked afresh.
	Catalog(ctx context.Context) (*Catalog, error)
	// Call runs one tool and returns its result, a compact JSON object. It keeps
	// no part of req.Arguments, and the caller does not change the result.
	Call(ctx context.Context, req Request) (jsontext.Value, error)
}

// Via is the way that a call came in.
type Via string

// The two transports, and the ways in that need none.
const (
	ViaMCP     Via = "mcp"
	ViaREST    Via = "rest"
	ViaConsole Via = "console"
	ViaSite    Via = "site"
	ViaAdmin   Via = "admin"
	ViaSystem  Via = "system"
)

// Request is one tool call as it arrived.
type Request struct {
	Via Via
	// Name is a Tool's Name over MCP, and its ID over REST.
	Name string
	// Arguments is unchecked JSON. Empty means no arguments.
	Arguments jsontext.Value
	// IdempotencyKey is the REST header of that name.
	IdempotencyKey string
	// Buffer, if set, is empty memory that the transport lends until it has replied.
	// A Dispatcher that writes to it must return its JSON as the result.
	Buffer *Prepared
}

// ErrUnknownTool is what Dispatcher.Call returns for a name that it does not have.
var ErrUnknownTool = errors.New("unknown tool")

// Refusal is a problem that is an HTTP status on every transport, such as a
// failed bearer or a rate limit.
type Refusal struct {
	Problem *problem.Problem
	// Challenge is the WWW-Authenticate header, if any.
	Challenge string
}

func (r *Refusal) Error() string { return r.Problem.Error() }

// Unwrap returns the problem, so look for a Refusal before looking for that.
func (r *Refusal) Unwrap() error { return r.Problem }

// Catalog is what a session can list and read. It does not change once in use.
type Catalog struct {
	// Title and Instructions replace the endpoint's own when set.
	Title        string
	Instructions string
	Tools        []*Tool
	// Resources is sorted by URI.
	Resources []Resource
	// Private marks a catalog that a grant has filtered.
	Private bool
}

// Resource is a Markdown document that MCP clients can read.
type Resource struct {
	URI         string
	Name        string
	Title       string
	Description string
	Text        string
}
