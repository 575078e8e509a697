package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"example.com/lattice/internal/base/postgres/private"
)

// The advisory lock for migrating. Its two-number form cannot meet a lock on
// a single number.
const (
	lockSpace     = 0x4c617474 // "Latt"
	migrationLock = 1
)

// migrate applies River's migrations and then ours, one process at a time and
// with no time-outs. Without upgrade it only sets up an empty database.
func migrate(ctx context.Context, cfg *pgx.ConnConfig, migrations fs.FS, upgrade, public bool) error {
	lockConn, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	defer lockConn.Close(context.WithoutCancel(ctx)) // releases the lock
	if err := checkPooler(ctx, lockConn, cfg); err != nil {
		return err
	}
	if err := errors.Join(checkServer(ctx, lockConn), checkRoles(ctx, lockConn, public)); err != nil {
		return err
	}
	if err := lockMigrations(ctx, lockConn); err != nil {
		return err
	}

	sqlDB := stdlib.OpenDB(*cfg)
	defer sqlDB.Close()
	ours, err := goose.NewProvider(goose.DialectPostgres, sqlDB, migrations)
	if err != nil {
		return err
	}
	have, want, err := ours.GetVersions(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("read the schema's version: %w", err)
	case have > want:
		return fmt.Errorf("the database is newer than this Lattice (schema %d, against %d); run the newer Lattice", have, want)
	case have < want && have > 0 && !upgrade:
		return fmt.Errorf("the database is older than this Lattice (schema %d, against %d); run this version's `lattice serve` first", have, want)
	}
	if err := migrateRiver(ctx, cfg); err != nil {
		return fmt.Errorf("migrate the job queue: %w", err)
	}
	if _, err := ours.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	if err := RevokeDefaultGrants(ctx, lockConn, migrations); err != nil {
		return err
	}
	return checkConfined(ctx, lockConn, migrations)
}

func checkServer(ctx context.Context, conn *pgx.Conn) error {
	var (
		major    int
		encoding string
	)
	err := conn.QueryRow(ctx,
		`SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding')`).Scan(&major, &encoding)
	switch {
	case err != nil:
		return err
	case major < private.OldestVersion:
		return fmt.Errorf("the server is PostgreSQL %d, and Lattice needs %d or later", major, private.OldestVersion)
	case encoding != "UTF8":
		return fmt.Errorf("the database's encoding is %s; create one with ENCODING 'UTF8'", encoding)
	}
	return nil
}

// lockMigrations polls. A statement that waited for the lock would hold a
// snapshot, and the lock holder's CREATE INDEX CONCURRENTLY would wait for that.
func lockMigrations(ctx context.Context, conn *pgx.Conn) error {
	for {
		var got bool
		if err := conn.QueryRow(ctx, `SELECT pg_try_advisory_lock($1, $2)`, lockSpace, migrationLock).Scan(&got); got || err != nil {
			return err
		}
		if err := pause(ctx, 50*time.Millisecond); err != nil {
			return fmt.Errorf("wait for another Lattice to finish migrating: %w", err)
		}
	}
}

func migrateRiver(ctx context.Context, conn *pgx.ConnConfig) error {
	cfg, err := pgxpool.ParseConfig(conn.ConnString())
	if err != nil {
		return err
	}
	cfg.ConnConfig = conn
	pool, err := pgxpool.NewWithConfig(ctx, cfg)
	if err != nil {
		return err
	}
	defer pool.Close()
	migrator, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}
