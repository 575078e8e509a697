package calendar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// entry is a booking or a session, as the calendar and the agenda show it.
type entry struct {
	title, detail, url string
	// class gives it its colour.
	class           string
	start, end      time.Time
	resource, staff *api.Named
	// booking is nil for a session.
	booking *api.Booking
}

func (v *view) ofBooking(b api.Booking) entry {
	return entry{
		title: b.Customer.Name, detail: records.Line(b.Offer.Name, records.Party(b.PartySize)), url: records.BookingPath(v.page, b.ID),
		class: string(b.Status), start: b.Start, end: b.End, resource: b.Resource, staff: b.Staff, booking: &b,
	}
}

// entries returns what starts on a day, in order. A session stands for the bookings in it.
func (v *view) entries(day civil.Date, stays bool) (all []entry) {
	for _, s := range v.Sessions {
		if civil.DateOf(s.Start) == day {
			all = append(all, entry{
				title: s.Offer.Name, detail: fmt.Sprintf("%d of %d booked", s.SeatsTaken, s.Seats), url: records.SessionPath(v.page, s.ID, s.Start),
				class: "session", start: s.Start, end: s.End, resource: s.Resource, staff: s.Staff,
			})
		}
	}
	for _, b := range v.Bookings {
		if civil.DateOf(b.Start) == day && b.SessionID == nil && (stays || b.Shape != api.ShapeStay) {
			all = append(all, v.ofBooking(b))
		}
	}
	slices.SortStableFunc(all, func(a, b entry) int { return a.start.Compare(b.start) })
	return all
}

func (e entry) assignees() string {
	return records.Line(records.NameOf(e.resource), records.NameOf(e.staff))
}

// until is when it ends, or for a stay how long it is.
func (e entry) until() string {
	if e.booking != nil && e.booking.Nights != nil {
		return ui.Count(*e.booking.Nights, "night")
	}
	return e.end.Format("15:04")
}

// label says all that a small box cannot.
func (e entry) label() string {
	var status string
	if e.booking != nil {
		status = ui.Words(e.class)
	}
	return records.Line(e.title, e.start.Format("Mon 15:04")+"–"+e.until(), e.detail, e.assignees(), status)
}

// stayList is those of a day's guests who arrive, stay on or leave.
type stayList struct {
	title  string
	guests []entry
}

func (v *view) stays() (all []api.Booking) {
	return slices.DeleteFunc(slices.Concat(v.Staying, v.Bookings), func(b api.Booking) bool { return b.Shape != api.ShapeStay })
}

func (v *view) hasStays() bool { return len(v.rooms) > 0 || len(v.stays()) > 0 }

func (v *view) stayLists() []stayList {
	lists := []stayList{{title: "Arriving"}, {title: "Staying on"}, {title: "Leaving"}}
	for _, b := range v.stays() {
		list := &lists[1]
		if civil.DateOf(b.Start) == v.date {
			list = &lists[0]
		} else if civil.DateOf(b.End) == v.date {
			list = &lists[2]
		}
		list.guests = append(list.guests, v.ofBooking(b))
	}
	return lists
}

// absences says what is closed, out of use or away on a day.
func (v *view) absences(day civil.Date) (lines []string) {
	for _, u := range v.Unavailable {
		from, to := v.within(day, u.Start, u.End)
		if from >= to {
			continue
		}
		text := records.NameOf(u.Subject) + " is away"
		switch {
		case u.Hours != nil:
			text = "Open " + strings.Join(u.Hours, ", ") + " only"
		case u.Kind == api.UnavailableKindClosure:
			text = "Closed"
		case u.Kind == api.UnavailableKindBlock:
			text = records.NameOf(u.Subject) + " is out of use"
		}
		if to-from < civil.Midnight {
			text += " " + from.String() + "–" + to.String()
		}
		lines = append(lines, records.Line(text, tool.Value(u.Reason)))
	}
	if v.hasHours() && len(v.open(day)) == 0 && len(v.usualHours(day)) == 0 {
		lines = append(lines, "Closed on "+day.Weekday().String()+"s")
	}
	return lines
}

// clockOn returns the wall-clock time of t, counted from the start of a day.
func (v *view) clockOn(day civil.Date, t time.Time) civil.Clock {
	t = t.In(v.now.Location())
	return civil.Clock(civil.DateOf(t)-day)*civil.Midnight + civil.ClockOf(t)
}

// within returns the part of a stretch of time that falls on a day.
func (v *view) within(day civil.Date, start, end time.Time) (from, to civil.Clock) {
	return max(0, v.clockOn(day, start)), min(civil.Midnight, v.clockOn(day, end))
}

// open returns the location's opening hours on a day, which a closure replaces.
func (v *view) open(day civil.Date) []civil.Period {
	hours := v.usualHours(day)
	for _, u := range v.Unavailable {
		if from, to := v.within(day, u.Start, u.End); u.Kind == api.UnavailableKindClosure && from < to {
			if hours = u.Hours; hours == nil {
				break
			}
		}
	}
	return periods(hours)
}

func (v *view) usualHours(day civil.Date) []string {
	if len(v.hours.Locations) == 0 {
		return nil
	}
	return on(v.hours.Locations[0].Hours, day)
}

func on(week *api.WeeklyHours, day civil.Date) []string {
	w := tool.Value(week)
	return [...][]string{w.Sun, w.Mon, w.Tue, w.Wed, w.Thu, w.Fri, w.Sat}[day.Weekday()]
}

func periods(hours []string) (all []civil.Period) {
	for _, text := range hours {
		// Hours were checked when they were saved.
		period, _ := civil.ParsePeriod(text)
		all = append(all, period)
	}
	slices.SortFunc(all, func(a, b civil.Period) int { return cmp.Compare(a.Start, b.Start) })
	return all
}
