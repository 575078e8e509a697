package site

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool"
)

// choice is all that a visitor settles before the time. It travels in the query.
type choice struct {
	offer    api.SiteOffer
	location api.SiteLocation
	// staff has no key when anyone will do.
	staff api.SiteStaff
	// minutes is set for a slot, and nights for a stay.
	party, minutes, nights int
}

func (v *visit) offer(key string) (api.SiteOffer, bool) {
	return find(v.business.Offers, func(o api.SiteOffer) bool { return o.Key == key })
}

func (v *visit) location(key string) api.SiteLocation {
	location, _ := find(v.business.Locations, func(l api.SiteLocation) bool { return l.Key == key })
	return location
}

func find[T any](list []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return found, false
}

// choice reads the query. What the offer does not allow gives way to what is
// usual, since a link can outlive the setup that it was made for.
func (v *visit) choice() (choice, error) {
	o, ok := v.offer(v.r.PathValue("offer"))
	if !ok {
		return choice{}, problems.NotFound("That cannot be booked online.")
	}
	query := v.r.URL.Query()
	number := func(name string, usual, minimum, maximum int) int {
		n, err := strconv.Atoi(query.Get(name))
		if err != nil {
			n = usual
		}
		return min(max(n, minimum), maximum)
	}
	c := choice{offer: o, location: v.location(o.Locations[0]), party: number("partySize", usualParty(o), o.MinParty, o.MaxParty)}
	if key := query.Get("location"); slices.Contains(o.Locations, key) {
		c.location = v.location(key)
	}
	c.staff, _ = find(c.staffHere(), func(s api.SiteStaff) bool { return s.Key == query.Get("staff") })
	switch o.Shape {
	case api.ShapeSlot:
		if c.minutes, _ = strconv.Atoi(query.Get("duration")); !slices.Contains(o.Durations, c.minutes) {
			c.minutes = o.Duration
		}
	case api.ShapeStay:
		c.nights = number("nights", o.MinNights, o.MinNights, o.MaxNights)
	case api.ShapeSession:
	}
	return c, nil
}

// usualParty is two for a table, room or court, and one where each person counts.
func usualParty(o api.SiteOffer) int {
	if o.Shape == api.ShapeSession || o.PricePer == api.PricePerPerson || len(o.Staff) > 0 {
		return 1
	}
	return 2
}

func (c choice) staffHere() []api.SiteStaff {
	return slices.DeleteFunc(slices.Clone(c.offer.Staff), func(s api.SiteStaff) bool { return !slices.Contains(s.Locations, c.location.Key) })
}

func (c choice) query() url.Values {
	query := url.Values{"location": {c.location.Key}}
	if c.staff.Key != "" {
		query.Set("staff", c.staff.Key)
	}
	for name, n := range map[string]int{"partySize": c.party, "duration": c.minutes, "nights": c.nights} {
		if n != 0 {
			query.Set(name, strconv.Itoa(n))
		}
	}
	return query
}

func (v *visit) offerPath(o api.SiteOffer) string { return v.root + "/book/" + o.Key }

// search returns the search for the free times that suit the choice.
func (c choice) search(v *visit) search {
	return search{
		in: api.SiteListTimesInput{
			Offer: c.offer.Key, Location: &c.location.Key, Staff: tool.Optional(c.staff.Key),
			PartySize: &c.party, Duration: tool.Optional(c.minutes), Nights: tool.Optional(c.nights),
		},
		offer: c.offer, location: c.location, query: c.query(),
		calendarPath: v.offerPath(c.offer), nextPath: v.offerPath(c.offer) + "/details",
	}
}

// timeField names the free time that was picked.
const timeField = "time"

// timeValue is a free time as a form holds it: its start, and its session if it has one.
func timeValue(t api.FreeTime) string {
	return strings.TrimSuffix(t.Start.Format(time.RFC3339)+"~"+tool.Value(t.Session), "~")
}

// pickedTime undoes timeValue.
func (v *visit) pickedTime() (api.FreeTime, error) {
	written, session, _ := strings.Cut(v.form.Get(timeField), "~")
	start, err := time.Parse(time.RFC3339, written)
	if err != nil {
		return api.FreeTime{}, problems.MalformedRequest("No time has been chosen. Choose one from the calendar.")
	}
	return api.FreeTime{Start: start, Session: tool.Optional(session)}, nil
}
