package main

import (
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/card"
	"example.com/lattice/internal/signup/concierge"
	signuppages "example.com/lattice/internal/signup/pages"
)

// signupFlags set up the signup endpoint. Keys are read from these variables
// alone, never from the ones that the providers' own tools use.
type signupFlags struct {
	SignupMode           api.SignupModeOutputMode `group:"Signup" default:"open" enum:"open,invite_only" env:"LATTICE_SIGNUP_MODE" help:"open, or invite_only, where only lattice admin makes businesses."`
	WaitlistURL          string                   `group:"Signup" env:"LATTICE_WAITLIST_URL" placeholder:"URL" help:"Where people are sent while signup is invite_only."`
	Terms                string                   `group:"Signup" env:"LATTICE_TERMS" placeholder:"FILE" help:"Your Terms of Service, in Markdown."`
	Privacy              string                   `group:"Signup" env:"LATTICE_PRIVACY" placeholder:"FILE" help:"Your Privacy Policy, in Markdown."`
	SignupRateLimit      int                      `group:"Signup" default:"300" env:"LATTICE_SIGNUP_RATE_LIMIT" help:"Signup requests a minute from one client address; 0 for no limit."`
	ConversationsPerHour int                      `group:"Signup" default:"60" env:"LATTICE_CONVERSATIONS_PER_HOUR" help:"Conversations that one client address may open; 0 for no limit."`
	SignupsPerHour       int                      `group:"Signup" default:"30" env:"LATTICE_SIGNUPS_PER_HOUR" help:"Signups that one client address may start; 0 for no limit."`

	DemoMode     api.SignupModeOutputDemoMode `group:"Demos" default:"on" enum:"on,off" env:"LATTICE_DEMO_MODE" help:"Whether demo sites are built: on or off."`
	DemoCapacity int                          `group:"Demos" default:"500" env:"LATTICE_DEMO_CAPACITY" help:"How many demos may exist at once; 0 for no limit."`
	DemosPerHour int                          `group:"Demos" default:"20" env:"LATTICE_DEMOS_PER_HOUR" help:"Demos that one client address may build; 0 for no limit."`
	DemoStarters []string                     `group:"Demos" env:"LATTICE_DEMO_STARTERS" placeholder:"KEY" help:"The starters that demos are built of. By default, all."`

	CardRequired        bool   `group:"Card" env:"LATTICE_CARD_REQUIRED" help:"Make a business only once its owner has a card on file with Stripe."`
	StripeKey           string `group:"Card" env:"LATTICE_STRIPE_KEY" placeholder:"KEY" help:"Stripe's secret key."`
	StripeWebhookSecret string `group:"Card" env:"LATTICE_STRIPE_WEBHOOK_SECRET" placeholder:"SECRET" help:"The signing secret of the webhook for checkout.session.completed."`
	StripeURL           string `group:"Card" env:"LATTICE_STRIPE_URL" placeholder:"URL" help:"Stripe's API, if not at its usual address."`

	ConciergeMode    concierge.Mode `group:"Concierge" default:"free" enum:"off,free,model" env:"LATTICE_CONCIERGE_MODE" help:"off; free, which answers from the docs; or model."`
	Model            string         `group:"Concierge" env:"LATTICE_MODEL" placeholder:"NAME" help:"The model, as the Messages API names it."`
	ModelKey         string         `group:"Concierge" env:"LATTICE_MODEL_KEY" placeholder:"KEY" help:"The key to the Messages API."`
	ModelURL         string         `group:"Concierge" env:"LATTICE_MODEL_URL" placeholder:"URL" help:"The Messages API, if not at its usual address."`
	ModelTimeout     time.Duration  `group:"Concierge" default:"50s" env:"LATTICE_MODEL_TIMEOUT" help:"How long a reply or a draft may take before free mode stands in. Many MCP clients wait a minute."`
	ModelInputPrice  float64        `group:"Concierge" env:"LATTICE_MODEL_INPUT_PRICE" placeholder:"USD" help:"What a million input tokens cost."`
	ModelOutputPrice float64        `group:"Concierge" env:"LATTICE_MODEL_OUTPUT_PRICE" placeholder:"USD" help:"What a million output tokens cost."`
	ModelDailyCap    float64        `group:"Concierge" default:"10" env:"LATTICE_MODEL_DAILY_CAP" help:"The most that the model may cost in a UTC day, in US dollars."`
}

func (f signupFlags) settings() signup.Settings {
	return signup.Settings{
		InviteOnly: f.SignupMode == api.SignupModeOutputModeInviteOnly, WaitlistURL: f.WaitlistURL,
		Concierge: concierge.Config{
			Mode: f.ConciergeMode, APIKey: f.ModelKey, Model: f.Model, BaseURL: f.ModelURL, Timeout: f.ModelTimeout,
			InputPrice: f.ModelInputPrice, OutputPrice: f.ModelOutputPrice,
		},
		ModelDailyCap: f.ModelDailyCap,
		DemosOff:      f.DemoMode == api.SignupModeOutputDemoModeOff, DemoCapacity: f.DemoCapacity, DemoStarters: f.DemoStarters,
		CardRequired: f.CardRequired,
		Stripe:       card.Config{Key: f.StripeKey, WebhookSecret: f.StripeWebhookSecret, BaseURL: f.StripeURL},
		Limits: signup.Limits{
			RequestsPerMinute: f.SignupRateLimit, ConversationsPerHour: f.ConversationsPerHour,
			DemosPerHour: f.DemosPerHour, SignupsPerHour: f.SignupsPerHour,
		},
	}
}

func (f signupFlags) legal() signuppages.Legal {
	return signuppages.Legal{TermsFile: f.Terms, PrivacyFile: f.Privacy}
}
