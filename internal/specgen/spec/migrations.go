package spec

import (
	"io/fs"
	"regexp"
	"strings"

	"example.com/lattice/internal/tool/document"
)

// Migration is a file of migrations/.
type Migration struct {
	File string
	// Text is the file as it stands, with LF for each line's end.
	Text string
}

var (
	sqlComment   = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/`)
	notNewline   = regexp.MustCompile(`[^\n]`)
	createdTable = regexp.MustCompile(`(?i)\bCREATE\s+(?:UNLOGGED\s+)?TABLE\s+(?:IF\s+NOT\s+EXISTS\s+)?(\w+)([^;]*)`)
	tenantColumn = regexp.MustCompile(`(?i)[(,]\s*tenant_id\s`)
	confined     = regexp.MustCompile(`(?i)\bCALL\s+confine\(\s*'(\w+)'`)
)

// Statements returns the text that is applied, with spaces in place of its comments.
func (m Migration) Statements() string {
	up, _, _ := strings.Cut(m.Text, "-- +goose Down")
	return sqlComment.ReplaceAllStringFunc(up, func(comment string) string { return notNewline.ReplaceAllString(comment, " ") })
}

// readMigrations also finds a business's table that row security does not hold, and that no call could then reach.
func (l *loader) readMigrations() {
	files, _ := fs.Glob(l.root, "migrations/*.sql")
	held := map[string]bool{}
	for _, file := range files {
		if data, ok := l.read(file); ok {
			m := Migration{file, strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")}
			l.spec.Migrations = append(l.spec.Migrations, m)
			for _, call := range confined.FindAllStringSubmatch(m.Statements(), -1) {
				held[strings.ToLower(call[1])] = true
			}
		}
	}
	for _, m := range l.spec.Migrations {
		sql := m.Statements()
		for _, at := range createdTable.FindAllStringSubmatchIndex(sql, -1) {
			if table := strings.ToLower(sql[at[2]:at[3]]); !held[table] && tenantColumn.MatchString(sql[at[4]:at[5]]) {
				place := document.Position{File: m.File, Line: 1 + strings.Count(sql[:at[0]], "\n"), Column: 1}
				l.errorf(place, "the table %s has a tenant_id, and nothing keeps one business from another's rows. Add CALL confine('%[1]s'); after it.", table)
			}
		}
	}
}
