package customers

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/mailbox"
)

// maxKeyLength is in characters. Folding can lengthen a name, and an index entry has a limit.
const maxKeyLength = 200

// withKeys tidies a customer's details and derives the forms that they are matched and searched by.
func withKeys(c db.Customer) db.Customer {
	c.Name, c.Email, c.Notes = oneLine(c.Name), oneLine(c.Email), strings.TrimSpace(c.Notes)
	c.NameKey, c.EmailKey = nameKey(c.Name), mailbox.Key(c.Email)
	c.Phone, c.SecondPhone = oneLine(c.Phone), oneLine(c.SecondPhone)
	c.PhoneKey, c.SecondPhoneKey = phoneKey(c.Phone), phoneKey(c.SecondPhone)
	c.SurnameKey = c.NameKey
	if at := strings.LastIndexByte(c.NameKey, ' '); at >= 0 {
		c.SurnameKey = c.NameKey[at+1:] + " " + c.NameKey[:at]
	}
	c.NameSound, c.SurnameSound = sound(c.NameKey), sound(c.SurnameKey)
	return c
}

// oneLine joins text with single spaces. It drops the unseen marks that come with a paste, but not the joiners
// that Persian, Indic scripts and emoji are spelt with.
func oneLine(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "'", "", "’", "")

// nameKey is a name folded, and cut to fit an index.
func nameKey(name string) string {
	key := []rune(fold(name))
	return string(key[:min(len(key), maxKeyLength)])
}

// fold leaves out case, accents and punctuation. The marks of scripts in
// which they tell one letter from another are kept.
func fold(name string) string {
	lower := strings.ToLower(norm.NFKD.String(name))
	folded := strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f':
			return -1
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return r
		}
		return ' '
	}, plainLetters.Replace(lower))
	return cmp.Or(oneLine(folded), lower)
}

var alike = strings.NewReplacer("ph", "f", "ce", "se", "ci", "si", "cy", "sy", "c", "k", "q", "k", "x", "ks", "z", "s", "v", "f")

// sound reduces a name's key to what its misspellings share: the consonants,
// with no doubles. Jon Smyth, Jhon Smiht and John Smith are all "jn smt".
func sound(key string) string {
	var out []rune
	last := ' '
	for _, r := range alike.Replace(key) {
		switch vowel := strings.ContainsRune("aeiou", r); {
		case last == ' ' && vowel:
			r = 'a'
		case last != ' ' && (vowel || strings.ContainsRune("hwy", r)), r == last:
			continue
		}
		out, last = append(out, r), r
	}
	return string(out)
}
