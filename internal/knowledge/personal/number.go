package personal

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// number is a run of digit groups, such as 062-000 1234 5678, with the words around it.
type number struct {
	groups        []string
	text          string
	before, after string
}

const (
	// widestGap is the most separators between two groups of one number.
	widestGap = 3
	// labelReach is how many bytes away a label such as "BSB" may stand.
	labelReach = 48
)

func isSeparator(c byte) bool {
	return c == ' ' || c == '-' || c == '.' || c == '/' || c == '_' || '\t' <= c && c <= '\r'
}

// numbers yields the numbers of text that are long enough to matter. Their
// groups are valid until the next is yielded.
func numbers(text string) iter.Seq[number] {
	return func(yield func(number) bool) {
		var groups []string
		for next := 0; next < len(text); next++ {
			start, end, digits := next, next, 0
			groups = groups[:0]
			for next < len(text) && isDigit(text[next]) {
				for end = next; end < len(text) && isDigit(text[end]); {
					end++
				}
				groups, digits = append(groups, text[next:end]), digits+end-next
				for next = end; next < min(len(text), end+widestGap) && isSeparator(text[next]); {
					next++
				}
			}
			if digits >= fewestDigits && !yield(number{
				groups: groups,
				text:   text[start:end],
				before: text[max(0, start-labelReach):start],
				after:  text[end:min(len(text), end+labelReach)],
			}) {
				return
			}
		}
	}
}

const (
	day  = `(?:0?[1-9]|[12]\d|3[01])`
	year = `(?:19|20)\d\d`
	// date takes the day and the month in either order.
	date = `(?:` + day + `[-./]` + day + `[-./](?:\d\d|` + year + `)|` +
		day + ` ` + day + ` ` + year + `|` + year + `[-./]` + day + `[-./]` + day + `)`
)

var (
	fillers       = []string{"number", "num", "no", "nr", "is", "was", "of", "details", "are", "code", "about", "around"}
	cardLabels    = []string{"card", "visa", "mastercard", "amex"}
	accountLabels = []string{"account", "acct", "acc", "a/c", "bank", "iban", "routing", "sort"}
	branchLabels  = []string{"bsb", "sort"}
	otherLabels   = []string{
		"abn", "acn", "arbn", "invoice", "inv", "order", "ref", "reference", "receipt", "ticket", "error", "phone", "mobile",
		"turnover", "revenue", "call", "ring", "tel", "income", "earn", "earned", "profit", "sales",
	}
	currencies = []string{"$", "€", "£", "¥", "aud", "usd", "nzd", "dollars"}

	// datesOrDecimal matches a whole number: a date, a range of two, or an amount with cents.
	datesOrDecimal = regexp.MustCompile(`^(?:` + date + `(?: ?-? ?` + date + `)?|(?:19|20)\d\d ?[-/] ?(?:20)?\d\d|[\d ]+\.\d\d?)$`)
	// phone matches an Australian mobile, landline or service number, as each is printed.
	phone = regexp.MustCompile(`^(?:04\d\d \d{3} \d{3}|04\d{8}|0[2378] \d{4} \d{4}|1[38]00 \d{3} \d{3})$`)
	// ownAccount matches the words before the number in "my account with Westpac is 12345678".
	ownAccount    = regexp.MustCompile(`\b(?:account|acct)(?: number| no\.?)? (?:with|at|for) [a-z ]+(?: is|:) ?$`)
	bsbAndAccount = regexp.MustCompile(`(?:^|\s)(?:\d{3}-\d{3}[\s/-]+(?:\d{6,10}|\d{2,5}(?:[ -]\d{3,5}){1,2})|` +
		`\d{3} ?\d{3}[\s/-]+\d{8,10})(?:$|\D)`)
)

func (n number) kind() Kind {
	if holdsCard(n.groups) {
		return Card
	}
	digits, label := strings.Join(n.groups, ""), n.label()
	switch {
	case len(digits) == fewestDigits && !n.isAmount() && slices.Contains(branchLabels, label):
		return Bank // even if it reads as a date or a round amount
	case n.isAmount(), len(n.groups) > 1 && datesOrDecimal.MatchString(n.text):
		return None
	case len(digits) == fewestDigits && strings.HasSuffix(digits, "0000"):
		return None // a round amount
	case n.isPhone() && !slices.Contains(accountLabels, label):
		return None
	case len(digits) == 11 && isABN(digits), slices.Contains(otherLabels, label):
		return None
	case len(digits) >= shortestCard && slices.Contains(cardLabels, label):
		return Card
	case len(digits) >= 8 && n.near("tfn", "tax file", "tax-file", "taxfile", "t.f.n", "tax number"):
		return TaxFile
	case n.near("bsb"), slices.Contains(accountLabels, label), ownAccount.MatchString(n.before),
		len(digits) >= 11 && bsbAndAccount.MatchString(n.text):
		return Bank
	case len(digits) == 9 && (len(n.groups) == 1 || len(n.groups[0]) == 3) && isTaxFileNumber(digits):
		return TaxFile
	}
	return None
}

// label returns the word that introduces the number: "account" in "my account number is 12345678".
func (n number) label() string {
	for before := n.before; ; {
		before = strings.TrimRightFunc(before, func(r rune) bool { return r < 'a' || r > 'z' })
		rest := strings.TrimRightFunc(before, func(r rune) bool { return r == '/' || 'a' <= r && r <= 'z' })
		if word := before[len(rest):]; !slices.Contains(fillers, word) {
			return word
		}
		before = rest
	}
}

func (n number) isAmount() bool {
	before, after := strings.TrimSuffix(n.before, " "), strings.TrimPrefix(n.after, " ")
	return slices.ContainsFunc(currencies, func(currency string) bool {
		rest, leads := strings.CutSuffix(before, currency)
		if !isLetter(currency[0]) {
			return leads
		}
		// A word must be whole: "fraud" and "audit" are not money.
		more, follows := strings.CutPrefix(after, currency)
		return leads && (rest == "" || !isLetter(rest[len(rest)-1])) || follows && (more == "" || !isLetter(more[0]))
	})
}

func (n number) isPhone() bool { return strings.HasSuffix(n.before, "+") || phone.MatchString(n.text) }

func (n number) near(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(n.before, word) || strings.Contains(n.after, word) })
}

const shortestCard, longestCard = 13, 19

// holdsCard looks at every stretch of groups, since an expiry date or an
// amount may run on from the card's number.
func holdsCard(groups []string) bool {
	digits := make([]byte, 0, 2*longestCard)
	for i, first := range groups {
		digits = digits[:0]
		for _, group := range groups[i:] {
			if len(digits)+len(group) > longestCard {
				break
			}
			digits = append(digits, group...)
			// Cards are printed in groups of four or more. Smaller ones are dates or
			// lists, unless they are even and there is nothing else.
			printed := len(first) >= 4 || i == 0 && len(digits) == len(first)*len(groups)
			if printed && len(digits) >= shortestCard && isIssued(digits) && passesLuhn(digits) {
				return true
			}
			if len(group) < min(4, len(first)) {
				break
			}
		}
	}
	return false
}

// isIssued keeps out lists of years, which no card begins like.
func isIssued(digits []byte) bool {
	prefix := string(digits[:2])
	return "22" <= prefix && prefix < "70"
}

func passesLuhn(digits []byte) bool {
	sum := 0
	for i, c := range slices.Backward(digits) {
		digit := int(c - '0')
		if (len(digits)-i)%2 == 0 {
			digit = digit*2%10 + digit/5
		}
		sum += digit
	}
	return sum%10 == 0
}

func isTaxFileNumber(digits string) bool {
	return weigh(digits, 1, 4, 3, 7, 5, 8, 6, 9, 10)%11 == 0
}

func isABN(digits string) bool {
	return (weigh(digits, 10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19)-10)%89 == 0
}

func weigh(digits string, weights ...int) (sum int) {
	for i, weight := range weights {
		sum += weight * int(digits[i]-'0')
	}
	return sum
}
