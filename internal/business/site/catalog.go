// Package site is what a visitor to a business's booking site can do. It books
// by the same rules as everyone else, adds the limits that only visitors have,
// and shows nothing from any customer's record.
package site

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// Handlers serves the site module.
type Handlers struct{}

// SiteGet reads the public face of the business.
func (Handlers) SiteGet(ctx context.Context, call *tool.Call, in api.SiteGetInput) (out api.Site, err error) {
	business, err := call.DB.SiteBusiness(ctx)
	if err != nil {
		return out, err
	}
	// A business starts with its owner's own address, which they never chose to publish.
	private, err := call.DB.SiteEmailSignsIn(ctx, mailbox.Key(business.Email))
	if err != nil {
		return out, err
	}
	if private {
		business.Email = ""
	}
	setup, err := schedule.Load(ctx, call)
	if err != nil {
		return out, err
	}
	forms, err := readForms(ctx, call)
	if err != nil {
		return out, err
	}
	out = api.Site{
		Name: business.Name, Description: business.Description, Email: business.Email, Phone: business.Phone, Website: business.Website,
		Currency: call.Tenant.Currency, BookingPaused: business.BookingPaused, Demo: call.Tenant.Demo,
		Locations: []api.SiteLocation{}, Offers: []api.SiteOffer{},
	}
	setup.Locations = slices.DeleteFunc(setup.Locations, func(l db.Location) bool { return l.Archived })
	for _, l := range setup.Locations {
		zone, err := civil.LoadZone(l.Timezone)
		if err != nil {
			return out, err
		}
		location := api.SiteLocation{
			Key: l.Key, Name: l.Name, Address: l.Address, Phone: l.Phone, Timezone: l.Timezone, Today: civil.DateOf(call.Now.In(zone)),
		}
		if err := json.Unmarshal(l.Hours, &location.Hours); err != nil {
			return out, err
		}
		out.Locations = append(out.Locations, location)
	}
	for _, o := range setup.Offers {
		places := slices.DeleteFunc(slices.Clone(setup.Locations), func(l db.Location) bool {
			return !schedule.At(o.LocationIds, l.ID) || !setup.Equipped(l.ID, o, schedule.RequestOptions{})
		})
		if o.Archived || !o.Online || len(places) == 0 {
			continue
		}
		offer, err := describeOffer(setup, o, places)
		if err != nil {
			return out, err
		}
		offer.Form = forms[tool.Value(o.FormID)]
		out.Offers = append(out.Offers, offer)
	}
	return out, nil
}

func readForms(ctx context.Context, call *tool.Call) (map[string]*api.SiteForm, error) {
	rows, err := call.DB.SiteForms(ctx)
	forms := map[string]*api.SiteForm{}
	for _, f := range rows {
		forms[f.ID] = &api.SiteForm{Name: f.Name, Description: f.Description}
		if err := json.Unmarshal(f.Questions, &forms[f.ID].Questions); err != nil {
			return nil, err
		}
	}
	return forms, err
}

func describeOffer(setup schedule.Setup, o db.Offer, places []db.Location) (api.SiteOffer, error) {
	offer := api.SiteOffer{
		Key: o.Key, Name: o.Name, Description: o.Description, Category: o.Category, Shape: api.Shape(o.Shape),
		Locations: keysAt(places, nil), Staff: []api.SiteStaff{}, Duration: o.Duration, Durations: schedule.Lengths(o.Duration, o.OtherDurations),
		MinParty: o.MinParty, MaxParty: largestParty(setup, o), MinNights: o.MinNights, MaxNights: o.MaxNights,
		CheckIn: civil.Clock(o.CheckIn), CheckOut: civil.Clock(o.CheckOut),
		HorizonDays: o.HorizonDays, CancelNoticeMinutes: o.CancelNoticeMinutes,
		Price: o.Price, PricePer: api.PricePer(o.PricePer),
	}
	for _, s := range setup.Staff {
		if at := keysAt(places, s.LocationIds); !s.Archived && slices.Contains(o.StaffIds, s.ID) && len(at) > 0 {
			offer.Staff = append(offer.Staff, api.SiteStaff{Key: s.Key, Name: s.Name, Title: s.Title, Locations: at})
		}
	}
	var rates []api.Rate
	err := json.Unmarshal(o.Rates, &rates)
	for _, r := range rates {
		offer.Price, offer.PriceVaries = min(offer.Price, r.Price), offer.PriceVaries || r.Price != o.Price
	}
	return offer, err
}

// keysAt returns the keys of those places that a list of locations covers.
func keysAt(places []db.Location, locationIDs []string) (keys []string) {
	for _, l := range places {
		if schedule.At(locationIDs, l.ID) {
			keys = append(keys, l.Key)
		}
	}
	return keys
}

func largestParty(setup schedule.Setup, o db.Offer) int {
	room := 0
	if api.Shape(o.Shape) == api.ShapeSession {
		room = o.Seats
	} else {
		for _, r := range setup.Resources {
			if !r.Archived && r.Kind == o.ResourceKind {
				room = max(room, cmp.Or(tool.Value(r.Capacity), tool.Value(o.MaxParty)))
			}
		}
	}
	if o.MaxParty != nil {
		room = min(cmp.Or(room, *o.MaxParty), *o.MaxParty)
	}
	return max(room, o.MinParty)
}
