package customers

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/lattice/gen/db"
)

// joined merges given into known as filled does, and appends given's notes and any extra phone to the notes. whole is
// false if they do not fit.
func (p phones) joined(known, given db.Customer) (_ db.Customer, whole bool) {
	known, extra := p.filled(known, given)
	lines := strings.Split(given.Notes, "\n")
	for _, phone := range extra {
		lines = append(lines, otherPhone+phone)
	}
	held := map[string]bool{}
	for line := range strings.Lines(known.Notes) {
		held[strings.TrimSpace(line)] = true
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return held[strings.TrimSpace(line)] })
	notes := strings.TrimSpace(known.Notes + "\n" + strings.TrimSpace(strings.Join(lines, "\n")))
	if utf8.RuneCountInString(notes) > maxNotesLength {
		return known, false
	}
	known.Notes = notes
	return known, true
}

// What a record has no field for is kept as a line of its notes.
const (
	otherPhone = "Other phone: "
	otherEmail = "Other email: "
)

// noted returns the values on the lines of notes that start with a label.
func noted(notes, label string) (values []string) {
	for line := range strings.Lines(notes) {
		if value, ok := strings.CutPrefix(line, label); ok {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}
