package search

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

const (
	// shortQuestion is the most telling words of a question that one strange
	// word can decide. A longer one is a story, and full of them.
	shortQuestion = 8
	// Among up to fewDocuments, a body of up to shortBody terms seldom holds a
	// whole question by chance, and wholeMatchOdds is added when it does.
	fewDocuments   = 60
	shortBody      = 100
	wholeMatchOdds = 2.25
	// sentenceShare of a document's match is all of it but for stop words.
	sentenceShare = 0.8
)

// Answer returns the best document if it covers the question well enough to be
// given as its answer, rather than merely sharing words with it. Subject names
// what all the documents are about, which they may only ever call "we".
func (ix *Index) Answer(question, subject string) (doc int, ok bool) {
	question = ix.withoutUnused(subject, question)
	q := ix.parse(question)
	defer q.release()
	best := q.rank(1, nil)
	if len(best) == 0 {
		return 0, false
	}
	c := &best[0]
	r := q.read(&ix.docs[c.doc], math.MaxInt)
	e := q.evidence(r.words)
	if e.telling <= shortQuestion {
		// "Can I run payroll in Canada?" and "How much does a tesla cost?" fit
		// a document in all but the word that they are about.
		stranger, named := ix.strangers(askingClause(question))
		if named || stranger && e.held <= 1 && e.heldNames == 0 {
			return 0, false
		}
	}
	// A long body waters down the score of the one sentence that says it all.
	inOneSentence := len(ix.docs) <= fewDocuments && e.whole() && e.held > 1 && e.heldNames > 0 && r.sentence >= sentenceShare*r.anywhere
	return int(c.doc), inOneSentence || q.odds(c, &r, e) >= 0
}

// evidence counts a question's words by what one document and the index show of them.
// A name is any word that is not general English.
type evidence struct {
	telling, held         int // words that are neither grammar nor filler, and those in the document
	heldNames             int
	missing               int // specific words that the document lacks
	unknown, unknownNames int // those that every document lacks
}

// whole reports whether the document holds all that the question is about.
func (e evidence) whole() bool {
	return e.held > 0 && (e.held == e.telling || e.missing == 0 && e.heldNames > 0)
}

func (q *query) evidence(inDocument uint64) (e evidence) {
	var telling, specifics, names uint64
	for i := range q.words {
		w := &q.words[i]
		if w.class == specific || w.class == common {
			telling |= 1 << i
		}
		if w.class == specific {
			specifics |= 1 << i
		}
		name := !q.ix.lexicon.has(w.term)
		switch {
		case w.found && name:
			names |= 1 << i
		case !w.found && w.class == specific:
			e.unknown++
			if name {
				e.unknownNames++
			}
		}
	}
	e.telling, e.held = bits.OnesCount64(telling), bits.OnesCount64(telling&inDocument)
	e.heldNames, e.missing = bits.OnesCount64(names&inDocument), bits.OnesCount64(specifics&^inDocument)
	return e
}

// odds is above zero for a question whose answer ranks first, and below for one
// on another subject. Its figures were fitted on indexes of ten to ten thousand
// documents, with those in weights.go: after changing either, run BenchmarkQuality.
func (q *query) odds(c *candidate, r *reading, e evidence) float64 {
	var asked float32
	for i := range q.words {
		if w := &q.words[i]; w.class == grammar && r.words&(1<<i) == 0 {
			asked += w.weight / 4
		} else {
			asked += w.weight
		}
	}
	// How much of the question the document covers, and how strongly.
	odds := float64((2.62*r.anywhere + 3*r.heading + 2.94*(r.headingPairs+r.bodyPairs)) / asked)
	odds += 3.86*math.Log(float64(c.score/q.ix.rarest)+0.1) + 0.49*math.Log(float64(1+e.heldNames))
	// A heading that is asked for counts however much else a long message says.
	odds += float64(r.heading / q.ix.rarest)
	// A word that no document holds points to another subject.
	odds -= 0.67*math.Log(float64(1+e.unknown)) + 0.73*float64(e.unknownNames)/float64(max(e.unknownNames+e.heldNames, 1))
	// The more documents there are, the likelier one is to match by chance.
	odds -= 1 + math.Log10(float64(len(q.ix.docs)))
	if e.whole() && len(q.ix.docs) <= fewDocuments && len(q.ix.docs[c.doc].body) <= shortBody {
		odds += wholeMatchOdds
	}
	return odds
}

// askingClause leaves out what people say around a question: "I live in Perth.
// Must I register? Thanks, Jo".
func askingClause(question string) string {
	clause, _, _ := strings.Cut(question, "?")
	clause = strings.TrimRight(clause, ".! \r\n")
	for _, mark := range []string{". ", ", ", "! ", "; ", "\n"} {
		if at := strings.LastIndex(clause, mark); at >= 0 {
			clause = clause[at+len(mark):]
		}
	}
	return clause
}

// strangers reports whether clause has a strange word, and whether one is
// written as a name: with a capital, where most words have none.
func (ix *Index) strangers(clause string) (stranger, named bool) {
	fields := strings.Fields(clause)
	fields = fields[:min(len(fields), maxWords)]
	var buf wordBuffer
	capitals := 0
	for i, field := range fields {
		// This takes iPhone and (Xero) too.
		capital := i > 0 && field != "I" && strings.ContainsFunc(field, unicode.IsUpper)
		if capital {
			capitals++
		}
		if word, _ := nextWord(buf[:0], field); ix.isStrange(string(word)) {
			stranger, named = true, named || capital
		}
	}
	return stranger, named && 2*capitals < len(fields)
}

// isStrange reports whether word is not a number, not general English, and
// like none in the documents.
func (ix *Index) isStrange(word string) bool {
	if len(word) < 2 || strings.ContainsFunc(word, unicode.IsDigit) || ix.stemTerm(stem(word)) != noTerm {
		return false
	}
	q := ix.parse(word)
	defer q.release()
	w := &q.words[0]
	// Corona is no stranger to coronavirus, nor European to Europe.
	return w.term == noTerm && !w.found && !slices.ContainsFunc(w.kin, func(m match) bool {
		known := ix.terms[m.term].word
		return strings.HasPrefix(known, word) || strings.HasPrefix(word, known)
	})
}

// withoutUnused takes out of question the words of subject that no document has.
func (ix *Index) withoutUnused(subject, question string) string {
	var buf wordBuffer
	var unused []string
	for word, rest := nextWord(buf[:0], subject); len(word) > 0; word, rest = nextWord(word, rest) {
		if _, used := ix.words[string(word)]; !used {
			unused = append(unused, string(word), string(word)+"s")
		}
	}
	if len(unused) == 0 {
		return question
	}
	var kept strings.Builder
	for text := question; text != ""; {
		word, rest := nextWord(buf[:0], text)
		piece := text[:len(text)-len(rest)]
		if slices.Contains(unused, string(word)) {
			// The marks before the word stay, since they part the clauses.
			piece = piece[:max(strings.IndexFunc(piece, unicode.IsLetter), 0)]
		}
		kept.WriteString(piece)
		text = rest
	}
	return kept.String()
}
