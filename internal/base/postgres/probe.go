package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/singleflight"
)

// probeQuery makes more rows than the probe's work_mem holds, so PostgreSQL writes them to a
// temporary file. That needs new room on the disk, as an insert does sooner or later, where
// an update in place would not. It leaves nothing behind, and writes no WAL.
const probeQuery = `SELECT current_setting('transaction_read_only')::boolean FROM generate_series(1, 10000) LIMIT 1`

// Probe tells whether the database can take writes. It has a connection of its own, so
// that a busy replica is not taken for a dead one.
type Probe struct {
	pool    *pgxpool.Pool
	running singleflight.Group
}

// NewProbe returns a Probe that works until the database is closed.
func (d *DB) NewProbe(ctx context.Context) (*Probe, error) {
	pool, err := d.newPool(ctx, 1, "SET work_mem = '64kB'")
	return &Probe{pool: pool}, err
}

// Check fails if the database cannot be reached, is read-only, or has a full disk. Checks that overlap share one statement.
func (p *Probe) Check(ctx context.Context) error {
	select {
	case result := <-p.running.DoChan("", func() (any, error) { return nil, p.check(context.WithoutCancel(ctx)) }):
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Probe) check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	var readOnly bool
	err := p.pool.QueryRow(ctx, probeQuery).Scan(&readOnly)
	if err == nil && readOnly {
		err = errors.New("it is read-only")
	}
	if err != nil {
		p.pool.Reset() // A session keeps the settings, and the server, that it began with.
		return fmt.Errorf("check that the database takes writes: %w", err)
	}
	return nil
}
