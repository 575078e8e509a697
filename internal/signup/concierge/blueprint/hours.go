package blueprint

import (
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/signup/concierge/heard"
)

// week has each day's periods, from Monday.
type week [7][]civil.Period

var weekdays = [7]api.Weekday{api.WeekdayMon, api.WeekdayTue, api.WeekdayWed, api.WeekdayThu, api.WeekdayFri, api.WeekdaySat, api.WeekdaySun}

func weekdaysOf(set heard.Days) (days []api.Weekday) {
	for i, day := range weekdays {
		if set.Has(i) {
			days = append(days, day)
		}
	}
	return days
}

func columns(h *api.WeeklyHours) [7]*[]string {
	return [7]*[]string{&h.Mon, &h.Tue, &h.Wed, &h.Thu, &h.Fri, &h.Sat, &h.Sun}
}

func (f *fitting) fitHours() {
	hours := f.Document.Locations[0].Hours
	for i, written := range columns(hours) {
		for _, text := range *written {
			// A starter has passed the schema, whose pattern admits nothing that this refuses.
			p, _ := civil.ParsePeriod(text)
			f.week[i] = append(f.week[i], p)
		}
	}
	if len(f.Hours.Unplaced) > 0 {
		f.toDo("Check the opening hours, since I could not place %s.", List(f.Hours.Unplaced))
	}
	if !f.Hours.Said {
		f.assume("The opening hours are the example's: %s.", Hours(*hours))
		f.toDo("Set your opening hours.")
		return
	}
	const wednesday = 2
	typical, timed := f.week[wednesday], true
	for i, written := range columns(hours) {
		switch said := f.Hours.Periods[i]; {
		case !f.Hours.Open.Has(i):
			f.week[i] = nil
		case said != nil:
			f.week[i] = said
		case f.week[i] == nil:
			f.week[i] = typical
			fallthrough
		default:
			timed = false
		}
		*written = nil
		for _, p := range f.week[i] {
			*written = append(*written, p.String())
		}
	}
	switch {
	case !timed:
		f.assume("You gave days but no times, so those are the example's: %s.", Hours(*hours))
		f.toDo("Set your opening hours.")
	case f.Hours.Vague:
		f.assume("Where you gave no exact time I chose one: %s.", Hours(*hours))
	case f.Hours.DaysAssumed:
		f.assume("You did not list the days, so the hours are %s.", Hours(*hours))
	}
}

// fitLengths shortens any slot that no opening period could hold.
func (f *fitting) fitLengths() {
	longest := 0
	for _, p := range slices.Concat(f.week[:]...) {
		longest = max(longest, int(p.End-p.Start))
	}
	for i := range f.offers {
		o := &f.offers[i]
		if o.shape() != api.ShapeSlot {
			continue
		}
		if f.Hours.Said {
			o.Hours = nil
		}
		if o.minutes() > longest && longest >= 5 {
			f.assume("%s lasts %d minutes, since you are never open for longer.", *o.Name, longest)
			o.Duration, o.OtherDurations = new(longest), nil
		}
	}
}

// Hours writes a week in few words: Mon-Fri 09:00-17:00; Sat 10:00-14:00.
func Hours(h api.WeeklyHours) string {
	var parts []string
	days := columns(&h)
	name := func(i int) string { return strings.ToUpper(string(weekdays[i][:1])) + string(weekdays[i][1:]) }
	for from := 0; from < len(days); from++ {
		to := from
		for to+1 < len(days) && slices.Equal(*days[to+1], *days[from]) {
			to++
		}
		if label := name(from); len(*days[from]) > 0 {
			if to > from {
				label += "-" + name(to)
			}
			parts = append(parts, label+" "+strings.Join(*days[from], " and "))
		}
		from = to
	}
	return strings.Join(parts, "; ")
}
