package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// maxDigits keeps an amount exact in every JSON reader.
const maxDigits = 15

var (
	// grouped is digits alone, in thousands, or in lakhs, with the separator written as _.
	grouped = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d\d)+_\d{3})$`)
	digits  = regexp.MustCompile(`^\d*$`)
)

// Parse reads an amount as a person types it: 15, 15.5, 15,50, $1,500.00,
// 1 500,00 €, -5 KWD. It refuses what could be read two ways, and never rounds.
// Its error reads after "expected ".
func Parse(text, code string) (int, error) {
	places := Digits(code)
	number, negative := bare(text, code)
	whole, fraction, ok := cutFraction(number, places)
	if !ok || whole+fraction == "" || len(whole)+places > maxDigits {
		return 0, fmt.Errorf("an amount in %s, such as %s", code, Decimal(1250, code))
	}
	minor, err := strconv.Atoi(whole + fraction + strings.Repeat("0", places-len(fraction)))
	if negative {
		minor = -minor
	}
	return minor, err
}

// bare takes off the sign, and the currency's code or symbol.
func bare(text, code string) (number string, negative bool) {
	text = strings.ToUpper(text)
	for _, mark := range []string{code, strings.ToUpper(symbol(code))} {
		if before, after, found := strings.Cut(text, mark); found &&
			(strings.TrimSpace(after) == "" || !strings.ContainsFunc(before, unicode.IsDigit)) {
			text = before + after
		}
	}
	text, negative = strings.CutPrefix(strings.TrimSpace(strings.Replace(text, "−", "-", 1)), "-")
	return strings.TrimSpace(text), negative
}

// cutFraction returns the digits on each side of the decimal mark.
func cutFraction(number string, places int) (whole, fraction string, ok bool) {
	whole = number
	if at := strings.LastIndexAny(number, ".,"); at >= 0 && strings.Count(number, number[at:at+1]) == 1 {
		before, mark, after := number[:at], number[at], number[at+1:]
		couldGroup := len(after) == 3 && before != "" && grouped.MatchString(before+"_"+after)
		switch {
		case couldGroup && (places == 0 || mark == ',' && places < 3):
		case couldGroup && mark == ',', len(after) > places && (couldGroup || strings.Trim(after[places:], "0") != ""):
			return "", "", false
		default:
			whole, fraction = before, after[:min(len(after), places)]
		}
	}
	if at := strings.IndexAny(whole, ".,'’ \u00a0\u202f"); at >= 0 && !strings.Contains(whole, "_") {
		whole = strings.ReplaceAll(whole, string([]rune(whole[at:])[0]), "_")
	}
	return strings.ReplaceAll(whole, "_", ""), fraction, grouped.MatchString(whole) && digits.MatchString(fraction)
}
