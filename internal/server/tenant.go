package server

import (
	"context"
	"fmt"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/discovery"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/proposal"
)

// modules is the tools.Modules of this server. The platform's are here, and the products' in modules.go.
type modules struct {
	discovery *discovery.Handlers
	proposals *proposal.Service
}

func (m modules) Discovery() tools.DiscoveryHandlers { return m.discovery }
func (m modules) Grant() tools.GrantHandlers         { return m.discovery }
func (m modules) Proposals() tools.ProposalsHandlers { return m.proposals }

// Businesses is the way in to every business, for a server or for lattice admin.
type Businesses struct {
	Gate      *gate.Gate
	Proposals *proposal.Service
}

// OpenBusinesses mounts every tool of the tenant endpoint on a gate.
func OpenBusinesses(ctx context.Context, config gate.Config) (Businesses, error) {
	config.Endpoint, config.GrantPath, config.ProposalPath = tools.TenantEndpoint, console.GrantPath, console.ProposalPath
	g, err := gate.New(ctx, config)
	if err != nil {
		return Businesses{}, fmt.Errorf("open the gate: %w", err)
	}
	m := modules{discovery: discovery.New(g), proposals: proposal.New(g, addedAsNeeded)}
	g.Mount(m.proposals.Propose, tools.Bind(g.Endpoint, m))
	return Businesses{Gate: g, Proposals: m.proposals}, nil
}

// mountTenant opens the gate, which the pages need too, and serves it to agents.
func (s *Server) mountTenant(ctx context.Context) (err error) {
	c := s.config
	if !c.HasBusinesses() {
		return nil
	}
	s.Businesses, err = OpenBusinesses(ctx, gate.Config{DB: s.db, BaseURL: s.BaseURL(), Now: c.Now, Log: c.Log, Resources: s.docs.Resources()})
	if err != nil {
		return err
	}
	s.Gate.Schedule(&s.jobs)
	s.Proposals.Schedule(&s.jobs)
	if s.serves(tools.TenantEndpoint) {
		s.mountEndpoint(tools.TenantEndpoint, s.Gate)
	}
	return db.New(s.db.Owner).ServerSetAddress(ctx, s.BaseURL())
}
