package mcp

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

// freshFor is how long a client may keep a list or a page. It is short because
// a catalog or a grant can change at any time, and no notification says so.
const freshFor = time.Minute

// stamp is what every modern result has.
type stamp struct {
	ResultType string     `json:"resultType"`
	Meta       resultMeta `json:"_meta"`
}

type resultMeta struct {
	ServerInfo implementation `json:"io.modelcontextprotocol/serverInfo"`
}

type implementation struct {
	Name    string `json:"name"`
	Title   string `json:"title,omitzero"`
	Version string `json:"version"`
}

// cacheable is what a modern result drawn from a catalog has.
type cacheable struct {
	stamp
	TTLMs      int64  `json:"ttlMs"`
	CacheScope string `json:"cacheScope"`
}

// profile is what discovery and the handshake both say of the server.
type profile struct {
	Capabilities struct {
		Tools     struct{} `json:"tools"`
		Resources struct{} `json:"resources"`
	} `json:"capabilities"`
	Instructions string `json:"instructions,omitzero"`
}

type discoverResult struct {
	*cacheable
	SupportedVersions []string `json:"supportedVersions"`
	profile
}

type initializeResult struct {
	ProtocolVersion string         `json:"protocolVersion"`
	ServerInfo      implementation `json:"serverInfo"`
	profile
}

type toolsResult struct {
	*cacheable
	Tools []jsontext.Value `json:"tools"`
}

// describe answers every request but a tool call.
func (x *exchange) describe(method string, catalog *tool.Catalog) {
	switch {
	case method == MethodDiscover:
		// Legacy versions have no discovery, so whoever asks gets the modern answer.
		x.modern = true
		x.succeed(discoverResult{x.caching(catalog), Versions, x.profile(catalog)})
	case method == MethodInitialize && !x.modern:
		x.initialize(catalog)
	case method == MethodPing && !x.modern:
		x.succeed(struct{}{})
	case method == MethodListTools:
		x.listTools(catalog)
	case method == MethodListResources:
		x.listResources(catalog)
	case method == MethodListTemplates:
		x.succeed(templatesResult{cacheable: x.caching(catalog)})
	case method == MethodReadResource:
		x.readResource(catalog)
	case method == MethodInitialize || method == MethodPing:
		x.fail(http.StatusNotFound, errorf(CodeMethodNotFound, "Version %s has no %s. Use %s.", Modern, method, MethodDiscover))
	default:
		x.fail(http.StatusNotFound, errorf(CodeMethodNotFound, "Unknown method %.100q. This server has tools and resources.", method))
	}
}

func (x *exchange) succeed(result any) { x.send(http.StatusOK, "result", wire.Marshal(result)) }

func (x *exchange) initialize(catalog *tool.Catalog) {
	version := string(unquote(x.protocolVersion))
	if !IsLegacy(version) {
		version = NewestLegacy
	}
	x.succeed(initializeResult{version, x.identity(catalog), x.profile(catalog)})
}

func (x *exchange) listTools(catalog *tool.Catalog) {
	if x.hasCursor() {
		x.refuseCursor()
		return
	}
	result := toolsResult{cacheable: x.caching(catalog)}
	for _, t := range catalog.Tools {
		result.Tools = append(result.Tools, t.Listing)
	}
	x.succeed(result)
}

func (x *exchange) identity(catalog *tool.Catalog) implementation {
	identity := x.stamp.Meta.ServerInfo
	identity.Title = cmp.Or(catalog.Title, x.endpoint.Title)
	return identity
}

func (x *exchange) profile(catalog *tool.Catalog) profile {
	return profile{Instructions: cmp.Or(catalog.Instructions, x.endpoint.Instructions)}
}

// caching returns nil for a legacy request, which leaves the members out.
func (x *exchange) caching(catalog *tool.Catalog) *cacheable {
	if !x.modern {
		return nil
	}
	hints := &cacheable{stamp: x.stamp, TTLMs: freshFor.Milliseconds(), CacheScope: "public"}
	hints.Meta.ServerInfo = x.identity(catalog)
	if catalog.Private {
		hints.CacheScope = "private"
	}
	return hints
}
