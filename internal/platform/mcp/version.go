package mcp

import (
	"net/http"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/wire"
)

// isModern reports whether m is held to the rules of Modern: it is when it
// names any version that is not legacy. One that names none is 2025-03-26.
func isModern(m *message, header http.Header) bool {
	if given(m.metaVersion) && !IsLegacy(string(unquote(m.metaVersion))) {
		return true
	}
	version := wire.First(header, HeaderVersion)
	if string(unquote(m.method)) == MethodInitialize {
		// A handshake may offer any version, and some clients repeat the offer in the header.
		return version == Modern
	}
	return version != "" && !IsLegacy(version)
}

// checkModern holds a modern request to its _meta and its headers. A gateway
// may have routed on the headers, so they must say what the body says.
func checkModern(m *message, header http.Header) *Error {
	version := unquote(m.metaVersion)
	if version == nil {
		if named := wire.First(header, HeaderVersion); named != "" && named != Modern && !IsLegacy(named) {
			return unsupported(named)
		}
		return errorf(CodeInvalidParams, "params._meta must have %s, as a string.", MetaVersion)
	}
	if m.capabilities.Kind() != '{' {
		return errorf(CodeInvalidParams, "params._meta must have %s, as an object, which may be empty.", MetaCapabilities)
	}
	if err := checkHeader(header, HeaderVersion, m.metaVersion, "the protocol version in params._meta"); err != nil {
		return err
	}
	if string(version) != Modern {
		return unsupported(string(version))
	}
	if err := checkHeader(header, HeaderMethod, m.method, "the method"); err != nil {
		return err
	}
	switch string(unquote(m.method)) {
	case MethodCallTool:
		return checkHeader(header, HeaderName, m.name, "params.name")
	case MethodReadResource:
		return checkHeader(header, HeaderName, m.uri, "params.uri")
	}
	return nil
}

func checkHeader(header http.Header, key string, want jsontext.Value, source string) *Error {
	values := header[key]
	switch {
	case want.Kind() != '"':
		return errorf(CodeInvalidParams, "%s must be a string.", source)
	case len(values) == 0:
		return errorf(CodeHeaderMismatch, "The %s header is missing. It must repeat %s.", key, source)
	case len(values) > 1:
		return errorf(CodeHeaderMismatch, "The %s header was sent more than once.", key)
	}
	value, ok := values[0], true
	if key == HeaderName {
		value, ok = decodeHeader(value)
	}
	if !ok || value != string(unquote(want)) {
		return errorf(CodeHeaderMismatch, "The %s header does not match %s.", key, source)
	}
	return nil
}

func unsupported(requested string) *Error {
	err := errorf(CodeUnsupportedVersion, "Unsupported protocol version. Use one of %s.", strings.Join(Versions, ", "))
	err.Data = wire.Marshal(struct {
		Supported []string `json:"supported"`
		Requested string   `json:"requested"`
	}{Versions, requested})
	return err
}
