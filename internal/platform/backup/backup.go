// Package backup saves and restores Lattice's database with PostgreSQL's own
// programs. A backup is an ordinary archive of pg_dump's.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/lattice/internal/base/postgres"
)

// Forced row security binds pg_dump too. A role that the owner's policies do not
// name would be given empty tables, and no error.
const canSeeAll = `
SELECT to_regclass('tenants') IS NOT NULL,
       (SELECT rolsuper OR rolbypassrls FROM pg_roles WHERE rolname = current_user) OR NOT EXISTS (
           SELECT FROM pg_class c WHERE c.relrowsecurity AND NOT EXISTS (
               SELECT FROM pg_policy p WHERE p.polrelid = c.oid AND p.polname = 'owner' AND pg_has_role(p.polroles[1], 'USAGE')))`

// Save writes the database, as it is at one moment, to a new file that only this
// user can read. A server may be running. The file appears whole or not at all.
func Save(ctx context.Context, cfg postgres.Config, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; give a new name", path)
	}
	if err := cfg.Missing(); err != nil {
		return err
	}
	return attach(ctx, cfg, func(t target) error {
		var ours, seesAll bool
		switch err := t.conn.QueryRow(ctx, canSeeAll).Scan(&ours, &seesAll); {
		case err != nil:
			return err
		case !ours:
			return errors.New("this database has none of Lattice's tables")
		case !seesAll:
			return errors.New("row security would hide rows from this role; connect as the one that lattice serve uses")
		}
		part, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".part-")
		if err != nil {
			return err
		}
		defer os.Remove(part.Name())
		defer part.Close()
		dump := t.program(ctx, "pg_dump", "--format=custom", "--enable-row-security", "--no-unlogged-table-data", "--no-password",
			"--dbname="+t.address)
		dump.Stdout = part
		if err := errors.Join(dump.explain(dump.Run()), part.Sync()); err != nil {
			return err
		}
		return os.Rename(part.Name(), path)
	})
}
