package specgen_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/dev"
	"example.com/lattice/internal/specgen/emit"
	"example.com/lattice/internal/specgen/stamp"
)

const (
	module  = "example.com/lattice"
	project = "../.."
	// unoptimised halves the time that generated code takes to compile.
	unoptimised = "-gcflags=" + module + "/internal/specgen/testdata/...=-N -l -dwarf=false"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inMemory reads a folder, so that a test can change its files.
func inMemory(t testing.TB, dir string) fstest.MapFS {
	t.Helper()
	files, root := fstest.MapFS{}, os.DirFS(dir)
	check(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(root, name)
		}
		return err
	}))
	return files
}

// copyProject copies all that a build needs.
func copyProject(t testing.TB) string {
	t.Helper()
	dir, root := t.TempDir(), os.DirFS(project)
	for _, top := range append([]string{"gen", "go.sum", "Makefile"}, dev.Sources...) {
		check(t, fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "node_modules" || entry.Name() == "testdata":
				return fs.SkipDir
			case entry.IsDir():
				return nil
			}
			data, err := fs.ReadFile(root, name)
			return errors.Join(err, specgen.WriteFile(filepath.Join(dir, name), data))
		}))
	}
	return dir
}

func generate(t testing.TB, root fs.FS) emit.Files {
	t.Helper()
	files, err := emit.All(load(t, root), module)
	check(t, err)
	return files
}

// goWithGenerated runs the go command as if files were in testdata/cases/gen.
func goWithGenerated(t testing.TB, files emit.Files, command string, args ...string) {
	t.Helper()
	const gen = "testdata/cases/gen"
	moved := strings.NewReplacer(`"`+module+"/gen/", `"`+module+"/internal/specgen/"+gen+"/")
	rewritten := emit.Files{}
	for name, content := range files {
		rewritten[name] = []byte(moved.Replace(string(content)))
	}
	overlay, err := specgen.Overlay(rewritten, gen, t.TempDir())
	check(t, err)
	args = append([]string{command, overlay}, args...)
	if output, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestGeneratedCode(t *testing.T) {
	t.Parallel()
	goWithGenerated(t, generate(t, inMemory(t, "testdata/cases")), "test", "-vet=off", "-ldflags=-s -w", "./testdata/cases")
}

func TestByteOrderMarksAndCRLFChangeNothing(t *testing.T) {
	t.Parallel()
	files := inMemory(t, "testdata/base")
	want := generate(t, files)
	for _, file := range files {
		file.Data = append([]byte("\ufeff"), bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))...)
	}
	if !reflect.DeepEqual(generate(t, files), want) {
		t.Error("the generated files differ")
	}
}

func TestDeletedGenComesBackByteForByte(t *testing.T) {
	t.Parallel()
	dir := copyProject(t)
	check(t, os.RemoveAll(filepath.Join(dir, "gen")))
	check(t, specgen.Update(t.Context(), dir))
	if !stamp.All.Fresh(os.DirFS(dir)) || !stamp.SQL.Fresh(os.DirFS(dir)) {
		t.Error("a stamp is stale straight after generating")
	}
	written, err := specgen.ReadGen(os.DirFS(dir), "gen")
	check(t, err)
	stale, err := specgen.Stale(project, written)
	if err != nil || len(stale) > 0 {
		t.Errorf("these differ from the project's gen/: %v %v", stale, err)
	}
}

func TestWriteRemovesWhatIsNoLongerGenerated(t *testing.T) {
	dir := t.TempDir()
	check(t, specgen.Write(dir, emit.Files{"tools/old.go": []byte("old"), "tools/kept.go": []byte("before")}))
	check(t, specgen.Write(dir, emit.Files{"tools/kept.go": []byte("after")}))
	if got := inMemory(t, dir); !reflect.DeepEqual(got, fstest.MapFS{"gen/tools/kept.go": {Data: []byte("after")}}) {
		t.Errorf("the folder holds %v", got)
	}
}

func TestModelAt(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/base")))
	shell(t, dir, commitSpec+" && rm -r spec")
	model, err := specgen.ModelAt(t.Context(), dir, "HEAD")
	if err != nil || len(model.Tools()) != 3 {
		t.Errorf("got %v and %v", model, err)
	}
	for _, ref := range []string{"no-such-ref", "--list"} {
		if _, err := specgen.ModelAt(t.Context(), dir, ref); err == nil || !strings.Contains(err.Error(), "cannot give the spec at "+ref) {
			t.Errorf("%s: got %v", ref, err)
		}
	}
}

const commitSpec = "git init -qb main && git add spec migrations gen/db && git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm First"

// quickGo is the environment of a go command that compiles this module's code to run it once.
var quickGo = append(os.Environ(), "GOGC=400", "GOFLAGS=-buildvcs=false '-gcflags="+module+"/...=-N -l -dwarf=false' '-ldflags="+module+"/...=-s -w'")

func shell(t testing.TB, dir, script string) {
	t.Helper()
	sh := exec.CommandContext(t.Context(), "sh", "-ec", script)
	sh.Dir, sh.Env = dir, quickGo
	if output, err := sh.CombinedOutput(); err != nil {
		t.Fatalf("%s\n%s%v", script, output, err)
	}
}
