package gate

import (
	"bufio"
	"context"
	"io"
	"net/http"

	"example.com/lattice/internal/base/fair"
	"example.com/lattice/internal/tool"
)

const (
	// maxArriving is how many calls may wait to be counted and recorded.
	maxArriving = 4096
	// largeBody is the size past which a request needs one of largeBodies places.
	largeBody          = 64 << 10
	largeBodies        = 8
	largeBodiesWaiting = 256
)

// PartyOf returns whose share of the database a call takes. All of a business's
// agents have one share, and all its visitors another. Its people have a third,
// so that they can still reach the console to revoke an agent that loops.
func PartyOf(who tool.Caller) fair.Party {
	party := fair.Party{Name: who.Tenant.ID}
	if kind := who.Actor.Kind; kind == tool.ActorGrant || kind == tool.ActorVisitor {
		party.Lane = string(kind)
	}
	return party
}

// turn covers a whole call, so that it bounds decoding and computing as well as connections.
func (g *Gate) turn(ctx context.Context, who tool.Caller) (_ context.Context, end func(), err error) {
	return g.DB.App.Turn(ctx, PartyOf(who))
}

// MakeRoom bounds the memory that large bodies take. It waits, if the body of r is
// one, for a place that is counted against the sender until the request is over.
func (g *Gate) MakeRoom(r *http.Request, sender string) error {
	large := r.ContentLength > largeBody
	if r.ContentLength < 0 {
		// Some clients send even the smallest body in chunks.
		start := bufio.NewReaderSize(r.Body, largeBody+1)
		_, err := start.Peek(largeBody + 1) // The body's reader meets a failure again.
		large, r.Body = err == nil, struct {
			io.Reader
			io.Closer
		}{start, r.Body}
	}
	if !large {
		return nil
	}
	leave, err := g.bodies.Enter(r.Context(), fair.Party{Name: sender})
	if err == nil {
		context.AfterFunc(r.Context(), leave)
	}
	return err
}

// admit counts and records a call. Until then its business is unknown, so the
// places in the line are shared out by bearer.
func (g *Gate) admit(ctx context.Context, a attempt) (admission, error) {
	leave, err := g.arriving.Enter(ctx, fair.Party{Name: string(a.bearerHash)})
	if err != nil {
		return admission{}, err
	}
	defer leave()
	return g.admissions.Do(ctx, a)
}
