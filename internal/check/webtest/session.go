package webtest

import (
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
)

// Session is an operator who is signed in, with no browser. It follows no redirect.
type Session struct {
	// Client sends the session's cookie.
	servertest.Client
	// Token is what the session's forms carry.
	Token string
	// Home is the business's console, with no slash at its end.
	Home string

	cookie string
}

var formToken = regexp.MustCompile(`name="` + ui.TokenField + `" value="(\w+)"`)

// NewSession signs in the business's operator by a link.
func NewSession(t testing.TB, business *servertest.Business) Session {
	t.Helper()
	link, err := account.NewAuthenticator(business.Gate).NewLink(t.Context(), business.Email, "")
	if err != nil {
		t.Fatal(err)
	}
	reply := PostForm(t, business.Client, strings.TrimPrefix(link, business.Gate.BaseURL), nil)
	cookie, _, _ := strings.Cut(reply.Header.Get("Set-Cookie"), ";")
	s := Session{Client: business.With("Cookie", cookie), Home: account.HomePath + business.Caller.Tenant.Slug, cookie: cookie}
	found := formToken.FindStringSubmatch(s.Get(t, account.HomePath+"?all").Body)
	if found == nil {
		t.Fatalf("sign in: %s", reply)
	}
	s.Token = found[1]
	return s
}

// Post sends a form with the session's token.
func (s Session) Post(t testing.TB, path string, values url.Values) *servertest.Reply {
	t.Helper()
	signed := url.Values{ui.TokenField: {s.Token}}
	maps.Copy(signed, values)
	return PostForm(t, s.Client, path, signed)
}

// PostForm sends exactly those values as a form.
func PostForm(t testing.TB, client servertest.Client, path string, values url.Values) *servertest.Reply {
	t.Helper()
	return client.With("Content-Type", "application/x-www-form-urlencoded").Do(t, http.MethodPost, path, values.Encode())
}
