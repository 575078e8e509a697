package messages

import (
	"context"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// purpose is what mail is counted under. Each has the whole quota to itself, so that
// a newsletter cannot use up the confirmations, nor visitors the business's own mail.
type purpose string

const (
	forWritten  purpose = "written"
	forBooking  purpose = "booking"
	forOnline   purpose = "online"
	forReminder purpose = "reminder"
)

// A quota doubles with the days on which mail was sent, and not with age, so an idle business gains nothing.
const (
	// selfMadeQuota is where a business from signup starts. Nobody has vouched for it.
	selfMadeQuota = 200
	// vouchedQuota is where one starts that was made by whoever runs the server.
	vouchedQuota = 2000
	grownQuota   = 10_000
	doublingDays = 7
)

func utcDay(now time.Time) civil.Date { return civil.DateOf(now.UTC()) }

func readQuota(ctx context.Context, q *db.Queries, tenantID string, why purpose, now time.Time) (api.Ceiling, error) {
	today := utcDay(now)
	row, err := q.MessageQuotaGet(ctx, db.MessageQuotaGetParams{TenantID: tenantID, Today: today, Purpose: string(why)})
	if err != nil {
		return api.Ceiling{}, fmt.Errorf("read the quota of mail: %w", err)
	}
	return api.Ceiling{Limit: dailyLimit(row), Used: row.Used, ResetsAt: (today + 1).UTC()}, nil
}

func dailyLimit(row db.MessageQuotaGetRow) int {
	if row.Daily != nil {
		return *row.Daily
	}
	limit := vouchedQuota
	if row.SelfMade {
		limit = selfMadeQuota
	}
	for range row.DaysUsed / doublingDays {
		limit = min(2*limit, grownQuota)
	}
	return limit
}

// DailyQuota returns how many emails of each purpose a business may queue today.
func DailyQuota(ctx context.Context, q *db.Queries, tenantID string, now time.Time) (int, error) {
	quota, err := readQuota(ctx, q, tenantID, forWritten, now)
	return quota.Limit, err
}

// requireQuota refuses unless all of that many emails fit. Its lock keeps two calls from taking the same room.
func requireQuota(ctx context.Context, call *tool.Call, why purpose, emails int) error {
	if err := call.DB.MessageQuotaLock(ctx); err != nil {
		return err
	}
	q, err := readQuota(ctx, call.DB, call.Tenant.ID, why, call.Now)
	if err != nil || q.Used+emails <= q.Limit {
		return err
	}
	return problems.MailQuota(q, "The business may send %d such emails a day, and has %d left. This would be %d, so none was sent.",
		q.Limit, max(q.Limit-q.Used, 0), emails).After(q.ResetsAt.Sub(call.Now))
}

type sweepCountsJob struct{}

func (sweepCountsJob) Kind() string { return "message_count_sweep" }

// sweepCounts keeps only the number of past days. It leaves yesterday, which a call may still be adding to.
func (w Worker) sweepCounts(ctx context.Context, _ *river.Job[sweepCountsJob]) error {
	return db.New(w.DB.Owner).MessageQuotaSweep(ctx, utcDay(w.Now())-1)
}
