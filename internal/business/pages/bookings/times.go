package bookings

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// optionNames are the arguments that a search for free times and a booking share.
var optionNames = []string{"location", "staff", "resource", "duration", "nights", "partySize"}

// times is the page of an offer's free times, for a new booking or one that is moving.
type times struct {
	page   *console.Page
	title  string
	back   ui.Link
	moving *api.Booking
	// next is the page that takes the time chosen.
	next string

	offer                       api.OfferConfig
	date, today                 civil.Date
	locations, staff, resources []ui.Option
	free                        []api.FreeTime
}

func (t *times) show(offer string) (err error) {
	p := t.page
	if t.offer, err = offerOf(p, offer); err != nil {
		return err
	}
	if err := t.readChoices(); err != nil {
		return err
	}
	if t.free, err = search(p, p.Form, t.offer.Key, t.date, t.days(), tool.Value(t.moving).ID); err != nil && !p.Form.Refuse(err) {
		return err
	}
	return p.Render(t.title, timesPage(t), records.Style, style)
}

func (t *times) shape() api.Shape { return tool.Value(t.offer.Shape) }

// days is how many are shown at once. A slot has many times a day; the others have few.
func (t *times) days() civil.Date {
	if t.shape() == api.ShapeSlot {
		return 1
	}
	return 14
}

// readChoices finds the locations, resources and staff that the offer can use, and drops any option that names another.
func (t *times) readChoices() error {
	p := t.page
	locations, locationsErr := records.Locations(p, false)
	locations = slices.DeleteFunc(locations, func(l api.LocationsListItem) bool { return !records.Covers(t.offer.Locations, l.Key) })
	var here api.LocationsListItem
	for i, l := range locations {
		if t.locations = append(t.locations, ui.Option{Value: l.Key, Label: l.Name}); i == 0 || l.Key == p.Form.Get("location") {
			here = l
		}
	}
	p.Form.Set("location", here.Key)
	t.date, t.today = records.DateOr(p, "date", here.Timezone)
	t.date = max(t.date, t.today)
	p.Form.Set("date", t.date.String())

	staff, staffErr := records.Staff(p, false)
	for _, s := range staff {
		if slices.Contains(t.offer.Staff, s.Key) && records.Covers(s.Locations, here.Key) && t.shape() == api.ShapeSlot {
			t.staff = append(t.staff, ui.Option{Value: s.Key, Label: s.Name})
		}
	}
	resources, err := records.Resources(p, false)
	for _, r := range resources {
		if r.Kind == tool.Value(t.offer.ResourceKind) && r.Location == here.Key && t.shape() != api.ShapeSession {
			t.resources = append(t.resources, ui.Option{Value: r.Key, Label: r.Name})
		}
	}
	for name, options := range map[string][]ui.Option{"staff": t.staff, "resource": t.resources} {
		if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == p.Form.Get(name) }) {
			p.Form.Del(name)
		}
	}
	return cmp.Or(locationsErr, staffErr, err)
}

// search returns the free times that suit a form's options. moving is the id of a booking to leave out, if any.
func search(p *console.Page, form *ui.Form, offer string, from, days civil.Date, moving string) ([]api.FreeTime, error) {
	number := func(name string) *int {
		if form.Text(name) == "" {
			return nil
		}
		return new(form.Int(name))
	}
	in := api.AvailabilitySearchInput{
		Offer: offer, From: from, To: from + days - 1, Limit: new(records.FullPage),
		Location: tool.Optional(form.Get("location")), Staff: tool.Optional(form.Get("staff")), Resource: tool.Optional(form.Get("resource")),
		PartySize: number("partySize"), Duration: number("duration"), Nights: number("nights"), Moving: tool.Optional(moving),
	}
	if err := form.Err(); err != nil {
		return nil, err
	}
	return records.All(func(cursor *string) ([]api.FreeTime, *string, error) {
		in.Cursor = cursor
		out, err := console.Call(p, tools.AvailabilitySearch, in)
		return out.Items, out.NextCursor, err
	})
}

func (t *times) on(day civil.Date) string {
	return records.With(t.page.R.URL.Path, t.page.Form.Values, "date", max(day, t.today).String(), "at", "")
}

// strip is the days offered at a glance: the week, counted from today, that has the date.
func (t *times) strip() (first civil.Date) { return t.date - (t.date-t.today)%7 }

func (t *times) choose(free api.FreeTime) string {
	chosen := []string{"start", free.Start.Format(time.RFC3339), "session", tool.Value(free.Session), "at", ""}
	if t.checkedIn() && free.NewResource != nil && free.Session == nil {
		// Someone who has arrived is moved only to a resource that is asked for.
		chosen = append(chosen, "resource", tool.Value(free.Resource))
	}
	return records.With(t.next, t.page.Form.Values, chosen...)
}

func (t *times) checkedIn() bool { return tool.Value(t.moving).Status == api.BookingStatusCheckedIn }

// wanted reports whether a time is the one that was clicked on the calendar.
func (t *times) wanted(free api.FreeTime) bool {
	return civil.DateOf(free.Start) == t.date && civil.ClockOf(free.Start).String() == t.page.Form.Get("at")
}

func (t *times) lengths() (options []ui.Option) {
	for _, minutes := range append([]int{tool.Value(t.offer.Duration)}, t.offer.OtherDurations...) {
		options = append(options, ui.Option{Value: strconv.Itoa(minutes), Label: records.Length(minutes)})
	}
	return options
}

// anyOf adds the choice of leaving it open, which for a booking that moves keeps what it has.
func (t *times) anyOf(label string, options []ui.Option) []ui.Option {
	if t.moving != nil {
		label = "As it is"
	}
	return append([]ui.Option{{Label: label}}, options...)
}
