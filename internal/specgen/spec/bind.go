package spec

import (
	"slices"
	"strings"
)

// Binding is how a read's arguments and result map onto its query. Values are
// Go expressions over in, row and call.
type Binding struct {
	*Query
	Arguments []Assignment
	// After and Keys are the parameters that take a cursor and the columns that make one.
	After, Keys []string
	Row         *Schema
	Fields      []Assignment
}

// Assignment gives a parameter or a field its value.
type Assignment struct{ Name, Value string }

// sameName matches Go names that sqlc and the spec capitalise differently.
func sameName(a, b string) bool { return strings.EqualFold(a, b) }

func columnNamed(columns []Column, name string) (Column, bool) {
	i := slices.IndexFunc(columns, func(c Column) bool { return sameName(c.Name, name) })
	if i < 0 {
		return Column{}, false
	}
	return columns[i], true
}

// sqlName spells a Go name as SQL does.
func sqlName(name string) string {
	return strings.ToLower(strings.Join(words.FindAllString(name, -1), "_"))
}

func (l *loader) bind(t *Tool) {
	q, at := l.queries[t.QueryName], t.Of("query")
	b := &Binding{Query: q, Row: t.Output}
	if t.List != nil {
		b.Row = t.List
	}
	switch {
	case q == nil:
		missing(l, at, "query", t.QueryName, l.queries)
	case t.Tier != "read":
		l.errorf(at, "only a read can be bound to a query. Remove query and write a handler, which reports its effects.")
	case q.writes() != "":
		l.errorf(at, "%s has %s, and a read can neither change nor lock rows. Bind a SELECT, or choose the tier write or propose and write a handler.",
			t.QueryName, q.writes())
	case q.RowType == "" || !b.Row.IsStruct():
		l.errorf(at, "%s must select at least two columns, for the properties of an object.", t.QueryName)
	case q.Many && t.List == nil:
		l.errorf(at, "%s is a :many query. Give the tool list in place of output, or make the query :one.", t.QueryName)
	case !q.Many && t.List != nil:
		l.errorf(at, "a list needs a :many query, and %s is :one. Change one of them.", t.QueryName)
	default:
		if !q.Many && !slices.ContainsFunc(t.Problems, func(p *Problem) bool { return p.Code == "not-found" }) {
			l.errorf(at, "%s may find no row. Add not-found to the tool's problems.", t.QueryName)
		}
		l.bindParams(t, b)
		l.checkOrder(t, b)
		l.bindColumns(t, b)
		t.Binding = b
	}
}

func (l *loader) bindParams(t *Tool, b *Binding) {
	at, fields, paged := t.Of("query"), t.Input.Fields(), false
	if b.Many {
		fields = fields[:len(fields)-2] // cursor and limit
	}
	for _, param := range b.Params {
		name := sqlName(param.Name)
		i := slices.IndexFunc(fields, func(f Field) bool { return sameName(f.GoName, param.Name) })
		key, isKey := columnNamed(b.Columns, strings.TrimPrefix(GoName(param.Name), "After"))
		switch {
		case i >= 0:
			field := fields[i]
			fields = slices.Delete(fields, i, i+1)
			value, ok := convert("in."+field.GoName, field.FieldType(), param.Type, field.Schema)
			if !ok && field.Default != nil {
				value, ok = convert("*in."+field.GoName, field.GoType(), param.Type, field.Schema)
			}
			if !ok {
				l.errorf(field.Start, "the argument %s is %s in Go, but the parameter %s of %s is %s. Cast the parameter, and take an optional argument with sqlc.narg(%[3]s).",
					field.JSONName, field.FieldType(), name, t.QueryName, param.Type)
			}
			b.Arguments = append(b.Arguments, Assignment{param.Name, value})
		case b.Many && name == "page_size" && param.Type == "int":
			paged = true
			b.Arguments = append(b.Arguments, Assignment{param.Name, "*in.Limit + 1"})
		case b.Many && strings.HasPrefix(name, "after_") && isKey && param.Type == "*"+key.Type:
			b.After, b.Keys = append(b.After, param.Name), append(b.Keys, key.Name)
		case name == "now" && param.Type == "time.Time":
			b.Arguments = append(b.Arguments, Assignment{param.Name, "call.Now"})
		default:
			l.errorf(at, "nothing gives %s its parameter %s (%s in Go). Add that argument; or for paging write sqlc.narg(after_COLUMN), cast to the type of a selected column that is never null, and LIMIT @page_size::int.", t.QueryName, name, param.Type)
		}
	}
	for _, field := range fields {
		l.errorf(field.Start, "%s does not use the argument %s. Add the parameter @%s to it, or remove the argument.", t.QueryName, field.JSONName, sqlName(field.GoName))
	}
	if b.Many && (!paged || b.After == nil) {
		l.errorf(at, "%s is not paged. Order it by unique columns, start after sqlc.narg(after_COLUMN) for each, and end it with LIMIT @page_size::int.", t.QueryName)
	}
}

func (l *loader) bindColumns(t *Tool, b *Binding) {
	at, used := t.Of("query"), slices.Clone(b.Keys)
	zone := "call.Tenant.Zone"
	if column, ok := columnNamed(b.Columns, "timezone"); ok && column.Type == "string" {
		zone, used = "call.ZoneOr(row."+column.Name+")", append(used, column.Name)
	}
	for _, field := range b.Row.Fields() {
		column, found := columnNamed(b.Columns, field.GoName)
		if !found {
			if field.Required {
				l.errorf(at, "%s selects no column for the required property %s. Select one as %s.", t.QueryName, field.JSONName, sqlName(field.GoName))
			}
			continue
		}
		used = append(used, column.Name)
		value, from := "row."+column.Name, column.Type
		switch from {
		case "time.Time":
			value += ".In(" + zone + ")"
		case "*time.Time":
			value = "civil.InZone(" + value + ", " + zone + ")"
		}
		value, ok := convert(value, from, field.FieldType(), field.Schema)
		if !ok {
			l.errorf(at, "the column %s of %s is %s in Go, but the property %s is %s. Cast the column, make the property optional if the column can be null, and keep rows flat.",
				sqlName(column.Name), t.QueryName, from, field.JSONName, field.FieldType())
		}
		if inner, boxed := strings.CutPrefix(value, "new("); boxed && from == "string" {
			value = "tool.Optional(" + inner
		}
		b.Fields = append(b.Fields, Assignment{field.GoName, value})
	}
	for _, column := range b.Columns {
		if !slices.Contains(used, column.Name) {
			l.errorf(at, "%s selects %s, which the result has no property for. Add the property, or do not select it.", t.QueryName, sqlName(column.Name))
		}
	}
}

// convert returns a Go expression of one type as another. Only an enum changes
// type, to or from a string; a value can also become a pointer.
func convert(value, from, to string, s *Schema) (string, bool) {
	plain := func(goType string) string {
		if s.Enum != nil {
			return strings.Replace(goType, s.GoType(), "string", 1)
		}
		return goType
	}
	switch {
	case from == to:
		return value, true
	case plain(from) == plain(to) && to[0] == '*':
		return "(" + to + ")(" + value + ")", true
	case plain(from) == plain(to):
		return to + "(" + value + ")", true
	case to[0] == '*' && from[0] != '*':
		value, ok := convert(value, from, to[1:], s)
		return "new(" + value + ")", ok
	}
	return "", false
}
