package server

import (
	"context"
	"time"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/sessions"
)

// mountSeries keeps every weekly series' sessions ahead of the booking horizon.
func (s *Server) mountSeries(context.Context) error {
	if s.config.HasBusinesses() {
		postgres.Work(&s.jobs, &sessions.Extender{DB: s.db, Now: s.config.Now})
		s.jobs.Every(24*time.Hour, sessions.Extend{})
	}
	return nil
}
