package heard

import (
	"slices"
	"strings"

	"example.com/lattice/internal/base/civil"
)

// Things is a number of courts, chairs, tables or rooms of one sort.
type Things struct {
	Count int
	// Noun is the word for one, such as court, and Sort what sets these apart, such as padel.
	Noun, Sort string
	// Holds is how many people each takes, or 0.
	Holds int
}

// Name is what one of them is called: Padel court.
func (g Things) Name() string { return capitalised(strings.TrimSpace(g.Sort + " " + g.Noun)) }

const (
	mostThings = 200
	mostSorts  = 8
)

// hearThings takes the counts in a message. A sort that was counted before is counted anew.
func (f *Facts) hearThings(t text) {
	var groups []Things
	for i := range t {
		if g, end := t.things(i, f.Trade.Starter, len(groups) > 0); end > 0 {
			if k := slices.IndexFunc(f.Things, g.like); k >= 0 && t.near(i, end).holds("also") {
				g.Count = min(g.Count+f.Things[k].Count, mostThings)
			}
			groups = append(slices.DeleteFunc(groups, g.like), g)
			for j := i; j < end; j++ {
				t[j].counted, t[j].used = true, t[j].kind == number
			}
		} else {
			f.hearSeats(t, i)
		}
	}
	for _, g := range groups {
		k := slices.IndexFunc(f.Things, g.like)
		if k < 0 && len(f.Things) == 1 && len(groups) == 1 && g.Sort == "" && g.Holds == 0 && g.Noun == f.Things[0].Noun {
			k, g.Sort = 0, f.Things[0].Sort
		}
		if k >= 0 {
			f.Things[k] = g
		} else if len(f.Things) < mostSorts {
			f.Things = append(f.Things, g)
		}
	}
}

func (g Things) like(other Things) bool {
	return g.Noun == other.Noun && g.Sort == other.Sort && g.Holds == other.Holds
}

// things reads "4 indoor padel courts", "6 tables for two" or "3 doubles" at i.
// In a list, "a suite" and the "4 for six" of tables count as well.
func (t text) things(i int, starter string, inList bool) (g Things, end int) {
	count, ok := t[i].whole(1, mostThings)
	if !ok && inList && t[i].lower == "a" && t.is(i-1, "and") && !t.near(i, i+6).has(amount) {
		count, ok = 1, true
	}
	if !ok || t.follows(i, "most", "holding") && t.at(i-1).lower != "of" {
		return g, 0
	}
	g.Count = count
	if t.follows(i-1, "thing "+starter) && t[i-1].isMark(":=") && !t.at(i+1).is(word) {
		_, g.Noun = t.find(i-2, "thing "+starter)
		return g, i + 1
	}
	var sort []string
	for j := i + 1; j <= i+4 && !t.is(j, "not a thing"); j++ {
		if n, noun := t.find(j, "thing "+starter); n > 0 && !t.is(j+n, "thing "+starter) {
			g.Noun, g.Sort, end = noun, strings.Join(sort, " "), j+n
			break
		}
		if holds, ok := t.at(j).whole(1, 30); ok && starter == "restaurant" {
			g.Holds = holds
			continue
		}
		if !t.at(j).is(word) || t.is(j, "stop", "role", "seats") && !t.is(j, "also", "no sort") || t.is(j, "and") {
			break
		}
		if _, noun := t.find(j, "sort "+starter); noun != "" {
			g.Noun, g.Sort, end = noun, t[j].stem, j+1
			if t[j].stem != t[j].lower {
				break
			}
			sort = append(sort, t[j].lower)
		} else if !t.is(j, "also", "no sort") {
			sort = append(sort, t[j].lower)
		}
	}
	if end == 0 && inList && starter == "restaurant" && t.is(i+1, "holding") && t.at(i+2).is(number) {
		g.Noun, end = "table", i+1
	}
	if at := t.skip(end, "holding"); end > 0 && at > end {
		if holds, ok := t.at(at).whole(1, 30); ok && !t.is(at+1, "per", "to") {
			g.Holds, end = holds, at+1
		}
	}
	return g, end
}

// hearSeats takes "max 12 per class", "10 reformers" or "40 covers".
func (f *Facts) hearSeats(t text, i int) {
	seats, ok := t[i].whole(2, 1000)
	if !ok || t.at(i-1).lower == "for" && seats < 5 || !t.is(i+1, "seats") && !t.follows(i, "most") || t.is(i+1, "unit") && !t.is(i+1, "seats") {
		return
	}
	before, after := t.around(i, clauseEnds)
	if t.follows(i, "most") || !t.is(i+1, "per") || !before.holds("price verb", "service") {
		t[i].used = true
		if f.Trade.Starter != "restaurant" || seats >= 12 && !before.holds("private") && !after.holds("private") {
			f.Seats = seats
		}
	}
}

// withoutTotals drops the 6 of "6 courts: 4 clay and 2 hard", keeping any that the sorts leave over.
func withoutTotals(groups []Things) []Things {
	if len(groups) < 2 || groups[0].Holds > 0 {
		return groups
	}
	total, rest := groups[0], groups[1:]
	sum := 0
	for _, g := range rest {
		sum += g.Count
	}
	generic := total.Sort == "" && (total.Noun == "room" || total.Noun == rest[0].Noun)
	switch {
	case sum == total.Count && (generic || len(rest) > 1):
		return rest
	case sum < total.Count && generic && rest[0].Noun == total.Noun:
		groups[0].Count -= sum
	}
	return groups
}

// Stay is a hotel's rules. Each is zero unless it was said.
type Stay struct {
	CheckIn, CheckOut civil.Clock
	MinNights         int
}

// hear takes check-in and check-out times, before anything can take them for opening hours.
func (s *Stay) hear(t text) {
	for i := range t {
		if nights, ok := t[i].whole(2, 21); ok && t.at(i+1).stem == "night" && t.near(i-3, i+4).holds("least") {
			s.MinNights, t[i].used = nights, true
		}
		in := t.is(i, "check in")
		if !in && !t.is(i, "check out") && (t[i].lower != "out" || s.CheckIn == 0) {
			continue
		}
		for j := i + 1; j <= i+5 && !t.at(j).isMark(clauseEnds); j++ {
			r, n := t.reading(j)
			if n == 0 {
				continue
			}
			if whole, m := foldSpan(t, j); m > 0 {
				if n = m; !in {
					r = whole.to
				}
			}
			if t[j : j+n].use(); in {
				s.CheckIn = r.clock(9 * 60)
			} else {
				s.CheckOut = r.clock(5 * 60)
			}
			break
		}
	}
}
