// Package rank finds the capability that a request asks for. It imports nothing
// from gen/, so that specgen lint can search exactly as the server does.
package rank

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/lattice/internal/base/search"
)

const (
	// keywordShare sets a search's score against the logarithm of a chance.
	keywordShare = 0.3
	// leastChance is what a capability needs if it shares no word with the request.
	leastChance = 0.02
)

// Capability is what the spec says of one.
type Capability struct {
	ID, Title, Description string
	// Examples has the title of each.
	Keywords, Phrasings, Examples []string
	Reads                         bool
}

// Ranker orders capabilities by the words that they share with a request, which
// forgives typing and knows synonyms, and by how the request is worded.
type Ranker struct {
	index   *search.Index
	wording *wording
}

// New indexes capabilities, and learns their wording. words has the subject's words by the kind of thing that they name.
func New(capabilities []Capability, words map[string][]string) *Ranker {
	documents := make([]search.Document, len(capabilities))
	for i, t := range capabilities {
		documents[i] = search.Document{
			Title: t.Title, Keywords: append([]string{t.ID}, t.Keywords...), Body: t.Description + " " + strings.Join(t.Phrasings, ". "),
		}
	}
	return &Ranker{search.New(documents), learn(capabilities, newKinds(words))}
}

// Rank returns the places of the best capabilities that keep accepts. It gives
// none for a request that shares no word with any of them.
func (r *Ranker) Rank(request string, limit int, keep func(int) bool) (found []int) {
	hits := r.index.Search(request, r.wording.capabilities, keep)
	if len(hits) == 0 {
		return nil
	}
	scores := make([]float64, r.wording.capabilities)
	for _, hit := range hits {
		scores[hit.Doc] = keywordShare * hit.Score
	}
	words := strings.Fields(request)
	for i, word := range words {
		words[i] = r.index.Correct(word)
	}
	for c, chance := range r.wording.read(strings.Join(words, " ")) {
		if scores[c] > 0 || chance >= leastChance && keep(c) {
			found = append(found, c)
			scores[c] += math.Log(float64(chance))
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return found[:min(limit, len(found))]
}
