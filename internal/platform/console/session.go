package console

import (
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
)

const (
	signOutPath = account.HomePath + "sign-out"
	chooserPath = account.HomePath + "?all"
)

// Visit is a request from someone who is signed in.
type Visit struct {
	*Console
	W      http.ResponseWriter
	R      *http.Request
	Person account.Person
	// Form is the body of a POST, or the query of a GET.
	Form *ui.Form
}

// RequirePerson is the check behind HandlePerson, for a handler that has
// something to do first. Only the session's cookie counts: a bearer opens nothing.
func (c *Console) RequirePerson(serve func(*Visit) error) ui.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		secret := c.secretOf(r)
		person, err := c.Auth.Session(r.Context(), secret)
		if errors.Is(err, account.ErrSignedOut) {
			return toSignIn(w, r)
		}
		if err != nil {
			return err
		}
		if !ui.IsText(r.URL.Path) {
			return problems.NotFound("There is no such page.")
		}
		if err := c.Gate.MakeRoom(r, person.Email); err != nil {
			return err
		}
		// A person may send what an agent may, such as a whole document.
		form, err := ui.ReadForm(w, r, tools.TenantEndpoint.MaxBody)
		if err != nil {
			return err
		}
		token := hex.EncodeToString(id.Hash("form " + secret))
		if r.Method == http.MethodPost && subtle.ConstantTimeCompare([]byte(form.Get(ui.TokenField)), []byte(token)) != 1 {
			return problems.ForgedForm("This form is from an earlier session or another site, so nothing was done. " +
				"Reload its page and send it again.")
		}
		form.Del(ui.TokenField)
		return serve(&Visit{Console: c, W: w, R: ui.WithFormToken(r, token), Person: person, Form: form})
	}
}

// toSignIn leads back to the page that was asked for. A form cannot be sent again that way.
func toSignIn(w http.ResponseWriter, r *http.Request) error {
	if r.Method == http.MethodPost {
		return ui.Redirect(w, r, account.SignInPath, "Your session had ended, so nothing was done.")
	}
	return ui.Redirect(w, r, signInURL("", r.URL.RequestURI()), "")
}

func signInURL(email, next string) string {
	query := url.Values{"next": {next}}
	if email != "" {
		query.Set("email", email)
	}
	return account.SignInPath + "?" + query.Encode()
}

// OpenSession signs this browser in. The caller must have proof that the address is the person's.
func (c *Console) OpenSession(w http.ResponseWriter, r *http.Request, email string) error {
	secret, err := c.Auth.OpenSession(r.Context(), email)
	if err != nil {
		return err
	}
	return c.replaceSession(w, r, secret)
}

// replaceSession ends the browser's session and gives it another, or for an empty secret, none.
func (c *Console) replaceSession(w http.ResponseWriter, r *http.Request, secret string) error {
	if err := c.Auth.CloseSession(r.Context(), c.secretOf(r)); err != nil {
		return err
	}
	http.SetCookie(w, c.Cookie(sessionCookie, secret, account.SessionLifetime))
	return nil
}

const sessionCookie = "lattice_session"

// Cookie returns a cookie that keeps a secret, or for an empty one, removes it.
func (c *Console) Cookie(name, secret string, life time.Duration) *http.Cookie {
	cookie := &http.Cookie{Name: name, Value: secret, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode}
	if secret == "" {
		cookie.MaxAge = -1
	}
	if strings.HasPrefix(c.Edge.BaseURL, "https:") {
		// The prefix keeps a neighbouring host from planting a session.
		cookie.Name, cookie.Secure = "__Host-"+cookie.Name, true
	}
	return cookie
}

func (c *Console) secretOf(r *http.Request) string { return c.Secret(r, sessionCookie) }

// Secret returns what a browser holds in a Cookie, or "".
func (c *Console) Secret(r *http.Request, name string) string {
	cookie, err := r.Cookie(c.Cookie(name, "", 0).Name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (c *Console) signOut(v *Visit) error {
	if err := c.replaceSession(v.W, v.R, ""); err != nil {
		return err
	}
	return ui.Redirect(v.W, v.R, account.SignInPath, "You are signed out.")
}
