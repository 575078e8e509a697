package server

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/datastore"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/tool"
)

// jobStopTime is how long shutdown waits for a job that ignores being cancelled.
const jobStopTime = 15 * time.Second

// storage is what the parts keep state in and send mail with.
type storage struct {
	// db and mail are set when the server has businesses; db also with a DatabaseURL.
	db   *postgres.DB
	mail mail.Sender
	// jobs takes the parts' workers, and starts once all are mounted.
	jobs postgres.Jobs
	// counts is nil when no other replica can exist, and memory will do.
	counts *ratelimit.Postgres
}

// HasBusinesses reports whether an endpoint that is not public is served. Those need a database and mail.
func (c Config) HasBusinesses() bool {
	return slices.ContainsFunc(tools.Endpoints, func(e *tool.Endpoint) bool { return e.Credentials != tool.CredentialsNone && c.serves(e) })
}

func (s *Server) mountMail(context.Context) (err error) {
	c := s.config
	if !c.HasBusinesses() {
		return nil
	}
	s.mail, err = mail.New(mail.Config{
		SMTPURL: c.SMTPURL, From: c.MailFrom, Loopback: s.local, StateDir: c.StateDir, Out: cmp.Or(c.Out, io.Discard), Now: c.Now,
	})
	if err == nil && c.SMTPURL == "" {
		s.announce("Mail", mail.Folder(c.StateDir)+" (written there, not sent)")
	}
	return err
}

func (s *Server) mountDatabase(ctx context.Context) (err error) {
	c := s.config
	if !c.HasBusinesses() && c.DatabaseURL == "" {
		return nil
	}
	if s.db, err = datastore.Open(ctx, postgres.Config{
		URL: c.DatabaseURL, StateDir: c.StateDir, Public: s.public() && c.HasBusinesses(), Log: c.Log,
	}); err != nil {
		return err
	}
	s.onClose(s.db.Close)

	probe, err := s.db.NewProbe(ctx)
	if err != nil {
		return err
	}
	s.whenReady(probe.Check)

	if c.DatabaseURL == "" {
		s.announce("Data", c.StateDir)
		return nil
	}
	s.counts, err = ratelimit.NewPostgres(ctx, s.db, c.Log)
	return err
}

// startJobs comes after every part, so that jobs stop before anything that they use is closed.
func (s *Server) startJobs(ctx context.Context) error {
	s.onClose(func() error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), jobStopTime)
		defer cancel()
		return s.jobs.Stop(ctx)
	})
	return s.jobs.Start(ctx, s.db)
}

// newLimiter returns the limiter for a rule, in the store that this server keeps counts in.
func (s *Server) newLimiter(rule ratelimit.Rule) ratelimit.Limiter {
	if s.counts == nil {
		return ratelimit.NewMemory(rule)
	}
	return s.counts.Limiter(rule)
}
