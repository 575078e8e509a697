package gate

import (
	"context"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool"
)

// The outcomes in the audit trail that are neither tool.OutcomeOK nor a problem's code.
const (
	// OutcomeStarted stays only on a change that was cut off before it finished.
	OutcomeStarted  = "started"
	OutcomeProposed = "proposed"
	OutcomeReplayed = "replayed"
)

// attempt is a call on its way to being counted and recorded.
type attempt struct {
	bearerHash []byte
	auditID    string
	via        tool.Via
	action     string
	// presumed is the outcome that stands unless a later one replaces it.
	presumed string
	sandbox  bool
}

// admission is the verdict on an attempt. The zero value is an unknown bearer.
type admission struct {
	grant    *Grant
	live     bool
	admitted bool
}

// refusal is the outcome of an admitted call that failed.
type refusal struct {
	attempt
	tenantID, grantID, outcome string
}

// recorder counts and records calls in batches, so that many share one durable commit.
type recorder struct {
	queries *db.Queries
	now     func() time.Time
}

func (rec recorder) admit(ctx context.Context, attempts []attempt) ([]admission, error) {
	now, n := rec.now(), len(attempts)
	params := db.GateAdmitParams{
		Now: now, Day: Day(now), Ended: problems.ErrUnauthorized.Code, Over: problems.ErrCallCeiling.Code,
		Hashes: make([][]byte, n), Ids: make([]string, n), Vias: make([]string, n),
		Actions: make([]string, n), Outcomes: make([]string, n), Sandboxes: make([]bool, n),
	}
	for i, a := range attempts {
		params.Hashes[i], params.Ids[i], params.Vias[i] = a.bearerHash, a.auditID, string(a.via)
		params.Actions[i], params.Outcomes[i], params.Sandboxes[i] = a.action, a.presumed, a.sandbox
	}
	rows, err := rec.queries.GateAdmit(ctx, params)
	if err != nil {
		return nil, err
	}
	bearers := make(map[string]*db.GateAdmitRow, len(rows))
	for i := range rows {
		bearers[string(rows[i].Hash)] = &rows[i]
	}
	admissions := make([]admission, n)
	for i, a := range attempts {
		if row := bearers[string(a.bearerHash)]; row != nil {
			admissions[i] = admission{grant: (*Grant)(&row.GrantHolder), live: row.Live, admitted: a.auditID <= row.AdmittedThrough}
		}
	}
	return admissions, nil
}

func (rec recorder) refuse(ctx context.Context, refusals []refusal) ([]struct{}, error) {
	var params db.AuditSetRefusalsParams
	for _, r := range refusals {
		params.TenantIds, params.ActorIds = append(params.TenantIds, r.tenantID), append(params.ActorIds, r.grantID)
		params.Ids, params.Presumed = append(params.Ids, r.auditID), append(params.Presumed, r.presumed)
		params.Outcomes = append(params.Outcomes, r.outcome)
	}
	return make([]struct{}, len(refusals)), rec.queries.AuditSetRefusals(ctx, params)
}
