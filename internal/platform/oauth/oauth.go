// Package oauth is the authorization server of the tenant endpoint.
//
// A person's consent makes a grant, and one family of tokens that hangs off it.
// What a token may do is never written in the token: an access token is one more
// credential of the grant, which the gate looks up on every call.
package oauth

import (
	"errors"
	"net/http"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
)

// The addresses of the endpoints. Clients learn the others from the first.
const (
	MetadataPath  = "/.well-known/oauth-authorization-server"
	RegisterPath  = "/oauth/register"
	AuthorizePath = "/oauth/authorize"
	TokenPath     = "/oauth/token"
	RevokePath    = "/oauth/revoke"
)

// How long things last.
const (
	CodeLifetime   = 5 * time.Minute
	AccessLifetime = time.Hour
	// RefreshLifetime starts again at each refresh.
	RefreshLifetime = 90 * 24 * time.Hour
	// RefreshGrace is how long a replaced refresh token still works, for a client whose
	// processes share one: each refreshes only when its own access token runs out.
	RefreshGrace = AccessLifetime
	// UnusedClientLifetime is how long a client is kept that has never had a token.
	UnusedClientLifetime = 24 * time.Hour
)

// The rate limits. A hosted client sends all its users' requests from a few addresses.
var (
	RegisterLimit = ratelimit.Rule{Name: "oauth-register", Limit: 60, Window: 10 * time.Minute}
	TokenLimit    = ratelimit.Rule{Name: "oauth-token", Limit: 300, Window: time.Minute}
	// FetchLimit counts, for each person, the metadata documents fetched.
	FetchLimit = ratelimit.Rule{Name: "oauth-fetch", Limit: 30, Window: 10 * time.Minute}
)

// maxBody bounds a request's body and a metadata document, in bytes.
const maxBody = 16 << 10

type server struct {
	*console.Console
	documents *http.Client
	fetches   ratelimit.Limiter
}

// Mount adds the authorization server beside the console, which signs people in for it.
// documents fetches clients' metadata documents; nil reaches public addresses only.
func Mount(c *console.Console, documents http.RoundTripper) {
	s := &server{Console: c, documents: newDocumentClient(documents), fetches: c.NewLimiter(FetchLimit)}
	s.publish(gate.MetadataPath(c.Gate.Endpoint), s.describeResource())
	s.publish(MetadataPath, s.describeServer())

	tokens := c.NewLimiter(TokenLimit)
	s.post(RegisterPath, c.NewLimiter(RegisterLimit), s.register)
	s.post(TokenPath, tokens, s.token)
	s.post(RevokePath, tokens, s.revoke)
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		c.Mux.Handle(method+" "+AuthorizePath, ui.Handler(c.Edge, s.authorize))
	}
}

// resource is the one thing that tokens are issued for (RFC 8707).
func (s *server) resource() string { return s.Edge.BaseURL + s.Gate.Endpoint.MCPPath }

func (s *server) queries() *db.Queries { return db.New(s.Gate.DB.Owner) }

// route adds an endpoint that the pages which may call the tenant endpoint may call too.
func (s *server) route(method, path string, serve http.HandlerFunc) {
	s.Mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !s.Edge.Screen(w, r, method):
		case r.Method == method, r.Method == http.MethodHead && method == http.MethodGet:
			serve(w, r)
		default:
			s.Edge.RefuseMethod(w, r, method)
		}
	})
}

// publish adds a metadata document. Its operation has a router to itself, so that route sees every method first.
func (s *server) publish(path string, document []byte) {
	mux := http.NewServeMux()
	s.Edge.NewAPI(mux).Publish(path, func() wire.Document { return wire.NewDocument(wire.JSON, document) })
	s.route(http.MethodGet, path, mux.ServeHTTP)
}

// post adds a rate-limited endpoint whose errors are sent in OAuth's own form.
func (s *server) post(path string, limiter ratelimit.Limiter, serve func(http.ResponseWriter, *http.Request) error) {
	s.route(http.MethodPost, path, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Pragma", "no-cache")
		err := ratelimit.Check(r.Context(), limiter, s.Proxies.Client(r), s.Gate.Now())
		if err == nil {
			err = serve(w, r)
		}
		if why, ok := errors.AsType[*refusal](err); ok && why.Code == invalidClient {
			// The client has failed to authenticate, however it tried to (RFC 6749, section 5.2).
			w.Header().Set("WWW-Authenticate", `Basic realm="Lattice"`)
			wire.Send(w, http.StatusUnauthorized, wire.JSON, wire.Marshal(why))
		} else if err != nil {
			s.refuse(w, r, err)
		}
	})
}
