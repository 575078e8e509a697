package tool

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
)

// Call is what a handler is given beside its arguments. Only the gate fills in
// more than Now.
type Call struct {
	// Now is the one clock reading of the call.
	Now time.Time
	Caller
	// DB is confined to the caller's tenant and location. For a change, it is Tx.
	DB *db.Queries
	// Tx is the change's transaction, which the gate commits or rolls back. A read has none.
	Tx pgx.Tx
	// DryRun says that only the effects will be kept. A bulk change may stop once
	// it has reported them; any other handler takes no notice.
	DryRun bool
	// Effects is what the handler has reported.
	Effects []api.Effect
}

// Report tells the person who approves of something that this call does. The
// same change must be reported in the same words whenever it is run, so an
// effect leaves out clock readings and interchangeable choices.
func (c *Call) Report(effects ...api.Effect) { c.Effects = append(c.Effects, effects...) }

// Enqueue queues a job that exists only if the change commits. It runs at the
// time given, or for the zero time, at once.
func (c *Call) Enqueue(ctx context.Context, job river.JobArgs, at time.Time) error {
	return postgres.Enqueue(ctx, c.Tx, job, &river.InsertOpts{ScheduledAt: at})
}

// AuditPrefix starts the id of each row of the audit trail.
const AuditPrefix = "au"

// OutcomeOK is the outcome in the audit trail of what was carried out.
const OutcomeOK = "ok"

// Audit adds a row to the audit trail for something that a person or the system did.
// The gate does so for every capability; this is for a change that is none.
func (c *Call) Audit(ctx context.Context, action, outcome, subject string) error {
	return c.DB.AuditAdd(ctx, db.AuditAddParams{
		TenantID: c.Tenant.ID, ActorID: c.Actor.ID, ID: id.New(AuditPrefix), At: c.Now,
		Via: string(c.Via), Action: action, Outcome: outcome, Sandbox: c.Sandbox, Subject: subject,
	})
}

// ZoneOr returns the time zone of a stored name, or failing that the business's.
func (c *Call) ZoneOr(name string) *time.Location {
	if zone, err := civil.LoadZone(name); err == nil {
		return zone
	}
	return c.Tenant.Zone
}
