package upgrade

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// A backup leaves out unlogged tables, and River uses river_notification only on SQLite.
const emptyTables = `
SELECT relname::text FROM pg_class
WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relpersistence = 'p' AND relname <> 'river_notification'
  AND query_to_xml(format('SELECT 1 FROM %s LIMIT 1', oid::regclass), false, true, '')::text = ''
ORDER BY 1`

// EmptyTables names the tables that a backup could hold rows of, and that have none.
func EmptyTables(ctx context.Context, conn *pgx.Conn) ([]string, error) {
	rows, _ := conn.Query(ctx, emptyTables) // CollectRows gives the error
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
