package spec

import (
	"fmt"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool/document"
)

// outsideSubset has the fix for JSON Schema's keywords that the spec does not take.
var outsideSubset = map[string]string{
	"allOf":                              "Write the properties out in one object, or nest the shared part with $ref.",
	"not if then else":                   "Say the rule in the description and check it in the handler.",
	"dependentRequired dependentSchemas": "Say the rule in the description and check it in the handler.",
	"multipleOf minProperties contains":  "Say the rule in the description and check it in the handler.",
	"const":                              "Write enum with one value.",
	"nullable":                           "Leave the property out of required; null then means absent.",
	"prefixItems additionalItems":        "Use an object with a property for each position.",
	"patternProperties propertyNames":    "Use additionalProperties for a map, and check its keys in the handler.",
	"$defs definitions":                  "Move the schemas to a file in schemas/, and refer to them as $ref: Name.",
	"example examples deprecated":        "Put it in the description; whole calls go in the tool's examples.",
	"$id $comment":                       "Remove it.",
	"readOnly writeOnly":                 "Use separate schemas for arguments and results.",
}

func unknownField(in reflect.Type, name string, value *yaml.Node, known []string) string {
	if document.IsNull(value) && strings.Contains(name, " ") || strings.HasSuffix(name, ".") {
		return fmt.Sprintf("%q was read as a field, because a comma ends a value inside { }. Put quotes around the whole text.", name)
	}
	if in != reflect.TypeFor[Schema]() {
		return fmt.Sprintf("unknown field %s. %s", name, suggest.Hint(name, known))
	}
	if name == "oneOf" || name == "anyOf" {
		return fmt.Sprintf("%s is outside the spec's subset of JSON Schema, since many clients refuse a union. %s", name, unionFix(value))
	}
	for keywords, fix := range outsideSubset {
		if strings.Contains(" "+keywords+" ", " "+name+" ") {
			return fmt.Sprintf("%s is outside the spec's subset of JSON Schema. %s", name, fix)
		}
	}
	return fmt.Sprintf("unknown keyword %s. %s", name, suggest.Hint(name, known))
}

// annotations may stand in any schema, and beside a $ref.
var annotations = []string{"description", "default", "title", "$schema"}

// keywordsOf lists what may stand beside type and the annotations.
var keywordsOf = map[string][]string{
	"string":  {"enum", "format", "pattern", "minLength", "maxLength", "x-accept", "x-expected"},
	"integer": {"format", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"},
	"number":  {"minimum", "maximum"},
	"boolean": {},
	"array":   {"items", "minItems", "maxItems", "uniqueItems"},
	"object":  {"properties", "required", "additionalProperties", "maxProperties", "x-open", "x-document"},
}
