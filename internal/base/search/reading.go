package search

// maxReadTerms is how far into a body ranking looks for the nearness of words.
// Words further on still count for BM25F.
const maxReadTerms = 1000

// A reading is what a document shows of a query when read word by word. Each
// figure is a sum of the weights of the query's words.
type reading struct {
	words        uint64  // the set of the query's words that it holds
	anywhere     float32 // those words
	inHeadings   float32 // those in the title or a keyword
	heading      float32 // those in its best heading, times the share of it that they fill
	sentence     float32 // those in its best sentence
	headingPairs float32 // neighbours in the query that stand near each other in a heading
	bodyPairs    float32 // and in the body
}

func (r *reading) bonus() float32 {
	return coverageBonus*r.anywhere + inHeadingBonus*r.inHeadings + headingBonus*r.heading +
		sentenceBonus*r.sentence + headingPairBonus*r.headingPairs + bodyPairBonus*r.bodyPairs
}

// A reader follows the query's words through one document.
type reader struct {
	q        *query
	likeness [maxWords]float32 // of each word's best match so far
	held     float32
	words    uint64
}

// read takes in the headings, and at most limit terms of the body.
func (q *query) read(doc *document, limit int) (r reading) {
	rd := reader{q: q}
	// The keywords follow the title in one array.
	r.heading, r.headingPairs = rd.scan(doc.title[:len(doc.title)+len(doc.keywords)], true)
	r.inHeadings = rd.held
	r.sentence, r.bodyPairs = rd.scan(doc.body[:min(len(doc.body), limit)], false)
	r.anywhere, r.words = rd.held, rd.words
	return r
}

// scan reads headings or sentences. It returns the weight of the query's words
// in the best one, and that of the pairs of words that stand close in any.
func (rd *reader) scan(terms []term, headings bool) (best, pairs float32) {
	q := rd.q
	var (
		seen, paired uint64 // sets of the query's words; seen is for this line
		weight       float32
		filled       float32
		start        int
		last, lastAt = -1, 0
	)
	for at, t := range terms {
		next := q.firstLink[t+1]
		if next == 0 {
			if t == boundary {
				if headings && weight > best {
					weight *= filled / q.ix.weightOf(terms[start:at])
				}
				best = max(best, weight)
				seen, weight, filled, start, last = 0, 0, 0, at+1, -1
			}
			continue
		}
		var closest *link
		for next != 0 {
			l := &q.links[next-1]
			next = l.next
			w := q.words[l.word].weight
			if gain := l.likeness - rd.likeness[l.word]; gain > 0 {
				rd.held += gain * w
				rd.words |= 1 << l.word
				rd.likeness[l.word] = l.likeness
			}
			if seen&(1<<l.word) == 0 {
				seen |= 1 << l.word
				weight += l.likeness * w
			}
			if closest == nil || l.likeness > closest.likeness {
				closest = l
			}
		}
		word := int(closest.word)
		if headings {
			filled += closest.likeness * q.ix.terms[t].weight
		}
		if last >= 0 && word > last && word-last <= pairReach && at-lastAt <= pairReach && paired&(1<<word) == 0 {
			paired |= 1 << word
			pairs += closest.likeness * (q.words[word].weight + q.words[last].weight) / 2
		}
		last, lastAt = word, at
	}
	return best, pairs
}

func (ix *Index) weightOf(terms []term) (sum float32) {
	for _, t := range terms {
		sum += ix.terms[t].weight
	}
	return sum
}
