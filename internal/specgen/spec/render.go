package spec

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Object is a JSON object that keeps its order.
type Object []Member

// Member is one name and value of an Object.
type Member struct {
	Name  string
	Value any
}

// ObjectOf builds an object from alternating names and values.
func ObjectOf(pairs ...any) Object {
	o := Object{}
	for pair := range slices.Chunk(pairs, 2) {
		o.Add(pair[0].(string), pair[1])
	}
	return o
}

// Add appends a member.
func (o *Object) Add(name string, value any) { *o = append(*o, Member{name, value}) }

// AddIf appends a member when given is true.
func (o *Object) AddIf(given bool, name string, value any) {
	if given {
		o.Add(name, value)
	}
}

// MarshalJSONTo writes the members in order.
func (o Object) MarshalJSONTo(e *jsontext.Encoder) error {
	if err := e.WriteToken(jsontext.BeginObject); err != nil {
		return err
	}
	for _, m := range o {
		if err := e.WriteToken(jsontext.String(m.Name)); err != nil {
			return err
		}
		if err := json.MarshalEncode(e, m.Value); err != nil {
			return err
		}
	}
	return e.WriteToken(jsontext.EndObject)
}

// JSON returns o as compact JSON.
func (o Object) JSON() []byte {
	data, err := json.Marshal(o)
	if err != nil {
		panic("spec: a checked model is not JSON: " + err.Error())
	}
	return data
}

// Rendering is a way to write schemas as standard JSON Schema. The zero value
// writes everything out in place, and lets objects gain properties later.
type Rendering struct {
	// Closed says which structs refuse unknown properties.
	Closed func(*Schema) bool
	// RefPrefix, when set, refers to each nested struct and enum by its name.
	RefPrefix string
	// Extend adds to a rendered schema. The field is nil unless it is a property.
	Extend func(o *Object, s *Schema, field *Field)
}

// Strict is how arguments are published, and how examples are checked.
var Strict = Rendering{Closed: func(s *Schema) bool { return s.Name != ProblemSchema }}

// Schema renders s itself, even if it has a name.
func (r Rendering) Schema(s *Schema) Object { return r.extend(r.body(s), s, nil) }

// Use renders s where it is used.
func (r Rendering) Use(s *Schema) Object { return r.use(s, nil) }

func (r Rendering) use(s *Schema, field *Field) Object {
	if r.RefPrefix == "" || s.Name == "" {
		return r.extend(r.body(s), s, field)
	}
	o := Object{{"$ref", r.RefPrefix + s.Name}}
	if field == nil {
		return o
	}
	o.AddIf(s.Description != "", "description", s.Description)
	o.AddIf(s.Default != nil, "default", jsontext.Value(s.Default))
	return r.extend(o, s, field)
}

func (r Rendering) extend(o Object, s *Schema, field *Field) Object {
	if r.Extend != nil {
		r.Extend(&o, s, field)
	}
	return o
}

func (r Rendering) body(s *Schema) Object {
	o := Object{{"type", s.Type}}
	o.AddIf(s.Title != "", "title", s.Title)
	o.AddIf(s.Description != "", "description", s.Description)
	o.AddIf(s.Enum != nil, "enum", s.Enum)
	pattern := s.Pattern + Formats[s.Format].Pattern
	o.AddIf(s.Format != "" && !s.IsMoney() && pattern == s.Pattern, "format", s.Format)
	o.AddIf(pattern != "", "pattern", pattern)
	o.AddIf(s.MinLength > 0, "minLength", s.MinLength)
	o.AddIf(s.MaxLength > 0, "maxLength", s.MaxLength)
	o.AddIf(s.Minimum != "", "minimum", jsontext.Value(s.Minimum))
	o.AddIf(s.Maximum != "", "maximum", jsontext.Value(s.Maximum))
	o.AddIf(s.Default != nil, "default", jsontext.Value(s.Default))
	o.AddIf(s.MinItems > 0, "minItems", s.MinItems)
	o.AddIf(s.MaxItems > 0, "maxItems", s.MaxItems)
	o.AddIf(s.UniqueItems, "uniqueItems", true)
	o.AddIf(s.MaxProperties > 0, "maxProperties", s.MaxProperties)
	switch {
	case s.Items != nil:
		o.Add("items", r.use(s.Items, nil))
	case s.Values != nil:
		o.Add("additionalProperties", r.use(s.Values, nil))
	case s.IsStruct():
		properties := Object{}
		for _, field := range s.Fields() {
			properties.Add(field.JSONName, r.use(field.Schema, &field))
		}
		o.Add("properties", properties)
		o.AddIf(len(s.Required) > 0, "required", s.Required)
		o.AddIf(r.Closed != nil && r.Closed(s), "additionalProperties", false)
	}
	return o
}
