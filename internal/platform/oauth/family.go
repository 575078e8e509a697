package oauth

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// Why a family ends, as the audit trail has it. The console shows these as words.
const (
	endedByReusedCode  = "connection.ended_by_a_reused_code"
	endedByReusedToken = "connection.ended_by_a_reused_refresh_token"
	endedByClient      = "connection.ended_by_the_client"
	endedByNewConsent  = "connection.ended_by_allowing_it_again"
	endedByDisuse      = "connection.ended_by_disuse"
)

// family is the code and tokens of one consent, locked until its call's transaction ends.
type family struct {
	db.OauthFamily
	grant gate.Grant
	// call is in the grant's business.
	call *tool.Call
}

// inFamily runs fn on the family that lock finds, and reports whether there was
// one. A refusal from fn is returned with its work committed, since refusing a
// reused secret must end the family.
func inFamily(
	ctx context.Context, g *gate.Gate, lock func(*db.Queries) (db.OauthFamily, error), fn func(family) error,
) (found bool, err error) {
	var refused error
	err = g.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
		found, refused = false, nil
		row, err := lock(db.New(tx))
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := postgres.Confine(ctx, tx, postgres.Scope{TenantID: row.TenantID}); err != nil {
			return err
		}
		// No lock is needed: a token issued as its grant is revoked never passes the gate.
		grant, err := db.New(tx).GateGrant(ctx, row.GrantID)
		if err != nil {
			return err
		}
		f := family{OauthFamily: row, grant: gate.Grant(grant)}
		f.call = gate.NewCall(tx, tool.System(f.grant.Caller(tool.ViaSystem, false).Tenant), g.Now())
		found, err = true, fn(f)
		if why, ok := errors.AsType[*refusal](err); ok {
			refused = why
			return nil
		}
		return err
	})
	if err != nil {
		return false, err
	}
	return found, refused
}

// byRefreshToken finds the family of any refresh token that the client was ever given.
func byRefreshToken(ctx context.Context, clientID, token string) func(*db.Queries) (db.OauthFamily, error) {
	return func(q *db.Queries) (db.OauthFamily, error) {
		return q.OAuthFamilyLockByStem(ctx, db.OAuthFamilyLockByStemParams{StemHash: id.Hash(stemOf(token)), ClientID: clientID})
	}
}

func stemOf(refreshToken string) string {
	stem, _, _ := strings.Cut(refreshToken, ".")
	return stem
}

// tokens is the token endpoint's reply.
type tokens struct {
	Access    string `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int    `json:"expires_in"`
	Refresh   string `json:"refresh_token"`
	// Scope is the grant's at this moment. Its operator can change it under a live token.
	Scope string `json:"scope"`
}

// usable returns why the family can have no tokens now. An expired grant can be extended, so nothing is ended here.
func (f family) usable() error {
	switch {
	case !f.grant.Live(f.call.Now):
		return invalidGrant.because("The grant has been revoked or has expired. Ask for consent again.")
	case !f.ExpiresAt.After(f.call.Now):
		return invalidGrant.because("The code or refresh token has expired. Ask for consent again.")
	}
	return nil
}

// issue adds a pair of tokens. It must come last in the transaction, which it gives back to the owner.
func (f family) issue(ctx context.Context, stem string) (tokens, error) {
	t := tokens{
		Access: id.Secret("lat"), Type: "Bearer", ExpiresIn: int(AccessLifetime / time.Second),
		Refresh: stem + "." + rand.Text(), Scope: strings.Join(f.grant.Scopes, " "),
	}
	q, now := f.call.DB, f.call.Now
	if err := q.CredentialAdd(ctx, db.CredentialAddParams{
		Hash: id.Hash(t.Access), GrantID: f.GrantID, Kind: "access", Now: now, ExpiresAt: new(now.Add(AccessLifetime)),
	}); err != nil {
		return t, err
	}
	if err := q.OAuthRefreshTokenAdd(ctx, db.OAuthRefreshTokenAddParams{GrantID: f.GrantID, Hash: id.Hash(t.Refresh)}); err != nil {
		return t, err
	}
	expiry := now.Add(RefreshLifetime)
	if err := q.OAuthFamilyRenew(ctx, db.OAuthFamilyRenewParams{GrantID: f.GrantID, StemHash: id.Hash(stem), ExpiresAt: expiry}); err != nil {
		return t, err
	}
	if err := postgres.Unconfine(ctx, f.call.Tx); err != nil {
		return t, err
	}
	return t, q.OAuthClientKeep(ctx, db.OAuthClientKeepParams{ID: f.ClientID, Until: expiry})
}

// end deletes the family's code and tokens. Unless the grant also has an API key,
// nothing can use it any more, so it is revoked and no longer stands among the agents.
func (f family) end(ctx context.Context, why string) error {
	hasKey, err := f.call.DB.OAuthFamilyEnd(ctx, f.GrantID)
	if err != nil || f.grant.Revoked {
		return err
	}
	// In the grant's own name, so that its operator finds the reason in its activity.
	asGrant := gate.NewCall(f.call.Tx, f.grant.Caller(tool.ViaSystem, false), f.call.Now)
	if err := asGrant.Audit(ctx, why, tool.OutcomeOK, f.GrantID); err != nil || hasKey {
		return err
	}
	return account.RevokeGrant(ctx, f.call, f.GrantID)
}
