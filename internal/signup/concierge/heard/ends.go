package heard

import "example.com/lattice/internal/base/civil"

// foldClock reads what is left: "till 8" and "opens at 9" as spans with one end, and "6pm" as a clock.
func foldClock(t text, i int) (token, int) {
	r, n := t.readingOr(i, "vague end")
	if n == 0 || !r.sure && (t.is(i+n, "unit", "hour") || t[i].value > 24 && t.isName(i+n)) || r.vague && t.at(i).lower != "late" {
		return token{}, 0
	}
	before, _ := t.around(i, sentenceEnds)
	cue := i - t.before(i, "about")
	switch lead := t.at(cue - 1).lower; {
	case t.follows(cue, "closes") && (lead != "to" || r.sure && !r.vague), r.vague && t.follows(i, "open"),
		!r.vague && (r.sure || lead == "at" || lead == "by") && t.leadsTo(cue, "closing verb"):
		return token{kind: span, to: r}, n
	case r.vague:
		return token{}, 0
	case t.follows(cue, "opens") && (r.sure || before.holds("open") || before.has(days)) && (lead != "at" || before.holds("opens") && !before.holds("class")),
		(r.sure || lead == "at") && t.leadsTo(cue, "opens") && t.at(cue-1).is(days) != t.at(cue-2).is(days) && !before.holds("class"):
		return token{kind: span, from: r}, n
	case r.sure || lead == "at" && before.has(days) || lead == "after" || lead == "before":
		return token{kind: clock, from: r}, n
	}
	return token{}, 0
}

// leadsTo reports whether a phrase of a class comes shortly before i, with no other figure between.
func (t text) leadsTo(i int, class string) bool {
	const reach = 6
	for j := i; j > i-reach; j-- {
		if t.follows(j, class) {
			return true
		}
		if tok := t.at(j - 1); !tok.is(word) && !tok.is(days) && (!tok.isMark(",") || j != i-1 || !t.follows(j-3, "early")) || t.is(j-1, "and", "service", "open") {
			break
		}
	}
	return false
}

// closingAfter returns where the 6 is in "start at 8 and finish at 6", given
// where the 8 starts and ends. It is 0 if the sentence is not of that form.
func (t text) closingAfter(start, end int) int {
	const reach = 9
	if before, _ := t.around(start, clauseEnds); !before.near(len(before)-6, len(before)).holds("opening verb") {
		return 0
	}
	for j := end; j < end+reach && !t.at(j).isMark(".!?") && !t.is(j, "day", "break"); j++ {
		if _, n := t.reading(j); n > 0 && (t[j].lower != "one" || t.at(j-1).lower != "last") {
			if _, m := foldSpan(t[j:], 0); m > 0 || !t[end:j].holds("closing verb", "last") || t[end:j].holds("middle part") {
				return 0
			}
			return j
		}
	}
	return 0
}

// inheritEnds makes an opening or a closing time of the 8 in "we close at 6, or
// 8 on Thursdays" and in "9-6 (8 on Thursdays)".
func (t text) inheritEnds() {
	var last token
	for i, tok := range t {
		r, bare := tok.from, false
		if tok.is(number) && tok.value <= 12.59 && (!t.at(i+1).is(word) || t.at(i+1).lower == "on" || t.at(i+1).lower == "at") {
			r, _ = t.reading(i)
			bare = r.given
		}
		dated := t.near(i-2, i+3).has(days) && t.at(i-1).lower != "after" && t.at(i-1).lower != "before"
		switch {
		case tok.is(span):
			last = tok
		case (tok.is(clock) || bare) && dated && last.kind == span:
			if t[i].kind, t[i].from = span, r; last.endsNear(r) {
				t[i].from, t[i].to = reading{}, r
			}
		case tok.isMark(".!?\n") || !tok.is(days) && tok.kind != mark && (!t.is(i, "stop") || t.is(i, "service")):
			last = token{}
		}
	}
}

// endsNear reports whether a time is more like a span's end than its start.
func (tok token) endsNear(r reading) bool {
	if !tok.from.given || !tok.to.given {
		return tok.to.given
	}
	round := halfDay
	if r.fixed {
		round = fullDay
	}
	apart := func(at civil.Clock) civil.Clock {
		d := (at + fullDay - r.at) % round
		return min(d, round-d)
	}
	p := tok.period(setting{})
	return apart(p.End) <= apart(p.Start) || !r.fixed && r.at < 9*60 && apart(p.End) <= 3*60 && (p.End-r.at)%halfDay > 6*60
}
