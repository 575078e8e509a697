package mcp

import "bytes"

// maxSkimmedKeys bounds the keys of one object, each of which is compared with all before it.
const maxSkimmedKeys = 12

// skim reads the plain kind of message that nearly every call is, in a fraction of the parser's time: objects, strings
// of ASCII with no escapes, whole numbers, booleans and null. It reports false for all else, right or wrong, and leaves
// that to the parser. The caller has checked the depth.
func skim(body []byte, m *message) bool {
	end := skimObject(body, skipSpace(body, 0), m, inMessage)
	return end > 0 && skipSpace(body, end) == len(body)
}

// skimObject returns where the object that starts at body[at] ends, or 0 if it is not a plain one. So do those below.
func skimObject(body []byte, at int, m *message, in place) (end int) {
	if byteAt(body, at) != '{' {
		return 0
	}
	if at = skipSpace(body, at+1); byteAt(body, at) == '}' {
		return at + 1
	}
	var keys [maxSkimmedKeys][]byte
	for n := range keys {
		if end = skimString(body, at); end == 0 {
			return 0
		}
		key := body[at+1 : end-1]
		for _, earlier := range keys[:n] {
			if bytes.Equal(key, earlier) {
				return 0
			}
		}
		keys[n] = key
		if at = skipSpace(body, end); byteAt(body, at) != ':' {
			return 0
		}
		at = skipSpace(body, at+1)
		field, inner := m.field(in, key)
		if inner != elsewhere || byteAt(body, at) == '{' {
			end = skimObject(body, at, m, inner)
		} else {
			end = skimScalar(body, at)
		}
		if end == 0 {
			return 0
		}
		if field != nil && inner == elsewhere {
			*field = body[at:end:end]
		}
		if at = skipSpace(body, end); byteAt(body, at) == '}' {
			return at + 1
		} else if byteAt(body, at) != ',' {
			return 0
		}
		at = skipSpace(body, at+1)
	}
	return 0
}

func skimScalar(body []byte, at int) (end int) {
	switch first := byteAt(body, at); {
	case first == '"':
		return skimString(body, at)
	case first == '0':
		return at + 1
	case '1' <= first && first <= '9':
		for '0' <= byteAt(body, at) && byteAt(body, at) <= '9' {
			at++
		}
		return at
	}
	for _, literal := range [...]string{"true", "false", "null"} {
		if bytes.HasPrefix(body[at:], []byte(literal)) {
			return at + len(literal)
		}
	}
	return 0
}

func skimString(body []byte, at int) (end int) {
	if byteAt(body, at) != '"' {
		return 0
	}
	for i, c := range body[at+1:] {
		if !plainInString[c] {
			if c == '"' {
				return at + i + 2
			}
			break
		}
	}
	return 0
}

var plainInString = func() (table [256]bool) {
	for c := ' '; c <= '~'; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()

func skipSpace(body []byte, at int) int {
	for at < len(body) && body[at] <= ' ' && (body[at] == ' ' || body[at] == '\n' || body[at] == '\t' || body[at] == '\r') {
		at++
	}
	return at
}

// byteAt is 0 past the end.
func byteAt(body []byte, at int) byte {
	if at < len(body) {
		return body[at]
	}
	return 0
}
