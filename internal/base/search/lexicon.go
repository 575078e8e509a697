package search

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"
)

// A term stands for all the forms of one word.
type term = int32

// A class says how much a word tells of a question's subject. Ten documents
// cannot show that "want" says less than "invoice", so English itself must.
type class uint8

const (
	specific class = iota // any word that no list holds
	common                // everyday words: change, week
	filler                // the wrapping of a request: want, possible
	grammar               // stop words: the, how
)

// The word lists, spelt as nextWord gives them. In the last two, each line is
// one group.
var (
	//go:embed english/grammar.txt
	grammarWords string
	//go:embed english/filler.txt
	fillerWords string
	//go:embed english/common.txt
	commonWords string
	//go:embed english/irregular.txt
	irregularForms string
	//go:embed english/synonyms.txt
	synonymGroups string
)

// A lexicon is what every index knows of English. Its terms are the first of
// each index.
type lexicon struct {
	words    map[string]term
	stems    map[string]term
	roots    []string // by term
	classes  []class
	synonyms [][]term
}

var sharedLexicon = sync.OnceValue(func() *lexicon {
	lex := &lexicon{words: map[string]term{}, stems: map[string]term{}}
	// Stop words are not stemmed, or "cans" and "willing" would be among them.
	for word := range strings.FieldsSeq(grammarWords) {
		lex.words[word] = lex.newTerm(word, grammar)
	}
	for word := range strings.FieldsSeq(fillerWords) {
		lex.add(word, filler)
	}
	for word := range strings.FieldsSeq(commonWords) {
		lex.add(word, common)
	}
	for line := range strings.Lines(irregularForms) {
		forms := strings.Fields(line)
		for _, form := range forms[1:] {
			lex.words[form] = lex.add(forms[0], specific)
		}
	}
	for line := range strings.Lines(synonymGroups) {
		var group []term
		for word := range strings.FieldsSeq(line) {
			t := lex.add(word, specific)
			for _, other := range group {
				lex.synonyms[t] = append(lex.synonyms[t], other)
				lex.synonyms[other] = append(lex.synonyms[other], t)
			}
			group = append(group, t)
		}
	}
	return lex
})

// add returns the term of word, which takes class c if it is new. Regular
// inflections are entered too, to spare queries the stemmer.
func (lex *lexicon) add(word string, c class) term {
	if t, ok := lex.words[word]; ok {
		return t
	}
	root := stem(word)
	t, ok := lex.stems[root]
	if !ok {
		t = lex.newTerm(root, c)
		lex.stems[root] = t
	}
	bare := strings.TrimSuffix(word, "e")
	for _, form := range []string{word, word + "s", bare + "ed", bare + "ing"} {
		if _, taken := lex.words[form]; !taken && stem(form) == root {
			lex.words[form] = t
		}
	}
	return t
}

func (lex *lexicon) newTerm(root string, c class) term {
	lex.roots = append(lex.roots, root)
	lex.classes = append(lex.classes, c)
	lex.synonyms = append(lex.synonyms, nil)
	return term(len(lex.classes) - 1)
}

func (lex *lexicon) has(t term) bool { return t >= 0 && int(t) < len(lex.classes) }

func (lex *lexicon) class(t term) class {
	if !lex.has(t) {
		return specific
	}
	return lex.classes[t]
}

func (lex *lexicon) synonymsOf(t term) []term {
	if !lex.has(t) {
		return nil
	}
	return lex.synonyms[t]
}

// stem takes microseconds and allocates, which is as much as a whole search.
func stem(word string) string { return english.Stem(word, true) }
