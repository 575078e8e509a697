// Package money writes and reads amounts, which are whole numbers of a
// currency's minor unit: cents for USD, yen for JPY, fils for KWD.
package money

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/currency"
)

// Format writes an amount for people: ¥1,500, $15.00, 1.500 KWD.
func Format(minor int, code string) string {
	sign, whole, fraction := split(minor, code)
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if s := symbol(code); strings.ContainsFunc(s, isSign) {
		return sign + s + whole + fraction
	}
	return sign + whole + fraction + " " + code
}

// Decimal writes an amount with no symbol or grouping, for a form field or a spreadsheet: 1500.00.
func Decimal(minor int, code string) string {
	sign, whole, fraction := split(minor, code)
	return sign + whole + fraction
}

// split returns an amount's parts. The fraction has its point, or is empty.
func split(minor int, code string) (sign, whole, fraction string) {
	whole, negative := strings.CutPrefix(strconv.Itoa(minor), "-")
	if negative {
		sign = "-"
	}
	digits := Digits(code)
	if digits == 0 {
		return sign, whole, ""
	}
	whole = strings.Repeat("0", max(0, digits+1-len(whole))) + whole
	return sign, whole[:len(whole)-digits], "." + whole[len(whole)-digits:]
}

// symbol is what the currency's own users write, since a business has only one.
func symbol(code string) string {
	unit, err := currency.ParseISO(code)
	if err != nil {
		return code
	}
	return fmt.Sprint(currency.NarrowSymbol(unit))
}

func isSign(r rune) bool { return unicode.Is(unicode.Sc, r) }
