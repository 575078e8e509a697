package interop

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/oauth"
	"example.com/lattice/internal/server"
)

// clientName is what each client registers as.
const clientName = "interop"

// connection is a client that has been through consent.
type connection struct {
	// call returns the text of business.get.
	call func() (string, error)
	// expire tells a client that refreshes by its own clock, and not on a 401, that the time has come.
	expire func()
}

// A connector starts a client that has only the endpoint's URL, and gives consent
// the address that it wants opened. consent returns the one that the browser ends at.
type connector func(t *testing.T, endpoint string, consent func(address string) string) connection

func TestFromABareURLThroughConsentToRevocation(t *testing.T) {
	for name, connect := range map[string]connector{
		"Go SDK":            connectGo,
		"TypeScript client": connectNode("client"),
		"TypeScript SDK":    connectNode("sdk"),
		"mcp-remote":        connectMCPRemote,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			business, seen := startWatched(t)
			page := webtest.New(t)
			client := connect(t, business.Gate.BaseURL+tools.TenantEndpoint.MCPPath, func(address string) string {
				page.Open(address)
				page.Fill("Email address", business.Email)
				page.Click("Email me a link")
				page.Open(business.Mail.Next(t, business.Email).Link())
				page.Click("Sign in")
				page.Click("Allow access")
				return page.URL()
			})
			works := func() {
				t.Helper()
				if text, err := client.call(); err != nil || !strings.Contains(text, business.Caller.Tenant.Name) {
					t.Fatalf("the call gave %q, %v", text, err)
				}
			}
			works()
			seen.since(t, oauth.RegisterPath+" 201", "authorization_code 200")

			business.SetClock(business.Now().Add(oauth.AccessLifetime))
			client.expire()
			works()
			seen.since(t, "refresh_token 200")

			page.Open(business.Gate.BaseURL + console.Path(business.Caller.Tenant.Slug, "agents"))
			page.Click(clientName)
			page.Click("Revoke…")
			page.Click("Revoke for good")
			for range 2 {
				if text, err := client.call(); err == nil {
					t.Fatalf("a call after revoking gave %q", text)
				}
				client.expire()
			}
			seen.since(t, tools.TenantEndpoint.MCPPath+" 401", "refresh_token 400")
		})
	}
}

// traffic is the replies that a client has had: each a path or a grant type, and a status.
type traffic struct {
	mu      sync.Mutex
	replies []string
}

// startWatched returns a business on a server whose address is that of a proxy, which notes the traffic.
func startWatched(t *testing.T) (*servertest.Business, *traffic) {
	proxy, seen := httptest.NewUnstartedServer(nil), &traffic{}
	running := servertest.Start(t, func(c *server.Config) { c.BaseURL = "http://" + proxy.Listener.Addr().String() })
	behind, err := url.Parse(running.URL)
	if err != nil {
		t.Fatal(err)
	}
	forward := httputil.NewSingleHostReverseProxy(behind)
	forward.Transport = seen
	proxy.Config.Handler = forward
	proxy.Start()
	t.Cleanup(proxy.Close)
	return running.NewBusiness(t), seen
}

func (s *traffic) RoundTrip(r *http.Request) (*http.Response, error) {
	what := r.URL.Path
	if what == oauth.TokenPath {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return nil, err
		}
		form, _ := url.ParseQuery(string(body))
		what, r.Body = form.Get("grant_type"), io.NopCloser(bytes.NewReader(body))
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.replies = append(s.replies, what+" "+strconv.Itoa(response.StatusCode))
	}
	return response, err
}

// since checks for replies that have come since it was last called.
func (s *traffic) since(t *testing.T, want ...string) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, reply := range want {
		if !slices.Contains(s.replies, reply) {
			t.Fatalf("want %q among %q", reply, s.replies)
		}
	}
	s.replies = nil
}
