package ui

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/wire"
)

// HandlerFunc answers with a page or a redirect, or returns an error to be shown as a page.
type HandlerFunc func(http.ResponseWriter, *http.Request) error

var (
	crossOrigin = http.NewCrossOriginProtection()
	htmlType    = wire.MediaType{"text/html; charset=utf-8"}
)

// Handler serves a page with the security headers, and refuses a form that
// another site has sent.
func Handler(edge *wire.Edge, serve HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("X-Frame-Options", "DENY")
		// A path can hold a link's token. With no-referrer, forms would lose their Origin too.
		header.Set("Referrer-Policy", "strict-origin")
		var err error
		if crossOrigin.Check(r) != nil {
			err = problems.ForgedForm("This form was sent from another site, so nothing was done.")
		} else {
			err = serve(w, r)
		}
		if err == nil {
			return
		}
		p := edge.Problem(w, r, err)
		wire.SetRetryAfter(w, p)
		if err := Render(w, r, p.Status, problemPage(p)); err != nil {
			edge.Refuse(w, r, err)
		}
	})
}

type contextKey int

const (
	tokenKey contextKey = iota
	flashKey
	leavesKey
)

// FormsMayLeave returns a request whose page has a form that is answered with a
// redirect to another site. Browsers hold such a redirect to the policy's form-action.
func FormsMayLeave(r *http.Request) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), leavesKey, true))
}

// WithFormToken returns a request whose page puts the token in every PostForm.
func WithFormToken(r *http.Request, token string) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), tokenKey, token))
}

func textIn(ctx context.Context, key contextKey) string {
	text, _ := ctx.Value(key).(string)
	return text
}

// Render sends a whole page. If it fails, nothing has been sent.
func Render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	nonce := rand.Text()
	ctx := templ.WithNonce(r.Context(), nonce)
	if cookie, err := r.Cookie(flashCookie); err == nil {
		message, _ := url.QueryUnescape(cookie.Value)
		ctx = context.WithValue(ctx, flashKey, message)
		setFlash(w, "", -1)
	}
	body := wire.NewBuffer()
	defer body.Release()
	if err := page.Render(ctx, body); err != nil {
		return err
	}
	policy := "default-src 'none'; style-src 'self' 'nonce-" + nonce +
		"'; script-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
	if ctx.Value(leavesKey) == nil {
		policy += "; form-action 'self'"
	}
	w.Header().Set("Content-Security-Policy", policy)
	wire.Send(w, status, htmlType, body.Bytes())
	return nil
}

const flashCookie = "lattice_flash"

func setFlash(w http.ResponseWriter, message string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: flashCookie, Value: url.QueryEscape(message), Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// Redirect answers a form. The next page shows the message, if there is one, once.
// It returns nil, so that a HandlerFunc can end with it.
func Redirect(w http.ResponseWriter, r *http.Request, to, message string) error {
	if message != "" {
		// A browser drops a cookie past 4 KB, and escaping makes 12 bytes of a character at most.
		const maxLength = 300
		if runes := []rune(message); len(runes) > maxLength {
			message = string(runes[:maxLength]) + "…"
		}
		setFlash(w, message, 60)
	}
	http.Redirect(w, r, to, http.StatusSeeOther)
	return nil
}
