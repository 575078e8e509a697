package search

import (
	"cmp"
	"slices"
)

// Hit is a document that matches a query.
type Hit struct {
	// Doc is the document's position in the slice given to [New].
	Doc int
	// Score orders the hits of one query, and means nothing across queries.
	Score float64
}

// docScore is a document's BM25F score while it is being added up.
type docScore struct {
	total float32
	// best is what the query's word number word-1 has added. A word counts
	// once, by the best of its matches.
	best  float32
	word  uint8
	solid bool // it holds a word or near-word of the query
}

type candidate struct {
	doc   int32
	score float32
}

// Search returns at most limit hits, best first, and equal ones in document
// order; a lower limit gives the start of the same list. Only documents that
// keep accepts are returned, and nil accepts all. A document that shares no
// word or near-word with the query is never a hit, and stop words count as
// shared only in a query that has no other words.
func (ix *Index) Search(query string, limit int, keep func(doc int) bool) []Hit {
	if limit <= 0 {
		return nil
	}
	q := ix.parse(query)
	defer q.release()
	best := q.rank(limit, keep)
	if len(best) == 0 {
		return nil
	}
	hits := make([]Hit, len(best))
	for i, c := range best {
		hits[i] = Hit{Doc: int(c.doc), Score: float64(c.score)}
	}
	return hits
}

// rank returns the best documents in order. They are valid until q is released.
func (q *query) rank(limit int, keep func(doc int) bool) []candidate {
	q.score()
	best := q.best(max(limit, shortlistSize), keep)
	if len(best) == 0 {
		return nil
	}
	// Reading only adds to a score, so the documents left unread stay below.
	floor := best[0].score * shortlistShare
	for i := range best {
		if c := &best[i]; i < shortlistSize && c.score >= floor {
			r := q.read(&q.ix.docs[c.doc], maxReadTerms)
			c.score += r.bonus()
		}
	}
	slices.SortFunc(best, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.doc, b.doc))
	})
	return best[:min(limit, len(best))]
}

// score adds up BM25F for every document that holds a linked term.
func (q *query) score() {
	onlyGrammar := !slices.ContainsFunc(q.words, func(w queryWord) bool { return w.class != grammar })
	for _, l := range q.links {
		w, info := &q.words[l.word], &q.ix.terms[l.term]
		if w.class == grammar && !onlyGrammar {
			continue
		}
		weight := w.weight
		if l.term != w.term {
			weight = min(weight, info.weight) * l.likeness
		}
		for _, p := range info.postings {
			s := &q.scores[p.doc]
			if s.word == 0 {
				q.scored = append(q.scored, p.doc)
			}
			if s.word != l.word+1 {
				s.word, s.best = l.word+1, 0
			}
			if gain := weight * p.impact; gain > s.best {
				s.total += gain - s.best
				s.best = gain
			}
			s.solid = s.solid || !l.loose
		}
	}
}

// best returns the n highest-scoring documents that keep accepts, in order.
func (q *query) best(n int, keep func(doc int) bool) []candidate {
	best := q.shortlist[:0]
	for _, doc := range q.scored {
		s := &q.scores[doc]
		beats := func(c *candidate) bool { return s.total > c.score || s.total == c.score && doc < c.doc }
		if !s.solid || len(best) == n && !beats(&best[n-1]) || keep != nil && !keep(int(doc)) {
			continue
		}
		if len(best) < n {
			best = append(best, candidate{})
		}
		at := len(best) - 1
		for ; at > 0 && beats(&best[at-1]); at-- {
			best[at] = best[at-1]
		}
		best[at] = candidate{doc: doc, score: s.total}
	}
	q.shortlist = best
	return best
}
