package account

import (
	"context"
	"strconv"
	"strings"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
)

// Action is a kind of change to a grant or to the team, as the audit trail names it.
type Action string

// The subject of the first five is a grant, and of the rest an operator.
const (
	GrantCreated    Action = "grant.create"
	GrantUpdated    Action = "grant.update"
	GrantRevoked    Action = "grant.revoke"
	KeyMade         Action = "grant.new_key"
	KeyEnded        Action = "grant.end_key"
	OperatorAdded   Action = "operator.add"
	OperatorJoined  Action = "operator.join"
	OperatorRoleSet Action = "operator.set_role"
	OperatorRemoved Action = "operator.remove"
)

// record audits a change, and adds it to its subject's history with a detail for people.
func record(ctx context.Context, call *tool.Call, action Action, subject, detail string) error {
	if err := call.Audit(ctx, string(action), tool.OutcomeOK, subject); err != nil {
		return err
	}
	// The prefix is that of the rows which came from the audit trail, so that all sort by time.
	return call.DB.AccessChangeAdd(ctx, db.AccessChangeAddParams{
		Subject: subject, ID: id.New("au"), At: call.Now, ActorID: call.Actor.ID, Via: string(call.Via), Action: string(action), Detail: detail,
	})
}

// limit is one of a grant's limits, in words.
type limit struct{ label, value string }

func (l Limits) inWords(tenant tool.Tenant) []limit {
	end := "never"
	if l.ExpiresAt != nil {
		end = l.ExpiresAt.In(tenant.Zone).Format("2 Jan 2006 15:04")
	}
	return []limit{
		{"Scopes", strings.Join(l.Scopes, ", ")},
		{"Calls a day", strconv.Itoa(l.DailyCalls)},
		{"Money a day", money.Format(l.DailyMoney, tenant.Currency)},
		{"Ends", end},
	}
}

func describeLimits(limits Limits, tenant tool.Tenant) string {
	var parts []string
	for _, l := range limits.inWords(tenant) {
		parts = append(parts, l.label+": "+l.value)
	}
	return strings.Join(parts, ". ")
}

// describeChanges returns "" if there are none.
func describeChanges(was, limits Limits, tenant tool.Tenant) string {
	var parts []string
	before := was.inWords(tenant)
	for i, l := range limits.inWords(tenant) {
		if l != before[i] {
			parts = append(parts, l.label+": from "+before[i].value+" to "+l.value)
		}
	}
	return strings.Join(parts, ". ")
}
