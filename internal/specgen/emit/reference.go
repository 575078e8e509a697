package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/reference"
)

// referencePage describes a module's public tools. It is nil if there are none.
func referencePage(m *spec.Module) *spec.Page {
	var c code
	var ids []string
	for _, t := range m.Tools {
		if t.Public() {
			ids = append(ids, t.ID)
			describeTool(&c, t)
		}
	}
	if ids == nil {
		return nil
	}
	return &spec.Page{
		Name:    m.ReferencePage(),
		Section: m.Endpoint.Title + " reference",
		Title:   strings.ToUpper(m.Name[:1]) + strings.ReplaceAll(m.Name[1:], "-", " ") + " tools",
		Summary: "Arguments, results, problems and examples of " + strings.Join(ids, ", ") + ".",
		Text:    c.String(),
	}
}

func describeTool(c *code, t *spec.Tool) {
	c.line("## %s\n\n**%s.** %s\n", t.ID, t.Title, t.Description)
	c.line("- REST: `POST %s/%s`", t.Module.Endpoint.REST, t.ID)
	c.lineIf(t.Name != "", "- MCP: `%s` at `%s`", t.Name, t.Module.Endpoint.MCP)
	c.lineIf(t.Capability, "- Needs the scope `agent:%s`, and a grant given by the role %s or above.", t.Tier, t.Role)
	c.lineIf(t.Reach == "business", "- A grant narrowed to one location cannot call it.")
	c.lineIf(t.NeedsKey(), "- Needs an idempotency key.")
	c.lineIf(t.Parks(), "- Makes a proposal. Once a person approves it, the proposal holds the result below.")
	if t.Risk != nil {
		c.line("- %s If wrong: %s", map[bool]string{true: "Can be undone.", false: "Cannot be undone."}[t.Risk.Reversible], t.Risk.IfWrong)
	}
	var problems []string
	for _, p := range t.Problems {
		if slices.Contains(t.ProblemCodes, p.Code) {
			problems = append(problems, fmt.Sprintf("[`%s`](%s.md#%s)", p.Code, spec.ProblemsPage, strings.ReplaceAll(p.Code, "_", "-")))
		}
	}
	c.lineIf(problems != nil, "- Problems of its own: %s", strings.Join(problems, ", "))
	c.line("")
	fieldTable(c, "Argument", t.Input)
	fieldTable(c, "Result", t.Output)
	for _, example := range t.Examples {
		c.line("%s:\n\n%s", strings.TrimSuffix(example.Title, "."), jsonBlock(example.Arguments))
		if example.Result != nil {
			c.line("Gives:\n\n%s", jsonBlock(example.Result))
		}
	}
}

func jsonBlock(data []byte) string {
	const oneLine = 100
	value := jsontext.Value(slices.Clone(data))
	if len(value) > oneLine {
		_ = value.Indent(jsontext.WithIndent("  ")) // It was checked as JSON.
	}
	return "```json\n" + string(value) + "\n```\n"
}

func fieldTable(c *code, heading string, s *spec.Schema) {
	if fields := fieldsOf(s); fields != nil {
		c.line("| %s | Type | Meaning |\n|---|---|---|", heading)
		fieldRows(c, "", fields)
		c.line("")
	}
}

var cell = strings.NewReplacer("|", `\|`, "\n", " ")

func fieldRows(c *code, prefix string, fields []reference.Field) {
	for _, f := range fields {
		kind, meaning := f.WholeType(), f.Description
		if f.Enum != nil {
			kind = strings.TrimSuffix(kind, f.Type) + "`" + strings.Join(f.Enum, "` or `") + "`"
		}
		if f.Limits != nil {
			kind += " (" + strings.Join(f.Limits, "; ") + ")"
		}
		if f.Default != "" {
			kind += ", default `" + f.Default + "`"
		}
		if f.Required {
			kind += ", required"
		}
		if f.Like != "" {
			meaning += " It has the fields of `" + f.Like + "`."
		}
		c.line("| `%s%s` | %s | %s |", prefix, f.Name, cell.Replace(kind), cell.Replace(meaning))
		fieldRows(c, prefix+f.Name+f.Wrap+".", f.Fields)
	}
}

func (e *emitter) problemsPage() *spec.Page {
	var c code
	for _, p := range e.Problems {
		retry := map[bool]string{true: "The same call may succeed later.", false: "The same call will fail again."}[p.Retryable]
		c.line("## %s\n\n**%s** (HTTP %d). %s\n\n%s %s\n", p.Code, p.Title, p.Status, p.Meaning, retry, p.Action)
		if p.Members != nil {
			fieldTable(&c, "Member", p.Members)
		}
	}
	return &spec.Page{
		Name: spec.ProblemsPage, Section: "Problems", Title: "Problem types", Text: c.String(),
		Summary: "Every way in which a call can fail, with its status and what to do.",
	}
}
