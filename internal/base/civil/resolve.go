package civil

import (
	"fmt"
	"time"
)

// At returns the instant at which clocks in zone show c on d. A c past 24:00
// falls on the next day. Where clocks skip c it is the instant that they jump,
// and where they show c twice it is the first.
func (d Date) At(c Clock, zone *time.Location) time.Time {
	first, _, _ := resolve(d.UTC().Add(time.Duration(c)*time.Minute), zone)
	return first
}

// ClockOf returns the time of day that t shows in t's own zone.
func ClockOf(t time.Time) Clock {
	hour, minute, _ := t.Clock()
	return Clock(hour*60 + minute)
}

// In returns the instant that m means in zone; a date means its first instant.
// A wall-clock time that is skipped or shown twice is an error, whose text says
// what was expected.
func (m Moment) In(zone *time.Location) (time.Time, error) {
	if m.Exact {
		return m.Time.In(zone), nil
	}
	first, last, exists := resolve(m.Time, zone)
	switch {
	case m.DateOnly:
	case !exists:
		return time.Time{}, fmt.Errorf("a time that exists: there is no such time in %s, where clocks go forward to %s on %s",
			zone, ClockOf(first), DateOf(first))
	case !first.Equal(last):
		return time.Time{}, fmt.Errorf("a time with an offset, because clocks in %s go back and show this one twice: %s or %s",
			zone, first.Format(time.RFC3339), last.Format(time.RFC3339))
	}
	return first, nil
}

// EndIn is In for the end of a period, where a date means the end of that day.
func (m Moment) EndIn(zone *time.Location) (time.Time, error) {
	if m.DateOnly {
		return (DateOf(m.Time) + 1).At(0, zone), nil
	}
	return m.In(zone)
}

// Describe writes t for a person, in t's own zone.
func Describe(t time.Time) string { return t.Format("Mon 2 Jan 2006, 15:04") }

// resolve returns the first and last instants at which clocks in zone show the
// UTC fields of wall. If they never do, both are the instant of the jump.
// time.Date will not do: it promises neither reading in those cases.
func resolve(wall time.Time, zone *time.Location) (first, last time.Time, exists bool) {
	const day = 24 * time.Hour
	_, before := wall.Add(-day).In(zone).Zone()
	_, after := wall.Add(day).In(zone).Zone()
	first = wall.Add(-time.Duration(before) * time.Second).In(zone)
	if before == after {
		return first, first, true
	}
	last = wall.Add(-time.Duration(after) * time.Second).In(zone)
	_, atFirst := first.Zone()
	_, atLast := last.Zone()
	switch {
	case atFirst == before && atLast == after:
		return first, last, true
	case atFirst == before:
		return first, first, true
	case atLast == after:
		return last, last, true
	}
	jump, _ := first.ZoneBounds()
	return jump, jump, false
}
