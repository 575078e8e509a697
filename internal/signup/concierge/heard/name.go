package heard

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/lattice/internal/business/place"
)

const mostNameWords = 7

// businessName finds what the business is called, and marks it as used. told is
// set when the owner said so outright, and not merely by using a name.
func (t text) businessName(asked bool) (name string, told bool) {
	found, told := t.findName(asked)
	name = found.String()
	if strings.ToLower(name) == name {
		name = titleCase(name)
	}
	found.use()
	return name, told
}

func (t text) findName(asked bool) (name text, told bool) {
	for i := range t {
		before := t.near(i-3, i)
		// "Name's Priya" is how people give their own.
		own := t.follows(i, "i am") || i == 1 && t[0].lower == "names" && !t.at(2).isCapital()
		if t.follows(i, "called") && !t.is(i, "called") && (!own && !before.holds("role") || before.holds("premises")) {
			if found := t.nameAt(i, true); len(found) > 0 {
				name = found
			}
		}
	}
	if len(name) > 0 {
		return name, true
	}
	for i := range t {
		if found := t.nameAt(i, false); t.introduces(i, found) {
			return found, asked
		}
	}
	if first := t.cut(clauseEnds); asked && len(first) > 0 && len(first[0]) <= mostNameWords && !first[0].has(number) && !t.is(0, "question") {
		return t.nameAt(t.skip(0, "we are"), true), true
	}
	return nil, false
}

// introduces reports whether the capitals at i are placed as a business's name would be.
func (t text) introduces(i int, found text) bool {
	if len(found) == 0 || found.is(0, "called", "title", "day") && !found.holds("trade", "alike", "premises") || len(place.Named(found.String())) > 0 {
		return false
	}
	if t.at(i).isMark(`"`) {
		return found[0].isCapital()
	}
	trade := found.holds("trade", "alike", "premises", "hint")
	// A capital alone does not make a name of "Tennis club" or "Italian restaurant".
	if len(found) == 1 && i == 0 && !trade && t.at(1).isMark(",") && t.is(2, "article") && t.near(3, 9).holds("trade", "alike") {
		return true
	}
	if len(found) == 1 && (trade || !t.follows(i, "we are") && t.at(i+1).lower != "is") {
		return false
	}
	if rest := found[1:].String(); i == 0 && rest == strings.ToUpper(rest) && found[1:].holds("trade", "alike") {
		// Nor of "Private GP".
		return false
	}
	if found.has(number) && found.holds("service") {
		return false
	}
	next := t.at(i + len(found))
	if next.is(word) && !t.is(i+len(found), "stop") || next.kind == number && !trade {
		return false
	}
	switch before, _ := t.around(i, sentenceEnds); {
	case t.follows(i, "we are"):
		return trade || t.at(i-1).lower != "for" && t.at(i-1).lower != "have"
	case len(before) == 0:
		return i == 0 && len(found) > 1 && found[len(found)-1].isCapital() || trade && i < 6 || next.lower == "is" && t.is(i+len(found)+1, "article") && t.near(i+1, i+9).holds("trade", "alike")
	default:
		return trade && (t.at(i-1).isMark(",(-:") && i < 12 || t.at(i-1).lower == "is" || t.at(i-1).lower == "at") && !found.holds("service")
	}
}

// nameAt returns what is quoted at i, or else the capitalised words there, or
// else if loose is set the words up to the first that no name would hold.
func (t text) nameAt(i int, loose bool) text {
	if t.at(i).isMark(":") && loose {
		i++
	}
	if quote := t.at(i); quote.isMark(`"'`) && !quote.tight {
		rest := t.near(i+1, i+3+mostNameWords)
		if n := slices.IndexFunc(rest, func(tok token) bool { return tok.raw == quote.raw }); n > 0 {
			if rest[n-1].isMark(clauseEnds) {
				n--
			}
			return rest[:n]
		}
	}
	part := func(j int) bool {
		return t.at(j).isCapital() && (!t.is(j, "speaker", "day", "open") || j == i && t.at(j+1).isCapital() && !t.is(j, "speaker"))
	}
	if !part(i) && loose && (!t.at(i).is(number) || !part(i+1)) {
		part = func(j int) bool {
			return t.at(j).is(word) && (!t.is(j, "stop", "day") || j == i && t[j].lower == "the")
		}
	} else if !loose && t.is(i, "stop") && t[i].lower != "the" && (len(t[i].lower) < 5 || !part(i+1) || !part(i+2)) {
		return nil
	}
	end := i
	for j := i; j < i+mostNameWords; j++ {
		switch tok := t.at(j); {
		case part(j), tok.is(word) && tok.joined && j > i:
			end = j + 1
		case tok.is(number) && (j == i && part(j+1) || j == end && j > i && (!t.at(j+1).is(word) || t.at(j+1).lower == "in" || t.at(j+1).lower == "is" || part(j+1)) && !t.is(j+1, "to", "currency")):
			end = j + 1
		case j > i && (tok.isMark("&+'") || slices.Contains([]string{"and", "of", "the", "n", "de", "la", "du", "del", "da", "di", "on", "by"}, tok.lower)):
		default:
			return t.near(i, end)
		}
	}
	return t.near(i, end)
}

func titleCase(s string) string {
	words := strings.Fields(s)
	for i, w := range words {
		if i == 0 || w != "and" && w != "of" && w != "the" {
			words[i] = capitalised(w)
		}
	}
	return strings.Join(words, " ")
}

func capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
