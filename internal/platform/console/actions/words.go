package actions

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
)

// labels has the names that do not read well as words in any subject.
var labels = map[string]string{"id": "ID", "csv": "Spreadsheet", "timezone": "Time zone", "clear": "Unset"}

func labelOf(p *console.Page, name string) string {
	for day := range time.Weekday(7) {
		if strings.EqualFold(name, day.String()[:3]) {
			return day.String()
		}
	}
	return cmp.Or(p.Product.Labels[name], labels[name], ui.Words(name))
}

var units = regexp.MustCompile(`\b(minutes|hours|days)\b`)

// unit is what a number counts, if its name or description says.
func (f field) unit() string {
	return units.FindString(strings.ToLower(ui.Words(f.name) + " " + f.Description))
}

// A description is written for an agent. What only an agent needs is taken out of it.
var (
	asides = regexp.MustCompile(`, by (key or id|id or key)|, from [a-z]+\.[a-z_]+( or [a-z]+\.[a-z_]+)?|` +
		`; without an offset it is local time|, in minor units`)
	sentences = regexp.MustCompile(`(?s).*?[.?](\s+|$)`)
	forAgents = regexp.MustCompile(`minor units|'s key or id|\b[a-z]+\.[a-z_]{3,}\b|grant|empty list|stays as it is|replaced whole|` +
		`^Minutes\.|^Starts as (true|false)\.`)
	camelCase  = regexp.MustCompile(`\b[a-z]+[A-Z][A-Za-z]+\b`)
	plainWords = strings.NewReplacer("Left out,", "Left empty,", "Unset,", "Left empty,", "Leave it out", "Leave it empty",
		"is left out", "is left empty",
		"Starts as from", "By default it is the first", "Starts at ", "By default it is ", "Starts as ", "By default it is ",
		"True ", "Yes ", "and false ", "and No ", "Keys or ids of the", "The",
		"The key or id of an", "An", "The key or id of a", "A", "The key or id of w", "W")
)

var (
	instants   = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:]+(Z|[+-]\d\d:\d\d)`)
	minorUnits = regexp.MustCompile(`(\d) \(\d+\)`)
)

// detailForPeople rewrites a refusal, which gives times and amounts as an agent would send them back.
func detailForPeople(detail string) string {
	return instants.ReplaceAllStringFunc(minorUnits.ReplaceAllString(detail, "$1"), func(text string) string {
		if instant, err := time.Parse(time.RFC3339, text); err == nil {
			return instant.Format("Mon 2 Jan 15:04")
		}
		return text
	})
}

// forPeople rewrites a description for someone who is looking at a form.
func forPeople(p *console.Page, description string) string {
	var kept []string
	for _, sentence := range sentences.FindAllString(asides.ReplaceAllString(description, ""), -1) {
		if !forAgents.MatchString(sentence) {
			kept = append(kept, strings.TrimSpace(sentence))
		}
	}
	text := strings.NewReplacer(p.Product.Rewording...).Replace(strings.Join(kept, " "))
	return camelCase.ReplaceAllStringFunc(plainWords.Replace(text), func(name string) string {
		label := labelOf(p, name)
		return strings.ToLower(label[:1]) + label[1:]
	})
}
