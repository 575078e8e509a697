package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// The application's role may not exist yet. The owner's own BYPASSRLS is no
// matter: its policy shows it every row anyway, and calls do not run as it.
const rolesQuery = `
SELECT me.rolsuper, coalesce(app.rolsuper OR app.rolbypassrls OR pg_has_role(app.oid, me.oid, 'USAGE'), false)
FROM pg_roles me LEFT JOIN pg_roles app ON app.rolname = $1 WHERE me.rolname = current_user`

// checkRoles refuses roles that are too strong. It comes before any migration,
// so that no table is left with an owner who must then be replaced.
func checkRoles(ctx context.Context, conn *pgx.Conn, public bool) error {
	var superuser, unconfined bool
	switch err := conn.QueryRow(ctx, rolesQuery, AppRole).Scan(&superuser, &unconfined); {
	case err != nil:
		return err
	case unconfined:
		return fmt.Errorf("row security does not bind the role %s, so one business could see another's records; it must have no SUPERUSER, "+
			"no BYPASSRLS and no membership of the owner", AppRole)
	case superuser && public:
		return errors.New("--database-url: its role is a superuser, which can run programs on the database's machine; on a public address, " +
			"connect as a role that only owns the database")
	}
	return nil
}
