package heard

import (
	"slices"
	"strings"
)

// piece is a part of a clause that speaks of one service, with at most one price.
type piece struct {
	text
	// anchor is where its price is, or else its length, or -1.
	anchor int
}

// pieces cuts a clause between its prices, or if it has none between its lengths.
func (t text) pieces() []piece {
	anchors := amount
	if !t.has(amount) {
		anchors = length
	}
	var pieces []piece
	for {
		first := t.index(anchors)
		next := t[first+1:].index(anchors)
		if first < 0 || next < 0 {
			return append(pieces, piece{t, first})
		}
		at := t.parting(first, first+1+next)
		pieces, t = append(pieces, piece{t[:at], first}), t[at:]
	}
}

// parting returns where the words for one price end and those for the next begin.
func (t text) parting(first, next int) int {
	var joins []int
	name := 0
	for i := first + 1; i < next; i++ {
		switch {
		case t[i].isMark(")") && !slices.ContainsFunc(t[first:i], func(tok token) bool { return tok.isMark("(") }):
			return i + 1
		case t.is(i, "and", "but") || t[i].isMark(",") || t[i].isMark("/") && !t[i].tight:
			joins = append(joins, i)
		case name == 0 && t.isName(i) && !t.is(i-1, "per") && t[i-1].lower != "for" && !t.is(i, "per hour", "per person"):
			name = i
		}
	}
	leads := len(t[:first].nameBefore(first)) == 0 && !t[:first].has(length) && !t[:first].has(days)
	switch second := t[first+1 : next].index(length); {
	case len(joins) > 0 && (leads || name == 0):
		return joins[len(joins)-1]
	case len(joins) > 0 && (joins[0] < name || t.is(first+1, "stop")):
		return joins[0]
	case leads && (name <= 0 || !t.is(first+1, "per", "per hour") || t[first+1].lower == "for"):
		return next
	case second >= 0 && t[:first].has(length) && t[first].kind == amount && (name == 0 || first+1+second < name):
		return first + 1 + second
	case name > 0:
		return name
	case t[:first].has(days) || t[:first].holds("peak", "off peak"):
		return t.skip(first+1, "per hour")
	}
	return next
}

// isName reports whether the token at i can be a word of a service's name.
func (t text) isName(i int) bool {
	if tok := t.at(i); !tok.is(word) || len(tok.raw) > 30 {
		return false
	}
	bound := t[i].joined && !t.is(i, "per night", "peak", "hour") && t.at(i-1).kind == word || t.follows(i+1, "service") && !t.is(i, "stop") ||
		t.before(i+1, "service") > 1 || t.match(i, "service") > 1 || slices.Contains([]string{"full", "half"}, t.at(i-1).lower) && slices.Contains([]string{"head", "set"}, t[i].lower)
	return bound || t[i].lower == "service" && t.at(i-1).is(word) && !t.is(i-1, "stop") || !t.is(i, "stop", "per hour", "currency", "peak") && !t.follows(i+1, "per hour", "off peak")
}

// link returns how many tokens from i join two words of one name: the "and" of "cut and finish".
func (t text) link(i int) int {
	switch tok := t.at(i); {
	case tok.isMark("&+/") || tok.lower == "and" || tok.lower == "n" || tok.lower == "or" || tok.isMark("'") && tok.tight:
		return 1
	case tok.lower == "with" || tok.lower == "for" || tok.lower == "of":
		return t.skip(i+1, "article") - i
	}
	return 0
}

const mostServiceWords = 7

// nameBefore returns the nearest name that ends before i.
func (t text) nameBefore(i int) text {
	end := i
	for ; end > 0 && !t.isName(end-1); end-- {
		if t[end-1].isMark(")") {
			for k := end - 1; k > 0; k-- {
				if t[k].isMark("(") {
					end = k + 1
					break
				}
			}
		}
		if tok := t[end-1]; i-end > 10 || t.is(end-1, "speaker") && !t.near(0, 2).holds("holding") || tok.used && tok.kind == word && tok.stem != personStem {
			return nil
		}
	}
	start := end
	for start > 0 && end-start < mostServiceWords {
		n := 0
		if !t.isName(start - 1) {
			if n = 1; t.link(start-2) == 2 {
				n = 2
			}
			if t.link(start-n) != n || !t.isName(start-n-1) {
				break
			}
		}
		if k := start - n - 1; start < end && (t.is(k, "premises", "role") && !t.is(k, "service") && (n > 0 || t[k].stem != t[k].lower) || t[k].counted && !t[end-1].counted) {
			break
		}
		start -= n + 1
	}
	if t.follows(start, "not") || t.follows(start, "before no name") && !t.near(start, end).holds("service") {
		return nil
	}
	// All that stands before a price in a list is a name: "hair spa $20".
	listed := start == 0 && end == 2 && i == end && !t.holds("trade")
	if start == end || !listed && t.is(end-1, "premises", "role") && !t.is(end-1, "service") && !t.near(start, end).holds("service") {
		return nil
	}
	return t[start:end]
}

// nameAfter returns the name that follows i, past words such as "for a".
func (t text) nameAfter(i int) text {
	start := i + 1
	for ; start < len(t) && (!t.isName(start) || t.is(start, "per person") || t.follows(start+1, "per person")); start++ {
		if start-i > 6 || t.is(start, "and", "but", "speaker") || strings.HasPrefix(t[start].lower, "inc") || t[start].lower == "with" {
			return nil
		}
	}
	end := start
	for end-start < mostServiceWords && t.isName(end+t.link(end)) {
		end += t.link(end) + 1
	}
	return t.near(start, end)
}

// name returns what the piece's service is called, and whom or what its price
// is for if that is said apart: the "kids" of "lessons are $30 for kids".
func (p piece) name() (name, variant text) {
	if p.anchor < 0 {
		return p.nameBefore(len(p.text)), nil
	}
	before, after := p.nameBefore(p.anchor), p.nameAfter(p.anchor)
	if extra := p.qualifier(); len(extra) > 0 && !p.holds("peak", "both", "afterwards") &&
		(len(before) == 0 && (len(after) == 0 || extra[0].lower != "for") || extra.follows(len(extra), "role") && len(before) <= 1 && before.holds("role")) {
		return nil, extra
	}
	if last := p.anchor - 1; p.follows(last, "numbered") && p.at(last).kind == number && p.text[last].value < 20 {
		return p.near(last-1, last+1), nil
	}
	switch next := p.skip(p.anchor+1, "per hour", "per person"); {
	case len(before) == 0 || p.text[p.anchor].kind == length && p.isName(next):
		return after, nil
	case len(after) > 0 && !before.holds("service") && after.holds("service") && (p.at(next).lower == "for" || !p.text[:p.anchor].has(length) && len(Particular(after.String())) > 0):
		return after, nil
	case len(after) > 0 && p.near(next, next+3).holds("holding") && !p.near(next, next+3).has(length) || after.is(0, "audience"):
		return before, after
	}
	return before, nil
}

// qualifier returns the few words that set a price apart from the one before: "for two people", "with a coach".
func (p piece) qualifier() text {
	for i := range slices.Backward(p.text) {
		if !p.is(i, "qualifier") {
			continue
		}
		end := p.skip(i+1, "article")
		start := end
		for end < start+3 && (p.isName(end) || p.at(end).kind == number || p.is(end, "seats")) {
			end++
		}
		if words := p.near(start, end); words.has(word) || len(words) == 1 && words[0].value < 5 {
			return p.near(i, end)
		}
	}
	return nil
}

// label writes a name in the singular, with a capital.
func (t text) label() string {
	name := slices.Clone(t)
	if last := len(name) - 1; last >= 0 && name.follows(last+1, "countable") && !strings.Contains(name[last].raw, "'") {
		if cut := len(name[last].lower) - len(name[last].stem); strings.HasSuffix(strings.ToLower(name[last].raw), "s") {
			name[last].raw = name[last].raw[:len(name[last].raw)-cut]
		}
	}
	if last := len(name) - 1; last >= 0 && !name.is(last, "audience") {
		// The "is" of "a lash lift's £45".
		name[last].raw = strings.TrimSuffix(name[last].raw, "'s")
	}
	return capitalised(name.String())
}
