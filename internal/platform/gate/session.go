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

// session is one request of an agent.
type session struct {
	*Gate
	bearerHash []byte
	sandbox    bool
}

// Admit takes a request that has a bearer.
func (g *Gate) Admit(r *http.Request) (tool.Session, error) {
	bearer := wire.Bearer(r.Header)
	if bearer == "" {
		return nil, g.unauthorized(false)
	}
	s := &session{Gate: g, bearerHash: id.Hash(bearer)}
	for _, value := range r.Header[SandboxHeader] {
		// A value that is not understood must not be taken for a real call.
		sandbox, err := strconv.ParseBool(value)
		if err != nil {
			return nil, &tool.Refusal{Problem: problems.MalformedRequest("The header %s must be true or false.", SandboxHeader)}
		}
		s.sandbox = s.sandbox || sandbox
	}
	if r.ContentLength < 0 || r.ContentLength > unverifiedBody {
		holder, err := s.authenticate(r.Context())
		if err == nil {
			err = g.MakeRoom(r, holder.TenantID)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *session) authenticate(ctx context.Context) (Holder, error) {
	now := s.Now()
	row, err := db.New(s.DB.Owner).GateAuthenticate(postgres.For(ctx, string(s.bearerHash)), db.GateAuthenticateParams{Hash: s.bearerHash, Now: now})
	if errors.Is(err, pgx.ErrNoRows) || err == nil && !Holder(row).Live(now) {
		return Holder{}, s.unauthorized(true)
	}
	return Holder(row), s.refuseOutage(ctx, err)
}

// refuseOutage makes an outage before a call has begun an HTTP status.
func (s *session) refuseOutage(ctx context.Context, err error) error {
	if p, ok := errors.AsType[*problem.Problem](s.explain(ctx, err)); ok && p.Is(problems.ErrUnavailable) {
		return &tool.Refusal{Problem: problems.Unavailable("The grant could not be checked, so nothing was done.").After(p.RetryAfter)}
	}
	return err
}

// Catalog lists the advertised tools that the grant reaches.
func (s *session) Catalog(ctx context.Context) (*tool.Catalog, error) {
	holder, err := s.authenticate(ctx)
	if err != nil {
		return nil, err
	}
	who := holder.Caller(tool.ViaMCP, s.sandbox)
	catalog := &tool.Catalog{Title: who.Tenant.Name, Resources: s.Resources, Private: true}
	for _, t := range s.Endpoint.Advertised() {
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

func (s *session) target(req tool.Request) target {
	t := target{arguments: req.Arguments, key: req.IdempotencyKey}
	if req.Name != tools.Invoke.Name {
		if t.handler = s.registry.Find(req); t.handler == nil || hiddenFrom("", t.handler.Tool) {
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
	if h := s.registry.ByID(in.ID); h != nil && h.Capability && !hiddenFrom("", h.Tool) {
		t.handler = h
	}
	return t
}

// Call counts and records a call, durably, and only then looks at whether it may run.
func (s *session) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	t := s.target(req)
	a := attempt{bearerHash: s.bearerHash, auditID: id.New(tool.AuditPrefix), via: req.Via, presumed: OutcomeStarted, sandbox: s.sandbox}
	if t.handler != nil {
		if a.action = t.handler.ID; t.handler.Tier == tool.TierRead {
			a.presumed = tool.OutcomeOK
		}
	}
	verdict, err := s.admit(ctx, a)
	switch {
	case err != nil:
		return nil, s.refuseOutage(ctx, err)
	case !verdict.live:
		return nil, s.unauthorized(true)
	case !verdict.admitted:
		now, limit := s.Now(), verdict.holder.DailyCalls
		ceiling := Ceiling(limit, limit, now)
		return nil, problems.CallCeiling(ceiling, "The grant has made its %d calls for today; more are allowed from %s.",
			limit, ceiling.ResetsAt.Format(time.RFC3339)).After(ceiling.ResetsAt.Sub(now))
	}
	who := verdict.holder.Caller(req.Via, s.sandbox)
	result, err := s.serve(ctx, who, t, a.auditID)
	if err = s.explain(ctx, err); err != nil {
		// The call has its row whatever happens here; this only says how it ended.
		failed := refusal{attempt: a, tenantID: who.Tenant.ID, grantID: who.Actor.ID, outcome: outcomeOf(err)}
		if _, lost := s.refusals.Do(context.WithoutCancel(ctx), failed); lost != nil {
			s.Log.WarnContext(ctx, "a call's outcome was not recorded", "audit", a.auditID, "error", lost)
		}
	}
	return result, err
}

func (s *session) serve(ctx context.Context, who tool.Caller, t target, auditID string) (jsontext.Value, error) {
	if t.err != nil {
		return nil, t.err
	}
	if t.handler == nil {
		return nil, s.NoSuchCapability(who, t.id)
	}
	ctx, end, err := s.turn(ctx, who)
	if err != nil {
		return nil, err
	}
	defer end()
	in, err := s.check(who, t.handler, t.arguments)
	if err != nil {
		return nil, err
	}
	if t.handler.Tier != tool.TierRead && strings.TrimSpace(t.key) == "" {
		return nil, problems.IdempotencyKeyRequired("%s was called without an idempotency key.", t.handler.ID)
	}
	return s.run(ctx, job{who: who, handler: t.handler, in: in, key: t.key, auditID: auditID})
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
