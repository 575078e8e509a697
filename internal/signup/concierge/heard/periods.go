package heard

import (
	"cmp"
	"slices"

	"example.com/lattice/internal/base/civil"
)

// mostPeriods is as many as the tenant schema allows a day.
const mostPeriods = 8

func overlaps(some, others []civil.Period) bool {
	return slices.ContainsFunc(some, func(a civil.Period) bool {
		return slices.ContainsFunc(others, func(b civil.Period) bool { return a.Start < b.End && b.Start < a.End })
	})
}

// apply returns a day's periods after a change.
func (w *week) apply(known []civil.Period, c change) []civil.Period {
	periods := slices.Clone(known)
	if len(c.periods) > 0 {
		periods = slices.DeleteFunc(periods, func(p civil.Period) bool { return !c.adds || overlaps([]civil.Period{p}, c.periods) })
		periods = tidy(append(periods, c.periods...))
	}
	if len(periods) == 0 && (c.opens.given || c.closes.given) {
		periods, w.vague = []civil.Period{{Start: 9 * 60, End: 22 * 60}}, true
	}
	if len(periods) == 0 {
		return nil
	}
	if first := &periods[0]; c.opens.given {
		end := reading{given: true, at: first.End, fixed: true, vague: true}
		if first.Start = (token{from: c.opens, to: end}).period(setting{dining: w.dining}).Start; first.End <= first.Start {
			first.End = first.Start + 4*60
		}
	}
	if c.closes.given {
		start := reading{given: true, at: periods[0].Start, fixed: true}
		end := (token{from: start, to: c.closes}).period(setting{dining: w.dining}).End
		if last := periods[len(periods)-1]; !c.closes.fixed && end <= last.Start && end+halfDay <= 26*60 && end < 14*60 {
			end += halfDay
		}
		periods = slices.DeleteFunc(periods, func(p civil.Period) bool { return p.Start >= end })
		periods[len(periods)-1].End = end
	}
	for _, gap := range c.breaks {
		periods = without(periods, gap)
	}
	return tidy(periods)
}

// without takes a break out of the period that it falls within.
func without(periods []civil.Period, gap civil.Period) []civil.Period {
	for i, p := range periods {
		if p.Start < gap.Start && gap.End < p.End && gap.End < fullDay {
			return slices.Replace(periods, i, i+1, civil.Period{Start: p.Start, End: gap.Start}, civil.Period{Start: gap.End, End: p.End})
		}
	}
	return periods
}

// withoutPart closes a part of the day. Of several periods it drops those that
// start in that part, and a single one it cuts short.
func withoutPart(periods []civil.Period, part civil.Period) (left []civil.Period, cut bool) {
	left = slices.DeleteFunc(slices.Clone(periods), func(p civil.Period) bool { return part.Start <= p.Start && p.Start < part.End })
	if len(periods) != 1 {
		if len(left) == 0 {
			return periods, false
		}
		return left, false
	}
	p := periods[0]
	if p.Start < part.Start {
		p.End = min(p.End, part.Start)
	} else if part.End < min(p.End, fullDay) {
		p.Start = max(p.Start, part.End)
	}
	return []civil.Period{p}, true
}

// tidy sorts periods and joins those that touch.
func tidy(periods []civil.Period) []civil.Period {
	slices.SortFunc(periods, func(a, b civil.Period) int { return cmp.Compare(a.Start, b.Start) })
	var joined []civil.Period
	for _, p := range periods {
		if n := len(joined) - 1; n >= 0 && p.Start <= joined[n].End {
			joined[n].End = min(max(joined[n].End, p.End), joined[n].Start+fullDay)
		} else if len(joined) < mostPeriods {
			joined = append(joined, civil.Period{Start: p.Start, End: min(p.End, p.Start+fullDay)})
		}
	}
	return joined
}
