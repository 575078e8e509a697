package signup

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/signup/card"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/tool/decode"
)

// Settings is what the server's operator decides. The zero value is open, with
// the free concierge, demos, no card and no limits.
type Settings struct {
	InviteOnly bool
	// WaitlistURL is offered while InviteOnly.
	WaitlistURL string

	// Concierge's Budget and Log are filled in.
	Concierge concierge.Config
	// ModelDailyCap is the most that the model may cost in a UTC day, in US dollars.
	ModelDailyCap float64

	DemosOff bool
	// DemoCapacity is how many demos may exist at once. 0 is no limit.
	DemoCapacity int
	// DemoStarters holds the keys of the starters that demos are built of. Empty means all.
	DemoStarters []string

	CardRequired bool
	Stripe       card.Config

	Limits Limits
}

// maxModelTimeout leaves time to fall back before the server, or lattice mcp, gives up on the request.
const maxModelTimeout = 110 * time.Second

// Check reports every mistake in the settings, by the flags of lattice serve.
func (s Settings) Check() error {
	var mistakes []error
	note := func(wrong bool, format string, args ...any) {
		if wrong {
			mistakes = append(mistakes, fmt.Errorf(format, args...))
		}
	}
	note(s.WaitlistURL != "" && !isWebAddress(s.WaitlistURL), "--waitlist-url: give an address that begins with https://")
	note(s.Stripe.BaseURL != "" && !isWebAddress(s.Stripe.BaseURL), "--stripe-url: give an address that begins with https://")
	note(s.CardRequired && (s.Stripe.Key == "" || s.Stripe.WebhookSecret == ""),
		"--card-required: give --stripe-key and --stripe-webhook-secret too")
	note(s.Concierge.Mode == concierge.Model && !(s.ModelDailyCap > 0), "--model-daily-cap: give an amount above 0, in US dollars")
	note(s.Concierge.Timeout < 0 || s.Concierge.Timeout > maxModelTimeout, "--model-timeout: give a time of up to %v", maxModelTimeout)
	for _, key := range s.DemoStarters {
		_, known := starters.Find(key)
		note(!known, "--demo-starters: there is no starter %q; choose from %s", key, strings.Join(starters.Keys(), ","))
	}
	l := s.Limits
	note(min(s.DemoCapacity, l.RequestsPerMinute, l.ConversationsPerHour, l.DemosPerHour, l.SignupsPerHour) < 0,
		"--demo-capacity, --signup-rate-limit and the limits per hour: give a number, or 0 for no limit")
	return errors.Join(mistakes...)
}

func isWebAddress(address string) bool {
	return decode.URI(address) == nil && (strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://"))
}
