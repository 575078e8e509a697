// Package mcp is the Model Context Protocol over stateless HTTP: one JSON-RPC
// message in, one JSON reply out, with no sessions, event streams or batches.
// It serves any tool.Endpoint, and knows no tool by name.
package mcp

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// The protocol versions that have a part to play.
const (
	// Modern is the version whose every request describes itself, in _meta and in headers.
	Modern = "2026-07-28"
	// NewestLegacy is the last version to begin with initialize.
	NewestLegacy = "2025-11-25"
)

// Versions lists every version served, newest first.
var Versions = []string{Modern, NewestLegacy, "2025-06-18", "2025-03-26"}

// IsLegacy reports whether version is one of those served that begin with initialize.
func IsLegacy(version string) bool { return slices.Contains(Versions[1:], version) }

// The methods.
const (
	MethodDiscover      = "server/discover"
	MethodInitialize    = "initialize"
	MethodPing          = "ping"
	MethodListTools     = "tools/list"
	MethodCallTool      = "tools/call"
	MethodListResources = "resources/list"
	MethodListTemplates = "resources/templates/list"
	MethodReadResource  = "resources/read"
)

// The headers that repeat parts of a modern request, in net/http's canonical form.
const (
	HeaderVersion = "Mcp-Protocol-Version"
	HeaderMethod  = "Mcp-Method"
	// HeaderName holds a tool's name or a resource's URI, through EncodeHeader.
	HeaderName = "Mcp-Name"
)

// The keys of a modern request's _meta.
const (
	MetaVersion      = "io.modelcontextprotocol/protocolVersion"
	MetaCapabilities = "io.modelcontextprotocol/clientCapabilities"
	MetaClientInfo   = "io.modelcontextprotocol/clientInfo"
)

// The JSON-RPC error codes.
const (
	CodeParseError         = -32700
	CodeInvalidRequest     = -32600
	CodeMethodNotFound     = -32601
	CodeInvalidParams      = -32602
	CodeInternalError      = -32603
	CodeHeaderMismatch     = -32020
	CodeUnsupportedVersion = -32022
	// CodeResourceNotFound is for legacy versions only.
	CodeResourceNotFound = -32002
)

// Error is a JSON-RPC error.
type Error struct {
	Code    int            `json:"code"`
	Message string         `json:"message"`
	Data    jsontext.Value `json:"data,omitzero"`
}

func (e *Error) Error() string { return fmt.Sprintf("%s (JSON-RPC error %d)", e.Message, e.Code) }

const (
	encodedPrefix = "=?base64?"
	encodedSuffix = "?="
)

// EncodeHeader returns value as HeaderName must carry it: as it is when a
// header can hold it unchanged, and otherwise in the protocol's Base64 form.
func EncodeHeader(value string) string {
	_, ambiguous := encodedPart(value)
	unprintable := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
	if !ambiguous && !unprintable && value == strings.TrimSpace(value) {
		return value
	}
	return encodedPrefix + base64.StdEncoding.EncodeToString([]byte(value)) + encodedSuffix
}

// decodeHeader undoes EncodeHeader.
func decodeHeader(header string) (value string, ok bool) {
	encoded, isEncoded := encodedPart(header)
	if !isEncoded {
		return header, true
	}
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	return string(decoded), err == nil
}

func encodedPart(header string) (string, bool) {
	rest, opens := strings.CutPrefix(header, encodedPrefix)
	encoded, closes := strings.CutSuffix(rest, encodedSuffix)
	return encoded, opens && closes
}
