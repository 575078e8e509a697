package bookings

import (
	"cmp"
	"net/url"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// A booking is made in three steps, each of which adds to the query: the offer, the time, and the customer.

func chooseOffer(p *console.Page) error {
	offers, err := records.Offers(p, false)
	if err != nil {
		return err
	}
	if location := p.Form.Get("location"); location != "" {
		offers = slices.DeleteFunc(offers, func(o api.CatalogListOffersItem) bool { return !records.Covers(o.Locations, location) })
	}
	return p.Render("New booking", offersPage(p, byCategory(offers)), records.Style, style)
}

func byCategory(offers []api.CatalogListOffersItem) (groups [][]api.CatalogListOffersItem) {
	for _, o := range offers {
		i := slices.IndexFunc(groups, func(group []api.CatalogListOffersItem) bool { return group[0].Category == o.Category })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], o)
	}
	return groups
}

func chooseTime(p *console.Page) error {
	t := &times{page: p, title: "Choose a time", next: p.Path("schedule", "book", "customer")}
	t.back = ui.Link{
		Label: "Offers", URL: records.With(p.Path("schedule", "book"), p.R.URL.Query(), "offer", "", "duration", "", "nights", "",
			"partySize", ""),
	}
	return t.show(p.Form.Get("offer"))
}

// settled returns those of a booking's arguments that the query has.
func settled(query url.Values, more ...string) url.Values {
	fixed := url.Values{}
	for _, name := range slices.Concat(more, optionNames, []string{"start", "session"}) {
		if value := query.Get(name); value != "" {
			fixed.Set(name, value)
		}
	}
	return fixed
}

// draft is a booking as far as it has been chosen.
type draft struct {
	query    url.Values
	offer    api.OfferConfig
	customer *api.Customer
	found    []api.Customer
	// free is the time chosen, unless it was typed or has been taken.
	free *api.FreeTime
	// resource and staff are the names of those that were asked for.
	resource, staff string
}

func book(p *console.Page) (form actions.Form, err error) {
	d := draft{query: p.R.URL.Query()}
	if d.offer, err = offerOf(p, d.query.Get("offer")); err != nil {
		return form, err
	}
	asked, err := formOf(p, d.offer)
	if err = cmp.Or(err, d.findCustomer(p), d.findTime(p), d.findNames(p)); err != nil {
		return form, err
	}
	form = actions.Form{
		Tool: tools.BookingsCreate.Tool, Title: "Who is it for?", Button: "Book", Done: "Booked.", Direct: true,
		Lede: "A customer with an email address is sent a confirmation.",
		Back: ui.Link{
			Label: "Times", URL: records.With(p.Path("schedule", "book", "time"), d.query, "start", "", "session", "", "q", "", "waiveNotice", ""),
		},
		Fixed: settled(d.query, "offer", "customerId", "waiveNotice"), Before: customerChoice(p, d), Aside: draftSummary(d),
		Require: []string{"customer", "start"},
		Hints: map[string]string{
			"customer": "", "customer.name": "", "customer.phone": "", "answers": "The answers can also be recorded later.",
		},
	}
	if !form.Fixed.Has("start") && !form.Fixed.Has("session") {
		form.Groups = append(form.Groups, actions.Group{Title: "When", Fields: []string{"start", "waiveNotice"}})
		form.Start, form.Hints["start"] = url.Values{"start": {d.query.Get("date")}, "waiveNotice": {"true"}}, ""
	}
	if d.customer == nil {
		form.Groups = append(form.Groups, actions.Group{Title: "New customer", Fields: []string{"customer"}})
	}
	if asked != nil && len(asked.Questions) > 0 {
		form.Groups = append(form.Groups, actions.Group{Title: asked.Name, Fields: []string{"answers"}, Folded: true})
		form.Members = records.Answers(asked.Questions)
	}
	rest := []string{"notes"}
	if form.Fixed.Has("session") && tool.Value(d.offer.MaxParty) != 1 {
		rest = []string{"partySize", "notes"}
	}
	form.Groups = append(form.Groups, actions.Group{Fields: rest})
	return form, nil
}

func (d *draft) findTime(p *console.Page) error {
	start, notMoment := civil.ParseMoment(d.query.Get("start"))
	if notMoment != nil {
		return nil
	}
	// A fault in the options is reported when the booking is tried.
	options := &ui.Form{Values: d.query}
	all, err := search(p, options, d.offer.Key, civil.DateOf(start.Time), 1, "")
	for _, free := range all {
		if free.Start.Equal(start.Time) && tool.Value(free.Session) == d.query.Get("session") {
			d.free = &free
		}
	}
	if options.Refuse(err) {
		return nil
	}
	return err
}

func (d *draft) findNames(p *console.Page) error {
	resources, resourcesErr := records.Resources(p, false)
	if i := slices.IndexFunc(resources, func(r api.ResourcesListItem) bool { return r.Key == d.query.Get("resource") }); i >= 0 {
		d.resource = resources[i].Name
	}
	staff, err := records.Staff(p, false)
	if i := slices.IndexFunc(staff, func(s api.StaffListItem) bool { return s.Key == d.query.Get("staff") }); i >= 0 {
		d.staff = staff[i].Name
	}
	return cmp.Or(resourcesErr, err)
}

func (d *draft) findCustomer(p *console.Page) error {
	if id := d.query.Get("customerId"); id != "" {
		customer, err := console.Call(p, tools.CustomersGet, api.CustomersGetInput{ID: id})
		d.customer = &customer
		return err
	}
	if d.query.Get("q") == "" {
		return nil
	}
	found, err := console.Call(p, tools.CustomersSearch, api.CustomersSearchInput{Query: tool.Optional(d.query.Get("q"))})
	d.found = found.Results
	return err
}
