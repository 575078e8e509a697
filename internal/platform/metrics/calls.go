package metrics

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// The tool's label where there is no tool's id to give.
const (
	// unread is a request that was refused by its headers, as by the rate limit.
	unread  = "none"
	unknown = "unknown"
)

// Calls measures an endpoint's service.
func (m *Metrics) Calls(endpoint *tool.Endpoint, service tool.Service) tool.Service {
	s := &measuredService{Service: service, timed: m.calls, endpoint: endpoint.ID, ids: map[string]string{}}
	for _, t := range endpoint.Tools {
		s.ids[t.ID], s.ids[cmp.Or(t.Name, t.ID)] = t.ID, t.ID
	}
	return s
}

type measuredService struct {
	tool.Service
	timed
	endpoint string
	// ids has each tool's id, by that and by its name.
	ids map[string]string
}

func (s *measuredService) Admit(r *http.Request) (tool.Dispatcher, error) {
	start := time.Now()
	dispatcher, err := s.Service.Admit(r)
	if err != nil {
		s.observe(start, s.endpoint, unread, outcomeOf(err))
		return nil, err
	}
	return measuredDispatcher{dispatcher, s}, nil
}

// label names the capability that is invoked, rather than lattice_invoke.
func (s *measuredService) label(req tool.Request) string {
	id := s.ids[req.Name]
	if id == tools.Invoke.ID {
		var invoked struct {
			ID string `json:"id"`
		}
		_ = json.Unmarshal(req.Arguments, &invoked) // then it names nothing
		id = s.ids[invoked.ID]
	}
	return cmp.Or(id, unknown)
}

type measuredDispatcher struct {
	tool.Dispatcher
	service *measuredService
}

func (s measuredDispatcher) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	start, outcome := time.Now(), problems.ErrInternal.Code // which stands after a panic
	defer func() { s.service.observe(start, s.service.endpoint, s.service.label(req), outcome) }()
	result, err := s.Dispatcher.Call(ctx, req)
	outcome = outcomeOf(err)
	return result, err
}

func outcomeOf(err error) string {
	switch p, isProblem := errors.AsType[*problem.Problem](err); {
	case err == nil:
		return outcomeOK
	case isProblem:
		return p.Code
	case errors.Is(err, tool.ErrUnknownTool):
		return problems.ErrNotFound.Code
	case errors.Is(err, context.Canceled):
		return "cancelled"
	}
	return problems.ErrInternal.Code
}
