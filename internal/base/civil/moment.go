package civil

import (
	"errors"
	"regexp"
	"strings"
	"time"
)

// Moment is a date, a wall-clock time, or an instant with an offset, as a
// caller wrote it. The first two are read in a location's zone.
type Moment struct {
	// Time is the instant when Exact; otherwise its UTC fields are the wall clock.
	Time time.Time
	// Exact is set when an offset was given.
	Exact bool
	// DateOnly is set when no time of day was given.
	DateOnly bool
}

// MomentPattern matches the shape of what ParseMoment reads.
const MomentPattern = `^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)?(Z|[+-][0-9]{2}:[0-9]{2})?)?$`

const wallLayout = "2006-01-02T15:04:05.999999999"

var momentPattern = regexp.MustCompile(MomentPattern)

// At returns the exact Moment of t.
func At(t time.Time) Moment { return Moment{Time: t, Exact: true} }

// ParseMoment reads 2027-03-14, 2027-03-14T09:00 or 2027-03-14T09:00:00+01:00.
func ParseMoment(s string) (Moment, error) {
	if momentPattern.MatchString(s) {
		s = strings.Replace(s, " ", "T", 1)
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00", wallLayout, "2006-01-02T15:04", time.DateOnly} {
			if t, err := time.Parse(layout, s); err == nil {
				return Moment{Time: t, Exact: strings.HasSuffix(layout, "Z07:00"), DateOnly: layout == time.DateOnly}, nil
			}
		}
	}
	return Moment{}, errors.New("a time such as 2027-03-14T09:00 (local) or 2027-03-14T09:00:00+01:00, or a date")
}

func (m Moment) String() string {
	switch {
	case m.Exact:
		return m.Time.Format(time.RFC3339Nano)
	case m.DateOnly:
		return m.Time.Format(time.DateOnly)
	default:
		return m.Time.Format(wallLayout)
	}
}

// MarshalText writes the form that was given.
func (m Moment) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what ParseMoment does.
func (m *Moment) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMoment(string(text))
	return err
}
