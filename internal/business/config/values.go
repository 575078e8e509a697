package config

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/mailbox"
)

// plain is a value that is stored as it is written.
func plain[T any](show func(T) string) codec[T, T] {
	return codec[T, T]{func(_ *edit, _ string, value T) T { return value }, same[T], show}
}

func same[T any](value T) T { return value }

var (
	count = plain(strconv.Itoa)
	dates = plain(day)
)

func text(name string, column *string, property **string) field {
	return single(name, column, property, "", plain(same[string]))
}

// checked returns a text field that must pass test, which returns what it expected when the text fails.
func checked(name string, column *string, property **string, test func(string) (expected string)) field {
	c := plain(same[string])
	c.read = func(e *edit, at, value string) string {
		if expected := test(value); expected != "" {
			e.expect(at, "%s", expected)
		}
		return value
	}
	return single(name, column, property, "", c)
}

func nameField(column *string, property **string) field {
	return checked("name", column, property, func(name string) string {
		if strings.TrimSpace(name) == "" || strings.ContainsFunc(name, unicode.IsControl) {
			return "a name of one line that is not blank"
		}
		return ""
	}).needed()
}

func zoneField(column *string, property **string) field {
	return checked("timezone", column, property, func(name string) string {
		if _, err := civil.LoadZone(name); err != nil {
			return err.Error()
		}
		return ""
	})
}

func flag(name string, column *bool, property **bool, start bool) field {
	return single(name, column, property, start, plain(yesOrNo))
}

func archivedField(column *bool, property **bool) field {
	return flag("archived", column, property, false)
}

func enum[T ~string]() codec[string, T] {
	return codec[string, T]{
		read:  func(_ *edit, _ string, value T) string { return string(value) },
		write: func(stored string) T { return T(stored) },
		show:  same[string],
	}
}

// clock is a time at which something starts or ends, as minutes after midnight.
var clock = codec[int, civil.Clock]{
	read: func(e *edit, at string, c civil.Clock) int {
		if c == civil.Midnight {
			e.expect(at, "a time from 00:00 to 23:59")
		}
		return int(c)
	},
	write: func(stored int) civil.Clock { return civil.Clock(stored) },
	show:  func(stored int) string { return civil.Clock(stored).String() },
}

// refers is a reference to another item, stored as its id and exported as its key.
func (s *setup) refers(section api.ConfigSection) codec[string, string] {
	return codec[string, string]{
		read: func(e *edit, at, idOrKey string) string { return e.resolve(at, section, idOrKey) },
		write: func(id string) string {
			s.mentioned[id] = true
			e, _ := s.find(section, id)
			return e.key
		},
		show: func(id string) string { return s.name(section, id) },
	}
}

// interval returns the start and end fields of a block or of time off. zone is a function because the zone depends on
// another field, which is not merged yet.
func interval(starts, ends *time.Time, start, end **civil.Moment, zone func() *time.Location) (from, to field) {
	return instant("start", starts, start, zone, civil.Moment.In, 0), instant("end", ends, end, zone, civil.Moment.EndIn, -1)
}

// instant returns the field of a timestamp. A local midnight is exported as a plain date, moved by shift days. An end
// has a shift of -1, because an end date is inclusive: midnight on the 5th is written as the 4th.
func instant(name string, column *time.Time, property **civil.Moment, zone func() *time.Location,
	resolve func(civil.Moment, *time.Location) (time.Time, error), shift civil.Date,
) field {
	const firstYear, lastYear = 2000, 2200
	write := func(t time.Time) civil.Moment {
		t = t.In(zone())
		if date := civil.DateOf(t); date.At(0, zone()).Equal(t) {
			return civil.Moment{Time: (date + shift).UTC(), DateOnly: true}
		}
		return civil.At(t)
	}
	read := func(e *edit, at string, m civil.Moment) time.Time {
		t, err := resolve(m, zone())
		if err != nil {
			e.expect(at, "%v", err)
		} else if year := m.Time.Year(); year < firstYear || year > lastYear {
			e.expect(at, "a time in the years %d to %d", firstYear, lastYear)
		}
		return t.Truncate(time.Minute)
	}
	show := func(t time.Time) string {
		if m := write(t); m.DateOnly {
			return day(civil.DateOf(m.Time))
		}
		return civil.Describe(t.In(zone()))
	}
	f := single(name, column, property, time.Time{}, codec[time.Time, civil.Moment]{read, write, show}).needed()
	f.lines = func() []line { return []line{{label: name, value: column.UTC().String(), text: show(*column)}} }
	return f
}

// during writes the period between two instant fields as text.
func during(from, to field) string { return span(from.lines()[0].text, to.lines()[0].text) }

func checkInterval(e *edit, starts, ends time.Time) {
	if e.sound("start", "end") && !ends.After(starts) {
		e.expect("end", "an end that is after the start")
	}
}

// emailField checks only an address that changes, so that an export with an old one, such as desk@localhost, still applies.
func emailField(column *string, property **string) field {
	return checked("email", column, property, func(address string) string {
		if err := mailbox.Check(address); err != nil && address != *column {
			return err.Error()
		}
		return ""
	})
}

// phoneField strips the invisible characters around a pasted number, which would break its tel: link. A stored number
// is left as it is.
func phoneField(column *string, property **string) field {
	c := plain(same[string])
	c.read = func(_ *edit, _, phone string) string {
		if phone == *column {
			return phone
		}
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Cf, r) {
				return -1
			}
			return r
		}, phone)
	}
	return single("phone", column, property, "", c)
}
