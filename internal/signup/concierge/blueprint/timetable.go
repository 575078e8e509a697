package blueprint

import (
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/signup/concierge/heard"
	"example.com/lattice/internal/tool"
)

// timetable holds the times that classes have taken. It never puts two of its
// own at once, since there may be only one room or one teacher.
type timetable struct {
	open, taken week
}

// fitTimetable gives each class the times that were said, or else the example's
// that fall within the opening hours, or else some that do.
func (f *fitting) fitTimetable() {
	untouched := !f.Hours.Said && len(f.Things) == 0 && len(f.Services) == 0 && len(f.Team.People)+f.Team.Size == 0 && !f.Trade.Alike
	if untouched {
		return
	}
	f.Document.Series = nil
	table, used := timetable{open: f.week}, keys{}
	classes := slices.DeleteFunc(slices.Clone(f.offers), func(o offer) bool { return o.shape() != api.ShapeSession })
	add := func(o offer, at heard.ClassTime) {
		const mostSeries = 200
		if at.Days != 0 && len(f.Document.Series) < mostSeries {
			table.take(o, at)
			f.Document.Series = append(f.Document.Series, api.SeriesConfig{Key: used.next(o.Key, ""), Offer: &o.Key, Days: weekdaysOf(at.Days), Time: &at.At})
		}
	}
	for _, o := range classes {
		for _, at := range o.said.Times {
			add(o, at)
		}
	}
	for _, o := range classes {
		if o.said.Times != nil {
			continue
		}
		before := len(f.Document.Series)
		for _, s := range f.example.Series {
			if *s.Offer == o.model || len(classes) == 1 {
				add(o, heard.ClassTime{Days: table.free(o, daysOf(s), *s.Time), At: *s.Time})
			}
		}
		if len(f.Document.Series) == before {
			add(o, table.find(o))
		}
		f.assume("The class times are examples.")
		f.toDo("Set your own weekly timetable.")
	}
}

func daysOf(s api.SeriesConfig) (set heard.Days) {
	for _, day := range s.Days {
		set |= 1 << slices.Index(weekdays[:], day)
	}
	return set
}

func occupies(o offer, at civil.Clock) civil.Period {
	return civil.Period{Start: at, End: at + civil.Clock(o.minutes()+tool.Value(o.BufferAfter))}
}

func (t *timetable) take(o offer, at heard.ClassTime) {
	for day := range t.taken {
		if at.Days.Has(day) {
			t.taken[day] = append(t.taken[day], occupies(o, at.At))
		}
	}
}

// free returns those of the days on which a class can be held at that time.
func (t *timetable) free(o offer, days heard.Days, at civil.Clock) (free heard.Days) {
	class := occupies(o, at)
	for day := range t.open {
		open := slices.ContainsFunc(t.open[day], func(p civil.Period) bool { return p.Start <= at && at+civil.Clock(o.minutes()) <= p.End })
		taken := slices.ContainsFunc(t.taken[day], func(p civil.Period) bool { return p.Start < class.End && class.Start < p.End })
		if days.Has(day) && open && !taken {
			free |= 1 << day
		}
	}
	return free
}

// find returns a time on up to three days. Failing all else it is outside the opening hours, which bind no class.
func (t *timetable) find(o offer) heard.ClassTime {
	const alternate, quarter = 0b0010101, 15
	allDay := []civil.Period{{End: civil.Midnight}}
	always := timetable{open: week{allDay, allDay, allDay, allDay, allDay, allDay, allDay}, taken: t.taken}
	for _, table := range []*timetable{t, &always} {
		for _, days := range []heard.Days{alternate, alternate << 1, heard.Weekend} {
			for step := range civil.Midnight / quarter {
				at := (10*60 + step*quarter) % civil.Midnight
				if free := table.free(o, days, at); free != 0 {
					return heard.ClassTime{Days: free, At: at}
				}
			}
		}
	}
	return heard.ClassTime{}
}
