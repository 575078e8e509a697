package gate

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// SandboxHeader asks that a call leave the business unchanged.
const SandboxHeader = "Lattice-Sandbox"

// unverifiedBody is the most that is read from a bearer that has not been checked.
// It is no more than the connection costs anyway. For a smaller body, the check is
// part of the call's admission.
const unverifiedBody = 16 << 10

// dispatcher serves one request of an agent.
type dispatcher struct {
	*Gate
	bearerHash []byte
	sandbox    bool
}

// Admit takes a request that has a bearer.
func (g *Gate) Admit(r *http.Request) (tool.Dispatcher, error) {
	bearer := wire.Bearer(r.Header)
	if bearer == "" {
		return nil, g.unauthorized(false)
	}
	d := &dispatcher{Gate: g, bearerHash: id.Hash(bearer)}
	for _, value := range r.Header[SandboxHeader] {
		// A value that is not understood must not be taken for a real call.
		sandbox, err := strconv.ParseBool(value)
		if err != nil {
			return nil, &tool.Refusal{Problem: problems.MalformedRequest("The header %s must be true or false.", SandboxHeader)}
		}
		d.sandbox = d.sandbox || sandbox
	}
	if r.ContentLength < 0 || r.ContentLength > unverifiedBody {
		grant, err := d.authenticate(r.Context())
		if err == nil {
			err = g.MakeRoom(r, grant.TenantID)
		}
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *dispatcher) authenticate(ctx context.Context) (Grant, error) {
	now := d.Now()
	row, err := db.New(d.DB.Owner).GateAuthenticate(postgres.For(ctx, string(d.bearerHash)),
		db.GateAuthenticateParams{Hash: d.bearerHash, Now: now})
	if errors.Is(err, pgx.ErrNoRows) || err == nil && !Grant(row).Live(now) {
		return Grant{}, d.unauthorized(true)
	}
	return Grant(row), d.refuseOutage(ctx, err)
}

// refuseOutage turns an outage before a call has begun into a Refusal, so that it is sent as an HTTP status.
func (d *dispatcher) refuseOutage(ctx context.Context, err error) error {
	if p, ok := errors.AsType[*problem.Problem](d.explain(ctx, err)); ok && p.Is(problems.ErrUnavailable) {
		return &tool.Refusal{Problem: problems.Unavailable("The grant could not be checked, so nothing was done.").After(p.RetryAfter)}
	}
	return err
}

// Catalog lists the advertised tools that the grant reaches.
func (d *dispatcher) Catalog(ctx context.Context) (*tool.Catalog, error) {
	grant, err := d.authenticate(ctx)
	if err != nil {
		return nil, err
	}
	who := grant.Caller(tool.ViaMCP, d.sandbox)
	catalog := &tool.Catalog{Title: who.Tenant.Name, Resources: d.Resources, Private: true}
	for _, t := range d.Endpoint.Advertised() {
		if Reaches(who, t) {
			catalog.Tools = append(catalog.Tools, t)
		}
	}
	return catalog, nil
}

// target is what a request asks for, once lattice_invoke is unwrapped.
type target struct {
	// handler is nil if there is no such tool, and then id is what was asked of lattice_invoke.
	handler   *tool.Handler
	id        string
	arguments []byte
	key       string
	err       error
}

func (d *dispatcher) target(req tool.Request) target {
	t := target{arguments: req.Arguments, key: req.IdempotencyKey}
	if req.Name != tools.Invoke.Name {
		if t.handler = d.registry.Find(req); t.handler == nil || hiddenFrom("", t.handler.Tool) {
			return target{err: tool.ErrUnknownTool}
		}
		return t
	}
	in, err := tools.Invoke.Decode(req.Arguments)
	if err != nil {
		return target{err: err}
	}
	t.id, t.arguments = in.ID, in.Arguments
	if in.IdempotencyKey != nil {
		t.key = cmp.Or(*in.IdempotencyKey, t.key)
	}
	if h := d.registry.ByID(in.ID); h != nil && h.Capability && !hiddenFrom("", h.Tool) {
		t.handler = h
	}
	return t
}

// Call counts and records a call, durably, and only then looks at whether it may run.
func (d *dispatcher) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	t := d.target(req)
	a := attempt{bearerHash: d.bearerHash, auditID: id.New(tool.AuditPrefix), via: req.Via, presumed: OutcomeStarted, sandbox: d.sandbox}
	if t.handler != nil {
		if a.action = t.handler.ID; t.handler.Tier == tool.TierRead {
			a.presumed = tool.OutcomeOK
		}
	}
	verdict, err := d.admit(ctx, a)
	switch {
	case err != nil:
		return nil, d.refuseOutage(ctx, err)
	case !verdict.live:
		return nil, d.unauthorized(true)
	case !verdict.admitted:
		now, limit := d.Now(), verdict.grant.DailyCalls
		ceiling := Ceiling(limit, limit, now)
		return nil, problems.CallCeiling(ceiling, "The grant has made its %d calls for today; more are allowed from %s.",
			limit, ceiling.ResetsAt.Format(time.RFC3339)).After(ceiling.ResetsAt.Sub(now))
	}
	who := verdict.grant.Caller(req.Via, d.sandbox)
	result, err := d.serve(ctx, who, t, a.auditID)
	if err = d.explain(ctx, err); err != nil {
		// The call has its row whatever happens here; this only says how it ended.
		failed := refusal{attempt: a, tenantID: who.Tenant.ID, grantID: who.Actor.ID, outcome: outcomeOf(err)}
		if _, lost := d.refusals.Do(context.WithoutCancel(ctx), failed); lost != nil {
			d.Log.WarnContext(ctx, "a call's outcome was not recorded", "audit", a.auditID, "error", lost)
		}
	}
	return result, err
}

func (d *dispatcher) serve(ctx context.Context, who tool.Caller, t target, auditID string) (jsontext.Value, error) {
	if t.err != nil {
		return nil, t.err
	}
	if t.handler == nil {
		return nil, d.NoSuchCapability(who, t.id)
	}
	ctx, end, err := d.turn(ctx, who)
	if err != nil {
		return nil, err
	}
	defer end()
	in, err := d.check(who, t.handler, t.arguments)
	if err != nil {
		return nil, err
	}
	if t.handler.Tier != tool.TierRead && strings.TrimSpace(t.key) == "" {
		return nil, problems.IdempotencyKeyRequired("%s was called without an idempotency key.", t.handler.ID)
	}
	return d.run(ctx, job{who: who, handler: t.handler, in: in, key: t.key, auditID: auditID})
}

func outcomeOf(err error) string {
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return p.Code
	}
	if errors.Is(err, tool.ErrUnknownTool) {
		return problems.ErrNotFound.Code
	}
	return problems.ErrInternal.Code
}
