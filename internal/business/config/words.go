package config

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/lattice/internal/base/civil"
)

// label turns a property's name into words. It drops a unit at the end, which the value shows.
func label(name string) string {
	for _, unit := range []string{"Minutes", "Hours", "Days"} {
		name = strings.TrimSuffix(name, unit)
	}
	var words strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	return words.String()
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func plural(n int, unit string) string {
	if n == 1 {
		return "1 " + unit
	}
	return fmt.Sprintf("%d %ss", n, unit)
}

// minutes writes a length of time, and nothing for none.
func minutes(n int) string {
	const hour, day = 60, 24 * 60
	switch {
	case n == 0:
		return ""
	case n%day == 0 && n > day:
		return plural(n/day, "day")
	case n%hour == 0 && n > hour:
		return plural(n/hour, "hour")
	}
	return plural(n, "minute")
}

func day(d civil.Date) string { return d.Describe() }

func span(first, last string) string {
	if first == last {
		return "on " + first
	}
	return "from " + first + " to " + last
}

// some joins the first limit names, and says how many more there are.
func some(names []string, limit int) string {
	if len(names) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
	}
	return strings.Join(names, ", ")
}
