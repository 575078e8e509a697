package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"example.com/lattice/internal/base/fair"
)

// Scope is the rows that a statement may see and write. The zero Scope has none.
type Scope struct {
	TenantID string
	// LocationID narrows the scope to one location, unless it is empty.
	LocationID string
}

// These last until the transaction ends, so the connection's next user inherits
// nothing. The role goes with the scope: on a connection that has lost its
// session's role, a scope alone would confine nothing.
const (
	setScope = `SELECT set_config('lattice.tenant', $1, true), set_config('lattice.location', $2, true), set_config('role', '` +
		AppRole + `', true)`
	setReadScope = setScope + `, set_config('transaction_read_only', 'on', true)`
	clearScope   = `SELECT set_config('lattice.tenant', '', true), set_config('lattice.location', '', true), set_config('role', 'none', true)`
)

// Scoped runs statements as the application's role within a scope. It is what
// db.New takes. Each statement or batch is one transaction and one round trip.
type Scoped struct {
	pool  *Pool
	scope Scope
	// set is setScope or setReadScope.
	set string
}

// Scoped returns a runner of single statements.
func (d *DB) Scoped(scope Scope) Scoped { return Scoped{pool: d.App, scope: scope, set: setScope} }

// ReadOnly is Scoped for reads. PostgreSQL refuses a statement that writes or locks a row: see IsReadOnly.
func (d *DB) ReadOnly(scope Scope) Scoped {
	return Scoped{pool: d.App, scope: scope, set: setReadScope}
}

// send puts the scope ahead of the statements in one pipeline, which PostgreSQL
// runs as one implicit transaction.
func (s Scoped) send(ctx context.Context, statements ...*pgx.QueuedQuery) pgx.BatchResults {
	batch := &pgx.Batch{QueuedQueries: make([]*pgx.QueuedQuery, 0, 1+len(statements))}
	batch.Queue(s.set, s.scope.TenantID, s.scope.LocationID)
	batch.QueuedQueries = append(batch.QueuedQueries, statements...)
	results := s.pool.send(ctx, fair.Party{Name: s.scope.TenantID}, batch)
	_, _ = results.Exec() // the results keep an error, and give it to every later read
	return results
}

// SendBatch runs a batch, which must not begin a transaction of its own.
func (s Scoped) SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults {
	return s.send(ctx, batch.QueuedQueries...)
}

// Exec runs a statement and commits it.
func (s Scoped) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	results := s.send(ctx, &pgx.QueuedQuery{SQL: sql, Arguments: args})
	tag, err := results.Exec()
	return tag, finish(results, err)
}

// Query runs a query. Its rows hold a connection until they end or are closed.
func (s Scoped) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return queryRows(s.send(ctx, &pgx.QueuedQuery{SQL: sql, Arguments: args}))
}

// QueryRow runs a query. Its row holds a connection until it is scanned.
func (s Scoped) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return batchRow{s.send(ctx, &pgx.QueuedQuery{SQL: sql, Arguments: args})}
}
