package actions

import (
	"bytes"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
)

// object is a JSON object whose shape is known only from a schema.
type object map[string]jsontext.Value

// closed is typed for a list of periods that is to be empty.
const closed = "closed"

var emptyList = jsontext.Value("[]")

// encode is for values made of text that has been checked to be UTF-8, which cannot fail.
func encode(v any) jsontext.Value {
	data, _ := tool.Encode(v)
	return data
}

// arguments reads the form as the capability's arguments.
func (s *formState) arguments() ([]byte, error) {
	fields := slices.DeleteFunc(slices.Clone(s.all), func(f field) bool {
		return !slices.ContainsFunc(s.shown, named(f.name)) && !s.Has(f.path)
	})
	members := s.members(s.Values, fields)
	if s.Has(wasField) && s.Problem == nil {
		s.keepChanges(members)
	}
	if s.Within != nil {
		value := encode([]object{members})
		for _, name := range slices.Backward(s.Within) {
			value = encode(object{name: value})
		}
		return value, s.Err()
	}
	return encode(members), s.Err()
}

// keepChanges drops what the person left as it was, which someone else may
// have changed meanwhile, and unsets what they emptied.
func (s *formState) keepChanges(members object) {
	values, _ := url.ParseQuery(s.Get(wasField))
	was := s.members(values, s.shown)
	var clearable, cleared []string
	if i := slices.IndexFunc(s.all, named(clearName)); i >= 0 {
		clearable = s.all[i].Items.Enum
	}
	for _, f := range s.shown {
		switch value := members[f.name]; {
		case f.required:
		case bytes.Equal(value, was[f.name]):
			delete(members, f.name)
		case value != nil:
		case slices.Contains(clearable, f.name):
			cleared = append(cleared, f.name)
		default:
			s.Fault(f.path, "a value")
		}
	}
	if cleared != nil {
		members[clearName] = encode(cleared)
	}
}

func (s *formState) members(values url.Values, fields []field) object {
	members := object{}
	for _, f := range fields {
		if value := s.read(values, f); value != nil {
			members[f.name] = value
		}
	}
	return members
}

// read returns a field's value, or nil if it was left empty.
func (s *formState) read(values url.Values, f field) jsontext.Value {
	text := strings.TrimSpace(values.Get(f.path))
	switch kind := f.kind(); {
	case kind == group || kind == week:
		return s.readGroup(values, f)
	case kind == rows || kind == choices || kind == commas || kind == lines:
		return s.readList(values, f)
	case kind == flag && (text != "" || s.Item != nil):
		return encode(text == "true")
	case kind == moment && values.Get(f.timePath()) != "":
		if text == "" {
			s.Fault(f.path, "a date as well as a time")
		}
		return encode(text + "T" + values.Get(f.timePath()))
	case text == "":
		return nil
	case kind == amount:
		return s.readAmount(f, text)
	case kind == yaml:
		return s.readYAML(f, values.Get(f.path))
	case f.takesFile():
		// Lines are counted from the first, blank or not.
		return encode(values.Get(f.path))
	}
	return scalar(f.schema, text)
}

// scalar leaves text that is no number as it is, for the decoder to name.
func scalar(s *schema, text string) jsontext.Value {
	if n, err := strconv.Atoi(text); err == nil && s.Type != "string" {
		return encode(n)
	}
	return encode(text)
}

func (s *formState) readGroup(values url.Values, f field) jsontext.Value {
	members := s.members(values, f.children())
	if len(members) == 0 && !f.required {
		return nil
	}
	for _, day := range f.Properties {
		if s.Item != nil && day.holdsPeriods() && members[day.name] == nil {
			members[day.name] = emptyList
		}
	}
	return encode(members)
}

func (s *formState) readList(values url.Values, f field) jsontext.Value {
	var items []jsontext.Value
	texts := values[f.path]
	switch f.kind() {
	case rows:
		texts = nil
		for i := range rowsIn(values, f) {
			items = append(items, encode(s.members(values, f.row(i).children())))
		}
	case commas:
		texts = strings.Split(strings.Join(texts, ","), ",")
	case lines:
		texts = strings.Split(strings.Join(texts, "\n"), "\n")
	default:
	}
	for _, text := range texts {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		if f.holdsPeriods() {
			if strings.EqualFold(text, closed) && len(texts) == 1 {
				return emptyList
			}
			if _, err := civil.ParsePeriod(text); err != nil {
				s.Fault(f.path, "times such as "+examplePeriod+", with commas between several")
				return nil
			}
		}
		items = append(items, scalar(f.Items, text))
	}
	if items == nil {
		return nil
	}
	return encode(items)
}

// readAmount checks the limits itself, since the decoder would state them in minor units.
func (s *formState) readAmount(f field, text string) jsontext.Value {
	currency := s.page.Caller.Tenant.Currency
	minor, err := money.Parse(text, currency)
	switch {
	case err != nil:
		s.Fault(f.path, err.Error())
	case f.Minimum != nil && minor < *f.Minimum:
		s.Fault(f.path, "at least "+money.Format(*f.Minimum, currency))
	case f.Maximum != nil && minor > *f.Maximum:
		s.Fault(f.path, "at most "+money.Format(*f.Maximum, currency))
	}
	return encode(minor)
}

func (s *formState) readYAML(f field, text string) jsontext.Value {
	source, err := document.Parse(f.name, []byte(text))
	if mistakes, ok := errors.AsType[document.Errors](err); ok {
		s.mistakes[f.path] = mistakes
		s.Fault(f.path, noMistakes)
		return nil
	}
	s.sources[f.path] = source
	return document.ShapeOf(f.source).JSON(source.Node)
}

// fillAll sets the fields from the members of a JSON object.
func (s *formState) fillAll(fields []field, value jsontext.Value) error {
	var members object
	err := json.Unmarshal(value, &members)
	for _, f := range fields {
		if member := members[f.name]; member != nil && err == nil {
			err = s.fill(f, member)
		}
	}
	return err
}

func (s *formState) fill(f field, value jsontext.Value) (err error) {
	var items []jsontext.Value
	if f.Type == "array" {
		err = json.Unmarshal(value, &items)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = textOf(item)
	}
	switch f.kind() {
	case group:
		return s.fillAll(f.children(), value)
	case week:
		days := f.children()
		err = s.fillAll(days, value)
		// With every day empty, the form would say that there are no hours of its own.
		if !slices.ContainsFunc(days, func(day field) bool { return s.Get(day.path) != "" }) {
			for _, day := range days {
				s.Set(day.path, closed)
			}
		}
	case rows:
		s.Set(f.path, strconv.Itoa(len(items)))
		for i, item := range items {
			err = errors.Join(err, s.fillAll(f.row(i).children(), item))
		}
	case choices:
		s.Values[f.path] = texts
	case commas:
		s.Set(f.path, strings.Join(texts, ", "))
	case lines:
		s.Set(f.path, strings.Join(texts, "\n"))
	case amount:
		var minor int
		err = json.Unmarshal(value, &minor)
		s.Set(f.path, money.Decimal(minor, s.page.Caller.Tenant.Currency))
	default:
		s.Set(f.path, lineBreaks.Replace(textOf(value)))
	}
	return err
}

// lineBreaks writes them as they come back from a browser, or an untouched field would count as changed.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// textOf returns a string's content, and any other value as JSON.
func textOf(value jsontext.Value) string {
	if text, err := jsontext.AppendUnquote(nil, value); err == nil {
		return string(text)
	}
	return string(value)
}
