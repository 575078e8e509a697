package remote

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool/problem"
)

type callRequest struct {
	JSONRPC string     `json:"jsonrpc"`
	ID      int        `json:"id"`
	Method  text       `json:"method"`
	Params  callParams `json:"params"`
}

type callParams struct {
	Name      string         `json:"name"`
	Arguments jsontext.Value `json:"arguments,omitzero"`
	Meta      struct {
		Version      string   `json:"io.modelcontextprotocol/protocolVersion"`
		Capabilities struct{} `json:"io.modelcontextprotocol/clientCapabilities"`
	} `json:"_meta"`
}

// Call runs one tool with arguments, a JSON object or nil for none, and returns
// its structured result. When the tool reports a problem, Call returns both the
// result that holds it and the *problem.Problem. It speaks the modern version,
// which needs no handshake, so a call is one round trip.
func (c *Client) Call(ctx context.Context, name string, arguments jsontext.Value) (jsontext.Value, error) {
	if err := checkArguments(arguments); err != nil {
		return nil, err
	}
	req := callRequest{JSONRPC: "2.0", ID: 1, Method: mcp.MethodCallTool, Params: callParams{Name: name, Arguments: arguments}}
	req.Params.Meta.Version = mcp.Modern
	body, err := json.Marshal(req)
	if err != nil {
		return nil, fmt.Errorf("encode the call: %w", err)
	}
	m := message{Method: req.Method, Params: params{Name: text(name), Meta: meta{Version: mcp.Modern}}}
	r := c.request(ctx, body, m.header(""))
	if r.Error != nil {
		return nil, errors.New(r.Error.Message)
	}

	var result struct {
		Structured jsontext.Value `json:"structuredContent"`
		IsError    bool           `json:"isError"`
	}
	if json.Unmarshal(r.Result, &result) != nil || result.Structured == nil {
		return nil, fmt.Errorf("%s gave no structured result, as a Lattice endpoint would: check the URL", shown(c.endpoint))
	}
	if !result.IsError {
		return result.Structured, nil
	}
	var failed struct {
		Problem *problem.Problem `json:"error"`
	}
	if json.Unmarshal(result.Structured, &failed) != nil || failed.Problem == nil {
		return result.Structured, errors.New("the tool reported a failure")
	}
	return result.Structured, failed.Problem
}

func checkArguments(arguments jsontext.Value) error {
	if arguments == nil {
		return nil
	}
	const want = `the arguments must be one JSON object, such as '{"query": "GST"}'`
	if len(arguments) > MaxMessage {
		return fmt.Errorf("the arguments are over the limit of %d MiB", MaxMessage>>20)
	}
	if arguments.Kind() != '{' {
		return errors.New(want)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](json.Unmarshal(arguments, &struct{}{})); ok {
		return fmt.Errorf("%s: %w, at byte %d", want, syntax.Err, syntax.ByteOffset)
	}
	return nil
}
