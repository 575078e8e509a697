package lint

import (
	"io/fs"
	"regexp"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/document"
)

var constructor = regexp.MustCompile(`\bproblems\.(?:Err)?([A-Z]\w*)`)

// unusedProblems finds the types that no tool lists and no Go gives. The
// transports give some, such as body-too-large, before any tool is known.
func unusedProblems(s *spec.Spec, root fs.FS) (found document.Errors, err error) {
	used := map[string]bool{}
	for _, t := range s.Tools() {
		for _, p := range t.Problems {
			used[p.GoName] = true
		}
	}
	err = specgen.EachGoFile(root, func(_ string, source []byte) {
		for _, match := range constructor.FindAllSubmatch(source, -1) {
			used[string(match[1])] = true
		}
	})
	for _, p := range s.Problems {
		if !used[p.GoName] {
			found = append(found, p.Start.Errorf("nothing uses the problem type %s. List it in the problems of a tool that gives it, or remove it.", p.Code))
		}
	}
	return found, err
}
