package ascode

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
)

var marks = map[api.ConfigChangeAction]string{
	api.ConfigChangeActionCreate: "+", api.ConfigChangeActionUpdate: "~", api.ConfigChangeActionArchive: "-",
}

// Diff writes a plan for a terminal.
func Diff(plan api.ConfigChanges) string {
	if len(plan.Changes) == 0 {
		return "No changes. The business is as the file says.\n"
	}
	var text strings.Builder
	for _, c := range plan.Changes {
		fmt.Fprintf(&text, "%s %s.%s\n", marks[c.Action], c.Section, c.Key)
		width := 0
		for _, f := range c.Fields {
			width = max(width, len(f.Field))
		}
		for _, f := range c.Fields {
			value := shown(f.After)
			if c.Action != api.ConfigChangeActionCreate {
				value = shown(f.Before) + " → " + value
			}
			fmt.Fprintf(&text, "    %-*s  %s\n", width+1, f.Field+":", value)
		}
	}
	section(&text, "Timetable", plan.Timetable, func(t api.TimetableChange) string {
		return fmt.Sprintf("%s: sessions +%d -%d", t.Series, t.Added, t.Removed)
	})
	section(&text, "Sessions", plan.Sessions, func(s api.AffectedSessions) string { return shown(s.Summary) })
	section(&text, "Bookings that lose their place (none is cancelled)", plan.Stranded, func(b api.StrandedBooking) string {
		return fmt.Sprintf("%s  %s  %s, %s: %s", b.ID, civil.Describe(b.Start), shown(b.Customer), shown(b.Offer), shown(b.Reason))
	})
	section(&text, "Warnings", plan.Warnings, shown)
	fmt.Fprintf(&text, "\nPlan: %s\n", plan.Summary)
	return text.String()
}

func section[T any](text *strings.Builder, heading string, items []T, line func(T) string) {
	if len(items) > 0 {
		fmt.Fprintf(text, "\n%s:\n", heading)
	}
	for _, item := range items {
		fmt.Fprintf(text, "  %s\n", line(item))
	}
}

// shown keeps a value on one line, and from acting on the terminal.
func shown(value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }) {
		return strconv.QuoteToGraphic(value)
	}
	return cmp.Or(value, "(none)")
}
