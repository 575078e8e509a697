package spec

import (
	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/base/civil"
)

// Schema is a JSON Schema in the spec's subset. After Load, one written as a
// $ref is a copy of its target, with its own description and default.
type Schema struct {
	Place
	Ref           string         `spec:"$ref" help:"It names a schema from schemas/."`
	Type          string         `spec:"type,ornull" enum:"string,integer,number,boolean,array,object" help:"It is a single type; an optional property may always be sent as null."`
	AnyOf         *yaml.Node     `spec:"anyOf" help:"It can only be [SCHEMA, {type: null}], on an optional property, which means the same as SCHEMA."`
	Dialect       string         `spec:"$schema" enum:"https://json-schema.org/draft/2020-12/schema,http://json-schema.org/draft-07/schema#" help:"The subset means the same in both, so it can be left out."`
	Title         string         `spec:"title" help:"It is a label that some clients show."`
	Description   string         `spec:"description" help:"It tells a model what the value means."`
	DefaultNode   *yaml.Node     `spec:"default" help:"It is the value used when none is sent."`
	Enum          []string       `spec:"enum" help:"It lists the strings that are allowed."`
	Format        string         `spec:"format" enum:"date,date-time,moment,clock,email,uri,money" help:"money is for an integer, and the others for a string. For another form, use pattern."`
	Pattern       string         `spec:"pattern" help:"It is a regular expression."`
	Expected      string         `spec:"x-expected" help:"It says in words what the pattern takes, for a caller whose text does not match."`
	MinLength     int            `spec:"minLength" help:"It counts code points."`
	MaxLength     int            `spec:"maxLength" help:"It counts code points."`
	Accept        []string       `spec:"x-accept" enum:"boolean,number" help:"It lists other types that may stand for the string."`
	Minimum       Number         `spec:"minimum" help:"It is the least value allowed."`
	Maximum       Number         `spec:"maximum" help:"It is the greatest value allowed."`
	Above         Number         `spec:"exclusiveMinimum" help:"Every value of an integer is greater than it. For true, remove it and raise minimum."`
	Below         Number         `spec:"exclusiveMaximum" help:"Every value of an integer is less than it. For true, remove it and lower maximum."`
	Items         *Schema        `spec:"items" help:"It is the one schema of every item; for positions that differ, use an object."`
	MinItems      int            `spec:"minItems" help:"It is the least number of items."`
	MaxItems      int            `spec:"maxItems" help:"It is the greatest number of items."`
	UniqueItems   bool           `spec:"uniqueItems" help:"It refuses a repeated item."`
	Properties    Named[*Schema] `spec:"properties" help:"It maps each name to its schema."`
	Required      []string       `spec:"required" help:"It lists, on the object, the properties that must be sent."`
	Values        *Schema        `spec:"additionalProperties,orfalse" help:"It is the schema of a map's values. For an object that another decoder checks, write x-open: true."`
	MaxProperties int            `spec:"maxProperties" help:"It is the greatest number of a map's entries."`
	Open          bool           `spec:"x-open" help:"It marks an object that another decoder checks."`
	Document      bool           `spec:"x-document" help:"It marks a schema that people write as a file."`

	// Name is the Go type of a struct or an enum.
	Name string
	// Constants are the Go names of Enum's values, after the type's name.
	Constants []string
	// Default is JSON.
	Default []byte
	// size counts the schemas within, with every $ref written out.
	size int
}

// Number is a number in JSON's spelling, or empty for none.
type Number string

// IsStruct reports whether s is an object with fixed properties.
func (s *Schema) IsStruct() bool { return s.Type == "object" && s.Values == nil && !s.Open }

// Format is how a string format is carried in Go and published.
type Format struct {
	// GoType and Parse are set for a format with a type of its own, and Check for a plain string.
	GoType, Parse, Check string
	// Pattern is published in place of a format that JSON Schema does not have.
	Pattern string
}

// Formats has each value of the keyword format.
var Formats = map[string]Format{
	"date":      {GoType: "civil.Date", Parse: "civil.ParseDate"},
	"date-time": {GoType: "time.Time", Parse: "decode.DateTime"},
	"moment":    {GoType: "civil.Moment", Parse: "civil.ParseMoment", Pattern: civil.MomentPattern},
	"clock":     {GoType: "civil.Clock", Parse: "civil.ParseClock", Pattern: civil.ClockPattern},
	"email":     {Check: "decode.Email"},
	"uri":       {Check: "decode.URI"},
}

// GoType returns the Go type of a value, as written outside gen/api.
func (s *Schema) GoType() string {
	switch {
	case s.Name != "":
		return "api." + s.Name
	case s.Open:
		return "jsontext.Value"
	case s.Values != nil:
		return "map[string]" + s.Values.GoType()
	case s.Items != nil:
		return "[]" + s.Items.GoType()
	case Formats[s.Format].GoType != "":
		return Formats[s.Format].GoType
	}
	return map[string]string{"string": "string", "integer": "int", "number": "float64", "boolean": "bool"}[s.Type]
}

// Field is a property as a field of its struct.
type Field struct {
	*Schema
	JSONName, GoName string
	Required         bool
}

// Pointer reports whether the field is a pointer: it is optional, and its type has no nil.
func (f Field) Pointer() bool { return !f.Required && !f.Open && f.Values == nil && f.Items == nil }

// FieldType returns the field's Go type.
func (f Field) FieldType() string {
	if f.Pointer() {
		return "*" + f.GoType()
	}
	return f.GoType()
}

// Fields returns an object's properties in order.
func (s *Schema) Fields() []Field {
	required := map[string]bool{}
	for _, name := range s.Required {
		required[name] = true
	}
	fields := make([]Field, len(s.Properties))
	for i, p := range s.Properties {
		fields[i] = Field{Schema: p.Value, JSONName: p.Name, GoName: GoName(p.Name), Required: required[p.Name]}
	}
	return fields
}

// Walk visits s and every schema within it, parents first.
func (s *Schema) Walk(visit func(*Schema)) {
	if s == nil {
		return
	}
	visit(s)
	s.Items.Walk(visit)
	s.Values.Walk(visit)
	for _, p := range s.Properties {
		p.Value.Walk(visit)
	}
}
