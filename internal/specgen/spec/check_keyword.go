package spec

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/base/suggest"
)

func (l *loader) checkKeywords(s *Schema) {
	if s.Type == "" {
		l.errorf(s.Start, "this schema has no type. Add one of string, integer, number, boolean, array and object, or a $ref.")
		return
	}
	for _, keyword := range s.fields() {
		if keyword != "type" && !slices.Contains(annotations, keyword) && !slices.Contains(keywordsOf[s.Type], keyword) {
			fix := "Remove it, or change the type."
			if s.Type == "number" && strings.HasPrefix(keyword, "exclusive") {
				fix = "Some clients refuse it; write minimum or maximum with a value that is allowed."
			}
			l.errorf(s.Of(keyword), "%s does not apply to the type %s. %s", keyword, s.Type, fix)
		}
	}
	for keyword, bounds := range map[string][2]int{
		"maxLength": {s.MinLength, s.MaxLength}, "maxItems": {s.MinItems, s.MaxItems}, "maxProperties": {0, s.MaxProperties},
	} {
		if least := max(bounds[0], 1); s.has(keyword) && bounds[1] < least {
			l.errorf(s.Of(keyword), "%s leaves no room for a value. Make it at least %d.", keyword, least)
		}
	}
	if s.Format != "" && slices.Contains(keywordsOf[s.Type], "format") && s.IsMoney() != (s.Type == "integer") {
		l.errorf(s.Of("format"), "money is the one format of an integer, and of no other type. Change the type or the format.")
	}
	switch s.Type {
	case "string":
		l.checkString(s)
	case "integer":
		l.include(s, "exclusiveMinimum", s.Above, &s.Minimum, 1)
		l.include(s, "exclusiveMaximum", s.Below, &s.Maximum, -1)
		l.checkRange(s)
	case "number":
		l.checkRange(s)
	case "array":
		if s.Items == nil {
			l.errorf(s.Start, "this array has no items. Add the schema of its items, such as items: {type: string}.")
		}
	case "object":
		l.checkObject(s)
	}
}

// patternTokens finds escapes, and the flags and classes that only Go has.
var patternTokens = regexp.MustCompile(`\\.|\(\?[imsUP-]|\[:\^?[a-z]+:\]`)

func (l *loader) checkString(s *Schema) {
	if _, err := regexp.Compile(s.Pattern); err != nil {
		l.errorf(s.Of("pattern"), "%v. Patterns cannot look around or refer back; check such a rule in the handler.", err)
	}
	for _, token := range patternTokens.FindAllString(s.Pattern, -1) {
		if token[0] != '\\' || strings.ContainsAny(token, "AzQC") {
			l.errorf(s.Of("pattern"), "clients read patterns as JavaScript does, which has no %s. Use ^ and $, and write classes out, as in [A-Za-z].", token)
		}
	}
	if s.Expected != "" && s.Pattern == "" {
		l.errorf(s.Of("x-expected"), "x-expected puts a pattern into words, and there is none. Add a pattern, or remove x-expected.")
	}
	var fixed string
	var beside []string
	if s.Enum != nil {
		fixed, beside = "enum", []string{"format", "pattern", "minLength", "maxLength"}
	} else if Formats[s.Format].GoType != "" {
		fixed, beside = "the format "+s.Format, []string{"pattern", "minLength", "maxLength", "x-accept"}
	}
	for _, keyword := range beside {
		if s.has(keyword) {
			l.errorf(s.Of(keyword), "%s already fixes the form of the value. Remove %s.", fixed, keyword)
		}
	}
	if s.Enum == nil {
		return
	}
	if len(s.Enum) == 0 {
		l.errorf(s.Of("enum"), "enum is empty. List the values that are allowed.")
	}
	l.checkDistinct(&s.Place, "enum", s.Enum)
	if slices.Contains(s.Accept, "boolean") && (!slices.Contains(s.Enum, "yes") || !slices.Contains(s.Enum, "no")) {
		l.errorf(s.Of("x-accept"), "a boolean is read as yes or no. Add both to the enum.")
	}
}

func (l *loader) checkDistinct(p *Place, field string, values []string) {
	seen := map[string]bool{}
	for i, value := range values {
		if seen[value] {
			l.errorf(p.Of(field, i), "%s is in %s twice. Remove one.", value, field)
		}
		seen[value] = true
	}
}

// include narrows an integer's bound to the first value inside an exclusive one, a keyword that some clients refuse.
func (l *loader) include(s *Schema, keyword string, exclusive Number, bound *Number, inward int64) {
	r, given := new(big.Rat).SetString(string(exclusive))
	if !given {
		return
	}
	if !r.IsInt() {
		l.errorf(s.Of(keyword), "the bound of an integer is a whole number. Change it, or use type: number.")
		return
	}
	r.Add(r, big.NewRat(inward, 1))
	if written, given := new(big.Rat).SetString(string(*bound)); !given || r.Cmp(written) == int(inward) {
		*bound = Number(r.Num().String())
	}
}

func (l *loader) checkRange(s *Schema) {
	var bounds []*big.Rat
	for i, bound := range []*Number{&s.Minimum, &s.Maximum} {
		r, given := new(big.Rat).SetString(string(*bound))
		if !given {
			continue
		}
		bounds = append(bounds, r)
		if s.Type != "integer" {
			continue
		}
		if !r.IsInt() || !r.Num().IsInt64() {
			l.errorf(s.Of([]string{"minimum", "maximum"}[i]), "the bound of an integer is a whole number that fits in 64 bits. Change it, or use type: number.")
		}
		*bound = Number(r.Num().String())
	}
	if len(bounds) == 2 && bounds[0].Cmp(bounds[1]) > 0 {
		l.errorf(s.Of("maximum"), "maximum is less than minimum, so no value fits. Swap or widen them.")
	}
}

func (l *loader) checkObject(s *Schema) {
	kinds := 0
	for _, is := range []bool{s.has("properties"), s.Values != nil, s.Open} {
		if is {
			kinds++
		}
	}
	if kinds != 1 {
		l.errorf(s.Start, "an object is of one kind. Give it exactly one of properties (fixed names), additionalProperties (a map) and x-open: true (another decoder checks it).")
		return
	}
	if s.has("maxProperties") && s.Values == nil {
		l.errorf(s.Of("maxProperties"), "maxProperties is for a map. Remove it.")
	}
	if s.Document && !s.IsStruct() {
		l.errorf(s.Of("x-document"), "a document is an object with properties. Add them.")
	}
	if len(s.Required) > maxRequired {
		l.errorf(s.Of("required"), "more than %d properties are required. Group them in nested objects.", maxRequired)
	}
	l.checkDistinct(&s.Place, "required", s.Required)
	var names []string
	for _, p := range s.Properties {
		names = append(names, p.Name)
	}
	for i, name := range s.Required {
		if !slices.Contains(names, name) {
			l.errorf(s.Of("required", i), "%s is required but is not a property. %s", name, suggest.Hint(name, names))
		}
	}
}
