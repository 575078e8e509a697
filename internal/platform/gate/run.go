package gate

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/tool"
)

// job is a call that is allowed and whose arguments are sound.
type job struct {
	who     tool.Caller
	handler *tool.Handler
	in      any
	// key is empty only for a caller that is no grant.
	key string
	// auditID is the row that admission wrote; only a grant's call has one.
	auditID string
	// accept, if set, must agree to the change's effects.
	accept func([]api.Effect) bool
}

// receipt is how a change ended, for the caller and for the audit trail.
type receipt struct {
	result           jsontext.Value
	outcome, subject string
}

func (g *Gate) run(ctx context.Context, j job) (jsontext.Value, error) {
	if j.handler.Tier == tool.TierRead {
		return g.read(ctx, j)
	}
	var r receipt
	err := g.InTx(ctx, j.who, func(call *tool.Call) (err error) {
		if err := g.holdActor(ctx, call, j.handler.Tool); err != nil {
			return err
		}
		if r, err = g.once(ctx, call, j); err != nil {
			return err
		}
		if j.auditID == "" {
			return call.Audit(ctx, j.handler.ID, r.outcome, r.subject)
		}
		return call.DB.AuditSetOutcome(ctx, db.AuditSetOutcomeParams{
			ActorID: call.Actor.ID, ID: j.auditID, Outcome: r.outcome, Subject: r.subject,
		})
	})
	if err != nil {
		return nil, err
	}
	return r.result, nil
}

func (g *Gate) read(ctx context.Context, j job) (jsontext.Value, error) {
	call := &tool.Call{Now: g.Now(), Caller: j.who, DB: db.New(g.DB.ReadOnly(j.who.Scope()))}
	out, err := j.handler.Run(ctx, call, j.in)
	if postgres.IsReadOnly(err) {
		// Not wrapped: from a change the same error means a failover, and tells the caller to retry.
		return nil, fmt.Errorf("%s has the tier read, and tried to write or lock a row", j.handler.ID)
	}
	if err != nil {
		return nil, err
	}
	result, err := tool.Encode(out)
	return Marked(result, j.who.Sandbox && j.handler.Capability), err
}

// InTx runs fn in a transaction confined to the caller, and commits unless it
// fails. After a deadlock fn is run again, with a new Call.
func (g *Gate) InTx(ctx context.Context, who tool.Caller, fn func(*tool.Call) error) error {
	return g.explain(ctx, g.DB.InTx(ctx, who.Scope(), func(tx pgx.Tx) error {
		return fn(NewCall(tx, who, g.Now()))
	}))
}

// holdActor checks a grant again, under a lock that revoking it must wait for.
func (g *Gate) holdActor(ctx context.Context, call *tool.Call, t *tool.Tool) error {
	if call.Actor.Kind != tool.ActorGrant {
		return nil
	}
	grant, err := LockGrant(ctx, call.DB, call.Actor.ID)
	if err != nil {
		return err
	}
	if !grant.Live(g.Now()) {
		return g.unauthorized(true)
	}
	call.Caller = grant.Caller(call.Via, call.Sandbox)
	return g.Allowed(call.Caller, t)
}

// once makes the change unless its key has been used. A failure rolls back the
// claim with the rest, so it does not use the key up.
func (g *Gate) once(ctx context.Context, call *tool.Call, j job) (receipt, error) {
	if j.key == "" {
		return g.change(ctx, call, j)
	}
	arguments, err := tool.Encode(j.in)
	if err != nil {
		return receipt{}, err
	}
	fingerprint := sha256.Sum256(append([]byte(j.handler.ID), arguments...))
	key := db.IdempotencyGetParams{ActorID: call.Actor.ID, Sandbox: call.Sandbox, KeyHash: id.Hash(j.key)}
	claimed, err := call.DB.IdempotencyClaim(ctx, db.IdempotencyClaimParams{
		ActorID: key.ActorID, Sandbox: key.Sandbox, KeyHash: key.KeyHash, Fingerprint: fingerprint[:], Now: call.Now,
	})
	if err != nil {
		return receipt{}, err
	}
	if claimed == 0 {
		first, err := call.DB.IdempotencyGet(ctx, key)
		if err == nil && !bytes.Equal(first.Fingerprint, fingerprint[:]) {
			err = problems.IdempotencyKeyReused("This key was first used for a different call.")
		}
		return receipt{result: first.Result, outcome: OutcomeReplayed}, err
	}
	r, err := g.change(ctx, call, j)
	if err != nil {
		return r, err
	}
	return r, call.DB.IdempotencyStore(ctx, db.IdempotencyStoreParams{
		ActorID: key.ActorID, Sandbox: key.Sandbox, KeyHash: key.KeyHash, Result: r.result,
	})
}

func (g *Gate) change(ctx context.Context, call *tool.Call, j job) (receipt, error) {
	if call.Actor.Kind == tool.ActorGrant && j.handler.Parks() {
		proposalID, result, err := g.propose(ctx, call, j.handler, j.in)
		return receipt{result: Marked(result, call.Sandbox), outcome: OutcomeProposed, subject: proposalID}, err
	}
	var outcome Outcome
	var err error
	if call.Sandbox {
		outcome, err = Try(ctx, call, j.handler, j.in, nil)
	} else {
		outcome, err = Run(ctx, call, j.handler, j.in)
	}
	if err == nil && j.accept != nil && !j.accept(outcome.Effects) {
		err = problems.EffectsChanged("The business has changed since you looked, so nothing was done. These are the effects now.")
	}
	if err == nil {
		err = Charge(ctx, call, outcome.Money)
	}
	r := receipt{result: Marked(outcome.Result, call.Sandbox), outcome: tool.OutcomeOK}
	if len(outcome.Effects) > 0 && outcome.Effects[0].ID != nil {
		r.subject = *outcome.Effects[0].ID
	}
	return r, err
}

// Marked adds "sandbox": true to a result if sandbox is set, unless the result already has that member.
func Marked(result jsontext.Value, sandbox bool) jsontext.Value {
	if !sandbox || len(result) == 0 {
		return result
	}
	if string(result) == "{}" {
		return jsontext.Value(`{"sandbox":true}`)
	}
	if hasMember(result, "sandbox") {
		return result
	}
	return append(jsontext.Value(`{"sandbox":true,`), result[1:]...)
}

func hasMember(object jsontext.Value, name string) bool {
	d := jsontext.NewDecoder(bytes.NewBuffer(object))
	for _, err := d.ReadToken(); err == nil && d.PeekKind() == '"'; err = d.SkipValue() {
		if member, _ := d.ReadToken(); member.String() == name {
			return true
		}
	}
	return false
}
