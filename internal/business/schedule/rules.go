package schedule

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Rules say when one offer can be booked at one location.
type Rules struct {
	Offer    db.Offer
	Location db.Location
	Zone     *time.Location

	now     time.Time
	open    *hours
	offered *hours
	rates   []rate
	// Every resource at the location, best fit first, and everyone who works there.
	resources, staff []*assignee
}

// assignee is a resource or a member of staff that a booking or session can be given, with what one offer needs to know of it.
type assignee struct {
	*timeline
	id, key, name      string
	minParty, capacity int
	hours              *hours
	// serves is set if the offer can be given this assignee automatically.
	serves bool
}

// Placement is when something takes place, and with what and whom. An id is
// empty where it needs none.
type Placement struct {
	Start, End          time.Time
	ResourceID, StaffID string
}

// OfBooking returns where b is.
func OfBooking(b db.Booking) Placement {
	return Placement{b.StartsAt, b.EndsAt, tool.Value(b.ResourceID), tool.Value(b.StaffID)}
}

// OfSession returns where s is.
func OfSession(s db.Session) Placement {
	return Placement{s.StartsAt, s.EndsAt, tool.Value(s.ResourceID), tool.Value(s.StaffID)}
}

// Length returns the minutes from start to end.
func (p Placement) Length() int { return int(p.End.Sub(p.Start) / time.Minute) }

func (p Placement) assigneeIDs() []string {
	return slices.DeleteFunc([]string{p.ResourceID, p.StaffID}, func(id string) bool { return id == "" })
}

// Rules returns the rules for an offer and a location of the calendar's setup.
func (c *Calendar) Rules(offerID, locationID string) (*Rules, error) {
	if r := c.rules[[2]string{offerID, locationID}]; r != nil {
		return r, nil
	}
	offer, hasOffer := find(c.setup.Offers, func(o db.Offer) bool { return o.ID == offerID })
	location, hasLocation := find(c.setup.Locations, func(l db.Location) bool { return l.ID == locationID })
	if !hasLocation {
		return nil, fmt.Errorf("the setup has no location %s", locationID)
	}
	if !hasOffer {
		// A caller confined to a location cannot see an offer that has left it.
		offer = db.Offer{ID: offerID, Name: "The offer", Archived: true}
	}
	r := &Rules{Offer: offer, Location: location, now: c.now}
	var err error
	if r.Zone, err = civil.LoadZone(location.Timezone); err != nil {
		return nil, fmt.Errorf("the time zone of %s: expected %w", location.Key, err)
	}
	if r.open, err = openingHours(location, c.setup.Closures, r.Zone); err != nil {
		return nil, err
	}
	if r.offered, err = readHours(offer.Hours, r.Zone); err != nil {
		return nil, err
	}
	if r.rates, err = readRates(offer.Rates); err != nil {
		return nil, err
	}
	if err := r.gatherAssignees(c); err != nil {
		return nil, err
	}
	c.rules[[2]string{offerID, locationID}] = r
	return r, nil
}

func (r *Rules) gatherAssignees(c *Calendar) error {
	for _, res := range c.setup.Resources {
		if res.Archived || res.LocationID != r.Location.ID {
			continue
		}
		hours, err := readHours(res.Hours, r.Zone)
		if err != nil {
			return err
		}
		r.resources = append(r.resources, &assignee{
			timeline: c.timeline(res.ID), id: res.ID, key: res.Key, name: res.Name, hours: hours,
			minParty: res.MinParty, capacity: cmp.Or(tool.Value(res.Capacity), math.MaxInt), serves: res.Kind == r.Offer.ResourceKind,
		})
	}
	for _, s := range c.setup.Staff {
		if s.Archived || !At(s.LocationIds, r.Location.ID) {
			continue
		}
		hours, err := readHours(s.Hours, r.Zone)
		if err != nil {
			return err
		}
		r.staff = append(r.staff, &assignee{
			timeline: c.timeline(s.ID), id: s.ID, key: s.Key, name: s.Name, hours: hours,
			capacity: math.MaxInt, serves: slices.Contains(r.Offer.StaffIds, s.ID),
		})
	}
	// Shorter keys come first so that court-2 is before court-10.
	bestFit := func(a, b *assignee) int {
		return cmp.Or(cmp.Compare(a.capacity, b.capacity), len(a.key)-len(b.key), cmp.Compare(a.key, b.key))
	}
	slices.SortFunc(r.resources, bestFit)
	slices.SortFunc(r.staff, bestFit)
	return nil
}

// Shape returns how the offer is booked.
func (r *Rules) Shape() api.Shape { return api.Shape(r.Offer.Shape) }

// Today returns the date at the location.
func (r *Rules) Today() civil.Date { return r.Day(r.now) }

// Day returns the date of t at the location.
func (r *Rules) Day(t time.Time) civil.Date { return civil.DateOf(t.In(r.Zone)) }

// Horizon returns the last day on which a booking can start.
func (r *Rules) Horizon() civil.Date { return r.Today() + civil.Date(r.Offer.HorizonDays) }

// Withdrawn returns why the offer is not available at the location at all, or "" if it is.
func (r *Rules) Withdrawn() string {
	switch {
	case r.Location.Archived:
		return r.Location.Name + " is archived"
	case r.Offer.Archived:
		return r.Offer.Name + " is archived"
	case !At(r.Offer.LocationIds, r.Location.ID):
		return r.Offer.Name + " is not offered at " + r.Location.Name
	}
	return ""
}

// Conflict returns why the setup does not allow a party at p, or "" if it does. It ignores other bookings, notice and
// the grid of start times.
func (r *Rules) Conflict(p Placement, party int) string {
	if why := r.Withdrawn(); why != "" {
		return why
	}
	day, s := r.Day(p.Start), spanOf(p.Start, p.End)
	if why := r.closed(day, s); why != "" {
		return why
	}
	for _, need := range []struct {
		id, noun string
		among    []*assignee
	}{{p.ResourceID, "Its resource", r.resources}, {p.StaffID, "Its member of staff", r.staff}} {
		if need.id == "" {
			continue
		}
		h, ok := assigneeByRef(need.among, need.id)
		switch {
		case !ok:
			return need.noun + " is no longer at " + r.Location.Name
		case h.away.overlap(r.buffered(s)):
			return h.name + " is not available then"
		case r.Shape() == api.ShapeSession:
		case !h.serves:
			return h.name + " is not used for " + r.Offer.Name
		case !h.takes(party):
			return fmt.Sprintf("%s does not take a party of %d", h.name, party)
		case r.Shape() == api.ShapeSlot && !h.hours.allow(day, s):
			return "It is outside the hours of " + h.name
		}
	}
	return ""
}

// OutsideHours returns whose weekly hours do not cover p, or "" if all do. Weekly hours do not limit sessions, so
// this only serves to warn someone who changes them.
func (r *Rules) OutsideHours(p Placement) string {
	day, s := r.Day(p.Start), spanOf(p.Start, p.End)
	if !r.open.allow(day, s) && len(r.open.opening(day)) == 0 {
		return r.Location.Name + " is closed on " + day.Weekday().String() + "s"
	}
	for _, h := range []*assignee{{name: r.Location.Name, hours: r.open}, r.assignee(p.StaffID), r.assignee(p.ResourceID)} {
		if !h.hours.allow(day, s) {
			return "It is outside the hours of " + h.name
		}
	}
	return ""
}

// closed returns why the location's or the offer's hours rule out s, which starts on day, or "". Weekly hours limit
// only slots: sessions and stays have their own times.
func (r *Rules) closed(day civil.Date, s span) string {
	last := day
	if r.Shape() == api.ShapeStay {
		last = r.Day(time.Unix(s.end, 0)) - 1
	}
	_, special := r.open.special(day)
	bound := r.Shape() == api.ShapeSlot || r.Shape() == api.ShapeSession && special
	if bound && r.open.allow(day, s) {
		if r.Shape() == api.ShapeSlot && !r.offered.allow(day, s) {
			return r.Offer.Name + " is not offered at that time"
		}
		return ""
	}
	for d := day; d <= last; d++ {
		if r.open.shut(d) {
			return r.Location.Name + " is closed on " + d.Describe()
		}
	}
	if bound {
		return r.Location.Name + " is not open for all of that time"
	}
	return ""
}

func (r *Rules) buffered(s span) span {
	return span{s.start - int64(r.Offer.BufferBefore)*minute, s.end + int64(r.Offer.BufferAfter)*minute}
}

func (h *assignee) takes(party int) bool { return h.minParty <= party && party <= h.capacity }

func assigneeByRef(among []*assignee, ref string) (*assignee, bool) {
	return find(among, func(h *assignee) bool { return h.id == ref || h.key == ref })
}

// Name returns the name of a resource or member of staff at the location.
func (r *Rules) Name(assigneeID string) string { return r.assignee(assigneeID).name }

func (r *Rules) assignee(id string) *assignee {
	for _, among := range [][]*assignee{r.resources, r.staff} {
		if h, ok := assigneeByRef(among, id); ok {
			return h
		}
	}
	return &assignee{}
}
