package document

import (
	"iter"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/tool/problem"
)

// Source is a parsed file, or a value within one. It has no aliases and no repeated keys.
type Source struct {
	File string
	Node *yaml.Node
}

// Pairs yields a mapping's keys and values.
func Pairs(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

// At returns where the value at a JSON Pointer is written: at its key, if it
// has one. For a value that is missing, it is the nearest one that holds it.
func (s Source) At(pointer string) Position {
	if s.Node == nil {
		return Position{File: s.File}
	}
	mark, _ := s.find(pointer)
	return Position{s.File, mark.Line, mark.Column}
}

func (s Source) find(pointer string) (mark, node *yaml.Node) {
	mark, node = s.Node, s.Node
	for token := range jsontext.Pointer(pointer).Tokens() {
		key, value := child(node, token)
		if value == nil {
			break
		}
		mark, node = key, value
	}
	return mark, node
}

func child(n *yaml.Node, token string) (mark, value *yaml.Node) {
	if i, err := strconv.Atoi(token); err == nil && n.Kind == yaml.SequenceNode && i >= 0 && i < len(n.Content) {
		return n.Content[i], n.Content[i]
	}
	for key, value := range Pairs(n) {
		if key.Value == token {
			return key, value
		}
	}
	return nil, nil
}

// Errorf returns a mistake in the value at a JSON Pointer.
func (s Source) Errorf(pointer, format string, args ...any) Error {
	return s.At(pointer).Errorf(format, args...)
}

// Locate gives each fault its line. The faults' paths lead to s after prefix.
func (s Source) Locate(faults []problem.Fault, prefix string) Errors {
	errs := make(Errors, len(faults))
	for i, fault := range faults {
		if jsontext.Pointer(prefix).Contains(jsontext.Pointer(fault.Path)) {
			fault.Path = fault.Path[len(prefix):]
		}
		if errs[i] = s.Errorf(fault.Path, "%s", fault); s.Node != nil {
			_, value := s.find(fault.Path)
			if cause, found := joinedFault(s.File, value); found {
				errs[i] = cause
			}
		}
	}
	return errs
}
