package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

const publicURL = "https://lattice.example"

// Each is refused before anything listens or connects.
func TestUnsafeSettingsAreRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		says   string
		change func(*server.Config)
	}{
		{"--addr: other machines", func(c *server.Config) { c.Addr, c.BaseURL = ":0", "" }},
		{"--addr: other machines", func(c *server.Config) { c.Addr, c.BaseURL = "[::]:0", "http://localhost:8080" }},
		{"--base-url: keys", func(c *server.Config) { c.BaseURL = "http://lattice.example" }},
		{"--sample: it prints", func(c *server.Config) { c.Sample = true }},
		{"--trusted-proxies: with 0.0.0.0/0", func(c *server.Config) { c.TrustedProxies = []string{"10.0.0.0/8", "0.0.0.0/0"} }},
		{"--trusted-proxies: with ::/1", func(c *server.Config) { c.TrustedProxies, c.Endpoints = []string{"::/1"}, []string{knowledgeOnly} }},
		{"--trusted-proxies: with 0.0.0.0/0", func(c *server.Config) { c.TrustedProxies = []string{"::ffff:0.0.0.0/96"} }},
		{"--read-timeout: give a time", func(c *server.Config) { c.ReadTimeout = -1 }},
		{"--allow-origin: with *", func(c *server.Config) { c.AllowOrigins = []string{"*"} }},
		{"--stripe-url: Stripe's key", func(c *server.Config) { c.Signup.Stripe.BaseURL = "http://stripe.example" }},
		{"--model-url: the model's key", func(c *server.Config) { c.Signup.Concierge.BaseURL = "http://model.example" }},
		{"--metrics-addr: metrics need no", func(c *server.Config) { c.MetricsAddr = ":0" }},
		{"--metrics-addr: metrics need no", func(c *server.Config) { c.MetricsAddr, c.BaseURL = "192.0.2.1:0", "" }},
	} {
		config := server.Config{Addr: "127.0.0.1:0", BaseURL: publicURL}
		c.change(&config)
		if _, err := server.New(t.Context(), config); err == nil || !strings.HasPrefix(err.Error(), c.says) ||
			strings.Contains(err.Error(), "\n") {
			t.Errorf("want %q alone, got %v", c.says, err)
		}
	}
}

func TestWhatIsOnlyUnusualIsServed(t *testing.T) {
	for _, change := range []func(*server.Config){
		func(c *server.Config) {
			c.Endpoints, c.BaseURL, c.AllowOrigins = []string{knowledgeOnly}, "http://lattice.example", []string{"*"}
		},
		func(c *server.Config) {
			c.Endpoints, c.BaseURL, c.AllowOrigins = []string{"tenant"}, publicURL, []string{"*"}
			c.TrustedProxies = []string{"10.0.0.0/8", "fc00::/7"}
		},
		func(c *server.Config) { c.AllowOrigins, c.TrustedProxies = []string{"*"}, []string{"0.0.0.0/0"} },
	} {
		wantStatus(t, servertest.Start(t, change), "/readyz", http.StatusOK)
	}
}

func TestRolesThatAreTooStrongAreRefused(t *testing.T) {
	// A role belongs to the whole cluster, so this test has one of its own.
	database, _ := pgtest.Private(t)
	asSuperuser := strings.Replace(database.URL(), "//"+private.Owner+"@", "//"+private.Superuser+"@", 1)
	refused := func(config server.Config, says string) {
		t.Helper()
		config.Addr, config.SMTPURL, config.MailFrom = "127.0.0.1:0", "smtp://mail.example", "a@lattice.example"
		if _, err := server.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
	refused(server.Config{BaseURL: publicURL, DatabaseURL: asSuperuser}, "is a superuser")

	conn, err := pgx.Connect(t.Context(), asSuperuser)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), "ALTER ROLE lattice_app BYPASSRLS"); err != nil {
		t.Fatal(err)
	}
	refused(server.Config{DatabaseURL: database.URL()}, "row security does not bind")
}

func TestClientsOfAProxyOnThisMachineAreCountedApart(t *testing.T) {
	for name, c := range map[string]struct {
		base    string
		proxies []string
		// hops is what the proxy adds after the client's address.
		hops   string
		second int
	}{
		"with no flag":         {base: publicURL, second: http.StatusOK},
		"behind another proxy": {base: publicURL, proxies: []string{"10.0.0.0/8"}, hops: ", 10.0.0.1", second: http.StatusOK},
		"on a local server":    {base: "http://localhost", second: http.StatusTooManyRequests},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, func(config *server.Config) {
				config.RateLimit, config.BaseURL, config.TrustedProxies = 1, c.base, c.proxies
			})
			s.SetClock(s.Now())
			_, host, _ := strings.Cut(c.base, "://")
			for _, step := range []struct {
				forwarded string
				want      int
			}{
				{"192.0.2.1", http.StatusOK},
				{"192.0.2.2", c.second},
				{"192.0.2.3, 192.0.2.1", http.StatusTooManyRequests},
			} {
				got := s.With("Host", host).With("X-Forwarded-For", step.forwarded+c.hops).REST(t, tools.GetTopic.Tool, gst)
				if got.Status != step.want {
					t.Errorf("%s: %s", step.forwarded, got)
				}
			}
		})
	}
}
