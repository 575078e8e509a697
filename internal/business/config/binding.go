package config

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/suggest"
)

// binding maps a stored row to an item of a document, field by field.
type binding struct {
	fields []field
	// archived is nil for the business itself.
	archived *bool
	clear    []string
	// describe names the row for a person, as in "offer Court hire".
	describe func() string
	// settle runs once the fields are merged. It fills in what follows from the
	// rest of the setup, and checks the rules that span fields.
	settle func(*edit)
}

func names[T ~string](values []T) []string {
	return each(values, func(value T) string { return string(value) })
}

func (b binding) reset() {
	for _, f := range b.fields {
		f.reset()
	}
}

func (b binding) export() {
	for _, f := range b.fields {
		if f.stated || !f.unset() {
			f.export()
		}
	}
}

// needed returns the fields that a new item must have and this one lacks.
func (b binding) needed() (missing []string) {
	for _, f := range b.fields {
		if f.required && !f.given {
			missing = append(missing, f.name)
		}
	}
	return missing
}

func (b binding) merge(e *edit) {
	e.cleared = b.clear
	for _, f := range b.fields {
		if slices.Contains(b.clear, f.name) {
			f.reset()
			if f.given && !f.partial {
				e.expect(f.name, "a value or a place in clear, not both")
			}
		}
		if f.given {
			f.merge(e)
		}
	}
	if missing := b.needed(); e.isNew && missing != nil {
		for _, name := range missing {
			e.expect(name, "a value, because this item is new")
		}
	}
	if b.settle != nil {
		b.settle(e)
	}
}

// suspectKey adds a hint that the key may be mistyped, when a new item is incomplete and its key is close to an existing one.
func (e *edit) suspectKey(section api.ConfigSection, key string) {
	if len(e.faults) >= maxHints {
		return
	}
	if known, near := suggest.Nearest(key, e.before.keys(section)); near {
		e.expect("key", "the key of an item that exists, or all that a new one needs. Did you mean %s?", known)
	}
}

// record notes how the item has changed, and reports whether it has.
func (e *edit) record(section api.ConfigSection, key string, was, is binding) bool {
	change := api.ConfigChange{Action: api.ConfigChangeActionUpdate, Section: section, Key: key}
	for i, f := range is.fields {
		var before []line
		if !e.isNew || !f.stated {
			before = was.fields[i].lines()
		}
		change.Fields = append(change.Fields, compare(before, f.lines(), e.isNew)...)
	}
	switch flipped := is.archived != nil && *is.archived != *was.archived; {
	case e.isNew:
		change.Action, change.Summary = api.ConfigChangeActionCreate, "Add "+is.describe()
	case len(change.Fields) == 0:
		return false
	case flipped && *is.archived:
		change.Action, change.Summary = api.ConfigChangeActionArchive, "Archive "+was.describe()
	case flipped:
		change.Summary = "Bring back " + is.describe()
	default:
		change.Summary = "Change " + was.describe() + ": " + gist(change.Fields)
	}
	e.changes = append(e.changes, change)
	return true
}

// compare returns the lines that differ, pairing them by index. Consecutive weekdays with the same change are reported as one.
func compare(before, after []line, isNew bool) []api.FieldChange {
	var changes []api.FieldChange
	var run line
	for i := range max(len(before), len(after)) {
		was, is := lineAt(before, i), lineAt(after, i)
		if was.value == is.value {
			run = line{}
			continue
		}
		if isNew {
			was.text = ""
		}
		if last := len(changes) - 1; run.day != "" && changes[last].Before == was.text && changes[last].After == is.text {
			changes[last].Field = run.label + " to " + is.day
			continue
		}
		run = is
		changes = append(changes, api.FieldChange{Field: cmp.Or(is.label, was.label), Before: was.text, After: is.text})
	}
	return changes
}

func lineAt(lines []line, i int) line {
	if i < len(lines) {
		return lines[i]
	}
	return line{}
}

// gist summarizes changes: a single short one as "before → after", and any others by the names of their fields.
func gist(changes []api.FieldChange) string {
	const maxLength, limit = 60, 4
	if c := changes[0]; len(changes) == 1 && len(c.Before)+len(c.After) <= maxLength && !strings.Contains(c.Before+c.After, "\n") {
		return c.Field + " " + cmp.Or(c.Before, "none") + " → " + cmp.Or(c.After, "none")
	}
	return some(each(changes, func(c api.FieldChange) string { return c.Field }), limit)
}
