package search

import (
	"cmp"
	"slices"
)

// These bound the work of one search, whatever the length of its query.
const (
	maxRead  = 512 // words that are read
	maxWords = 40  // distinct words that are ranked; the lightest are dropped
)

// A query is a question resolved against one index, and the working memory of
// its search. It is reused, so that a search allocates only its result.
type query struct {
	ix    *Index
	words []queryWord
	links []link
	// firstLink leads from a term, plus one for boundary, to its first link.
	// Links count from one, and zero is none.
	firstLink []uint16
	lookups   int
	found     []match // backs the kin of unknown words
	tally     tally
	scores    []docScore
	scored    []int32 // the documents that have a score
	shortlist []candidate
}

// A queryWord is one distinct word of a query.
type queryWord struct {
	term   term // noTerm if neither the index nor the lexicon has it
	class  class
	order  int
	uses   int
	weight float32
	kin    []match
	// whole is the term that this word and a neighbour make together.
	whole term
	// scale discounts a word that is only a part of one in the query.
	scale float32
	found bool // some document has it, or a near-word
}

// A link says that a term stands for a word of the query.
type link struct {
	match
	word uint8
	next uint16
}

func newQuery(ix *Index) *query {
	return &query{
		ix:        ix,
		firstLink: make([]uint16, len(ix.terms)+1),
		tally:     tally{make([]uint8, len(ix.spelling.entries)), make([]int32, len(ix.spelling.entries)+1)},
		scores:    make([]docScore, len(ix.docs)),
	}
}

// parse resolves text. The caller releases the query.
func (ix *Index) parse(text string) *query {
	q := ix.queries.Get().(*query)
	var buf wordBuffer
	var pairBuf [2 * len(buf)]byte
	previous, at := pairBuf[:0], 0
	word, rest := nextWord(buf[:0], text)
	for read := 0; len(word) > 0 && read < maxRead; read++ {
		before := at
		at = q.addWord(word)
		if len(previous) > 0 && q.words[before].class != grammar {
			if whole, ok := ix.termOf(append(previous, word...)); ok && ix.lexicon.class(whole) != grammar {
				q.words[before].whole, q.words[at].whole = whole, whole
			}
		}
		previous = append(previous[:0], word...)
		word, rest = nextWord(word, rest)
	}
	q.weighWords()
	q.linkWords()
	return q
}

func (q *query) release() {
	for _, l := range q.links {
		q.firstLink[l.term+1] = 0
	}
	for _, doc := range q.scored {
		q.scores[doc] = docScore{}
	}
	q.words, q.links, q.found, q.scored, q.lookups = q.words[:0], q.links[:0], q.found[:0], q.scored[:0], 0
	q.ix.queries.Put(q)
}

// addWord enters one word of the text and returns its place in q.words.
func (q *query) addWord(word []byte) int {
	ix := q.ix
	t, known := ix.termOf(word)
	if !known {
		t, known = ix.lexicon.words[string(word)]
	}
	if parts, ok := ix.partsOf(word); ok && (!known || ix.lexicon.class(t) == specific) {
		if !known {
			q.addTerm(parts[0], 1)
			return q.addTerm(parts[1], 1)
		}
		q.addTerm(parts[0], splitLikeness)
		q.addTerm(parts[1], splitLikeness)
	}
	if known {
		return q.addTerm(t, 1)
	}
	t, kin := q.guess(word)
	at := q.addTerm(t, 1)
	q.words[at].kin = kin
	return at
}

// termOf returns the term of a word as some document spells it.
func (ix *Index) termOf(word []byte) (t term, ok bool) {
	if ix.wordsFilter.mayHold(word) {
		t, ok = ix.words[string(word)]
	}
	return t, ok
}

// partsOf returns the neighbours in a heading that make word when they are written as one.
func (ix *Index) partsOf(word []byte) (parts [2]term, ok bool) {
	if ix.joinedFilter.mayHold(word) {
		parts, ok = ix.joined[string(word)]
	}
	return parts, ok
}

func (q *query) addTerm(t term, scale float32) int {
	for i := range q.words {
		if w := &q.words[i]; w.term == t && t != noTerm {
			w.uses++
			w.scale = max(w.scale, scale)
			return i
		}
	}
	q.words = append(q.words, queryWord{
		term: t, class: q.ix.lexicon.class(t), order: len(q.words), uses: 1, whole: noTerm, scale: scale,
	})
	return len(q.words) - 1
}

// weighWords gives each word its weight, and keeps the heaviest in order.
func (q *query) weighWords() {
	ix := q.ix
	for i := range q.words {
		w := &q.words[i]
		switch {
		case w.term != noTerm:
			w.weight = ix.terms[w.term].weight
		case len(w.kin) > 0 && !w.kin[0].loose:
			w.weight, w.class = ix.terms[w.kin[0].term].weight, ix.lexicon.class(w.kin[0].term)
		default:
			w.weight = ix.rarest
		}
		w.weight *= w.scale * (1 + repeatBonus*(1-1/float32(w.uses)))
	}
	if len(q.words) <= maxWords {
		return
	}
	worth := func(w queryWord) float32 {
		if !ix.holds(w.term) && len(w.kin) == 0 {
			return w.weight * grammarWeight
		}
		return w.weight
	}
	slices.SortStableFunc(q.words, func(a, b queryWord) int { return cmp.Compare(worth(b), worth(a)) })
	q.words = q.words[:maxWords]
	slices.SortFunc(q.words, func(a, b queryWord) int { return a.order - b.order })
}

// linkWords lists, word by word, the terms that stand for each.
func (q *query) linkWords() {
	for i := range q.words {
		w := &q.words[i]
		if q.ix.holds(w.term) {
			q.link(i, match{term: w.term, likeness: 1})
		}
		if w.whole != noTerm {
			q.link(i, match{term: w.whole, likeness: joinLikeness})
		}
		for _, synonym := range q.ix.lexicon.synonymsOf(w.term) {
			if q.ix.holds(synonym) {
				q.link(i, match{term: synonym, likeness: synonymLikeness})
			}
		}
		if w.class == specific && q.ix.holds(w.term) {
			w.kin = q.kinOf(w.term)
		}
		for _, m := range w.kin {
			q.link(i, m)
		}
	}
}

func (q *query) link(word int, m match) {
	q.words[word].found = q.words[word].found || !m.loose
	q.links = append(q.links, link{match: m, word: uint8(word), next: q.firstLink[m.term+1]})
	q.firstLink[m.term+1] = uint16(len(q.links))
}
