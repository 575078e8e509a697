package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
)

// revocations gives a statement for each grant that a host's default privileges may have
// made on what Lattice owns. Other programs' tables in the schema are left alone, and so
// is a role that has no default privileges: someone chose to give it what it has.
const revocations = `
WITH named AS (
    SELECT oid FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace AND (relname = ANY($1) OR relname ~ '^(river|goose)_')
), ours AS (
    SELECT 'TABLE ' || oid::regclass AS name, relacl AS acl, relowner AS owner FROM pg_class
    WHERE oid IN (TABLE named)
        OR relkind = 'S' AND oid IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE named))
    UNION ALL
    SELECT 'ROUTINE ' || oid::regprocedure, proacl, proowner FROM pg_proc
    WHERE pronamespace = current_schema()::regnamespace AND prosecdef AND proname = ANY($1)
)
SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', name, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
FROM ours, aclexplode(acl)
WHERE pg_has_role(owner, 'USAGE') AND grantee NOT IN (owner, to_regrole($2))
    AND (grantee = 0 OR grantee IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl))`

var created = regexp.MustCompile(`(?i)\bCREATE\s+(?:OR\s+REPLACE\s+|UNLOGGED\s+|MATERIALIZED\s+)?` +
	`(?:TABLE|VIEW|SEQUENCE|FUNCTION|PROCEDURE)\s+(?:IF\s+NOT\s+EXISTS\s+)?(\w+)`)

// RevokeDefaultGrants puts Lattice's tables out of reach of the roles that some hosts grant
// every new table to. Row security would not be enough: it does not hold against TRUNCATE,
// nor inside a SECURITY DEFINER function.
func RevokeDefaultGrants(ctx context.Context, conn *pgx.Conn, migrations fs.FS) error {
	names, err := createdBy(migrations)
	if err != nil {
		return err
	}
	rows, _ := conn.Query(ctx, revocations, names, AppRole) // CollectRows gives the error
	statements, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err == nil && len(statements) > 0 {
		_, err = conn.Exec(ctx, strings.Join(statements, ";"))
	}
	if err != nil {
		return fmt.Errorf("revoke the host's default grants: %w", err)
	}
	return nil
}

// createdBy returns the names of what the migrations create.
func createdBy(migrations fs.FS) (names []string, err error) {
	files, err := fs.Glob(migrations, "*.sql")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		sql, err := fs.ReadFile(migrations, file)
		if err != nil {
			return nil, err
		}
		for _, match := range created.FindAllSubmatch(sql, -1) {
			names = append(names, strings.ToLower(string(match[1])))
		}
	}
	return names, nil
}

const unconfined = `
SELECT coalesce(string_agg(relname::text, ', ' ORDER BY relname), '') FROM pg_class
WHERE relnamespace = current_schema()::regnamespace AND relname = ANY($1)
    AND CASE relkind WHEN 'v' THEN NOT coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)
                     ELSE relkind IN ('r', 'p', 'm') AND NOT relrowsecurity END
    AND (has_any_column_privilege($2, oid, 'SELECT, INSERT, UPDATE') OR has_table_privilege($2, oid, 'DELETE, TRUNCATE'))`

// checkConfined refuses a schema in which a call could reach another tenant's rows.
func checkConfined(ctx context.Context, conn *pgx.Conn, migrations fs.FS) error {
	names, err := createdBy(migrations)
	if err != nil {
		return err
	}
	var open string
	if err := conn.QueryRow(ctx, unconfined, names, AppRole).Scan(&open); err != nil {
		return fmt.Errorf("check row security: %w", err)
	}
	if open != "" {
		return fmt.Errorf("every business could reach every row of %s: in a new migration, CALL confine for a table, "+
			"set security_invoker for a view, or revoke what %s was granted", open, AppRole)
	}
	return nil
}
