package heard

import (
	"slices"

	"example.com/lattice/internal/base/civil"
)

// ClassTime is when a class is held.
type ClassTime struct {
	Days Days
	At   civil.Clock
}

// classTimes reads when a class is held, and for how long if it says so, and marks that as used.
func (p piece) classTimes() (times []ClassTime, minutes int) {
	d, s := p.index(days), p.index(span)
	if d < 0 || s < 0 {
		return p.classStarts(), 0
	}
	// "Junior squad Saturdays 9-10:30" has a name before a short span.
	name, tok := p.nameBefore(min(d, s)), p.text[s]
	if len(name) == 0 || !name.holds("class") && (p.anchor < s || !p.follows(p.anchor, "price link")) || !tok.from.given || !tok.to.given || p.holds("aside") {
		return nil, 0
	}
	held := tok.period(setting{more: true})
	if minutes = int(held.End - held.Start); minutes < 15 || minutes > 120 {
		return nil, 0
	}
	p.text[d].used, p.text[s].used = true, true
	return []ClassTime{{p.text[d].days, held.Start}}, minutes
}

// classStarts reads "Mondays and Wednesdays at 6pm".
func (p piece) classStarts() (times []ClassTime) {
	if !p.has(clock) || !p.has(days) || p.holds("aside", "opens", "closed") && !p.holds("class") {
		return nil
	}
	var set Days
	var clocks []civil.Clock
	flush := func() {
		for _, at := range clocks {
			times = append(times, ClassTime{set, at % fullDay})
		}
		set, clocks = 0, nil
	}
	daysFirst := p.index(days) < p.index(clock)
	for i, tok := range p.text {
		if lead := p.at(i - 1).lower; tok.is(clock) && (lead == "after" || lead == "before") {
			return nil
		}
		if set != 0 && len(clocks) > 0 && (daysFirst && tok.is(days) || !daysFirst && tok.is(clock)) {
			flush()
		}
		if tok.is(days) {
			set |= tok.days
		} else if tok.is(clock) {
			clocks = append(clocks, tok.from.clock(8*60))
		}
	}
	if set != 0 {
		flush()
	}
	p.useAll(days, clock)
	return times
}

func (t text) useAll(kinds ...kind) {
	for i := range t {
		t[i].used = t[i].used || slices.Contains(kinds, t[i].kind)
	}
}
