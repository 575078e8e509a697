package decode

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Accept names the other JSON types that may stand for a string.
type Accept uint8

// A boolean is read as "yes" or "no", and a number as it was written.
const (
	Booleans Accept = 1 << iota
	Numbers
)

// Text is what a string must be. Lengths are in code points; a Max of 0 is no limit.
type Text struct {
	Min, Max int
	Pattern  *regexp.Regexp
	// Expected says in words what Pattern takes. It may be empty.
	Expected string
	// Format's error says what was expected.
	Format func(string) error
	Accept Accept
}

// text consumes a string. The bytes are valid until the next read.
func (d *Decoder) text(accept Accept) ([]byte, bool) {
	switch value := d.value(); {
	case value.Kind() == '"':
		return unquote(value), true
	case value.Kind() == 't' && accept&Booleans != 0:
		return []byte("yes"), true
	case value.Kind() == 'f' && accept&Booleans != 0:
		return []byte("no"), true
	case value.Kind() == '0' && accept&Numbers != 0:
		return value, true
	}
	return nil, false
}

// String reads a string.
func (d *Decoder) String(want Text) string {
	text, ok := d.text(want.Accept)
	switch {
	case !ok:
		d.expected("a string")
	case bytes.IndexByte(text, 0) >= 0:
		d.expected("text without a NUL character")
	case want.Min > 0 && utf8.RuneCount(text) < want.Min, want.Max > 0 && len(text) > want.Max && utf8.RuneCount(text) > want.Max:
		d.expected("a string of " + span(want.Min, want.Max, "character"))
	case want.Pattern != nil && !want.Pattern.Match(text):
		d.expected(cmp.Or(want.Expected, "a string that matches "+want.Pattern.String()))
	default:
		s := string(text)
		if want.Format != nil {
			if err := want.Format(s); err != nil {
				d.expected(err.Error())
				return ""
			}
		}
		return s
	}
	return ""
}

// Enum reads a string that is one of values.
func Enum[T ~string](d *Decoder, accept Accept, values ...string) T {
	text, ok := d.text(accept)
	if i := Names(values).index(text); ok && i >= 0 {
		return T(values[i])
	}
	// A query string has no way to tell a boolean from its spelling.
	if i := (Names{"false", "true"}).index(text); accept&Booleans != 0 && i >= 0 {
		return [...]T{"no", "yes"}[i]
	}
	d.expected("one of " + strings.Join(values, ", "))
	return ""
}

// Parsed reads a string that has a Go type of its own. The error of parse says what was expected.
func Parsed[T any](d *Decoder, parse func(string) (T, error)) T {
	text, _ := d.text(0)
	value, err := parse(string(text))
	if err != nil {
		d.expected(err.Error())
	}
	return value
}

// Bool reads a boolean.
func (d *Decoder) Bool() bool {
	kind := d.value().Kind()
	if kind != 't' && kind != 'f' {
		d.expected("true or false")
	}
	return kind == 't'
}
