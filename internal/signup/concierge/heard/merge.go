package heard

import (
	"cmp"
	"slices"

	"example.com/lattice/gen/api"
)

// add makes what was heard a new service, or a part or a correction of a known one.
func (m *menu) add(heard Service, p piece, lengths []int) {
	s := m.known(heard)
	rates, ordinary := m.rates(p, heard, s)
	if heard.Name == "" && s != nil {
		if heard.Priced && len(lengths) == 0 && len(m.lengths) > 0 && len(rates) == 0 {
			heard.Minutes, lengths = m.lengths[0], m.lengths
		}
		heard.Name = s.Name
	}
	replaces := m.fresh || m.corrects
	switch differs := s != nil && heard.differsInLength(*s, replaces); {
	case s == nil || differs && heard.Priced && s.Priced && len(rates) == 0 && (!m.corrects || m.count(s.Name) != 1):
		if len(m.services) == mostServices {
			return
		}
		if s != nil {
			heard.Nightly, heard.Minutes = s.Nightly, heard.length()
		}
		s = &Service{Name: heard.Name}
		m.services = append(m.services, s)
	case heard.Priced && s.Priced && len(rates) == 0 && !replaces && !ordinary && heard.Price != s.Price:
		m.leave(p)
		return
	case differs && !heard.Priced && !replaces:
		heard.Minutes = 0
	}
	s.Minutes, s.Per, s.Nightly = cmp.Or(heard.Minutes, s.Minutes), cmp.Or(heard.Per, s.Per), s.Nightly || heard.Nightly
	s.Times = append(s.Times, heard.Times...)
	if s.addRates(rates); heard.Priced && len(rates) == 0 {
		s.Price, s.Priced = heard.Price, true
	}
	if len(lengths) > 0 || s != m.last {
		m.lengths = lengths[min(1, len(lengths)):]
	}
	m.last, m.fresh, m.quiet = s, m.fresh && !heard.Priced, m.quiet && !heard.Priced
}

// length is the Minutes that a price is for, which for an hourly one is an hour.
func (s Service) length() int {
	if s.Minutes == 0 && s.Per == api.PricePerHour {
		return 60
	}
	return s.Minutes
}

// differsInLength reports whether s is another length of a known service. A second
// price that has a length is one, unless it replaces the first.
func (s Service) differsInLength(known Service, replaces bool) bool {
	return s.length() > 0 && s.length() != known.length() && (known.length() > 0 && (s.Priced || known.Minutes > 0) || s.Priced && known.Priced && !replaces)
}

func (m *menu) count(name string) (n int) {
	for _, s := range m.services {
		if s.Name == name {
			n++
		}
	}
	return n
}

// known returns the service that heard is about, if it has been mentioned.
func (m *menu) known(heard Service) *Service {
	terms := Terms(heard.Name)
	if heard.Name == "" && m.last != nil {
		terms = Terms(m.last.Name)
	}
	var same, wider []*Service
	for _, s := range m.services {
		switch own := Terms(s.Name); {
		case slices.Equal(own, terms):
			same = append(same, s)
		case len(terms) > 0 && (Shared(terms, own) == len(terms) || s.Name == "" && len(Particular(heard.Name)) == 0):
			wider = append(wider, s)
		}
	}
	for _, s := range same {
		if heard.Minutes > 0 && s.Minutes == heard.Minutes {
			return s
		}
	}
	switch {
	case heard.Name == "":
		return m.last
	case len(same) > 0:
		return same[0]
	case len(wider) == 1 && (m.corrects || !heard.Priced || wider[0].Name == ""):
		return wider[0]
	}
	return nil
}
