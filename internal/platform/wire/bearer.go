package wire

import (
	"net/http"
	"strings"
)

// Bearer returns the token of an Authorization header, or "" if it is of another scheme or absent.
func Bearer(header http.Header) string {
	scheme, token, _ := strings.Cut(header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
