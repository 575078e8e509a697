// Package config sets a business up from a tenant document.
//
// A draft merges a document into a copy of the setup, and so knows the faults
// and the changes without writing anything. A plan is that draft, read out; an
// apply is the same draft, stored. Each small save is a document of one item.
//
// A section lists the fields of one kind of item, once, and merging, clearing,
// comparing and exporting all work from that list.
package config

import (
	"cmp"
	"context"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/tool"
)

// Handlers carries out the business, catalog, resources and config modules.
type Handlers struct{}

// sections is ordered so that an item refers only to earlier sections, which are merged and stored first.
var sections = []anySection{locations, closures, resources, blocks, staff, timeOff, forms, offers, series}

// ConfigExport returns the setup as a document. Applying that document changes nothing.
func (Handlers) ConfigExport(ctx context.Context, call *tool.Call, in api.ConfigExportInput) (api.ConfigExportOutput, error) {
	s, err := load(ctx, call)
	if err != nil {
		return api.ConfigExportOutput{}, err
	}
	wanted := func(name api.ConfigSection) bool { return in.Sections == nil || slices.Contains(in.Sections, name) }
	var doc api.TenantDocument
	if wanted(api.ConfigSectionBusiness) {
		doc.Business = new(api.BusinessConfig)
		bindBusiness(s, doc.Business).export()
	}
	// Backwards, so that what an item refers to is known before its turn comes.
	for _, section := range slices.Backward(sections) {
		if wanted(section.title()) {
			section.export(s, &doc, func(e entry) bool {
				return !e.over && (!e.archived || s.mentioned[e.id] || tool.Value(in.IncludeArchived))
			})
		}
	}
	out := api.ConfigExportOutput{Document: doc}
	if len(doc.Series) > 0 {
		out.Stalled, err = sessions.Stalled(ctx, call, s.Setup)
	}
	return out, cmp.Or(s.err, err)
}

// ConfigPlan says what ConfigApply would do.
func (Handlers) ConfigPlan(ctx context.Context, call *tool.Call, in api.ConfigPlanInput) (api.ConfigChanges, error) {
	d, err := newDraft(ctx, call, wholeDocument(in.Document))
	if err != nil {
		return api.ConfigChanges{}, err
	}
	return d.outcome(ctx, call, sessions.Preview)
}

// ConfigApply merges the document into the business's setup, and stores the result.
func (Handlers) ConfigApply(ctx context.Context, call *tool.Call, in api.ConfigApplyInput) (api.ConfigChanges, error) {
	return apply(ctx, call, wholeDocument(in.Document))
}

// request is a document, with what is needed to place its faults in the arguments.
type request struct {
	// document may look at the setup, and must not change it.
	document func(*setup) (api.TenantDocument, error)
	// single is set when the arguments are the document's one item.
	single bool
}

func wholeDocument(doc api.TenantDocument) request {
	return request{document: func(*setup) (api.TenantDocument, error) { return doc, nil }}
}

func apply(ctx context.Context, call *tool.Call, req request) (api.ConfigChanges, error) {
	// A single item costs little to store, so its dry run meets the database's checks too.
	store := !call.DryRun || req.single
	if store {
		if err := schedule.Lock(ctx, call); err != nil {
			return api.ConfigChanges{}, err
		}
	}
	d, err := newDraft(ctx, call, req)
	if err != nil {
		return api.ConfigChanges{}, err
	}
	timetable := sessions.Preview
	if store {
		timetable = sessions.Reconcile
		if err := d.store(ctx, call); err != nil {
			return api.ConfigChanges{}, err
		}
	}
	changes, err := d.outcome(ctx, call, timetable)
	call.Report(Effects(changes)...)
	if err == nil && !call.DryRun {
		err = d.reconcileElsewhere(ctx, call)
	}
	return changes, err
}
