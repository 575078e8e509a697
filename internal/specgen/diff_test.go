package specgen_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lattice/internal/specgen/diff"
	"example.com/lattice/internal/specgen/spec"
)

// narrowings has, for each keyword, a schema and one that takes fewer values.
var narrowings = [][2]string{
	{"type: string", "type: string, maxLength: 9"},
	{"type: string, maxLength: 9", "type: string, maxLength: 8"},
	{"type: string", "type: string, minLength: 2"},
	{"type: string, minLength: 1", "type: string, minLength: 2"},
	{"type: string", "type: string, pattern: ^a"},
	{"type: string", "type: string, format: email"},
	{"type: string", "type: string, format: date"},
	{"type: string", "type: string, format: clock"},
	{"type: string", "type: string, enum: [a]"},
	{"type: string, enum: [a, b]", "type: string, enum: [a]"},
	{"type: number", "type: integer"},
	{"type: integer", "type: integer, minimum: 1"},
	{"type: integer, minimum: 0", "type: integer, minimum: 1"},
	{"type: integer", "type: integer, maximum: 1"},
	{"type: integer, maximum: 2", "type: integer, maximum: 1"},
	{"type: array, items: {type: string}", "type: array, items: {type: string}, minItems: 1"},
	{"type: array, items: {type: string}", "type: array, items: {type: string}, maxItems: 1"},
	{"type: array, items: {type: string}, maxItems: 2", "type: array, items: {type: string}, maxItems: 1"},
	{"type: array, items: {type: string}", "type: array, items: {type: string}, uniqueItems: true"},
	{"type: array, items: {type: number}", "type: array, items: {type: integer}"},
	{"type: object, additionalProperties: {type: number}", "type: object, additionalProperties: {type: integer}"},
	{"type: object, additionalProperties: {type: string}", "type: object, additionalProperties: {type: string}, maxProperties: 1"},
	{"type: object, x-open: true", "type: object, additionalProperties: {type: string}"},
	{"type: object, properties: {a: {type: string, description: A.}}", "type: object, properties: {a: {type: string, description: A.}}, required: [a]"},
}

// Arguments may widen and results may narrow; the other way round is breaking.
func TestDiffKnowsEachKeywordInBothDirections(t *testing.T) {
	t.Parallel()
	base := inMemory(t, "testdata/base")
	with := func(side, schema string) *spec.Spec {
		const entry = "\nprobe:\n  title: Probe\n  description: A probe.\n  tier: read\n  examples: [{title: None}]\n" +
			"  input: {type: object, properties: {input}}\n  output: {type: object, properties: {output}}\n"
		other := map[string]string{"input": "output", "output": "input"}[side]
		text := strings.NewReplacer("{"+side+"}", "{x: {description: X., "+schema+"}}", "{"+other+"}", "{}").Replace(entry)
		files := maps.Clone(base)
		files["spec/tools/catalogue.yaml"] = &fstest.MapFile{Data: append(bytes.Clone(base["spec/tools/catalogue.yaml"].Data), text...)}
		return load(t, files)
	}
	for _, pair := range narrowings {
		for _, side := range []string{"input", "output"} {
			models := [2]*spec.Spec{with(side, pair[0]), with(side, pair[1])}
			for from := range models {
				changes, err := diff.Compare(models[from], models[1-from])
				check(t, err)
				breaks := slices.ContainsFunc(changes, func(c diff.Change) bool { return c.Verdict == diff.Breaking })
				if narrowed := from == 0; breaks != (narrowed == (side == "input")) {
					t.Errorf("%s from {%s} to {%s}: %v", side, pair[from], pair[1-from], changes)
				}
			}
		}
	}
}

// A client that left the argument out meant "leave it", and would now send the default.
func TestADefaultForAnOptionalArgumentIsBreaking(t *testing.T) {
	t.Parallel()
	with := func(schema string) *spec.Spec {
		files := inMemory(t, "testdata/base")
		edit := strings.NewReplacer("    required: [name]\n", "", "name: {type: string,", "name: {"+schema)
		files["spec/tools/catalogue.yaml"].Data = []byte(edit.Replace(string(files["spec/tools/catalogue.yaml"].Data)))
		return load(t, files)
	}
	changes, err := diff.Compare(with("type: string,"), with("type: string, default: Emma,"))
	if err != nil || len(changes) != 1 || changes[0].Verdict != diff.Breaking {
		t.Errorf("got %v and %v", changes, err)
	}
}
