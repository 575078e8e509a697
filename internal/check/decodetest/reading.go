package decodetest

import (
	"encoding/json"
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/specgen/spec"
)

// reading is every documented way in which a decoder differs from plain JSON
// Schema. What a decoder forgives is rewritten; what only it refuses is noted.
type reading struct{ refusal error }

func (r *reading) refuseIf(given bool, why string) {
	if given {
		r.refusal = errors.New(why)
	}
}

// strict returns what value stands for. Within a quoted value, nothing is unquoted again.
func (r *reading) strict(s *spec.Schema, value any, quoted bool) any {
	if text, ok := value.(string); ok && !quoted && (s.Type == "object" || s.Type == "array") {
		inner, err := parse([]byte(text))
		if err != nil || inner == nil {
			return value
		}
		value, quoted = inner, true
	}
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			schema := memberSchema(s, name)
			r.refuseIf(schema != nil && strings.Contains(name, "\x00"), "NUL in a key")
			switch {
			case schema == nil:
			case member == nil:
				delete(value, name)
			default:
				value[name] = r.strict(schema, member, quoted)
			}
		}
	case []any:
		for i := 0; s.Items != nil && i < len(value); i++ {
			value[i] = r.strict(s.Items, value[i], quoted)
		}
	case bool:
		if slices.Contains(s.Accept, "boolean") {
			return yesOrNo[strconv.FormatBool(value)]
		}
	case json.Number:
		return r.number(s, value)
	case string:
		return r.text(s, value)
	}
	return value
}

var yesOrNo = map[string]string{"true": "yes", "false": "no"}

func memberSchema(s *spec.Schema, name string) *spec.Schema {
	for _, p := range s.Properties {
		if p.Name == name {
			return p.Value
		}
	}
	return s.Values
}

var longSpelling = regexp.MustCompile(`^.{65}|[eE].{4}`)

func (r *reading) number(s *spec.Schema, n json.Number) any {
	switch {
	case slices.Contains(s.Accept, "number"):
		return string(n)
	case s.Type == "integer":
		exact, _ := new(big.Rat).SetString(string(n))
		r.refuseIf(longSpelling.MatchString(string(n)) || !exact.Num().IsInt64(), "past 64 bits")
	case s.Type == "number":
		f, err := n.Float64()
		if r.refuseIf(err != nil, "past a float64"); err == nil {
			return json.Number(strconv.FormatFloat(f, 'g', -1, 64))
		}
	}
	return n
}

// narrower matches what JSON Schema's formats take and the decoders do not: a leap
// second or a sign in a time's digits; a quoted or empty mailbox, an IP address, a
// closing dot or a domain with no dot in an email address; a space in a URL.
var narrower = map[string]*regexp.Regexp{
	"date-time": regexp.MustCompile(`^.{17}60|[Tt:][-+]|[-+]{2}`),
	"email":     regexp.MustCompile(`^["@]|[.\]]$|@[^.@]*$`),
	"uri":       regexp.MustCompile(` `),
}

var beyondASCII = regexp.MustCompile(`[^\x00-\x7f]`)

func (r *reading) text(s *spec.Schema, text string) any {
	r.refuseIf(strings.Contains(text, "\x00"), "NUL")
	// The decoders take a domain in any script, and JSON Schema only its ASCII form.
	// That form is longer, and a length is of the text as it was sent, so one letter stands for each.
	if local, domain, _ := strings.Cut(text, "@"); s.Format == "email" && mailbox.ASCII(text) != text {
		text = local + "@" + beyondASCII.ReplaceAllString(domain, "x")
	}
	if pattern := narrower[s.Format]; pattern != nil {
		r.refuseIf(pattern.MatchString(text), "a rare form")
	}
	// A moment is published as a pattern, which cannot know the calendar.
	if s.Format == "moment" {
		_, err := civil.ParseMoment(text)
		r.refuseIf(err != nil, "no such time")
	}
	if word := yesOrNo[text]; word != "" && s.Enum != nil && slices.Contains(s.Accept, "boolean") && !slices.Contains(s.Enum, text) {
		return word
	}
	return text
}

// canonical gives one spelling to each part of a valid value.
func canonical(s *spec.Schema, value any, addDefaults bool) any {
	if s.Open {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		for _, p := range s.Properties {
			if _, given := value[p.Name]; !given && addDefaults && p.Value.Default != nil {
				value[p.Name], _ = parse(p.Value.Default)
			}
		}
		for name, member := range value {
			value[name] = canonical(memberSchema(s, name), member, addDefaults)
		}
	case []any:
		for i, item := range value {
			value[i] = canonical(s.Items, item, addDefaults)
		}
	case json.Number:
		exact, _ := new(big.Rat).SetString(string(value))
		return exact.String()
	case string:
		return canonicalText(s.Format, value)
	}
	return value
}

func canonicalText(format, text string) string {
	switch format {
	case "date-time":
		t, _ := time.Parse(time.RFC3339, strings.ToUpper(text))
		return t.Format(time.RFC3339Nano)
	case "moment":
		m, _ := civil.ParseMoment(text)
		return m.String()
	case "clock":
		return strings.Repeat("0", len("09:00")-len(text)) + text
	}
	return text
}
