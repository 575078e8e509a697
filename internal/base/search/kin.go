package search

import (
	"cmp"
	"slices"
)

const (
	// maxLookups bounds how many words of one query are looked up by their
	// spelling. Unknown words go first. A query with more has enough to go on.
	maxLookups = 12
	// maxKin is how many words that look like a query's word may stand for it.
	maxKin = 4
)

// A match is a term that may stand for a word of the query.
type match struct {
	term     term
	likeness float32 // 1 for the word itself
	// loose marks a word that only shares letters with the query's. It helps
	// to order documents, and never finds one by itself.
	loose bool
}

// guess resolves a word that no document spells so: to its term if it is
// another form of a known word, and otherwise to the words that look like it.
func (q *query) guess(word []byte) (term, []match) {
	if q.lookups == maxLookups || !spellable(word) {
		return noTerm, nil
	}
	q.lookups++
	start := len(q.found)
	found, inflected := q.ix.spelling.appendSimilar(q.found, word, &q.tally)
	q.found = found[:start]
	if inflected {
		if t := q.ix.stemTerm(stem(string(word))); t != noTerm {
			return t, nil
		}
	}
	found = q.ix.spelling.appendCorrections(found, word)
	kin := q.ix.closest(found[start:], noTerm)
	q.found = found[:start+len(kin)]
	return noTerm, kin
}

// kinOf returns the words that look like t, which some document holds. A
// remembered answer counts as a look-up too, so that results never depend on
// earlier searches.
func (q *query) kinOf(t term) []match {
	if q.lookups == maxLookups {
		return nil
	}
	q.lookups++
	info := &q.ix.terms[t]
	if kin := info.kin.Load(); kin != nil {
		return *kin
	}
	var kin []match
	if word, start := []byte(info.word), len(q.found); spellable(word) {
		found, _ := q.ix.spelling.appendSimilar(q.found, word, &q.tally)
		kin, q.found = slices.Clone(q.ix.closest(found[start:], t)), found[:start]
	}
	info.kin.Store(&kin)
	return kin
}

// closest cuts found down, in place, to the best few distinct terms other than
// self, in order.
func (ix *Index) closest(found []match, self term) []match {
	kept := found[:0]
	for _, m := range found {
		if m.term == self || len(kept) == maxKin && !ix.closer(m, kept[maxKin-1]) {
			continue
		}
		if at := slices.IndexFunc(kept, func(k match) bool { return k.term == m.term }); at >= 0 {
			if !ix.closer(m, kept[at]) {
				continue
			}
			kept = slices.Delete(kept, at, at+1)
		}
		kept = append(kept[:min(len(kept), maxKin-1)], m)
		for at := len(kept) - 1; at > 0 && ix.closer(m, kept[at-1]); at-- {
			kept[at], kept[at-1] = kept[at-1], m
		}
	}
	return kept
}

// closer puts loose matches last. Of equally close words, the more frequent is
// the likelier.
func (ix *Index) closer(a, b match) bool {
	if a.loose != b.loose {
		return b.loose
	}
	if a.likeness != b.likeness {
		return a.likeness > b.likeness
	}
	return cmp.Or(len(ix.terms[b.term].postings)-len(ix.terms[a.term].postings), int(a.term-b.term)) < 0
}
