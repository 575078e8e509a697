package config

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// save applies a document that has one item, which is the call's arguments.
func save(ctx context.Context, call *tool.Call, doc api.TenantDocument) (api.ConfigChanges, error) {
	req := wholeDocument(doc)
	req.single = true
	return apply(ctx, call, req)
}

// BusinessUpdate merges the business's own details.
func (Handlers) BusinessUpdate(ctx context.Context, call *tool.Call, in api.BusinessConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Business: &in})
}

// LocationsSave merges one location.
func (Handlers) LocationsSave(ctx context.Context, call *tool.Call, in api.LocationConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Locations: []api.LocationConfig{in}})
}

// HoursAddClosure merges one closure.
func (Handlers) HoursAddClosure(ctx context.Context, call *tool.Call, in api.ClosureConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Closures: []api.ClosureConfig{in}})
}

// ResourcesSave merges one resource.
func (Handlers) ResourcesSave(ctx context.Context, call *tool.Call, in api.ResourceConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Resources: []api.ResourceConfig{in}})
}

// ResourcesBlock merges one block.
func (Handlers) ResourcesBlock(ctx context.Context, call *tool.Call, in api.BlockConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Blocks: []api.BlockConfig{in}})
}

// StaffSave merges one member of staff.
func (Handlers) StaffSave(ctx context.Context, call *tool.Call, in api.StaffConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Staff: []api.StaffConfig{in}})
}

// StaffAddTimeOff merges one stretch of time off.
func (Handlers) StaffAddTimeOff(ctx context.Context, call *tool.Call, in api.TimeOffConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{TimeOff: []api.TimeOffConfig{in}})
}

// FormsSave merges one form.
func (Handlers) FormsSave(ctx context.Context, call *tool.Call, in api.FormConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Forms: []api.FormConfig{in}})
}

// CatalogSaveOffer merges one offer.
func (Handlers) CatalogSaveOffer(ctx context.Context, call *tool.Call, in api.OfferConfig) (api.ConfigChanges, error) {
	return save(ctx, call, api.TenantDocument{Offers: []api.OfferConfig{in}})
}

// CatalogArchiveOffer archives an offer that exists.
func (Handlers) CatalogArchiveOffer(ctx context.Context, call *tool.Call, in api.CatalogArchiveOfferInput) (api.ConfigChanges, error) {
	return apply(ctx, call, request{single: true, document: func(s *setup) (api.TenantDocument, error) {
		offer, err := s.need(api.ConfigSectionOffers, in.ID)
		return api.TenantDocument{Offers: []api.OfferConfig{{Key: offer.key, Archived: new(true)}}}, err
	}})
}

// HoursSet merges the hours of a location that exists.
func (Handlers) HoursSet(ctx context.Context, call *tool.Call, in api.HoursSetInput) (api.ConfigChanges, error) {
	return apply(ctx, call, request{single: true, document: func(s *setup) (api.TenantDocument, error) {
		ref, ok := s.soleLocation()
		if in.Location != nil {
			ref = *in.Location
		} else if !ok {
			return api.TenantDocument{}, problems.InvalidArguments("Say which location. %s", suggest.Hint("", s.keys(api.ConfigSectionLocations))).
				WithFaults(problem.Fault{Path: "/location", Expected: "a location's key or id"})
		}
		location, err := s.need(api.ConfigSectionLocations, ref)
		return api.TenantDocument{Locations: []api.LocationConfig{{Key: location.key, Hours: &in.Hours}}}, err
	}})
}

// need returns the item that an argument names, or not-found.
func (s *setup) need(section api.ConfigSection, idOrKey string) (entry, error) {
	e, ok := s.find(section, idOrKey)
	if !ok {
		return e, problems.NotFound("There is no %s with that id or key. %s", subjects[section], suggest.Hint(idOrKey, s.keys(section)))
	}
	return e, nil
}
