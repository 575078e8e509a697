package site

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/ui"
)

// search finds free times, for a new booking or for one that is to move.
type search struct {
	in       api.SiteListTimesInput
	offer    api.SiteOffer
	location api.SiteLocation
	// query goes with every link to calendarPath, and to nextPath, where a picked time leads.
	query                  url.Values
	calendarPath, nextPath string
	// held is the start that a booking has now, to which it cannot move.
	held time.Time
}

func (s search) list(v *visit, from, to civil.Date) ([]api.FreeTime, error) {
	s.in.From, s.in.To = from, to
	out, err := call(v, tools.SiteListTimes, s.in)
	return slices.DeleteFunc(out.Items, func(t api.FreeTime) bool { return t.Start.Equal(s.held) }), err
}

// lookUp returns a picked time with its end and its price, if it is still free.
func (s search) lookUp(v *visit, picked api.FreeTime) (t api.FreeTime, free bool, err error) {
	day := civil.DateOf(picked.Start)
	times, err := s.list(v, day, day)
	if t, free = find(times, func(t api.FreeTime) bool { return timeValue(t) == timeValue(picked) }); free {
		return t, true, nil
	}
	if errors.Is(err, problems.ErrNotBookable) || errors.Is(err, problems.ErrBookingPaused) {
		err = nil // The calendar says why.
	}
	return picked, false, err
}

func (s search) link(path, name, value string) string {
	query := url.Values{name: {value}}
	maps.Copy(query, s.query)
	return path + "?" + query.Encode()
}

func (s search) dayURL(day civil.Date) string { return s.link(s.calendarPath, "date", day.String()) }

func (s search) timeURL(t api.FreeTime) string { return s.link(s.nextPath, timeField, timeValue(t)) }

// pickAgain answers a link to a time that has gone.
func (s search) pickAgain(v *visit, picked api.FreeTime) error {
	return v.redirect(s.dayURL(civil.DateOf(picked.Start)), "That time is no longer free. Choose another.")
}

// calendar is a month of free times, one day of which is open.
type calendar struct {
	search
	first, last civil.Date
	// day is the open one. It has no times only if the month has none.
	day   civil.Date
	times map[civil.Date][]api.FreeTime
	// refusal is why nothing can be booked, in any month.
	refusal string
}

// calendar opens the first day with a free time, from the date in the query.
// With no date, it passes over a few months that have none.
func (s search) calendar(v *visit) (calendar, error) {
	const monthsAhead = 3
	wanted, unreadable := civil.ParseDate(v.form.Get("date"))
	if unreadable == nil {
		return s.month(v, min(max(wanted, s.location.Today), s.horizon()))
	}
	present, err := s.month(v, s.location.Today)
	c := present
	for n := 0; n < monthsAhead && err == nil && len(c.times) == 0 && c.hasNext(); n++ {
		c, err = s.month(v, c.last+1)
	}
	if len(c.times) == 0 {
		return present, err
	}
	return c, err
}

func (s search) month(v *visit, wanted civil.Date) (calendar, error) {
	first := wanted - civil.Date(wanted.UTC().Day()-1)
	c := calendar{
		search: s, first: first, last: civil.DateOf(first.UTC().AddDate(0, 1, -1)), day: wanted, times: map[civil.Date][]api.FreeTime{},
	}
	times, err := s.list(v, c.first, c.last)
	if refused := ui.NewForm(); refused.Refuse(err) {
		c.refusal, err = refused.Problem.Detail, nil
	}
	for _, t := range times {
		day := civil.DateOf(t.Start)
		c.times[day] = append(c.times[day], t)
	}
	if days := slices.Sorted(maps.Keys(c.times)); len(days) > 0 {
		i, _ := slices.BinarySearch(days, wanted)
		c.day = days[min(i, len(days)-1)]
	}
	return c, err
}

func (s search) horizon() civil.Date { return s.location.Today + civil.Date(s.offer.HorizonDays) }

func (c calendar) hasPrevious() bool { return c.refusal == "" && c.first > c.location.Today }

func (c calendar) hasNext() bool { return c.refusal == "" && c.last < c.horizon() }

func (c calendar) previous() civil.Date { return civil.DateOf(c.first.UTC().AddDate(0, -1, 0)) }

// mondays returns the first day of each row.
func (c calendar) mondays() (days []civil.Date) {
	for day := c.first - civil.Date(c.first.Weekday()+6)%7; day <= c.last; day += 7 {
		days = append(days, day)
	}
	return days
}

// covers reports whether a stay from the open day would reach another.
func (c calendar) covers(day civil.Date) bool {
	times := c.times[c.day]
	return c.offer.Shape == api.ShapeStay && len(times) > 0 && c.day < day && day <= civil.DateOf(times[0].End)
}

// pricesDiffer reports whether the open day's times are worth pricing one by one.
func (c calendar) pricesDiffer() bool {
	times := c.times[c.day]
	return slices.ContainsFunc(times, func(t api.FreeTime) bool { return t.Price != times[0].Price })
}

// clock names the zone on a day when the clocks change, since an hour can come twice.
func (c calendar) clock(t api.FreeTime) string {
	times := c.times[c.day]
	if times[0].Start.Format("-0700") != times[len(times)-1].Start.Format("-0700") {
		return t.Start.Format("15:04 (UTC-07:00)")
	}
	return t.Start.Format("15:04")
}

func showTimes(v *visit) error {
	chosen, err := v.choice()
	if err != nil {
		return err
	}
	c, err := chosen.search(v).calendar(v)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, timesPage(v, chosen, c))
}
