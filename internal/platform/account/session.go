package account

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// SessionLifetime is how long a browser stays signed in.
const SessionLifetime = 30 * 24 * time.Hour

// ErrSignedOut is the error for a session that never was, or has ended.
var ErrSignedOut = errors.New("no such session")

// Person is someone who has shown that they read an address's mail.
type Person struct {
	Email string
	// Businesses is the person at work in each of theirs, by its name. There may be none.
	Businesses []tool.Caller
	// invited has the slugs of those whose invitation is pending.
	invited []string
}

// In returns the person at work in the business with that slug, if they are on its team.
func (p Person) In(slug string) (tool.Caller, bool) {
	i := slices.IndexFunc(p.Businesses, func(c tool.Caller) bool { return c.Tenant.Slug == slug })
	if i < 0 {
		return tool.Caller{}, false
	}
	return p.Businesses[i], true
}

// Authenticator signs people in and out.
type Authenticator struct{ gate *gate.Gate }

// NewAuthenticator returns the Authenticator to a gate's businesses.
func NewAuthenticator(g *gate.Gate) Authenticator { return Authenticator{gate: g} }

func (a Authenticator) queries() *db.Queries { return db.New(a.gate.DB.Owner) }

// Person returns the businesses that an address works in, with its present role in each.
func (a Authenticator) Person(ctx context.Context, email string) (Person, error) {
	p := Person{Email: FoldEmail(email)}
	rows, err := a.queries().SignInListBusinesses(ctx, p.Email)
	for _, row := range rows {
		p.Businesses = append(p.Businesses, Caller(tool.TenantOf(row.Tenant), row.Operator, tool.ViaConsole))
		if row.Operator.JoinedAt == nil {
			p.invited = append(p.invited, row.Tenant.Slug)
		}
	}
	return p, err
}

// Enter is In for a person who has come to that business, which uses their invitation if it is pending.
func (a Authenticator) Enter(ctx context.Context, p Person, slug string) (who tool.Caller, onTeam bool, err error) {
	if who, onTeam = p.In(slug); !slices.Contains(p.invited, slug) {
		return who, onTeam, nil
	}
	return who, true, a.gate.InTx(ctx, who, func(call *tool.Call) error {
		joined, err := call.DB.OperatorJoin(ctx, db.OperatorJoinParams{ID: who.Actor.ID, Now: call.Now})
		if err != nil {
			return err
		}
		if joined == 0 {
			// Another tab has just used the invitation, or it has just been withdrawn.
			return holdCaller(ctx, call)
		}
		return record(ctx, call, OperatorJoined, who.Actor.ID, "")
	})
}

// OpenSession returns the secret of a new session. The caller must have proof that the address is the person's.
func (a Authenticator) OpenSession(ctx context.Context, email string) (string, error) {
	return a.openSession(ctx, a.queries(), FoldEmail(email))
}

func (a Authenticator) openSession(ctx context.Context, q *db.Queries, email string) (string, error) {
	secret := id.Secret("ls")
	return secret, q.BrowserSessionAdd(ctx, db.BrowserSessionAddParams{
		Hash: id.Hash(secret), Email: email, ExpiresAt: a.gate.Now().Add(SessionLifetime),
	})
}

// Session returns whose session it is, or ErrSignedOut.
func (a Authenticator) Session(ctx context.Context, secret string) (Person, error) {
	email, err := a.queries().BrowserSessionGet(ctx, db.BrowserSessionGetParams{Hash: id.Hash(secret), Now: a.gate.Now()})
	if errors.Is(err, pgx.ErrNoRows) {
		return Person{}, ErrSignedOut
	}
	if err != nil {
		return Person{}, err
	}
	return a.Person(ctx, email)
}

// CloseSession ends a session, if it exists.
func (a Authenticator) CloseSession(ctx context.Context, secret string) error {
	return a.queries().BrowserSessionDelete(ctx, id.Hash(secret))
}

// Sweep forgets the sessions and links that have expired.
func (a Authenticator) Sweep(ctx context.Context) error {
	return postgres.Drain(ctx, a.gate.Now(), a.queries().BrowserSessionSweep, a.queries().SignInLinkSweep)
}
