// Package records is what the console's business pages share: the lists that
// make up a business's setup, and how a booking, order or message is shown.
package records

import (
	_ "embed" // The stylesheet.
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

//go:embed records.css
var css []byte

// Style is the stylesheet of every business page.
var Style = ui.NewAsset("records.css", css)

// The most items that a list, and a search, gives at once.
const (
	FullPage   = 200
	FullSearch = 20
)

// All follows a list's cursors to its end. It is for lists that do not grow with history.
func All[T any](read func(cursor *string) ([]T, *string, error)) (all []T, err error) {
	var cursor *string
	for {
		items, next, err := read(cursor)
		if all, cursor = append(all, items...), next; err != nil || next == nil {
			return all, err
		}
	}
}

// Locations returns the business's locations. Like the other lists here, it
// has archived ones only if asked.
func Locations(p *console.Page, archived bool) ([]api.LocationsListItem, error) {
	return All(func(cursor *string) ([]api.LocationsListItem, *string, error) {
		out, err := console.Call(p, tools.LocationsList, api.LocationsListInput{IncludeArchived: &archived, Cursor: cursor, Limit: new(FullPage)})
		return out.Items, out.NextCursor, err
	})
}

// Offers returns what customers can book.
func Offers(p *console.Page, archived bool) ([]api.CatalogListOffersItem, error) {
	return All(func(cursor *string) ([]api.CatalogListOffersItem, *string, error) {
		out, err := console.Call(p, tools.CatalogListOffers, api.CatalogListOffersInput{
			IncludeArchived: &archived, Cursor: cursor, Limit: new(FullPage),
		})
		return out.Items, out.NextCursor, err
	})
}

// Staff returns the people whom customers book.
func Staff(p *console.Page, archived bool) ([]api.StaffListItem, error) {
	return All(func(cursor *string) ([]api.StaffListItem, *string, error) {
		out, err := console.Call(p, tools.StaffList, api.StaffListInput{IncludeArchived: &archived, Cursor: cursor, Limit: new(FullPage)})
		return out.Items, out.NextCursor, err
	})
}

// Resources returns the courts, rooms and tables.
func Resources(p *console.Page, archived bool) ([]api.ResourcesListItem, error) {
	return All(func(cursor *string) ([]api.ResourcesListItem, *string, error) {
		out, err := console.Call(p, tools.ResourcesList, api.ResourcesListInput{IncludeArchived: &archived, Cursor: cursor, Limit: new(FullPage)})
		return out.Items, out.NextCursor, err
	})
}

// Forms returns the forms that customers fill in.
func Forms(p *console.Page, archived bool) ([]api.FormsListItem, error) {
	return All(func(cursor *string) ([]api.FormsListItem, *string, error) {
		out, err := console.Call(p, tools.FormsList, api.FormsListInput{IncludeArchived: &archived, Cursor: cursor, Limit: new(FullPage)})
		return out.Items, out.NextCursor, err
	})
}

// Covers reports whether a list of locations' keys, where none means all, has that one.
func Covers(locations []string, key string) bool {
	return len(locations) == 0 || slices.Contains(locations, key)
}

// May reports whether the person's role allows a capability.
func May[In, Out any](p *console.Page, ref tool.Ref[In, Out]) bool {
	return gate.Reaches(p.Caller, ref.Tool)
}

// Link adds a query of names and values to a path, leaving out empty values.
func Link(path string, pairs ...string) string { return With(path, nil, pairs...) }

// With is Link, starting from another query. An empty value removes its name.
func With(path string, from url.Values, pairs ...string) string {
	query := url.Values{}
	for name := range from {
		pairs = append([]string{name, from.Get(name)}, pairs...)
	}
	for pair := range slices.Chunk(pairs, 2) {
		if query.Del(pair[0]); pair[1] != "" {
			query.Set(pair[0], pair[1])
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// BookingPath is the address of a booking's page, or of one beneath it.
func BookingPath(p *console.Page, id string, more ...string) string {
	return p.Path(append([]string{"schedule", "bookings", id}, more...)...)
}

// SessionPath is the address of a session's page. Sessions are read by their day.
func SessionPath(p *console.Page, id string, start time.Time, more ...string) string {
	return p.Path(append([]string{"schedule", "sessions", civil.DateOf(start).String(), id}, more...)...)
}

// DayPath is the address of a day's schedule at a location.
func DayPath(p *console.Page, location string, at time.Time) string {
	return Link(p.Path("schedule"), "date", civil.DateOf(at).String(), "location", location)
}

// DateOr reads a date from the query. Without one, it is today in the zone named.
func DateOr(p *console.Page, name, zone string) (date, today civil.Date) {
	today = civil.DateOf(p.Gate.Now().In(Zone(p, zone)))
	date, err := civil.ParseDate(p.R.URL.Query().Get(name))
	if err != nil {
		if p.R.URL.Query().Get(name) != "" {
			p.Form.Fault(name, err.Error())
			p.Form.Problem.Detail = "That is not a date, so this is today."
		}
		return today, today
	}
	return date, today
}

// Zone returns the time zone of a name, or failing that the business's.
func Zone(p *console.Page, name string) *time.Location {
	return (&tool.Call{Caller: p.Caller}).ZoneOr(name)
}

// Day writes a date as Mon 1 Mar 2027.
func Day(d civil.Date) string { return d.Describe() }

// Hours writes a stretch of a day as 09:00–10:00.
func Hours(start, end time.Time) string { return start.Format("15:04") + "–" + end.Format("15:04") }

// When writes a booking's time, or a stay's days.
func When(b api.Booking) string {
	if b.Shape == api.ShapeStay {
		return b.Start.Format("Mon 2 Jan") + " – " + Day(civil.DateOf(b.End))
	}
	return Day(civil.DateOf(b.Start)) + ", " + Hours(b.Start, b.End)
}

// Length writes minutes as 45 min or 1 h 30 min.
func Length(minutes int) string {
	var parts []string
	if minutes >= 60 {
		parts = append(parts, strconv.Itoa(minutes/60)+" h")
	}
	if minutes%60 != 0 {
		parts = append(parts, strconv.Itoa(minutes%60)+" min")
	}
	return strings.Join(parts, " ")
}

// Party writes a party's size, unless it is one.
func Party(size int) string {
	if size < 2 {
		return ""
	}
	return ui.Number(size) + "\u00a0people"
}

// NameOf returns the name of a resource or person, if there is one.
func NameOf(n *api.Named) string { return tool.Value(n).Name }

// Line joins those of its parts that are not empty.
func Line(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}
