package customers

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// maxShown is how many of an import's additions, and of its changes, a person is shown one by one.
const maxShown = 20

// CustomersImport works out what a file adds and changes, and then, unless it is a dry run, writes that.
func (Handlers) CustomersImport(
	ctx context.Context, call *tool.Call, in api.CustomersImportInput,
) (out api.CustomersImportOutput, err error) {
	numbers := phonesOf(call.Tenant)
	f, err := readFile(in.CSV, numbers)
	if err != nil {
		return out, err
	}
	if len(f.bad) > 0 && !*in.SkipBadRows {
		return out, problems.ImportInvalid("%d of the file's %d rows cannot be imported.", len(f.bad), len(f.bad)+len(f.people)).
			WithFaults(f.bad[:min(len(f.bad), maxNamed)]...)
	}
	where := schedule.Filter{Location: tool.Value(in.Location)}
	if _, err := where.Resolve(ctx, call); err != nil {
		return out, err
	}
	known, err := namesakes(ctx, call, f.people)
	if err != nil {
		return out, err
	}
	d := compare(numbers, known, f.people)
	out = api.CustomersImportOutput{
		Added: len(d.added), Updated: len(d.updated), Skipped: len(f.bad),
		Unchanged: len(f.people) - len(d.added) - len(d.updated), Warnings: warnings(f, d),
	}
	call.Report(d.effects(out.Warnings)...)
	if call.DryRun {
		return out, nil
	}
	return out, d.execute(ctx, call, where.Location)
}

// namesakes returns the customers who have these people's names. Outside a dry
// run, nobody else can add or change a customer until the transaction ends.
func namesakes(ctx context.Context, call *tool.Call, people []person) ([]db.Customer, error) {
	if !call.DryRun {
		if err := call.DB.CustomerLockAll(ctx); err != nil {
			return nil, err
		}
	}
	keys := make([]string, len(people))
	for i, p := range people {
		keys[i] = p.NameKey
	}
	return call.DB.CustomerListByNames(ctx, keys)
}

// diff is what an import would do. Each list is in the file's order.
type diff struct {
	// named is everyone whom the file names; added and updated are among them.
	named, added, updated []*entry
	// conflicts says what the file has that is not kept.
	conflicts []string
}

// compare matches each row with a known customer or an earlier row.
func compare(numbers phones, known []db.Customer, people []person) diff {
	var d diff
	everyone := newIndex(numbers)
	for _, c := range known {
		everyone.add(&entry{was: c, is: c})
	}
	for _, p := range people {
		e, unclear := everyone.find(p.Customer)
		switch {
		case unclear:
			d.conflicts = append(d.conflicts,
				fmt.Sprintf("Line %d is left out: several customers called %s have that phone. Give it an email.", p.line, p.Name))
			continue
		case e == nil:
			e = &entry{is: p.Customer}
		default:
			var whole bool
			if e.is, whole = numbers.joined(e.is, p.Customer); !whole {
				d.conflicts = append(d.conflicts, fmt.Sprintf("Line %d has notes that do not fit beside those held for %s.", p.line, e.is.Name))
			}
		}
		if everyone.add(e); !e.named {
			e.named, d.named = true, append(d.named, e)
		}
	}
	for _, e := range d.named {
		switch {
		case e.was.ID == "":
			d.added = append(d.added, e)
		case len(effect(e.was, e.is).Changes) > 0:
			d.updated = append(d.updated, e)
		}
	}
	return d
}

func warnings(f file, d diff) []string {
	all := slices.Concat(f.skipped, d.conflicts)
	if len(all) > maxNamed {
		all = append(all[:maxNamed], fmt.Sprintf("And %d more.", len(all)-maxNamed))
	}
	if len(f.ignored) > 0 {
		all = append(all, "These columns are not imported: "+strings.Join(f.ignored[:min(len(f.ignored), maxNamed)], ", ")+".")
	}
	return all
}

func (d diff) effects(warnings []string) (effects []api.Effect) {
	for _, group := range []struct {
		action  api.EffectAction
		verb    string
		entries []*entry
	}{{api.EffectActionCreate, "Add", d.added}, {api.EffectActionUpdate, "Fill in missing details of", d.updated}} {
		for _, e := range group.entries[:min(len(group.entries), maxShown)] {
			effects = append(effects, effect(e.was, e.is))
		}
		if len(group.entries) > maxShown {
			summary := fmt.Sprintf("%s %d customers in all, of whom the first %d are listed", group.verb, len(group.entries), maxShown)
			effects = append([]api.Effect{{Action: group.action, Subject: "customer", Summary: summary}}, effects...)
		}
	}
	if names := d.accented(); names != nil {
		effects = append(effects, api.Effect{
			Action: api.EffectActionWarning, Subject: "customer", Text: new(strings.Join(names, "\n")),
			Summary: "Check the spelling of these names. If it is wrong, save the file as CSV UTF-8",
		})
	}
	if len(warnings) > 0 {
		effects = append(effects, api.Effect{
			Action: api.EffectActionWarning, Subject: "customer",
			Summary: "Part of the file is not imported", Text: new(strings.Join(warnings, "\n")),
		})
	}
	return effects
}

// accented returns the first new names that are not in ASCII, among those that are not listed one by one.
// A plain CSV file does not say what its bytes mean, and only such names show a wrong reading.
func (d diff) accented() (names []string) {
	for _, e := range d.added[min(len(d.added), maxShown):] {
		if len(e.is.Name) != utf8.RuneCountInString(e.is.Name) && len(names) < maxShown {
			names = append(names, e.is.Name)
		}
	}
	return names
}

func (d diff) execute(ctx context.Context, call *tool.Call, locationID string) error {
	changed := make([]db.Customer, 0, len(d.added)+len(d.updated))
	for _, e := range d.added {
		e.is.ID = id.New("cus")
		changed = append(changed, e.is)
	}
	for _, e := range d.updated {
		changed = append(changed, e.is)
	}
	ids := make([]string, len(d.named))
	for i, e := range d.named {
		ids[i] = e.is.ID
	}
	if err := write(ctx, call, changed...); err != nil {
		return err
	}
	return show(ctx, call, locationID, ids...)
}
