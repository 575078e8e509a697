package wire

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/problem"
)

// API holds the typed operations of one router: the HTTP that is neither a tool nor a page.
// huma binds their parameters and writes their replies. It publishes nothing, since the OpenAPI document is the spec's.
type API struct {
	edge *Edge
	huma huma.API
}

// NewAPI returns an API whose operations are added to mux.
func (e *Edge) NewAPI(mux *http.ServeMux) *API {
	// A reply's body is bytes, so problems are all that huma encodes.
	format := huma.Format{Marshal: func(w io.Writer, reply any) error {
		_, err := w.Write(Marshal(reply.(problemReply).Problem))
		return err
	}}
	config := huma.Config{OpenAPI: &huma.OpenAPI{}, Formats: map[string]huma.Format{problemType[0]: format}, DefaultFormat: problemType[0]}
	return &API{e, humago.New(mux, config)}
}

// Register adds an operation. One that takes GET takes HEAD too. An error from serve is sent as Edge.Refuse sends it.
func Register[In, Out any](api *API, op huma.Operation, serve func(context.Context, *In) (*Out, error)) {
	op.Hidden, op.Metadata = true, map[string]any{edgeKey: api.edge}
	huma.Register(api.huma, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := serve(ctx, in)
		if err != nil {
			return nil, handlerError{err}
		}
		return out, nil
	})
}

// edgeKey finds the Edge in an operation's metadata.
const edgeKey = "edge"

// handlerError tells an operation's own error from huma's, which are all about the request.
type handlerError struct{ error }

// problemReply is a problem as huma sends it.
type problemReply struct{ *problem.Problem }

func (p problemReply) GetStatus() int { return p.Status }

// huma's one hook for the form of its errors is this variable.
func init() {
	huma.NewErrorWithContext = func(ctx huma.Context, _ int, message string, causes ...error) huma.StatusError {
		var err error = problems.MalformedRequest("The request could not be read: %s.", message)
		if own, ok := errors.AsType[handlerError](errors.Join(causes...)); ok {
			err = own.error
		}
		r, w := humago.Unwrap(ctx)
		return problemReply{ctx.Operation().Metadata[edgeKey].(*Edge).startRefusal(w, r, err)}
	}
}
