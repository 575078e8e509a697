package customers

import (
	"cmp"
	"slices"

	"example.com/lattice/gen/db"
)

// maxCompared bounds the work for each row of a file that gives everyone one name and nearly one phone.
const maxCompared = 50

// entry is a customer before and after a change. For a new one, was is the zero Customer.
type entry struct {
	was, is db.Customer
	// named is set once a row of a file has been taken for this customer.
	named bool
}

// identity is a name with an email, with a phone's ending, or alone.
type identity struct{ name, email, ending string }

// index finds the customer whom some details describe. The name must be the same, so a family can share an email.
type index struct {
	phones
	entries map[identity][]*entry
}

func newIndex(p phones) index { return index{phones: p, entries: map[identity][]*entry{}} }

// add lists e under what it has now. It is called again when e gains a detail.
func (x index) add(e *entry) {
	var keys []identity
	if e.is.EmailKey != "" {
		keys = append(keys, identity{name: e.is.NameKey, email: e.is.EmailKey})
	}
	keys = append(keys, phoneIdentities(e.is)...)
	if keys == nil {
		keys = []identity{{name: e.is.NameKey}}
	}
	for _, key := range keys {
		if listed := x.entries[key]; len(listed) < maxCompared && !slices.Contains(listed, e) {
			x.entries[key] = append(listed, e)
		}
	}
}

func phoneIdentities(c db.Customer) (keys []identity) {
	for _, phone := range []string{c.Phone, c.SecondPhone} {
		if end := ending(phone); end != "" {
			keys = append(keys, identity{name: c.NameKey, ending: end})
		}
	}
	return keys
}

// find returns the customer with the name and email given or, failing that, with the name and phone and no other email.
// A name alone matches only someone who has nothing else. There is none, and unclear is set, when a phone with no
// email fits several people, such as a father and a son.
func (x index) find(given db.Customer) (found *entry, unclear bool) {
	byPhone := phoneIdentities(given)
	if given.EmailKey != "" || byPhone == nil {
		if listed := x.entries[identity{name: given.NameKey, email: given.EmailKey}]; listed != nil {
			return listed[0], false
		}
	}
	for _, key := range byPhone {
		for _, e := range x.entries[key] {
			switch {
			case e == found || !x.has(e.is, given.Phone) && !x.has(e.is, given.SecondPhone):
			case e.is.EmailKey == "":
				return e, false
			case given.EmailKey == "":
				found, unclear = e, found != nil
			}
		}
	}
	if unclear {
		return nil, true
	}
	return found, false
}

func (p phones) has(c db.Customer, phone string) bool {
	return p.same(c.Phone, phone) || p.same(c.SecondPhone, phone)
}

// filled returns known with the email and phones that it lacks taken from given, and the numbers for which it has no room.
func (p phones) filled(known, given db.Customer) (_ db.Customer, extra []string) {
	known.Email = cmp.Or(known.Email, given.Email)
	for _, phone := range []string{given.Phone, given.SecondPhone} {
		if !p.place(&known, phone) {
			extra = append(extra, phone)
		}
	}
	return withKeys(known), extra
}

// place gives c a number that it lacks. It reports false if c has two others.
func (p phones) place(c *db.Customer, phone string) bool {
	switch {
	case phone == "" || p.has(*c, phone):
	case c.Phone == "":
		c.Phone = phone
	case c.SecondPhone == "":
		c.SecondPhone = phone
	default:
		return false
	}
	return true
}
