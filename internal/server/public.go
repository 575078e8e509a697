package server

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"

	"example.com/lattice/internal/base/loopback"
)

// widestProxies is the length of fc00::/7, the largest network that can be one operator's own.
const widestProxies = 7

// sharedSpace (RFC 6598) is not routed on the internet. Overlay networks use it.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// thisMachine is where a proxy beside the server connects from.
var thisMachine = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}

// behindProxy reports whether the public address can only be a proxy's: the server
// itself has no TLS, and on loopback no other machine reaches it.
func (s *Server) behindProxy() bool {
	base := s.edge.BaseURL
	return base != "" && !onLoopback(base) && (!inTheClear(base) || !s.listensPublicly())
}

func (s *Server) listensPublicly() bool {
	host, _, err := net.SplitHostPort(s.config.Addr)
	return err == nil && !loopback.Is(host)
}

// public reports whether other machines can reach the server, directly or through a proxy.
func (s *Server) public() bool {
	return s.listensPublicly() || s.edge.BaseURL != "" && !onLoopback(s.edge.BaseURL)
}

func onLoopback(address string) bool {
	u, err := url.Parse(address)
	return err == nil && loopback.Is(u.Hostname())
}

// inTheClear reports whether what is sent to an address crosses a network unencrypted.
func inTheClear(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Scheme == "http" && !loopback.Is(u.Hostname())
}

// checkPublic reports each setting that is unsafe on a server that others can
// reach. Public endpoints alone have no secret to lose, so less is asked of them. Mail
// and the database are checked where they are opened.
func (s *Server) checkPublic() error {
	if !s.public() {
		return nil
	}
	c, base := s.config, s.edge.BaseURL
	var unsafe []error
	refuse := func(wrong bool, format string, args ...any) {
		if wrong {
			unsafe = append(unsafe, fmt.Errorf(format, args...))
		}
	}
	for _, network := range s.proxies {
		refuse(network.Bits() < widestProxies,
			"--trusted-proxies: with %s, any client could claim any address and pass every rate limit; list your own proxies", network)
	}
	if !c.HasBusinesses() {
		return errors.Join(unsafe...)
	}
	refuse(c.BaseURL == "" || onLoopback(base),
		"--addr: other machines can reach %s, and would be served with no TLS and the trust meant for this one; "+
			"give the https:// address of your TLS proxy as --base-url, or listen on 127.0.0.1", c.Addr)
	refuse(inTheClear(base), "--base-url: keys, sign-in links and cookies would cross the network unencrypted; put a TLS proxy in front, "+
		"and give its https:// address")
	refuse(c.Sample, "--sample: it prints a key and a sign-in link to a real business on this server at each start; use it on loopback only")
	return errors.Join(unsafe...)
}

// warnPublic logs what is unwise on a public address, but may be seen to elsewhere.
func (s *Server) warnPublic() {
	c := s.config
	if !s.public() || !c.HasBusinesses() {
		return
	}
	if len(c.TrustedProxies) == 0 && s.listensPublicly() {
		c.Log.Warn("if your proxy is on another machine, every client is counted as it, so they share one rate limit: give --trusted-proxies")
	}
}

// checkMetricsAddr refuses an address that the internet may reach. It may be empty.
func checkMetricsAddr(address string) error {
	if address == "" {
		return nil
	}
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return err
	}
	if ip := resolved.AddrPort().Addr().Unmap(); !ip.IsLoopback() && !ip.IsPrivate() && !sharedSpace.Contains(ip) {
		return fmt.Errorf("metrics need no credentials, and %s may be open to the internet; give a loopback or private address, "+
			"such as 127.0.0.1:9090", address)
	}
	return nil
}
