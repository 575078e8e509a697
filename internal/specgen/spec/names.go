package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/tool/document"
)

var (
	words       = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)
	initialisms = []string{"abn", "api", "csv", "gst", "html", "http", "id", "ip", "json", "mcp", "uri", "url", "utc"}
	exported    = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)
	// A hyphen is a sign only before a digit, as in Etc/GMT-1.
	signs = regexp.MustCompile(`\+|-[0-9]`)
)

// GoName returns the exported Go name of a name in the spec.
func GoName(name string) string {
	var b strings.Builder
	for _, word := range words.FindAllString(name, -1) {
		switch lower := strings.ToLower(word); {
		case slices.Contains(initialisms, lower):
			b.WriteString(strings.ToUpper(word))
		case lower == "ids" || lower == "urls":
			b.WriteString(strings.ToUpper(word[:len(word)-1]) + "s")
		default:
			b.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return b.String()
}

// constantNames names an enum's values, spelling out signs where that is all that tells them apart.
// A value with no ASCII letter or digit is named by its place.
func constantNames(values []string) []string {
	counts := map[string]int{}
	for _, value := range values {
		counts[GoName(value)]++
	}
	names := make([]string, len(values))
	for i, value := range values {
		if names[i] = GoName(value); counts[names[i]] > 1 {
			names[i] = GoName(signs.ReplaceAllStringFunc(value, func(sign string) string {
				return map[byte]string{'+': " plus ", '-': " minus "}[sign[0]] + sign[1:]
			}))
		}
		names[i] = cmp.Or(names[i], fmt.Sprint("Value", i+1))
	}
	return names
}

// scope is the names taken in one Go package or struct.
type scope map[string]owner

type owner struct {
	what string
	at   document.Position
}

func newScope(reserved ...string) scope {
	s := scope{}
	for _, name := range reserved {
		s[name] = owner{what: "the generated code itself"}
	}
	return s
}

// claim takes Go names for something, so that a clash is reported in the spec and not by the compiler.
func (l *loader) claim(in scope, what string, at document.Position, names ...string) {
	for _, name := range names {
		other, taken := in[name]
		switch {
		case !exported.MatchString(name):
			l.errorf(at, "%s gives no Go name. Start it with a letter from a to z.", what)
		case taken && other.at.File == "":
			l.errorf(at, "%s needs the Go name %s, which %s uses. Rename it.", what, name, other.what)
		case taken:
			l.errorf(at, "%s needs the Go name %s, and so does %s at %s. Rename one of them.", what, name, other.what, other.at)
		default:
			in[name] = owner{what, at}
			continue
		}
		return
	}
}
