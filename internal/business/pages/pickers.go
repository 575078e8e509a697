package pages

import (
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
)

// refers returns the whole list that an argument chooses from, where its name makes that plain.
func refers(a console.Argument) console.Picker {
	switch {
	case a.Name == "location" || a.Name == "locations":
		return pick(records.Locations, func(l api.LocationsListItem) ui.Option { return ui.Option{Value: l.Key, Label: l.Name} })
	case a.Name == "offer" && strings.Contains(a.Description, "whose shape is session"):
		return classes
	case a.Name == "offer" || a.Name == "id" && strings.HasPrefix(a.Description, "The offer"):
		return pick(records.Offers, offerOption)
	case a.Name == "staff":
		return pick(records.Staff, func(s api.StaffListItem) ui.Option { return ui.Option{Value: s.Key, Label: s.Name} })
	case a.Name == "resource":
		return resources
	case a.Name == "form":
		return pick(records.Forms, func(f api.FormsListItem) ui.Option { return ui.Option{Value: f.Key, Label: f.Name} })
	}
	return nil
}

// suggests returns some of what may be typed in an argument.
func suggests(a console.Argument) console.Picker {
	switch {
	case a.Name == "kind" || a.Name == "resourceKind":
		return pick(records.Resources, func(r api.ResourcesListItem) ui.Option { return ui.Option{Value: r.Kind} })
	case a.Name == "customerId" || a.Name == "id" && strings.HasPrefix(a.Description, "The customer"):
		return newestCustomers
	case a.Name == "bookingId" || a.Name == "id" && strings.Contains(a.Description, "booking"):
		return nextBookings
	case a.Name == "session" || a.Name == "sessionId" || a.Name == "id" && strings.Contains(a.Description, "session"):
		return nextSessions
	}
	return nil
}

func pick[T any](list func(*console.Page, bool) ([]T, error), option func(T) ui.Option) console.Picker {
	return func(p *console.Page) ([]ui.Option, error) {
		items, err := list(p, false)
		return actions.Options(items, option), err
	}
}

func offerOption(o api.CatalogListOffersItem) ui.Option {
	return ui.Option{Value: o.Key, Label: o.Name}
}

func classes(p *console.Page) ([]ui.Option, error) {
	all, err := records.Offers(p, false)
	return actions.Options(slices.DeleteFunc(all, func(o api.CatalogListOffersItem) bool {
		return o.Shape != api.ShapeSession
	}), offerOption), err
}

// resources names each one's location if there are several, since each may have a Court 1.
func resources(p *console.Page) ([]ui.Option, error) {
	all, err := records.Resources(p, false)
	several := slices.ContainsFunc(all, func(r api.ResourcesListItem) bool { return r.Location != all[0].Location })
	return actions.Options(all, func(r api.ResourcesListItem) ui.Option {
		if several {
			r.Name += " (" + r.Location + ")"
		}
		return ui.Option{Value: r.Key, Label: r.Name}
	}), err
}

func newestCustomers(p *console.Page) ([]ui.Option, error) {
	found, err := console.Call(p, tools.CustomersSearch, api.CustomersSearchInput{Limit: new(records.FullSearch)})
	return actions.Options(found.Results, func(c api.Customer) ui.Option { return ui.Option{Value: c.ID, Label: c.Name} }), err
}

func nextBookings(p *console.Page) ([]ui.Option, error) {
	list, err := console.Call(p, tools.BookingsList, api.BookingsListInput{})
	return actions.Options(list.Items, func(b api.Booking) ui.Option {
		return ui.Option{Value: b.ID, Label: records.Line(b.Customer.Name, b.Offer.Name, civil.Describe(b.Start))}
	}), err
}

func nextSessions(p *console.Page) ([]ui.Option, error) {
	list, err := console.Call(p, tools.SessionsList, api.SessionsListInput{})
	return actions.Options(list.Items, func(s api.Session) ui.Option {
		return ui.Option{Value: s.ID, Label: records.Line(s.Offer.Name, civil.Describe(s.Start))}
	}), err
}
