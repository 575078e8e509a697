package ui

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Words turns a name from the spec, such as partySize or no_show, into a label: Party size, No show.
func Words(name string) string {
	var label []rune
	previous := ' '
	for _, r := range name {
		switch {
		case label == nil:
			label = append(label, unicode.ToUpper(r))
		case strings.ContainsRune("_-./", r):
			label = append(label, ' ')
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			label = append(label, ' ', unicode.ToLower(r))
		default:
			label = append(label, r)
		}
		previous = r
	}
	return string(label)
}

// Number writes n with its thousands apart.
func Number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Count writes "1 agent" or "2 agents", for a noun whose plural takes an s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Relative says roughly how far t is from now: "5 minutes ago", "in 7 days".
func Relative(t, now time.Time) string {
	const day = 24 * time.Hour
	gap, format := now.Sub(t), "%s ago"
	if gap < 0 {
		gap, format = -gap, "in %s"
	}
	unit, noun := day, "day"
	switch {
	case gap < time.Minute:
		return "just now"
	case gap < time.Hour:
		unit, noun = time.Minute, "minute"
	case gap < day:
		unit, noun = time.Hour, "hour"
	}
	return fmt.Sprintf(format, Count(int(gap.Round(unit)/unit), noun))
}

// Initial returns the letter that stands for a name in an Avatar.
func Initial(name string) string {
	for _, r := range name {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return string(unicode.ToUpper(r))
		}
	}
	return "?"
}
