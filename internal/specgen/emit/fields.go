package emit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/reference"
)

// referenceSet writes what the docs site is made from. The Markdown reference has the same fields.
func (e *emitter) referenceSet() error {
	set := reference.Set{
		Summary: e.Index.Summary, Endpoints: map[string]reference.Endpoint{}, Tools: map[string]reference.Tool{}, Members: map[string][]reference.Field{},
	}
	for _, endpoint := range e.Endpoints {
		set.Endpoints[endpoint.ID] = reference.Endpoint{Summary: endpoint.Summary, Problems: endpoint.ProblemCodes}
		for _, t := range endpoint.Tools() {
			if t.Public() {
				set.Tools[t.ID] = reference.Tool{Page: t.Module.ReferencePage(), Arguments: fieldsOf(t.Input), Result: fieldsOf(t.Output)}
			}
		}
	}
	for _, p := range e.Problems {
		if p.Members != nil {
			set.Members[p.Code] = fieldsOf(p.Members)
		}
	}
	for _, s := range e.Types {
		switch s.Name {
		case spec.ProblemSchema:
			set.Problem = fieldsOf(s)
		case spec.ProposedSchema:
			set.Proposed = fieldsOf(s)
		}
	}
	data, err := json.Marshal(set, json.Deterministic(true), jsontext.WithIndent("\t"))
	e.add("docs/reference.json", append(data, '\n'))
	return err
}

func fieldsOf(s *spec.Schema) []reference.Field { return fieldsAt("", s, map[string]string{}) }

// fieldsAt lists each struct's fields once; shown has the path at which each was listed.
func fieldsAt(prefix string, s *spec.Schema, shown map[string]string) (fields []reference.Field) {
	for _, field := range s.Fields() {
		inner := field.Schema
		f := reference.Field{Name: field.JSONName, Required: field.Required, Description: field.Description, Default: string(field.Default), Limits: limitsOf(inner)}
		for inner.Items != nil || inner.Values != nil {
			if inner.Items != nil {
				inner, f.Wrap = inner.Items, f.Wrap+"[]"
			} else {
				inner, f.Wrap = inner.Values, f.Wrap+".*"
			}
			if limits := limitsOf(inner); limits != nil {
				f.Limits = append(f.Limits, "each "+strings.Join(limits, ", "))
			}
		}
		f.Type, f.Enum = cmp.Or(formatNames[inner.Format], inner.Format, inner.Type), inner.Enum
		if f.Like = shown[inner.Name]; inner.IsStruct() && f.Like == "" {
			path := prefix + f.Name + f.Wrap
			shown[inner.Name] = path
			f.Fields = fieldsAt(path+".", inner, shown)
		}
		fields = append(fields, f)
	}
	return fields
}

// formatNames has words for the formats that JSON Schema lacks.
var formatNames = map[string]string{"moment": "date-time, offset optional", "clock": "time as HH:MM"}

func limitsOf(s *spec.Schema) (limits []string) {
	count := func(least, most int, noun string) {
		switch {
		case least > 0 && most > 0:
			limits = append(limits, fmt.Sprintf("%d to %d %s", least, most, noun))
		case most > 0:
			limits = append(limits, fmt.Sprintf("up to %d %s", most, noun))
		case least == 1:
			limits = append(limits, "not empty")
		case least > 0:
			limits = append(limits, fmt.Sprintf("%d %s or more", least, noun))
		}
	}
	switch {
	case s.Minimum != "" && s.Maximum != "":
		limits = append(limits, fmt.Sprintf("%s to %s", s.Minimum, s.Maximum))
	case s.Minimum != "":
		limits = append(limits, fmt.Sprintf("%s or more", s.Minimum))
	case s.Maximum != "":
		limits = append(limits, fmt.Sprintf("up to %s", s.Maximum))
	}
	count(s.MinLength, s.MaxLength, "characters")
	count(s.MinItems, s.MaxItems, "items")
	count(0, s.MaxProperties, "entries")
	if s.UniqueItems {
		limits = append(limits, "no repeats")
	}
	if s.Pattern != "" {
		limits = append(limits, cmp.Or(s.Expected, "matching `"+s.Pattern+"`"))
	}
	return limits
}
