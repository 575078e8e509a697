package customers_test

import (
	"testing"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/customers"
)

// What is found is destroyed by an erasure, so a false find costs as much as a miss.
func TestMentionsFindsTheCustomerAndNobodyElse(t *testing.T) {
	for _, c := range []struct {
		name, email    string
		theirs, others []string
	}{
		{
			name:   "May",
			theirs: []string{"May", " may ", "Name,Notes\r\n\"May\",new", "7;MAY;x"},
			others: []string{"Book a court for Bo Lind on Mon 3 May 2027, 10:00", "He may be late", "May Chen", "a@b.example", ""},
		},
		{
			name:  "Zoë Lee",
			email: "lee@example.com",
			theirs: []string{
				"Call zoe lee's mother", "LEE,Zoe", "Lee@Example.com", "Write to lee@example.com.",
				"Z,lee@example.com,1", "<lee@example.com>", "or...lee@example.com",
			},
			others: []string{
				"Zoe Leeson", "jo.lee@example.com", "jo+lee@example.com", "ashlee@example.com", "lee@example.com.au", "lee@example.community",
			},
		},
	} {
		mentions := customers.Mentions(db.Customer{Name: c.name, NameKey: c.name, Email: c.email}, []string{""})
		for _, text := range c.theirs {
			if !mentions(text) {
				t.Errorf("%s is not found in %q", c.name, text)
			}
		}
		for _, text := range c.others {
			if mentions(text) {
				t.Errorf("%s is found in %q", c.name, text)
			}
		}
	}
}
