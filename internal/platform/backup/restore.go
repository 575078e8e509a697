package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/migrations"
)

// hasTables leaves out what a host's own extensions have made.
const hasTables = `
SELECT EXISTS (SELECT FROM pg_class c WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind IN ('r', 'p', 'v', 'm')
    AND NOT EXISTS (SELECT FROM pg_depend d WHERE d.classid = 'pg_class'::regclass AND d.objid = c.oid AND d.deptype = 'e'))`

// A role belongs to the cluster, so no dump holds it.
const prologue = `BEGIN;
DO $$ BEGIN
    IF to_regrole('lattice_app') IS NULL THEN
        CREATE ROLE lattice_app NOLOGIN;
    END IF;
    IF NOT pg_has_role('lattice_app', CASE WHEN current_setting('server_version_num')::int >= 160000 THEN 'SET' ELSE 'MEMBER' END) THEN
        GRANT lattice_app TO CURRENT_USER;
    END IF;
END $$;
`

// The archive's policies for the owner name the old one, so they are made anew.
const epilogue = `
DO $$ DECLARE confined regclass; BEGIN
    FOR confined IN SELECT oid FROM pg_class WHERE relrowsecurity AND relowner = quote_ident(current_user)::regrole LOOP
        EXECUTE format('CREATE POLICY owner ON %s TO CURRENT_USER USING (true) WITH CHECK (true)', confined);
    END LOOP;
END $$;
ANALYZE;
COMMIT;
`

// Entries in an archive's table of contents.
var (
	tenantsTable = regexp.MustCompile(`(?m)^\d+; \d+ \d+ TABLE DATA \S+ tenants `)
	ownerPolicy  = regexp.MustCompile(`(?m)^\d+; \d+ \d+ POLICY \S+ \S+ owner .*$`)
)

// Restore fills an empty database from a file of Save's, whole or not at all. The
// database may have another owner, and be on a later PostgreSQL.
func Restore(ctx context.Context, cfg postgres.Config, path string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	return attach(ctx, cfg, func(t target) error {
		var used bool
		if err := t.conn.QueryRow(ctx, hasTables).Scan(&used); err != nil {
			return err
		}
		if used {
			return errors.New("the database is not empty, and was left as it is; restore into a new --state folder or a new database, " +
				"before Lattice first runs on it")
		}
		list, err := t.entries(ctx, path)
		if err != nil {
			return err
		}
		defer os.Remove(list)
		if err := t.load(ctx, path, list); err != nil {
			return err
		}
		return postgres.RevokeDefaultGrants(ctx, t.conn, migrations.Files)
	})
}

// entries writes the list of what to restore to a temporary file.
func (t target) entries(ctx context.Context, path string) (string, error) {
	lister := t.program(ctx, "pg_restore", "--list", "--", path)
	contents, err := lister.Output()
	if err != nil {
		return "", lister.explain(err)
	}
	if !tenantsTable.Match(contents) {
		return "", fmt.Errorf("%s is no backup of Lattice's", path)
	}
	list, err := os.CreateTemp("", "lattice-restore-")
	if err != nil {
		return "", err
	}
	_, err = list.Write(ownerPolicy.ReplaceAll(contents, nil))
	return list.Name(), errors.Join(err, list.Close())
}

// load has psql run pg_restore's script between our own statements. COMMIT is
// sent only once the whole archive has been read, so one that was cut short leaves nothing.
func (t target) load(ctx context.Context, path, list string) error {
	psql := t.program(ctx, "psql", "--no-psqlrc", "--quiet", "--no-password", "--set=ON_ERROR_STOP=1", "--dbname="+t.address)
	script, err := psql.StdinPipe()
	if err != nil {
		return err
	}
	if err := psql.Start(); err != nil {
		return err
	}
	// Only an extension's owner, who may be the host, can set its comment.
	restore := t.program(ctx, "pg_restore", "--no-owner", "--no-comments", "--use-list="+list, "--file=-", "--", path)
	restore.Stdout = script
	if _, err = io.WriteString(script, prologue); err == nil {
		err = restore.explain(restore.Run())
	}
	if err == nil {
		_, err = io.WriteString(script, epilogue)
	}
	_ = script.Close() // psql reports what that leaves undone
	if err := errors.Join(psql.explain(psql.Wait()), err); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	return nil
}
