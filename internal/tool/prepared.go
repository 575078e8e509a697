package tool

import "github.com/go-json-experiment/json/jsontext"

// Prepared is JSON, or a part of some, in both the forms that a reply has it: as it is, and escaped for MCP's text block.
// A Dispatcher whose data seldom changes can keep its results in parts, and so encode nothing for a call.
type Prepared struct {
	JSON    jsontext.Value
	Escaped []byte
}

// Prepare escapes json, which is valid UTF-8, and keeps it.
func Prepare(json []byte) Prepared { return Prepared{json, AppendEscaped(nil, json)} }

// Append adds a part to the end.
func (p *Prepared) Append(part Prepared) {
	p.JSON, p.Escaped = append(p.JSON, part.JSON...), append(p.Escaped, part.Escaped...)
}
