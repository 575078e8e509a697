// Package loopback recognises the names by which a machine reaches only itself.
package loopback

import (
	"net/netip"
	"strings"
)

// Is reports whether host, which has no port or brackets, is localhost or a
// loopback address. Names under localhost are not: a resolver may send them anywhere.
func Is(host string) bool {
	if strings.EqualFold(host, "localhost") {
		return true
	}
	addr, err := netip.ParseAddr(host)
	return err == nil && addr.IsLoopback()
}
