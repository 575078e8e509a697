package ratelimit

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies is the networks whose X-Forwarded-For header is believed. The zero
// value believes nobody.
type Proxies []netip.Prefix

// mappedBits is the length of ::ffff:0:0/96, which holds IPv4 addresses written as IPv6.
const mappedBits = 96

// ParseProxies reads addresses and CIDR networks.
func ParseProxies(entries []string) (Proxies, error) {
	var proxies Proxies
	for _, entry := range entries {
		entry = strings.TrimSpace(entry)
		if addr, err := netip.ParseAddr(entry); err == nil {
			proxies = append(proxies, netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()))
			continue
		}
		network, err := netip.ParsePrefix(entry)
		if err != nil {
			return nil, fmt.Errorf("%q is neither an address such as 10.0.0.1 nor a network such as 10.0.0.0/8", entry)
		}
		// Senders are compared in their IPv4 form.
		if addr := network.Addr(); addr.Is4In6() && network.Bits() >= mappedBits {
			network = netip.PrefixFrom(addr.Unmap(), network.Bits()-mappedBits)
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

// Client returns the key that r counts against: its sender's IPv4 address, or
// the /64 of an IPv6 one, since one subscriber holds all of that.
func (p Proxies) Client(r *http.Request) string {
	if len(p) == 0 && !strings.HasPrefix(r.RemoteAddr, "[") {
		// net/http has already written an IPv4 address in its one form.
		ipv4, _, _ := strings.Cut(r.RemoteAddr, ":")
		return ipv4
	}
	addr := p.sender(r)
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().String()
	}
	return addr.String()
}

// sender reads X-Forwarded-For from the right, where each trusted proxy has
// added the address that it saw. All that stands before the first untrusted
// address is that sender's own claim.
func (p Proxies) sender(r *http.Request) netip.Addr {
	addr := parseHop(r.RemoteAddr)
	if !p.trusts(addr) {
		return addr
	}
	hops := strings.Join(r.Header["X-Forwarded-For"], ",")
	for hops != "" && p.trusts(addr) {
		comma := strings.LastIndexByte(hops, ',')
		hop := parseHop(strings.TrimSpace(hops[comma+1:]))
		if !hop.IsValid() {
			break
		}
		addr, hops = hop, hops[:max(comma, 0)]
	}
	return addr
}

func (p Proxies) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// parseHop reads an address with or without a port. Anything else is the zero Addr.
func parseHop(hop string) netip.Addr {
	withPort, err := netip.ParseAddrPort(hop)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(hop)
	}
	return addr.Unmap().WithZone("")
}
