package actions

import (
	"bytes"
	"maps"
	"net/url"
	"strings"

	"example.com/lattice/gen/problems"
)

// checkVersion refuses to review a form that would undo a change made since it was opened.
// A confirmation needs no check of its own: if its effects have changed, it is reviewed again.
func (s *formState) checkVersion() error {
	if s.Has(versionField) && s.Get(versionField) != s.Version {
		return problems.EffectsChanged("This has been changed since you opened it, and your copy would undo that. " +
			"Nothing was done. Open it again in another tab, and make your changes there.")
	}
	return nil
}

// catchUp gives each field that the person left alone the value that it has now. Some are sent
// whether or not they were changed: a required one, and the other days of a week of hours.
// A list is sent whole, so it is refused once if both the person and someone else have changed it.
func (s *formState) catchUp() error {
	if s.Item == nil || !s.Has(wasField) {
		return nil
	}
	// Reading notes faults, which belong to a formState of their own until the arguments are read.
	present := newFormState(s.page, s.Form)
	present.entries = &entries{}
	if err := present.begin(); err != nil {
		return err
	}
	was, _ := url.ParseQuery(s.Get(wasField))
	var contested []string
	for _, f := range leaves(s.shown) {
		before, now, typed := present.read(was, f), present.read(present.Values, f), present.read(s.Values, f)
		switch {
		case bytes.Equal(now, before):
		case bytes.Equal(typed, before):
			copyField(s.Values, present.Values, f)
			copyField(was, present.Values, f)
		case f.Type == "array" && !bytes.Equal(typed, now) && !s.Has(digestField):
			copyField(was, present.Values, f)
			contested = append(contested, labelOf(s.page, f.name))
		}
	}
	s.Set(wasField, was.Encode())
	if contested != nil {
		return problems.EffectsChanged("Since you opened this form, someone else has changed: %s. Nothing was done. "+
			"Open the form again to see their change, or send this one again to replace it.", strings.Join(contested, ", "))
	}
	return nil
}

// leaves returns the fields, with each group's own in its place.
func leaves(fields []field) (all []field) {
	for _, f := range fields {
		if kind := f.kind(); kind == group || kind == week {
			all = append(all, leaves(f.children())...)
		} else {
			all = append(all, f)
		}
	}
	return all
}

// copyField copies a field's values, with those of its rows or its time of day.
func copyField(to, from url.Values, f field) {
	within := func(name string, _ []string) bool { return strings.HasPrefix(name+".", f.path+".") }
	maps.DeleteFunc(to, within)
	for name, values := range from {
		if within(name, values) {
			to[name] = values
		}
	}
}
