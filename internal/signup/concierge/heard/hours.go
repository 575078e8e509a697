package heard

import (
	"slices"

	"example.com/lattice/internal/base/civil"
)

// hear takes the hours in a message. Those of one person or one class are
// taken only if aside is set, which the caller does when there are no others.
func (w *week) hear(t text, asked, aside bool) {
	w.turn++
	var previous statement
	for i, s := range t.statements() {
		before, _ := t.around(s.first, clauseEnds)
		_, after := t.around(s.last, clauseEnds)
		clause := t[s.first-len(before) : s.last+len(after)]
		if i > 0 && t[min(previous.last, s.first):s.first].holds("correction") {
			w.turn++
		}
		if !t.isAside(s, before, after, w.dining) && (aside || !t.isPersonal(s, before)) {
			w.take(t, s, clause, asked, previous.closed && t.at(s.first-1).lower == "not")
		}
		previous = s
	}
	w.hearParts(t)
}

// hearParts takes "Sundays just for lunch", which keeps one part of the usual day.
func (w *week) hearParts(t text) {
	for i, tok := range t {
		if !tok.is(days) || tok.days.count() > 2 {
			continue
		}
		_, rest := t.around(i+1, sentenceEnds+";")
		said := rest.near(0, 5)
		if k := said.index(days); k >= 0 {
			said = said[:k]
		}
		if !said.holds("only") || rest.near(0, 8).has(span) || t.at(i-1).is(span) {
			continue
		}
		for k := range said {
			if _, written := said.find(k, "open part"); written != "" {
				gap, _ := civil.ParsePeriod(written)
				if w.closePart(tok.days, gap); t.is(i-1, "and") && t.at(i-2).days.count() == 1 && !t.at(i-3).is(span) {
					w.closePart(t[i-2].days, gap)
				}
			}
		}
	}
}

func (w *week) take(t text, s statement, clause text, asked, reopens bool) {
	before, after := t.around(s.first, sentenceEnds)
	cued := asked || before.holds("open") || after.holds("open") || before.has(span) || after[1:].has(span)
	switch c := w.change(t, s, clause); {
	case s.closed && s.days != AllWeek:
		w.takeClosed(t[s.first:min(len(t), s.last+3)], s.days, reopens)
	case s.closed || clause.holds("by appointment") && len(s.spans) == 0 && s.days.count() < 3:
	case s.days == 0 && len(s.spans) > 0:
		if first := t[s.first]; cued || first.from.sure || first.to.sure || first.to.given && (first.from.at >= 6*60 || !first.from.given) {
			w.setUsual(c, t.isFallback(item{s.first, span}))
		}
	case len(s.spans) > 0 || cued || s.days.count() >= 3 && s.days != AllWeek:
		w.set(s.days, c)
	}
}

// takeClosed closes the days of a statement, or the part of one that it names: "closed Sunday evening".
func (w *week) takeClosed(t text, set Days, reopens bool) {
	for i, tok := range t {
		if _, written := t.find(t.skip(i+1, "at"), "closed part"); written != "" && tok.days&set != 0 && !reopens {
			part, _ := civil.ParsePeriod(written)
			w.closePart(tok.days, part)
			set &^= tok.days
		}
	}
	w.close(set, !reopens)
}

// unplacedTimes returns the times that no reader took, in sentences that seem to give opening hours.
func (t text) unplacedTimes() (times []string) {
	for _, sentence := range t.cut(sentenceEnds) {
		if i := sentence.index(clock); i >= 0 && (sentence.holds("open", "closing verb") || sentence.has(span)) && !sentence.holds("aside") {
			times = append(times, sentence[i].raw)
		}
	}
	return times
}

// isAside reports whether a statement is about something else, such as peak times.
func (t text) isAside(s statement, before, after text, dining bool) bool {
	near := slices.Concat(before.near(len(before)-4, len(before)), t[s.first:s.last], after.near(0, 2))
	if len(s.spans) == 0 {
		return !s.closed && before.holds("aside", "holiday")
	}
	return near.holds("aside") || near.holds("holiday") && !near.holds("and") || !dining && slices.ContainsFunc(near, func(tok token) bool { return tok.lower == "breakfast" && !tok.used }) && !near.holds("open")
}

// isPersonal reports whether a statement is about one named person or one class.
func (t text) isPersonal(s statement, before text) bool {
	if before.holds("open") && !before.holds("works") {
		return false
	}
	if len(s.spans) == 1 && before.holds("class") {
		if tok := t[s.spans[0]]; tok.from.given && tok.to.given {
			p := tok.period(setting{more: true})
			return p.End-p.Start <= 90
		}
	}
	k := slices.IndexFunc(before, func(tok token) bool { return tok.stem == personStem })
	return k >= 0 && !before[k:].holds("speaker") && (len(before)-k <= 2 && k == 0 || before[k:].holds("works", "closed") || s.closed && len(before)-k <= 2)
}

// change settles the times of a statement.
func (w *week) change(t text, s statement, clause text) (c change) {
	c.adds = clause.holds("also")
	var last civil.Clock
	for n, i := range s.spans {
		tok := t[i]
		before, after := t.around(i, clauseEnds)
		near := slices.Concat(before.near(len(before)-3, len(before)), after.near(1, 3))
		if len(before) == 0 && t.at(i-1).isMark(",") && t.is(i-2, "late part") && !t.near(i-4, i).has(span) {
			near = slices.Concat(t[i-2:i], near)
		}
		if k := before.index(span); k >= 0 {
			near = near.near(max(0, k-len(before)+4), len(near))
		}
		if after.is(1, "and") {
			near = near.near(0, len(near)-len(after.near(1, 3)))
		}
		if len(s.spans) > 1 && tok.to.vague && !tok.from.given && !c.opens.given {
			// The "late" of "open late, 8 to 9" says nothing more.
			continue
		}
		w.vague = w.vague || tok.from.vague || tok.to.vague
		if !tok.from.given && c.opens.given {
			tok.from, c.opens = c.opens, reading{}
		}
		switch {
		case !tok.to.given:
			c.opens = tok.from
		case !tok.from.given:
			c.closes = tok.to
		case before.holds("break") || near.holds("break") || t.follows(i, "closed") || !w.dining && near.holds("middle part"):
			c.breaks = append(c.breaks, tok.period(setting{more: true}))
		default:
			p := tok.period(w.like(tok, setting{
				morning: near.holds("early part"), evening: near.holds("late part") || split(t.at(s.first).lower+" "+t.at(s.last).lower).holds("late part"),
				dining: w.dining, after: last, more: n < len(s.spans)-1 && t[s.spans[n+1]].from.given && t[s.spans[n+1]].from.at%halfDay < 8*60,
			}))
			c.periods, last = append(c.periods, p), p.End
			c.adds = c.adds || near.holds("early part", "middle part", "late part") && !slices.ContainsFunc(clause, func(tok token) bool { return tok.lower == "only" })
		}
	}
	if _, written := t.find(s.last+1, "part of day"); len(s.spans) == 0 && written != "" && !t.near(s.last, s.last+8).has(span) {
		p, _ := civil.ParsePeriod(written)
		c.periods, w.vague = []civil.Period{p}, true
	}
	return c
}
