package docs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/remote"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/reference"
)

// snippet is code to show.
type snippet struct {
	Label, Language, Code string
	// Note stands over the code, and is not copied with it.
	Note string
}

func (t *toolEntry) needsKey() bool { return t.Spec.Capability && t.Spec.Tier != tool.TierRead }

func (t *toolEntry) restPath() string { return t.Module.Endpoint.RESTPath + "/" + t.Code }

// calls writes one of a tool's examples in each of the three ways to send it.
func (l *library) calls(t *toolEntry, number int) []snippet {
	e, arguments := t.Module.Endpoint, t.Spec.Examples[number].Arguments
	curl := []string{"curl " + l.Edge.BaseURL + t.restPath()}
	note := "POST " + e.URL
	if e.Credentials == tool.CredentialsGrant {
		curl = append(curl, `-H "Authorization: Bearer $`+remote.KeyVariable+`"`)
		note += "\nAuthorization: Bearer …"
	}
	invoke := api.InvokeInput{ID: t.Code, Arguments: arguments}
	if t.needsKey() {
		// Each example has its own, so that one tried after another is not taken for a retry.
		invoke.IdempotencyKey = new(fmt.Sprintf("%s-%d", t.Code, number+1))
		curl = append(curl, `-H "Idempotency-Key: `+*invoke.IdempotencyKey+`"`)
	}
	curl = append(curl, `-H "Content-Type: application/json"`, "-d "+shellWord(arguments))

	name := t.Spec.Name
	if name == "" || t.needsKey() {
		name, arguments = tools.Invoke.Name, wire.Marshal(invoke)
	}
	request := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{"name":%q,"arguments":%s}}`, mcp.MethodCallTool, name, arguments)
	const goOn = " \\\n  "
	return []snippet{
		{Label: "lattice call", Code: "lattice call " + e.URL + goOn + name + " " + shellWord(arguments)},
		{Label: "curl", Code: strings.Join(curl, goOn)},
		{Label: "MCP", Code: pretty(jsontext.Value(request), ""), Note: note},
	}
}

func shellWord(value jsontext.Value) string {
	return "'" + strings.ReplaceAll(pretty(value, "  "), "'", `'\''`) + "'"
}

// pretty indents JSON that is known to be valid, and keeps on one line what is short.
func pretty(value jsontext.Value, indent string) string {
	const oneLine = 36
	flat := slices.Clone(value)
	_ = flat.Compact(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	kind := flat.Kind()
	if len(flat) <= oneLine || kind != '{' && kind != '[' {
		return string(flat)
	}
	decoder := jsontext.NewDecoder(strings.NewReader(string(flat)))
	_, _ = decoder.ReadToken()
	var lines []string
	for next := decoder.PeekKind(); next != '}' && next != ']'; next = decoder.PeekKind() {
		var name string
		if kind == '{' {
			quoted, _ := decoder.ReadValue()
			name = string(quoted) + ": "
		}
		inner, _ := decoder.ReadValue()
		lines = append(lines, indent+"  "+name+pretty(inner, indent+"  "))
	}
	return fmt.Sprintf("%c\n%s\n%s%c", flat[0], strings.Join(lines, ",\n"), indent, flat[len(flat)-1])
}

// outline writes the shape of a result as JSON would have it, with types for values, to some depth.
func outline(fields []reference.Field, indent string, depth int) string {
	var lines []string
	for _, f := range fields {
		value, _, _ := strings.Cut(f.Type, ",")
		switch {
		case f.Enum != nil && len(f.Enum) <= 2:
			value = `"` + strings.Join(f.Enum, `" | "`) + `"`
		case f.Fields != nil && depth > 1:
			value = outline(f.Fields, indent+"  ", depth-1)
		case f.Type == "object":
			value = "{…}"
		}
		for wrap := f.Wrap; wrap != ""; wrap = wrap[:len(wrap)-2] {
			if strings.HasSuffix(wrap, "[]") {
				value = "[" + value + "]"
			} else {
				value = "{…: " + value + "}"
			}
		}
		lines = append(lines, fmt.Sprintf("%s  %q: %s", indent, f.Name, value))
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n" + indent + "}"
}

// shape is the outline of what a call of the tool returns to an agent. Its code is empty if that has no fixed fields.
func (l *library) shape(t *toolEntry) snippet {
	const depth = 2
	switch {
	case t.Spec.Parks():
		return snippet{Label: "Shape of the proposal", Code: outline(l.reference.Proposed, "", depth)}
	case t.Result == nil:
		return snippet{}
	}
	return snippet{Label: "Shape of the result", Code: outline(t.Result, "", depth)}
}

// sample is an occurrence of a problem, with the outline of the members that its type adds.
func (l *library) sample(p *problemEntry) string {
	shared := pretty(wire.Marshal(p.Spec.New("…").At(l.Edge.BaseURL)), "")
	if p.Members == nil {
		return shared
	}
	return strings.TrimSuffix(shared, "\n}") + "," + strings.TrimPrefix(outline(p.Members, "", 1), "{")
}
