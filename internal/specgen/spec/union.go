package spec

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/tool/document"
)

// withoutNull takes out the ways in which schema libraries mark a property as
// optional, a choice of null and a default of null, since null always means absent.
func withoutNull(schema *yaml.Node) (plain *yaml.Node, nullable bool) {
	plain = &yaml.Node{Kind: yaml.MappingNode, Line: schema.Line, Column: schema.Column}
	var inner []*yaml.Node
	given := map[string]bool{}
	for key, value := range document.Pairs(schema) {
		others := slices.DeleteFunc(slices.Clone(value.Content), isNull)
		switch {
		case key.Value == "anyOf" && len(value.Content) == 2 && len(others) == 1 && others[0].Kind == yaml.MappingNode:
			inner, nullable = others[0].Content, true
		case key.Value == "type" && len(value.Content) == 2 && len(others) == 1:
			plain.Content, given[key.Value], nullable = append(plain.Content, key, others[0]), true, true
		case key.Value != "default" || !document.IsNull(value):
			plain.Content, given[key.Value] = append(plain.Content, key, value), true
		}
	}
	for pair := range slices.Chunk(inner, 2) {
		if !given[pair[0].Value] {
			plain.Content = append(plain.Content, pair...)
		}
	}
	return plain, nullable
}

// isNull reports whether a choice of anyOf, or an item of a list of types, is null.
func isNull(choice *yaml.Node) bool { return choiceType(choice) == "null" && len(choice.Content) <= 2 }

// choiceType returns the type of a choice, or const if it is one fixed value.
func choiceType(choice *yaml.Node) (name string) {
	if choice.Kind != yaml.MappingNode {
		return choice.Value
	}
	for key, value := range document.Pairs(choice) {
		switch key.Value {
		case "const":
			return "const"
		case "type":
			name = value.Value
		}
	}
	return name
}

// unionFix says what to write in place of a list of schemas or of types.
func unionFix(choices *yaml.Node) string {
	var types []string
	for _, choice := range choices.Content {
		if name := choiceType(choice); name != "null" {
			types = append(types, strings.Replace(name, "integer", "number", 1))
		}
	}
	slices.Sort(types)
	switch joined := strings.Join(slices.Compact(types), ", "); joined {
	case "const":
		return "Write type: string, and list the values in enum."
	case "number":
		return "Write one type, number or integer, with bounds that cover every choice."
	case "string", "const, string":
		return "Write type: string, with a pattern that takes every choice."
	case "boolean, string", "number, string", "boolean, number, string":
		return "Write type: string, with x-accept: [" + strings.TrimSuffix(joined, ", string") + "]."
	case "array, string", "array, number":
		return "Write the array alone; a caller with one value sends a list of one."
	}
	return "Give each choice an optional property of its own, or make separate tools."
}
