package decode

import (
	"bytes"

	"example.com/lattice/gen/problems"
)

// MaxDepth is how deeply objects and arrays may nest.
const MaxDepth = 64

// CheckDepth returns a problem if the JSON nests past MaxDepth. It does not
// check that the JSON is well formed.
func CheckDepth(data []byte) error {
	if bytes.Count(data, []byte{'{'})+bytes.Count(data, []byte{'['}) <= MaxDepth {
		return nil
	}
	depth, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case inString:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > MaxDepth {
				return problems.NestingTooDeep("The JSON nests more than %d levels deep.", MaxDepth)
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return nil
}
