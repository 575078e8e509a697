package oauth

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
)

// maxQuery keeps a request short enough to be carried through signing in.
const maxQuery = 6 << 10

// request is an authorization request whose client and redirect belong together.
// It stays in the query from page to page, and is checked afresh on each.
type request struct {
	query  url.Values
	client db.OauthClient
	to     redirect
	issuer string
}

// authorize checks a registered client's request before anyone is asked to sign
// in. A metadata document is fetched only for someone who has, so that strangers
// cannot make this server send requests.
func (s *server) authorize(w http.ResponseWriter, r *http.Request) error {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil || len(r.URL.RawQuery) > maxQuery {
		return s.turnAway(w, r, invalidRequest.because("The query must be well formed, and at most %d KiB.", maxQuery>>10))
	}
	if why := checkOnce(query); why != nil {
		return s.turnAway(w, r, why)
	}
	clientID := query.Get("client_id")
	if isDocumentID(clientID) {
		return s.RequirePerson(func(v *console.Visit) error {
			client, err := s.documentClient(r.Context(), clientID, v.Person.Email)
			if err != nil {
				return s.turnAway(w, r, err)
			}
			return s.screen(w, r, query, client, func(req request) error { return s.consent(v, req) })
		})(w, r)
	}
	client, err := s.storedClient(r.Context(), clientID)
	if err != nil {
		return s.turnAway(w, r, err)
	}
	return s.screen(w, r, query, client, func(req request) error {
		return s.RequirePerson(func(v *console.Visit) error { return s.consent(v, req) })(w, r)
	})
}

// screen passes a sound request on, and answers any other itself.
func (s *server) screen(w http.ResponseWriter, r *http.Request, query url.Values, client db.OauthClient, next func(request) error) error {
	address := query.Get("redirect_uri")
	if len(client.RedirectUris) == 1 {
		address = cmp.Or(address, client.RedirectUris[0])
	}
	to, err := parseRedirect(address)
	if err != nil || !slices.ContainsFunc(client.RedirectUris, to.matches) {
		return s.turnAway(w, r, invalidRequest.because("redirect_uri is not one of the addresses that this client registered."))
	}
	req := request{query: query, client: client, to: to, issuer: s.Edge.BaseURL}
	why := cmp.Or(req.check(), s.checkResource(query))
	switch {
	case why == nil:
		return next(req)
	case to.isLoopback():
		return ui.Redirect(w, r, req.refusalURL(why), "")
	default:
		// Anyone can register any address, so a redirect with no click would lend
		// this server's name to any site (RFC 9700, section 4.11.2).
		return ui.Render(w, r, http.StatusBadRequest, refusalPage(why, &req))
	}
}

// check passes over scope: the person chooses that, and the token's reply says what they chose.
func (req request) check() *refusal {
	switch query := req.query; {
	case query.Get("response_type") == "":
		return invalidRequest.because("response_type is missing.")
	case query.Get("response_type") != responseCode:
		return unsupportedResponseType.because("response_type must be %s.", responseCode)
	case query.Get("code_challenge_method") != challengeSHA || !challengeForm.MatchString(query.Get("code_challenge")):
		return invalidRequest.because("PKCE is required: send code_challenge_method=%s, and a code_challenge of 43 base64url characters.",
			challengeSHA)
	}
	return nil
}

// turnAway answers a request that has nowhere to be sent back to. Some clients
// ask for JSON before they open a browser, to learn whether they are still registered.
func (s *server) turnAway(w http.ResponseWriter, r *http.Request, err error) error {
	why, ok := errors.AsType[*refusal](err)
	switch {
	case !ok:
		return err
	case strings.HasPrefix(r.Header.Get("Accept"), "application/json"):
		s.refuse(w, r, why)
		return nil
	}
	return ui.Render(w, r, http.StatusBadRequest, refusalPage(why, nil))
}

// answerURL returns the redirect with an answer, which always names its issuer (RFC 9207).
func (req request) answerURL(answer url.Values) string {
	if state := req.query.Get("state"); state != "" {
		answer.Set("state", state)
	}
	answer.Set("iss", req.issuer)
	return req.to.with(answer)
}

func (req request) refusalURL(why *refusal) string {
	return req.answerURL(url.Values{"error": {string(why.Code)}, "error_description": {why.Description}})
}
