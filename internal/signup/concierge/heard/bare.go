package heard

import (
	"slices"
	"strings"
)

// markBarePrices makes amounts of the numbers in "cuts are 25, beards 15".
func (t text) markBarePrices(asked bool) {
	entries := 0
	for _, clause := range t.cut(clauseEnds) {
		if clause.isEntry() {
			entries++
		}
	}
	answers := asked && len(t) <= 4 && !t.has(amount)
	for _, sentence := range t.cut(sentenceEnds) {
		priced := asked || sentence.has(amount) || sentence.holds("price heading") || entries > 1 && slices.ContainsFunc(sentence.cut(clauseEnds), text.isEntry)
		for i, tok := range sentence {
			if tok.is(number) && tok.value >= 3 && !strings.Contains(tok.raw, ":") && (answers || sentence.isBarePrice(i, priced)) {
				sentence[i].kind, sentence[i].lower, priced = amount, tok.raw, true
			}
		}
	}
}

// isEntry reports whether a clause is a line of a price list: a few words and then a figure.
func (t text) isEntry() bool {
	last := len(t) - 1
	for t.at(last).kind == mark {
		last--
	}
	figure := t.at(last)
	return last <= 7 && (figure.is(amount) || figure.is(number) && figure.value >= 5) && len(t.nameBefore(last)) > 0 && !t.has(span) && !t.holds("unit", "role", "most")
}

// isBarePrice judges the number at i. It asks for less if prices are the subject already.
func (t text) isBarePrice(i int, priced bool) bool {
	before, after := t.around(i, clauseEnds)
	for k, tok := range slices.Backward(before) {
		if tok.kind == amount {
			before = before[k+1:]
			break
		}
	}
	lead, next, value := t.at(i-1), after.at(1), t[i].value
	unit := t.is(i+1, "per hour", "per person", "unbuilt") || t.is(i+1, "per") && t.is(i+2, "service", "per night", "unbuilt")
	switch {
	case t.follows(i, "no price") || lead.isMark("-") && t.at(i-2).kind != word && t[i].tight:
		return false
	case unit && !t.follows(i, "most"), t.follows(i, "price verb"), next.lower == "for" && value >= 5 && after.near(2, 6).isSold():
		return true
	case t.is(i+1, "unit") && !t.is(i+1, "per") || next.tight && next.kind == word || next.joined:
		return false
	case lead.lower == "for" && (len(before) <= 1 || before.holds("thing restaurant") || value < 10):
		return false
	case priced && value >= 5 && (next.lower == "for" || next.lower == "with") && lead.kind != number:
		return true
	case len(before) == 0 || t.is(i-1, "and") || len(before) == 1 && lead.isMark("/"):
		return priced && (next.lower == "for" || len(after) == 1 && (t.at(i-2).is(length) || len(before) == 1 && value >= 10) || next.isMark("(") ||
			after.is(1, "peak", "off peak", "afterwards") || after.near(1, 3).has(days))
	case t.follows(i, "price link") || priced && t.follows(i, "peak", "off peak") || lead.is(length) || lead.is(days) && priced || t.isName(i-1):
		closes := !next.is(word) || t.is(i+1, "stop", "service")
		return (before.holds("service") || before.has(length) && len(after) == 1) && (closes || t.follows(i, "service")) ||
			priced && closes && value >= 5 && next.lower != "in" && !t.is(i-1, "premises")
	}
	return false
}

// isSold reports whether the text names a service or a length before any number.
func (t text) isSold() bool {
	if k := t.index(number); k >= 0 {
		t = t[:k]
	}
	return t.holds("service") || t.has(length)
}
