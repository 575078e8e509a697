package gate

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/tool"
)

// Outcome is what a handler did, or would have done.
type Outcome struct {
	Result jsontext.Value
	// Effects never hold an id that the handler minted, so the same change has the same effects each time.
	Effects []api.Effect
	// Money adds up what the effects move, in either direction.
	Money int
}

// NewCall returns a call in a transaction that is confined to the caller.
func NewCall(tx pgx.Tx, who tool.Caller, now time.Time) *tool.Call {
	return &tool.Call{Now: now, Caller: who, DB: db.New(tx), Tx: tx}
}

// Run runs a handler in the call's transaction, with no check: take the handler
// and its input from Prepare. After an error the transaction must not commit.
func Run(ctx context.Context, call *tool.Call, h *tool.Handler, in any) (o Outcome, err error) {
	own, start := *call, id.Now()
	own.Effects = nil
	out, err := h.Run(ctx, &own, in)
	if err != nil {
		return o, blameArgument(err, in)
	}
	if o.Result, err = tool.Encode(out); err != nil {
		return o, err
	}
	effects, err := tool.Encode(own.Effects)
	if err == nil {
		err = json.Unmarshal(start.Mask(effects), &o.Effects)
	}
	for _, effect := range o.Effects {
		if effect.Money != nil {
			o.Money += max(*effect.Money, -*effect.Money)
		}
	}
	return o, err
}

// Try is Run inside a savepoint. The changes stay only if keep is given and
// accepts the outcome; otherwise the result holds no id that was minted. The
// transaction can go on after an error.
func Try(ctx context.Context, call *tool.Call, h *tool.Handler, in any, keep func(Outcome) bool) (Outcome, error) {
	begin := "SAVEPOINT attempt"
	if keep == nil {
		// What will be undone anyway must not keep real work waiting for long.
		begin += "; SET LOCAL lock_timeout = '3s'; SET LOCAL statement_timeout = '10s'"
	}
	if _, err := call.Tx.Exec(ctx, begin); err != nil {
		return Outcome{}, err
	}
	start := id.Now()
	o, err := Run(ctx, call, h, in)
	if err == nil {
		_, err = call.Tx.Exec(ctx, "SET CONSTRAINTS ALL IMMEDIATE")
	}
	if err == nil && keep != nil && keep(o) {
		return o, nil
	}
	o.Result = start.Mask(o.Result)
	if _, undoErr := call.Tx.Exec(ctx, "ROLLBACK TO SAVEPOINT attempt"); undoErr != nil {
		// The handler's problem must not be taken for the outcome of a transaction that is lost.
		return o, fmt.Errorf("undo a trial run: %w", undoErr)
	}
	return o, err
}

// DryRun finds a change's effects, and undoes it. The result is not to be used.
func DryRun(ctx context.Context, call *tool.Call, h *tool.Handler, in any) (Outcome, error) {
	dry := *call
	dry.DryRun = true
	return Try(ctx, &dry, h, in, nil)
}

// Within is Call inside a transaction that the caller has begun, so that several
// things happen together or not at all. It is not for a grant.
func Within[In, Out any](ctx context.Context, g *Gate, call *tool.Call, ref tool.Ref[In, Out], in In) (Out, error) {
	return typed[Out](in, func(arguments []byte) (jsontext.Value, error) {
		h, decoded, err := g.Prepare(call.Caller, ref.ID, arguments)
		if err != nil {
			return nil, err
		}
		r, err := g.change(ctx, call, job{handler: h, in: decoded})
		if err != nil {
			return nil, err
		}
		return r.result, call.Audit(ctx, h.ID, r.outcome, r.subject)
	})
}
