package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/tool"
)

// mountPublicEndpoints serves each endpoint that takes no credentials, unless it has a service of its own.
func (s *Server) mountPublicEndpoints(context.Context) error {
	for _, endpoint := range tools.Endpoints {
		if endpoint.Credentials != tool.CredentialsNone || endpoint.OwnService || !s.serves(endpoint) {
			continue
		}
		dispatcher := &publicDispatcher{
			registry: tool.NewRegistry(tools.Bind(endpoint, modules{})...), now: s.config.Now,
			catalog: sync.OnceValue(func() *tool.Catalog {
				return &tool.Catalog{Tools: endpoint.Advertised(), Resources: s.docs.Resources()}
			}),
		}
		s.mountEndpoint(endpoint, s.publicService(s.publicLimiter(endpoint), func() tool.Dispatcher { return dispatcher }))
	}
	return nil
}

// publicLimiter counts an endpoint's requests by client, over both transports. It is nil when there is no limit.
func (s *Server) publicLimiter(endpoint *tool.Endpoint) ratelimit.Limiter {
	if s.config.RateLimit == 0 {
		return nil
	}
	return s.newLimiter(ratelimit.Rule{Name: endpoint.ID, Limit: s.config.RateLimit, Window: time.Minute})
}

// publicService admits anyone who is within the limit.
func (s *Server) publicService(limiter ratelimit.Limiter, dispatcher func() tool.Dispatcher) tool.Service {
	return publicService{s, limiter, dispatcher}
}

type publicService struct {
	server     *Server
	limiter    ratelimit.Limiter
	dispatcher func() tool.Dispatcher
}

func (p publicService) Admit(r *http.Request) (tool.Dispatcher, error) {
	if p.limiter != nil {
		if err := ratelimit.Check(r.Context(), p.limiter, p.server.proxies.Client(r), p.server.config.Now()); err != nil {
			return nil, err
		}
	}
	return p.dispatcher(), nil
}

// publicDispatcher is the same for every caller. Its handlers are given the time, and no tenant or database.
type publicDispatcher struct {
	registry *tool.Registry
	catalog  func() *tool.Catalog
	now      func() time.Time
}

func (p *publicDispatcher) Catalog(context.Context) (*tool.Catalog, error) { return p.catalog(), nil }

func (p *publicDispatcher) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	if handler := p.registry.Find(req); handler != nil {
		return handler.Serve(ctx, &tool.Call{Now: p.now()}, req.Arguments)
	}
	return nil, tool.ErrUnknownTool
}
