package spec

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool/document"
)

// Place is where a part of the model was written.
type Place struct {
	document.Source
	// Start is the part's key, or its first line if it has none.
	Start document.Position
	// faulty is set when a field could not be read, so that later checks do not
	// report what only follows from that.
	faulty bool
	// nullable is set for a schema that was written as a choice between itself and null.
	nullable bool
}

// Of returns where a field was written, or with more steps, an item within it.
func (p *Place) Of(steps ...any) document.Position {
	if len(steps) == 0 || !p.has(steps[0].(string)) {
		return p.Start
	}
	var pointer strings.Builder
	for _, step := range steps {
		if i, ok := step.(int); ok {
			step = strconv.Itoa(i)
		}
		pointer.WriteString("/" + step.(string))
	}
	return p.At(pointer.String())
}

func (p *Place) has(field string) bool { return slices.Contains(p.fields(), field) }

func (p *Place) fields() (names []string) {
	if p.Node != nil {
		for key := range document.Pairs(p.Node) {
			names = append(names, key.Value)
		}
	}
	return names
}

// Named is a mapping that keeps its order.
type Named[T any] []struct {
	Name  string
	Value T
}

// reader fills the model's structs from one file, by their tags.
type reader struct {
	file string
	errs *document.Errors
}

// slot describes the field being read, for messages.
type slot struct {
	name string
	mark *yaml.Node
	tag  reflect.StructTag
}

var (
	nodeType   = reflect.TypeFor[*yaml.Node]()
	numberType = reflect.TypeFor[Number]()
	jsonNumber = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?$`)
)

func (r reader) at(n *yaml.Node) document.Position {
	return document.Position{File: r.file, Line: n.Line, Column: n.Column}
}

func (r reader) errorf(n *yaml.Node, format string, args ...any) bool {
	err := r.at(n).Errorf(format, args...)
	err.Message = strings.TrimSpace(err.Message)
	*r.errs = append(*r.errs, err)
	return false
}

func (r reader) mustBe(n *yaml.Node, s slot, what string) bool {
	return r.errorf(n, "%s must be %s. %s", s.name, what, s.tag.Get("help"))
}

// value reads n into v, and reports whether it could.
func (r reader) value(n *yaml.Node, v reflect.Value, s slot) bool {
	switch kind := v.Kind(); {
	case v.Type() == nodeType:
		v.Set(reflect.ValueOf(n))
		return true
	case kind == reflect.Pointer:
		if n.Value == "false" && takesFalse(s.tag) {
			return true
		}
		v.Set(reflect.New(v.Type().Elem()))
		return r.mapping(n, v.Elem(), s)
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
		return r.named(n, v, s)
	case kind == reflect.Slice:
		return r.list(n, v, s)
	default:
		return r.scalar(n, v, s)
	}
}

func (r reader) scalar(n *yaml.Node, v reflect.Value, s slot) bool {
	plain := n.Kind == yaml.ScalarNode && !document.IsNull(n)
	switch {
	case v.Type() == numberType:
		if !plain || !jsonNumber.MatchString(n.Value) {
			return r.mustBe(n, s, "a number")
		}
		v.SetString(n.Value)
	case v.Kind() == reflect.Int:
		i, err := strconv.ParseUint(n.Value, 10, 31)
		if !plain || err != nil {
			return r.mustBe(n, s, "a whole number")
		}
		v.SetInt(int64(i))
	case v.Kind() == reflect.Bool:
		if n.Tag != "!!bool" {
			return r.mustBe(n, s, "true or false")
		}
		v.SetBool(strings.EqualFold(n.Value, "true"))
	case n.Kind == yaml.SequenceNode && takesNull(s.tag):
		return r.errorf(n, "%s must be one type, since many clients refuse a union. %s", s.name, unionFix(n))
	case !plain:
		return r.mustBe(n, s, "text")
	case strings.ContainsAny(n.Value, "\x00\ufeff"):
		return r.mustBe(n, s, "text without a NUL or a byte-order mark")
	default:
		if allowed := strings.Split(s.tag.Get("enum"), ","); allowed[0] != "" && !slices.Contains(allowed, n.Value) {
			return r.errorf(n, "%s cannot be %q. %s %s", s.name, n.Value, suggest.Hint(n.Value, allowed), s.tag.Get("help"))
		}
		v.SetString(strings.TrimSuffix(n.Value, "\n"))
	}
	return true
}

func (r reader) list(n *yaml.Node, v reflect.Value, s slot) bool {
	if n.Kind != yaml.SequenceNode {
		return r.mustBe(n, s, "a list, such as [a, b]")
	}
	v.Set(reflect.MakeSlice(v.Type(), len(n.Content), len(n.Content)))
	ok := true
	for i, item := range n.Content {
		// A struct that cannot be read is marked itself, and does not spoil its list.
		read := r.value(item, v.Index(i), slot{"an item of " + s.name, item, s.tag})
		ok = ok && (read || v.Index(i).Kind() == reflect.Pointer)
	}
	return ok
}

func (r reader) named(n *yaml.Node, v reflect.Value, s slot) bool {
	if n.Kind != yaml.MappingNode {
		return r.mustBe(n, s, "a mapping of names")
	}
	for key, value := range document.Pairs(n) {
		entry := reflect.New(v.Type().Elem()).Elem()
		entry.Field(0).SetString(key.Value)
		r.value(value, entry.Field(1), slot{name: key.Value, mark: key})
		v.Set(reflect.Append(v, entry))
	}
	return true
}

// mapping reads a struct whose first field is its Place.
func (r reader) mapping(n *yaml.Node, v reflect.Value, s slot) bool {
	place := v.Field(0).Addr().Interface().(*Place)
	*place = Place{Source: document.Source{File: r.file, Node: n}, Start: r.at(s.mark)}
	names, fields := taggedFields(v.Type())
	if n.Kind != yaml.MappingNode {
		place.faulty = true
		if v.Type() == reflect.TypeFor[Schema]() {
			return r.mustBe(n, s, "a schema, such as {type: string} or {$ref: Name}")
		}
		return r.mustBe(n, s, "a mapping of "+strings.Join(names, ", "))
	}
	if v.Type() == reflect.TypeFor[Schema]() {
		n, place.nullable = withoutNull(n)
		place.Node = n
	}
	var misspelt []string
	for key, value := range document.Pairs(n) {
		i := slices.Index(names, key.Value)
		if i < 0 || key.Value == "anyOf" {
			place.faulty = true
			r.errorf(key, "%s", unknownField(v.Type(), key.Value, value, names))
			if best, near := suggest.Nearest(key.Value, names); near {
				misspelt = append(misspelt, best)
			}
			continue
		}
		target := v.FieldByIndex(fields[i].Index)
		if !r.value(value, target, slot{key.Value, key, fields[i].Tag}) && target.Kind() != reflect.Pointer {
			place.faulty = true
		} else if isRequired(fields[i]) && isEmpty(target) {
			r.errorf(key, "%s is empty. %s", key.Value, fields[i].Tag.Get("help"))
		}
	}
	for i, field := range fields {
		if isRequired(field) && !place.has(names[i]) && !slices.Contains(misspelt, names[i]) {
			r.errorf(s.mark, "%s has no %s. Add it%s. %s", s.name, names[i], choices(field), field.Tag.Get("help"))
		}
	}
	return !place.faulty
}

func taggedFields(t reflect.Type) (names []string, fields []reflect.StructField) {
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("spec"), ","); name != "" {
			names, fields = append(names, name), append(fields, field)
		}
	}
	return names, fields
}

func isRequired(field reflect.StructField) bool {
	return strings.HasSuffix(field.Tag.Get("spec"), ",required")
}

func takesFalse(tag reflect.StructTag) bool { return strings.HasSuffix(tag.Get("spec"), ",orfalse") }

// takesNull marks the field that may be written as [VALUE, null].
func takesNull(tag reflect.StructTag) bool { return strings.HasSuffix(tag.Get("spec"), ",ornull") }

func isEmpty(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Len() == 0 || v.Kind() == reflect.String && strings.TrimSpace(v.String()) == ""
}

func choices(field reflect.StructField) string {
	if values := field.Tag.Get("enum"); values != "" {
		return ", as one of " + strings.ReplaceAll(values, ",", ", ")
	}
	return ""
}
