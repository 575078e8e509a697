package heard

import (
	"math"
	"slices"
)

// statement is some days and what holds on them. Either part may be missing.
type statement struct {
	days   Days
	closed bool
	// spans are positions in the message, as are first and last.
	spans       []int
	first, last int
}

// item is a part of a statement: days, a span, or a word for closed.
type item struct {
	at   int
	kind kind
}

const closed = word

// statements pairs the days of a message with its times. People write either
// first, and punctuate as they please, so it takes the pairing that leaves least
// between the parts of each statement and fewest parts alone.
func (t text) statements() []statement {
	items, exceptions := t.items()
	const longest = 10
	cost, start := make([]float64, len(items)+1), make([]int, len(items)+1)
	for end := 1; end <= len(items); end++ {
		cost[end] = math.Inf(1)
		for from := max(0, end-longest); from < end; from++ {
			if c := cost[from] + t.cost(items, from, end); c < cost[end] {
				cost[end], start[end] = c, from
			}
		}
	}
	all := exceptions
	for end := len(items); end > 0; end = start[end] {
		s := statement{first: items[start[end]].at, last: items[end-1].at}
		for _, it := range items[start[end]:end] {
			s.days |= t[it.at].days
			s.closed = s.closed || it.kind == closed
			if it.kind == span {
				s.spans = append(s.spans, it.at)
			}
		}
		all = append(all, s)
	}
	slices.SortFunc(all, func(a, b statement) int { return a.first - b.first })
	return all
}

// items returns the parts to pair, and a statement for each "except Monday".
func (t text) items() (items []item, exceptions []statement) {
	for i := 0; i < len(t); i++ {
		switch tok := t[i]; {
		case tok.is(days) && t.isException(i):
			s := statement{days: tok.days, closed: true, first: i, last: i}
			for t.is(i+1, "and") && t.at(i+2).is(days) {
				i += 2
				s.days |= t[i].days
			}
			exceptions = append(exceptions, s)
		case tok.is(days) && tok.days.count() <= 2 && t.is(i+1, "by appointment") && !t.near(i-1, i+6).has(span):
		case tok.is(days) || tok.is(span):
			items = append(items, item{i, tok.kind})
		case t.saysClosed(i):
			items = append(items, item{i, closed})
			i += t.match(i, "closed") - 1
		}
	}
	return items, exceptions
}

// isException reports whether the days at i are left out. Those of "9-5 except Sunday 10-2" are not.
func (t text) isException(i int) bool {
	n := t.before(i, "except")
	if n == 0 || t[i].days == AllWeek {
		return false
	}
	before, _ := t.around(i, sentenceEnds)
	_, after := t.around(i+1, sentenceEnds+";")
	if t.is(i-n, "but") && !t.at(i-n-1).is(days) && n == 1 {
		return false
	}
	for k := range before {
		if before.is(k, "and") && !before[k:].has(span) && t.at(i-n-1).is(days) {
			return true
		}
	}
	next := after.index(span)
	return next < 0 || !before.has(span) || after[:next].has(days) && !after.is(0, "and")
}

// saysClosed reports whether the word at i closes days, which it does not in "close at 5" or "closed 1-2".
func (t text) saysClosed(i int) bool {
	n := t.match(i, "closed")
	if n == 0 || t.is(i, "off peak", "break") || t.at(i+n).lower == "to" || t.at(i+n).lower == "early" {
		return false
	}
	next := t.near(i+n, i+n+2)
	if k := next.index(span); k >= 0 && !next[:k].has(days) && !next[:k].has(mark) {
		return false
	}
	if _, rest := t.around(i, clauseEnds); rest.index(span) > 0 && !rest[rest.index(span)].from.given && !rest[:rest.index(span)].holds("and", "but") {
		return false
	}
	if t[i].lower == "rest" && n == 1 {
		return (t.at(i-1).is(days) || t.is(i-1, "speaker")) && (!t.at(i+1).is(word) || t.at(i+1).lower == "on") && !t.at(i+1).is(span)
	}
	if t[i].lower == "off" || t[i].lower == "dark" {
		return t.near(i-2, i).has(days) || t.near(i+1, i+3).has(days)
	}
	return true
}

// cost is how unlikely it is that items[from:end] are one statement.
func (t text) cost(items []item, from, end int) float64 {
	const alone, partedList = 5, 3
	var total float64
	changes := 0
	for i := from + 1; i < end; i++ {
		a, b := items[i-1], items[i]
		if a.kind != b.kind {
			changes++
		}
		if changes > 1 || a.kind != b.kind && a.kind != days && b.kind != days || a.kind == closed && b.kind == closed ||
			a.kind != b.kind && (t.isFallback(a) || t.isFallback(b)) {
			return math.Inf(1)
		}
		if a.kind == span && b.kind == span && t[a.at].to.given && t[a.at].from.given && t[b.at].from.given != t[b.at].to.given {
			// One end after a whole span is for other days: "9-6 (till 8 on Thursdays)".
			total += alone
		}
		if !t.listed(a, b) {
			total += t[a.at+1 : b.at].distance()
		}
	}
	if changes == 0 {
		total += alone
	}
	if from > 0 && t.listed(items[from-1], items[from]) {
		total += partedList
	}
	return total
}

// listed reports whether two items are days with only an "and" between them.
func (t text) listed(a, b item) bool {
	between := t[a.at+1 : b.at]
	return a.kind == days && b.kind == days && len(between) <= 2 && between.is(len(between)-1, "and") && !between.at(0).isMark(sentenceEnds) &&
		(len(between) == 1 || t[a.at].days.count() < 3)
}

// isFallback reports whether an item is a span for the days that are not named.
func (t text) isFallback(it item) bool {
	before, after := t.around(it.at, clauseEnds)
	return it.kind == span && (t.follows(it.at, "otherwise") && !t.at(it.at+1).is(days) ||
		!before.has(days) && !after.has(days) && (before.holds("otherwise") || after.near(0, 4).holds("otherwise")))
}

// distance is how strongly some tokens part what is on either side of them.
func (t text) distance() float64 {
	if t.is(len(t.commas()), "when") {
		return 0
	}
	var strongest, words float64
	for i, tok := range t {
		switch {
		case tok.isMark(".!?"):
			return 12
		case tok.isMark(";|\n") || t.match(i, "except") > 0 && i+t.match(i, "except") == len(t) && !t.is(i, "but"):
			strongest = max(strongest, 6)
		case tok.isMark(",)") || t.is(i, "but", "except"):
			strongest = max(strongest, 3)
		case t.is(i, "and") || tok.isMark("/("):
			strongest = max(strongest, 2)
		case tok.kind != mark:
			words += 0.3
		}
	}
	return strongest + words
}
