package oauth_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// stays checks that a reply is a page with that status and text, and no redirect.
func stays(t *testing.T, reply *servertest.Reply, status int, text string) {
	t.Helper()
	if reply.Status != status || reply.Header.Get("Location") != "" || !strings.Contains(html.UnescapeString(reply.Body), text) {
		t.Errorf("want HTTP %d and %q, got %s", status, text, reply)
	}
}

func TestAnInvalidClientOrRedirectIsNeverRedirected(t *testing.T) {
	a := start(t).register(t, metadata{Redirects: []string{callback, "http://localhost:4000/cb"}})
	for _, c := range []struct {
		change url.Values
		want   string
	}{
		{url.Values{"client_id": {"cl_nobody"}}, "not registered"},
		{url.Values{"client_id": {"a\x00\xff"}}, "not registered"},
		{url.Values{"client_id": nil}, "client_id is missing"},
		{url.Values{"redirect_uri": {"https://other.example/callback"}}, "redirect_uri"},
		{url.Values{"redirect_uri": {"http://localhost:4000/other"}, "code_challenge": nil}, "redirect_uri"},
		{url.Values{"redirect_uri": nil}, "redirect_uri"},
		{url.Values{"redirect_uri": {callback, "https://other.example/"}}, "more than once"},
		{url.Values{"state": {strings.Repeat("x", 6<<10)}}, "6 KiB"},
	} {
		for _, reply := range []*servertest.Reply{
			a.Get(t, a.request(c.change)),
			a.person.Get(t, a.request(c.change)),
			a.person.Post(t, a.action(c.change), terms()),
			a.person.Post(t, a.action(c.change), url.Values{"decision": {"deny"}}),
		} {
			stays(t, reply, http.StatusBadRequest, c.want)
			if strings.Contains(reply.Body, "Return to") {
				t.Errorf("%v: the page links to the redirect", c.change)
			}
		}
	}
	a.holds(t, 0, "grants")
	asJSON := a.With("Accept", "application/json").Get(t, a.request(url.Values{"client_id": {"cl_nobody"}}))
	refused(t, asJSON, "invalid_client", http.StatusBadRequest)
}

var returnLink = regexp.MustCompile(`href="([^"]+)">Return to`)

func TestOtherMistakesGoBackToTheClient(t *testing.T) {
	hosted := start(t)
	local := hosted.register(t, metadata{Redirects: []string{"http://127.0.0.1/cb"}})
	for _, c := range []struct {
		change url.Values
		want   string
	}{
		{url.Values{"response_type": {"token"}}, "unsupported_response_type"},
		{url.Values{"response_type": nil}, "invalid_request"},
		{url.Values{"code_challenge": nil}, "invalid_request"},
		{url.Values{"code_challenge": {"short"}}, "invalid_request"},
		{url.Values{"code_challenge_method": {"plain"}}, "invalid_request"},
		{url.Values{"code_challenge_method": nil}, "invalid_request"},
		{url.Values{"resource": {hosted.URL + tools.KnowledgeEndpoint.MCPPath}}, "invalid_target"},
	} {
		if got := local.answer(t, local.person.Post(t, local.action(c.change), terms())); got.Get("error") != c.want || got.Has("code") {
			t.Errorf("%v: the answer is %v", c.change, got)
		}
		reply := hosted.Get(t, hosted.request(c.change))
		stays(t, reply, http.StatusBadRequest, "Return to assistant.example")
		if got := hosted.answerAt(t, html.UnescapeString(returnLink.FindStringSubmatch(reply.Body)[1])); got.Get("error") != c.want {
			t.Errorf("%v: the link's answer is %v", c.change, got)
		}
	}
	hosted.holds(t, 0, "grants")
}

func TestTheAnswerGoesWhereItWasAskedFor(t *testing.T) {
	a := start(t)
	for _, c := range []struct{ registered, asked, begins, shown string }{
		{"http://localhost/cb", "http://localhost:51000/cb", "http://localhost:51000/cb?code=", "localhost:51000"},
		{"https://a.example/cb?team=7", "", "https://a.example/cb?team=7&code=", "a.example"},
		{"cursor://bank.example/cb", "cursor://bank.example/cb", "cursor://bank.example/cb?code=", "cursor://"},
		{"com.example.desk:/a/../cb", "", "com.example.desk:/a/../cb?code=", "com.example.desk://"},
	} {
		a := a.register(t, metadata{Redirects: []string{c.registered}, Method: "none"})
		asked := url.Values{"redirect_uri": {c.asked}}
		stays(t, a.person.Get(t, a.request(asked)), http.StatusOK, `"destination">`+c.shown+"<")
		reply := a.person.Post(t, a.action(asked), terms())
		if to := reply.Header.Get("Location"); !strings.HasPrefix(to, c.begins) {
			t.Errorf("the answer for %s went to %s", c.registered, to)
		}
		issued(t, a.redeem(t, a.answer(t, reply).Get("code"), asked))
	}
}

func TestAForgedConsentGivesNothing(t *testing.T) {
	a := start(t)
	stranger := a.usedBy(t, a.NewBusiness(t))
	signed := terms(url.Values{ui.TokenField: {a.person.Token}})
	for name, reply := range map[string]*servertest.Reply{
		"no token":                webtest.PostForm(t, a.person.Client, a.action(), terms()),
		"another session's token": a.person.Post(t, a.action(), terms(url.Values{ui.TokenField: {stranger.person.Token}})),
		"another origin":          webtest.PostForm(t, a.person.With("Origin", "https://assistant.example"), a.action(), signed),
		"another site":            webtest.PostForm(t, a.person.With("Sec-Fetch-Site", "cross-site"), a.action(), signed),
		"another's business":      stranger.person.Post(t, a.action(), terms()),
	} {
		t.Run(name, func(t *testing.T) { stays(t, reply, http.StatusForbidden, "nothing was") })
	}
	if reply := webtest.PostForm(t, a.Client, a.action(), signed); strings.Contains(reply.Header.Get("Location"), "code=") {
		t.Errorf("with no session: %s", reply)
	}
	page := a.person.Get(t, a.action(signed))
	stays(t, page, http.StatusOK, "Allow access")
	if !strings.Contains(page.Header.Get("Content-Security-Policy"), "frame-ancestors 'none'") {
		t.Error("the page can be framed")
	}
	a.holds(t, 0, "grants")
}

func TestStaffGiveNoMoreThanTheyHave(t *testing.T) {
	owner := start(t)
	staff := owner.usedBy(t, owner.Hire(t, tool.RoleStaff))
	everything := url.Values{"scopes": gate.Scopes, "role": {"owner"}}
	propose := func(a app) *servertest.Reply {
		agent := servertest.Agent{Client: a.Bearer(a.connect(t, everything).Access)}
		return agent.Invoke(t, tools.BusinessUpdate.Tool, `{"name": "Renamed"}`)
	}
	propose(staff).Refused(t, problems.ErrScopeInsufficient)
	propose(owner).Decode(t, new(api.Proposed))

	for _, scopes := range [][]string{{"agent:read", "admin"}, {"agent:propose"}, nil} {
		stays(t, staff.person.Post(t, staff.action(), terms(url.Values{"scopes": scopes})), problems.ErrInvalidArguments.Status,
			"cannot be given")
	}
	owner.holds(t, 2, "grants")
}
