package specgen_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/tool/document"
)

var surveyed = flag.String("tools", "", "a JSON array of other servers' tools, as tools/list gives them")

// foreign is any JSON object: other servers' schemas have no known shape.
type foreign = map[string]any

// BenchmarkSurvey reports the share of other servers' input schemas that the
// spec takes. Those that it takes must compile.
func BenchmarkSurvey(b *testing.B) {
	if *surveyed == "" {
		b.Skip("give -tools FILE")
	}
	for _, described := range []bool{false, true} {
		b.Run(fmt.Sprint("described=", described), func(b *testing.B) { survey(b, described) })
	}
}

func survey(b *testing.B, describe bool) {
	var tools []struct{ InputSchema foreign }
	data, err := os.ReadFile(*surveyed)
	check(b, err)
	check(b, json.Unmarshal(data, &tools))
	files := inMemory(b, "testdata/cases")
	write := func(entries foreign) {
		data, err := json.MarshalIndent(entries, "", " ")
		check(b, err)
		files["spec/tools/cases.yaml"] = &fstest.MapFile{Data: data}
	}
	taken, fixes := foreign{}, map[string]int{}
	for i, tool := range tools {
		if describe {
			addDescriptions(tool.InputSchema)
		}
		entry := foreign{fmt.Sprintf("tool%dx", i): foreign{
			"title": "A tool", "description": "A tool.", "tier": "read", "input": tool.InputSchema, "output": foreign{"$ref": "Nothing"},
			"examples": []foreign{{"title": "The least", "arguments": least(tool.InputSchema)}},
		}}
		write(entry)
		_, err := specgen.Load(files)
		errs, refused := errors.AsType[document.Errors](err)
		if !refused {
			check(b, err)
			maps.Copy(taken, entry)
		}
		seen := map[string]bool{}
		for _, mistake := range errs {
			_, fix, _ := strings.Cut(mistake.Message, ". ")
			if fix == "" || mistake.Line == 0 {
				b.Errorf("no fix or no line: %v", mistake)
			}
			seen[fix] = true
		}
		for fix := range seen {
			fixes[fix]++
		}
	}
	write(taken)
	goWithGenerated(b, generate(b, files), "build", unoptimised, module+"/internal/specgen/testdata/cases/gen/tools")
	for _, fix := range slices.SortedFunc(maps.Keys(fixes), func(a, b string) int { return fixes[b] - fixes[a] }) {
		fmt.Printf("%4d %s\n", fixes[fix], fix)
	}
	b.ReportMetric(float64(len(taken)), "taken")
	b.ReportMetric(float64(len(tools)), "tools")
}

func addDescriptions(value any) {
	schema, _ := value.(foreign)
	properties, _ := schema["properties"].(foreign)
	for _, property := range properties {
		if property, ok := property.(foreign); ok && (property["description"] == nil || property["description"] == "") {
			property["description"] = "Added."
		}
		addDescriptions(property)
	}
	choices, _ := schema["anyOf"].([]any)
	for _, inner := range append(choices, schema["items"], schema["additionalProperties"]) {
		if inner != nil {
			addDescriptions(inner)
		}
	}
}

// least makes the example that every tool must have.
func least(value any) any {
	schema, _ := value.(foreign)
	count := func(keyword string) int { n, _ := schema[keyword].(float64); return int(n) }
	if choices, ok := schema["anyOf"].([]any); ok {
		return least(choices[0])
	}
	values, _ := schema["enum"].([]any)
	switch pattern, _ := schema["pattern"].(string); {
	case len(values) > 0:
		return values[0]
	case pattern != "":
		return rapid.StringMatching(pattern).Example(0)
	case schema["format"] == "uri":
		return "https://example.com/"
	case schema["type"] == "string":
		return strings.Repeat("x", count("minLength"))
	case schema["type"] == "boolean":
		return true
	case schema["type"] == "array":
		return slices.Repeat([]any{least(schema["items"])}, count("minItems"))
	case schema["type"] == "object":
		object := foreign{}
		properties, _ := schema["properties"].(foreign)
		required, _ := schema["required"].([]any)
		for _, name := range required {
			object[name.(string)] = least(properties[name.(string)])
		}
		return object
	}
	if above, ok := schema["exclusiveMinimum"].(float64); ok {
		return above + 1
	}
	return cmp.Or(schema["minimum"], any(0))
}
