package document

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"
)

// Shape is as much of a JSON Schema as it takes to type text. A nil Shape
// leaves each value the type that YAML gives it.
type Shape struct {
	Type       string            `json:"type"`
	Properties map[string]*Shape `json:"properties"`
	Items      *Shape            `json:"items"`
	Values     *Shape            `json:"additionalProperties"`
}

// ShapeOf reads the shape of a generated schema, which has no $ref.
func ShapeOf(schema []byte) *Shape {
	var shape Shape
	if err := json.Unmarshal(schema, &shape); err != nil {
		panic(fmt.Sprintf("document: not a generated schema: %v", err))
	}
	return &shape
}

// UnmarshalJSONFrom takes the schemas true and false as well.
func (s *Shape) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	if d.PeekKind() != '{' {
		return d.SkipValue()
	}
	type plain Shape
	return json.UnmarshalDecode(d, (*plain)(s))
}

func (s *Shape) property(name string) *Shape {
	if s == nil {
		return nil
	}
	if property, ok := s.Properties[name]; ok {
		return property
	}
	return s.Values
}

func (s *Shape) item() *Shape {
	if s == nil {
		return nil
	}
	return s.Items
}

// JSON writes a parsed value as JSON. A value that cannot have its due type is
// kept, for the decoder to name.
func (s *Shape) JSON(n *yaml.Node) jsontext.Value { return s.appendNode(nil, n) }

func (s *Shape) appendNode(out []byte, n *yaml.Node) []byte {
	switch {
	case n.Kind == yaml.MappingNode:
		out = append(out, '{')
		for key, value := range Pairs(n) {
			out = append(s.property(key.Value).appendNode(append(appendString(out, key.Value), ':'), value), ',')
		}
		return closeWith(out, '}')
	case n.Kind == yaml.SequenceNode:
		out = append(out, '[')
		for _, item := range n.Content {
			out = append(s.item().appendNode(out, item), ',')
		}
		return closeWith(out, ']')
	case IsNull(n):
		return append(out, "null"...)
	case n.Style != 0:
		return appendString(out, n.Value)
	case s == nil || s.Type == "":
		return appendScalar(out, yamlTypes[n.Tag], n.Value)
	default:
		return appendScalar(out, s.Type, n.Value)
	}
}

var (
	yamlTypes = map[string]string{"!!int": "number", "!!float": "number", "!!bool": "boolean"}
	booleans  = map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}
	// A leading zero does not make a number octal, as it would in YAML 1.1.
	number = regexp.MustCompile(`^(?:\+|(-))?0*([0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)$`)
)

func appendScalar(out []byte, due, text string) []byte {
	switch due {
	case "boolean":
		if literal, ok := booleans[strings.ToLower(text)]; ok {
			return append(out, literal...)
		}
	case "integer", "number":
		if m := number.FindStringSubmatch(text); m != nil {
			return append(out, m[1]+m[2]...)
		}
	}
	return appendString(out, text)
}

func appendString(out []byte, text string) []byte {
	quoted, err := jsontext.AppendQuote(out, text)
	if err != nil {
		// Leave invalid UTF-8 for the decoder to refuse, rather than mend it.
		return append(out, "\"\xff\""...)
	}
	return quoted
}

func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

// FromQuery writes a URL's query as the object that s describes. An array is a
// repeated name; an object, or an array of them, is JSON in one value. The
// error names a repeated argument that is no array.
func (s *Shape) FromQuery(query url.Values) (jsontext.Value, error) {
	out := []byte{'{'}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		values, shape := query[name], s.Properties[name]
		out = append(appendString(out, name), ':')
		switch {
		case shape == nil:
			out = appendString(out, values[0])
		case shape.Type == "array" && (len(values) > 1 || !strings.HasPrefix(values[0], "[")):
			out = append(out, '[')
			for _, value := range values {
				out = append(appendScalar(out, shape.Items.Type, value), ',')
			}
			out = closeWith(out, ']')
		case len(values) > 1:
			return nil, fmt.Errorf("the query gives %s more than once", name)
		default:
			out = appendScalar(out, shape.Type, values[0])
		}
		out = append(out, ',')
	}
	return closeWith(out, '}'), nil
}
