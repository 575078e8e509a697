package heard

import (
	"math/bits"
	"slices"
	"strings"
)

// Days is a set of weekdays, with Monday as its lowest bit.
type Days uint8

// Common sets.
const (
	Weekdays Days = 0b0011111
	Weekend  Days = 0b1100000
	AllWeek       = Weekdays | Weekend
)

// Has reports whether a day is in the set, counting from 0 for Monday.
func (d Days) Has(day int) bool { return d&(1<<day) != 0 }

func (d Days) count() int { return bits.OnesCount8(uint8(d)) }

func (t text) findDays(i int, class string) (n int, set Days) {
	n, digits := t.find(i, class)
	for _, digit := range digits {
		set |= 1 << (digit - '1')
	}
	return n, set
}

// foldDays reads a day, a named set of them, a range, or a list with no other words in it.
func foldDays(t text, i int) (token, int) {
	var set Days
	end := i
	for at := i; ; {
		n, more := t.dayRange(at)
		if n == 0 {
			break
		}
		set, end = set|more, at+n
		// Only single days run together, so that "closed Mon Tue-Sat 9-5" stays two.
		if at = end; t.at(at).isMark("/&+") {
			at++
		} else if _, next := t.dayRange(at); more.count() > 1 || next.count() > 1 {
			break
		}
	}
	return token{kind: days, days: set, lower: t[i:end].String()}, end - i
}

func (t text) dayRange(i int) (n int, set Days) {
	n, first := t.findDays(i, "day")
	short := n == 0
	if short {
		n, first = t.findDays(i, "short day")
	}
	if t.at(i).lower == "all" && t.at(i+1).lower == "day" {
		return 0, 0
	}
	if first.count() != 1 {
		return n, first
	}
	at := t.skip(i+n, "to")
	m, last := t.findDays(at, "day")
	if m == 0 && (short || t.at(at).joined) {
		m, last = t.findDays(at, "short day")
	}
	switch {
	case last.count() == 1 && (at > i+n || t[at].joined) && (!t.at(at+1).joined || !t.is(at+1, "day")):
		for set = first; set&last == 0; {
			first = (first<<1 | first>>6) & AllWeek
			set |= first
		}
		return at + m - i, set
	case short && !t.slashedDay(i+1, 1) && !t.slashedDay(i-1, -1) && !t.isTimedDay(i):
		return 0, 0
	}
	return n, first
}

// isTimedDay reports whether the short word at i is a day because a span is next to it: F 9-5.
func (t text) isTimedDay(i int) bool {
	if len(t[i].lower) == 1 && (!t[i].isCapital() || t[i].tight) || t[i].lower == "we" {
		return false
	}
	return t.at(t.skip(i+1, "colon")).is(span) || t.at(i-1).is(span) && !t.at(i+1).is(word)
}

// slashedDay reports whether there is a slash at i, with a day one step beyond it.
func (t text) slashedDay(i, step int) bool {
	return t.at(i).isMark("/") && t.is(i+step, "day", "short day")
}

// settleDayCounts lets "six days a week" give way to any days that are named as open or closed.
func (t text) settleDayCounts() {
	isCount := func(tok token) bool {
		return tok.is(days) && tok.days != AllWeek && strings.HasSuffix(tok.lower, "a week")
	}
	listed := slices.ContainsFunc(t, func(tok token) bool { return tok.days.count() >= 3 && !isCount(tok) })
	shut := t.holds("closed")
	for i, tok := range t {
		if isCount(tok) && listed {
			t[i].used = true
		} else if isCount(tok) && shut {
			t[i].days = AllWeek
		}
	}
}
