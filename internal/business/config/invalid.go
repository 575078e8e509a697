package config

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Adapt makes config.plan and config.apply check the valid parts of a document that fails its schema against the
// business too, so that one reply has both kinds of mistake.
func (Handlers) Adapt(h *tool.Handler) {
	if h.Tool != tools.ConfigPlan.Tool && h.Tool != tools.ConfigApply.Tool {
		return
	}
	decode, run := h.Decode, h.Run
	h.Decode = func(arguments []byte) (any, error) {
		in, err := decode(arguments)
		if f, ok := salvage(arguments, err); ok {
			return f, nil
		}
		return in, err
	}
	h.Run = func(ctx context.Context, call *tool.Call, in any) (any, error) {
		if f, ok := in.(invalidDocument); ok {
			return nil, f.refusal(ctx, call)
		}
		return run(ctx, call, in)
	}
}

// invalidDocument is the valid part of a document that failed its schema. It is checked for more faults, and never applied.
type invalidDocument struct {
	Document api.TenantDocument
	Faults   []problem.Fault
	// Cut is the paths of the fields and items that Document lacks.
	Cut []jsontext.Pointer
}

type rawObject = map[string]jsontext.Value

// salvage reads a document again without the fields that its decoder refused.
func salvage(arguments []byte, refusal error) (f invalidDocument, ok bool) {
	p, ok := errors.AsType[*problem.Problem](refusal)
	var in struct {
		Document rawObject `json:"document"`
	}
	if !ok || len(p.Errors) == 0 || len(p.Errors) >= maxFaults || json.Unmarshal(arguments, &in) != nil {
		return f, false
	}
	f.Faults = p.Errors
	// within holds each section's faults, as the rest of their paths.
	within := map[string][][]string{}
	for _, fault := range p.Errors {
		path := slices.Collect(jsontext.Pointer(fault.Path).Tokens())
		if len(path) < 2 || path[0] != "document" {
			return f, false
		}
		within[path[1]] = append(within[path[1]], path[2:])
	}
	for name, paths := range within {
		in.Document[name] = f.prune(jsontext.Pointer("/document").AppendToken(name), in.Document[name], paths)
		if in.Document[name] == nil {
			delete(in.Document, name)
		}
	}
	pruned, err := tools.ConfigPlan.Decode(encode(in))
	f.Document = pruned.Document
	return f, err == nil
}

// prune returns a section without the fields that these paths lead through, or
// nil if it is faulty as a whole.
func (f *invalidDocument) prune(at jsontext.Pointer, section jsontext.Value, paths [][]string) jsontext.Value {
	if slices.ContainsFunc(paths, func(path []string) bool { return len(path) == 0 }) {
		return nil
	}
	if section.Kind() == '{' {
		for _, path := range paths {
			section = f.pruneItem(at, section, path)
		}
		return section
	}
	var items []jsontext.Value
	if json.Unmarshal(section, &items) != nil {
		return nil
	}
	for _, path := range paths {
		if i, err := strconv.Atoi(path[0]); err == nil && i < len(items) {
			items[i] = f.pruneItem(at.AppendToken(path[0]), items[i], path[1:])
		}
	}
	return encode(items)
}

// pruneItem is prune for one item. An item with no usable key is replaced by a placeholder, so that later items keep
// their indexes.
func (f *invalidDocument) pruneItem(at jsontext.Pointer, item jsontext.Value, path []string) jsontext.Value {
	var fields rawObject
	if len(path) == 0 || path[0] == "key" || json.Unmarshal(item, &fields) != nil {
		f.Cut = append(f.Cut, at)
		return encode(rawObject{"key": encode("0-unreadable-" + at.LastToken())})
	}
	f.Cut = append(f.Cut, at.AppendToken(path[0]))
	delete(fields, path[0])
	return encode(fields)
}

func (f invalidDocument) refusal(ctx context.Context, call *tool.Call) error {
	d, err := newDraft(ctx, call, wholeDocument(f.Document))
	if err != nil && !errors.Is(err, problems.ErrInvalidArguments) {
		return err
	}
	d.faults = slices.Concat(f.Faults, slices.DeleteFunc(d.faults, func(fault problem.Fault) bool {
		return slices.ContainsFunc(f.Cut, func(cut jsontext.Pointer) bool { return cut.Contains(jsontext.Pointer(fault.Path)) })
	}))
	d.faults = d.faults[:min(len(d.faults), maxFaults)]
	return d.refusal()
}
