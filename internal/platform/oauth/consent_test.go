package oauth_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// inBrowser returns a client whose redirect answers, and a tab where the owner of a club is signed in.
func inBrowser(t *testing.T, name string) (app, *webtest.Browser) {
	t.Helper()
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("Back at the client")) }))
	t.Cleanup(listener.Close)
	a := start(t)
	a = a.usedBy(t, a.NewClub(t).Business).register(t, metadata{
		Name: name, Redirects: []string{listener.URL + "/cb", callback}, Method: "none",
	})
	return a, webtest.SignIn(t, a.Business, "/team")
}

func TestConsentByKeyboard(t *testing.T) {
	a, page := inBrowser(t, "Desk Assistant")
	// None of what the client asks for is ticked for it.
	page.Open(a.URL + a.request(url.Values{
		"scope": {"agent:read agent:write agent:propose"}, "scopes": {"agent:write"}, "dailyMoney": {"900"}, "sandbox": {"true"},
	}))
	page.Sees("Riverside Club", "Desk Assistant", "chose this name itself", "goes to 127.0.0.1:", "program on this device")
	for label, want := range map[string]string{
		"Read": "true", "Record": "false", "Propose": "false", "Sandbox": "false", "Money a day": "0.00",
	} {
		if got := page.Value(label); got != want {
			t.Errorf("%s is first offered as %q", label, got)
		}
	}
	page.Check("consent")

	page.Press("Propose")
	page.Press("Sandbox")
	page.Fill("Calls a day", "250")
	page.Fill("Money a day", "75.50")
	page.Fill("Location", "North only")
	page.Fill("Last day", "2027-02-01")
	page.Press("Allow access")
	page.Sees("Expected a time in the future")
	page.Check("consent-refused")
	a.holds(t, 0, "grants")

	page.Fill("Last day", "2027-03-31")
	page.Press("Allow access")
	page.Sees("Back at the client")
	got := a.grant(t, issued(t, a.redeem(t, a.answerAt(t, page.URL()).Get("code"))))
	if got.ClientName != "Desk Assistant" || !slices.Equal(got.Scopes, []string{"agent:read", "agent:propose"}) || !got.Sandbox ||
		got.LocationID == nil ||
		got.Calls.Limit != 250 || got.Money.Limit != 7550 || !got.ExpiresAt.Equal(time.Date(2027, time.March, 31, 22, 0, 0, 0, time.UTC)) {
		t.Errorf("the grant is %+v", got)
	}
}

func TestDenyingNeedsNoValidForm(t *testing.T) {
	a, page := inBrowser(t, "Desk Assistant")
	page.Open(a.URL + a.request())
	page.Fill("Calls a day", "")
	page.Click("Deny")
	if got := a.answerAt(t, page.URL()); got.Get("error") != "access_denied" || got.Has("code") {
		t.Errorf("the answer is %v", got)
	}
	a.holds(t, 0, "grants")
}

func TestChoosingTheBusiness(t *testing.T) {
	a, page := inBrowser(t, "Desk Assistant")
	salon := a.NewBusiness(t, func(n *account.NewTenant) { n.Name, n.Currency = "Kiri Salon", "JPY" })
	salon.InTx(t, func(call *tool.Call) error {
		_, err := account.AddOperator(t.Context(), call, a.Email, "", tool.RoleStaff)
		return err
	})
	page.Open(a.URL + a.request())
	page.Check("consent-business")
	page.Press("Riverside Club")
	page.Sees("EUR", "the owner role")
	page.Press("Choose another business")
	page.Press("Kiri Salon")
	page.Sees("JPY", "the staff role")
	page.Press("Allow access")

	held := issued(t, a.redeem(t, a.answerAt(t, page.URL()).Get("code")))
	if reply := a.Bearer(held.Access).Get(t, "/agent/v1/capabilities/business.get"); !strings.Contains(reply.Body, "Kiri Salon") {
		t.Errorf("the token is for %s", reply)
	}
}

func TestAHostileNameStaysText(t *testing.T) {
	name := `</bdi><img src=x onerror=alert(1)>"><script>alert(1)</script>` + strings.Repeat("W", 39)
	a, page := inBrowser(t, name)
	page.Open(a.URL + a.request(url.Values{"redirect_uri": {callback}, "state": {`"><script>alert(1)</script>`}}))
	page.Sees(name, "goes to assistant.example")
	if n := webtest.Eval[int](page, `document.querySelectorAll("main img, main script").length`); n != 0 {
		t.Errorf("the client put %d elements on the page", n)
	}
	page.Check("consent-hostile")

	page.Open(a.URL + a.request(url.Values{"redirect_uri": {callback}, "code_challenge": nil}))
	page.Sees("cannot connect", "PKCE is required")
	page.Check("consent-invalid")
}

func TestAllowingARequestAgainMakesOneAgent(t *testing.T) {
	a := start(t)
	allow := func(calls string) *servertest.Reply {
		return a.person.Post(t, a.action(), terms(url.Values{"dailyCalls": {calls}}))
	}
	// Until the client has its tokens, the latest answer stands.
	first, second := a.answer(t, allow("100")).Get("code"), a.answer(t, allow("7")).Get("code")
	a.holds(t, 1, liveGrants)
	refused(t, a.redeem(t, first), "invalid_grant")
	held := issued(t, a.redeem(t, second))

	again := allow("900")
	a.holds(t, 1, liveGrants)
	grant := a.grant(t, held)
	if grant.Calls.Limit != 7 || again.Header.Get("Location") != a.person.Home+"/agents/"+grant.ID {
		t.Errorf("the grant has %d calls, and the person is sent to %s", grant.Calls.Limit, again.Header.Get("Location"))
	}

	a.person.Post(t, a.person.Home+"/agents/"+grant.ID+"/revoke", nil)
	a.grant(t, issued(t, a.redeem(t, a.answer(t, allow("100")).Get("code"))))
	a.holds(t, 1, liveGrants)
}

func TestAllowingManyTimesAtOnceMakesOneAgent(t *testing.T) {
	a := start(t)
	var sending sync.WaitGroup
	for range 6 {
		sending.Go(func() { a.person.Post(t, a.action(), terms()) })
	}
	sending.Wait()
	a.holds(t, 1, liveGrants)
}
