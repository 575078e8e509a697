package civil

import (
	"errors"
	"strings"
)

// Midnight is the end of a day, 24:00.
const Midnight Clock = 24 * 60

// Period is a stretch of wall-clock time that starts on some day. End is after
// Start, and past Midnight when the period runs into the next day.
type Period struct{ Start, End Clock }

// ParsePeriod reads 09:00-17:00. An end no later than the start is on the next day.
func ParsePeriod(s string) (Period, error) {
	from, to, _ := strings.Cut(strings.Replace(s, "–", "-", 1), "-")
	start, startErr := ParseClock(strings.TrimSpace(from))
	end, endErr := ParseClock(strings.TrimSpace(to))
	if startErr != nil || endErr != nil || start == Midnight {
		return Period{}, errors.New("a period such as 09:00-17:00")
	}
	if end <= start {
		end += Midnight
	}
	return Period{start, end}, nil
}

func (p Period) String() string {
	if p.End > Midnight {
		p.End -= Midnight
	}
	return p.Start.String() + "-" + p.End.String()
}

// MarshalText writes HH:MM-HH:MM.
func (p Period) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what ParsePeriod does.
func (p *Period) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePeriod(string(text))
	return err
}
