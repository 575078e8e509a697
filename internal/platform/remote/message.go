package remote

import (
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
)

// lenient lets through what only the server should refuse, so that its refusal
// can be given the request's id.
var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// message is as much of a client's JSON-RPC message as it takes to deliver it.
type message struct {
	ID     jsontext.Value `json:"id"`
	Method text           `json:"method"`
	Params params         `json:"params"`
	Result jsontext.Value `json:"result"`
	Error  jsontext.Value `json:"error"`
}

type params struct {
	Name      text           `json:"name"`
	URI       text           `json:"uri"`
	RequestID jsontext.Value `json:"requestId"`
	Meta      meta           `json:"_meta"`
}

type meta struct {
	Version text `json:"io.modelcontextprotocol/protocolVersion"`
}

// text is a string, or empty where the client sent something else.
type text string

func (t *text) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	return decodeIf(d, '"', (*string)(t))
}

func (p *params) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	type fields params
	return decodeIf(d, '{', (*fields)(p))
}

func (m *meta) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	type fields meta
	return decodeIf(d, '{', (*fields)(m))
}

// decodeIf reads the next value if it is of that kind, and skips it otherwise.
func decodeIf[T any](d *jsontext.Decoder, kind jsontext.Kind, into *T) error {
	if d.PeekKind() != kind {
		return d.SkipValue()
	}
	return json.UnmarshalDecode(d, into)
}

// parseMessage reads one line. With an error, the message holds what came before the fault.
func parseMessage(line []byte) (message, *mcp.Error) {
	var m message
	err := json.Unmarshal(line, &m, lenient)
	value := jsontext.Value(line)
	switch {
	case err == nil && value.Kind() == '{':
		return m, nil
	case !value.IsValid(lenient):
		return m, &mcp.Error{Code: mcp.CodeParseError, Message: "The line is not JSON. Send one whole JSON-RPC message on each line."}
	case value.Kind() == '[':
		return m, &mcp.Error{Code: mcp.CodeInvalidRequest, Message: "Batches are not supported. Send one JSON-RPC message on each line."}
	default:
		return m, &mcp.Error{Code: mcp.CodeInvalidRequest, Message: "A JSON-RPC message is an object."}
	}
}

func (m *message) isNotification() bool { return m.ID == nil && m.Method != "" }

func (m *message) isResponse() bool { return m.Method == "" && (m.Result != nil || m.Error != nil) }

// header returns the HTTP headers that mirror m. A message that names no
// protocol version has the negotiated one, if there is one.
func (m *message) header(negotiated string) http.Header {
	h := http.Header{}
	if m.Params.Meta.Version == "" {
		if negotiated != "" {
			h.Set(mcp.HeaderVersion, mcp.EncodeHeader(negotiated))
		}
		return h
	}
	h.Set(mcp.HeaderVersion, mcp.EncodeHeader(string(m.Params.Meta.Version)))
	h.Set(mcp.HeaderMethod, mcp.EncodeHeader(string(m.Method)))
	switch m.Method {
	case mcp.MethodCallTool, "prompts/get":
		h.Set(mcp.HeaderName, mcp.EncodeHeader(string(m.Params.Name)))
	case mcp.MethodReadResource:
		h.Set(mcp.HeaderName, mcp.EncodeHeader(string(m.Params.URI)))
	}
	return h
}

// reply is the outcome of a request: one of its two fields.
type reply struct {
	Result jsontext.Value `json:"result,omitzero"`
	Error  *mcp.Error     `json:"error,omitzero"`
}

// parseReply returns an empty reply for a body that is not a JSON-RPC response.
func parseReply(body []byte) reply {
	var r reply
	if json.Unmarshal(body, &r) != nil || r.Error != nil && r.Error.Message == "" {
		return reply{}
	}
	if r.Error != nil {
		r.Result = nil
	}
	return r
}

// line encodes r as the response to the request with that id, which is kept
// byte for byte. The server's copy is not used: a request that it refused
// unread has none.
func (r reply) line(id jsontext.Value) ([]byte, error) {
	if kind := id.Kind(); kind != '"' && kind != '0' {
		id = jsontext.Value("null")
	}
	data, err := json.Marshal(struct {
		JSONRPC string         `json:"jsonrpc"`
		ID      jsontext.Value `json:"id"`
		reply
	}{"2.0", id, r}, lenient, jsontext.PreserveRawStrings(true))
	return append(data, '\n'), err
}
