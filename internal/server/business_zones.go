package server

import (
	"context"

	"example.com/lattice/internal/business/rezone"
)

// mountZones brings what is scheduled to this build's time zone rules, before any call or job reads it.
func (s *Server) mountZones(ctx context.Context) error {
	if !s.config.HasBusinesses() {
		return nil
	}
	return rezone.Run(ctx, s.db, s.config.Now(), s.config.Log)
}
