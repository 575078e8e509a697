// Package rest is the REST twin of an MCP endpoint: each tool at a path of its
// own, with the same arguments, result and problems. It knows no tool by name.
//
// A tool's generated decoder is its only validator, so the handlers pass on the raw body.
// They are plain ones, because as a typed huma operation a public call takes a fifth more CPU time.
package rest

import (
	"errors"
	"net/http"
	"net/url"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
)

// HeaderIdempotencyKey carries the key of a call that changes something.
const HeaderIdempotencyKey = "Idempotency-Key"

const (
	// toolParameter is the path parameter that holds a tool's id.
	toolParameter = "tool"
	readMethods   = "GET, HEAD, POST"
)

// noStore keeps results out of shared caches: they depend on who asks, and on the Origin.
var noStore = []string{"no-store"}

type twin struct {
	edge     *wire.Edge
	endpoint *tool.Endpoint
	service  tool.Service
	// queries has every tool's id, with the shape of its arguments if it is a
	// read. Only a read takes GET, which crawlers and link previews follow.
	queries map[string]*document.Shape
}

// Mount serves each of endpoint's tools under its RESTPath on mux.
func Mount(mux *http.ServeMux, edge *wire.Edge, endpoint *tool.Endpoint, service tool.Service) {
	t := &twin{edge: edge, endpoint: endpoint, service: service, queries: map[string]*document.Shape{}}
	for _, described := range endpoint.Tools {
		t.queries[described.ID] = nil
		if described.Tier == tool.TierRead {
			t.queries[described.ID] = document.ShapeOf(described.InputSchema)
		}
	}
	path := endpoint.RESTPath + "/{" + toolParameter + "}"
	mux.Handle("POST "+path, t.admit(t.post))
	mux.Handle("GET "+path, t.admit(t.get))
	mux.Handle(path, t.admit(t.other))
}

// operation answers an admitted request for the tool id, or returns why not.
type operation func(w http.ResponseWriter, r *http.Request, session tool.Dispatcher, id string) error

// admit runs serve for a request whose origin, credentials, rate and Accept header are in order.
func (t *twin) admit(serve operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !t.edge.Screen(w, r, readMethods) {
			return
		}
		id := r.PathValue(toolParameter)
		session, err := t.service.Admit(r)
		if err == nil {
			err = wire.CheckAccept(r.Header)
		}
		if err == nil {
			err = serve(w, r, session, id)
		}
		if errors.Is(err, tool.ErrUnknownTool) {
			err = problems.NotFound("There is no tool %.100q here.", id)
		}
		if err != nil {
			t.edge.Refuse(w, r, err)
		}
	}
}

func (t *twin) post(w http.ResponseWriter, r *http.Request, session tool.Dispatcher, id string) error {
	if r.URL.RawQuery != "" {
		return problems.MalformedRequest("A POST takes its arguments in the JSON body, and no query.")
	}
	buffer := wire.NewBuffer()
	defer buffer.Release()
	body, err := buffer.ReadJSON(w, r, t.endpoint.MaxBody)
	if err != nil {
		return err
	}
	return call(w, r, session, id, body, &buffer.Result)
}

func (t *twin) get(w http.ResponseWriter, r *http.Request, session tool.Dispatcher, id string) error {
	shape := t.queries[id]
	if shape == nil {
		return t.other(w, r, session, id)
	}
	if r.ContentLength != 0 {
		return problems.MalformedRequest("A GET takes its arguments in the query, and no body.")
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return problems.MalformedRequest("The query has a broken %%-escape, a bare semicolon or too many parts.")
	}
	arguments, err := shape.FromQuery(query)
	if err != nil {
		return problems.MalformedRequest("Only an array may be repeated, and %v.", err)
	}
	return call(w, r, session, id, arguments, nil)
}

func (t *twin) other(w http.ResponseWriter, r *http.Request, _ tool.Dispatcher, id string) error {
	switch shape, known := t.queries[id]; {
	case !known:
		return tool.ErrUnknownTool
	case shape == nil:
		t.edge.RefuseMethod(w, r, http.MethodPost)
	default:
		t.edge.RefuseMethod(w, r, readMethods)
	}
	return nil
}

func call(w http.ResponseWriter, r *http.Request, session tool.Dispatcher, id string, arguments []byte, buffer *tool.Prepared) error {
	result, err := wire.Call(r.Context(), session, tool.Request{
		Via:            tool.ViaREST,
		Name:           id,
		Arguments:      arguments,
		IdempotencyKey: wire.First(r.Header, HeaderIdempotencyKey),
		Buffer:         buffer,
	})
	if err != nil {
		return err
	}
	w.Header()["Cache-Control"] = noStore
	wire.SendJSON(w, r, http.StatusOK, result)
	return nil
}
