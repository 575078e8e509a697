package oauth_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/oauth"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/server"
	"example.com/lattice/spec"
)

var allPaths = []string{
	gate.MetadataPath(tools.TenantEndpoint), oauth.MetadataPath, oauth.RegisterPath, oauth.AuthorizePath, oauth.TokenPath, oauth.RevokePath,
}

func TestMetadataIsBuiltFromTheServersOwnAddress(t *testing.T) {
	t.Parallel()
	const base = "https://lattice.example"
	c := servertest.Start(t, func(c *server.Config) {
		c.BaseURL = base
	}).With("Host", "lattice.example:8443").With("X-Forwarded-Host", "other.example")
	for path, members := range map[string][]string{
		gate.MetadataPath(tools.TenantEndpoint): {`"resource":"` + base + `/agent/v1/mcp"`, `"authorization_servers":["` + base + `"]`},
		oauth.MetadataPath: {
			`"issuer":"` + base + `"`, `"revocation_endpoint":"` + base + oauth.RevokePath + `"`, `"code_challenge_methods_supported":["S256"]`,
			`"authorization_response_iss_parameter_supported":true`, `"client_id_metadata_document_supported":true`, base + "/docs/oauth",
		},
	} {
		reply := c.Get(t, path)
		for _, member := range members {
			if !strings.Contains(reply.Body, member) || strings.Contains(reply.Body, "null") {
				t.Errorf("want %s and no null in %s", member, reply)
			}
		}
	}
	if reply := c.Get(t, "/docs/oauth"); reply.Status != http.StatusOK {
		t.Errorf("the page that the metadata names: %s", reply)
	}
	for _, public := range []string{"", "/mcp", "/agent/v1/signup"} {
		c.Get(t, "/.well-known/oauth-protected-resource"+public).Refused(t, problems.ErrNotFound)
	}
}

func TestOnlyTheTenantEndpointsHostHasOAuth(t *testing.T) {
	t.Parallel()
	library, err := knowledge.Load(spec.SampleBrands(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []servertest.Client{
		servertest.Start(t).With("Host", library.Brands()[0].Hosts()[0]),
		servertest.Start(t, func(c *server.Config) { c.Endpoints = []string{tools.KnowledgeEndpoint.ID} }).Client,
	} {
		for _, path := range allPaths {
			c.Get(t, path).Refused(t, problems.ErrNotFound)
		}
	}
}

func TestPagesThatMayCallMCPMayCallOAuth(t *testing.T) {
	const origin = "https://assistant.example"
	a := start(t, func(c *server.Config) { c.AllowOrigins = []string{origin} })
	page := a.With("Origin", origin).With("Access-Control-Request-Headers", "authorization, mcp-protocol-version")
	for _, path := range allPaths {
		for _, method := range []string{http.MethodOptions, http.MethodGet, http.MethodPost} {
			reply := page.Do(t, method, path, nil)
			if shared := reply.Header.Get("Access-Control-Allow-Origin") == origin; shared == (path == oauth.AuthorizePath) {
				t.Errorf("%s %s: shared with the page is %t", method, path, shared)
			}
		}
	}
	if reply := page.Do(t, http.MethodOptions, oauth.TokenPath, nil); reply.Status != http.StatusNoContent ||
		reply.Header.Get("Access-Control-Allow-Headers") == "" {
		t.Errorf("the preflight: %s", reply)
	}
	a.With("Origin", "https://other.example").Do(t, http.MethodPost, oauth.RegisterPath, a.client).Refused(t, problems.ErrOriginNotAllowed)
}

func TestRegistrationIgnoresWhatItDoesNotKnow(t *testing.T) {
	a := start(t)
	reply := a.Do(t, http.MethodPost, oauth.RegisterPath, `{"redirect_uris": ["cursor://editor/callback"], "client_name": null, "client_id": "mine",
		"grant_types": ["implicit", "authorization_code"], "contacts": null, "x": {"y": 1}, "token_endpoint_auth_method": "client_secret_post"}`)
	var got struct {
		metadata
		GrantTypes   []string `json:"grant_types"`
		SecretExpiry *int     `json:"client_secret_expires_at"`
	}
	reply.Decode(t, &got)
	if reply.Status != http.StatusCreated || got.ID == "mine" || got.Name != "Unnamed client" || got.Secret == "" || got.SecretExpiry == nil ||
		!slices.Equal(got.GrantTypes, []string{"authorization_code", "refresh_token"}) || strings.Contains(reply.Body, "null") {
		t.Errorf("got %s", reply)
	}
	if a.client.Secret != "" {
		t.Error("a public client was given a secret")
	}
	for name, want := range map[string]string{
		"\tDesk \r\n\x00Assistant\u202e": "Desk Assistant",
		strings.Repeat("🎾", 101):         strings.Repeat("🎾", 99) + "…",
	} {
		named := a.register(t, metadata{Name: name, Redirects: []string{callback}, Method: "none"})
		if got := a.grant(t, named.connect(t)).ClientName; got != want {
			t.Errorf("the name %q became %q", name, got)
		}
	}
}

func TestRegistrationRefuses(t *testing.T) {
	a := start(t)
	for _, c := range []struct {
		body any
		want string
	}{
		{metadata{Name: "No redirect"}, "invalid_redirect_uri"},
		{metadata{Redirects: []string{callback, "javascript:alert(1)"}}, "invalid_redirect_uri"},
		{metadata{Redirects: slices.Repeat([]string{callback}, 21)}, "invalid_redirect_uri"},
		{metadata{Redirects: []string{callback}, Method: "private_key_jwt"}, "invalid_client_metadata"},
		{`{"redirect_uris": "` + callback + `"}`, "invalid_client_metadata"},
		{`{"redirect_uris": [`, "invalid_client_metadata"},
		{`[]`, "invalid_client_metadata"},
		{nil, "invalid_client_metadata"},
	} {
		refused(t, a.Do(t, http.MethodPost, oauth.RegisterPath, c.body), c.want)
	}
	huge := metadata{Name: strings.Repeat("x", 16<<10), Redirects: []string{callback}}
	refused(t, a.Do(t, http.MethodPost, oauth.RegisterPath, huge), "invalid_request", http.StatusRequestEntityTooLarge)
	a.holds(t, 1, "oauth_clients")
}

func TestRateLimits(t *testing.T) {
	a := start(t)
	for path, rule := range map[string]ratelimit.Rule{oauth.RegisterPath: oauth.RegisterLimit, oauth.TokenPath: oauth.TokenLimit} {
		a.wait(rule.Window)
		for range rule.Limit {
			if reply := a.post(t, path, url.Values{}); reply.Status == http.StatusTooManyRequests {
				t.Fatalf("%s is limited too soon", path)
			}
		}
		reply := a.post(t, path, url.Values{})
		refused(t, reply, "temporarily_unavailable", http.StatusTooManyRequests)
		if reply.Header.Get("Retry-After") == "" {
			t.Errorf("%s does not say when to retry", path)
		}
	}
}
