package actions

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
	spreadsheet "example.com/lattice/internal/tool/sheet"
)

const clearName = "clear"

// entries is what a person has typed.
type entries = ui.Form

// formState is a Form at one request.
type formState struct {
	Form
	*entries
	page *console.Page
	// all is every argument. Those shown are also in parts.
	all, shown []field
	parts      []part
	picks      map[string][]ui.Option
	// sources has the YAML that fields held, by path, to give a fault its line.
	sources map[string]document.Source
	// mistakes is what is wrong within that YAML, and within files.
	mistakes map[string]document.Errors
}

// part is a Group with its fields.
type part struct {
	Group
	fields []field
}

func newFormState(p *console.Page, f Form) *formState {
	f.Title = cmp.Or(f.Title, f.Tool.Title)
	s := &formState{
		Form: f, entries: p.Form, page: p,
		picks: map[string][]ui.Option{}, sources: map[string]document.Source{}, mistakes: map[string]document.Errors{},
	}
	root := inputOf(f.Tool)
	for _, name := range f.Within {
		root = root.Properties.get(name).schema
	}
	if f.Within != nil {
		root = root.Items
	}
	s.all = field{property: property{schema: root}, product: &p.Product}.children()
	for i, argument := range s.all {
		if members := f.Members[argument.name]; members != nil {
			s.all[i].schema = &schema{Type: "object"}
			for _, m := range members {
				s.all[i].Properties = append(s.all[i].Properties, property{name: m.Key, schema: &schema{Type: "string"}, member: &m})
			}
		}
	}
	for i := range s.all {
		s.all[i].required = s.all[i].required || slices.Contains(f.Require, s.all[i].name)
	}
	s.arrange()
	return s
}

func named(name string) func(field) bool { return func(f field) bool { return f.name == name } }

// arrange puts the fields that are shown in their groups.
func (s *formState) arrange() {
	groups := s.Groups
	if groups == nil {
		groups = []Group{{}}
	}
	var placed []string
	for _, g := range groups {
		placed = append(placed, g.Fields...)
	}
	for _, g := range groups {
		var fields []field
		for _, name := range g.Fields {
			fields = append(fields, s.all[slices.IndexFunc(s.all, named(name))])
		}
		if g.Fields == nil {
			fields = slices.DeleteFunc(slices.Clone(s.all), func(f field) bool { return slices.Contains(placed, f.name) })
		}
		fields = slices.DeleteFunc(fields, func(f field) bool {
			return s.Fixed.Has(f.name) || slices.Contains(s.Omit, f.name) || f.name == clearName && s.Item != nil
		})
		if len(fields) > 0 {
			s.parts, s.shown = append(s.parts, part{g, fields}), append(s.shown, fields...)
		}
	}
}

// begin gives the fields their first values.
func (s *formState) begin() error {
	s.Values = url.Values{}
	if s.Item != nil {
		item, err := tool.Encode(s.Item)
		if err == nil {
			err = s.fillAll(s.shown, item)
		}
		if err != nil {
			return err
		}
	}
	maps.Copy(s.Values, s.Start)
	for _, f := range s.shown {
		if day, clock, ok := strings.Cut(s.Get(f.path), "T"); ok && f.kind() == moment {
			s.Set(f.path, day)
			s.Set(f.timePath(), clock[:min(len(clock), len("15:04"))])
		}
		if f.kind() == rows && f.required && !s.Has(f.path) {
			s.Set(f.path, "1")
		}
	}
	if s.Version != "" {
		s.Set(versionField, s.Version)
	}
	if s.Item != nil && !s.New {
		s.Set(wasField, s.Encode())
	}
	return nil
}

// rowsIn returns how many rows a list has. Its own field holds the number.
func rowsIn(values url.Values, f field) int {
	n, _ := strconv.Atoi(values.Get(f.path))
	return max(0, min(n, f.MaxItems))
}

// changeRows adds or removes a row, and reports whether that is what was asked.
func (s *formState) changeRows() bool {
	for _, f := range s.shown {
		if f.kind() != rows {
			continue
		}
		n := rowsIn(s.Values, f)
		if s.Get(addField) == f.path {
			s.Set(f.path, strconv.Itoa(n+1))
		}
		for i, after := 0, false; i < n; i++ {
			if after = after || s.Get(removeField) == f.row(i).path; after {
				s.Set(f.path, strconv.Itoa(n-1))
				next := f.row(i + 1).children()
				for j, cell := range f.row(i).children() {
					s.Values[cell.path] = s.Values[next[j].path]
				}
			}
		}
	}
	return s.Has(addField) || s.Has(removeField)
}

// takeFiles puts the text of each file that was sent in its field.
func (s *formState) takeFiles() {
	for _, f := range s.shown {
		file, header, err := s.page.R.FormFile(f.filePath())
		if err != nil {
			continue
		}
		data, err := io.ReadAll(file)
		if err = errors.Join(err, file.Close()); err == nil {
			data, err = spreadsheet.Text(header.Filename, data)
		}
		switch {
		case err != nil:
			s.Fault(f.filePath(), "a text file. "+strings.TrimSuffix(err.Error(), "."))
		case len(data) == 0:
			s.Fault(f.filePath(), "a file that is not empty")
		default:
			s.Set(f.path, string(data))
		}
	}
}

// walk visits the fields, and those within them first.
func (s *formState) walk(fields []field, visit func(field)) {
	for _, f := range fields {
		switch f.kind() {
		case group, week:
			s.walk(f.children(), visit)
		case rows:
			for i := range rowsIn(s.Values, f) {
				s.walk(f.row(i).children(), visit)
			}
		default:
		}
		visit(f)
	}
}

// placeFaults moves each fault to the nearest field that holds it, and a fault within YAML to its line.
func (s *formState) placeFaults() {
	refusal := *s.Problem
	s.Problem = &refusal
	faults := refusal.Errors
	refusal.Detail = detailForPeople(refusal.Detail)
	if refusal.Errors = nil; len(faults) > 0 && refusal.Is(problems.ErrInvalidArguments) {
		refusal.Detail = "Nothing was changed. Correct the form and send it again."
	}
	if refusal.Is(problems.ErrIdempotencyKeyReused) {
		refusal.Detail = "This form was sent once already, with other values. Send it again to make a second change."
	}
	for i, fault := range faults {
		fault.Path = strings.TrimPrefix(fault.Path, s.itemPath())
		placed := false
		s.walk(s.shown, func(f field) {
			at := "/" + strings.ReplaceAll(f.path, ".", "/")
			if placed || !strings.HasPrefix(fault.Path+"/", at+"/") || strings.HasSuffix(fault.Path, "/_file") {
				return
			}
			if source, ok := s.sources[f.path]; ok {
				s.mistakes[f.path] = append(s.mistakes[f.path], source.Locate(faults[i:i+1], at)...)
				fault.Expected = noMistakes
			}
			fault.Path, placed = at, true
		})
		if !slices.Contains(refusal.Errors, fault) {
			refusal.Errors = append(refusal.Errors, fault)
		}
	}
}

const noMistakes = "none of the mistakes listed beneath it"

// itemPath leads to the form's item within the arguments.
func (f Form) itemPath() string {
	if f.Within == nil {
		return ""
	}
	return "/" + strings.Join(f.Within, "/") + "/0"
}
