// Package search ranks English documents against a question, in memory. It
// knows no subject: facts, capabilities and pages are all a [Document].
//
// A search has three steps. Each word of the query is matched to terms of the
// index: its own stem, and at a discount its synonyms, corrections and words
// that share its letters (query.go). BM25F then scores every document that
// holds one (search.go). The best of those are read word by word, to see how
// near the matches stand and how much of a title they fill (reading.go).
// [Index.Answer] goes on to judge whether the best one covers the question.
package search

import (
	"maps"
	"math"
	"sync"
	"sync/atomic"
)

// Document is one thing that can be found. A word counts most in the title
// and the keywords. A keyword may be a phrase or an id such as
// tickets.mark_done.
type Document struct {
	Title    string
	Keywords []string
	Body     string
}

// Index is a fixed set of documents. It is safe for concurrent use.
type Index struct {
	lexicon  *lexicon
	words    map[string]term    // as the documents spell them
	stems    map[string]term    // those that the lexicon lacks
	joined   map[string][2]term // neighbours in a heading, written as one: checkin
	spelling spelling
	terms    []termInfo
	docs     []document
	rarest   float32 // the weight of a word that one document holds, or none
	queries  sync.Pool

	wordsFilter, joinedFilter filter
}

type termInfo struct {
	postings []posting
	word     string  // its first spelling in a document
	weight   float32 // rarity among the documents, discounted by class
	// kin is worked out on first use: doing it for a whole vocabulary would
	// take longer than the rest of New.
	kin atomic.Pointer[[]match]
}

type posting struct {
	doc    int32
	impact float32 // BM25F's saturated frequency, from 0 to 1
}

// A document holds its text as terms, with boundary after each heading and
// each sentence. The headings are the title and then the keywords.
type document struct {
	title, keywords, body []term
	text                  string
}

const (
	boundary term = -1
	noTerm   term = -2
)

// New indexes docs. A [Hit] names a document by its position in docs.
func New(docs []Document) *Index {
	lex := sharedLexicon()
	ix := &Index{
		lexicon: lex,
		words:   map[string]term{},
		stems:   map[string]term{},
		joined:  map[string][2]term{},
		terms:   make([]termInfo, len(lex.classes)),
		docs:    make([]document, len(docs)),
	}
	ix.queries.New = func() any { return newQuery(ix) }
	var terms []term
	for i, doc := range docs {
		terms = ix.appendTerms(terms[:0], doc.Title, true)
		title := len(terms)
		for _, keyword := range doc.Keywords {
			terms = ix.appendTerms(terms, keyword, true)
		}
		headings := len(terms)
		for sentence, rest := nextSentence(doc.Body); sentence != ""; sentence, rest = nextSentence(rest) {
			terms = ix.appendTerms(terms, sentence, false)
		}
		own := append([]term(nil), terms...)
		ix.docs[i] = document{title: own[:title], keywords: own[title:headings], body: own[headings:], text: doc.Body}
	}
	ix.post()
	ix.wordsFilter, ix.joinedFilter = newFilter(maps.Keys(ix.words), len(ix.words)), newFilter(maps.Keys(ix.joined), len(ix.joined))
	ix.rarest = ix.weigh(specific, 1)
	for t := range ix.terms {
		ix.terms[t].weight = ix.weigh(lex.class(term(t)), len(ix.terms[t].postings))
	}
	return ix
}

// appendTerms appends the terms of one heading or sentence and a boundary,
// entering new words in the vocabulary.
func (ix *Index) appendTerms(terms []term, text string, heading bool) []term {
	var buf wordBuffer
	var pairBuf [2 * len(buf)]byte
	previous := pairBuf[:0]
	for word, rest := nextWord(buf[:0], text); len(word) > 0; word, rest = nextWord(word, rest) {
		t, ok := ix.words[string(word)]
		if !ok {
			t = ix.enter(string(word))
		}
		if heading {
			// "Check in" is also written as one word, but "a part" is not "apart".
			if len(previous) > 0 && ix.lexicon.class(terms[len(terms)-1]) != grammar {
				ix.joined[string(append(previous, word...))] = [2]term{terms[len(terms)-1], t}
			}
			previous = append(previous[:0], word...)
		}
		terms = append(terms, t)
	}
	return append(terms, boundary)
}

// enter adds a new spelling to the vocabulary and returns its term.
func (ix *Index) enter(word string) term {
	t, ok := ix.lexicon.words[word]
	root := word
	if !ok {
		root = stem(word)
		if t = ix.stemTerm(root); t == noTerm {
			t = term(len(ix.terms))
			ix.terms = append(ix.terms, termInfo{})
			ix.stems[root] = t
		}
	}
	ix.words[word] = t
	if ix.terms[t].word == "" {
		ix.terms[t].word = word
	}
	if ix.lexicon.class(t) != grammar {
		ix.spelling.add(word, root, t)
	}
	return t
}

func (ix *Index) stemTerm(root string) term {
	if t, ok := ix.stems[root]; ok {
		return t
	}
	if t, ok := ix.lexicon.stems[root]; ok {
		return t
	}
	return noTerm
}

// post lists under each term the documents that hold it.
func (ix *Index) post() {
	var titles, bodies int
	for _, doc := range ix.docs {
		titles += len(doc.title)
		bodies += len(doc.body)
	}
	// relative is BM25's length norm: 1 for a field of average length.
	relative := func(field []term, total int, bias float32) float32 {
		return 1 - bias + bias*float32(len(field))*float32(len(ix.docs))/float32(max(total, 1))
	}
	frequency := make([]float32, len(ix.terms))
	var held []term
	count := func(field []term, weight float32) {
		for _, t := range field {
			if t == boundary {
				continue
			}
			if frequency[t] == 0 {
				held = append(held, t)
			}
			frequency[t] += weight
		}
	}
	for i, doc := range ix.docs {
		count(doc.title, titleWeight/relative(doc.title, titles, titleLengthBias))
		count(doc.keywords, keywordWeight)
		count(doc.body, 1/relative(doc.body, bodies, bodyLengthBias))
		for _, t := range held {
			info := &ix.terms[t]
			info.postings = append(info.postings, posting{int32(i), frequency[t] / (frequency[t] + saturation)})
			frequency[t] = 0
		}
		held = held[:0]
	}
}

// weigh returns the weight of a word that so many documents hold.
func (ix *Index) weigh(c class, holders int) float32 {
	rarity := math.Log(float64(len(ix.docs)+1) / (float64(max(holders, 1)) + 0.5))
	return c.weight() * (rarityFloor + float32(max(rarity, 0)))
}

func (c class) weight() float32 {
	return [...]float32{specific: 1, common: commonWeight, filler: fillerWeight, grammar: grammarWeight}[c]
}

// holds reports whether some document has t.
func (ix *Index) holds(t term) bool { return t >= 0 && len(ix.terms[t].postings) > 0 }
