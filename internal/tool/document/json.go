package document

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"
)

// jsonParser builds the same tree from JSON that YAML gives. The YAML library
// cannot stand in for it, since it refuses some of JSON's escapes.
type jsonParser struct {
	text    []byte
	decoder *jsontext.Decoder
	// offset is the byte that line and column describe.
	offset, line, column int
}

func parseJSON(name string, text []byte) (*yaml.Node, error) {
	// The checker names repeated keys, as it does for YAML.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true))
	p := jsonParser{text: text, decoder: decoder, line: 1, column: 1}
	root, err := p.node()
	if err == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		p.advance(int(decoder.InputOffset()))
		err = errors.New("text follows the end of the document")
	}
	if err == nil {
		return root, nil
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		p.advance(int(syntax.ByteOffset))
		err = syntax.Err
	}
	return nil, Errors{Position{name, p.line, p.column}.Errorf("this is not valid JSON: %v.", err)}
}

func (p *jsonParser) advance(to int) {
	for ; p.offset < min(to, len(p.text)); p.offset++ {
		if c := p.text[p.offset]; c == '\n' {
			p.line, p.column = p.line+1, 1
		} else if utf8.RuneStart(c) {
			p.column++
		}
	}
}

func (p *jsonParser) node() (*yaml.Node, error) {
	p.advance(len(p.text) - len(bytes.TrimLeft(p.text[p.decoder.InputOffset():], " \t\r\n,:")))
	n := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line, Column: p.column}
	token, err := p.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '{':
		n.Kind = yaml.MappingNode
		return n, p.content(n, '}')
	case '[':
		n.Kind = yaml.SequenceNode
		return n, p.content(n, ']')
	case '"':
		n.Tag, n.Style = "!!str", yaml.DoubleQuotedStyle
	case 'n':
		n.Tag = "!!null"
	case '0':
		n.Tag = "!!float"
	default:
		n.Tag = "!!bool"
	}
	n.Value = token.String()
	return n, nil
}

func (p *jsonParser) content(n *yaml.Node, closing jsontext.Kind) error {
	for p.decoder.PeekKind() != closing {
		child, err := p.node()
		if err != nil {
			return err
		}
		n.Content = append(n.Content, child)
	}
	_, err := p.decoder.ReadToken()
	return err
}
