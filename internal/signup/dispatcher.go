package signup

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// dispatcher is one request of an agent. Its methods are the tools' handlers.
type dispatcher struct {
	*Service
	address, bearer string
}

// Admit counts a request against its address.
func (s *Service) Admit(r *http.Request) (tool.Dispatcher, error) {
	if err := s.Limit(r); err != nil {
		return nil, err
	}
	return &dispatcher{Service: s, address: s.proxies.Client(r), bearer: wire.Bearer(r.Header)}, nil
}

// Limit counts a request, of an agent or a browser, and refuses one too many.
func (s *Service) Limit(r *http.Request) error {
	return s.limiters.requests.check(r.Context(), s.proxies.Client(r), s.gate.Now())
}

func newCatalog(pages []tool.Resource) *tool.Catalog {
	return &tool.Catalog{Tools: tools.SignupEndpoint.Advertised(), Resources: pages}
}

func (d *dispatcher) Catalog(context.Context) (*tool.Catalog, error) { return d.catalog, nil }

// Call refuses a closed server and a missing token before it looks at the other
// arguments. A tool's problems in the spec say which of those apply to it.
func (d *dispatcher) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	h := tool.NewRegistry(tools.BindSignup(d)...).Find(req)
	if h == nil {
		return nil, tool.ErrUnknownTool
	}
	if err := d.checkOpen(); err != nil && slices.Contains(h.Problems, problems.ErrSignupClosed) {
		return nil, err
	}
	if d.bearer == "" && slices.Contains(h.Problems, problems.ErrSignupTokenInvalid) && lacksToken(req.Arguments) {
		return nil, &tool.Refusal{Problem: problems.SignupTokenInvalid("The call has neither an agentToken nor a bearer."), Challenge: "Bearer"}
	}
	return h.Serve(ctx, &tool.Call{Now: d.gate.Now(), Caller: tool.Caller{Via: req.Via}}, req.Arguments)
}

// lacksToken leaves arguments that cannot be read to the decoder, which says why.
func lacksToken(arguments jsontext.Value) bool {
	var in struct {
		AgentToken *string `json:"agentToken"`
	}
	return len(arguments) == 0 || json.Unmarshal(arguments, &in) == nil && in.AgentToken == nil
}

// signupOf returns the live signup that a call is about. An argument comes before
// the bearer, and only a bearer's failure is an HTTP status.
func (d *dispatcher) signupOf(ctx context.Context, call *tool.Call, signupID string, argument *string) (db.Signup, error) {
	token := tool.Value(argument)
	asBearer := token == "" && d.bearer != ""
	if asBearer {
		token = d.bearer
	}
	row, err := d.db.SignupGetByToken(ctx, id.Hash(token))
	switch {
	case err != nil:
		err = missing(err, problems.SignupTokenInvalid("That is not the token of any signup."))
	case row.ID != signupID:
		err = problems.SignupTokenMismatch("That token belongs to a different signup.")
	default:
		err = checkLive(row, call.Now)
	}
	if p, refused := errors.AsType[*problem.Problem](err); refused && asBearer {
		refusal := &tool.Refusal{Problem: p}
		if p.Status == http.StatusUnauthorized {
			refusal.Challenge = "Bearer"
		}
		return row, refusal
	}
	return row, err
}

func checkLive(row db.Signup, now time.Time) error {
	switch {
	case row.EndedAt != nil:
		return problems.SignupExpired("This signup was declined, or another for the same email was confirmed.")
	case !now.Before(row.ExpiresAt):
		return problems.SignupExpired("This signup expired %.0f hours after it was started.", Lifetime.Hours())
	}
	return nil
}
