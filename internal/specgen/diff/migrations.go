package diff

import (
	"regexp"
	"strings"

	"example.com/lattice/internal/specgen/spec"
)

// statements lists what a new migration can do that needs a second look.
var statements = []struct {
	pattern *regexp.Regexp
	verdict Verdict
	meaning string
}{
	{sql(`(DISABLE|NO FORCE) ROW LEVEL SECURITY|BYPASSRLS`), Looser, "switches row security off"},
	{sql(`(CREATE|ALTER|DROP) POLICY`), Looser, "changes which rows a caller sees"},
	{sql(`GRANT \w+`), Looser, "gives a role a right"},
	{sql(`SECURITY DEFINER`), Looser, "runs as the owner, whom row security does not confine"},
	{sql(`DROP (TABLE|COLUMN)|TRUNCATE|DELETE FROM`), Breaking, "removes stored data"},
}

func sql(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(` + strings.ReplaceAll(pattern, " ", `\s+`) + `)\b`)
}

// migrations takes those of before to have been applied somewhere, and so to be fixed.
func (c *changes) migrations(before, after []spec.Migration) {
	file := func(m spec.Migration) string { return m.File }
	known, kept, last := index(before, file), index(after, file), ""
	for _, old := range before {
		now, found := kept[old.File]
		c.addIf(!found, Breaking, old.File, "removed, though databases have had it")
		c.addIf(found && now.Text != old.Text, Breaking, old.File, "edited, and a database that has had it will not get the edit")
		last = old.File
	}
	for _, m := range after {
		old, applied := known[m.File]
		if old.Text == m.Text {
			continue
		}
		c.addIf(!applied && m.File < last, Breaking, m.File, "added before %s, so a database that has had that is refused", last)
		c.addIf(!applied && m.File > last, Safe, m.File, "added")
		text := m.Statements()
		for _, s := range statements {
			if found := s.pattern.FindAllStringIndex(text, -1); len(found) > len(s.pattern.FindAllString(old.Statements(), -1)) {
				for _, at := range found {
					words := strings.Join(strings.Fields(text[at[0]:at[1]]), " ")
					c.addIf(true, s.verdict, m.File, "%s, on line %d, %s", words, 1+strings.Count(text[:at[0]], "\n"), s.meaning)
				}
			}
		}
	}
}
