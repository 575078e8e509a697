// Package card puts a card on file with Stripe Checkout in setup mode. The card
// itself goes from the person's browser to Stripe, and nothing is charged.
package card

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stripe/stripe-go/v85"
)

// SignatureHeader carries the signature of a webhook's body.
const SignatureHeader = "Stripe-Signature"

// IDPlaceholder stands for the page's id in a return address. Stripe fills it in.
const IDPlaceholder = "{CHECKOUT_SESSION_ID}"

const requestTime = 10 * time.Second

// Config names a Stripe account. Nothing is read from the environment.
type Config struct {
	Key, WebhookSecret string
	// BaseURL is that of Stripe's API; when empty, Stripe's own.
	BaseURL string
}

// Processor is a Stripe account. It is safe for concurrent use.
type Processor struct {
	client        *stripe.Client
	webhookSecret string
}

// New makes no request.
func New(c Config) *Processor {
	backend := &stripe.BackendConfig{
		EnableTelemetry: new(false),
		HTTPClient:      &http.Client{Timeout: requestTime},
		// Failures are returned, and logged by the caller.
		LeveledLogger:     &stripe.LeveledLogger{Level: stripe.LevelNull},
		MaxNetworkRetries: new(int64(1)),
	}
	if c.BaseURL != "" {
		backend.URL = &c.BaseURL
	}
	return &Processor{
		client: stripe.NewClient(c.Key, stripe.WithBackends(stripe.NewBackendsWithConfig(backend))), webhookSecret: c.WebhookSecret,
	}
}

// Request is what a payment page is made from.
type Request struct {
	// Reference comes back on the page, and shows in Stripe's dashboard.
	Reference string
	Email     string
	// ReturnURL is where the person goes with a card on file, and CancelURL without.
	ReturnURL, CancelURL string
	// Lasts is how long the page is of use. Stripe keeps none open for under half an hour or over a day.
	Lasts time.Duration
}

// Page is a Checkout Session.
type Page struct {
	ID, URL, Reference string
	ExpiresAt          time.Time
	// Open is set while the person can still use it.
	Open bool
	// Customer and Setup are Stripe's ids, set only once a card is on file.
	Customer, Setup string
}

// Create returns a new page. The SDK's retry has the same idempotency key, so it
// makes no second one. The key is random, because Stripe replays a failure too.
func (p *Processor) Create(ctx context.Context, r Request) (Page, error) {
	// The margin is for a clock that differs from Stripe's.
	const margin = 5 * time.Minute
	var expiresAt *int64
	if r.Lasts < 24*time.Hour-margin {
		expiresAt = new(time.Now().Add(max(r.Lasts, 30*time.Minute+margin)).Unix())
	}
	return pageOf(p.client.V1CheckoutSessions.Create(ctx, &stripe.CheckoutSessionCreateParams{
		Mode:               stripe.String(stripe.CheckoutSessionModeSetup),
		PaymentMethodTypes: []*string{new("card")},
		// Without a customer, the card could not be charged later.
		CustomerCreation:  stripe.String(stripe.CheckoutSessionCustomerCreationAlways),
		CustomerEmail:     &r.Email,
		ClientReferenceID: &r.Reference,
		SuccessURL:        &r.ReturnURL,
		CancelURL:         &r.CancelURL,
		ExpiresAt:         expiresAt,
	}))
}

// Get asks Stripe how a page stands. One that it does not know, such as one made
// before a test key was changed for a live one, is closed.
func (p *Processor) Get(ctx context.Context, id string) (Page, error) {
	// The SetupIntent is included because a page can be complete while its card is not.
	session, err := p.client.V1CheckoutSessions.Retrieve(ctx, id,
		&stripe.CheckoutSessionRetrieveParams{Expand: []*string{new("setup_intent")}})
	if refusal, ok := errors.AsType[*stripe.Error](err); ok && refusal.Code == stripe.ErrorCodeResourceMissing {
		return Page{ID: id}, nil
	}
	return pageOf(session, err)
}

// Expire closes a page that is open.
func (p *Processor) Expire(ctx context.Context, id string) error {
	_, err := pageOf(p.client.V1CheckoutSessions.Expire(ctx, id, nil))
	return err
}

func pageOf(s *stripe.CheckoutSession, err error) (Page, error) {
	if refusal, ok := errors.AsType[*stripe.Error](err); ok {
		// Its message can quote the email address, or part of the key.
		err = fmt.Errorf("HTTP %d %s %s %s, in request %s", refusal.HTTPStatusCode, refusal.Type, refusal.Code, refusal.Param, refusal.RequestID)
	}
	if err != nil {
		return Page{}, fmt.Errorf("ask Stripe about a payment page: %w", err)
	}
	page := Page{
		ID: s.ID, URL: s.URL, Reference: s.ClientReferenceID, ExpiresAt: time.Unix(s.ExpiresAt, 0),
		Open: s.Status == stripe.CheckoutSessionStatusOpen,
	}
	if s.Status == stripe.CheckoutSessionStatusComplete && s.SetupIntent != nil && s.SetupIntent.Status == stripe.SetupIntentStatusSucceeded {
		page.Setup = s.SetupIntent.ID
		if s.Customer != nil {
			page.Customer = s.Customer.ID
		}
	}
	return page, nil
}

// Completed returns the id of the page that a webhook says was completed, or ""
// for any other event. It fails unless Stripe signed the body in the last five
// minutes. Only the id is read, so any API version will do.
func (p *Processor) Completed(body []byte, signature string) (string, error) {
	if err := stripe.ValidatePayload(body, signature, p.webhookSecret); err != nil {
		return "", err
	}
	var event struct {
		Type stripe.EventType `json:"type"`
		Data struct {
			Object struct {
				ID string `json:"id"`
			} `json:"object"`
		} `json:"data"`
	}
	if err := json.Unmarshal(body, &event); err != nil || event.Type != stripe.EventTypeCheckoutSessionCompleted {
		return "", err
	}
	return event.Data.Object.ID, nil
}
