// Package document reads the YAML and JSON files that people write. It turns
// them into JSON by a schema's shape, so that a value keeps its spelling where
// a string is due, and finds the line of any fault in the result.
package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file's content as UTF-8 with plain line feeds. The file is
// UTF-8, or UTF-16 with a byte-order mark. Any error is an Errors.
func Text(name string, data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		bad := bytes.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		at := Position{File: name, Line: 1 + bytes.Count(text[:max(bad, 0)], []byte("\n"))}
		return nil, Errors{at.Errorf("this is not UTF-8 text. Save the file as UTF-8.")}
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), nil
}

// Parse reads a file, as JSON if it is named or written so and otherwise as YAML.
// Any error is an Errors. After one, the Source holds what could be read, if anything.
func Parse(name string, data []byte) (Source, error) {
	text, err := Text(name, data)
	if err != nil {
		return Source{File: name}, err
	}
	text = unfenced(text)
	parse := parseYAML
	if value := jsontext.Value(text); strings.EqualFold(path.Ext(name), ".json") || value.Kind() == '{' && value.IsValid() {
		parse = parseJSON
	}
	root, err := parse(name, text)
	if err != nil {
		return Source{File: name}, err
	}
	check := checker{file: name, budget: 100_000 + 10*len(text)}
	if check.node(root, 0); check.budget < 0 {
		// The tree may contain itself.
		root = nil
	}
	return Source{File: name, Node: root}, check.errs.Err()
}

func parseYAML(name string, text []byte) (*yaml.Node, error) {
	root, fault := decodeYAML(name, text)
	if fault != nil {
		if cause, found := pastingFault(text, *fault); found {
			fault = &cause
		}
		return nil, Errors{*fault}
	}
	if fault, found := joinedFault(name, root); found {
		return nil, Errors{fault}
	}
	return root, nil
}

func decodeYAML(name string, text []byte) (*yaml.Node, *Error) {
	root := &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for found := false; ; {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, new(invalidYAML(name, err))
		case IsNull(doc.Content[0]):
		case found:
			return nil, new(Position{name, doc.Line, 1}.Errorf("a second document starts here. Keep one in each file."))
		default:
			root, found = doc.Content[0], true
		}
	}
}

func invalidYAML(name string, err error) Error {
	at, cause := Position{name, 1, 1}, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		at, cause = Position{name, cmp.Or(load.Mark.Line, 1), cmp.Or(load.Mark.Column, 1)}, load.Message
		if start := load.ContextMark.Line; start > 0 && start < at.Line {
			cause += fmt.Sprintf(", in what starts on line %d", start)
		}
	}
	return at.Errorf(`this is not valid YAML: %s. Indent with spaces, close each bracket and quote, `+
		`and put quotes around text that holds ": " or starts with a symbol.`, cause)
}

// IsNull reports whether a node is null or was left empty.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }
