package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"example.com/lattice/internal/server"
)

const defaultAddr = "127.0.0.1:8080"

type serveCommand struct {
	Addr           string        `default:"${addr}" env:"LATTICE_ADDR" help:"Where to listen. Port 0 takes any free one."`
	BaseURL        string        `env:"LATTICE_BASE_URL" placeholder:"URL" help:"The server's public address, which links are built from. By default, --addr over HTTP."`
	Endpoints      []string      `env:"LATTICE_ENDPOINTS" placeholder:"ID" help:"The endpoints to serve. By default, all."`
	RateLimit      int           `default:"100" env:"LATTICE_RATE_LIMIT" help:"Requests a minute from one client address to a public endpoint; 0 for no limit."`
	TrustedProxies []string      `env:"LATTICE_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For is believed."`
	AllowOrigin    []string      `env:"LATTICE_ALLOW_ORIGIN" placeholder:"ORIGIN" help:"Other web origins whose pages may call the endpoints; * for all."`
	ReadTimeout    time.Duration `default:"10s" env:"LATTICE_READ_TIMEOUT" help:"How long a request of up to 64 KiB may take to arrive."`
	Sample         bool          `env:"LATTICE_SAMPLE" help:"Keep a sample business, and print a key to it."`

	databaseFlags
	SMTPURL  string `name:"smtp-url" env:"LATTICE_SMTP_URL" placeholder:"URL" help:"The mail server, as smtp://user:password@host:587 or smtps://. Required unless --base-url is loopback."`
	MailFrom string `env:"LATTICE_MAIL_FROM" placeholder:"ADDRESS" help:"Who mail comes from. Required with --smtp-url."`

	MetricsAddr string `group:"Operating" env:"LATTICE_METRICS_ADDR" placeholder:"ADDR" help:"Serve Prometheus metrics at /metrics on this loopback or private address."`
	LogFormat   string `group:"Operating" default:"text" enum:"text,json" env:"LATTICE_LOG_FORMAT" help:"text or json."`
	LogRequests bool   `group:"Operating" env:"LATTICE_LOG_REQUESTS" help:"Log each request's id, route, status and time."`
	AuditDays   int    `group:"Operating" default:"${auditDays}" env:"LATTICE_AUDIT_DAYS" help:"How long audit rows and decided proposals are kept."`

	productFlags
}

// Validate refuses 0, which could be meant as no days or as no limit.
func (c *serveCommand) Validate() error {
	if c.AuditDays == 0 {
		return errors.New("--audit-days: give a number of days from 1")
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context) error {
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	if c.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	s, err := server.New(ctx, server.Config{
		Addr:           c.Addr,
		BaseURL:        c.BaseURL,
		Endpoints:      c.Endpoints,
		RateLimit:      c.RateLimit,
		TrustedProxies: c.TrustedProxies,
		AllowOrigins:   c.AllowOrigin,
		ReadTimeout:    c.ReadTimeout,
		Sample:         c.Sample,
		ProductConfig:  c.productConfig(),
		StateDir:       c.State,
		DatabaseURL:    c.DatabaseURL,
		SMTPURL:        c.SMTPURL,
		MailFrom:       c.MailFrom,
		AuditDays:      c.AuditDays,
		MetricsAddr:    c.MetricsAddr,
		LogRequests:    c.LogRequests,
		Out:            os.Stdout,
		Log:            log,
	})
	if err != nil {
		return err
	}
	if err := s.Welcome(os.Stdout, os.Args[0]); err != nil {
		log.Warn("cannot print the addresses", "error", err)
	}
	return s.Serve(ctx)
}
