package oauth

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"example.com/lattice/internal/platform/wire"
)

// errorCode is an error of the OAuth specifications. Clients act on these, not on problem types.
type errorCode string

const (
	invalidRequest          errorCode = "invalid_request"
	invalidClient           errorCode = "invalid_client"
	invalidGrant            errorCode = "invalid_grant"
	invalidTarget           errorCode = "invalid_target"
	invalidRedirectURI      errorCode = "invalid_redirect_uri"
	invalidClientMetadata   errorCode = "invalid_client_metadata"
	unsupportedGrantType    errorCode = "unsupported_grant_type"
	unsupportedResponseType errorCode = "unsupported_response_type"
	accessDenied            errorCode = "access_denied"
	serverError             errorCode = "server_error"
	temporarilyUnavailable  errorCode = "temporarily_unavailable"
)

// refusal is an error in the form of RFC 6749, section 5.2.
type refusal struct {
	Code        errorCode `json:"error"`
	Description string    `json:"error_description"`
}

func (r *refusal) Error() string { return string(r.Code) + ": " + r.Description }

// because returns a refusal whose description has only the characters that the RFC allows.
func (c errorCode) because(format string, args ...any) *refusal {
	return &refusal{Code: c, Description: strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			return '\''
		case r < ' ' || r > '~' || r == '\\':
			return '?'
		}
		return r
	}, fmt.Sprintf(format, args...))}
}

// refuse answers a client. An outage is never an invalid grant, on which it would throw its tokens away.
func (s *server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusBadRequest
	why, ok := errors.AsType[*refusal](err)
	if !ok {
		p := s.Edge.Problem(w, r, err)
		code := invalidRequest
		switch status = p.Status; status {
		case http.StatusTooManyRequests, http.StatusServiceUnavailable:
			code = temporarilyUnavailable
			wire.SetRetryAfter(w, p)
		case http.StatusInternalServerError:
			code = serverError
		}
		why = code.because("%s", p.Detail)
	}
	wire.Send(w, status, wire.JSON, wire.Marshal(why))
}
