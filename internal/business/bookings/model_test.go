package bookings_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
)

// The model decides what can be booked by looking at a wall clock once for every
// quarter of an hour. It shares no code with the schedule package.

const cell = 15 * time.Minute

var dayNames = [7]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

// week is periods of minutes after midnight, by weekday. Nil sets no limit.
type week *[7][][2]int

type interval struct{ start, end time.Time }

func (a interval) meets(b interval) bool { return a.start.Before(b.end) && b.start.Before(a.end) }

type modelAssignee struct {
	key, kind          string // a person's kind is staff
	minParty, capacity int
	hours              week
	away               interval
}

type modelOffer struct {
	key, shape, kind            string
	staff                       []string
	lengths                     []int
	step, before, after, notice int
	hours                       week
}

// hold is a booking or a session.
type hold struct {
	interval
	offer           *modelOffer
	resource, staff string
	session         string
	// party is a session's seats.
	party int
}

type requestOptions struct {
	offer                  *modelOffer
	party, minutes, nights int
	staff                  string
	// moving is the id of a booking that does not count.
	moving string
}

type model struct {
	zone      *time.Location
	now       time.Time
	open      week
	closed    string // a date
	assignees []modelAssignee
	offers    []*modelOffer
	holds     map[string]hold
}

const modelHorizon = 6

// wall returns the date and the minutes that clocks show at t, as UTC fields.
func (m *model) wall(t time.Time) (time.Time, int) {
	t = t.In(m.zone)
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC), t.Hour()*60 + t.Minute()
}

// under reports whether the cell at t is in one of the periods that begin on day.
func (m *model) under(w week, day, t time.Time) bool {
	date, minutes := m.wall(t)
	minutes += int(date.Sub(day).Minutes())
	return (w != m.open || day.Format(time.DateOnly) != m.closed) &&
		slices.ContainsFunc(w[day.Weekday()], func(p [2]int) bool { return p[0] <= minutes && minutes < p[1] })
}

func (m *model) within(w week, i interval) bool {
	for t := i.start; w != nil && t.Before(i.end); t = t.Add(cell) {
		if day, _ := m.wall(t); !m.under(w, day, t) && !m.under(w, day.AddDate(0, 0, -1), t) {
			return false
		}
	}
	return true
}

func (m *model) onStep(o *modelOffer, start time.Time) bool {
	today, _ := m.wall(start)
	for _, day := range []time.Time{today, today.AddDate(0, 0, -1)} {
		t := start
		for m.under(m.open, day, t) && m.within(o.hours, interval{t, t.Add(cell)}) {
			t = t.Add(-cell)
		}
		if !t.Equal(start) && int(start.Sub(t.Add(cell)).Minutes())%o.step == 0 {
			return true
		}
	}
	return false
}

func (o *modelOffer) buffered(i interval) interval {
	return interval{i.start.Add(-time.Duration(o.before) * time.Minute), i.end.Add(time.Duration(o.after) * time.Minute)}
}

// freeAssignees returns the keys of those of a kind that could take w during i.
func (m *model) freeAssignees(kind string, w requestOptions, i interval) (keys []string) {
	for _, h := range m.assignees {
		ok := h.kind == kind && !h.away.meets(w.offer.buffered(i)) && (w.offer.shape == "stay" || m.within(h.hours, i))
		if kind == "staff" {
			ok = ok && slices.Contains(w.offer.staff, h.key) && (w.staff == "" || w.staff == h.key)
		} else {
			ok = ok && h.minParty <= w.party && w.party <= h.capacity
		}
		for id, other := range m.holds {
			if id != w.moving && other.session == "" && (other.resource == h.key || other.staff == h.key) {
				ok = ok && !other.offer.buffered(other.interval).meets(w.offer.buffered(i))
			}
		}
		if ok {
			keys = append(keys, h.key)
		}
	}
	return keys
}

// allows returns when w would be if it started at start, and whether it can.
func (m *model) allows(w requestOptions, start time.Time) (interval, bool) {
	o, i := w.offer, interval{start, start.Add(time.Duration(w.minutes) * time.Minute)}
	day, minutes := m.wall(start)
	today, _ := m.wall(m.now)
	tonight := o.shape == "stay" && o.notice == 0 && day.Equal(today)
	if !tonight && start.Before(m.now.Add(time.Duration(o.notice)*time.Minute)) || day.After(today.AddDate(0, 0, modelHorizon)) {
		return i, false
	}
	switch o.shape {
	case "session":
		for id, s := range m.holds {
			if s.offer == o && s.session == "" && s.start.Equal(start) {
				return s.interval, m.seatsTaken(id, w.moving)+w.party <= s.party
			}
		}
		return i, false
	case "stay":
		i.end = time.Date(day.Year(), day.Month(), day.Day()+w.nights, 11, 0, 0, 0, m.zone)
		first, last := day.Format(time.DateOnly), day.AddDate(0, 0, w.nights-1).Format(time.DateOnly)
		if minutes != 15*60 || first <= m.closed && m.closed <= last {
			return i, false
		}
	default:
		if !m.within(m.open, i) || !m.within(o.hours, i) || !m.onStep(o, start) {
			return i, false
		}
	}
	return i, (o.kind == "" || m.freeAssignees(o.kind, w, i) != nil) && (o.staff == nil || m.freeAssignees("staff", w, i) != nil)
}

func (m *model) seatsTaken(session, but string) (seats int) {
	for id, h := range m.holds {
		if h.session == session && id != but {
			seats += h.party
		}
	}
	return seats
}

func pick[T any](r *rand.Rand, among ...T) T { return among[r.IntN(len(among))] }

// newModel draws a business, three days before its clocks change.
func newModel(r *rand.Rand) *model {
	place := pick(r, [2]string{"America/New_York", "2027-03-11"}, [2]string{"America/New_York", "2027-11-04"},
		[2]string{"Europe/Berlin", "2027-03-25"}, [2]string{"Europe/Berlin", "2027-10-28"}, [2]string{"Pacific/Auckland", "2027-04-01"})
	zone, _ := civil.LoadZone(place[0])
	first, _ := time.ParseInLocation(time.DateOnly, place[1], zone)
	drawWeek := func(chance int) week {
		if r.IntN(100) >= chance {
			return nil
		}
		var w [7][][2]int
		for day := range w {
			w[day] = pick(r, nil, [][2]int{{0, 1440}}, [][2]int{{0, 1440}}, [][2]int{{540, 1020}}, [][2]int{{450, 720}, {795, 1260}},
				[][2]int{{1080, 1680}}, [][2]int{{60, 240}, {600, 1560}}, [][2]int{{480, 720}, {720, 900}})
		}
		return &w
	}
	drawAway := func() interval {
		start := first.Add(time.Duration(r.IntN(6*96)) * cell)
		return interval{start, start.Add(time.Duration(1+r.IntN(60)) * cell)}
	}
	m := &model{
		zone: zone, now: first.Add(time.Duration(r.IntN(1440)) * time.Minute), open: drawWeek(100), holds: map[string]hold{},
		closed: first.AddDate(0, 0, 1+r.IntN(7)).Format(time.DateOnly),
	}
	for i, kind := range []string{"court", "court", "room", "room", "staff", "staff"} {
		m.assignees = append(m.assignees, modelAssignee{fmt.Sprint(kind, "-", i), kind, 1 + r.IntN(3)/2, 2 + r.IntN(3), drawWeek(30), drawAway()})
	}
	people := []string{"staff-4", "staff-5"}
	m.offers = []*modelOffer{
		{key: "hire", shape: "slot", kind: "court"}, {key: "lesson", shape: "slot", kind: "court", staff: people},
		{key: "chat", shape: "slot", staff: people[:1]}, {key: "meeting", shape: "slot", kind: "room"},
		{key: "night", shape: "stay", kind: "room"}, {key: "class", shape: "session", kind: "court", staff: people},
	}
	for _, o := range m.offers {
		o.lengths, o.step = []int{pick(r, 30, 45, 60), pick(r, 90, 240, 480)}, pick(r, 15, 30, 45, 60)
		o.before, o.after, o.notice = pick(r, 0, 0, 10), pick(r, 0, 15, 30), pick(r, 0, 0, 90, 1440)
		if o.shape == "slot" {
			o.hours = drawWeek(25)
		}
	}
	return m
}

// document writes the model's business as a tenant document.
func (m *model) document() string {
	hours := func(w week) string {
		if w == nil {
			return ""
		}
		var days []string
		for day, periods := range w {
			days = append(days, dayNames[day]+": ["+strings.ReplaceAll(each(periods, func(p [2]int) string {
				return fmt.Sprintf("%02d:%02d-%02d:%02d", p[0]/60, p[0]%60, p[1]/60%24, p[1]%60)
			}), " ", ", ")+"]")
		}
		return ", hours: {" + strings.Join(days, ", ") + "}"
	}
	lists := map[string]string{}
	for _, h := range m.assignees {
		away := fmt.Sprintf("start: %s, end: %s},", h.away.start.Format(time.RFC3339), h.away.end.Format(time.RFC3339))
		if h.kind == "staff" {
			lists["staff"] += fmt.Sprintf("{key: %s, name: %[1]s%s},", h.key, hours(h.hours))
			lists["timeOff"] += "{staff: " + h.key + ", " + away
		} else {
			lists["resources"] += fmt.Sprintf("{key: %s, name: %[1]s, kind: %s, minParty: %d, capacity: %d%s},",
				h.key, h.kind, h.minParty, h.capacity, hours(h.hours))
			lists["blocks"] += "{resource: " + h.key + ", " + away
		}
	}
	for _, o := range m.offers {
		more := map[string]string{
			"slot":    fmt.Sprintf(", duration: %d, otherDurations: [%d], step: %d%s", o.lengths[0], o.lengths[1], o.step, hours(o.hours)),
			"session": fmt.Sprintf(", duration: %d, seats: 5", o.lengths[0]),
		}[o.shape]
		if o.kind != "" {
			more += ", resourceKind: " + o.kind
		}
		lists["offers"] += fmt.Sprintf("{key: %s, name: %[1]s, shape: %s, staff: [%s], bufferBefore: %d, bufferAfter: %d, noticeMinutes: %d, horizonDays: %d%s},",
			o.key, o.shape, strings.Join(o.staff, ", "), o.before, o.after, o.notice, modelHorizon, more)
	}
	document := fmt.Sprintf(`locations: [{key: main, name: Main, timezone: %s%s}]
closures: [{from: %s}]
series: [{key: daily, offer: class, days: [mon, tue, wed, thu, fri, sat, sun], time: "10:30"}]
`, m.zone, hours(m.open), m.closed)
	for name, items := range lists {
		document += name + ": [" + items + "]\n"
	}
	return document
}

func keyOf(n *api.Named) string {
	if n == nil {
		return ""
	}
	return n.Key
}
