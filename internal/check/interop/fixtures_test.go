package interop

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

// fixtures is a service with the tools and the resource that the conformance
// suite asks for by name, as far as a Lattice tool could be one of them.
type fixtures struct{}

const noArguments = `{"type": "object"}`

// wideSchema has the keywords that the suite expects a listing to keep.
const wideSchema = `{
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"type": "object",
	"$defs": {"address": {"$anchor": "addressDef", "type": "object"}},
	"properties": {"address": {"$ref": "#/$defs/address"}, "phone": {"type": "string"}, "email": {"type": "string"}},
	"allOf": [{"anyOf": [{"required": ["phone"]}, {"required": ["email"]}]}],
	"if": {"required": ["address"]}, "then": {"required": ["phone"]}, "else": {"required": ["email"]},
	"additionalProperties": false
}`

const failingFixture = "test_error_handling"

var fixtureCatalog = tool.Catalog{
	Tools: []*tool.Tool{
		fixtureTool("test_simple_text", noArguments),
		fixtureTool(failingFixture, noArguments),
		fixtureTool("test_logging_tool", noArguments),
		fixtureTool("test_streaming_elicitation", noArguments),
		fixtureTool("json_schema_2020_12_tool", wideSchema),
	},
	Resources: []tool.Resource{
		{URI: "test://static-text", Name: "static-text", Description: "A page.", Text: "# A page\n"},
	},
}

func fixtureTool(name, schema string) *tool.Tool {
	listing := fmt.Appendf(nil, `{"name": %q, "description": "A fixture.", "inputSchema": %s}`, name, schema)
	return &tool.Tool{ID: name, Name: name, Listing: listing}
}

func (f fixtures) Admit(*http.Request) (tool.Dispatcher, error) { return f, nil }

func (fixtures) Catalog(context.Context) (*tool.Catalog, error) { return &fixtureCatalog, nil }

func (fixtures) Call(_ context.Context, req tool.Request) (jsontext.Value, error) {
	if req.Name == failingFixture {
		return nil, problems.NotFound("This fixture always fails.")
	}
	for _, t := range fixtureCatalog.Tools {
		if t.Name == req.Name {
			return jsontext.Value(`{"done":true}`), nil
		}
	}
	return nil, tool.ErrUnknownTool
}

// serveFixtures puts the fixtures on the real transport, and returns their URL.
func serveFixtures(t *testing.T) string {
	edge := &wire.Edge{Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	endpoint := &tool.Endpoint{ID: "fixtures", Name: "fixtures", MCPPath: "/mcp", MaxBody: 64 << 10, Tools: fixtureCatalog.Tools}
	mux := edge.NewMux()
	mcp.Mount(mux, edge, endpoint, fixtures{})
	server := httptest.NewUnstartedServer(mux)
	edge.BaseURL = "http://" + server.Listener.Addr().String()
	server.Start()
	t.Cleanup(server.Close)
	return server.URL + endpoint.MCPPath
}
