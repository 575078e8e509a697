package servertest

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool"
)

// Client sends requests to a test's server. It follows no redirect.
//
// Wherever it takes a body or arguments, a string is sent as it is, nil is
// nothing, and anything else is encoded as JSON.
type Client struct {
	// URL is where the server listens, whatever its base URL.
	URL       string
	header    http.Header
	transport http.RoundTripper
}

// With returns a client that also sends a header, which may be Host.
func (c Client) With(key, value string) Client {
	header := http.Header{}
	maps.Copy(header, c.header)
	header.Set(key, value)
	c.header = header
	return c
}

// Bearer returns a client that sends a key or token.
func (c Client) Bearer(token string) Client { return c.With("Authorization", "Bearer "+token) }

// Get fetches a path, which may have a query.
func (c Client) Get(t testing.TB, path string) *Reply {
	t.Helper()
	return c.Do(t, http.MethodGet, path, nil)
}

// Do sends one request, marked as JSON unless the client says otherwise.
func (c Client) Do(t testing.TB, method, path string, body any) *Reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.URL+path, bytes.NewReader(encode(t, body)))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	maps.Copy(request.Header, c.header)
	request.Host = c.header.Get("Host")
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		t.Fatalf("%s %s: %v", method, path, err)
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatalf("%s %s: %v", method, path, err)
	}
	return newReply(response, content)
}

// REST calls a tool through its REST twin.
func (c Client) REST(t testing.TB, called *tool.Tool, arguments any) *Reply {
	t.Helper()
	return c.Do(t, http.MethodPost, endpointOf(t, called).RESTPath+"/"+called.ID, arguments)
}

// MCP calls an advertised tool. The reply's Result is the structured content.
func (c Client) MCP(t testing.TB, called *tool.Tool, arguments any) *Reply {
	t.Helper()
	reply := c.RPC(t, endpointOf(t, called), mcp.MethodCallTool, Params{Name: called.Name, Arguments: encode(t, arguments)})
	reply.openToolResult(t)
	return reply
}

// Params is the parameters of any MCP method.
type Params struct {
	Name      string         `json:"name,omitzero"`
	Arguments jsontext.Value `json:"arguments,omitzero"`
	URI       string         `json:"uri,omitzero"`
	Cursor    string         `json:"cursor,omitzero"`
}

// RPC sends a modern MCP request. The reply's Result is the JSON-RPC result.
func (c Client) RPC(t testing.TB, endpoint *tool.Endpoint, method string, params Params) *Reply {
	t.Helper()
	type withMeta struct {
		Params
		Meta jsontext.Value `json:"_meta"`
	}
	meta := jsontext.Value(`{"` + mcp.MetaVersion + `":"` + mcp.Modern + `","` + mcp.MetaCapabilities + `":{}}`)
	c = c.With(mcp.HeaderVersion, mcp.Modern).With(mcp.HeaderMethod, method)
	if name := params.Name + params.URI; name != "" {
		c = c.With(mcp.HeaderName, mcp.EncodeHeader(name))
	}
	reply := c.Do(t, http.MethodPost, endpoint.MCPPath, struct {
		JSONRPC string   `json:"jsonrpc"`
		ID      int      `json:"id"`
		Method  string   `json:"method"`
		Params  withMeta `json:"params"`
	}{"2.0", 1, method, withMeta{params, meta}})
	reply.openEnvelope(t)
	return reply
}

// Call runs a tool that must succeed: over MCP if it is advertised, and otherwise over REST.
func Call[In, Out any](t testing.TB, c Client, ref tool.Ref[In, Out], in In) (out Out) {
	t.Helper()
	send := c.MCP
	if ref.Name == "" {
		send = c.REST
	}
	send(t, ref.Tool, in).Decode(t, &out)
	return out
}

func endpointOf(t testing.TB, called *tool.Tool) *tool.Endpoint {
	t.Helper()
	at := slices.IndexFunc(tools.Endpoints, func(e *tool.Endpoint) bool { return slices.Contains(e.Tools, called) })
	if at < 0 {
		t.Fatalf("no endpoint has the tool %s", called.ID)
	}
	return tools.Endpoints[at]
}

func encode(t testing.TB, body any) []byte {
	t.Helper()
	switch body := body.(type) {
	case nil:
		return nil
	case string:
		return []byte(body)
	}
	data, err := json.Marshal(body)
	if err != nil {
		t.Fatalf("encode %T: %v", body, err)
	}
	return data
}
