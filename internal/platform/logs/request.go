package logs

import (
	"context"
	"net/http"
	"regexp"

	"example.com/lattice/internal/base/id"
)

// RequestHeader carries a request's id, from a proxy and in the reply.
const RequestHeader = "X-Request-Id"

// proxyID is a UUID or a run of hex digits. A sender's free text must not reach the log.
var proxyID = regexp.MustCompile(`^[0-9A-Fa-f-]{16,40}$`)

type requestKey struct{}

// RequestID returns the id that Identify gave a context's request, if it has.
func RequestID(ctx context.Context) string {
	given, _ := ctx.Value(requestKey{}).(string)
	return given
}

// Identify returns r's context with an id, which is also put in the reply's
// header. An id that the request has, or that a proxy sent, is kept.
func Identify(w http.ResponseWriter, r *http.Request) context.Context {
	if RequestID(r.Context()) != "" {
		return r.Context()
	}
	given := r.Header.Get(RequestHeader)
	if !proxyID.MatchString(given) {
		given = id.New("req")
	}
	w.Header()[RequestHeader] = []string{given}
	return context.WithValue(r.Context(), requestKey{}, given)
}
