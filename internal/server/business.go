package server

import (
	"context"
	"fmt"
	"time"

	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/pages"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/business/rezone"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/signup"
)

func (s *Server) checkBusiness() (err error) {
	if s.config.SiteDomain, err = parseDomain(s.config.SiteDomain); err != nil {
		return fmt.Errorf("--site-domain: %w", err)
	}
	return nil
}

// mountBusiness adds what booking needs beside its capabilities: the console's pages, the booking sites and the jobs.
func (s *Server) mountBusiness(ctx context.Context) error {
	if !s.config.HasBusinesses() {
		return nil
	}
	// What is scheduled must follow this build's time zone rules before any call or job reads it.
	if err := rezone.Run(ctx, s.db, s.config.Now(), s.config.Log); err != nil {
		return err
	}
	pages.Mount(s.console, signup.HasAssistant)
	s.mountSite()

	// This keeps every weekly series' sessions ahead of the booking horizon.
	postgres.Work(&s.jobs, &sessions.Extender{DB: s.db, Now: s.config.Now})
	s.jobs.Every(24*time.Hour, sessions.Extend{})

	from, err := mail.ParseFrom(s.config.MailFrom)
	if err != nil {
		return err
	}
	messages.Worker{
		DB: s.db, Sender: s.mail, From: from.Address, Now: s.config.Now,
		BookingLink:     func(slug, token string) string { return s.siteURL(slug) + site.BookingPath(token) },
		UnsubscribeLink: func(slug, token string) string { return s.siteURL(slug) + site.UnsubscribePath(token) },
	}.Register(&s.jobs)
	return nil
}
