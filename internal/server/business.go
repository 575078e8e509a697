package server

import (
	"context"
	"errors"
	"fmt"

	"example.com/lattice/internal/business/pages"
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
	pages.Mount(s.console, signup.HasAssistant)
	return errors.Join(s.mountZones(ctx), s.mountSeries(ctx), s.mountSite(ctx), s.mountMessages(ctx))
}
