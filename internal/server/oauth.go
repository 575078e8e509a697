package server

import (
	"context"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/oauth"
)

// mountOAuth serves the authorization server at the server's own address alone, so no other host has any of it.
func (s *Server) mountOAuth(context.Context) error {
	if s.serves(tools.TenantEndpoint) {
		oauth.Mount(s.console, s.config.ClientDocuments)
	}
	if s.config.HasBusinesses() { // Any replica may come to lead the jobs.
		oauth.Schedule(&s.jobs, s.Gate)
	}
	return nil
}
