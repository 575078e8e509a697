package oauth

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
)

// The forms of PKCE's two values (RFC 7636).
var (
	verifierForm  = regexp.MustCompile(`^[\w.~-]{43,128}$`)
	challengeForm = regexp.MustCompile(`^[\w-]{43}$`)
)

// readForm returns the parameters of a token or revocation request, and the client that sent them.
func (s *server) readForm(w http.ResponseWriter, r *http.Request) (form url.Values, clientID string, err error) {
	const formType = "application/x-www-form-urlencoded"
	if media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); media != formType {
		return nil, "", invalidRequest.because("The body must be %s.", formType)
	}
	body, err := ui.ReadForm(w, r, maxBody)
	if err != nil {
		return nil, "", err
	}
	if why := checkOnce(body.Values); why != nil {
		return nil, "", why
	}
	clientID, err = s.authenticate(r, body.Values)
	return body.Values, clientID, err
}

// checkOnce refuses a repeated parameter. Only resource may be a list.
func checkOnce(parameters url.Values) *refusal {
	for name, values := range parameters {
		if len(values) > 1 && name != "resource" {
			return invalidRequest.because("The parameter %.40s is sent more than once.", name)
		}
	}
	return nil
}

// checkResource refuses any resource but this server's one. Older clients name none.
func (s *server) checkResource(parameters url.Values) *refusal {
	for _, named := range parameters["resource"] {
		if named != "" && !strings.EqualFold(strings.TrimSuffix(named, "/"), s.resource()) {
			return invalidTarget.because("Tokens are issued only for the resource %s.", s.resource())
		}
	}
	return nil
}

func (s *server) token(w http.ResponseWriter, r *http.Request) error {
	form, clientID, err := s.readForm(w, r)
	if err != nil {
		return err
	}
	if why := s.checkResource(form); why != nil {
		return why
	}
	var issued tokens
	switch form.Get("grant_type") {
	case grantCode:
		issued, err = s.redeem(r.Context(), clientID, form)
	case grantRefresh:
		issued, err = s.refresh(r.Context(), clientID, form.Get("refresh_token"))
	case "":
		err = invalidRequest.because("grant_type is missing.")
	default:
		err = unsupportedGrantType.because("grant_type must be %s.", strings.Join(grantTypes, " or "))
	}
	if err == nil {
		wire.Send(w, http.StatusOK, wire.JSON, wire.Marshal(issued))
	}
	return err
}

// redeem trades a code for the first tokens of its family.
func (s *server) redeem(ctx context.Context, clientID string, form url.Values) (issued tokens, err error) {
	code, verifier := form.Get("code"), form.Get("code_verifier")
	if code == "" || verifier == "" {
		return issued, invalidRequest.because("code and code_verifier are both needed.")
	}
	byCode := func(q *db.Queries) (db.OauthFamily, error) {
		return q.OAuthFamilyLockByCode(ctx, db.OAuthFamilyLockByCodeParams{CodeHash: id.Hash(code), ClientID: clientID})
	}
	found, err := inFamily(ctx, s.Gate, byCode, func(f family) (err error) {
		// Reuse counts only in a request that is otherwise right. If not, anyone who
		// read the code in a browser's history could disconnect the client.
		switch {
		case !proves(verifier, f.CodeChallenge):
			return invalidGrant.because("code_verifier must be the 43 to 128 characters that code_challenge was made from.")
		case cmp.Or(form.Get("redirect_uri"), f.RedirectURI) != f.RedirectURI:
			return invalidGrant.because("redirect_uri is not the one that the code was sent to.")
		case f.StemHash != nil:
			return cmp.Or[error](f.end(ctx, endedByReusedCode), invalidGrant.because("The code has been used before, so its tokens are revoked."))
		}
		if err = f.usable(); err == nil {
			issued, err = f.issue(ctx, id.Secret("lrt"))
		}
		return err
	})
	if err == nil && !found {
		err = invalidGrant.because("The code is unknown, has expired, or is another client's.")
	}
	return issued, err
}

func proves(verifier, challenge string) bool {
	sum := sha256.Sum256([]byte(verifier))
	return verifierForm.MatchString(verifier) &&
		subtle.ConstantTimeCompare([]byte(base64.RawURLEncoding.EncodeToString(sum[:])), []byte(challenge)) == 1
}

// refresh rotates a family. Use within the grace leaves it with several live
// tokens; the next use of any replaces them all, so a copy that then lies unused
// for the grace ends the family when it is next used.
func (s *server) refresh(ctx context.Context, clientID, token string) (issued tokens, err error) {
	if token == "" {
		return issued, invalidRequest.because("refresh_token is missing.")
	}
	found, err := inFamily(ctx, s.Gate, byRefreshToken(ctx, clientID, token), func(f family) error {
		if err := f.usable(); err != nil {
			return err
		}
		q, now := f.call.DB, f.call.Now
		graceStart := now.Add(-RefreshGrace)
		replacedAt, err := q.OAuthRefreshTokenGet(ctx, db.OAuthRefreshTokenGetParams{
			GrantID: f.GrantID, Hash: id.Hash(token), GraceStart: graceStart,
		})
		if errors.Is(err, pgx.ErrNoRows) {
			return cmp.Or[error](f.end(ctx, endedByReusedToken),
				invalidGrant.because("The refresh token has been replaced, so all that came with it is revoked."))
		}
		if err == nil && replacedAt == nil {
			err = q.OAuthRefreshTokenReplaceAll(ctx, db.OAuthRefreshTokenReplaceAllParams{GrantID: f.GrantID, Now: now, GraceStart: graceStart})
		}
		if err == nil {
			issued, err = f.issue(ctx, stemOf(token))
		}
		return err
	})
	if err == nil && !found {
		err = invalidGrant.because("The refresh token is unknown, has been revoked, or is another client's.")
	}
	return issued, err
}

// revoke ends an access token alone, or a refresh token's whole family (RFC 7009).
// It does not tell whether the token was the client's, or existed at all.
func (s *server) revoke(w http.ResponseWriter, r *http.Request) error {
	form, clientID, err := s.readForm(w, r)
	if err != nil {
		return err
	}
	ctx, token := r.Context(), form.Get("token")
	if token == "" {
		return invalidRequest.because("token is missing.")
	}
	found, err := inFamily(ctx, s.Gate, byRefreshToken(ctx, clientID, token), func(f family) error { return f.end(ctx, endedByClient) })
	if err != nil || found {
		return err
	}
	return s.queries().OAuthAccessTokenRevoke(ctx, db.OAuthAccessTokenRevokeParams{Hash: id.Hash(token), ClientID: clientID})
}
