package emit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/internal/specgen/spec"
)

func (e *emitter) tools() {
	e.endpoints()
	e.modules()
	decoders := newDecoders()
	for _, m := range e.Modules {
		var c code
		handlers(&c, m)
		for _, t := range m.Tools {
			e.descriptor(&c, t)
			if t.Binding != nil {
				boundHandler(&c, t)
			}
			decoders.need(t.Input)
		}
		e.goFile("tools/"+m.Name+".go", m.File, "", &c)
	}
	e.documents(decoders)
	// A module's name has no dot, so these names cannot be taken.
	e.goFile("tools/spec.decoders.go", "spec/", "", decoders.print())
}

func (e *emitter) endpoints() {
	var c code
	c.line("// Endpoints is every endpoint, in the spec's order.")
	c.line("var Endpoints = []*tool.Endpoint{")
	for _, ep := range e.Endpoints {
		c.line("%s,", ep.GoName)
	}
	c.line("}")
	for _, ep := range e.Endpoints {
		c.line("")
		c.comment("%s describes the endpoint %s. %s", ep.GoName, ep.ID, ep.Summary)
		c.line("var %s = &tool.Endpoint{", ep.GoName)
		c.line("ID: %q,\nName: %q,\nTitle: %s,\nInstructions: %s,", ep.ID, ep.Name, literal(ep.Title), literal(ep.Instructions))
		c.line("MCPPath: %q,\nRESTPath: %q,\nCredentials: tool.Credentials%s,\nMaxBody: %d,", ep.MCP, ep.REST, spec.GoName(ep.Credentials), ep.MaxBody)
		c.lineIf(ep.Custom(), "OwnService: true,")
		c.lineIf(ep.ProblemText == "sentence", "ProblemSentences: true,")
		c.line("Tools: []*tool.Tool{")
		for _, t := range ep.Tools() {
			c.line("%s.Tool,", t.GoName)
		}
		c.line("},\n}")
	}
	c.line("\n// Decoders has the decoder of every tool's arguments, by the tool's id.")
	c.line("var Decoders = map[string]func(arguments []byte) (any, error){")
	for _, m := range e.Modules {
		for _, t := range m.Tools {
			c.line("%q: decode.Erase(%s.Decode),", t.ID, t.GoName)
		}
	}
	c.line("}")
	c.line("\n// Words has, for each kind of thing, the words that search takes for one.")
	c.line("var Words = map[string][]string{")
	for _, kind := range e.Words {
		c.line("%q: {%s},", kind.Name, literals(kind.Value))
	}
	c.line("}")
	e.goFile("tools/spec.endpoints.go", "spec/endpoints.yaml",
		"Package tools has each endpoint's and each tool's descriptor, the decoders of their arguments, and the interfaces that their handlers implement.", &c)
}

// modules prints the interface by which the compiler finds a module that nothing carries out.
func (e *emitter) modules() {
	var methods, cases code
	for _, ep := range e.Endpoints {
		if ep.Custom() {
			continue
		}
		cases.line("case %s:\nreturn slices.Concat[[]*tool.Handler](", ep.GoName)
		for _, m := range ep.Modules {
			if len(m.Written()) == 0 {
				cases.line("Bind%s(),", m.GoName)
				continue
			}
			methods.line("%s() %[1]sHandlers", m.GoName)
			cases.line("Bind%s(m.%[1]s()),", m.GoName)
		}
		cases.line(")")
	}
	var c code
	c.comment("Modules gives the handlers of each module that has hand-written ones. A server that lacks a method does not compile.")
	c.line("type Modules interface {\n%s}\n", &methods)
	c.comment("Bind returns the handler of each of an endpoint's tools, or nil if the endpoint has a service of its own.")
	c.line("func Bind(endpoint *tool.Endpoint, m Modules) []*tool.Handler {\nswitch endpoint {\n%s}\nreturn nil\n}", &cases)
	e.goFile("tools/spec.modules.go", "spec/endpoints.yaml", "", &c)
}

func (e *emitter) documents(decoders *decoders) {
	var c code
	for _, s := range e.Types {
		if s.Document {
			decoders.need(s)
			c.comment("%s reads a file of the schema %s. %s", spec.DocumentName(s), s.Name, s.Description)
			c.line("var %s = &document.Format[%s]{", spec.DocumentName(s), s.GoType())
			c.line("Schema: %s,\nDecode: decode.Func(decode%s),\n}\n", jsonValue(spec.Strict.Schema(s).JSON()), s.Name)
		}
	}
	e.goFile("tools/spec.documents.go", "spec/schemas", "", &c)
}

func signature(t *spec.Tool) string {
	return fmt.Sprintf("(ctx context.Context, call *tool.Call, in %s) (%s, error)", t.Input.GoType(), t.Output.GoType())
}

func handlers(c *code, m *spec.Module) {
	written := m.Written()
	parameter := ""
	if len(written) > 0 {
		parameter = "h " + m.GoName + "Handlers"
		c.line("// %sHandlers is the business logic of the module %s.", m.GoName, m.Name)
		c.line("type %sHandlers interface {", m.GoName)
		for _, t := range written {
			c.comment("%s carries out %s. %s", t.GoName, t.ID, t.Description)
			c.line("%s%s", t.GoName, signature(t))
		}
		c.line("}\n")
	}
	c.line("// Bind%s returns the module's handlers.", m.GoName)
	c.line("func Bind%s(%s) []*tool.Handler {\nhandlers := []*tool.Handler{", m.GoName, parameter)
	for _, t := range m.Tools {
		c.lineIf(t.Binding != nil, "tool.Bind(%s, query%[1]s),", t.GoName)
		c.lineIf(slices.Contains(written, t), "tool.Bind(%s, h.%[1]s),", t.GoName)
	}
	c.line("}")
	c.lineIf(len(written) > 0, "tool.Adapt(h, handlers)")
	c.line("return handlers\n}")
}

func jsonValue(data []byte) string { return "jsontext.Value(" + literal(string(data)) + ")" }

func (e *emitter) descriptor(c *code, t *spec.Tool) {
	c.line("\n// %s is the tool %s.", t.GoName, t.ID)
	c.line("var %s = tool.Ref[%s, %s]{", t.GoName, t.Input.GoType(), t.Output.GoType())
	c.line("Decode: decode.Func(decode%s),\nTool: &tool.Tool{\nID: %q,", t.Input.Name, t.ID)
	c.lineIf(t.Name != "", "Name: %q,", t.Name)
	c.line("Module: %q,\nTitle: %s,\nDescription: %s,", t.Module.Name, literal(t.Title), literal(t.Description))
	c.lineIf(len(t.Keywords) > 0, "Keywords: []string{%s},", literals(t.Keywords))
	c.lineIf(len(t.Phrasings) > 0, "Phrasings: []string{%s},", literals(t.Phrasings))
	c.line("Tier: tool.Tier%s,", spec.GoName(t.Tier))
	c.lineIf(t.Capability, "Capability: true,\nRole: tool.Role%s,\nReach: tool.Reach%s,", spec.GoName(t.Role), spec.GoName(t.Reach))
	if t.Risk != nil {
		c.line("Risk: &tool.Risk{Reversible: %t, IfWrong: %s},", t.Risk.Reversible, literal(t.Risk.IfWrong))
	}
	c.lineIf(t.Immediate, "Immediate: true,")
	var problems []string
	for _, p := range t.Problems {
		problems = append(problems, "problems.Err"+p.GoName)
	}
	c.line("Problems: []*problem.Type{%s},", strings.Join(problems, ", "))
	c.line("InputSchema: %s,", jsonValue(spec.Strict.Schema(t.Input).JSON()))
	c.lineIf(t.Input.Amounts() != nil, "Amounts: []string{%s},", literals(t.Input.Amounts()))
	c.line("OutputSchema: %s,", jsonValue(spec.Rendering{}.Schema(t.Output).JSON()))
	c.line("Examples: []tool.Example{")
	for _, example := range t.Examples {
		c.line("{\nTitle: %s,\nArguments: %s,", literal(example.Title), jsonValue(example.Arguments))
		c.lineIf(example.Result != nil, "Result: %s,", jsonValue(example.Result))
		c.line("},")
	}
	c.line("},")
	if t.Name != "" {
		c.line("Listing: %s,", jsonValue(e.Listing(t).JSON()))
	}
	c.line("},\n}")
}

func boundHandler(c *code, t *spec.Tool) {
	b := t.Binding
	c.line("\n// query%s answers %s with the query %s.", t.GoName, t.ID, t.QueryName)
	c.line("func query%s%s {", t.GoName, signature(t))
	fail := fmt.Sprintf("return %s{}, ", t.Output.GoType())
	arguments := ""
	if b.ParamsType != "" {
		arguments = ", params"
		c.line("params := db.%s{%s}", b.ParamsType, assignments(b.Arguments))
	} else {
		for _, a := range b.Arguments {
			arguments += ", " + a.Value
		}
	}
	row := fmt.Sprintf("%s{%s}", b.Row.GoType(), assignments(b.Fields))
	if !b.Many {
		c.line("row, err := call.DB.%s(ctx%s)", t.QueryName, arguments)
		c.line("if errors.Is(err, pgx.ErrNoRows) {\n%sproblems.NotFound(%q)\n}", fail, "Nothing matches those arguments.")
		c.line("if err != nil {\n%serr\n}\nreturn %s, nil\n}", fail, row)
		return
	}
	c.line("if err := page.Read(in.Cursor, &params.%s); err != nil {\n%serr\n}", strings.Join(b.After, ", &params."), fail)
	c.line("rows, err := call.DB.%s(ctx%s)\nif err != nil {\n%serr\n}", t.QueryName, arguments, fail)
	c.line("rows, next := page.Cut(rows, *in.Limit, func(row db.%s) []any { return []any{row.%s} })", b.RowType, strings.Join(b.Keys, ", row."))
	c.line("items := make([]%s, len(rows))\nfor i, row := range rows {\nitems[i] = %s\n}", b.Row.GoType(), row)
	c.line("return %s{Items: items, NextCursor: next}, nil\n}", t.Output.GoType())
}

func assignments(all []spec.Assignment) string {
	var c code
	c.line("")
	for _, a := range all {
		c.line("%s: %s,", a.Name, a.Value)
	}
	return c.String()
}
