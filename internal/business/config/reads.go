package config

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// CatalogGetOffer exports one offer.
func (Handlers) CatalogGetOffer(
	ctx context.Context, call *tool.Call, in api.CatalogGetOfferInput,
) (out api.CatalogGetOfferOutput, err error) {
	s, err := load(ctx, call)
	if err != nil {
		return out, err
	}
	found, err := s.need(api.ConfigSectionOffers, in.ID)
	if err != nil {
		return out, err
	}
	offer := offers.exportIf(s, func(e entry, _ *db.Offer) bool { return e.id == found.id })[0]
	return api.CatalogGetOfferOutput{ID: found.id, Currency: s.business.Currency, Offer: offer}, s.err
}

// HoursGet exports the hours, closures, blocks and time off.
func (Handlers) HoursGet(ctx context.Context, call *tool.Call, in api.HoursGetInput) (out api.HoursGetOutput, err error) {
	s, err := load(ctx, call)
	if err != nil {
		return out, err
	}
	var only entry
	if in.Location != nil {
		if only, err = s.need(api.ConfigSectionLocations, *in.Location); err != nil {
			return out, err
		}
	}
	// here takes an item's locations, where none means all.
	here := func(e entry, locationIDs ...string) bool {
		return !e.archived && !e.over && (only.id == "" || schedule.At(locationIDs, only.id))
	}
	out.Locations = locations.exportIf(s, func(e entry, r *db.Location) bool { return here(e, r.ID) })
	out.Closures = closures.exportIf(s, func(e entry, r *db.Closure) bool {
		return r.LocationID == nil && here(e) || r.LocationID != nil && here(e, *r.LocationID)
	})
	out.Staff = staff.exportIf(s, func(e entry, r *db.Staff) bool { return r.Hours != nil && here(e, r.LocationIds...) })
	out.TimeOff = timeOff.exportIf(s, func(e entry, r *db.TimeOff) bool { return here(e, s.member(r.StaffID).LocationIds...) })
	out.Resources = resources.exportIf(s, func(e entry, r *db.Resource) bool { return r.Hours != nil && here(e, r.LocationID) })
	out.Blocks = blocks.exportIf(s, func(e entry, r *db.Block) bool { return here(e, s.resource(r.ResourceID).LocationID) })
	return out, s.err
}
