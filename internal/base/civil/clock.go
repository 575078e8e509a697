package civil

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

// Clock is a time of day in minutes after midnight, from 00:00 to 24:00.
type Clock int

// ClockPattern matches what ParseClock reads.
const ClockPattern = `^(([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00)$`

var clockPattern = regexp.MustCompile(ClockPattern)

// ParseClock reads a 24-hour time such as 09:00 or 9:00.
func ParseClock(s string) (Clock, error) {
	if !clockPattern.MatchString(s) {
		return 0, errors.New("a 24-hour time such as 09:00 or 17:30")
	}
	hour, _ := strconv.Atoi(s[:len(s)-3])
	minute, _ := strconv.Atoi(s[len(s)-2:])
	return Clock(hour*60 + minute), nil
}

func (c Clock) String() string { return fmt.Sprintf("%02d:%02d", int(c)/60, int(c)%60) }

// MarshalText writes HH:MM.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what ParseClock does.
func (c *Clock) UnmarshalText(text []byte) (err error) {
	*c, err = ParseClock(string(text))
	return err
}
