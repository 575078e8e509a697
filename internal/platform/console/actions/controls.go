package actions

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

var rowNumbers = regexp.MustCompile(`\.\d+\.`)

// describe returns a field's words. Only an argument itself can be required of
// the browser: what is within one is needed only if that is given.
func (s *formState) describe(f field) ui.Field {
	hint, replaced := s.Hints[rowNumbers.ReplaceAllString(f.path, ".")]
	if !replaced {
		hint = forPeople(s.page, f.Description)
	}
	return ui.Field{
		Name: f.path, Label: labelOf(s.page, f.name), Hint: hint,
		Required: f.required && f.path == f.name && !f.takesFile(), Attrs: templ.Attributes{},
	}
}

var inputTypes = map[string]string{"date": "date", "email": "email", "uri": "url"}

// InputType returns the type of the input that takes text of a format, or "" for a plain one.
func InputType(format string) string { return inputTypes[format] }

// control returns what a person fills in for a field.
func (s *formState) control(f field) templ.Component {
	if f.member != nil {
		return f.member.Control(s.entries, f.path)
	}
	d := s.describe(f)
	switch f.kind() {
	case group:
		return groupControl(s, f, d)
	case week:
		return weekControl(s, f, d)
	case rows:
		return rowsControl(s, f, d)
	case moment:
		return momentControl(s, f, d)
	case choices:
		return chips(s.Checkboxes(d, s.optionsOf(f)))
	case choice:
		if s.Item != nil && f.Enum != nil && s.Get(f.path) != "" {
			return s.Select(d, s.optionsOf(f))
		}
		return s.Select(d, Optional(s.optionsOf(f)))
	case flag:
		if s.Item != nil || string(f.Default) == "false" {
			d.Hint = strings.NewReplacer("Yes if", "Tick this if", "Yes ", "This ").Replace(d.Hint)
			return s.Checkbox(d)
		}
		return s.Select(d, Optional([]ui.Option{{Value: "true", Label: "Yes"}, {Value: "false", Label: "No"}}))
	case yaml:
		d.Hint = strings.TrimSpace(d.Hint + " Write it in YAML or JSON.")
		d.Attrs["class"], d.Attrs["spellcheck"], d.Attrs["wrap"] = "code", "false", "off"
		return textControl(s, f, d)
	case lines:
		d.Hint = strings.TrimSpace(d.Hint + " One on each line.")
		return s.Textarea(d)
	case paragraph:
		return textControl(s, f, d)
	case amount:
		// A phone's decimal keypad has no minus sign.
		if d.Unit = s.page.Caller.Tenant.Currency; tool.Value(f.Minimum) >= 0 {
			d.Attrs["inputmode"] = "decimal"
		}
	case number:
		d.Unit, d.Attrs["inputmode"] = f.unit(), "numeric"
	case commas:
		if !f.holdsPeriods() {
			d.Unit = f.unit()
		}
	case line:
		// A browser joins the lines of an input, such as those of an address that came in a file.
		if strings.Contains(s.Get(f.path), "\n") {
			return s.Textarea(d)
		}
		// A time control cannot hold 24:00.
		if d.Type = inputTypes[f.Format]; f.Pattern == civil.ClockPattern && s.Get(f.path) != civil.Midnight.String() {
			d.Type = "time"
		}
	}
	d.Attrs["autocomplete"] = "off"
	if f.suggests() == nil {
		return s.Input(d)
	}
	d.Attrs["list"] = "list-" + f.path
	return templ.Join(s.Input(d), datalist("list-"+f.path, s.picks[f.name]))
}

// Optional puts a choice of none before the options.
func Optional(options []ui.Option) []ui.Option {
	return slices.Insert(options, 0, ui.Option{Label: "—"})
}

// wide reports whether a field takes a whole line of its form.
func (s *formState) wide(f field) bool {
	const maxShortLength = 254
	if f.member != nil {
		return true
	}
	switch f.kind() {
	case line:
		return f.MaxLength > maxShortLength || f.MaxLength == 200 && f.Format == "" && f.path == f.name
	case flag:
		return s.Item != nil || f.Default != nil
	case number, amount, choice, commas, moment:
		return false
	default:
		return true
	}
}

// faulty reports whether any of the fields has a fault.
func (s *formState) faulty(fields []field) (found bool) {
	s.walk(fields, func(f field) { found = found || s.ErrorOf(f.path) != "" })
	return found
}

// attributes makes a form that can hold a file, or the text of one, multipart.
func (s *formState) attributes() templ.Attributes {
	if slices.ContainsFunc(s.shown, field.takesFile) {
		return templ.Attributes{"enctype": "multipart/form-data"}
	}
	return nil
}

// action is the form's own address, whose query the page may have read.
func (s *formState) action() string { return s.page.R.URL.RequestURI() }

// noun is what one row of a list is called.
func (s *formState) noun(f field) string {
	return strings.TrimSuffix(strings.ToLower(ui.Words(f.name)), "s")
}

// lineOf returns the start of a text's line, counted from 1.
func lineOf(text string, n int) string {
	const maxLength = 120
	for line := range strings.Lines(text) {
		if n--; n == 0 {
			return fmt.Sprintf("%.*s", maxLength, strings.TrimSpace(line))
		}
	}
	return ""
}
