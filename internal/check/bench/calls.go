package main

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool"
)

// style is a way of calling a tool.
type style struct {
	// request returns a whole HTTP request. Each extra header is "Name: value".
	request func(endpoint *tool.Endpoint, called *tool.Tool, arguments string, headers ...string) []byte
	// result returns the tool's result from a reply's body, or an error if it is no success.
	result func(body []byte) (jsontext.Value, error)
}

var (
	modernMCP = style{modernRequest, mcpResult}
	legacyMCP = style{legacyRequest, mcpResult}
	restTwin  = style{restRequest, restResult}
)

func (s style) check(body []byte) error {
	_, err := s.result(body)
	return err
}

func modernRequest(endpoint *tool.Endpoint, called *tool.Tool, arguments string, headers ...string) []byte {
	meta := fmt.Sprintf(`,"_meta":{%q:%q,%q:{"name":"bench","version":"1.0"},%q:{}}`,
		mcp.MetaVersion, mcp.Modern, mcp.MetaClientInfo, mcp.MetaCapabilities)
	return post(endpoint.MCPPath, toolCall(called, arguments, meta), append(headers,
		mcp.HeaderVersion+": "+mcp.Modern, mcp.HeaderMethod+": "+mcp.MethodCallTool, mcp.HeaderName+": "+called.Name))
}

func legacyRequest(endpoint *tool.Endpoint, called *tool.Tool, arguments string, headers ...string) []byte {
	return post(endpoint.MCPPath, toolCall(called, arguments, ""), append(headers, mcp.HeaderVersion+": "+mcp.NewestLegacy))
}

func restRequest(endpoint *tool.Endpoint, called *tool.Tool, arguments string, headers ...string) []byte {
	return post(endpoint.RESTPath+"/"+called.ID, arguments, headers)
}

func toolCall(called *tool.Tool, arguments, meta string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{"name":%q,"arguments":%s%s}}`,
		mcp.MethodCallTool, called.Name, arguments, meta)
}

func post(path, body string, headers []string) []byte {
	request := fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: 127.0.0.1\r\n", path)
	for _, header := range append(headers, "Content-Type: application/json", "Accept: application/json, text/event-stream") {
		request = fmt.Appendf(request, "%s\r\n", header)
	}
	return fmt.Appendf(request, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func mcpResult(body []byte) (jsontext.Value, error) {
	var reply struct {
		Result struct {
			Structured jsontext.Value `json:"structuredContent"`
			IsError    bool           `json:"isError"`
		} `json:"result"`
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		return nil, err
	}
	if reply.Result.IsError {
		return nil, errors.New("the tool failed")
	}
	return restResult(reply.Result.Structured)
}

func restResult(body []byte) (jsontext.Value, error) {
	result := jsontext.Value(body)
	if result.Kind() != '{' || !result.IsValid() {
		return nil, errors.New("the reply has no result")
	}
	return result, nil
}
