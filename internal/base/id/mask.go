package id

import "regexp"

// Unsaved stands for the part after the prefix in the id of a record that was never kept.
const Unsaved = "unsaved"

var anyID = regexp.MustCompile(`\b[a-z]+_[0-9a-z]{20}\b`)

// Mark is a moment in this process's sequence of ids.
type Mark string

// Now returns a mark that every later id sorts after.
func Now() Mark { return Mark(New("")[1:]) }

// Mask returns text with each id minted since the mark made into one such as bk_unsaved.
func (m Mark) Mask(text []byte) []byte {
	end := Now()
	return anyID.ReplaceAllFunc(text, func(id []byte) []byte {
		prefix := len(id) - idLength
		if minted := Mark(id[prefix:]); minted > m && minted < end {
			return append(id[:prefix:prefix], Unsaved...)
		}
		return id
	})
}
