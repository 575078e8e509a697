package decodetest

import (
	"cmp"
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pgregory.net/rapid"

	"example.com/lattice/internal/specgen/spec"
)

// generator makes values of a schema. It need not know whether they are valid:
// the validator says so.
type generator struct {
	*rand.Rand
	// slips is how many more mistakes it may make on purpose.
	slips int
	depth int
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// slip decides whether to make a mistake here.
func (g *generator) slip() bool {
	if g.slips == 0 || !g.oneIn(6) {
		return false
	}
	g.slips--
	return true
}

func (g *generator) value(s *spec.Schema) any {
	g.depth++
	defer func() { g.depth-- }()
	if g.slip() {
		return g.anything()
	}
	switch s.Type {
	case "object":
		return g.perhapsQuoted(g.object(s))
	case "array":
		items := make([]any, g.length(s.MinItems, s.MaxItems, 3))
		for i := range items {
			items[i] = g.value(s.Items)
		}
		return g.perhapsQuoted(items)
	case "string":
		return g.text(s)
	case "boolean":
		return g.oneIn(2)
	default:
		return g.number(s)
	}
}

func (g *generator) anything() any {
	return pick[any](g, nil, true, false, "", "5", "true", "null", "a\x00b", "{", `"{}"`, json.Number("0"), json.Number("-1"),
		json.Number("1.5"),
		json.Number("9007199254740993"), []any{}, []any{nil}, map[string]any{}, map[string]any{"a": []any{json.Number("1.0"), nil}})
}

func (g *generator) perhapsQuoted(value any) any {
	if g.oneIn(25) {
		return string(marshal(value))
	}
	return value
}

// length is usually short, and otherwise at or just past a bound that is cheap to reach.
func (g *generator) length(minimum, maximum, usual int) int {
	reachable := maximum > 0 && maximum <= usual*700/g.depth/g.depth
	switch {
	case g.slip():
		if reachable && g.oneIn(2) {
			return maximum + 1
		}
		return max(minimum-1, 0)
	case reachable && g.oneIn(4+maximum/usual):
		return maximum
	default:
		return min(minimum+g.IntN(usual+1), cmp.Or(maximum, math.MaxInt))
	}
}

func (g *generator) object(s *spec.Schema) map[string]any {
	object := map[string]any{}
	if s.Open {
		object["any"] = g.anything()
	}
	if s.Values != nil {
		for i := range g.length(0, s.MaxProperties, 2) {
			object[pick(g, "k", "é/~", "")+strconv.Itoa(i)] = g.value(s.Values)
		}
	}
	for _, field := range s.Fields() {
		switch {
		case field.Required && !g.slip(), !field.Required && g.oneIn(1+g.depth):
			object[field.JSONName] = g.value(field.Schema)
		case g.oneIn(8):
			object[field.JSONName] = nil
		}
	}
	if g.slip() {
		name := pick(g, "unknown", "", "a\x00")
		if len(s.Properties) > 0 && g.oneIn(2) {
			name = strings.ToUpper(pick(g, s.Properties...).Name)
		}
		object[name] = g.anything()
	}
	return object
}

var formatted = map[string][]string{
	"date":      {"2027-03-14", "2028-02-29", "0001-01-01", "9999-12-31"},
	"date-time": {"2027-03-14T09:00:00Z", "2027-03-14t23:59:59.123456789z", "2027-10-31T02:30:00+01:00", "2027-01-01T00:00:00.50-23:59"},
	"moment":    {"2027-03-14", "2027-03-14T09:00", "2027-03-14 09:00:30.5", "2027-03-14T09:00Z", "2027-03-14T09:00:00-05:00"},
	"clock":     {"09:00", "9:05", "0:00", "23:59", "24:00"},
	"email":     {"ann@example.com", "o'brien+tag@mail.example.co.uk", "a.b@c.d", "ida@bücher.example", "A_1@x-y.example"},
	"uri":       {"https://example.com/a?b=c#d", "mailto:ann@example.com", "http://[::1]:80/", "urn:x:y"},
}

func (g *generator) text(s *spec.Schema) any {
	var text []rune
	switch {
	case len(s.Accept) > 0 && g.oneIn(3):
		if pick(g, s.Accept...) == "boolean" {
			return pick[any](g, true, false, "true", "false")
		}
		return pick[json.Number](g, "7", "-0.50", "9007199254740993")
	case s.Enum != nil:
		text = []rune(pick(g, s.Enum...))
	case s.Format != "":
		text = []rune(pick(g, formatted[s.Format]...))
	case s.Pattern != "":
		text = []rune(pick(g, matches(s.Pattern)...))
	default:
		for range g.length(s.MinLength, s.MaxLength, 12) {
			text = append(text, pick(g, []rune("ab Z09é漢😀\"\\\n<\u2028")...))
		}
	}
	if g.slip() {
		at := g.IntN(len(text) + 1)
		text = slices.Replace(text, at, min(at+g.IntN(2), len(text)), pick(g, []rune{}, []rune{pick(g, []rune("0369aZ:.,-+@ \né\x00")...)})...)
	}
	return string(text)
}

var matching sync.Map // pattern → []string

func matches(pattern string) []string {
	if known, ok := matching.Load(pattern); ok {
		return known.([]string)
	}
	texts := make([]string, 32)
	for seed := range texts {
		texts[seed] = rapid.StringMatching(pattern).Example(seed)
	}
	matching.Store(pattern, texts)
	return texts
}

func (g *generator) number(s *spec.Schema) json.Number {
	minimum, _ := new(big.Rat).SetString(string(cmp.Or(s.Minimum, "-9223372036854775808")))
	maximum, _ := new(big.Rat).SetString(string(cmp.Or(s.Maximum, "9223372036854775807")))
	n := pick(g, minimum, maximum, big.NewRat(0, 1), big.NewRat(g.Int64N(100), 1), big.NewRat(9007199254740993, 1))
	if n.Cmp(minimum) < 0 || n.Cmp(maximum) > 0 {
		n = pick(g, minimum, maximum)
	}
	if g.slip() {
		n = new(big.Rat).Add(n, big.NewRat(pick[int64](g, -2, -1, 1, 2), 2))
	}
	if !n.IsInt() {
		return json.Number(n.FloatString(6))
	}
	digits := n.Num().String()
	return json.Number(pick(g, digits, digits, digits+".0", digits+"e0", digits+".00E+0"))
}
