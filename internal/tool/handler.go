package tool

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/tool/problem"
)

// Ref is a tool together with the Go types of its arguments and its result.
type Ref[In, Out any] struct {
	*Tool
	// Decode checks and reads arguments in one pass. Its error is a problem.
	Decode func(arguments []byte) (In, error)
}

// Handler is a tool bound to the function that carries it out. Its steps are
// apart so that the gate can stand between them; Serve takes them in turn.
type Handler struct {
	*Tool
	// Decode returns the tool's own input type.
	Decode func(arguments []byte) (any, error)
	// Run takes what Decode returned, and returns the tool's own output type.
	Run func(ctx context.Context, call *Call, in any) (any, error)
}

// Bind joins a tool to its function.
func Bind[In, Out any](ref Ref[In, Out], run func(context.Context, *Call, In) (Out, error)) *Handler {
	return &Handler{
		Tool:   ref.Tool,
		Decode: func(arguments []byte) (any, error) { return ref.Decode(arguments) },
		Run: func(ctx context.Context, call *Call, in any) (any, error) {
			out, err := run(ctx, call, in.(In))
			if Inspect != nil {
				Inspect(ref.Tool, out, err)
			}
			return &out, nameTool(ref.ID, err)
		},
	}
}

// nameTool puts the tool's id before an internal error, so that the log says where it arose.
// A problem is left as it is: it is written for the caller, who knows what they called.
func nameTool(id string, err error) error {
	if err == nil {
		return nil
	}
	if _, isProblem := errors.AsType[*problem.Problem](err); isProblem {
		return err
	}
	return fmt.Errorf("%s: %w", id, err)
}

// Adapter is a module's handlers that need more than the spec can say, such as to decode a tool's arguments further.
type Adapter interface {
	// Adapt is given each of the module's tools once, as it is bound.
	Adapt(*Handler)
}

// Adapt lets a module change its handlers, if it is an Adapter.
func Adapt(module any, handlers []*Handler) {
	if adapter, ok := module.(Adapter); ok {
		for _, h := range handlers {
			adapter.Adapt(h)
		}
	}
}

// Inspect is shown the outcome of every handler, when set. Package tooltest
// sets it, to hold each outcome in a test to the spec.
var Inspect func(t *Tool, out any, err error)

// Serve decodes the arguments, runs the tool and encodes its result.
func (h *Handler) Serve(ctx context.Context, call *Call, arguments []byte) (jsontext.Value, error) {
	in, err := h.Decode(arguments)
	if err != nil {
		return nil, err
	}
	out, err := h.Run(ctx, call, in)
	if err != nil {
		return nil, err
	}
	return Encode(out)
}

var deterministic = json.Deterministic(true)

// Encode writes a generated model as compact JSON. Equal values give equal bytes.
func Encode(model any) (jsontext.Value, error) {
	data, err := json.Marshal(model, deterministic)
	if err != nil {
		return nil, fmt.Errorf("encode %T: %w", model, err)
	}
	return data, nil
}

// Registry finds handlers by the names that callers use.
type Registry struct {
	all    []*Handler
	byID   map[string]*Handler
	byName map[string]*Handler
}

// NewRegistry indexes handlers, keeping their order.
func NewRegistry(handlers ...*Handler) *Registry {
	r := &Registry{all: handlers, byID: map[string]*Handler{}, byName: map[string]*Handler{}}
	for _, h := range handlers {
		r.byID[h.ID] = h
		if h.Name != "" {
			r.byName[h.Name] = h
		}
	}
	return r
}

// All returns every handler.
func (r *Registry) All() []*Handler { return r.all }

// ByID returns the handler of the tool with that id, or nil.
func (r *Registry) ByID(id string) *Handler { return r.byID[id] }

// Find returns the handler that a request names, or nil.
func (r *Registry) Find(req Request) *Handler {
	if req.Via == ViaMCP {
		return r.byName[req.Name]
	}
	return r.byID[req.Name]
}
