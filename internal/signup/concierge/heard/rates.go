package heard

import (
	"cmp"
	"slices"

	"example.com/lattice/internal/base/civil"
)

// Rate is a service's price on some days, at some hours, or both.
type Rate struct {
	// Days is 0, and Hours the zero Period, where any will do.
	Days  Days
	Hours civil.Period
	Price int
	// Guessed is set when the owner said "peak" or "evenings", and not when that is.
	Guessed bool
}

const mostRates = 10

var evening = civil.Period{Start: 17 * 60, End: fullDay}

// rates returns the conditions on a piece's price, and marks them as used. ordinary
// is set for an off-peak price, which is the service's own. known may be nil.
func (m *menu) rates(p piece, heard Service, known *Service) (rates []Rate, ordinary bool) {
	if !heard.Priced {
		return nil, false
	}
	// An "otherwise" far from the price is about the hours.
	ordinary = p.holds("off peak") && (!p.holds("otherwise") || p.near(p.anchor-4, p.anchor+5).holds("off peak"))
	peak := !ordinary && p.holds("peak")
	near := p.near(p.anchor-3, len(p.text))
	// "Until 5 it is $20" starts with its condition.
	leads := p.is(0, "time limit") && !p.holds("closed") && !p.has(days)
	if peak || ordinary || leads {
		near = p.text
	}
	// In "mon-sat 9-6 cut $20" the days are the opening hours.
	variant := heard.Name == "" && known != nil
	if !peak && !ordinary && !leads && (near.holds("open", "closed") && !near.holds("per hour") || p.has(span) && !variant && p.near(p.anchor, p.anchor+5).index(span) < 0 ||
		p.has(span) && p.has(days) && !variant) {
		return nil, false
	}
	rates = near.conditions()
	near.useAll(days, span, clock)
	if ordinary {
		m.offPeak = rates
		return nil, true
	}
	if peak && (len(rates) == 0 || near.holds("and") && !near.has(span) && rates[0].Hours == civil.Period{} && len(rates) == 1) {
		rates = append(rates, Rate{Hours: evening, Guessed: true})
	}
	for i := range rates {
		rates[i].Price = heard.Price
	}
	return rates, false
}

// conditions reads "weekdays after 5pm" as one, and "after 5pm and at weekends" as two.
func (t text) conditions() []Rate {
	var rates []Rate
	var r Rate
	for i, tok := range t {
		switch lead := t.at(i - 1).lower; {
		case tok.is(days) && tok.days != AllWeek:
			r.Days |= tok.days
		case tok.is(span) && tok.from.given && tok.to.given:
			r.Hours = tok.period(setting{evening: tok.from.at >= 4*60 && tok.from.at < 8*60 && t.holds("peak") && !t.holds("off peak"), more: true})
		case tok.is(clock) && lead == "after", tok.is(span) && tok.from.given:
			r.Hours = civil.Period{Start: tok.from.clock(9*60) % fullDay, End: fullDay}
		case tok.is(clock) && lead == "before", tok.is(span):
			r.Hours = civil.Period{End: cmp.Or(cmp.Or(tok.to, tok.from).clock(8*60), fullDay)}
		case t.is(i, "and") && r.Hours != civil.Period{}:
			rates, r = append(rates, r), Rate{}
		}
	}
	if r != (Rate{}) {
		rates = append(rates, r)
	}
	return rates
}

// hearPeak takes "peak is 5-9pm on weekdays", said apart from any price.
func (m *menu) hearPeak(t text) {
	if t.holds("aside") && t.holds("peak") && !t.holds("off peak") {
		if when := t.conditions(); len(when) > 0 {
			m.peak = when
			t.useAll(days, span, clock)
		}
	}
}

// addRates replaces any with the same conditions.
func (s *Service) addRates(rates []Rate) {
	for _, r := range rates {
		s.Rates = slices.DeleteFunc(s.Rates, func(old Rate) bool { return old.Days == r.Days && old.Hours == r.Hours })
		if len(s.Rates) < mostRates {
			s.Rates = append(s.Rates, r)
		}
	}
}

// settled returns the services. One that has only rates gets the lowest as its price.
func (m *menu) settled() []Service {
	var all []Service
	for _, s := range m.services {
		if k := slices.IndexFunc(s.Rates, func(r Rate) bool { return r.Guessed }); k >= 0 && m.peak != nil {
			price := s.Rates[k].Price
			s.Rates = slices.Delete(s.Rates, k, k+1)
			for _, r := range m.peak {
				s.addRates([]Rate{{Days: r.Days, Hours: r.Hours, Price: price}})
			}
		}
		if k := slices.IndexFunc(s.Rates, func(r Rate) bool { return r.Guessed }); k >= 0 && m.offPeak != nil && s.Priced {
			// Only the cheaper hours were given, so the peak price is the service's own.
			cheaper := s.Price
			s.Price, s.Rates = s.Rates[k].Price, nil
			for _, r := range m.offPeak {
				s.addRates([]Rate{{Days: r.Days, Hours: r.Hours, Price: cheaper}})
			}
		}
		if !s.Priced && len(s.Rates) > 0 {
			s.Price, s.Priced = slices.MinFunc(s.Rates, func(a, b Rate) int { return a.Price - b.Price }).Price, true
			s.Rates = slices.DeleteFunc(s.Rates, func(r Rate) bool { return r.Price == s.Price })
		}
		all = append(all, *s)
	}
	return all
}
