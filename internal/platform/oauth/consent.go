package oauth

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

const (
	// businessParameter is added to the request's query once a business is chosen.
	businessParameter = "business"
	decisionField     = "decision"
	decisionAllow     = "allow"
)

// consent asks a person about a request, and takes their answer.
func (s *server) consent(v *console.Visit, req request) error {
	v.R = ui.FormsMayLeave(v.R)
	answered := v.R.Method == http.MethodPost
	if answered && v.Form.Get(decisionField) != decisionAllow {
		return ui.Redirect(v.W, v.R, req.refusalURL(accessDenied.because("The person did not allow access.")), "")
	}
	who, chosen := v.Person.In(req.query.Get(businessParameter))
	switch {
	case answered && !chosen:
		return problems.RoleInsufficient("You are not on the team of that business, so nothing was allowed.")
	case answered:
		code, err := s.allow(v, who, req)
		if connected, ok := errors.AsType[alreadyConnected](err); ok {
			return ui.Redirect(v.W, v.R, console.Path(who.Tenant.Slug, "agents", connected.grantID),
				"You have allowed this request already, so nothing was changed. Here is its agent, which you can change or revoke.")
		}
		if err == nil {
			return ui.Redirect(v.W, v.R, req.answerURL(url.Values{responseCode: {code}}), "")
		}
		if !v.Form.Refuse(err) {
			return err
		}
	case !chosen && len(v.Person.Businesses) != 1:
		return ui.Render(v.W, v.R, http.StatusOK, businessPage(req, v.Person))
	default:
		if !chosen {
			who = v.Person.Businesses[0]
		}
		// The query is the client's, so it must not fill in the form.
		v.Form = ui.NewForm()
		console.DefaultTerms(v.Form, who)
	}
	terms, err := s.TermsFields(v.R.Context(), v.Form, who)
	if err != nil {
		return err
	}
	return ui.Render(v.W, v.R, v.Form.Status(), consentPage(req, v.Person, who, v.Form, terms))
}

// allow gives the grant, and returns the code that leads to its tokens.
func (s *server) allow(v *console.Visit, who tool.Caller, req request) (string, error) {
	terms, err := console.ReadTerms(v.Form, who, req.client.Name)
	if err != nil {
		return "", err
	}
	ctx, code := v.R.Context(), id.Secret("lac")
	if _, _, err := s.Auth.Enter(ctx, v.Person, who.Tenant.Slug); err != nil {
		return "", err
	}
	// A client makes a new challenge for each request, so the same query is the same request.
	requestHash := id.Hash(who.Actor.ID + " " + req.pageURL(""))
	return code, s.Gate.InTx(ctx, who, func(call *tool.Call) error {
		if err := endEarlierAnswer(ctx, call, requestHash); err != nil {
			return err
		}
		grant, err := account.CreateGrant(ctx, call, terms)
		if err != nil {
			return err
		}
		return call.DB.OAuthFamilyAdd(ctx, db.OAuthFamilyAddParams{
			GrantID: grant.ID, ClientID: req.client.ID, RedirectURI: req.to.address, RequestHash: requestHash,
			CodeHash: id.Hash(code), CodeChallenge: req.query.Get("code_challenge"), ExpiresAt: call.Now.Add(CodeLifetime),
		})
	})
}

// alreadyConnected is the error for a request that was allowed before, and whose client has its tokens.
type alreadyConnected struct{ grantID string }

func (e alreadyConnected) Error() string { return "the request has made the grant " + e.grantID }

// endEarlierAnswer makes way for a person who has gone back and allowed a request again. A client
// that has redeemed the first code waits for no second, so its grant is left as it is.
func endEarlierAnswer(ctx context.Context, call *tool.Call, requestHash []byte) error {
	if err := call.DB.OAuthRequestLock(ctx, requestHash); err != nil {
		return err
	}
	earlier, err := call.DB.OAuthFamilyLockByRequest(ctx, requestHash)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	grant, err := call.DB.GateGrant(ctx, earlier.GrantID)
	if err != nil {
		return err
	}
	f := family{OauthFamily: earlier, grant: gate.Grant(grant), call: call}
	if f.StemHash != nil && f.usable() == nil {
		return alreadyConnected{f.GrantID}
	}
	return f.end(ctx, endedByNewConsent)
}

// pageURL returns this request's page for a business, or for no slug, the choice of one.
func (req request) pageURL(slug string) string {
	query := maps.Clone(req.query)
	query.Del(businessParameter)
	if slug != "" {
		query.Set(businessParameter, slug)
	}
	return AuthorizePath + "?" + query.Encode()
}

// publisher is the host of the client's metadata document, or empty if it has none.
func (req request) publisher() string {
	if u, err := url.Parse(req.client.ID); err == nil {
		return u.Host
	}
	return ""
}
