package search

import (
	"iter"
	"math/bits"
)

// A filter rules out most words that a map lacks, in a fraction of the time of a look-up. Nearly every look-up for a
// compound is for such a word. It has a bit for each hash of a word's length and five of its letters.
type filter []uint64

// newFilter takes the n keys of a map, none of them empty.
func newFilter(words iter.Seq[string], n int) filter {
	f := make(filter, 1<<bits.Len(uint(n/4))) // at least 16 bits for each
	for word := range words {
		at, bit := f.place([]byte(word))
		f[at] |= bit
	}
	return f
}

func (f filter) mayHold(word []byte) bool {
	at, bit := f.place(word)
	return f[at]&bit != 0
}

func (f filter) place(word []byte) (at int, bit uint64) {
	n := len(word)
	letters := uint64(word[0]) | uint64(word[n/4])<<8 | uint64(word[n/2])<<16 | uint64(word[n*3/4])<<24 | uint64(word[n-1])<<32
	hash := (letters | uint64(n)<<40) * 0x9e3779b97f4a7c15
	return int(hash>>38) & (len(f) - 1), 1 << (hash >> 32 % 64)
}
