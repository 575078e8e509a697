// Package civil has the dates and times that people write, which mean an
// instant only once a time zone is known.
package civil

import (
	"errors"
	"time"
)

// Date is a calendar day, counted from 1 January 1970. Dates compare with <,
// and adding an integer moves by days.
type Date int32

const secondsPerDay = 24 * 60 * 60

// DateOf returns the day that t falls on in t's own zone.
func DateOf(t time.Time) Date {
	y, m, d := t.Date()
	return NewDate(y, m, d)
}

// NewDate returns that day, carrying over as time.Date does.
func NewDate(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// ParseDate reads YYYY-MM-DD.
func ParseDate(s string) (Date, error) {
	t, err := time.Parse(time.DateOnly, s)
	if err != nil {
		return 0, errors.New("a date such as 2027-03-14")
	}
	return DateOf(t), nil
}

// UTC returns the start of the day in UTC, for reading its calendar fields.
func (d Date) UTC() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return d.UTC().Weekday() }

func (d Date) String() string { return d.UTC().Format(time.DateOnly) }

// Describe writes the date for people: Tue 12 Jan 2027.
func (d Date) Describe() string { return d.UTC().Format("Mon 2 Jan 2006") }

// MarshalText writes YYYY-MM-DD.
func (d Date) MarshalText() ([]byte, error) { return d.UTC().AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText reads what ParseDate does.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}
