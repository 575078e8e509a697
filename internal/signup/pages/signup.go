// Package pages has the pages for what only the person may do in a signup:
// confirming or declining it, adding a card, and finishing the setup.
package pages

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/signup"
)

// WebhookPath is where Stripe sends its events.
const WebhookPath = "/signup/stripe"

var (
	//go:embed signup.css
	styles []byte
	//go:embed signup.js
	suggestions []byte

	stylesheet = ui.NewAsset("signup.css", styles)
	script     = ui.NewAsset("signup.js", suggestions)
)

func head(title string) ui.Head {
	return ui.Head{Title: title + " · Lattice", Assets: []ui.Asset{stylesheet, script}}
}

type pages struct {
	*console.Console
	signups *signup.Service
}

// Mount adds the pages beside the console's.
func Mount(c *console.Console, signups *signup.Service, legal Legal) error {
	p := pages{c, signups}
	for pattern, serve := range map[string]ui.HandlerFunc{
		"GET " + signup.ConfirmPath + "{token}":  p.showConfirm,
		"POST " + signup.ConfirmPath + "{token}": p.confirm,
		"GET " + signup.DeclinePath + "{token}":  p.showDecline,
		"POST " + signup.DeclinePath + "{token}": p.decline,
		"GET " + signup.ContinuePath:             p.resume,
		"POST " + signup.ContinuePath:            p.resume,
		"GET " + signup.ReturnPath:               p.comeBack,
	} {
		c.Mux.Handle(pattern, ui.Handler(c.Edge, func(w http.ResponseWriter, r *http.Request) error {
			if err := signups.Limit(r); err != nil {
				return err
			}
			return p.showWayOn(w, r, serve(w, r))
		}))
	}
	webhook := huma.Operation{
		Method: http.MethodPost, Path: WebhookPath, MaxBodyBytes: maxEvent, BodyReadTimeout: eventTime, DefaultStatus: http.StatusOK,
	}
	wire.Register(c.Edge.NewAPI(c.Mux), webhook, p.webhook)
	return legal.mount(c)
}

// showWayOn tells a person what to do about a signup that has ended, or an outage.
func (p pages) showWayOn(w http.ResponseWriter, r *http.Request, err error) error {
	switch {
	case errors.Is(err, problems.ErrSignupExpired):
		return ui.Render(w, r, http.StatusGone, endedPage(p.Edge.Problem(w, r, err).Detail))
	case errors.Is(err, problems.ErrUnavailable):
		return ui.Render(w, r, http.StatusServiceUnavailable, retryPage(p.Edge.Problem(w, r, err).Detail, r.URL.RequestURI()))
	}
	return err
}

// browserCookie marks the browser that confirmed the email. It is Lax so that it
// comes along on the way back from the payment page.
const browserCookie = "lattice_signup"

func (p pages) browserOf(r *http.Request) string { return p.Secret(r, browserCookie) }

func (p pages) markBrowser(w http.ResponseWriter, secret string) {
	http.SetCookie(w, p.Cookie(browserCookie, secret, signup.Lifetime))
}

// maxEvent is far more than an event about a payment page takes.
const maxEvent = 1 << 20

// eventTime is as long as any other request has to arrive. huma would allow half of it.
const eventTime = 10 * time.Second

// stripeEvent keeps the body as it came, since the signature is of its bytes.
type stripeEvent struct {
	Signature string `header:"Stripe-Signature"`
	RawBody   []byte
}

func (p pages) webhook(ctx context.Context, event *stripeEvent) (*struct{}, error) {
	return nil, p.signups.Webhook(ctx, event.RawBody, event.Signature)
}
