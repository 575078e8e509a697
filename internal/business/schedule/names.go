package schedule

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Names holds every location, and the other items of the setup that some rows
// refer to. Looking them up once costs less than joining them to each row.
type Names struct {
	items map[string]db.ScheduleNamesRow
	zones map[string]*time.Location
}

// ReadNames looks up items by id or key. It reorders refs.
func ReadNames(ctx context.Context, call *tool.Call, refs []string) (Names, error) {
	slices.Sort(refs)
	rows, err := call.DB.ScheduleNames(ctx, slices.Compact(refs))
	if err != nil {
		return Names{}, err
	}
	n := Names{items: make(map[string]db.ScheduleNamesRow, len(rows)), zones: map[string]*time.Location{}}
	for _, row := range rows {
		n.items[row.ID] = row
		if row.Kind == "location" {
			if n.zones[row.ID], err = civil.LoadZone(row.Detail); err != nil {
				return n, fmt.Errorf("the time zone of %s: expected %w", row.Key, err)
			}
		}
	}
	return n, nil
}

// Of returns the item with that id. For one that is no longer at the caller's location, only the id is set.
func (n Names) Of(id string) api.Named {
	return api.Named{ID: id, Key: n.items[id].Key, Name: n.items[id].Name}
}

// OfOptional is Of for a reference that can be null.
func (n Names) OfOptional(id *string) *api.Named {
	if id == nil {
		return nil
	}
	return new(n.Of(*id))
}

// Zone returns a location's time zone.
func (n Names) Zone(locationID string) *time.Location { return n.zones[locationID] }

// Filter narrows a list. Each field is empty, or names an item.
type Filter struct{ Location, Offer, Staff, Resource string }

// NewFilter makes a Filter of optional arguments.
func NewFilter(location, offer, staff, resource *string) Filter {
	return Filter{tool.Value(location), tool.Value(offer), tool.Value(staff), tool.Value(resource)}
}

// Resolve turns the filter's keys into ids, and returns the zone in which to
// read "today": that of the one location in view, or else the business's.
func (f *Filter) Resolve(ctx context.Context, call *tool.Call) (*time.Location, error) {
	n, err := ReadNames(ctx, call, []string{f.Offer, f.Staff, f.Resource})
	if err != nil {
		return nil, err
	}
	for _, field := range []struct {
		kind, noun string
		ref        *string
	}{
		{"location", "location", &f.Location},
		{"offer", "offer", &f.Offer},
		{"staff", "member of staff", &f.Staff},
		{"resource", "resource", &f.Resource},
	} {
		if *field.ref != "" && !n.resolve(field.kind, field.ref) {
			return nil, problems.NotFound("There is no %s with that id or key.", field.noun)
		}
	}
	for id, zone := range n.zones {
		if id == f.Location || len(n.zones) == 1 {
			return zone, nil
		}
	}
	return call.Tenant.Zone, nil
}

func (n Names) resolve(kind string, ref *string) bool {
	for _, item := range n.items {
		if item.Kind == kind && (item.ID == *ref || item.Key == *ref) {
			*ref = item.ID
			return true
		}
	}
	return false
}

// Passes reports whether something with these ids passes a resolved filter.
func (f Filter) Passes(locationID, offerID string, p Placement) bool {
	is := func(want, got string) bool { return want == "" || want == got }
	return is(f.Location, locationID) && is(f.Offer, offerID) && is(f.Staff, p.StaffID) && is(f.Resource, p.ResourceID)
}

// Contacts returns the customers with these ids.
func Contacts(ctx context.Context, call *tool.Call, customerIDs []string) (map[string]api.Contact, error) {
	rows, err := call.DB.BookingContacts(ctx, customerIDs)
	contacts := make(map[string]api.Contact, len(rows))
	for _, c := range rows {
		contacts[c.ID] = api.Contact{ID: c.ID, Name: c.Name, Email: tool.Optional(c.Email), Phone: tool.Optional(c.Phone)}
	}
	return contacts, err
}
