package oauth_test

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/oauth"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

func (a app) wait(d time.Duration) { a.SetClock(a.Now().Add(d)) }

// atOnce sends a request n times together, half of them to a replica.
func (a app) atOnce(t *testing.T, n int, send func(app) *servertest.Reply) []*servertest.Reply {
	t.Helper()
	replica := a
	replica.Business = &servertest.Business{Server: a.Replica(t)}
	replies := make([]*servertest.Reply, n)
	var sending sync.WaitGroup
	for i := range replies {
		sending.Go(func() { replies[i] = send([]app{a, replica}[i%2]) })
	}
	sending.Wait()
	return replies
}

func TestAnAccessTokenWorksForAnHour(t *testing.T) {
	a := start(t)
	held := a.connect(t)
	if held.Type != "Bearer" || held.ExpiresIn != 3600 || held.Scope != "agent:read" {
		t.Errorf("got %+v", held)
	}
	a.wait(time.Hour - time.Second)
	first := a.grant(t, held)
	a.wait(time.Second)
	a.shutOut(t, held.Access)
	if next := a.grant(t, issued(t, a.refresh(t, held))); next.ID != first.ID {
		t.Errorf("refreshing led from the grant %s to %s", first.ID, next.ID)
	}
}

func TestAReusedCodeEndsWhatItIssued(t *testing.T) {
	a := start(t)
	code, other := a.code(t), a.connect(t)
	held := issued(t, a.refresh(t, issued(t, a.redeem(t, code))))

	refused(t, a.redeem(t, code, url.Values{"code_verifier": {strings.Repeat("x", 43)}}), "invalid_grant")
	grantID := a.grant(t, held).ID

	a.wait(2 * oauth.CodeLifetime)
	refused(t, a.redeem(t, code), "invalid_grant")
	a.ended(t, held)
	a.grant(t, other)
	a.holds(t, 1, liveGrants)
	stays(t, a.person.Get(t, a.person.Home+"/agents/"+grantID), http.StatusOK, "Connection ended by a reused code")
}

func TestACodeRedeemedManyTimesAtOnceIsIssuedOnce(t *testing.T) {
	a := start(t)
	code := a.code(t)
	var won []tokens
	for _, reply := range a.atOnce(t, 8, func(at app) *servertest.Reply { return at.redeem(t, code) }) {
		if reply.Status == http.StatusOK {
			won = append(won, issued(t, reply))
		} else {
			refused(t, reply, "invalid_grant")
		}
	}
	if len(won) != 1 {
		t.Fatalf("%d were given tokens", len(won))
	}
	a.ended(t, won[0])
}

func TestAWrongRedemptionGetsNothingAndSpoilsNothing(t *testing.T) {
	a := start(t)
	a = a.register(t, metadata{Redirects: []string{"http://127.0.0.1:4000/cb", callback}, Method: "none"})
	code, stranger := a.code(t), a.register(t, a.client)
	for _, c := range []struct{ name, parameter, value, want string }{
		{"a wrong verifier", "code_verifier", strings.ToUpper(verifier), "invalid_grant"},
		{"the challenge for a verifier", "code_verifier", challenge, "invalid_grant"},
		{"no verifier", "code_verifier", "", "invalid_request"},
		{"another registered redirect", "redirect_uri", callback, "invalid_grant"},
		{"another port", "redirect_uri", "http://127.0.0.1:4001/cb", "invalid_grant"},
		{"another resource", "resource", a.URL + tools.KnowledgeEndpoint.MCPPath, "invalid_target"},
		{"another client", "client_id", stranger.client.ID, "invalid_grant"},
		{"an unknown client", "client_id", "cl_nobody", "invalid_client"},
		{"no client", "client_id", "", "invalid_client"},
		{"a NUL", "client_id", "a\x00", "invalid_request"},
		{"an unknown code", "code", code + "x", "invalid_grant"},
		{"a password", "grant_type", "password", "unsupported_grant_type"},
		{"no grant type", "grant_type", "", "invalid_request"},
	} {
		t.Run(c.name, func(t *testing.T) { refused(t, a.redeem(t, code, url.Values{c.parameter: {c.value}}), c.want) })
	}
	refused(t, a.redeem(t, code, url.Values{"code": {code, code}}), "invalid_request")
	refused(t, a.redeem(t, code, url.Values{"padding": {strings.Repeat("x", 16<<10)}}), "invalid_request", http.StatusRequestEntityTooLarge)
	refused(t, a.Do(t, http.MethodPost, oauth.TokenPath, `{"grant_type": "authorization_code"}`), "invalid_request")
	a.holds(t, 0, "credentials")

	// OAuth 2.1 no longer asks for the redirect here, and older clients name no resource.
	a.grant(t, issued(t, a.redeem(t, code, url.Values{"redirect_uri": nil, "resource": nil})))
}

func TestATokenIsForOneResource(t *testing.T) {
	a := start(t)
	code := a.code(t)
	held := issued(t, a.redeem(t, code, url.Values{"resource": {a.resource() + "/"}}))
	for _, other := range []string{a.URL, a.URL + "/agent/v1/signup", "https://other.example" + tools.TenantEndpoint.MCPPath} {
		refused(t, a.refresh(t, held, url.Values{"resource": {a.resource(), other}}), "invalid_target")
	}
	a.shutOut(t, held.Refresh)
	a.shutOut(t, code)
	refused(t, a.refresh(t, tokens{Refresh: held.Access}), "invalid_grant")
	if reply := a.Bearer(held.Access).Get(t, a.request()); !strings.HasPrefix(reply.Header.Get("Location"), account.SignInPath) {
		t.Errorf("a token opened the consent page: %s", reply)
	}

	elsewhere := a.usedBy(t, servertest.Start(t).NewBusiness(t)).register(t, a.client)
	a.ended(t, elsewhere.connect(t))
	a.grant(t, held)
}

func TestAReplacedRefreshTokenWorksOnlyWithinTheGrace(t *testing.T) {
	a := start(t)
	first := a.connect(t)
	second := issued(t, a.refresh(t, first))
	if second.Refresh == first.Refresh || second.Access == first.Access {
		t.Fatal("the tokens did not rotate")
	}
	a.wait(oauth.RefreshGrace - time.Second)
	again := issued(t, a.refresh(t, first))
	a.grant(t, second)
	a.grant(t, again)

	// Using it within the grace has not made the grace longer.
	a.wait(time.Second)
	refused(t, a.refresh(t, first), "invalid_grant")
	for _, held := range []tokens{first, second, again} {
		a.ended(t, held)
	}
	a.holds(t, 0, liveGrants)
}

func TestTwoProcessesShareARefreshToken(t *testing.T) {
	a := start(t)
	shared := a.connect(t)
	one, other := shared, shared
	for _, lag := range []time.Duration{33 * time.Second, 59 * time.Minute, 10 * time.Minute} {
		one = issued(t, a.refresh(t, one))
		a.wait(lag)
		other = issued(t, a.refresh(t, other))
		a.grant(t, one)
		a.grant(t, other)
		a.wait(time.Hour - lag)
	}
	refused(t, a.refresh(t, shared), "invalid_grant")
	a.ended(t, other)
}

func TestAnUnknownClientGets401(t *testing.T) {
	a := start(t)
	held := a.connect(t)
	for _, path := range []string{oauth.TokenPath, oauth.RevokePath} {
		form := url.Values{"grant_type": {"refresh_token"}, "refresh_token": {held.Refresh}, "token": {held.Refresh}}
		reply := a.post(t, path, form, url.Values{"client_id": {"cl_nobody"}})
		refused(t, reply, "invalid_client", http.StatusUnauthorized)
		if reply.Header.Get("WWW-Authenticate") == "" {
			t.Errorf("%s gave a 401 with no challenge", path)
		}
	}
	a.grant(t, held)
}

func TestRefreshingTwiceAtOnceLeavesOneLine(t *testing.T) {
	a := start(t)
	first := a.connect(t)
	var siblings []tokens
	for _, reply := range a.atOnce(t, 8, func(at app) *servertest.Reply { return at.refresh(t, first) }) {
		siblings = append(siblings, issued(t, reply))
	}
	for _, held := range siblings {
		a.grant(t, held)
	}

	a.wait(time.Hour)
	kept := issued(t, a.refresh(t, siblings[3]))
	a.wait(oauth.RefreshGrace)
	kept = issued(t, a.refresh(t, kept))
	refused(t, a.refresh(t, siblings[4]), "invalid_grant")
	a.ended(t, kept)
}

func TestOldRefreshTokensAreKnownWithoutBeingKept(t *testing.T) {
	a := start(t)
	first := a.connect(t)
	held := first
	for range 10 {
		a.wait(oauth.RefreshLifetime - time.Second)
		held = issued(t, a.refresh(t, held))
	}
	a.holds(t, 2, "oauth_refresh_tokens")

	refused(t, a.register(t, a.client).refresh(t, first), "invalid_grant")
	a.grant(t, held)
	refused(t, a.refresh(t, first), "invalid_grant")
	a.ended(t, held)
}

func TestTokensEndWithTheirGrant(t *testing.T) {
	owner := start(t)
	for name, end := range map[string]func(t *testing.T, a app, grantID string){
		"revoked": func(t *testing.T, _ app, grantID string) {
			owner.InTx(t, func(call *tool.Call) error { return account.RevokeGrant(t.Context(), call, grantID) })
		},
		"its operator removed": func(t *testing.T, a app, _ string) {
			owner.InTx(t, func(call *tool.Call) error { return account.RemoveOperator(t.Context(), call, a.Caller.Actor.ID) })
		},
		"expired": func(_ *testing.T, a app, _ string) { a.wait(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			owner.SetClock(time.Date(2027, time.March, 1, 22, 59, 0, 0, time.UTC))
			a := owner.usedBy(t, owner.Hire(t, tool.RoleManager))
			held := a.connect(t, url.Values{"expiresAt": {"2027-03-01"}})
			end(t, a, a.grant(t, held).ID)
			a.ended(t, held)
		})
	}
}

func TestARefreshTellsTheGrantsPresentScopes(t *testing.T) {
	a := start(t)
	held := a.connect(t)
	grantID := a.grant(t, held).ID
	a.InTx(t, func(call *tool.Call) error {
		return account.UpdateGrant(t.Context(), call, grantID, account.Limits{Scopes: []string{"agent:read", "agent:write"}, DailyCalls: 9})
	})
	if got := issued(t, a.refresh(t, held, url.Values{"scope": {"agent:propose"}})).Scope; got != "agent:read agent:write" {
		t.Errorf("the scope is %q", got)
	}
}

func TestAClientWithASecretMustSendIt(t *testing.T) {
	a := start(t).register(t, metadata{Redirects: []string{callback}})
	if a.client.Method != "client_secret_basic" {
		t.Errorf("the default method is %q", a.client.Method)
	}
	basic := func(secret string) app {
		server := &servertest.Server{Businesses: a.Businesses}
		server.Client = a.With("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(a.client.ID+":"+secret)))
		return app{Business: &servertest.Business{Server: server}, client: a.client}
	}
	code := a.code(t)
	refused(t, a.redeem(t, code), "invalid_client")
	refused(t, a.redeem(t, code, url.Values{"client_secret": {"guess"}}), "invalid_client")
	refused(t, basic("guess").redeem(t, code), "invalid_client")
	refused(t, basic(a.client.Secret).redeem(t, code, url.Values{"client_id": {"cl_other"}}), "invalid_client")

	held := issued(t, basic(a.client.Secret).redeem(t, code, url.Values{"client_id": nil}))
	refused(t, a.refresh(t, held), "invalid_client")
	refused(t, a.post(t, oauth.RevokePath, url.Values{"token": {held.Refresh}}), "invalid_client")
	a.grant(t, issued(t, a.refresh(t, held, url.Values{"client_secret": {a.client.Secret}})))

	// A bytea column is written as hexadecimal.
	for _, secret := range []string{a.client.Secret, code, held.Access, held.Refresh[:20]} {
		for _, table := range []string{"oauth_clients", "oauth_families", "oauth_refresh_tokens", "credentials", "audit"} {
			a.holds(t, 0, table+" r WHERE strpos(r::text, '"+secret+"') + strpos(r::text, encode('"+secret+"', 'hex')) > 0")
		}
		if strings.Contains(a.Log(), secret) {
			t.Error("a secret was logged")
		}
	}
}

func TestRevocation(t *testing.T) {
	a := start(t)
	revoke := func(by app, token string) {
		t.Helper()
		if reply := by.post(t, oauth.RevokePath,
			url.Values{"token": {token}, "token_type_hint": {"access_token"}}); reply.Status != http.StatusOK {
			t.Errorf("revoke: %s", reply)
		}
	}
	held, stranger := a.connect(t), a.register(t, a.client)
	revoke(a, "nothing")
	revoke(stranger, held.Access)
	revoke(stranger, held.Refresh)
	a.grant(t, held)
	refused(t, a.post(t, oauth.RevokePath, url.Values{}), "invalid_request")

	revoke(a, held.Access)
	a.shutOut(t, held.Access)
	held = issued(t, a.refresh(t, held))
	revoke(a, held.Refresh)
	a.ended(t, held)
	a.holds(t, 0, liveGrants)

	// An API key is the operator's to end, even on the client's grant.
	held = a.connect(t)
	grantID, key := a.grant(t, held).ID, ""
	a.InTx(t, func(call *tool.Call) (err error) {
		key, err = account.NewKey(t.Context(), call, grantID)
		return err
	})
	revoke(a, key)
	revoke(a, held.Refresh)
	a.ended(t, held)
	a.grant(t, tokens{Access: key})
}

func TestAnOutageIsNotAnInvalidGrant(t *testing.T) {
	database := pgtest.URL(t)
	a := start(t, func(c *server.Config) { c.DatabaseURL = database })
	held := a.connect(t)
	defer pgtest.Outage(t, database)()
	refused(t, a.refresh(t, held), "temporarily_unavailable", http.StatusServiceUnavailable)
}

func TestSweep(t *testing.T) {
	a := start(t)
	// The job runs as the server starts, and must not run beside the sweeps below.
	pgtest.Await(t, a.DB, "SELECT EXISTS (SELECT FROM river_job WHERE kind = 'oauth_sweep' AND state = 'completed')")
	sweepAfter := func(d time.Duration) {
		t.Helper()
		a.wait(d)
		if err := oauth.Sweep(t.Context(), a.Gate); err != nil {
			t.Fatal(err)
		}
	}
	held, abandoned, unused := a.connect(t), a.code(t), a.register(t, a.client)
	agent := a.NewAgent(t)

	sweepAfter(oauth.CodeLifetime - time.Second)
	a.holds(t, 3, liveGrants)
	a.wait(time.Second)
	refused(t, a.redeem(t, abandoned), "invalid_grant")
	sweepAfter(0)
	a.holds(t, 2, liveGrants)
	a.grant(t, held)

	sweepAfter(oauth.AccessLifetime)
	a.holds(t, 0, "credentials WHERE kind = 'access'")
	a.holds(t, 2, "oauth_clients")

	sweepAfter(oauth.UnusedClientLifetime)
	refused(t, unused.refresh(t, held), "invalid_client")
	held = issued(t, a.refresh(t, held))

	a.wait(oauth.RefreshLifetime)
	refused(t, a.refresh(t, held), "invalid_grant")
	sweepAfter(24 * time.Hour)
	for _, table := range []string{"oauth_clients", "oauth_families", "oauth_refresh_tokens"} {
		a.holds(t, 0, table)
	}
	a.holds(t, 1, liveGrants)
	a.grant(t, tokens{Access: agent.Key})
}
