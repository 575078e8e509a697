// Package guide makes a new project with specgen init, follows the designer's guide in it, and uses what that built.
package guide

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/newproject"
)

const module = "example.org/helpdesk"

func TestMain(m *testing.M) {
	defer webtest.Close()
	m.Run()
}

func TestANewProjectByTheGuide(t *testing.T) {
	// Without optimisation and debugging data, a build takes half as long.
	t.Setenv("GOFLAGS", "-buildvcs=false '-gcflags="+module+"/...=-N -l -dwarf=false' '-ldflags="+module+"/...=-s -w'")
	t.Setenv("GOGC", "400")
	dir := filepath.Join(t.TempDir(), "helpdesk")
	check(t, newproject.Write(t.Context(), dir, module))
	shell(t, dir, `go run ./internal/cmd/specgen lint
		git init -qb main && git add . && git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm First`)

	guide, err := os.ReadFile(filepath.Join(dir, "docs/designing.md"))
	check(t, err)
	for section := range strings.SplitSeq(string(guide), "\n## ") {
		follow(t, dir, section)
		if strings.HasPrefix(section, "Add a read\n") {
			shell(t, dir, `test -z "$(git status --porcelain internal)" || { echo "a read needed Go"; exit 1; }`)
		}
	}
	// What specgen new leaves must compile as it stands, in a new package and in an old one.
	shell(t, dir, `specgen="go run ./internal/cmd/specgen"
		$specgen new write lockers.open
		$specgen new read lockers.count --handler
		$specgen new read branches.list
		$specgen`)

	t.Run("its tests pass", func(t *testing.T) {
		check(t, os.CopyFS(filepath.Join(dir, "internal/check/guide"), os.DirFS("testdata")))
		shell(t, dir, `go test -vet=off ./internal/business/... ./internal/check/...`)
	})
	t.Run("make run serves it", func(t *testing.T) { useAsAnAgentAndAPerson(t, dir) })
	t.Run("a module that is not bound does not compile", func(t *testing.T) {
		shell(t, dir, `grep -vi lockers internal/server/modules.go >unbound && mv unbound internal/server/modules.go
			if go build ./internal/server 2>errors; then exit 1; fi
			grep 'missing method Lockers' errors`)
	})
	t.Run("a wider reach is flagged", func(t *testing.T) {
		shell(t, dir, `git show main:spec/tools/notes.yaml | sed 's/reach: business/reach: location/' >spec/tools/notes.yaml
			if go run ./internal/cmd/specgen diff main >changes; then exit 1; fi
			grep '^looser .*reach was business and is location' changes
			grep '^looser .*get_time: is new, and needs no grant' changes`)
	})
}

var fenced = regexp.MustCompile("(?ms)^```(\\w+)(?: title=(\\S+))?\n(.*?)^```$")

// follow carries out a section's blocks. One that names a file goes at its end,
// in place of whatever specgen new has just added there.
func follow(t *testing.T, dir, section string) {
	blocks, content := fenced.FindAllStringSubmatch(section, -1), map[string]string{}
	for _, block := range blocks {
		before, _ := os.ReadFile(filepath.Join(dir, block[2])) // A new file has no text.
		content[block[2]] = string(before)
	}
	for _, block := range blocks {
		switch language, file, text := block[1], block[2], block[3]; language {
		case "sh":
			shell(t, dir, text)
			continue
		case "diff":
			context, added, _ := strings.Cut(text[1:], "\n+")
			content[file] = strings.Replace(content[file], context+"\n", context+"\n"+added, 1)
		default:
			content[file] = strings.TrimLeft(content[file]+"\n"+text, "\n")
		}
		check(t, specgen.WriteFile(filepath.Join(dir, block[2]), []byte(content[block[2]])))
	}
}

func shell(t *testing.T, dir, script string) {
	t.Helper()
	sh := exec.CommandContext(t.Context(), "sh", "-ec", script)
	sh.Dir = dir
	if output, err := sh.CombinedOutput(); err != nil {
		t.Fatalf("%s\n%s%v", script, output, err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
