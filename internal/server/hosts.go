package server

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/loopback"
	"example.com/lattice/internal/platform/wire"
)

const (
	livePath  = "/healthz"
	readyPath = "/readyz"
	readyTime = 2 * time.Second
)

// route settles the server's own address, and makes the routers that parts add to.
func (s *Server) route() {
	s.edge.Log = s.config.Log
	s.edge.BaseURL = cmp.Or(s.edge.BaseURL, urlOf(s.listener))
	_, host, _ := strings.Cut(s.edge.BaseURL, "://")
	s.ownName = hostName(host)
	s.local = loopback.Is(s.ownName)
	// Tools that run on the same machine, such as an inspector, come from ports of their own.
	s.edge.TrustsHost = func(name string) bool { return s.local && loopback.Is(name) }

	s.docs = s.newDocs()
	s.own = s.edge.NewMuxWith(s.docs.Missing)
	s.health = s.edge.NewMux()
	health := s.edge.NewAPI(s.health)
	wire.Register(health, huma.Operation{Method: http.MethodGet, Path: livePath}, checkLive)
	wire.Register(health, huma.Operation{Method: http.MethodGet, Path: readyPath}, s.checkReady)
}

// dispatch routes a request by its Host. Refusing unknown names is what stops
// a web page from reaching a private server by pointing its own name at it.
func (s *Server) dispatch(w http.ResponseWriter, r *http.Request) {
	defer s.edge.Recover(w, r)
	if r.URL.Path == livePath || r.URL.Path == readyPath {
		s.health.ServeHTTP(w, r)
		return
	}
	name := hostName(r.Host)
	if name == s.ownName || s.local && loopback.Is(name) {
		s.own.ServeHTTP(w, r)
		return
	}
	for _, handlerOf := range s.hosts {
		if handler := handlerOf(name); handler != nil {
			handler.ServeHTTP(w, r)
			return
		}
	}
	s.edge.Refuse(w, r, problems.UnknownHost("This server does not answer to %.100q. Its own name is set with --base-url.", name))
}

// hostName returns a Host header's name alone, as hosts are compared. The port
// is left out because a proxy or a container may have changed it.
func hostName(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// urlAt returns the address of another of this server's hosts, which has the same scheme and port.
func (s *Server) urlAt(host string) string {
	address, _ := url.Parse(s.BaseURL()) // It was checked at the start.
	if port := address.Port(); port != "" {
		host = net.JoinHostPort(host, port)
	}
	return address.Scheme + "://" + host
}

// healthy is the reply to a health check that passes. It has no ETag, since a probe wants a fresh answer.
type healthy struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func checkLive(context.Context, *struct{}) (*healthy, error) {
	return &healthy{wire.Text[0], []byte("ok\n")}, nil
}

func (s *Server) checkReady(ctx context.Context, in *struct{}) (*healthy, error) {
	ctx, cancel := context.WithTimeout(ctx, readyTime)
	defer cancel()
	for _, check := range s.checks {
		if err := check(ctx); err != nil {
			return nil, fmt.Errorf("%w: %w", problems.Unavailable("The server is not ready."), err)
		}
	}
	return checkLive(ctx, in)
}
