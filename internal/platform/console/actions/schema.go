package actions

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/tool"
)

// schema is as much of a JSON Schema as it takes to choose a control. The
// capability's own decoder does the checking.
type schema struct {
	Type        string         `json:"type"`
	Description string         `json:"description"`
	Format      string         `json:"format"`
	Pattern     string         `json:"pattern"`
	Enum        []string       `json:"enum"`
	MaxLength   int            `json:"maxLength"`
	MaxItems    int            `json:"maxItems"`
	Minimum     *int           `json:"minimum"`
	Maximum     *int           `json:"maximum"`
	Default     jsontext.Value `json:"default"`
	Required    []string       `json:"required"`
	Items       *schema        `json:"items"`
	Properties  properties     `json:"properties"`
	// isMoney comes from the tool's Amounts.
	isMoney bool
}

type property struct {
	name string
	*schema
	source jsontext.Value
	// member is set for one of Form.Members.
	member *Member
}

// properties keeps the spec's order.
type properties []property

func (ps *properties) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	_, err := d.ReadToken()
	for err == nil && d.PeekKind() == '"' {
		var p property
		err = cmp.Or(json.UnmarshalDecode(d, &p.name), json.UnmarshalDecode(d, &p.source), json.Unmarshal(p.source, &p.schema))
		*ps = append(*ps, p)
	}
	if err == nil {
		_, err = d.ReadToken()
	}
	return err
}

// get returns the property of that name, or one whose schema is nil.
func (ps properties) get(name string) property {
	if i := slices.IndexFunc(ps, func(p property) bool { return p.name == name }); i >= 0 {
		return ps[i]
	}
	return property{}
}

// at returns the schema that a path of names leads to, passing through lists.
func (s *schema) at(path string) *schema {
	for name := range strings.SplitSeq(path, ".") {
		for s.Items != nil {
			s = s.Items
		}
		s = s.Properties.get(name).schema
	}
	return s
}

var parsed sync.Map

// inputOf returns a tool's schema, which is shared and must not be changed.
func inputOf(t *tool.Tool) *schema {
	known, ok := parsed.Load(t)
	if !ok {
		s := new(schema)
		if err := json.Unmarshal(t.InputSchema, s); err != nil {
			panic(fmt.Sprintf("actions: the schema of %s: %v", t.ID, err))
		}
		for _, path := range t.Amounts {
			s.at(path).isMoney = true
		}
		known, _ = parsed.LoadOrStore(t, s)
	}
	return known.(*schema)
}

// kind is a sort of control.
type kind int

const (
	line kind = iota
	paragraph
	number
	amount
	flag
	choice
	choices
	// commas is a list of short values on one line, and lines a list with one on each.
	commas
	lines
	// moment is a date with an optional time.
	moment
	group
	// week is a group of lists of periods, one for each day.
	week
	rows
	yaml
)

// field is a property at its place in a form.
type field struct {
	property
	// path is the control's name, such as rates.0.price.
	path     string
	required bool
	product  *console.Product
}

func (f field) children() []field {
	children := make([]field, len(f.Properties))
	for i, p := range f.Properties {
		children[i] = field{p, strings.TrimPrefix(f.path+"."+p.name, "."), slices.Contains(f.Required, p.name), f.product}
	}
	return children
}

func (f field) row(i int) field {
	return field{property{name: f.name, schema: f.Items}, f.path + "." + strconv.Itoa(i), true, f.product}
}

// The further controls of a field.
func (f field) timePath() string { return f.path + "._time" }
func (f field) filePath() string { return f.path + "._file" }

func (f field) kind() kind {
	const maxLineLength = 500
	switch f.Type {
	case "object":
		return f.objectKind()
	case "array":
		return f.listKind()
	case "boolean":
		return flag
	case "integer", "number":
		if f.isMoney {
			return amount
		}
		return number
	}
	switch {
	case f.Enum != nil || f.refers() != nil:
		return choice
	case f.Pattern == civil.MomentPattern:
		return moment
	case f.MaxLength > 2*maxLineLength || f.takesFile():
		return paragraph
	}
	return line
}

func (f field) objectKind() kind {
	hasRows := func(p property) bool { return p.Type == "array" && p.Items.Type == "object" }
	switch {
	case f.Properties == nil || slices.ContainsFunc(f.Properties, hasRows):
		return yaml
	case !slices.ContainsFunc(f.Properties, func(p property) bool { return !p.holdsPeriods() }):
		return week
	}
	return group
}

func (f field) listKind() kind {
	switch {
	case f.Items.Type == "object":
		return rows
	case f.Items.Enum != nil || f.refers() != nil:
		return choices
	case f.Items.Type != "string" || f.Items.Pattern != "":
		return commas
	}
	return lines
}

func (f field) takesFile() bool { return f.name == "csv" || f.name == "document" }

var patterns sync.Map

// holdsPeriods reports whether s is a list of stretches of a day.
func (s *schema) holdsPeriods() bool {
	if s.Type != "array" || s.Items.Pattern == "" {
		return false
	}
	holds, ok := patterns.Load(s.Items.Pattern)
	if !ok {
		holds = regexp.MustCompile(s.Items.Pattern).MatchString(examplePeriod)
		patterns.Store(s.Items.Pattern, holds)
	}
	return holds.(bool)
}

const examplePeriod = "09:00-17:00"
