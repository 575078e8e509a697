// Package wire is the HTTP that the server's parts have in common: the Origin check,
// bounded reading of JSON bodies, problem replies, typed operations and documents.
package wire

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Edge is what a transport knows of the server that it is mounted on.
type Edge struct {
	// BaseURL is the server's own address, with no path.
	BaseURL string
	// Origins lists the other web origins that may call, in lower case; "*" is all.
	Origins []string
	// TrustsHost, if set, reports whether pages from a host name may call,
	// whatever their scheme and port.
	TrustsHost func(name string) bool
	Log        *slog.Logger
}

// Call runs one tool. A panic in it becomes an error like any other, so that
// the caller gets a reply in its transport's own form.
func Call(ctx context.Context, session tool.Dispatcher, req tool.Request) (result jsontext.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = logs.Panic(cause)
		}
	}()
	return session.Call(ctx, req)
}

// Recover answers a panic with the problem "internal". It must be deferred directly.
func (e *Edge) Recover(w http.ResponseWriter, r *http.Request) {
	switch cause := recover(); cause {
	case nil:
	case http.ErrAbortHandler:
		panic(cause)
	default:
		// The reply may be half written, so the connection is not used again.
		w.Header().Set("Connection", "close")
		e.Refuse(w, r, logs.Panic(cause))
	}
}

// Problem returns err as its caller may see it. An error that is no problem
// is logged, and none of its text is passed on; so is a cause that has been
// wrapped together with a problem of the server's own making. Each such
// failure has the request's id, in the log, the problem and the reply's header.
func (e *Edge) Problem(w http.ResponseWriter, r *http.Request, err error) *problem.Problem {
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok && postgres.IsUnavailable(err) {
		p = problems.Unavailable("The database did not answer.").After(time.Second)
	} else if !ok {
		p = problems.Internal("The server could not finish this request.")
	}
	shown := p.At(e.BaseURL)
	if p.Status < http.StatusInternalServerError {
		return shown
	}
	ctx := logs.Identify(w, r)
	shown.RequestID = logs.RequestID(ctx)
	// A cause follows its problem. What comes before one only says where it arose, such as the query that was shed.
	hasCause := !strings.HasSuffix(err.Error(), p.Error())
	if callerLeft := errors.Is(err, context.Canceled) && ctx.Err() != nil; hasCause && !callerLeft {
		// The route is logged rather than the path, which can hold a link's token.
		e.Log.ErrorContext(ctx, "request failed", "route", r.Pattern, "error", err)
	}
	return shown
}

// Refuse sends err as application/problem+json, with the problem's own status.
func (e *Edge) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	p := e.startRefusal(w, r, err)
	Send(w, p.Status, problemType, Marshal(p))
}

// startRefusal sets the headers that go with err, and returns the problem to send.
func (e *Edge) startRefusal(w http.ResponseWriter, r *http.Request, err error) *problem.Problem {
	p := e.Problem(w, r, err)
	header := w.Header()
	if refusal, ok := errors.AsType[*tool.Refusal](err); ok && refusal.Challenge != "" {
		header.Set("WWW-Authenticate", refusal.Challenge)
	}
	SetRetryAfter(w, p)
	if errors.Is(p, problems.ErrBodyTooLarge) || errors.Is(p, problems.ErrRequestTimeout) {
		// Otherwise net/http would wait for the rest of the body before replying.
		header.Set("Connection", "close")
	}
	header.Set("Cache-Control", "no-store")
	return p
}

// SetRetryAfter passes on a problem's wait, if it has one, rounded up to seconds.
func SetRetryAfter(w http.ResponseWriter, p *problem.Problem) {
	if p.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int((p.RetryAfter+time.Second-1)/time.Second)))
	}
}

// RefuseMethod answers 405, naming the methods that the address does take.
func (e *Edge) RefuseMethod(w http.ResponseWriter, r *http.Request, allowed string) {
	w.Header().Set("Allow", allowed)
	e.Refuse(w, r, problems.MethodNotAllowed("This address takes %s, not %.20s.", allowed, r.Method))
}

// NewMux returns a router whose 404 and 405 are problems.
func (e *Edge) NewMux() *http.ServeMux { return e.NewMuxWith(e.RefuseAddress) }

// RefuseAddress answers 404.
func (e *Edge) RefuseAddress(w http.ResponseWriter, r *http.Request) {
	e.Refuse(w, r, problems.NotFound("There is nothing at this address."))
}

// NewMuxWith is NewMux with another answer for an address that has nothing.
func (e *Edge) NewMuxWith(missing http.HandlerFunc) *http.ServeMux {
	const everythingElse = "/"
	mux := http.NewServeMux()
	mux.HandleFunc(everythingElse, func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodHead, http.MethodPost} {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != everythingElse {
				allowed = append(allowed, method)
			}
		}
		if allowed != nil {
			e.RefuseMethod(w, r, strings.Join(allowed, ", "))
			return
		}
		missing(w, r)
	})
	return mux
}

// MediaType is a Content-Type header's value, made once and shared by replies.
type MediaType []string

// The media types of replies.
var (
	JSON     = MediaType{"application/json"}
	Markdown = MediaType{"text/markdown; charset=utf-8"}
	Text     = MediaType{"text/plain; charset=utf-8"}

	problemType = MediaType{"application/problem+json"}
)

// shortReply is the size up to which net/http states a reply's length by itself, and more cheaply.
const shortReply = 2048

// Send writes a whole reply, with its length so that it is not sent in chunks.
func Send(w http.ResponseWriter, status int, media MediaType, body []byte) {
	header := w.Header()
	header["Content-Type"] = media
	if len(body) > shortReply {
		header["Content-Length"] = []string{strconv.Itoa(len(body))}
	}
	w.WriteHeader(status)
	w.Write(body)
}

// Gatherer is a connection that can join writes.
type Gatherer interface {
	// Gather keeps all that write sends to the connection, and then sends it at once.
	Gather(write func())
}

type gathererKey struct{}

// WithGatherer returns the context for a connection's requests.
func WithGatherer(ctx context.Context, conn Gatherer) context.Context {
	return context.WithValue(ctx, gathererKey{}, conn)
}

// onePiece is about the most of a body that fits, after the headers, in net/http's 4 KiB buffer.
const onePiece = 3800

// SendJSON is Send for a tool's reply. net/http would write a longer one in two pieces, and the second costs as much as a search.
func SendJSON(w http.ResponseWriter, r *http.Request, status int, body []byte) {
	if onePiece < len(body) && len(body) < smallBody/2 {
		if conn, ok := r.Context().Value(gathererKey{}).(Gatherer); ok {
			conn.Gather(func() {
				Send(w, status, JSON, body)
				_ = http.NewResponseController(w).Flush() // What is not flushed now is sent when the handler returns.
			})
			return
		}
	}
	Send(w, status, JSON, body)
}

// Marshal encodes a struct of a transport's own. Invalid UTF-8, as in a quoted
// header, is replaced; any other failure is a mistake in the program, and panics.
func Marshal(reply any) jsontext.Value {
	data, err := json.Marshal(reply, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		panic(err)
	}
	return data
}
