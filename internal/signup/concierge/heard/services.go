package heard

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/money"
)

// Service is something to book that was given a price, a length or a time.
type Service struct {
	// Name is empty when the owner did not say what it is.
	Name string
	// Minutes is 0 if it was not said.
	Minutes int
	// Price is in minor units, and counts only if Priced is set. Per is empty if it was not said.
	Price   int
	Priced  bool
	Per     api.PricePer
	Nightly bool
	Rates   []Rate
	Times   []ClassTime
}

const (
	mostServices = 40
	// mostPrice is the tenant schema's.
	mostPrice = 100_000_000_000
)

// menu gathers services in the order in which they were mentioned.
type menu struct {
	currency string
	// usual is what the trade's usual offer is called.
	usual    string
	services []*Service
	// last is the service last spoken of, and lengths what is left of its "30 or 60 minutes".
	last    *Service
	lengths []int
	// base is the "lessons" of "lessons are $40 for adults and $30 for kids".
	base text
	// fresh is set until a price is heard in the message, and quiet until one is in the sentence.
	fresh, quiet bool
	// corrects is set within a sentence that corrects.
	corrects bool
	// peak and offPeak are when those prices apply, if that was said.
	peak, offPeak []Rate

	unbuilt, unplaced []string
}

func (m *menu) hear(t text, asked bool) {
	t.markBarePrices(asked)
	m.fresh = true
	var pending text
	for _, sentence := range t.cut(sentenceEnds) {
		m.corrects, m.base, m.quiet = sentence.holds("correction"), nil, true
		for _, clause := range sentence.cut(clauseEnds) {
			m.noteUnbuilt(clause)
			for _, p := range clause.pieces() {
				pending = m.take(p, pending)
			}
		}
		if sentence.has(word) && !sentence.holds("service") {
			pending = nil
		}
	}
}

func (m *menu) noteUnbuilt(t text) (found bool) {
	for i := range t {
		if _, what := t.find(i, "unbuilt"); what != "" && !t.follows(i, "except") && (t.has(amount) || t.is(i, "unbuilt alone")) {
			if found = true; !slices.Contains(m.unbuilt, what) {
				m.unbuilt = append(m.unbuilt, what)
			}
		}
	}
	return found
}

// take reads one piece. pending is a name that the piece before gave nothing for, and it returns the next.
func (m *menu) take(p piece, pending text) text {
	name, variant := p.name()
	if p.at(p.anchor).is(amount) && p.is(p.anchor+1, "difference") && !p.is(p.anchor+1, "off peak") {
		m.leave(p)
		return nil
	}
	if m.noteUnbuilt(p.near(p.anchor-5, p.anchor+5)) || name.holds("not booked") && !name.holds("service") || name.match(0, "not booked") > 1 {
		return nil
	}
	times, lasts := p.classTimes()
	if p.anchor < 0 && times == nil {
		m.hearPeak(p.text)
		if len(name) == 1 && name[0].isCapital() && !name.holds("service") && len(pending) > 1 && pending.holds("service") {
			// A town that is not known: "Sports massage, Loughborough".
			return pending
		}
		if p.is(p.index(word), "service") || (name.holds("service") || len(p.text) <= 4 && len(name) > 0) && !p.has(span) {
			return name
		}
		return nil
	}
	if len(name) == 0 && (!pending.at(0).counted || m.last == nil || m.fresh || m.quiet && len(p.text) <= 5 && !p.holds("peak") && !p.has(days)) {
		name = pending
	}
	heard := Service{Name: m.label(p, name, variant), Times: times, Minutes: lasts}
	lengths := p.lengths(m.last)
	if len(lengths) > 0 {
		heard.Minutes = lengths[0]
	}
	if p.at(p.anchor).kind == amount {
		if heard.Price, heard.Priced = m.minor(p.text[p.anchor]); !heard.Priced {
			return nil
		}
		heard.Per, heard.Nightly = p.per(), p.holds("per night")
	} else if len(name) > 0 && !name.holds("service", "class") && !p.isBare() || len(name) == 0 && times == nil && p.has(days) {
		return nil
	}
	m.add(heard, p, lengths)
	return nil
}

// leave notes a price for the owner to place, and keeps its days from being taken for opening days.
func (m *menu) leave(p piece) {
	if !p.has(span) {
		p.useAll(days)
	}
	if len(m.unplaced) < mostServices {
		m.unplaced = append(m.unplaced, p.text[p.anchor].raw)
	}
}

// isBare reports whether a piece without a price is only a name and a length, as in "Full groom, 90 min, $60".
func (p piece) isBare() bool { return len(p.text) <= 7 && !p.holds("speaker") && p.anchor >= 0 }

func (m *menu) label(p piece, name, variant text) string {
	switch leads := p.anchor >= 0 && len(p.nameBefore(p.anchor)) == 0; {
	case len(name)+len(variant) == 0 && p.holds("both") && p.has(amount) && len(m.services) > 1:
		return m.services[len(m.services)-2].Name + " and " + strings.ToLower(m.services[len(m.services)-1].Name)
	case len(name)+len(variant) == 0 && p.holds("afterwards") && m.last != nil && m.last.Rates == nil:
		return "Follow-up"
	case len(variant) > 0 && len(name) == 0 && m.last != nil:
		plain, _, _ := strings.Cut(m.last.Name, " "+variant[0].lower+" ")
		return capitalised(strings.TrimSpace(cmp.Or(plain, m.usual) + " " + variant.String()))
	case len(variant) > 0 && len(name) > 0:
		m.base = name
	case len(m.base) > 0 && len(name) > 0 && (leads || name.is(0, "audience") && len(name) <= 2):
		name, variant = m.base, name
	case len(name) > 0 && name.skip(0, "audience", "and") == len(name) && m.usual != "":
		return m.usual + " (" + strings.ToLower(name.String()) + ")"
	default:
		m.base = nil
		return name.label()
	}
	return name.label() + " (" + variant.String() + ")"
}

// lengths returns those in a piece. After a service with a length, the 90 of "$120 for 90" or "90 is $120" is one.
func (p piece) lengths(last *Service) []int {
	if i := p.index(length); i >= 0 {
		return p.text[i].minutes
	}
	if minutes, ok := p.at(p.anchor+2).whole(15, 240); ok && p.at(p.anchor+1).lower == "for" && minutes%5 == 0 && last != nil {
		return []int{minutes}
	}
	if minutes, ok := p.at(p.skip(0, "and")).whole(15, 240); ok && p.anchor <= 3 && minutes%5 == 0 && last != nil && last.Minutes > 0 {
		return []int{minutes}
	}
	return nil
}

func (p piece) per() api.PricePer {
	switch {
	case p.holds("per person"):
		return api.PricePerPerson
	case p.holds("per hour"):
		return api.PricePerHour
	}
	return ""
}

// minor reads 7.500 as seven and a half in a currency that has three decimals.
func (m *menu) minor(tok token) (int, bool) {
	digits, value := money.Digits(m.currency), tok.value
	if plain, err := strconv.ParseFloat(tok.lower, 64); err == nil && digits == 3 {
		value = plain
	}
	minor := math.Round(value * math.Pow10(digits))
	return int(min(minor, mostPrice)), minor <= mostPrice
}
