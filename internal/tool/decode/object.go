package decode

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/base/suggest"
)

// Names lists properties of an object.
type Names []string

// Object reads an object, yielding the name of each known property that is not
// null. The loop's body must read that property's value. At most 64 are required.
func (d *Decoder) Object(required, optional Names) iter.Seq[string] {
	return func(yield func(string) bool) { d.object(required, optional, yield) }
}

func (d *Decoder) object(required, optional Names, yield func(string) bool) {
	d.enter('{', "an object", func() {
		var seen uint64
		for d.more('}') {
			name := unquote(d.value())
			must, may := required.index(name), optional.index(name)
			switch {
			case d.broken != nil:
			case must < 0 && may < 0:
				d.unknown(string(name), slices.Concat(required, optional))
			case d.null():
			case must >= 0:
				seen |= 1 << must
				yield(required[must])
			default:
				yield(optional[may])
			}
		}
		for i, name := range required {
			if seen&(1<<i) == 0 && !d.stopped() {
				d.expectedAt(string(jsontext.Pointer(d.path()).AppendToken(name)), "a value, since it is required")
			}
		}
	})
}

func (n Names) index(name []byte) int {
	for i := range n {
		if n[i] == string(name) {
			return i
		}
	}
	return -1
}

func (d *Decoder) unknown(name string, known []string) {
	const maxEchoedLength = 64
	parent := jsontext.Pointer(d.path()).Parent()
	path := string(parent.AppendToken(strings.ToValidUTF8(name[:min(len(name), maxEchoedLength)], "")))
	d.value()
	switch best, near := suggest.Nearest(name, known); {
	case best == "":
		d.expectedAt(path, "nothing here, since no names are taken")
	case near:
		d.expectedAt(path, "a known name, probably "+best)
	default:
		d.expectedAt(path, fmt.Sprintf("a known name; the nearest is %s, of %s", best, strings.Join(known, ", ")))
	}
}

// Map reads an object with any keys. A most of 0 is no limit. Null values are left out.
func Map[T any](d *Decoder, limit int, value func(*Decoder) T) map[string]T {
	entries := map[string]T{}
	d.enter('{', "an object", func() {
		count := 0
		for d.more('}') {
			key := string(unquote(d.value()))
			if strings.ContainsRune(key, 0) {
				d.expectedAt(string(jsontext.Pointer(d.path()).Parent()), "keys without a NUL character")
			}
			if d.null() {
				continue
			}
			if count++; limit > 0 && count > limit {
				d.value()
				continue
			}
			entries[key] = value(d)
		}
		if limit > 0 && count > limit {
			d.expected(fmt.Sprintf("at most %d entries", limit))
		}
	})
	return entries
}

// Open reads an object that another decoder will check.
func (d *Decoder) Open() jsontext.Value {
	value := d.value()
	if value.Kind() == '"' && !d.quoted {
		if value = d.unwrap(value, '{'); value != nil {
			return value
		}
	}
	if value.Kind() != '{' {
		d.expected("an object")
		return nil
	}
	return value.Clone()
}

// enter consumes the opening bracket of an object or array and calls body,
// which reads the rest. The value may have been sent as a string of JSON, once.
func (d *Decoder) enter(bracket jsontext.Kind, what string, body func()) {
	if d.json.PeekKind() == bracket {
		d.token()
		body()
		return
	}
	value := d.value()
	if value.Kind() == '"' && !d.quoted {
		if inner := d.unwrap(value, bracket); inner != nil {
			outer := d.json
			d.outer, d.quoted, d.json = d.path(), true, jsontext.NewDecoder(bytes.NewBuffer(inner))
			d.token()
			body()
			d.outer, d.quoted, d.json = "", false, outer
			return
		}
	}
	d.expected(what)
}

// unwrap returns the JSON inside a string, if it is of that kind.
func (d *Decoder) unwrap(quoted jsontext.Value, kind jsontext.Kind) jsontext.Value {
	inner := jsontext.Value(trim(unquote(quoted)))
	if inner.Kind() != kind {
		return nil
	}
	if err := CheckDepth(inner); err != nil {
		d.broken = err
		return nil
	}
	if !inner.IsValid() {
		return nil
	}
	return inner.Clone()
}

// more reports whether another member follows, and otherwise consumes the closing bracket.
func (d *Decoder) more(closing jsontext.Kind) bool {
	if d.stopped() {
		return false
	}
	if kind := d.json.PeekKind(); kind != closing && kind != 0 {
		return true
	}
	d.token()
	return false
}

// null consumes the next value if it is null.
func (d *Decoder) null() bool {
	if d.json.PeekKind() != 'n' {
		return false
	}
	d.value()
	return true
}

// unquote returns a JSON string's content, which may share its memory.
func unquote(quoted jsontext.Value) []byte {
	if quoted.Kind() != '"' {
		return nil
	}
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	// The reader has already checked the string.
	text, _ := jsontext.AppendUnquote(nil, quoted)
	return text
}
