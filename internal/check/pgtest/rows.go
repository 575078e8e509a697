package pgtest

import (
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres"
)

// Rows returns every row of every table in the catalogue, as JSON and in order, by the table's name.
func Rows(t testing.TB, db *postgres.DB) map[string][]string {
	t.Helper()
	column := func(query string) []string {
		rows, _ := db.Owner.Query(t.Context(), query) // CollectRows gives the error
		texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil {
			t.Fatal(err)
		}
		return texts
	}
	all := map[string][]string{}
	for _, table := range column(`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`) {
		all[table] = column(`SELECT to_jsonb(whole)::text COLLATE "C" FROM ` + pgx.Identifier{table}.Sanitize() + ` whole ORDER BY 1`)
	}
	return all
}
