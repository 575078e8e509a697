package rank

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/lattice/internal/base/search"
)

// Each line is a kind of thing that any request may name, and then the words for such things.
//
//go:embed kinds.txt
var commonKinds string

// kinds gives the kind of a word's stem, so that a phrasing about Monday also teaches about Friday.
type kinds map[string]string

// newKinds adds a subject's own words, by their kinds, to the common ones.
func newKinds(own map[string][]string) kinds {
	k := kinds{}
	add := func(kind, words string) {
		for _, stem := range search.Stems(words) {
			k[stem] = "#" + kind
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(own)) {
		add(kind, strings.Join(own[kind], " "))
	}
	for line := range strings.Lines(commonKinds) {
		kind, words, _ := strings.Cut(line, " ")
		add(kind, words)
	}
	return k
}

// A feature is something that a text has: a word, a kind of word, or two in a row.
type feature struct {
	name  string
	value float32
}

// features reads a text. A word with a capital that is not known is taken for someone's name.
func (k kinds) features(text string, known func(stem string) bool) (all []feature) {
	// A word counts for less where its kind counts too, and so does a pair.
	const whole, part = 1, 0.6
	add := func(name string, value float32) {
		if !slices.ContainsFunc(all, func(f feature) bool { return f.name == name }) {
			all = append(all, feature{name, value})
		}
	}
	previous := "^"
	for written := range strings.FieldsSeq(text) {
		initial, _ := utf8.DecodeRuneInString(written)
		for _, word := range search.Stems(written) {
			kind := k[word]
			switch {
			case unicode.IsDigit(rune(word[0])):
				kind = "#number"
			case kind == "" && unicode.IsUpper(initial) && !known(word):
				kind = "#person"
			}
			if kind == "" {
				add(word, whole)
			} else {
				add(word, part)
				add(kind, whole)
			}
			// "How many" and "who came" ask for different things, so a question keeps its word.
			if kind != "" && kind != "#question" {
				word = kind
			}
			add(previous+" "+word, part)
			previous = word
		}
	}
	return all
}
