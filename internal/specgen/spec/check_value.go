package spec

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"example.com/lattice/internal/tool/document"
)

// Compile makes an independent validator from a rendered schema. It asserts formats.
func Compile(schema []byte) (*jsonschema.Schema, error) {
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	if err := compiler.AddResource("urn:schema", doc); err != nil {
		return nil, err
	}
	return compiler.Compile("urn:schema")
}

// Validate checks JSON against a compiled schema.
func Validate(schema *jsonschema.Schema, data []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// checkValue returns a value written in the spec as JSON, and reports where it does not fit s.
func (l *loader) checkValue(s *Schema, file string, n *yaml.Node, what string) []byte {
	if s.faulty {
		return nil
	}
	source, rendered := document.Source{File: file, Node: n}, Strict.Schema(s).JSON()
	data := document.ShapeOf(rendered).JSON(n)
	schema, err := Compile(rendered)
	if err == nil {
		err = Validate(schema, data)
	}
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		l.reportInvalid(invalid, source, what)
	} else if err != nil {
		l.errorf(source.At(""), "%s cannot be checked: %v.", what, err)
	}
	return data
}

var english = message.NewPrinter(language.English)

func (l *loader) reportInvalid(err *jsonschema.ValidationError, source document.Source, what string) {
	for _, cause := range err.Causes {
		l.reportInvalid(cause, source, what)
	}
	if len(err.Causes) > 0 {
		return
	}
	var pointer jsontext.Pointer
	for _, token := range err.InstanceLocation {
		pointer = pointer.AppendToken(token)
	}
	cause := strings.TrimPrefix(string(pointer)+": "+err.ErrorKind.LocalizedString(english), ": ")
	if extra, ok := err.ErrorKind.(*kind.AdditionalProperties); ok {
		for _, name := range extra.Properties {
			l.errorf(source.At(string(pointer.AppendToken(name))), "%s does not fit its schema, which has no property %s. Correct one or the other.", what, name)
		}
		return
	}
	l.errorf(source.At(string(pointer)), "%s does not fit its schema (%s). Correct one or the other.", what, cause)
}

func (l *loader) checkDefault(s *Schema) {
	switch {
	case s.DefaultNode == nil || s.faulty:
	case s.Type == "array" || s.Type == "object" || Formats[s.Format].GoType != "":
		l.errorf(s.Of("default"), "only a plain string, a number or a boolean can have a default. Say in the description what its absence means.")
	default:
		s.Default = nil
		s.Default = l.checkValue(s, s.File, s.DefaultNode, "the default")
	}
}
