package specgen_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/document"
)

// checkAsAnEditor validates a file with the types that YAML itself gives its values.
func checkAsAnEditor(t *testing.T, schemaFile string, text []byte) error {
	data, err := os.ReadFile(path.Join(project, schemaFile))
	check(t, err)
	schema, err := spec.Compile(data)
	check(t, err)
	source, err := document.Parse("file.yaml", text)
	check(t, err)
	return spec.Validate(schema, (*document.Shape)(nil).JSON(source.Node))
}

func TestEditorsFindNoFaultInTheProject(t *testing.T) {
	root := os.DirFS(project)
	var settings struct {
		Schemas map[string]string `json:"yaml.schemas"`
	}
	data, err := fs.ReadFile(root, ".vscode/settings.json")
	check(t, err)
	check(t, json.Unmarshal(data, &settings))
	for schema, pattern := range settings.Schemas {
		// Go's patterns have no braces.
		short, _ := fs.Glob(root, strings.Replace(pattern, "{,/*}", "", 1))
		long, _ := fs.Glob(root, strings.Replace(pattern, "{,/*}", "/*", 1))
		files := slices.Compact(append(short, long...))
		if len(files) == 0 {
			t.Errorf("no file matches %s", pattern)
		}
		for _, file := range files {
			text, err := fs.ReadFile(root, file)
			check(t, err)
			if err := checkAsAnEditor(t, schema, text); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

func TestEditorsTakeEveryKeyword(t *testing.T) {
	check(t, checkAsAnEditor(t, "gen/schemas/spec.tools.json", inMemory(t, "testdata/cases")["spec/tools/cases.yaml"].Data))
}

func TestEditorsFindMistakes(t *testing.T) {
	sound := string(inMemory(t, "testdata/base")["spec/tools/catalogue.yaml"].Data)
	for old, mistake := range map[string]string{
		"tier: read": "tier: reed", "  tier: read\n": "", "problems:": "problem:", "[not-found]": "not-found",
		"{type: string,": "{type: text,", "required: [name]": "oneOf: []", "arguments:": "args:",
		"type: string": "type: [string, integer]",
	} {
		if checkAsAnEditor(t, "gen/schemas/spec.tools.json", []byte(strings.Replace(sound, old, mistake, 1))) == nil {
			t.Errorf("%q for %q passes", mistake, old)
		}
	}
}
