// Package personal recognises the details that a public endpoint must not be
// sent: email addresses, card numbers, and bank and tax-file details. Amounts,
// dates, phone numbers and business numbers are ordinary text.
package personal

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Kind names a sort of detail, as it reads in a sentence.
type Kind string

// The kinds of detail.
const (
	None    Kind = ""
	Email   Kind = "an email address"
	Card    Kind = "a card number"
	Bank    Kind = "bank account details"
	TaxFile Kind = "a tax file number"
)

// fewestDigits is the length of the shortest number that is refused, a BSB.
const fewestDigits = 6

var (
	email = regexp.MustCompile(`[\pL\pN_+'"-]@(?:[\pL\pN-]+\.)+\pL{2}`)
	// looseEmail is an address as a phone spaces it, or as people hide it from crawlers.
	// "5 hours @ home.Then" is not one, so it must end as most addresses do.
	looseEmail = regexp.MustCompile(`(?i)[\pL\pN](?: ?@ | ?[(\[]at[)\]] ?)` +
		`(?:[\pL\pN-]+(?:\.| dot | ?[(\[]dot[)\]] ?))+(?:com|net|org|edu|gov|co|io)\b`)
)

// Find returns the kind of a detail that text holds, or None. Ordinary text
// costs one pass over its bytes, and no allocation.
func Find(text string) Kind {
	digits, at, plain := tally(text)
	if !plain {
		text = strings.Map(simplify, norm.NFKC.String(text))
		digits, at, _ = tally(text)
	}
	if at && (email.MatchString(text) || looseEmail.MatchString(text)) {
		return Email
	}
	if digits < fewestDigits {
		return None
	}
	text = strings.ToLower(text)
	if holdsIBAN(text) {
		return Bank
	}
	for n := range numbers(text) {
		if kind := n.kind(); kind != None {
			return kind
		}
	}
	return None
}

// tally counts digits, and reports whether text has an at sign, written or spelt, and is all ASCII.
func tally(text string) (digits int, at, plain bool) {
	var union byte
	for i := range len(text) {
		c := text[i]
		union |= c
		if isDigit(c) {
			digits++
		}
		at = at || c == '@' || (c == ')' || c == ']') && i >= 2 && strings.EqualFold(text[i-2:i], "at")
	}
	return digits, at, union < utf8.RuneSelf
}

// simplify undoes what word processors do to a pasted number, beyond the wide
// forms that NFKC has already narrowed.
func simplify(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	}
	return r
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' }
