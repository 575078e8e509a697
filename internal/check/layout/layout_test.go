// Package layout holds the tree to its design: where a package is says what it may import.
package layout

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const module = "example.com/lattice"

// A rule covers a place, which is a folder with all that is under it. Every rule that covers a package must hold.
// Places under internal/ are written without it. Tests may import anything.
type rule struct {
	place string
	// except is a place within it that the rule leaves alone.
	except string
	// only, if it is set, lists all the places of ours that may be imported. never lists places or packages that may not.
	only, never string
	why         string
}

var rules = []rule{
	{place: "base", only: "base", why: "it knows no subject, and no spec"},
	{place: "tool", only: "base tool gen/api gen/db gen/problems", why: "generated code is written against it"},
	{place: "tool/document", never: "gen", why: "specgen uses it, and must build when gen/ is gone"},
	{place: "tool/problem", never: "gen", why: "specgen uses it, and must build when gen/ is gone"},
	{place: "tool/reference", never: "gen", why: "specgen uses it, and must build when gen/ is gone"},
	{place: "specgen", only: "base specgen tool/document tool/problem tool/reference", why: "it must build when gen/ is gone"},
	{place: "gen", only: "base tool gen", why: "every layer above imports it"},
	{place: "platform", only: "base tool gen migrations platform", why: "it must serve any subject, with the products deleted"},
	{place: "business", only: "base tool gen spec platform business", why: "other products may use it, and it uses none"},
	{place: "business", except: "business/pages", never: "platform business/pages net/http",
		why: "a handler is the rule alone: it runs again for previews and retries, and knows no gate, transport or page"},
	{place: "business/pages", never: "gen/db", why: "a page calls capabilities, so that a person has no weaker rules than an agent"},
	{place: "knowledge", only: "base tool gen spec knowledge", why: "it is served with no database, account or business"},
	{place: "signup", only: "base tool gen spec platform business signup", why: "only server and cmd know every part"},
	{place: "signup/pages", never: "gen/db", why: "a page calls the service, which has the rules"},
	{place: "server", never: "cmd check specgen", why: "the binary holds no test code and no generator"},
	{place: "cmd", never: "check", why: "no binary holds test code"},
	{place: "check", why: "it is no product code, and may use anything"},
}

func within(name, places string) bool {
	return slices.ContainsFunc(strings.Fields(places), func(place string) bool { return strings.HasPrefix(name+"/", place+"/") })
}

// breaches returns a sentence for each import that a rule forbids, and for each package that no rule covers.
func breaches(t *testing.T, root fs.FS) (found []string) {
	t.Helper()
	for _, top := range []string{"gen", "internal"} {
		err := fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "testdata" || entry.Name() == "node_modules":
				return fs.SkipDir
			case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
				return nil
			}
			source, err := fs.ReadFile(root, name)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
			if err != nil {
				return err
			}
			var imports []string
			for _, spec := range file.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				imports = append(imports, imported)
			}
			found = append(found, judge(name, imports)...)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func judge(file string, imports []string) (found []string) {
	from, covered := strings.TrimPrefix(path.Dir(file), "internal/"), false
	for _, r := range rules {
		if !within(from, r.place) || within(from, r.except) {
			continue
		}
		covered = true
		for _, imported := range imports {
			to, ours := strings.CutPrefix(imported, module+"/")
			switch to = strings.TrimPrefix(to, "internal/"); {
			case within(to, r.never):
				found = append(found, fmt.Sprintf("%s imports %s, but %s may import none of %q: %s", file, to, r.place, r.never, r.why))
			case ours && r.only != "" && !within(to, r.only):
				found = append(found, fmt.Sprintf("%s imports %s, but of ours %s may import only %q: %s", file, to, r.place, r.only, r.why))
			}
		}
	}
	if !covered {
		found = append(found, fmt.Sprintf("%s is in no place that has a rule: move it, or add a rule in internal/check/layout", file))
	}
	return found
}

func TestImportsRunDownwards(t *testing.T) {
	for _, breach := range breaches(t, os.DirFS("../../..")) {
		t.Error(breach)
	}
}

func TestABreachNamesItsRuleAndWhy(t *testing.T) {
	importing := func(path string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport %q", path)}
	}
	got := breaches(t, fstest.MapFS{
		"gen/api/a.go":                 importing(module + "/internal/base/civil"),
		"internal/base/id/a.go":        importing(module + "/gen/problems"),
		"internal/base/id/a_test.go":   importing(module + "/gen/problems"),
		"internal/business/notes/a.go": importing("net/http"),
		"internal/business/pages/a.go": importing("net/http"),
		"internal/util/a.go":           importing("fmt"),
	})
	want := []string{
		`internal/base/id/a.go imports gen/problems, but of ours base may import only "base": it knows no subject`,
		`internal/business/notes/a.go imports net/http, but business may import none of "platform business/pages net/http": a handler is`,
		`internal/util/a.go is in no place that has a rule`,
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}
