package search

import (
	"bytes"
	"math/bits"
)

// spelling finds the words of the documents that look like a given one.
type spelling struct {
	entries []spelt
	sizes   []size             // of each entry; apart, so that sifting many stays in the cache
	grams   map[uint32][]int32 // three letters → the entries that hold them
	shelves map[shelf][]shelved
}

type spelt struct {
	word string
	term term
}

type size struct {
	word uint8
	root uint8 // how many letters every form of the word begins with
}

// A shelf holds the words of one length and first letter, which is the letter
// that people seldom mistype.
type shelf uint16

func shelfOf(first byte, length int) shelf { return shelf(first)<<8 | shelf(length) }

type shelved struct {
	letters uint32
	entry   int32
}

// spellable reports whether near misses of word mean anything: 1099 is not
// nearly 1098.
func spellable(word []byte) bool { return len(word) >= 3 && !bytes.ContainsAny(word, "0123456789") }

func (s *spelling) add(word, root string, t term) {
	letters := []byte(word)
	if !spellable(letters) {
		return
	}
	if s.grams == nil {
		s.grams, s.shelves = map[uint32][]int32{}, map[shelf][]shelved{}
	}
	entry := int32(len(s.entries))
	s.entries = append(s.entries, spelt{word, t})
	// The stemmer may change a stem's last letter: happy, happi.
	s.sizes = append(s.sizes, size{word: uint8(len(word)), root: uint8(max(len(root)-1, 2))})
	for i := range letters {
		gram := gramAt(letters, i)
		if list := s.grams[gram]; len(list) == 0 || list[len(list)-1] != entry {
			s.grams[gram] = append(list, entry)
		}
	}
	at := shelfOf(word[0], len(word))
	s.shelves[at] = append(s.shelves[at], shelved{letterSet(letters), entry})
}

// gramAt returns the three letters around word[i], with zero beyond its ends.
func gramAt(word []byte, i int) uint32 {
	gram := uint32(word[i]) << 8
	if i > 0 {
		gram |= uint32(word[i-1]) << 16
	}
	if i+1 < len(word) {
		gram |= uint32(word[i+1])
	}
	return gram
}

func letterSet(word []byte) (set uint32) {
	for _, c := range word {
		set |= 1 << (c % 32)
	}
	return set
}

// A tally counts the letter triples that entries share with one word.
type tally struct {
	shared []uint8 // by entry
	twice  []int32 // room for every entry, and one more
}

// appendSimilar appends the words that share most of their letter triples
// with word, such as other derivations and compounds. It also reports whether
// word begins like a form of some known word, and so is worth stemming.
func (s *spelling) appendSimilar(found []match, word []byte, t *tally) (_ []match, inflected bool) {
	shared, twice, n := t.shared, t.twice, 0
	clear(shared)
	for i := range word {
		for _, entry := range s.grams[gramAt(word, i)] {
			// Writing first and counting afterwards compiles without a branch.
			twice[n] = entry
			if shared[entry]++; shared[entry] == 2 {
				n++
			}
		}
	}
	for _, entry := range twice[:n] {
		size, grams := s.sizes[entry], shared[entry]
		if twofold, all := 2*float32(grams), float32(len(word)+int(size.word)); twofold >= minGramOverlap*all {
			found = append(found, match{term: s.entries[entry].term, likeness: gramLikeness * min(1, twofold/all), loose: true})
		}
		if !inflected && grams+1 >= size.root && len(word) >= int(size.root) {
			inflected = string(word[:size.root]) == s.entries[entry].word[:size.root]
		}
	}
	return found, inflected
}

// appendCorrections appends the words of which word may be a slip of the
// fingers: one edit away, or two in a long word. In a short word a changed
// letter more often makes another word (cake, case), so it is not forgiven.
func (s *spelling) appendCorrections(found []match, word []byte) []match {
	const shortWord, longWord = 5, 9
	if len(word) < 4 {
		return found
	}
	allowed := 1
	if len(word) >= longWord {
		allowed = 2
	}
	letters := letterSet(word)
	for length := max(len(word)-allowed, 4); length <= len(word)+allowed; length++ {
		differing := 2 * allowed
		if length == len(word) && length <= shortWord {
			differing = 0
		}
		for _, other := range s.shelves[shelfOf(word[0], length)] {
			if bits.OnesCount32(letters^other.letters) > differing {
				continue
			}
			if e := &s.entries[other.entry]; withinEdits(word, e.word, 1) {
				found = append(found, match{term: e.term, likeness: typoLikeness})
			} else if allowed == 2 && withinEdits(word, e.word, 2) {
				found = append(found, match{term: e.term, likeness: typoLikeness * typoLikeness})
			}
		}
	}
	return found
}

// withinEdits reports whether a becomes b by at most n insertions, deletions,
// changes or swaps of neighbours.
func withinEdits(a []byte, b string, n int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= n
	}
	if n == 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], n-1) ||
		withinEdits(a[1:], b[1:], n-1) || withinEdits(a[1:], b, n-1) || withinEdits(a, b[1:], n-1)
}

// Correct returns the word of the documents that a lower-case word is a slip
// for. It returns any other text as it is.
func (ix *Index) Correct(word string) string {
	if _, known := ix.lexicon.words[word]; known || len(word) > maxWordBytes || ix.stemTerm(stem(word)) != noTerm {
		return word
	}
	if kin := ix.closest(ix.spelling.appendCorrections(nil, []byte(word)), noTerm); len(kin) > 0 {
		return ix.terms[kin[0].term].word
	}
	return word
}
