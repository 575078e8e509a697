package server

import (
	"context"

	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
)

func (s *Server) mountConsole(context.Context) error {
	ui.Mount(s.own)
	if !s.config.HasBusinesses() {
		return nil
	}
	s.console = console.Mount(console.Config{
		Mux: s.own, Edge: s.edge, Gate: s.Gate, Proposals: s.Proposals, Proxies: s.proxies, NewLimiter: s.newLimiter,
	})
	actions.Mount(s.console)
	s.console.Schedule(&s.jobs, s.mail)
	s.announce("Console", s.BaseURL()+account.HomePath)
	return nil
}
