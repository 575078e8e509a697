package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

var errPooler = errors.New("--database-url: it leads to a connection pooler in transaction or statement mode, " +
	"where Lattice's time-outs, locks and prepared statements would pass from one client to another; " +
	"set pool_mode = session, or give the database's own address")

// checkPooler refuses a pooler that does not give a connection one session for good. Such a
// pooler either moves a connection between sessions, or gives an idle one's session to another.
func checkPooler(ctx context.Context, conn *pgx.Conn, cfg *pgx.ConnConfig) error {
	other, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	defer other.Close(context.WithoutCancel(ctx))

	sessionOf, connOf := map[*pgx.Conn]int{}, map[int]*pgx.Conn{}
	for _, c := range []*pgx.Conn{conn, conn, other, conn, other, other, conn} {
		var session int
		// A prepared statement is one of the things that such a pooler loses.
		if err := c.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&session); err != nil {
			return fmt.Errorf("reach the database: %w", err)
		}
		if before, seen := sessionOf[c]; seen && before != session || !seen && connOf[session] != nil {
			return errPooler
		}
		sessionOf[c], connOf[session] = session, c
	}
	return nil
}
