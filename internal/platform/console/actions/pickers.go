package actions

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// refers returns the whole list that a field chooses from, or nil.
func (f field) refers() console.Picker {
	if f.name == "id" && strings.HasPrefix(f.path, "steps.") {
		return steps
	}
	return f.pick(f.product.Refers)
}

// suggests returns some of what may be typed in a field, or nil.
func (f field) suggests() console.Picker { return f.pick(f.product.Suggests) }

func (f field) pick(choose func(console.Argument) console.Picker) console.Picker {
	if choose == nil || f.member != nil {
		return nil
	}
	return choose(console.Argument{Name: f.name, Description: f.Description})
}

// Options makes an option of each item, leaving out those whose value an earlier one has.
func Options[T any](items []T, option func(T) ui.Option) (all []ui.Option) {
	seen := map[string]bool{}
	for _, item := range items {
		if o := option(item); !seen[o.Value] {
			all, seen[o.Value] = append(all, o), true
		}
	}
	return all
}

func steps(p *console.Page) ([]ui.Option, error) {
	proposable := slices.DeleteFunc(changes(p), func(t *tool.Tool) bool { return !t.Parks() || t == tools.ProposalsGroup.Tool })
	return Options(proposable, func(t *tool.Tool) ui.Option { return ui.Option{Value: t.ID, Label: t.Title} }), nil
}

// loadPickers reads, once each, the lists that the fields need.
func (s *formState) loadPickers(fields []field) (err error) {
	for _, f := range fields {
		list := f.refers()
		if list == nil {
			list = f.suggests()
		}
		switch _, loaded := s.picks[f.name]; {
		case f.kind() == rows:
			err = s.loadPickers(f.row(0).children())
		case f.kind() == group:
			err = s.loadPickers(f.children())
		case list != nil && !loaded:
			s.picks[f.name], err = list(s.page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// optionsOf returns a field's choices. A value that it holds is always among
// them, so that saving does not drop a reference to something archived.
func (s *formState) optionsOf(f field) []ui.Option {
	all, values := slices.Clone(s.picks[f.name]), f.Enum
	if f.Items != nil {
		values = f.Items.Enum
	}
	if values != nil {
		all = Options(values, func(value string) ui.Option { return ui.Option{Value: value, Label: labelOf(s.page, value)} })
	}
	for _, held := range s.Values[f.path] {
		all = append(all, ui.Option{Value: held, Label: held})
	}
	if f.kind() == choices && values == nil {
		// Boxes are sent in the page's order, and a list's order can be a preference.
		place := func(o ui.Option) uint { return uint(slices.Index(s.Values[f.path], o.Value)) }
		slices.SortStableFunc(all, func(a, b ui.Option) int { return cmp.Compare(place(a), place(b)) })
	}
	return slices.DeleteFunc(Options(all, func(o ui.Option) ui.Option { return o }), func(o ui.Option) bool { return o.Value == "" })
}
