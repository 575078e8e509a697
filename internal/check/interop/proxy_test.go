package interop

import (
	"context"
	"crypto/tls"
	"html"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

// publicURL has a name that httptest's certificate is good for. No test resolves it.
const publicURL = "https://lattice.example.com"

// startBehindTLS returns a business on a public server with no proxy settings, and a
// transport whose every connection goes to the TLS proxy that stands before it on loopback.
func startBehindTLS(t *testing.T) (*servertest.Business, http.RoundTripper) {
	running := servertest.Start(t, func(c *server.Config) { c.BaseURL = publicURL })
	behind, err := url.Parse(running.URL)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(behind))
	t.Cleanup(proxy.Close)
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: proxy.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, proxy.Listener.Addr().String())
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	return running.NewBusiness(t), transport
}

// person fills in forms over HTTPS, with a jar that keeps cookies as a browser does.
type person struct {
	t      *testing.T
	client *http.Client
	// given is every cookie that was set.
	given []*http.Cookie
	// at is the address that was reached or, if it is on another host, pointed to.
	at   *url.URL
	page string
}

func newPerson(t *testing.T, transport http.RoundTripper) *person {
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	p := &person{t: t}
	p.client = &http.Client{Transport: transport, Jar: jar, CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		p.given, p.at = append(p.given, next.Response.Cookies()...), next.URL
		if !strings.HasPrefix(next.URL.String(), publicURL+"/") {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	return p
}

func (p *person) send(method, address string, form url.Values) {
	p.t.Helper()
	r, err := http.NewRequestWithContext(p.t.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		p.t.Fatal(err)
	}
	if method == http.MethodPost {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		r.Header.Set("Origin", publicURL)
	}
	p.at = r.URL
	reply, err := p.client.Do(r)
	if err != nil {
		p.t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if p.page = string(body); err != nil || reply.StatusCode >= http.StatusBadRequest {
		p.t.Fatalf("%s %s gave %s, %v: %s", method, address, reply.Status, err, body)
	}
}

var (
	formAction  = regexp.MustCompile(`<form method="post"(?: action="([^"]*)")?`)
	hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)"`)
)

// submit sends the page's first form, with its hidden fields and those values.
func (p *person) submit(values url.Values) {
	p.t.Helper()
	action := formAction.FindStringSubmatch(p.page)
	if action == nil {
		p.t.Fatalf("%s has no form: %s", p.at, p.page)
	}
	to, err := p.at.Parse(html.UnescapeString(action[1]))
	if err != nil {
		p.t.Fatal(err)
	}
	form := url.Values{}
	for _, field := range hiddenField.FindAllStringSubmatch(p.page, -1) {
		form.Set(field[1], html.UnescapeString(field[2]))
	}
	maps.Copy(form, values)
	p.send(http.MethodPost, to.String(), form)
}

func TestConsentAndACallOverHTTPSBehindAProxy(t *testing.T) {
	t.Parallel()
	business, transport := startBehindTLS(t)
	owner, client := newPerson(t, transport), &http.Client{Transport: transport}
	asks, answers := make(chan string, 1), make(chan url.Values)
	handler, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		Client: client,
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{
			Metadata: &oauthex.ClientRegistrationMetadata{ClientName: clientName, RedirectURIs: []string{newCallback(t).URL}},
		},
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			asks <- args.URL
			answer := <-answers
			return &auth.AuthorizationResult{Code: answer.Get("code"), State: answer.Get("state"), Iss: answer.Get("iss")}, nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	endpoint := &sdk.StreamableClientTransport{Endpoint: publicURL + tools.TenantEndpoint.MCPPath, HTTPClient: client, OAuthHandler: handler}
	session := dial(t, endpoint, asks, func(address string) {
		owner.send(http.MethodGet, address, nil)
		owner.submit(url.Values{"email": {business.Email}})
		owner.send(http.MethodGet, business.Mail.Next(t, business.Email).Link(), nil)
		owner.submit(nil)
		owner.submit(url.Values{"decision": {"allow"}, "scopes": {"agent:read"}, "dailyCalls": {"10"}})
		answers <- owner.at.Query()
	})
	if text, err := getBusiness(t.Context(), session); err != nil || !strings.Contains(text, business.Caller.Tenant.Name) {
		t.Fatalf("the call gave %q, %v", text, err)
	}

	if len(owner.given) != 1 {
		t.Fatalf("want the session's cookie alone, got %v", owner.given)
	}
	// A browser drops a __Host- cookie unless it is Secure, for every path, and for no domain.
	cookie := owner.given[0]
	if cookie.Name != "__Host-lattice_session" || !cookie.Secure || !cookie.HttpOnly || cookie.Path != "/" || cookie.Domain != "" {
		t.Errorf("the cookie is %s", cookie)
	}
	// A neighbouring host could set the name without the prefix.
	neighbour := newPerson(t, transport)
	neighbour.client.Jar.SetCookies(&url.URL{Scheme: "https", Host: "lattice.example.com"},
		[]*http.Cookie{{Name: "lattice_session", Value: cookie.Value}})
	if neighbour.send(http.MethodGet, publicURL+"/console/", nil); neighbour.at.Path != "/console/sign-in" {
		t.Errorf("a cookie with no prefix opened %s", neighbour.at)
	}
}
