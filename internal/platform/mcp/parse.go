package mcp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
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

// place is an object of a message that has parts to keep.
type place uint8

const (
	elsewhere place = iota
	inMessage
	inParams
	inMeta
)

// field returns where a member's value is kept, or nil. If the member is a place itself,
// which inner says, then its value is kept only when it is not an object.
func (m *message) field(in place, key []byte) (_ *jsontext.Value, inner place) {
	switch in {
	case inMessage:
		switch string(key) {
		case "jsonrpc":
			return &m.jsonrpc, elsewhere
		case "id":
			return &m.id, elsewhere
		case "method":
			return &m.method, elsewhere
		case "params":
			return &m.oddParams, inParams
		}
	case inParams:
		switch string(key) {
		case "name":
			return &m.name, elsewhere
		case "arguments":
			return &m.arguments, elsewhere
		case "uri":
			return &m.uri, elsewhere
		case "cursor":
			return &m.cursor, elsewhere
		case "protocolVersion":
			return &m.protocolVersion, elsewhere
		case "_meta":
			return nil, inMeta
		}
	case inMeta:
		switch string(key) {
		case MetaVersion:
			return &m.metaVersion, elsewhere
		case MetaCapabilities:
			return &m.capabilities, elsewhere
		}
	}
	return nil, elsewhere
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
func parse(body []byte) (m message, failure *Error) {
	if !skim(body, &m) {
		if m, failure = parseAny(body); failure != nil {
			return message{}, failure
		}
	}
	switch {
	case m.id != nil && !isID(m.id):
		return message{}, errorf(CodeInvalidRequest, "The id must be a string or an integer.")
	case string(unquote(m.jsonrpc)) != "2.0":
		return m, errorf(CodeInvalidRequest, `The message must have "jsonrpc": "2.0".`)
	case m.method.Kind() != '"':
		return m, errorf(CodeInvalidRequest, "The message must have a method, as a string.")
	}
	return m, nil
}

// parseAny reads any JSON object, and says what is wrong with a body that is not one.
func parseAny(body []byte) (message, *Error) {
	p := parsers.Get().(*parser)
	defer func() {
		p.reset(nil)
		parsers.Put(p)
	}()
	p.reset(body)

	kind := p.json.PeekKind()
	var m message
	p.member(&m, nil, inMessage)
	switch end := p.json.InputOffset(); {
	case p.err != nil:
		return message{}, syntaxError(p.err)
	case len(bytes.TrimLeft(body[end:], " \t\r\n")) > 0:
		return message{}, errorf(CodeParseError, "The JSON goes on after its end, at byte %d.", end)
	case kind == '[':
		return message{}, errorf(CodeInvalidRequest, "JSON-RPC batches are not supported. Send each message in a request of its own.")
	case kind != '{':
		return message{}, errorf(CodeInvalidRequest, "A message must be a JSON object.")
	}
	return m, nil
}

func (p *parser) reset(body []byte) {
	p.input, p.body, p.err = *bytes.NewBuffer(body), body, nil
	p.json.Reset(&p.input)
}

// member reads the next value, for which message.field gave field and in.
func (p *parser) member(m *message, field *jsontext.Value, in place) {
	if in == elsewhere || p.json.PeekKind() != '{' {
		if value := p.value(); field != nil {
			*field = value
		}
		return
	}
	p.bracket()
	for p.err == nil && p.json.PeekKind() != '}' {
		field, inner := m.field(in, unquote(p.value()))
		p.member(m, field, inner)
	}
	p.bracket()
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
