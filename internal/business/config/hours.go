package config

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
)

const allDay = "00:00-24:00"

var weekdays = []api.Weekday{api.WeekdayMon, api.WeekdayTue, api.WeekdayWed, api.WeekdayThu, api.WeekdayFri, api.WeekdaySat, api.WeekdaySun}

func byWeekday[T ~string](a, b T) int {
	return slices.Index(weekdays, api.Weekday(a)) - slices.Index(weekdays, api.Weekday(b))
}

func dayName[T ~string](weekday T) string {
	return strings.ToUpper(string(weekday[:1])) + string(weekday[1:])
}

// daysOf returns pointers to each day's periods, in the order of weekdays.
func daysOf(w *api.WeeklyHours) [7]*[]string {
	return [7]*[]string{&w.Mon, &w.Tue, &w.Wed, &w.Thu, &w.Fri, &w.Sat, &w.Sun}
}

// normalPeriod returns a period's canonical spelling, in which periods sort by their start.
func normalPeriod(written string) string {
	// The schema's pattern admits nothing that this refuses.
	period, _ := civil.ParsePeriod(written)
	return period.String()
}

func normalPeriods(written []string) []string {
	periods := each(written, normalPeriod)
	slices.Sort(periods)
	return slices.Compact(periods)
}

var period = codec[string, string]{func(_ *edit, _, written string) string { return normalPeriod(written) }, same[string], same[string]}

// openingHours returns the field of a location's weekly hours. By default every day is closed.
func openingHours(s *setup, column *[]byte, property **api.WeeklyHours) field {
	return weekly(s, column, property, []byte("{}"), "closed")
}

// ownHours returns the field of weekly hours that further limit the location's. Null means no limit, so when a change
// sets only some days, the others stay open all day. On a new item, or after a clear, the others are closed.
func ownHours(s *setup, column *[]byte, property **api.WeeklyHours, closed string) field {
	return weekly(s, column, property, nil, closed)
}

func weekly(s *setup, column *[]byte, property **api.WeeklyHours, start []byte, closed string) field {
	stored := func() api.WeeklyHours {
		week := read[api.WeeklyHours](s, *column)
		for _, periods := range daysOf(&week) {
			if *column == nil {
				*periods = []string{allDay}
			} else if *periods == nil {
				*periods = []string{}
			}
		}
		return week
	}
	merge := func(e *edit) {
		if e.isNew || slices.Contains(e.cleared, "hours") {
			*column = []byte("{}")
		}
		week := stored()
		for i, periods := range daysOf(*property) {
			if *periods != nil {
				*daysOf(&week)[i] = normalPeriods(*periods)
			}
		}
		*column = encode(week)
	}
	lines := func() (lines []line) {
		for i, periods := range daysOf(new(stored())) {
			value, name := strings.Join(*periods, ", "), dayName(weekdays[i])
			text := cmp.Or(value, closed)
			if value == allDay && start == nil {
				text = "whenever open"
			}
			lines = append(lines, line{label: "hours " + name, value: value, text: text, day: name})
		}
		return lines
	}
	return field{
		name: "hours", given: *property != nil, partial: true, merge: merge, lines: lines,
		reset:  func() { *column = start },
		unset:  func() bool { return string(*column) == string(start) },
		export: func() { *property = new(stored()) },
	}
}

// neverOpen reports whether stored opening hours have no period at all.
func (s *setup) neverOpen(hours []byte) bool {
	days := daysOf(new(read[api.WeeklyHours](s, hours)))
	return !slices.ContainsFunc(days[:], func(periods *[]string) bool { return len(*periods) > 0 })
}
