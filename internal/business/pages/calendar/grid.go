package calendar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/tool"
)

const (
	hour civil.Clock = 60
	// shortest is the least time that a box covers, so that its title can be read.
	shortest civil.Clock = 15
	// weekLanes is how many boxes fit side by side in a week's column.
	weekLanes = 2
)

// grid is columns with time down the side.
type grid struct {
	civil.Period
	columns []*column
	// fine is set when some box is so short that the hours must be drawn taller.
	fine bool
}

// column is a resource's or a person's day, or one day of a week.
type column struct {
	day      civil.Date
	assignee api.Named
	// by says what the assignee is.
	by    string
	boxes []box
	// shut is when nothing can be booked.
	shut []shade
}

type shade struct {
	civil.Period
	reason string
}

// box is an entry at its place, in one of some lanes side by side. One with
// more stands for that many entries for which there is no lane.
type box struct {
	entry
	civil.Period
	lane, lanes, more int
}

func (v *view) grid() *grid {
	g := &grid{}
	if v.week {
		for day := v.From; day <= v.To; day++ {
			c := &column{day: day}
			for _, e := range v.entries(day, false) {
				c.boxes = append(c.boxes, v.boxOf(day, e))
			}
			g.columns = append(g.columns, c)
		}
	} else {
		g.columns = v.dayColumns()
	}
	g.Period = v.extent(g.columns)
	for _, c := range g.columns {
		limit := len(c.boxes)
		if v.week {
			limit = weekLanes
		}
		g.fine = g.fine || slices.ContainsFunc(c.boxes, func(b box) bool { return b.End-b.Start < hour/2 })
		c.boxes, c.shut = sideBySide(c.boxes, limit), v.shut(c, g.Period)
	}
	return g
}

func (v *view) boxOf(day civil.Date, e entry) box {
	start := v.clockOn(day, e.start)
	return box{entry: e, Period: civil.Period{Start: start, End: max(v.clockOn(day, e.end), start+shortest)}}
}

// dayColumns has one for each resource, or each person. An entry that has none
// of those gets a column for the assignee that it does have.
func (v *view) dayColumns() (columns []*column) {
	of := map[string]*column{}
	columnOf := func(assignee api.Named, by string) *column {
		if of[assignee.ID] == nil {
			of[assignee.ID] = &column{day: v.date, assignee: assignee, by: by}
			columns = append(columns, of[assignee.ID])
		}
		return of[assignee.ID]
	}
	assignees := v.resources
	if v.by == byStaff {
		assignees = v.staff
	}
	for _, assignee := range assignees {
		columnOf(assignee, v.by)
	}
	for _, e := range v.entries(v.date, false) {
		assignee, by := api.Named{Name: "Other"}, ""
		if e.staff != nil && (v.by == byStaff || e.resource == nil) {
			assignee, by = *e.staff, byStaff
		} else if e.resource != nil {
			assignee, by = *e.resource, byResource
		}
		c := columnOf(assignee, by)
		c.boxes = append(c.boxes, v.boxOf(v.date, e))
	}
	return columns
}

// extent is the whole hours that cover the opening hours and every box.
func (v *view) extent(columns []*column) civil.Period {
	var all []civil.Period
	for _, c := range columns {
		all = append(all, v.open(c.day)...)
		for _, b := range c.boxes {
			all = append(all, b.Period)
		}
	}
	if all == nil {
		return civil.Period{Start: 9 * hour, End: 17 * hour}
	}
	whole := all[0]
	for _, p := range all {
		whole = civil.Period{Start: min(whole.Start, p.Start), End: max(whole.End, p.End)}
	}
	return civil.Period{Start: whole.Start / hour * hour, End: (whole.End + hour - 1) / hour * hour}
}

// sideBySide gives each box, in order of start, the first lane that is free. Boxes that
// overlap, even through others, share the width. Those past the most lanes are counted in one more.
func sideBySide(boxes []box, limit int) (placed []box) {
	var ends []civil.Clock
	first, overflow := 0, -1
	settle := func() {
		for i := first; i < len(placed); i++ {
			placed[i].lanes = len(ends)
		}
		ends, first = nil, len(placed)
	}
	for _, b := range boxes {
		if ends != nil && slices.Max(ends) <= b.Start {
			settle()
		}
		if b.lane = slices.IndexFunc(ends, func(end civil.Clock) bool { return end <= b.Start }); b.lane < 0 {
			if len(ends) > limit {
				ends[limit] = max(ends[limit], b.End)
				placed[overflow].more, placed[overflow].End = placed[overflow].more+1, ends[limit]
				continue
			}
			b.lane, ends = len(ends), append(ends, 0)
		}
		if ends[b.lane] = b.End; b.lane == limit {
			b.more, overflow = 1, len(placed)
		}
		placed = append(placed, b)
	}
	settle()
	return placed
}

// shut returns when a column's location is closed, and its assignee off duty or away.
func (v *view) shut(c *column, whole civil.Period) []shade {
	shades := gaps(v.open(c.day), whole)
	for _, s := range v.hours.Staff {
		if c.by == byStaff && s.Key == c.assignee.Key {
			shades = append(shades, gaps(periods(on(s.Hours, c.day)), whole)...)
		}
	}
	for _, r := range v.hours.Resources {
		if c.by == byResource && r.Key == c.assignee.Key {
			shades = append(shades, gaps(periods(on(r.Hours, c.day)), whole)...)
		}
	}
	for _, u := range v.Unavailable {
		period := civil.Period{Start: max(whole.Start, v.clockOn(c.day, u.Start)), End: min(whole.End, v.clockOn(c.day, u.End))}
		if u.Subject != nil && u.Subject.ID == c.assignee.ID && period.Start < period.End {
			shades = append(shades, shade{period, cmp.Or(tool.Value(u.Reason), "Unavailable")})
		}
	}
	return shades
}

// gaps returns the parts of whole that no period covers. The periods are in order of start.
func gaps(open []civil.Period, whole civil.Period) (shades []shade) {
	from := whole.Start
	for _, p := range append(slices.Clone(open), civil.Period{Start: whole.End}) {
		if to := min(p.Start, whole.End); from < to {
			shades = append(shades, shade{Period: civil.Period{Start: from, End: to}})
		}
		from = max(from, p.End)
	}
	return shades
}

// beside is what a box says under its title, without what its column says already.
func (c *column) beside(e entry) string {
	switch c.by {
	case byResource:
		return records.Line(e.detail, records.NameOf(e.staff))
	case byStaff:
		return records.Line(e.detail, records.NameOf(e.resource))
	}
	return e.detail
}

// rules collects the positions that a page's boxes have. The content security
// policy allows no style attribute, so each is a class. Only numbers go in.
type rules struct {
	text    strings.Builder
	classes map[string]string
}

// set returns a class that has the custom properties given, as names and whole numbers.
func (r *rules) set(format string, numbers ...int) string {
	arguments := make([]any, len(numbers))
	for i, n := range numbers {
		arguments[i] = n
	}
	body := fmt.Sprintf(format, arguments...)
	if r.classes[body] == "" {
		r.classes[body] = fmt.Sprintf("at%d", len(r.classes))
		fmt.Fprintf(&r.text, ".%s{%s}", r.classes[body], body)
	}
	return r.classes[body]
}

func (r *rules) span(g *grid, p civil.Period) string {
	return r.set("--from:%d;--for:%d", int(p.Start-g.Start), int(p.End-p.Start))
}
