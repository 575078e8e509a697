// Package gate is the one way in to a business. Agents, operators, visitors and
// Lattice itself all call capabilities through it, and it applies what the spec
// says of each: who may call it, the ceilings, the audit trail, idempotency,
// the sandbox and approval. A handler knows of none of them.
package gate

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/batch"
	"example.com/lattice/internal/base/fair"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/datastore"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Config is what a Gate stands on.
type Config struct {
	DB *postgres.DB
	// Endpoint is the one that takes a grant.
	Endpoint *tool.Endpoint
	// GrantPath and ProposalPath give the pages on which a person changes a grant, and decides a proposal.
	GrantPath, ProposalPath func(slug, id string) string
	// BaseURL is the server's own address, with no slash at its end.
	BaseURL string
	Now     func() time.Time
	Log     *slog.Logger
	// Resources are the documents that every grant may read, sorted by URI.
	Resources []tool.Resource
}

// Propose makes a proposal of a grant's call, in the call's transaction. It returns
// the proposal's id and what the agent is told.
type Propose func(ctx context.Context, call *tool.Call, h *tool.Handler, in any) (id string, result jsontext.Value, err error)

// Gate guards the capabilities of every business. It is a tool.Service.
type Gate struct {
	Config
	registry   *tool.Registry
	propose    Propose
	admissions *batch.Group[attempt, admission]
	refusals   *batch.Group[refusal, struct{}]
	// arriving has the calls that wait for admission, and bodies the requests that are large.
	arriving, bodies *fair.Queue
}

// New returns a Gate that serves nothing until Mount.
func New(ctx context.Context, cfg Config) (*Gate, error) {
	// Admission has connections of its own, so that slow handlers cannot starve it.
	pool, err := cfg.DB.BatchPool(ctx, 2)
	if err != nil {
		return nil, err
	}
	g := &Gate{
		Config: cfg, registry: tool.NewRegistry(),
		arriving: fair.New(maxArriving, 0, datastore.Overloaded),
		bodies:   fair.New(largeBodies, largeBodiesWaiting, datastore.Overloaded),
	}
	recorder := recorder{queries: db.New(pool), now: cfg.Now}
	g.admissions = batch.New(batch.Config[attempt, admission]{Run: recorder.admit, Fatal: postgres.IsUnavailable, MaxWaiting: maxArriving})
	g.refusals = batch.New(batch.Config[refusal, struct{}]{Run: recorder.refuse, Fatal: postgres.IsUnavailable})
	return g, nil
}

// Mount gives the gate its handlers, once, before any call.
func (g *Gate) Mount(propose Propose, handlers []*tool.Handler) {
	g.propose, g.registry = propose, tool.NewRegistry(handlers...)
}

// Handler returns the handler of the tool with that id, or nil.
func (g *Gate) Handler(id string) *tool.Handler { return g.registry.ByID(id) }

// Call runs a capability for a person, a visitor or the system, under the same
// rules as for an agent, but with no proposal.
func Call[In, Out any](ctx context.Context, g *Gate, who tool.Caller, ref tool.Ref[In, Out], in In) (Out, error) {
	return CallOnce(ctx, g, who, ref, in, "")
}

// CallOnce is Call with an idempotency key, such as a form's own random one.
func CallOnce[In, Out any](ctx context.Context, g *Gate, who tool.Caller, ref tool.Ref[In, Out], in In, key string) (Out, error) {
	return typed[Out](in, func(arguments []byte) (jsontext.Value, error) { return g.Invoke(ctx, who, ref.ID, arguments, key) })
}

// typed passes a call's arguments through JSON, so that they are checked as an agent's are.
func typed[Out, In any](in In, invoke func(arguments []byte) (jsontext.Value, error)) (out Out, err error) {
	arguments, err := json.Marshal(in)
	if err != nil {
		return out, problems.MalformedRequest("The text is not valid UTF-8.")
	}
	result, err := invoke(arguments)
	if err == nil {
		err = json.Unmarshal(result, &out)
	}
	return out, err
}

// Invoke is CallOnce for a capability that is known only by its id. The key may be empty.
func (g *Gate) Invoke(ctx context.Context, who tool.Caller, id string, arguments []byte, key string) (jsontext.Value, error) {
	return g.Confirm(ctx, who, id, arguments, key, nil)
}

// Confirm is Invoke for a change that a person has seen in a Preview. Unless
// accept agrees to the effects that it has now, it is undone, as effects-changed.
func (g *Gate) Confirm(
	ctx context.Context, who tool.Caller, id string, arguments []byte, key string, accept func([]api.Effect) bool,
) (jsontext.Value, error) {
	ctx, end, err := g.turn(ctx, who)
	if err != nil {
		return nil, err
	}
	defer end()
	h, in, err := g.Prepare(who, id, arguments)
	if err != nil {
		return nil, err
	}
	result, err := g.run(ctx, job{who: who, handler: h, in: in, key: key, accept: accept})
	return result, g.explain(ctx, err)
}

// Preview returns what a change would do, and does none of it.
func (g *Gate) Preview(ctx context.Context, who tool.Caller, id string, arguments []byte) (effects []api.Effect, err error) {
	ctx, end, err := g.turn(ctx, who)
	if err != nil {
		return nil, err
	}
	defer end()
	h, in, err := g.Prepare(who, id, arguments)
	if err != nil {
		return nil, err
	}
	err = g.InTx(ctx, who, func(call *tool.Call) error {
		outcome, err := DryRun(ctx, call, h, in)
		effects = outcome.Effects
		return err
	})
	return effects, err
}

// Prepare finds a capability, checks that the caller may call it, and decodes its arguments.
func (g *Gate) Prepare(who tool.Caller, id string, arguments []byte) (*tool.Handler, any, error) {
	h, err := g.capability(who, id)
	if err != nil {
		return nil, nil, err
	}
	in, err := g.check(who, h, arguments)
	return h, in, err
}

func (g *Gate) check(who tool.Caller, h *tool.Handler, arguments []byte) (any, error) {
	if err := g.Allowed(who, h.Tool); err != nil {
		return nil, err
	}
	return h.Decode(arguments)
}

// explain turns an outage into the problem that tells a caller to retry.
func (g *Gate) explain(ctx context.Context, err error) error {
	if _, isProblem := errors.AsType[*problem.Problem](err); err == nil || isProblem {
		return err
	}
	if errors.Is(err, batch.ErrFull) || postgres.IsUnavailable(err) {
		g.Log.WarnContext(ctx, "the database did not answer", "error", err)
		return problems.Unavailable("The database did not answer. A change may or may not have been made; " +
			"retry with the same idempotency key.").After(time.Second)
	}
	return err
}
