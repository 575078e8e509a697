package heard

import (
	"strconv"
	"strings"

	"example.com/lattice/internal/base/civil"
)

const (
	halfDay civil.Clock = 12 * 60
	fullDay             = civil.Midnight
)

// reading is a time of day as it was said.
type reading struct {
	given bool
	at    civil.Clock
	// fixed is set when it cannot be twelve hours later, and sure when it is more than a bare number.
	fixed, sure bool
	// meridiem is set when it had an am or a pm, and vague when it was a word such as "late".
	meridiem, vague bool
}

// reading reads the time at i: 9, 9:30, 9.30pm, 0930, 9h30, half past nine, noon.
func (t text) reading(i int) (r reading, n int) {
	if n, at := t.findNumber(i, "named time"); n > 0 {
		return reading{given: true, at: civil.Clock(at), fixed: true, sure: true}, n
	}
	start, half := i, 0
	if t.at(i).lower == "half" {
		if i, half = i+1, 30; t.at(i).lower == "past" {
			i++
		}
	}
	hour, minute, ok := clockDigits(t.at(i))
	if !ok {
		return r, 0
	}
	digits, end := t[i].raw, i+1
	r = reading{given: true, sure: strings.Contains(digits, ":") || half > 0, fixed: hour > 12 || digits[0] == '0'}
	if t.is(end, "oclock") {
		r.fixed, r.sure = r.fixed || len(t[end].lower) <= 3, r.sure || len(t[end].lower) > 2
		end = t.skip(end, "oclock")
	}
	if m, ok := t.at(end).whole(0, 59); ok && (t[end].tight && end > i+1 || t[end].lower == "thirty" || t[end].raw == "30" && t.is(end+1, "am", "pm")) {
		minute, end = m, end+1
	}
	r.at = civil.Clock(hour*60 + minute + half)
	if n, pm := t.meridiem(end); n > 0 {
		if r.fixed, r.sure, r.meridiem, end = true, true, true, end+n; hour <= 12 {
			r.at %= halfDay
			if pm && (hour != 12 || t[end-1].lower != "night") {
				r.at += halfDay
			}
		}
	}
	if r.at > fullDay {
		return reading{}, 0
	}
	return r, end - start
}

func clockDigits(tok token) (hour, minute int, ok bool) {
	if !tok.is(number) {
		return 0, 0, false
	}
	h, m, parted := strings.Cut(strings.Replace(tok.raw, ".", ":", 1), ":")
	hour, err := strconv.Atoi(h)
	switch {
	case err != nil:
		hour, ok = tok.whole(1, 12)
		return hour, 0, ok
	case parted:
		minute, err = strconv.Atoi(m)
		if hour > 24 && hour < 30 && strings.Contains(tok.raw, ":") {
			// In Japan a bar that closes at two in the morning is open until 26:00.
			hour -= 24
		}
		return hour, minute, err == nil && len(m) == 2 && hour <= 24 && minute < 60
	case len(h) > 2:
		return hour / 100, hour % 100, len(h) <= 4 && hour/100 <= 24 && hour%100 < 60 && hour%100%15 == 0
	}
	return hour, 0, hour <= 24
}

func (t text) meridiem(i int) (n int, pm bool) {
	if tok := t.at(i); tok.tight && !tok.joined && (tok.lower == "a" || tok.lower == "p") {
		return 1, tok.lower == "p"
	}
	if n := t.match(i, "pm"); n > 0 {
		return n, true
	}
	return t.match(i, "am"), false
}

// foldSpan reads a stretch of the day with both its ends.
func foldSpan(t text, i int) (token, int) {
	if n := t.match(i, "all hours"); n > 0 {
		return token{kind: span, from: reading{given: true, fixed: true, sure: true}, to: reading{given: true, at: fullDay, fixed: true}}, n
	}
	from, n := t.readingOr(i, "vague start")
	if n == 0 {
		return token{}, 0
	}
	at := t.skip(i+n, "to")
	switch {
	case at > i+n || t.at(at).joined:
	case t.at(i-1).lower == "between":
		at = t.skip(at, "and")
	case t.is(at, "to a time") && !t[at].tight:
		at++
	case !from.vague && (from.sure || t.at(i-1).lower == "at" || t.follows(i, "opens")):
		at = max(at, t.closingAfter(i, at))
	}
	to, m := t.readingOr(t.skip(at, "about"), "vague end")
	if m == 0 || at == i+n && !t[at].joined {
		return token{}, 0
	}
	end := t.skip(at, "about") + m
	if !from.sure && !to.sure && (t.follows(i, "not before a time") && !t.isHoursOf(i) || t.isQuantity(end, to) || from.at == 0 && !to.fixed) {
		return token{}, 0
	}
	if t.at(end).lower == "hrs" {
		end++
	}
	return token{kind: span, from: from, to: to}, end - i
}

// isHoursOf reports whether the word before i only seems to make a range of it a count, as in "4 courts 7-22".
func (t text) isHoursOf(i int) bool { return t.near(i-3, i-1).has(number) && t.at(i-1).lower != "for" }

// isQuantity reports whether the word at i makes a quantity of the number before it.
func (t text) isQuantity(i int, r reading) bool {
	return t.is(i, "unit") && !t.is(i, "service") || t.is(i, "hour") && r.at < halfDay || t.at(i-1).lower == "h" && r.at <= 4*60
}

func (t text) readingOr(i int, vague string) (reading, int) {
	if n, at := t.findNumber(i, vague); n > 0 {
		return reading{given: true, at: civil.Clock(at), fixed: true, sure: true, vague: true}, n
	}
	r, n := t.reading(i)
	if n > 0 && t.at(i+n).lower == "ish" {
		n++
	}
	return r, n
}

// setting is what helps to tell morning from evening in a span.
type setting struct {
	morning, evening bool
	// dining is set for a restaurant, where 6-10 is the evening.
	dining bool
	// after is the end of the span before it on the same days, and more is set if another follows.
	after civil.Clock
	more  bool
}

// period settles a span that has both its ends.
func (tok token) period(s setting) civil.Period {
	from, to := tok.from, tok.to
	if from.fixed && !to.fixed && to.sure && from.at >= halfDay && to.at <= 6*60 {
		to.fixed = from.at > to.at+halfDay
	}
	start := from.at % fullDay
	if !from.fixed {
		if start %= halfDay; startsLate(start, to, s) {
			start += halfDay
		}
	}
	end := to.at
	if !to.fixed {
		end %= halfDay
		if end <= start || start < halfDay && !s.more && !s.morning {
			end += halfDay
		}
		if end <= start {
			end += halfDay
		}
	}
	if to.vague {
		end = max(end, start+4*60)
		if s.dining {
			end = max(end, 23*60)
		}
	}
	if end <= start {
		end += fullDay
	}
	return civil.Period{Start: start, End: min(end, start+fullDay)}
}

// startsLate reports whether a start that could be either is after noon.
func startsLate(start civil.Clock, to reading, s setting) bool {
	end := to.at % fullDay
	switch {
	case s.after > start:
		return true
	case to.fixed && !to.vague && end >= halfDay:
		// 6-10pm is an evening, and 9-10pm and 7-22 are whole days.
		short := end - (start + halfDay)
		return short > 0 && (start < 5*60 || s.evening || to.meridiem && !s.morning && short >= 2*60)
	case to.fixed && !to.vague && end > start:
		return start < 60
	case s.morning:
		return false
	case s.evening || start < 5*60:
		return true
	case to.fixed && !to.vague:
		return start < 10*60 && (s.dining || end > 0)
	}
	return s.dining && start < 8*60 && (to.vague || !s.more && (end%halfDay >= 9*60 || end%halfDay <= 60))
}

// clock settles a lone time. One that could be either is after noon if it is before the given hour.
func (r reading) clock(earliest civil.Clock) civil.Clock {
	if !r.fixed && r.at < earliest {
		return r.at + halfDay
	}
	return r.at
}
