package oauth_test

import (
	"cmp"
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/oauth"
	"example.com/lattice/internal/server"
)

func TestMain(m *testing.M) { defer webtest.Close(); m.Run() }

const (
	// The pair in appendix B of RFC 7636.
	verifier  = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
	challenge = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"

	callback = "https://assistant.example/callback"
	state    = "a b&c=é"
)

type metadata struct {
	Name      string   `json:"client_name,omitzero"`
	Redirects []string `json:"redirect_uris,omitzero"`
	Method    string   `json:"token_endpoint_auth_method,omitzero"`
	ID        string   `json:"client_id,omitzero"`
	Secret    string   `json:"client_secret,omitzero"`
}

type tokens struct {
	Access    string `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int    `json:"expires_in"`
	Refresh   string `json:"refresh_token"`
	Scope     string `json:"scope"`
}

// app is a client, with the person who is connecting it to their business.
type app struct {
	*servertest.Business
	person webtest.Session
	client metadata
}

// start returns a public client on a server whose clock is stopped.
func start(t *testing.T, adjust ...func(*server.Config)) app {
	t.Helper()
	t.Parallel()
	s := servertest.Start(t, adjust...)
	s.SetClock(servertest.ClubTime)
	return app{}.usedBy(t, s.NewBusiness(t)).register(t, metadata{Name: "Desk Assistant", Redirects: []string{callback}, Method: "none"})
}

func (a app) usedBy(t *testing.T, b *servertest.Business) app {
	t.Helper()
	a.Business, a.person = b, webtest.NewSession(t, b)
	return a
}

func (a app) register(t *testing.T, m metadata) app {
	t.Helper()
	reply := a.Do(t, http.MethodPost, oauth.RegisterPath, m)
	if reply.Status != http.StatusCreated {
		t.Fatalf("register: %s", reply)
	}
	a.client = metadata{}
	reply.Decode(t, &a.client)
	return a
}

// changed returns values with some replaced. A nil list removes one.
func changed(values url.Values, changes []url.Values) url.Values {
	for _, change := range changes {
		maps.Copy(values, change)
	}
	return values
}

func (a app) resource() string { return a.Gate.BaseURL + tools.TenantEndpoint.MCPPath }

// request returns the path of an authorization request.
func (a app) request(changes ...url.Values) string {
	return oauth.AuthorizePath + "?" + changed(url.Values{
		"response_type": {"code"}, "client_id": {a.client.ID}, "redirect_uri": {a.client.Redirects[0]}, "state": {state},
		"code_challenge": {challenge}, "code_challenge_method": {"S256"}, "resource": {a.resource()},
	}, changes).Encode()
}

// action is where the consent page's form goes.
func (a app) action(changes ...url.Values) string {
	return a.request(append([]url.Values{{"business": {a.Caller.Tenant.Slug}}}, changes...)...)
}

func terms(changes ...url.Values) url.Values {
	return changed(url.Values{"decision": {"allow"}, "scopes": {"agent:read"}, "dailyCalls": {"100"}}, changes)
}

// answer returns the parameters that a reply sends back to the client.
func (a app) answer(t *testing.T, reply *servertest.Reply) url.Values {
	t.Helper()
	if reply.Status != http.StatusSeeOther {
		t.Fatalf("want a redirect, got %s", reply)
	}
	return a.answerAt(t, reply.Header.Get("Location"))
}

func (a app) answerAt(t *testing.T, address string) url.Values {
	t.Helper()
	to, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	if got := to.Query(); got.Get("state") != state || got.Get("iss") != a.Gate.BaseURL {
		t.Fatalf("the answer %s lacks its state or issuer", to)
	}
	return to.Query()
}

// code returns the code of a consent on those terms, to a request that differs from every other.
func (a app) code(t *testing.T, changes ...url.Values) string {
	t.Helper()
	return a.answer(t, a.person.Post(t, a.action(url.Values{"nonce": {rand.Text()}}), terms(changes...))).Get("code")
}

func (a app) post(t *testing.T, path string, form url.Values, changes ...url.Values) *servertest.Reply {
	t.Helper()
	form.Set("client_id", a.client.ID)
	return webtest.PostForm(t, a.Client, path, changed(form, changes))
}

func (a app) redeem(t *testing.T, code string, changes ...url.Values) *servertest.Reply {
	t.Helper()
	return a.post(t, oauth.TokenPath, url.Values{
		"grant_type": {"authorization_code"}, "code": {code}, "code_verifier": {verifier},
		"redirect_uri": {a.client.Redirects[0]}, "resource": {a.resource()},
	}, changes...)
}

func (a app) refresh(t *testing.T, held tokens, changes ...url.Values) *servertest.Reply {
	t.Helper()
	return a.post(t, oauth.TokenPath, url.Values{"grant_type": {"refresh_token"}, "refresh_token": {held.Refresh}}, changes...)
}

func (a app) connect(t *testing.T, changes ...url.Values) tokens {
	t.Helper()
	return issued(t, a.redeem(t, a.code(t, changes...)))
}

func issued(t *testing.T, reply *servertest.Reply) (got tokens) {
	t.Helper()
	if reply.Status != http.StatusOK || reply.Header.Get("Cache-Control") != "no-store" {
		t.Fatalf("want tokens that are not to be cached, got %s", reply)
	}
	reply.Decode(t, &got)
	return got
}

// refused checks for an OAuth error. Unless a status is given, that is HTTP 401 for invalid_client and 400 for the rest.
func refused(t *testing.T, reply *servertest.Reply, code string, status ...int) {
	t.Helper()
	var got struct {
		Code        string `json:"error"`
		Description string `json:"error_description"`
	}
	if code == "invalid_client" {
		status = append(status, http.StatusUnauthorized)
	}
	want := cmp.Or(append(status, http.StatusBadRequest)...)
	if err := json.Unmarshal([]byte(reply.Body), &got); err != nil || got.Code != code || got.Description == "" || reply.Status != want {
		t.Errorf("want %s with HTTP %d, got %s", code, want, reply)
	}
}

// grant makes a call that must work.
func (a app) grant(t *testing.T, held tokens) api.GrantGetOutput {
	t.Helper()
	var grant api.GrantGetOutput
	a.Bearer(held.Access).REST(t, tools.GrantGet.Tool, nil).Decode(t, &grant)
	return grant
}

func (a app) shutOut(t *testing.T, bearer string) {
	t.Helper()
	if reply := a.Bearer(bearer).MCP(t, tools.BusinessGet.Tool, nil); reply.Status != http.StatusUnauthorized {
		t.Errorf("want HTTP 401, got %s", reply)
	}
}

func (a app) ended(t *testing.T, held tokens) {
	t.Helper()
	a.shutOut(t, held.Access)
	refused(t, a.refresh(t, held), "invalid_grant")
}

// holds checks the number of rows in a table, which may be followed by a condition.
func (a app) holds(t *testing.T, want int, rows string) {
	t.Helper()
	var got int
	if err := a.DB.Owner.QueryRow(t.Context(), "SELECT count(*) FROM "+rows).Scan(&got); err != nil || got != want {
		t.Errorf("%s: %d rows, want %d (%v)", rows, got, want, err)
	}
}

const liveGrants = "grants WHERE revoked_at IS NULL"
