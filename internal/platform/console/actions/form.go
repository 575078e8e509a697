// Package actions makes a form of any capability that changes something, from
// its schema. The form shows a change's effects before it is confirmed, puts
// each fault beside its field, and acts once however often it is sent.
//
// The Actions page has every such form, whole. Other pages use Form to show
// some of a capability's arguments and settle the rest.
package actions

import (
	"cmp"
	_ "embed" // The stylesheet.
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/proposal"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

//go:embed actions.css
var css []byte

var style = ui.NewAsset("actions.css", css)

// The fields that steer a form. No argument's name starts with an underscore.
const (
	digestField = "_digest"
	editField   = "_edit"
	addField    = "_add"
	removeField = "_remove"
	// wasField holds the values that the form began with, so that only what the person changed is sent.
	wasField = "_was"
	// versionField holds the Version that the form began with.
	versionField = "_version"
)

// Form is a page that runs a capability. Only Tool and Back must be set.
type Form struct {
	Tool *tool.Tool
	// Within makes the form one item of a list in the arguments, which these names lead to.
	Within []string
	// Title is by default the capability's.
	Title, Lede string
	// Button is the words on the button that makes the change.
	Button string
	// Back is the page above. It is shown afterwards, unless the result has a page of its own.
	Back ui.Link
	// Done is the message afterwards. Tell can make one from the result.
	Done string
	Tell func(result jsontext.Value) string

	// Fixed is the arguments that the page settles. They are not shown.
	Fixed url.Values
	// Start is what the fields hold at first.
	Start url.Values
	// Item is a model of the arguments, for a form that shows a thing whole: a box is
	// yes or no, and a day with no hours is closed. Unless New is set, only what the
	// person changes is sent, and what they empty is unset.
	Item any
	New  bool
	// Version names the present state of what Start shows, for a form that sends all of it back.
	// A form that began with another version is refused, since it would undo what has changed.
	Version string
	// Complete adds what follows from the values sent, such as a new item's key.
	Complete func(url.Values)
	// Derived names a value that Complete chooses only if it is missing, so that a review hands it on. If the
	// effects have changed since the review, it is chosen again: someone else may have taken that key.
	Derived string

	// Groups arranges the fields. If it is nil they are all in one. Those in Omit are left out.
	Groups []Group
	Omit   []string
	// Require has arguments that the capability can do without, but this form cannot.
	Require []string
	// Hints replaces the spec's words, by a field's path without row numbers, such as rates.price.
	Hints map[string]string
	// Members gives a field of its own to each member of the arguments that are maps of text, by the argument's name.
	Members map[string][]Member
	// These stand above the form, below it and beside it.
	Before, After, Aside templ.Component

	// Direct makes the change without showing its effects first, for a page that says all that it does.
	Direct bool
	// Adds is for a Direct form that adds a record. If it would change one instead, that is shown first.
	Adds bool
	// Plan gives the effects to someone whose role lets them look but not confirm.
	Plan func(arguments []byte) ([]api.Effect, error)
}

// Member is one key of an argument that is a map, and the control that takes its value.
type Member struct {
	Key     string
	Control func(form *ui.Form, name string) templ.Component
}

// Group is some fields under a title. With no Fields, it has all that no other group has.
type Group struct {
	Title  string
	Fields []string
	// Folded keeps the fields behind their title until they are wanted.
	Folded bool
}

// Only returns the one group of a form that has just these fields.
func Only(fields ...string) []Group { return []Group{{Fields: fields}} }

// Handle adds a page that shows a form and takes it.
func Handle(c *console.Console, path string, build func(*console.Page) (Form, error)) {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		c.Handle(method+" "+path, func(p *console.Page) error {
			form, err := build(p)
			if err != nil {
				return err
			}
			return form.serve(p)
		})
	}
}

func (f Form) serve(p *console.Page) error {
	if err := p.Gate.Allowed(p.Caller, f.Tool); err != nil && f.Plan == nil {
		return err
	}
	s := newFormState(p, f)
	if p.R.Method != http.MethodPost {
		if err := s.begin(); err != nil {
			return err
		}
		return s.show()
	}
	if s.Has(editField) || s.changeRows() {
		return s.show()
	}
	err := s.submit()
	if !s.Refuse(err) {
		return err
	}
	s.placeFaults()
	return s.show()
}

func (s *formState) submit() error {
	p := s.page
	s.takeFiles()
	if err := s.catchUp(); err != nil {
		return err
	}
	maps.Copy(s.Values, s.Fixed)
	if s.Complete != nil {
		s.Complete(s.Values)
	}
	arguments, err := s.arguments()
	if err != nil {
		return err
	}
	var accept func([]api.Effect) bool
	switch {
	case s.Has(digestField):
		accept = func(effects []api.Effect) bool { return proposal.Digest(effects) == s.Get(digestField) }
	case s.reviewed():
		return s.review(arguments)
	case s.Adds:
		accept = func(effects []api.Effect) bool {
			return !slices.ContainsFunc(effects, func(e api.Effect) bool { return e.Action == api.EffectActionUpdate })
		}
	}
	result, err := p.Gate.Confirm(p.Context(), p.Caller, s.Tool.ID, arguments, s.Get(ui.KeyField), accept)
	if errors.Is(err, problems.ErrEffectsChanged) {
		if s.deriveAgain() {
			return s.submit()
		}
		if !s.Has(digestField) {
			err = problems.EffectsChanged("There is such a record already, so saving would change it and add none.")
		}
		s.Refuse(err)
		return s.review(arguments)
	}
	if err != nil {
		return err
	}
	if s.Tell != nil {
		s.Done = s.Tell(result)
	}
	next := s.Back.URL
	if pageOf := p.Product.PageOf; pageOf != nil {
		next = cmp.Or(pageOf(p, result), next)
	}
	return p.Redirect(next, cmp.Or(s.Done, "Done."))
}

// deriveAgain has Complete choose the Derived value afresh, and reports whether it is now another.
func (s *formState) deriveAgain() bool {
	if s.Derived == "" {
		return false
	}
	was := s.Get(s.Derived)
	s.Del(s.Derived)
	s.Complete(s.Values)
	return s.Get(s.Derived) != was
}

func (f Form) reviewed() bool { return f.Tool.Tier == tool.TierPropose && !f.Direct }

func (s *formState) review(arguments []byte) (err error) {
	if err := s.checkVersion(); err != nil {
		return err
	}
	p := s.page
	var effects []api.Effect
	allowed := gate.Reaches(p.Caller, s.Tool)
	if allowed {
		effects, err = p.Gate.Preview(p.Context(), p.Caller, s.Tool.ID, arguments)
	} else {
		effects, err = s.Plan(arguments)
	}
	if err != nil {
		return err
	}
	return p.Render(s.Title, reviewPage(s, effects, allowed), s.assets()...)
}

func (s *formState) show() error {
	if err := s.loadPickers(s.shown); err != nil {
		return err
	}
	return s.page.Render(s.Title, formPage(s), s.assets()...)
}

// carried returns the names of the values that a review hands on.
func (s *formState) carried() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Values)), func(name string) bool {
		return strings.HasPrefix(name, "_") && name != wasField && name != versionField
	})
}

func (s *formState) assets() []ui.Asset { return append(slices.Clip(s.page.Product.Assets), style) }
