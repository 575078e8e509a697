package heard

import (
	"slices"
	"strings"
)

// Terms returns the words of a name that say what it is, each spelt one way, so
// that "Men's haircuts" and "mens cut" have the same.
func Terms(name string) []string { return split(name).terms() }

func (t text) terms() []string {
	var terms []string
	for i := 0; i < len(t); i++ {
		if n, same := t.find(i, "same"); n > 0 {
			terms, i = append(terms, strings.Fields(same)...), i+n-1
		} else if t[i].kind == word && (!t.is(i, "stop") || t[i].stem == "up") || t[i].kind == number {
			terms = append(terms, t[i].stem)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// Shared counts the terms that two lists have in common.
func Shared(some, others []string) (n int) {
	for _, term := range some {
		if slices.Contains(others, term) {
			n++
		}
	}
	return n
}

// Particular returns the Terms of a name without those, such as "session", that fit any service.
func Particular(name string) []string {
	t := split(name)
	for i := range t {
		for j := range t.match(i, "generic") {
			t[i+j] = token{}
		}
	}
	return t.terms()
}

// Form is how a service's name says that it is booked.
type Form int

// The forms.
const (
	Unsaid Form = iota
	// Class is seats in a group, Private is time with a member of staff, and Hire the use of a room or court.
	Class
	Private
	Hire
)

// FormOf returns how a service of that name is booked.
func FormOf(name string) Form {
	switch t := split(name); {
	case t.holds("hire"):
		return Hire
	case t.holds("private", "role") && !slices.Contains(t.terms(), "group"):
		return Private
	case t.holds("class"):
		return Class
	}
	return Unsaid
}
