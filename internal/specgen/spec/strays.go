package spec

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/specgen/stamp"
)

// specEntries is all that Load reads in spec/.
var specEntries = []string{"endpoints.yaml", "problems.yaml", "words.yaml", "docs", "phrasings", "problems", "schemas", "tools"}

var embedded = regexp.MustCompile(`(?m)^//go:embed (.*)$`)

// checkStrays reports what lies in spec/ and would be passed over. A Go file there claims what it embeds.
func (l *loader) checkStrays() {
	entries, _ := fs.ReadDir(l.root, "spec")
	var claimed []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == ".go" {
			source, _ := l.read("spec/" + entry.Name())
			for _, directive := range embedded.FindAllSubmatch(source, -1) {
				claimed = append(claimed, strings.Fields(string(directive[1]))...)
			}
		}
	}
	for _, entry := range entries {
		name := entry.Name()
		matches := func(pattern string) bool {
			top, _, _ := strings.Cut(pattern, "/")
			matched, _ := path.Match(top, name)
			return matched
		}
		if stamp.IsSource(name) && path.Ext(name) != ".go" && !slices.Contains(specEntries, name) && !slices.ContainsFunc(claimed, matches) {
			l.errorf(positionOf("spec/"+name), "nothing reads this, so it would have no effect. %s", suggest.Hint(name, specEntries))
		}
	}
}
