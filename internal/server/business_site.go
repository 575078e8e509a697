package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/signup"
)

// mountSite serves the booking sites, and settles their addresses for the parts that link to them.
func (s *Server) mountSite() {
	domain, otherHosts := s.config.SiteDomain, slices.Clone(s.hosts)
	s.siteURL = func(slug string) string {
		name := slug + "." + domain
		// The server's own name or a brand's can lie under the domain too.
		taken := func(handlerOf func(string) http.Handler) bool { return handlerOf(name) != nil }
		if domain == "" || name == s.ownName || slices.ContainsFunc(otherHosts, taken) {
			return s.BaseURL() + site.Path(slug)
		}
		return s.urlAt(name)
	}
	sites := site.New(site.Config{
		Edge: s.edge, Gate: s.Gate, Proxies: s.proxies, NewLimiter: s.newLimiter, URL: s.siteURL, MovedTo: signup.MovedTo,
	})
	sites.Mount(s.own)
	if domain == "" {
		return
	}
	handler := sites.Hosts(func(host string) string { return strings.TrimSuffix(hostName(host), "."+domain) })
	s.hosts = append(s.hosts, func(name string) http.Handler {
		if _, parent, _ := strings.Cut(name, "."); parent == domain {
			return handler
		}
		return nil
	})
	s.announce("Booking sites", s.urlAt("{slug}."+domain)+"/")
}

var domainName = regexp.MustCompile(`^([a-z0-9]([a-z0-9-]*[a-z0-9])?(\.|$))+$`)

// parseDomain returns a domain as hosts are compared. It may be empty.
func parseDomain(written string) (string, error) {
	domain := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(written)), ".")
	if _, notAddress := netip.ParseAddr(domain); domain != "" && (notAddress == nil || !domainName.MatchString(domain)) {
		return "", fmt.Errorf("%q must be a domain name alone, such as book.example, with no scheme, port or wildcard", written)
	}
	return domain, nil
}
