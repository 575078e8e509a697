package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/tool"
)

// maxAuditDays is a century.
const maxAuditDays = 36500

// Config is how a server is set up. Its errors name the flags of lattice serve.
type Config struct {
	// Addr is where to listen. Port 0 takes any free one.
	Addr string
	// BaseURL is the address that links are built from. Empty means Addr, over HTTP.
	BaseURL string
	// Endpoints holds ids from spec/endpoints.yaml. Empty means all.
	Endpoints []string
	// RateLimit is the requests a minute from one client to each public endpoint. 0 is no limit.
	RateLimit      int
	TrustedProxies []string
	AllowOrigins   []string
	// ReadTimeout is how long a request of ordinary size may take to arrive.
	ReadTimeout time.Duration

	// Sample makes the sample business if it is missing, and a key to it for Welcome to print.
	Sample bool

	ProductConfig

	// StateDir holds the private database, which is used when DatabaseURL is
	// empty, and the mail, when SMTPURL is.
	StateDir    string
	DatabaseURL string
	SMTPURL     string
	MailFrom    string
	// Out is told of each message that is written to StateDir. It may be nil.
	Out io.Writer

	// ClientDocuments fetches OAuth clients' metadata documents. Nil reaches public addresses only.
	ClientDocuments http.RoundTripper

	// AuditDays is how long audit rows and decided proposals are kept. 0 is retention.DefaultDays.
	AuditDays int
	// MetricsAddr, unless it is empty, is where metrics are served.
	MetricsAddr string
	// LogRequests logs a line for every request.
	LogRequests bool

	// Log and Now default to slog.Default and time.Now.
	Log *slog.Logger
	Now func() time.Time
}

// settle fills in defaults and reports every mistake in the settings.
func (s *Server) settle() error {
	c := &s.config
	c.Log = logs.Guard(cmp.Or(c.Log, slog.Default()))
	c.ReadTimeout = cmp.Or(c.ReadTimeout, 10*time.Second)
	if c.Now == nil {
		c.Now = time.Now
	}

	var mistakes []error
	note := func(flag string, err error) {
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s: %w", flag, err))
		}
	}
	var err error
	if c.BaseURL != "" {
		s.edge.BaseURL, err = parseOrigin(c.BaseURL)
		if err == nil && !strings.HasPrefix(s.edge.BaseURL, "http://") && !strings.HasPrefix(s.edge.BaseURL, "https://") {
			err = fmt.Errorf("%q must begin with http:// or https://", c.BaseURL)
		}
		note("--base-url", err)
	}
	for _, origin := range c.AllowOrigins {
		if origin != "*" {
			origin, err = parseOrigin(origin)
			note("--allow-origin", err)
		}
		s.edge.Origins = append(s.edge.Origins, origin)
	}
	s.proxies, err = ratelimit.ParseProxies(c.TrustedProxies)
	note("--trusted-proxies", err)
	if s.behindProxy() {
		s.proxies = append(s.proxies, thisMachine...)
	}
	note("--endpoints", checkEndpoints(c.Endpoints))
	if c.RateLimit < 0 {
		note("--rate-limit", errors.New("give a number of requests a minute, or 0 for no limit"))
	}
	if c.ReadTimeout < 0 {
		note("--read-timeout", errors.New("give a time such as 10s; with no limit, a slow client could hold a connection for ever"))
	}
	note("--metrics-addr", checkMetricsAddr(c.MetricsAddr))
	if c.AuditDays < 0 || c.AuditDays > maxAuditDays {
		note("--audit-days", fmt.Errorf("give a number of days from 1 to %d", maxAuditDays))
	}
	if mistakes == nil {
		// What could not be read cannot be judged.
		mistakes = append(mistakes, s.checkPublic())
	}
	for _, p := range products {
		if p.check != nil {
			mistakes = append(mistakes, p.check(s))
		}
	}
	return errors.Join(mistakes...)
}

// serves reports whether the endpoint is switched on.
func (c Config) serves(endpoint *tool.Endpoint) bool {
	return len(c.Endpoints) == 0 || slices.Contains(c.Endpoints, endpoint.ID)
}

func (s *Server) serves(endpoint *tool.Endpoint) bool { return s.config.serves(endpoint) }

func checkEndpoints(ids []string) error {
	var known []string
	for _, endpoint := range tools.Endpoints {
		known = append(known, endpoint.ID)
	}
	for _, id := range ids {
		if !slices.Contains(known, id) {
			return fmt.Errorf("there is no endpoint %q; choose from %s", id, strings.Join(known, ","))
		}
	}
	return nil
}

// parseOrigin returns an address as a browser would write it in an Origin header.
func parseOrigin(address string) (string, error) {
	u, err := url.Parse(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(address)), "/"))
	if err != nil || u.Scheme == "" || u.Hostname() == "" || u.String() != u.Scheme+"://"+u.Host {
		return "", fmt.Errorf("%q must be a scheme and a host, such as https://app.example, with no path", address)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return strings.TrimSuffix(u.String(), defaultPort), nil
}

// urlOf returns the address at which this machine reaches a listener.
func urlOf(listener net.Listener) string {
	addr := *listener.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}
	return strings.TrimSuffix("http://"+addr.String(), ":80")
}
