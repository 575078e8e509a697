package main

import (
	"reflect"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/card"
	"example.com/lattice/internal/signup/concierge"
)

func TestSignupFlags(t *testing.T) {
	parse := func() signup.Settings {
		var flags signupFlags
		if _, err := kong.Must(&flags).Parse(nil); err != nil {
			t.Fatal(err)
		}
		return flags.settings()
	}
	want := signup.Settings{
		Concierge: concierge.Config{Mode: concierge.Free, Timeout: 50 * time.Second}, ModelDailyCap: 10, DemoCapacity: 500,
		Limits: signup.Limits{RequestsPerMinute: 300, ConversationsPerHour: 60, DemosPerHour: 20, SignupsPerHour: 30},
	}
	if got := parse(); !reflect.DeepEqual(got, want) {
		t.Errorf("the defaults are %+v", got)
	}

	for name, value := range map[string]string{
		"SIGNUP_MODE": "invite_only", "DEMO_MODE": "off", "DEMO_STARTERS": "gym,spa", "CONCIERGE_MODE": "off",
		"CARD_REQUIRED": "true", "STRIPE_KEY": "sk_test_lattice", "STRIPE_WEBHOOK_SECRET": "whsec_lattice",
	} {
		t.Setenv("LATTICE_"+name, value)
	}
	want.InviteOnly, want.DemosOff, want.DemoStarters, want.Concierge.Mode = true, true, []string{"gym", "spa"}, concierge.Off
	want.CardRequired, want.Stripe = true, card.Config{Key: "sk_test_lattice", WebhookSecret: "whsec_lattice"}
	if got := parse(); !reflect.DeepEqual(got, want) {
		t.Errorf("from variables: %+v", got)
	}
}
