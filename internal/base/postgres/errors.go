package postgres

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/puddle/v2"
)

// IsUnique reports whether err is a violation of that unique constraint or
// index. An empty name matches any.
func IsUnique(err error, constraint string) bool { return violates(err, "23505", constraint) }

func violates(err error, code, constraint string) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.Code == code && (constraint == "" || refusal.ConstraintName == constraint)
}

// UnknownReference returns the column whose value a foreign key found no row for, or "" for any other error.
// Under row security PostgreSQL gives no detail, so the column is read from the constraint's default name.
func UnknownReference(err error) string {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	// The same code refuses to delete a row that others refer to.
	if !ok || refusal.Code != "23503" || !strings.HasPrefix(refusal.Message, "insert or update") {
		return ""
	}
	columns := strings.TrimSuffix(strings.TrimPrefix(refusal.ConstraintName, refusal.TableName+"_"), "_fkey")
	return strings.TrimPrefix(columns, "tenant_id_")
}

// IsReadOnly reports whether err refuses a write in a transaction that may only read.
func IsReadOnly(err error) bool { return violates(err, "25006", "") }

// isConflict reports a serialization failure or a deadlock.
func isConflict(err error) bool { return violates(err, "40001", "") || violates(err, "40P01", "") }

// unavailableCodes are SQLSTATEs, and classes of them, that blame the moment
// and not the statement.
var unavailableCodes = []string{
	"08",    // connection exception
	"25006", // read-only transaction: a standby, during a failover
	"25P03", // idle in a transaction for too long
	"40001", // serialization failure
	"40P01", // deadlock
	"53",    // out of disk, memory or connections
	"55P03", // lock time-out
	"57",    // statement time-out, shutdown, crash, still starting
	"58",    // I/O error
}

// IsUnavailable reports whether the database could not be reached, went away,
// or ran out of time, so that the same work may succeed later. When it comes
// from a commit, the transaction may have committed.
func IsUnavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		for _, code := range unavailableCodes {
			if strings.HasPrefix(refusal.Code, code) {
				return true
			}
		}
		return false
	}
	_, network := errors.AsType[*net.OpError](err)
	return network || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, puddle.ErrClosedPool)
}
