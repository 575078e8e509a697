package messages

import (
	"context"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/tool"
)

// priorities puts first the mail that someone is waiting for.
var priorities = map[purpose]int{forBooking: 1, forOnline: 1, forReminder: 2, forWritten: 3}

// queueWithinQuota queues the mails about one event, and reports whether it did. If the quota
// is used up it only adds them to the history: a booking is not refused for want of mail.
func queueWithinQuota(ctx context.Context, call *tool.Call, why purpose, mails ...db.MessageCreateParams) (bool, error) {
	q, err := readQuota(ctx, call.DB, call.Tenant.ID, why, call.Now)
	if err != nil {
		return false, err
	}
	status := statusQueued
	if q.Used >= q.Limit {
		status = statusOverQuota
	}
	for i := range mails {
		mails[i].Status = status
	}
	return status == statusQueued, queue(ctx, call, why, mails...)
}

// queue adds messages to the history, and dispatches those whose status is queued.
func queue(ctx context.Context, call *tool.Call, why purpose, mails ...db.MessageCreateParams) error {
	var ids []string
	var kind string
	for _, m := range mails {
		m.ID, m.Now = id.New("msg"), call.Now
		added, err := call.DB.MessageCreate(ctx, m)
		if err != nil {
			return err
		}
		if added > 0 && m.Status == statusQueued {
			ids, kind = append(ids, m.ID), m.Kind
		}
	}
	return dispatch(ctx, call, why, kind, ids)
}

// dispatch counts queued messages against the quota, and queues the jobs that
// send them, behind the business's other messages of that kind.
func dispatch(ctx context.Context, call *tool.Call, why purpose, kind string, ids []string) error {
	if len(ids) == 0 {
		return nil
	}
	waiting, err := call.DB.MessageQuotaUse(ctx, db.MessageQuotaUseParams{
		Today: utcDay(call.Now), Purpose: string(why), Used: len(ids), Kind: kind, MaxCounted: postgres.MaxTurn + len(ids),
	})
	if err != nil {
		return err
	}
	jobs := make([]river.JobArgs, len(ids))
	for i, messageID := range ids {
		jobs[i] = sendJob{TenantID: call.Tenant.ID, MessageID: messageID}
	}
	return postgres.EnqueueInTurn(ctx, call.Tx, jobs, priorities[why], max(waiting-len(ids), 0))
}
