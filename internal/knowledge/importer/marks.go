package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/tool/sheet"
)

// mark is a setting of a page, or a column of a table, that says whether the public may read an article.
type mark struct {
	names []string
	// hiding and showing match the values of each meaning, in any case.
	hiding, showing *regexp.Regexp
}

func anyOf(words string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:` + words + `)$`) }

// Jekyll takes YAML 1.1's other spellings of a boolean, and Excel writes its own language's.
const (
	yes = `true|yes|on|y|t|1|x|checked|wahr|vrai|verdadero|ja|oui|sí`
	no  = `false|no|off|n|f|0|unchecked|falsch|faux|falso|nein|non`

	closedStates = `drafts?|private|internal(?: only)?|hidden|unlisted|unpublished|not[ _-]?published|archived|deleted|trash|` +
		`pending|scheduled|future|in[ _-]review|agents?(?: only)?|staff(?: only)?`
	openStates = `publish|published|public|live|online|active|visible|everyone|all|all users|external`
)

var marks = []mark{
	{
		names:  []string{"draft", "hidden", "private", "internal", "internal only", "unlisted", "noindex", "archived", "unpublished", "deleted"},
		hiding: anyOf(yes), showing: anyOf(no + `|`),
	},
	{
		names:  []string{"published", "publish", "public", "visible"},
		hiding: anyOf(no), showing: anyOf(yes + `|` + openStates + `|.*\d\d.*`), // a date
	},
	{
		names:  []string{"status", "state", "visibility", "publish status", "article status", "post status"},
		hiding: anyOf(closedStates), showing: anyOf(openStates + `|`),
	},
}

// hides is for a page, whose site publishes it unless it is clearly told not to.
func (m mark) hides(value string) bool { return m.hiding.MatchString(value) }

func markNamed(name string) (mark, bool) {
	i := slices.IndexFunc(marks, func(m mark) bool { return slices.Contains(m.names, strings.ReplaceAll(name, "_", " ")) })
	if i < 0 {
		return mark{}, false
	}
	return marks[i], true
}

func markColumns() (columns []sheet.Column) {
	for _, m := range marks {
		for _, name := range m.names {
			columns = append(columns, sheet.Column{Name: name, Synonyms: []string{"is " + name}, Rare: true})
		}
	}
	return columns
}

// withheld says why a row is not for the public, or is empty. A help desk exports what it does not publish too,
// so a value of unknown meaning withholds the row.
func withheld(table *sheet.Sheet, row sheet.Row) string {
	for _, m := range marks {
		for _, name := range m.names {
			if value := row.Get(name); table.Has(name) && !m.showing.MatchString(value) {
				return fmt.Sprintf("its %s column has %.40q", name, value)
			}
		}
	}
	return ""
}
