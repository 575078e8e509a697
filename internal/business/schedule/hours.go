package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
)

var weekdays = [7]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

// Weekday returns the name that the tenant document gives to day's weekday.
func Weekday(day civil.Date) string { return weekdays[day.Weekday()] }

// hours turns weekly wall-clock periods into instants, a day at a time. A nil
// *hours sets no limit.
type hours struct {
	zone     *time.Location
	week     map[string][]civil.Period
	closures []closure
	days     map[civil.Date]spans
	runs     map[civil.Date]spans
}

// closure replaces the week's periods on some days. With no periods they are closed.
type closure struct {
	first, last civil.Date
	periods     []civil.Period
}

// readHours takes a stored WeeklyHours, and returns nil if there is none.
func readHours(stored []byte, zone *time.Location) (*hours, error) {
	if stored == nil {
		return nil, nil
	}
	h := &hours{zone: zone, days: map[civil.Date]spans{}, runs: map[civil.Date]spans{}}
	if err := json.Unmarshal(stored, &h.week); err != nil {
		return nil, fmt.Errorf("reading stored hours: %w", err)
	}
	return h, nil
}

// openingHours returns a location's hours, with its closures. Where closures
// overlap, a closed day beats special hours, and the location's own special
// hours beat those of the whole business.
func openingHours(location db.Location, closures []db.Closure, zone *time.Location) (*hours, error) {
	stored := location.Hours
	if stored == nil {
		stored = []byte("{}")
	}
	h, err := readHours(stored, zone)
	if err != nil {
		return nil, err
	}
	closures = slices.DeleteFunc(slices.Clone(closures), func(c db.Closure) bool {
		return c.Archived || c.LocationID != nil && *c.LocationID != location.ID
	})
	slices.SortFunc(closures, byPrecedence)
	for _, c := range closures {
		periods, err := readPeriods(c.Hours)
		if err != nil {
			return nil, err
		}
		h.closures = append(h.closures, closure{c.FirstDay, c.LastDay, periods})
	}
	return h, nil
}

func byPrecedence(a, b db.Closure) int {
	rank := func(c db.Closure) int {
		switch {
		case len(c.Hours) == 0:
			return 0
		case c.LocationID != nil:
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), int(a.LastDay-a.FirstDay)-int(b.LastDay-b.FirstDay), cmp.Compare(a.Key, b.Key))
}

func readPeriods(written []string) ([]civil.Period, error) {
	periods := make([]civil.Period, len(written))
	for i, s := range written {
		if err := periods[i].UnmarshalText([]byte(s)); err != nil {
			return nil, fmt.Errorf("reading the stored period %q: expected %w", s, err)
		}
	}
	return periods, nil
}

// special returns the periods that a closure sets for day, if one does.
func (h *hours) special(day civil.Date) ([]civil.Period, bool) {
	for _, c := range h.closures {
		if c.first <= day && day <= c.last {
			return c.periods, true
		}
	}
	return nil, false
}

// shut reports whether a closure closes the whole of day.
func (h *hours) shut(day civil.Date) bool {
	periods, ok := h.special(day)
	return ok && len(periods) == 0
}

// opening returns the periods that open on day. The last may run past midnight.
func (h *hours) opening(day civil.Date) spans {
	open, ok := h.days[day]
	if ok {
		return open
	}
	periods, ok := h.special(day)
	if !ok {
		periods = h.week[Weekday(day)]
	}
	for _, p := range periods {
		open = append(open, spanOf(day.At(p.Start, h.zone), day.At(p.End, h.zone)))
	}
	h.days[day] = merge(open)
	return h.days[day]
}

// around returns the open spans that anything starting on day can reach. Adjacent days are merged, so that a booking
// can cross midnight where the hours do.
func (h *hours) around(day civil.Date) spans {
	runs, ok := h.runs[day]
	if !ok {
		runs = merge(slices.Concat(h.opening(day-1), h.opening(day), h.opening(day+1), h.opening(day+2)))
		h.runs[day] = runs
	}
	return runs
}

// allow reports whether s, which starts on day, lies within the hours.
func (h *hours) allow(day civil.Date, s span) bool { return h == nil || h.around(day).contain(s) }
