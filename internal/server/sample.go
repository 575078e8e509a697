package server

import (
	"context"
	"errors"
	"fmt"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/sample"
	"example.com/lattice/internal/tool"
)

// mountSample keeps the business of --sample, and has Welcome suggest a read in it.
// It does nothing on a server that has no businesses.
func (s *Server) mountSample(ctx context.Context, describe func() sample.Business, read *tool.Tool) error {
	if !s.config.Sample || !s.config.HasBusinesses() {
		return nil
	}
	business := describe()
	s.welcome.read = read
	owner, err := sample.Open(ctx, s.Gate, business)
	if err == nil && s.serves(tools.TenantEndpoint) {
		s.welcome.key, err = sample.NewKey(ctx, s.Gate, owner)
	}
	if err != nil {
		return fmt.Errorf("--sample: %w", err)
	}
	home := console.Path(sample.Slug)
	if site := s.console.Product.Site; site != nil {
		home = site(sample.Slug).URL
	}
	s.announce("Sample business", fmt.Sprintf("%s (owner %s)", s.BaseURL()+home, business.OwnerEmail))
	link, err := s.console.Auth.NewLink(ctx, business.OwnerEmail, console.Path(sample.Slug))
	// Whoever tries the sample may have handed it to another owner.
	if err == nil {
		s.announce("Sample sign-in", fmt.Sprintf("%s (once, for %.0f minutes)", link, account.LinkLifetime.Minutes()))
	} else if !errors.Is(err, problems.ErrNotFound) {
		return fmt.Errorf("--sample: %w", err)
	}
	if s.welcome.key != "" {
		s.announce("Sample key", s.welcome.key)
	}
	return nil
}
