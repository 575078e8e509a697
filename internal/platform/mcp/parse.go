package mcp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// message is the parts of a JSON-RPC message that any method uses. Each is
// raw JSON inside the request's body, and nil when absent.
type message struct {
	jsonrpc, id, method jsontext.Value
	// oddParams is params when that is not an object.
	oddParams jsontext.Value
	// From params.
	name, arguments, uri, cursor, protocolVersion jsontext.Value
	// From params._meta.
	metaVersion, capabilities jsontext.Value
}

// parser reads a message in one pass, checking all of its JSON and copying none.
type parser struct {
	json  jsontext.Decoder
	input bytes.Buffer
	body  []byte
	err   error
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// parse reads one request or notification. With an error, the message has an
// id only if the error can be addressed to it.
func parse(body []byte) (message, *Error) {
	p := parsers.Get().(*parser)
	defer func() {
		p.reset(nil)
		parsers.Put(p)
	}()
	p.reset(body)

	kind := p.json.PeekKind()
	var m message
	p.message(&m)
	switch end := p.json.InputOffset(); {
	case p.err != nil:
		return message{}, syntaxError(p.err)
	case len(bytes.TrimLeft(body[end:], " \t\r\n")) > 0:
		return message{}, errorf(CodeParseError, "The JSON goes on after its end, at byte %d.", end)
	case kind == '[':
		return message{}, errorf(CodeInvalidRequest, "JSON-RPC batches are not supported. Send each message in a request of its own.")
	case kind != '{':
		return message{}, errorf(CodeInvalidRequest, "A message must be a JSON object.")
	case m.id != nil && !isID(m.id):
		return message{}, errorf(CodeInvalidRequest, "The id must be a string or an integer.")
	case string(unquote(m.jsonrpc)) != "2.0":
		return m, errorf(CodeInvalidRequest, `The message must have "jsonrpc": "2.0".`)
	case m.method.Kind() != '"':
		return m, errorf(CodeInvalidRequest, "The message must have a method, as a string.")
	}
	return m, nil
}

func (p *parser) reset(body []byte) {
	p.input, p.body, p.err = *bytes.NewBuffer(body), body, nil
	p.json.Reset(&p.input)
}

func (p *parser) message(m *message) {
	for key := range p.members(nil) {
		switch string(key) {
		case "jsonrpc":
			m.jsonrpc = p.value()
		case "id":
			m.id = p.value()
		case "method":
			m.method = p.value()
		case "params":
			p.params(m)
		default:
			p.value()
		}
	}
}

func (p *parser) params(m *message) {
	for key := range p.members(&m.oddParams) {
		switch string(key) {
		case "name":
			m.name = p.value()
		case "arguments":
			m.arguments = p.value()
		case "uri":
			m.uri = p.value()
		case "cursor":
			m.cursor = p.value()
		case "protocolVersion":
			m.protocolVersion = p.value()
		case "_meta":
			p.meta(m)
		default:
			p.value()
		}
	}
}

func (p *parser) meta(m *message) {
	for key := range p.members(nil) {
		switch string(key) {
		case MetaVersion:
			m.metaVersion = p.value()
		case MetaCapabilities:
			m.capabilities = p.value()
		default:
			p.value()
		}
	}
}

// members yields the keys of the object that comes next, and the loop's body
// must read each one's value. Any other kind of value is passed over, and
// left in other if that is not nil.
func (p *parser) members(other *jsontext.Value) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if p.json.PeekKind() != '{' {
			if value := p.value(); other != nil {
				*other = value
			}
			return
		}
		p.bracket()
		for p.err == nil && p.json.PeekKind() != '}' {
			yield(unquote(p.value()))
		}
		p.bracket()
	}
}

func (p *parser) bracket() {
	if p.err == nil {
		_, p.err = p.json.ReadToken()
	}
}

// value returns the next value as a slice of the body, since the decoder's
// own slice is promised only until its next call.
func (p *parser) value() jsontext.Value {
	if p.err != nil {
		return nil
	}
	var value jsontext.Value
	if value, p.err = p.json.ReadValue(); p.err != nil {
		return nil
	}
	end := int(p.json.InputOffset())
	return p.body[end-len(value) : end : end]
}

// unquote returns the text of a checked JSON string, and nil for any other value.
func unquote(value jsontext.Value) []byte {
	if len(value) == 0 || value[0] != '"' {
		return nil
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, value) // The decoder has checked it.
	return text
}

// given reports whether an optional value was sent. Clients send null for none.
func given(value jsontext.Value) bool { return value != nil && value.Kind() != 'n' }

func isID(value jsontext.Value) bool {
	return value.Kind() == '"' || value.Kind() == '0' && !bytes.ContainsAny(value, ".eE")
}

// syntaxError leaves out the library's own message, which quotes the input.
func syntaxError(err error) *Error {
	syntax, located := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !located || errors.Is(err, io.ErrUnexpectedEOF):
		return errorf(CodeParseError, "The body is empty, or its JSON ends too soon.")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return errorf(CodeParseError, "An object has the same key twice, at byte %d.", syntax.ByteOffset)
	default:
		return errorf(CodeParseError, "The body is not valid JSON in UTF-8, at byte %d.", syntax.ByteOffset)
	}
}

func errorf(code int, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
