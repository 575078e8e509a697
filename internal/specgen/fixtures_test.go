package specgen_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/tools/txtar"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/diff"
	"example.com/lattice/internal/specgen/emit"
	"example.com/lattice/internal/specgen/lint"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/document"
)

var update = flag.Bool("update", false, "write each fixture's want section")

// runFixtures compares the section want of each archive in a folder with what
// run makes of testdata/base, once the archive's other sections have changed it.
func runFixtures(t *testing.T, folder string, run func(t *testing.T, changed fstest.MapFS) string) {
	base := inMemory(t, "testdata/base")
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.txtar"))
	if len(paths) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			check(t, err)
			want := &archive.Files[len(archive.Files)-1]
			got := strings.TrimSpace(run(t, changed(t, base, archive.Files[:len(archive.Files)-1]))) + "\n"
			if *update {
				want.Data = []byte(got)
				check(t, os.WriteFile(path, txtar.Format(archive), 0o600))
			}
			if got != string(want.Data) {
				t.Errorf("got:\n%swant:\n%s", got, want.Data)
			}
		})
	}
}

// changed returns base with each section applied. A section is a whole file, or
// after "edit ", lines of "-old" and "+new", or after "delete ", nothing.
func changed(t *testing.T, base fstest.MapFS, sections []txtar.File) fstest.MapFS {
	files := maps.Clone(base)
	for _, section := range sections {
		switch verb, name, _ := strings.Cut(section.Name, " "); verb {
		case "delete":
			delete(files, name)
		case "edit":
			sides := map[byte][]byte{}
			for line := range bytes.Lines(section.Data) {
				sides[line[0]] = append(sides[line[0]], line[1:]...)
			}
			if !bytes.Contains(files[name].Data, sides['-']) {
				t.Fatalf("%s does not hold:\n%s", name, sides['-'])
			}
			files[name] = &fstest.MapFile{Data: bytes.Replace(files[name].Data, sides['-'], sides['+'], 1)}
		default:
			files[section.Name] = &fstest.MapFile{Data: section.Data}
		}
	}
	return files
}

func TestMistakes(t *testing.T) {
	runFixtures(t, "mistakes", func(t *testing.T, files fstest.MapFS) string {
		_, err := specgen.Load(files)
		errs, positioned := errors.AsType[document.Errors](err)
		if !positioned || slices.ContainsFunc(errs, func(e document.Error) bool { return e.Line == 0 || e.Column == 0 }) {
			t.Fatalf("want mistakes with a line and a column, got %v", err)
		}
		return err.Error()
	})
}

func load(t testing.TB, root fs.FS) *spec.Spec {
	t.Helper()
	model, err := specgen.Load(root)
	check(t, err)
	return model
}

func TestLint(t *testing.T) {
	runFixtures(t, "lint", func(t *testing.T, files fstest.MapFS) string {
		if err := lint.Check(load(t, files), files); err != nil {
			return err.Error()
		}
		return "No findings."
	})
}

// TestDiff makes each change, and then takes it back.
func TestDiff(t *testing.T) {
	base := load(t, inMemory(t, "testdata/base"))
	runFixtures(t, "diff", func(t *testing.T, files fstest.MapFS) string {
		var report strings.Builder
		edited := load(t, files)
		for i, sides := range [][2]*spec.Spec{{base, edited}, {edited, base}} {
			changes, err := diff.Compare(sides[0], sides[1])
			check(t, err)
			fmt.Fprintln(&report, []string{"Made:", "Taken back:"}[i])
			for _, change := range changes {
				fmt.Fprintln(&report, change)
			}
		}
		return report.String()
	})
}

// FuzzLoad changes one file of a spec. The loader must name mistakes, or else give a model that can be published.
func FuzzLoad(f *testing.F) {
	base := inMemory(f, "testdata/base")
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(base)), func(name string) bool { return !strings.HasPrefix(name, "spec/") })
	for i, name := range names {
		f.Add(uint(i), base[name].Data)
	}
	cases := inMemory(f, "testdata/cases")
	base["spec/schemas/cases.yaml"] = &fstest.MapFile{Data: bytes.SplitN(cases["spec/schemas/cases.yaml"].Data, []byte("\n\n"), 2)[1]}
	f.Add(uint(slices.Index(names, "spec/tools/catalogue.yaml")), cases["spec/tools/cases.yaml"].Data)
	f.Fuzz(func(t *testing.T, i uint, data []byte) {
		files := maps.Clone(base)
		files[names[i%uint(len(names))]] = &fstest.MapFile{Data: data}
		model, err := specgen.Load(files)
		if _, positioned := errors.AsType[document.Errors](err); !positioned {
			check(t, err)
			if !jsontext.Value(emit.OpenAPI(model)).IsValid() {
				t.Fatal("the OpenAPI is not JSON")
			}
		}
	})
}
