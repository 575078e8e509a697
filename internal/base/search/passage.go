package search

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Passage returns the run of whole sentences in a document's body, of at most
// maxBytes, that best matches query. It is a verbatim part of the body: all of
// it when the body fits, and its opening when nothing matches. Only a sentence
// that is itself too long is cut, between words if it has any.
func (ix *Index) Passage(doc int, query string, maxBytes int) string {
	d := &ix.docs[doc]
	if len(d.text) <= maxBytes {
		return d.text
	}
	q := ix.parse(query)
	defer q.release()
	pieces := q.pieces(d, max(maxBytes, 0))

	// The title's words found the document. The others say where to look in it.
	var inTitle [maxWords]float32
	for _, t := range d.title {
		q.note(&inTitle, t)
	}
	passage, most := "", float32(-1)
	for first := range pieces {
		if first > 0 && len(pieces[first].words) == 0 {
			continue
		}
		var held [maxWords]float32
		var score float32
		start, end := pieces[first].start, pieces[first].end
		for _, p := range pieces[first:] {
			if p.end-start > maxBytes {
				break
			}
			end = p.end
			for _, w := range p.words {
				gain := max(w.likeness-held[w.word], 0)
				held[w.word] += gain
				// A word counts once, and a little more for coming early.
				score += gain * q.words[w.word].weight * (1 - inTitle[w.word]/2) *
					(1 - float32(p.start-start)/float32(4*maxBytes+1))
			}
		}
		if first == 0 {
			score *= openingBonus
		}
		if score > most {
			passage, most = d.text[start:end], score
		}
	}
	return passage
}

// openingBonus favours the start of a body, which needs no context.
const openingBonus = 1.2

// A piece is a sentence of a body, or a part of an overlong one.
type piece struct {
	start, end int
	words      []heldWord
}

type heldWord struct {
	word     int
	likeness float32
}

// pieces cuts a body into pieces of at most maxBytes, and notes which words of
// the query, other than stop words, each one holds.
func (q *query) pieces(d *document, maxBytes int) []piece {
	var pieces []piece
	var buf wordBuffer
	for sentence, rest := nextSentence(d.text); sentence != ""; sentence, rest = nextSentence(rest) {
		for sentence != "" {
			text := cut(sentence, maxBytes)
			if text == "" {
				return pieces
			}
			start := len(d.text) - len(rest) - len(sentence)
			sentence = strings.TrimLeftFunc(sentence[len(text):], unicode.IsSpace)
			var held [maxWords]float32
			for word, more := nextWord(buf[:0], text); len(word) > 0; word, more = nextWord(word, more) {
				if t, ok := q.ix.words[string(word)]; ok {
					q.note(&held, t)
				}
			}
			p := piece{start: start, end: start + len(text)}
			for i := range q.words {
				if held[i] > 0 && q.words[i].class != grammar {
					p.words = append(p.words, heldWord{i, held[i]})
				}
			}
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// note raises, for each word of the query that t stands for, its best likeness.
func (q *query) note(held *[maxWords]float32, t term) {
	for next := q.firstLink[t+1]; next != 0; next = q.links[next-1].next {
		l := &q.links[next-1]
		held[l.word] = max(held[l.word], l.likeness)
	}
}

// cut returns as much of text as fits, ending between words, or failing that
// between characters.
func cut(text string, maxBytes int) string {
	if len(text) <= maxBytes {
		return text
	}
	if space := strings.LastIndexAny(text[:maxBytes+1], " \t"); space > 0 {
		return text[:space]
	}
	for maxBytes > 0 && !utf8.RuneStart(text[maxBytes]) {
		maxBytes--
	}
	return text[:maxBytes]
}

// nextSentence returns the first sentence or line of text, without the space
// around it, and all that follows. The sentence is empty when none is left. A
// stop before a lower-case letter, as in "e.g. this", ends nothing; nor does a
// line break there, as in wrapped text.
func nextSentence(text string) (sentence, rest string) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	end := len(text)
	for i := 1; i < len(text); i++ {
		c := text[i]
		if c > ' ' {
			continue
		}
		if before := text[i-1]; c == '\n' || c == ' ' && (before == '.' || before == '?' || before == '!') {
			if i+1 == len(text) || text[i+1] < 'a' || text[i+1] > 'z' {
				end = i
				break
			}
		}
	}
	sentence = strings.TrimRightFunc(text[:end], unicode.IsSpace)
	return sentence, text[len(sentence):]
}
