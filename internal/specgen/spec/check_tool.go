package spec

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/tool/document"
)

var toolID = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*(\.[A-Za-z][A-Za-z0-9_-]*)*$`)

const (
	toolIDRule     = "a tool's id is letters, digits, _ and -, with a dot between its parts, such as tickets.mark_done"
	moduleNameRule = "a module's name is lower-case words joined by hyphens"
)

// CheckNames returns the rule that a new tool's id or its module's name would break.
func CheckNames(id, module string) error {
	switch {
	case !toolID.MatchString(id):
		return errors.New(toolIDRule)
	case !moduleName.MatchString(module):
		return errors.New(moduleNameRule)
	}
	return nil
}

func (l *loader) checkTools() {
	ids, parks := map[string]*Tool{}, false
	for _, m := range l.spec.Modules {
		for _, t := range m.Tools {
			if first := ids[t.ID]; first != nil {
				l.errorf(t.Start, "the tool %s is already at %s. Rename or remove one.", t.ID, first.Start)
				continue
			}
			ids[t.ID], parks = t, parks || t.Parks()
			if !toolID.MatchString(t.ID) {
				l.errorf(t.Start, "%s.", toolIDRule)
				continue
			}
			l.checkTool(t)
		}
	}
	for _, t := range ids {
		if t.Relays != "" {
			relayProblems(t)
		}
		for _, example := range t.Examples {
			if (t.Relays != "" || t.Forwards) && example.ArgumentsNode != nil {
				l.checkRelayed(t.File, example.ArgumentsNode, ids)
			}
		}
	}
	if parks {
		l.builtIn(ProposedSchema, "a propose-tier call gives its proposal in that form")
	}
}

// checkRelayed checks each call within an example: a mapping of id and arguments.
func (l *loader) checkRelayed(file string, n *yaml.Node, tools map[string]*Tool) {
	members := map[string]*yaml.Node{}
	if n.Kind == yaml.MappingNode {
		for key, value := range document.Pairs(n) {
			members[key.Value] = value
		}
	}
	id, arguments := members["id"], members["arguments"]
	switch {
	case id == nil || arguments == nil:
		for _, inner := range n.Content {
			l.checkRelayed(file, inner, tools)
		}
	case tools[id.Value] == nil:
		missing(l, document.Position{File: file, Line: id.Line, Column: id.Column}, "capability", id.Value, tools)
	case tools[id.Value].Input != nil && len(l.errs) == 0:
		l.checkValue(tools[id.Value].Input, file, arguments, "the example")
	}
}

// relayProblems adds the problems of the capabilities that t runs in turn.
func relayProblems(t *Tool) {
	for _, other := range t.Module.Endpoint.Tools() {
		for _, p := range other.Problems {
			if other.Capability && other.Tier == t.Relays && other.Relays == "" && !slices.Contains(t.Problems, p) {
				t.Problems = append(slices.Clip(t.Problems), p)
			}
		}
	}
}

func (l *loader) checkTool(t *Tool) {
	t.GoName = GoName(strings.TrimPrefix(t.ID, t.Module.Endpoint.Prefix))
	before := len(l.errs)
	if l.claim(l.toolNames, "the tool "+t.ID, t.Start, t.GoName); len(l.errs) > before {
		return
	}
	// These are the names that oapi-codegen gives to the parts of an operation.
	l.claim(l.apiNames, "the client of "+t.ID, t.Start, t.GoName+"Response", t.GoName+"Params", t.GoName+"JSONRequestBody",
		"New"+t.GoName+"Request", "New"+t.GoName+"RequestWithBody", "Parse"+t.GoName+"Response")
	own := l.problemsOf(&t.Place, t.ProblemCodes)
	t.Problems = slices.Concat(own, slices.DeleteFunc(slices.Clone(t.Problems), func(p *Problem) bool { return slices.Contains(own, p) }))
	if !t.faulty && !t.Module.Endpoint.faulty {
		l.checkPolicy(t)
	}
	if !l.checkShapes(t) {
		return
	}
	for _, example := range t.Examples {
		if example.faulty {
			continue
		}
		arguments := example.ArgumentsNode
		if arguments == nil {
			arguments = &yaml.Node{Kind: yaml.MappingNode, Line: example.Start.Line, Column: example.Start.Column}
		}
		example.Arguments = l.checkValue(t.Input, t.File, arguments, "the example")
		if example.ResultNode != nil {
			example.Result = l.checkValue(t.Output, t.File, example.ResultNode, "the example's result")
		}
	}
	if t.QueryName != "" && !t.Input.faulty && !t.Output.faulty {
		l.bind(t)
	}
}

func (l *loader) checkPolicy(t *Tool) {
	if !t.Capability {
		for _, field := range []string{"role", "reach", "risk", "immediate", "query"} {
			if t.has(field) {
				l.errorf(t.Of(field), "only a capability has %s: a tool with a dot in its id, on an endpoint that takes a grant. Remove it.", field)
			}
		}
		if t.Tier == "propose" {
			l.errorf(t.Of("tier"), "only a capability can wait for approval. Use read or write.")
		}
		return
	}
	if t.Role == "" {
		l.errorf(t.Start, "%s has no role. Add the least of staff, manager and owner that may call it.", t.ID)
	}
	if t.Reach == "" {
		l.errorf(t.Start, "%s has no reach. Add reach: location if a grant narrowed to one location may call it, or else reach: business.", t.ID)
	}
	if t.Tier != "read" && t.Tier != "" && t.Risk == nil {
		l.errorf(t.Start, "%s changes the business and has no risk. Add risk, with reversible and ifWrong.", t.ID)
	}
	if t.Tier == "read" && t.Risk != nil {
		l.errorf(t.Of("risk"), "a read has no risk. Remove it, or change the tier.")
	}
	if t.Immediate && t.Tier != "propose" {
		l.errorf(t.Of("immediate"), "only a propose-tier capability would wait. Remove immediate.")
	}
	if t.Forwards {
		l.errorf(t.Of("forwards"), "a capability cannot forward. Remove it.")
	}
}

// checkShapes resolves the input and the output, and reports whether there are both.
func (l *loader) checkShapes(t *Tool) bool {
	if t.Input == nil {
		t.Input = &Schema{Place: Place{Start: t.Start}, Type: "object"}
		l.define(t.Input, t.GoName+"Input")
	} else if t.List != nil && t.Input.Ref != "" {
		l.errorf(t.Of("input"), "a list's input gains cursor and limit, so it cannot be a $ref. Write it out here.")
		return false
	}
	l.resolveObject(t.Input, t.GoName+"Input", "input")
	switch {
	case t.Output != nil && t.List != nil:
		l.errorf(t.Of("list"), "list stands in place of output. Remove one of the two.")
		return false
	case t.List != nil:
		l.addPaging(t)
	case t.Output != nil:
		l.resolveObject(t.Output, t.GoName+"Output", "output")
	default:
		if !t.faulty {
			l.errorf(t.Start, "%s has no output. Add the object schema of its result, or list with the schema of one item.", t.ID)
		}
		return false
	}
	for _, field := range t.Output.Fields() {
		if field.JSONName == "error" {
			l.errorf(field.Start, "clients read error as a failure. Give this property another name.")
		}
	}
	return true
}

// define takes a schema made here as resolved.
func (l *loader) define(s *Schema, name string) {
	l.resolved[s] = true
	l.nameType(s, name)
}

func (l *loader) addPaging(t *Tool) {
	for _, field := range t.Input.Fields() {
		if field.JSONName == "cursor" || field.JSONName == "limit" {
			l.errorf(field.Start, "a list has %s already. Remove this one.", field.JSONName)
			t.Input.faulty = true
		}
	}
	t.Input.Properties = append(t.Input.Properties, Named[*Schema]{
		{"cursor", &Schema{Type: "string", MaxLength: 4096, Description: "The nextCursor of the page before."}},
		{"limit", &Schema{Type: "integer", Minimum: "1", Maximum: "200", Default: []byte("50"), Description: "The most items to return."}},
	}...)
	l.resolve(t.List, t.GoName+"Item")
	t.Output = &Schema{
		Place: Place{Start: t.List.Start, faulty: t.List.faulty}, Type: "object", Required: []string{"items"},
		Properties: Named[*Schema]{
			{"items", &Schema{Type: "array", Items: t.List, Description: "This page."}},
			{"nextCursor", &Schema{Type: "string", Description: "Send it as cursor for the next page. It is absent on the last."}},
		},
	}
	l.define(t.Output, t.GoName+"Output")
}
