// Package calendar is the console's schedule: a location's day or week.
package calendar

import (
	"cmp"
	_ "embed" // The stylesheet.
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
)

//go:embed calendar.css
var css []byte

var style = ui.NewAsset("calendar.css", css)

// maxBookings bounds a page, however busy its days are.
const maxBookings = 10 * records.FullPage

// The ways to lay a day out.
const (
	byResource = "resource"
	byStaff    = "staff"
	asList     = "list"
)

// Mount adds the schedule.
func Mount(c *console.Console) { c.Handle("GET /schedule", show) }

// view is some days at one location.
type view struct {
	page      *console.Page
	locations []api.LocationsListItem
	location  api.LocationsListItem
	// date is the day asked for. A week's first day is the Monday before.
	date, today civil.Date
	week        bool
	by          string
	now         time.Time

	api.Schedule
	hours api.HoursGetOutput
	// resources are those booked by the hour, and rooms those booked by the night.
	resources, rooms, staff []api.Named
	// resourceNoun is what each resource is, such as Court.
	resourceNoun string
	hasClasses   bool
}

func show(p *console.Page) (err error) {
	v := &view{page: p, week: p.Form.Get("view") == "week", by: p.Form.Get("by")}
	if v.locations, err = records.Locations(p, false); err != nil {
		return err
	}
	if len(v.locations) == 0 {
		return p.Render("Schedule", unsetPage(p), records.Style)
	}
	v.location = v.locations[max(0, slices.IndexFunc(v.locations, func(l api.LocationsListItem) bool {
		return l.Key == p.Form.Get("location")
	}))]
	v.date, v.today = records.DateOr(p, "date", v.location.Timezone)
	v.now = p.Gate.Now().In(records.Zone(p, v.location.Timezone))
	if err := cmp.Or(v.readSchedule(), v.readAssignees()); err != nil {
		return err
	}
	if v.hours, err = console.Call(p, tools.HoursGet, api.HoursGetInput{Location: &v.location.Key}); err != nil {
		return err
	}
	return p.Render("Schedule", schedulePage(v), records.Style, style)
}

func (v *view) days() civil.Date {
	if v.week {
		return 7
	}
	return 1
}

func (v *view) readSchedule() (err error) {
	first := v.date
	if v.week {
		first -= civil.Date((first.Weekday() + 6) % 7)
	}
	in := api.ScheduleGetInput{Date: &first, Days: new(int(v.days())), Location: &v.location.Key, Limit: new(records.FullPage)}
	v.Schedule, err = console.Call(v.page, tools.ScheduleGet, in)
	for err == nil && v.NextCursor != nil && len(v.Bookings) < maxBookings {
		var more api.Schedule
		in.Cursor = v.NextCursor
		more, err = console.Call(v.page, tools.ScheduleGet, in)
		v.Bookings, v.NextCursor = append(v.Bookings, more.Bookings...), more.NextCursor
	}
	return err
}

// readAssignees finds the location's resources and staff, and which of them a day is best laid out by.
func (v *view) readAssignees() error {
	offers, err := records.Offers(v.page, false)
	if err != nil {
		return err
	}
	nightly := map[string]bool{}
	for _, o := range offers {
		v.hasClasses = v.hasClasses || o.Shape == api.ShapeSession
		if o.Shape == api.ShapeStay {
			stay, err := console.Call(v.page, tools.CatalogGetOffer, api.CatalogGetOfferInput{ID: o.ID})
			if err != nil {
				return err
			}
			nightly[*stay.Offer.ResourceKind] = true
		}
	}
	resources, err := records.Resources(v.page, false)
	var kinds []string
	for _, r := range resources {
		switch named := (api.Named{ID: r.ID, Key: r.Key, Name: r.Name}); {
		case r.Location != v.location.Key:
		case nightly[r.Kind]:
			v.rooms = append(v.rooms, named)
		default:
			v.resources, kinds = append(v.resources, named), append(kinds, r.Kind[strings.LastIndex(r.Kind, "-")+1:])
		}
	}
	if v.resourceNoun = "Resource"; len(slices.Compact(kinds)) == 1 {
		v.resourceNoun = ui.Words(kinds[0])
	}
	staff, staffErr := records.Staff(v.page, false)
	for _, s := range staff {
		if records.Covers(s.Locations, v.location.Key) {
			v.staff = append(v.staff, api.Named{ID: s.ID, Key: s.Key, Name: s.Name})
		}
	}
	if !slices.Contains([]string{byResource, byStaff, asList}, v.by) {
		if v.by = byResource; len(v.staff) >= max(1, len(v.resources)) {
			v.by = byStaff
		}
	}
	return cmp.Or(err, staffErr)
}

// link is this view's address, with some of its query changed.
func (v *view) link(pairs ...string) string {
	return records.With(v.page.Path("schedule"), v.page.R.URL.Query(), pairs...)
}

func (v *view) dayLink(day civil.Date) string { return v.link("date", day.String(), "view", "") }

func (v *view) bookLink(day civil.Date, pairs ...string) string {
	return records.Link(v.page.Path("schedule", "book"), append(pairs, "location", v.location.Key, "date", max(day, v.today).String())...)
}

func (v *view) title() string {
	first, last := v.From.UTC(), v.To.UTC()
	switch {
	case !v.week:
		return first.Format("Monday 2 January 2006")
	case first.Month() == last.Month():
		return first.Format("2") + "–" + last.Format("2 January 2006")
	}
	return first.Format("2 Jan") + " – " + last.Format("2 Jan 2006")
}

func (v *view) summary() string {
	parts := []string{v.location.Name, ui.Count(len(v.Bookings)+len(v.Staying), "booking")}
	if len(v.Sessions) > 0 {
		parts = append(parts, ui.Count(len(v.Sessions), "session"))
	}
	return records.Line(parts...)
}

func (v *view) period() string {
	if v.week {
		return "week"
	}
	return "day"
}

func (v *view) layouts() (links []ui.Link) {
	add := func(label, by string) {
		links = append(links, ui.Link{Label: label, URL: v.link("by", by), Current: v.by == by})
	}
	if v.week || len(v.resources) == 0 || len(v.staff) == 0 {
		links = []ui.Link{{Label: "Calendar", URL: v.link("by", ""), Current: v.by != asList}}
	} else {
		add("By "+strings.ToLower(v.resourceNoun), byResource)
		add("By person", byStaff)
	}
	add("List", asList)
	return links
}

func (v *view) locationLinks() (links []ui.Link) {
	for _, l := range v.locations {
		links = append(links, ui.Link{Label: l.Name, URL: v.link("location", l.Key), Current: l.ID == v.location.ID})
	}
	return links
}
