package oauth_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/oauth"
	"example.com/lattice/internal/server"
)

// publisher serves a client's metadata document on a loopback port.
type publisher struct {
	*httptest.Server
	serve   atomic.Pointer[http.HandlerFunc]
	fetches atomic.Int64
}

// published returns a client known by its document, on a server that is let reach the publisher.
func published(t *testing.T) (app, *publisher) {
	t.Helper()
	p := &publisher{}
	p.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.fetches.Add(1)
		(*p.serve.Load())(w, r)
	}))
	t.Cleanup(p.Close)
	a := start(t, func(c *server.Config) { c.ClientDocuments = p.Client().Transport })
	a.client.ID = p.URL + "/client.json"
	p.says(a.document(""), "")
	return a, p
}

func (a app) document(more string) string {
	return fmt.Sprintf(`{%s "client_id": %q, "client_name": "Published Assistant", "redirect_uris": [%q]}`, more, a.client.ID,
		a.client.Redirects[0])
}

func (p *publisher) does(serve http.HandlerFunc) { p.serve.Store(&serve) }

func (p *publisher) says(body, caching string) {
	p.does(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", caching)
		w.Write([]byte(body))
	})
}

func (p *publisher) fetched(t *testing.T, want int) {
	t.Helper()
	if got := p.fetches.Load(); got != int64(want) {
		t.Errorf("fetched %d times, want %d", got, want)
	}
}

func TestAClientKnownByItsDocument(t *testing.T) {
	a, p := published(t)
	p.says(a.document(`"token_endpoint_auth_method": "private_key_jwt", "token_endpoint_auth_methods_supported": ["none", "private_key_jwt"],`), "public, max-age=600")
	if reply := a.Get(t, a.request()); !strings.HasPrefix(reply.Header.Get("Location"), account.SignInPath) {
		t.Errorf("a stranger got %s", reply)
	}
	refused(t, a.redeem(t, "code"), "invalid_client")
	p.fetched(t, 0)

	stays(t, a.person.Get(t, a.request()), http.StatusOK, "published at "+p.Listener.Addr().String())
	stays(t, a.person.Get(t, a.request(url.Values{"redirect_uri": {"https://other.example/"}})), http.StatusBadRequest, "redirect_uri")
	held := a.connect(t)
	if got := a.grant(t, held).ClientName; got != "Published Assistant" {
		t.Errorf("the grant is for %q", got)
	}

	moved := a
	moved.client.Redirects = []string{"https://moved.example/callback"}
	p.says(moved.document(""), "")
	a.wait(10*time.Minute - time.Second)
	stays(t, a.person.Get(t, a.request()), http.StatusOK, "Allow access")
	a.wait(time.Second)
	issued(t, a.refresh(t, held))
	p.fetched(t, 1)
	stays(t, a.person.Get(t, a.request()), http.StatusBadRequest, "redirect_uri")
	moved.connect(t)
	p.fetched(t, 2)
}

func TestADocumentThatCannotBeUsed(t *testing.T) {
	a, p := published(t)
	turnedAway := func(a app, want string) {
		t.Helper()
		stays(t, a.person.Get(t, a.request()), http.StatusBadRequest, want)
	}
	for _, id := range []string{p.URL, p.URL + "/a/../client.json", p.URL + "/client.json#x", strings.Replace(a.client.ID, "https", "http", 1)} {
		wrong := a
		wrong.client.ID = id
		turnedAway(wrong, "client_id must")
	}
	p.fetched(t, 0)

	p.does(func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/moved.json", http.StatusFound) })
	turnedAway(a, "HTTP 302")
	p.fetched(t, 1)

	for body, want := range map[string]string{
		strings.Replace(a.document(""), "client.json", "other.json", 1): "its own URL",
		strings.Replace(a.document(""), callback, "data:text/html,", 1): "redirect_uris[0]",
		a.document(`"client_secret": "shared",`):                        "client_secret",
		a.document(`"token_endpoint_auth_method": "private_key_jwt",`):  "method none",
		a.document(strings.Repeat(" ", 16<<10)):                         "16 KiB",
		"<html>":                                                        "one JSON object",
	} {
		p.says(body, "")
		turnedAway(a, want)
	}
	p.does(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	turnedAway(a, "within 5s")

	p.says(a.document(""), "")
	a.connect(t)
}

func TestFetchesAreLimited(t *testing.T) {
	a, p := published(t)
	p.says(a.document(""), "no-store")
	for range oauth.FetchLimit.Limit {
		stays(t, a.person.Get(t, a.request()), http.StatusOK, "Allow access")
	}
	stays(t, a.person.Get(t, a.request()), http.StatusTooManyRequests, "rate limit")
	p.fetched(t, oauth.FetchLimit.Limit)
}
