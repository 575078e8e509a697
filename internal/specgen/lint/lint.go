// Package lint finds what makes a sound spec hard for an agent to use.
package lint

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/base/search/rank"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/document"
)

const (
	// defaultMaxList is about 8,000 tokens, which a model pays for in every turn.
	defaultMaxList = 32 << 10
	// mostShared is the share of their words that two tools may have in common.
	mostShared = 0.7
)

// Placeholder marks what specgen new leaves to be written.
const Placeholder = "TODO"

// Check returns every finding as a document.Errors. The project's Go, at root, shows which problem types are given.
func Check(s *spec.Spec, root fs.FS) error {
	found, err := unusedProblems(s, root)
	if err != nil {
		return err
	}
	for _, e := range s.Endpoints {
		// No agent sees a visitor's tools.
		tools := slices.DeleteFunc(e.Tools(), func(t *spec.Tool) bool { return !t.Public() })
		found = slices.Concat(found, alike(tools), unfindable(tools, s.WordKinds()))
		if size, most := ListSize(s, e), cmp.Or(e.MaxList, defaultMaxList); size > most {
			found = append(found, e.Of("advertise").Errorf("tools/list of %s is %d bytes, over its maxList of %d. Advertise fewer tools, or shorten their descriptions.", e.ID, size, most))
		}
	}
	for _, t := range s.Tools() {
		if strings.Contains(string(s.Listing(t).JSON()), Placeholder) || t.Risk != nil && strings.Contains(t.Risk.IfWrong, Placeholder) {
			found = append(found, t.Start.Errorf("%s still says %s. Write what belongs there.", t.ID, Placeholder))
		}
	}
	return found.Err()
}

// ListSize returns the bytes that an endpoint's tools take in tools/list.
func ListSize(s *spec.Spec, e *spec.Endpoint) (size int) {
	for _, t := range e.Tools() {
		if t.Name != "" {
			size += len(s.Listing(t).JSON()) + len(",")
		}
	}
	return size
}

var word = regexp.MustCompile(`[\pL\pN]{3,}`)

func alike(tools []*spec.Tool) (found document.Errors) {
	words := make([]map[string]bool, len(tools))
	for i, t := range tools {
		words[i] = map[string]bool{}
		for _, w := range word.FindAllString(strings.ToLower(t.Title+" "+t.Description), -1) {
			words[i][strings.TrimSuffix(w, "s")] = true
		}
		for j, other := range tools[:i] {
			if strings.EqualFold(t.Title, other.Title) || overlap(words[i], words[j]) > mostShared {
				found = append(found, t.Of("description").Errorf("%s reads too much like %s at %s. Say when to use each, or make them one tool.", t.ID, other.ID, other.Start))
			}
		}
	}
	return found
}

// overlap is the share of the words in either set that are in both.
func overlap(a, b map[string]bool) float64 {
	both := 0
	for w := range a {
		if b[w] {
			both++
		}
	}
	return float64(both) / float64(max(len(a)+len(b)-both, 1))
}

// unfindable searches for each capability by its title, with the server's own ranker.
func unfindable(tools []*spec.Tool, words map[string][]string) (found document.Errors) {
	tools = slices.DeleteFunc(slices.Clone(tools), func(t *spec.Tool) bool { return !t.Capability })
	described := make([]rank.Capability, len(tools))
	for i, t := range tools {
		described[i] = rank.Capability{ID: t.ID, Title: t.Title, Description: t.Description, Keywords: t.Keywords, Phrasings: t.Phrasings, Reads: t.Tier == "read"}
		for _, example := range t.Examples {
			described[i].Examples = append(described[i].Examples, example.Title)
		}
	}
	ranker := rank.New(described, words)
	for i, t := range tools {
		switch hits := ranker.Rank(t.Title, 1, func(int) bool { return true }); {
		case len(hits) == 0:
			found = append(found, t.Of("title").Errorf("a search for %q finds nothing. Give %s a title in plain words.", t.Title, t.ID))
		case hits[0] != i:
			found = append(found, t.Of("title").Errorf("a search for %q finds %s before %s. Make the title more particular, add phrasings, or take its words out of the other's keywords.", t.Title, tools[hits[0]].ID, t.ID))
		}
	}
	return found
}
