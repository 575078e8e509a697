package wire

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/lattice/gen/problems"
)

// Screen checks the Origin header and sets the CORS headers. It reports false
// when it has answered the request itself: a refused origin, or a preflight,
// which is told of methods. Browsers are never invited to send cookies.
func (e *Edge) Screen(w http.ResponseWriter, r *http.Request, methods string) bool {
	origins, fromBrowser := r.Header["Origin"]
	if !fromBrowser {
		return true
	}
	header := w.Header()
	header.Add("Vary", "Origin")
	if len(origins) != 1 || !e.trusts(strings.ToLower(origins[0])) {
		e.Refuse(w, r, problems.OriginNotAllowed("Pages from %.100q may not call this server.", origins[0]))
		return false
	}
	header.Set("Access-Control-Allow-Origin", origins[0])
	header.Set("Access-Control-Expose-Headers", "WWW-Authenticate, Retry-After")
	if r.Method != http.MethodOptions {
		return true
	}
	header.Set("Access-Control-Allow-Methods", methods)
	// Clients add headers of their own, such as trace context, and a trusted page may send any.
	header["Access-Control-Allow-Headers"] = r.Header["Access-Control-Request-Headers"]
	header.Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
	return false
}

func (e *Edge) trusts(origin string) bool {
	if origin == e.BaseURL || slices.Contains(e.Origins, origin) || slices.Contains(e.Origins, "*") {
		return true
	}
	page, err := url.Parse(origin)
	return err == nil && e.TrustsHost != nil && e.TrustsHost(page.Hostname())
}
