package config

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

const (
	// maxFaults bounds the reply to a document that is wrong throughout.
	maxFaults = 200
	// maxHints bounds the searches for what was meant, each of which reads every key.
	maxHints = 20
)

// draft is a setup with a document merged into it.
type draft struct {
	before, after *setup
	single        bool
	changes       []api.ConfigChange
	// writes store the rows that changed, in an order that foreign keys accept.
	writes []func(context.Context, *db.Queries) error

	faults []problem.Fault
	// unknown is set once a fault is a reference to nothing.
	unknown bool
}

// newDraft loads the setup and merges the request into it. If the document is
// faulty, the draft comes with a problem that has every fault.
func newDraft(ctx context.Context, call *tool.Call, req request) (*draft, error) {
	before, err := load(ctx, call)
	if err != nil {
		return nil, err
	}
	doc, err := req.document(before)
	if err != nil {
		return nil, err
	}
	if err := before.recall(ctx, call, &doc); err != nil {
		return nil, err
	}
	d := &draft{before: before, after: before.clone(), single: req.single}
	if doc.Business != nil {
		if err := d.mergeBusiness(ctx, call, *doc.Business); err != nil {
			return nil, err
		}
	}
	for _, section := range sections {
		section.merge(d, &doc)
	}
	return d, cmp.Or(before.err, d.after.err, d.refusal())
}

func (d *draft) refusal() error {
	switch n := len(d.faults); {
	case n == 0:
		return nil
	case d.single && d.unknown:
		return problems.NotFound("The arguments name something that does not exist.").WithFaults(d.faults...)
	case n == 1:
		return problems.InvalidArguments("There is a mistake, so nothing was changed.").WithFaults(d.faults...)
	case n >= maxFaults:
		return problems.InvalidArguments("There are many mistakes, so nothing was changed; these are the first %d.", n).WithFaults(d.faults...)
	default:
		return problems.InvalidArguments("There are %d mistakes, so nothing was changed.", n).WithFaults(d.faults...)
	}
}

func (d *draft) store(ctx context.Context, call *tool.Call) error {
	for _, write := range d.writes {
		err := write(ctx, call.DB)
		if d.single && postgres.IsUnique(err, "") {
			return problems.InvalidArguments("That key cannot be used.").WithFaults(problem.Fault{Path: "/key", Expected: "another key"})
		}
		if err != nil {
			return fmt.Errorf("storing the setup: %w", err)
		}
	}
	// The later steps of a group are made in the business as it now is.
	call.Tenant = tool.TenantOf(d.after.business)
	if call.DryRun {
		return nil
	}
	return d.redate(ctx, call)
}

// edit holds the state of merging one item into the draft.
type edit struct {
	*draft
	// path leads from the arguments to the item.
	path  string
	isNew bool
	// cleared is the fields that the item asks to unset.
	cleared []string
	faulty  []string
}

// edit begins the merging of the item at a path in the document.
func (d *draft) edit(path string) *edit {
	if d.single {
		return &edit{draft: d}
	}
	return &edit{draft: d, path: "/document" + path}
}

// expect records a fault at a path within the item. Only the first fault at a path is kept, since later ones follow from it.
func (e *edit) expect(at, format string, args ...any) {
	if slices.Contains(e.faulty, at) || len(e.faults) >= maxFaults {
		return
	}
	e.faulty = append(e.faulty, at)
	e.faults = append(e.faults, problem.Fault{Path: strings.TrimSuffix(e.path+"/"+at, "/"), Expected: fmt.Sprintf(format, args...)})
}

// sound reports whether these fields have no fault so far.
func (e *edit) sound(fields ...string) bool {
	return !slices.ContainsFunc(fields, func(name string) bool { return slices.Contains(e.faulty, name) })
}

// resolve returns the id of the item with that id or key. If there is none, it records a fault and returns idOrKey.
func (e *edit) resolve(at string, section api.ConfigSection, idOrKey string) string {
	if found, ok := e.after.find(section, idOrKey); ok {
		return found.id
	}
	e.unknown = true
	e.expect(at, "the key or id of one of the %s%s", section, e.hint(section, idOrKey))
	return idOrKey
}

func (e *edit) hint(section api.ConfigSection, key string) string {
	if len(e.faults) >= maxHints {
		return ""
	}
	return ". " + strings.TrimSuffix(suggest.Hint(key, e.after.keys(section)), ".")
}

// placeIfNew puts a new item that names no location at the business's location, if there is only one.
func (e *edit) placeIfNew(locationID *string) {
	if !e.isNew || *locationID != "" {
		return
	}
	id, ok := e.after.soleLocation()
	if !ok {
		e.expect("location", "a location, which can be left out only when there is exactly one%s", e.hint(api.ConfigSectionLocations, ""))
	}
	*locationID = id
}
