package customers

import (
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/gen/db"
)

var writtenNumber = regexp.MustCompile(`\d[-(). /\d]*\d`)

// Mentions returns a test of whether a text has the customer's name, or a phone
// or an email address of theirs: one on their record, or one of the others given.
func Mentions(c db.Customer, otherEmails []string, otherPhones ...string) func(text string) bool {
	// Someone who has been erased has no key, and a name that is nobody's.
	if c.NameKey == "" {
		return func(string) bool { return false }
	}
	hasName := nameTest(c.Name)
	hasAddress := addressTest(slices.Concat([]string{c.Email, c.EmailKey}, otherEmails, noted(c.Notes, otherEmail)))
	keys := map[string]bool{}
	for _, phone := range slices.Concat([]string{c.Phone, c.SecondPhone}, otherPhones, noted(c.Notes, otherPhone)) {
		key := phoneKey(phone)
		keys[key] = len(key) >= minPhoneLength
	}
	return func(text string) bool {
		return hasName(text) || hasAddress(text) ||
			slices.ContainsFunc(writtenNumber.FindAllString(text, -1), func(number string) bool { return keys[phoneKey(number)] })
	}
}

// nameTest finds a name in either order, however it is accented. A name of one
// word, such as May or Will, counts only as the whole text or a whole cell of a sheet.
func nameTest(name string) func(text string) bool {
	if key := fold(name); !strings.Contains(key, " ") {
		return func(text string) bool {
			cells := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;|\t\r\n", r) })
			return slices.ContainsFunc(cells, func(cell string) bool { return fold(cell) == key })
		}
	}
	at := strings.LastIndexByte(name, ' ') + 1
	forwards, backwards := words(name), words(name[at:]+" "+name[:at])
	return func(text string) bool {
		folded := words(text)
		return strings.Contains(folded, forwards) || strings.Contains(folded, backwards)
	}
}

// addressTest finds whole addresses: lee@example.com is not in jo.lee@example.com.au.
func addressTest(addresses []string) func(text string) bool {
	var quoted []string
	for _, address := range addresses {
		if literal := regexp.QuoteMeta(address); address != "" && !slices.Contains(quoted, literal) {
			quoted = append(quoted, literal)
		}
	}
	if quoted == nil {
		return func(string) bool { return false }
	}
	whole := regexp.MustCompile(`(?i)(?:^|[^\w.+-]|\B[.+-])(?:` + strings.Join(quoted, "|") + `)(?:$|[^\w.-]|[.-]\B)`)
	return func(text string) bool { return strings.Contains(text, "@") && whole.MatchString(text) }
}

// words is fold with a space at each end, and with an apostrophe ending a word, as it does in "Mara's".
func words(text string) string { return " " + fold(apostrophes.Replace(text)) + " " }

var apostrophes = strings.NewReplacer("'", " ", "’", " ")
