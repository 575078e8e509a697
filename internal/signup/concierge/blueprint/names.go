package blueprint

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"example.com/lattice/internal/business/place"
)

// Name makes text fit to be a name in a tenant document: one line, and short enough.
func Name(text string) string {
	const longest = 100
	words := strings.FieldsFunc(strings.ToValidUTF8(text, " "), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	name := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(name[:min(len(name), longest)]))
}

// keys holds those that a section has used.
type keys map[string]bool

// next makes an unused key from a name, or from fallback if that has no Latin letters or digits.
func (used keys) next(name, fallback string) string {
	const longest = 50
	words := strings.FieldsFunc(place.Fold(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	stem := cmp.Or(strings.Join(words, "-"), fallback)
	stem = strings.TrimSuffix(stem[:min(len(stem), longest)], "-")
	key := stem
	for n := 2; used[key]; n++ {
		key = stem + "-" + strconv.Itoa(n)
	}
	used[key] = true
	return key
}
