package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/lattice/internal/base/fair"
)

const (
	// maxWaiting is how many callers may wait for one pool.
	maxWaiting = 2048
	// turnTime ends work that PostgreSQL's own time-outs cannot: they are not
	// heard over a network that has gone silent.
	turnTime = time.Minute
)

// Pool is connections that callers take turns at. A statement or transaction that
// gets no turn fails with the error of Config.Shed, before anything is sent.
//
// Turns at the application's pool are counted by tenant. The owner's has no tenant
// to go by, so each statement's text is a party, and transactions are one more.
type Pool struct {
	*pgxpool.Pool
	Turns *fair.Queue
}

func takingTurns(pool *pgxpool.Pool, shed func() error) *Pool {
	return &Pool{Pool: pool, Turns: fair.New(int(pool.Config().MaxConns), maxWaiting, shed)}
}

type partyKey struct{}

// For sets the owner's statements and transactions apart from those of other names.
func For(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, partyKey{}, name)
}

func ownerParty(ctx context.Context, statement string) fair.Party {
	name, _ := ctx.Value(partyKey{}).(string)
	return fair.Party{Name: name, Lane: statement}
}

// Turn waits for a turn that lasts until end is called, which must be once.
// Statements with the context that it returns wait for no other, so a call with
// several is shed before the first or not at all. They must run one at a time.
func (p *Pool) Turn(ctx context.Context, who fair.Party) (_ context.Context, end func(), err error) {
	if ctx.Value(p) != nil {
		return ctx, func() {}, nil
	}
	leave, err := p.Turns.Enter(ctx, who)
	if err != nil {
		return ctx, nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithValue(ctx, p, true), turnTime)
	return ctx, func() { cancel(); leave() }, nil
}

// Exec runs a statement in a turn of its own.
func (p *Pool) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	ctx, end, err := p.Turn(ctx, ownerParty(ctx, sql))
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	defer end()
	return p.Pool.Exec(ctx, sql, args...)
}

// Query runs a query. Its rows hold a turn until they end or are closed.
func (p *Pool) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return queryRows(p.send(ctx, ownerParty(ctx, sql), single(sql, args)))
}

// QueryRow runs a query. Its row holds a turn until it is scanned.
func (p *Pool) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return batchRow{p.send(ctx, ownerParty(ctx, sql), single(sql, args))}
}

// SendBatch runs a batch, which must not begin a transaction of its own.
func (p *Pool) SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults {
	return p.send(ctx, ownerParty(ctx, "batch"), batch)
}

func single(sql string, args []any) *pgx.Batch {
	return &pgx.Batch{QueuedQueries: []*pgx.QueuedQuery{{SQL: sql, Arguments: args}}}
}

// send runs a batch in a turn that ends when its results are closed.
func (p *Pool) send(ctx context.Context, who fair.Party, batch *pgx.Batch) pgx.BatchResults {
	ctx, end, err := p.Turn(ctx, who)
	if err != nil {
		return pgx.FailedBatchResults(batch, err)
	}
	return &turnResults{BatchResults: p.Pool.SendBatch(ctx, batch), end: end}
}

type turnResults struct {
	pgx.BatchResults
	end func() // nil once closed
}

func (r *turnResults) Close() error {
	err := r.BatchResults.Close()
	if r.end != nil {
		r.end()
		r.end = nil
	}
	return err
}

// finish ends the pipeline. A commit that fails shows only here.
func finish(results pgx.BatchResults, err error) error {
	if closeErr := results.Close(); err == nil {
		return closeErr
	}
	return err
}

// batchRow and batchRows read a batch's last statement, and then close the batch.
type batchRow struct{ results pgx.BatchResults }

func (r batchRow) Scan(dest ...any) error {
	return finish(r.results, r.results.QueryRow().Scan(dest...))
}

type batchRows struct {
	pgx.Rows
	results pgx.BatchResults // nil once closed
	err     error
}

func queryRows(results pgx.BatchResults) (pgx.Rows, error) {
	rows, err := results.Query()
	closing := &batchRows{Rows: rows, results: results}
	if err != nil {
		closing.Close()
	}
	return closing, err
}

func (r *batchRows) Next() bool {
	if r.Rows.Next() {
		return true
	}
	r.Close()
	return false
}

func (r *batchRows) Close() {
	if r.results != nil {
		r.Rows.Close()
		r.err, r.results = finish(r.results, r.Rows.Err()), nil
	}
}

func (r *batchRows) Err() error {
	if r.results == nil {
		return r.err
	}
	return r.Rows.Err()
}
