package server

import (
	"context"

	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/docs"
)

// newDocs comes before the parts, since the site answers for every address that they leave free.
func (s *Server) newDocs() *docs.Site {
	config := docs.Config{Edge: s.edge, Serves: s.serves}
	if s.config.HasBusinesses() {
		config.Console = account.HomePath
	}
	return docs.New(config)
}

func (s *Server) mountDocs(context.Context) error {
	s.announce("Docs", s.BaseURL()+"/")
	s.docs.Mount(s.own)
	return nil
}
