package postgres

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/fair"
)

const (
	txAttempts      = 6
	firstRetryPause = 5 * time.Millisecond
	rollbackTimeout = 5 * time.Second
)

// InTx runs fn in a transaction of the application's role within a scope, and
// commits unless fn fails. After a deadlock or a serialization failure it runs
// fn again, so fn must change nothing outside the transaction that it cannot
// do twice, and must keep PostgreSQL's error in the chain of its own.
func (d *DB) InTx(ctx context.Context, scope Scope, fn func(pgx.Tx) error) error {
	return d.App.inTx(ctx, fair.Party{Name: scope.TenantID}, &scope, fn)
}

// InOwnerTx is InTx as the owner, who sees every tenant.
func (d *DB) InOwnerTx(ctx context.Context, fn func(pgx.Tx) error) error {
	return d.Owner.inTx(ctx, ownerParty(ctx, "transaction"), nil, fn)
}

// Confine gives the rest of a transaction the application's role and a scope.
// Rolling back to an earlier savepoint undoes it.
func Confine(ctx context.Context, tx pgx.Tx, scope Scope) error {
	_, err := tx.Exec(ctx, setScope, scope.TenantID, scope.LocationID)
	return err
}

// Unconfine gives the rest of a transaction the owner's role and no scope.
func Unconfine(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, clearScope)
	return err
}

// inTx runs as the owner when scope is nil.
func (p *Pool) inTx(ctx context.Context, who fair.Party, scope *Scope, fn func(pgx.Tx) error) error {
	_, end, err := p.Turn(ctx, who) // How long fn may take is for its caller to say.
	if err != nil {
		return err
	}
	defer end()
	for attempt := 1; ; attempt++ {
		err := p.tryTx(ctx, scope, fn)
		if !isConflict(err) || attempt == txAttempts {
			return err
		}
		if pause(ctx, rand.N(firstRetryPause<<attempt)) != nil {
			return err
		}
	}
}

func (p *Pool) tryTx(ctx context.Context, scope *Scope, fn func(pgx.Tx) error) error {
	conn, err := p.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release() // closes a connection that is still in a transaction

	var begin pgx.Batch
	begin.BeginTx(pgx.TxOptions{})
	if scope != nil {
		begin.Queue(setScope, scope.TenantID, scope.LocationID)
	}
	results := conn.SendBatch(ctx, &begin)
	tx := results.Tx()
	if err := results.Close(); err != nil {
		return err
	}
	if err := fn(tx); err != nil {
		// Also for a caller who has gone, since it saves the connection.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
		defer cancel()
		_ = tx.Rollback(ctx) // if it fails, Release ends the transaction
		return err
	}
	return tx.Commit(ctx)
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
