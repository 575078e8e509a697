package rezone

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/messages"
)

// store writes the moves, moves the time that they hold with them, and has customers' calendars corrected.
func (u *update) store(ctx context.Context) error {
	if len(u.moves) == 0 {
		return nil
	}
	var rows db.ZoneMovePeriodsParams
	byID := make(map[[2]string]move, len(u.moves))
	for _, m := range u.moves {
		byID[[2]string{m.TenantID, m.ID}] = m
		rows.TenantIds, rows.Ids = append(rows.TenantIds, m.TenantID), append(rows.Ids, m.ID)
		rows.Starts, rows.Ends = append(rows.Starts, m.start), append(rows.Ends, m.end)
	}
	if err := u.q.ZoneMovePeriods(ctx, rows); err != nil {
		return err
	}
	told, err := u.q.ZoneListInCalendars(ctx, db.ZoneListInCalendarsParams{TenantIds: rows.TenantIds, Ids: rows.Ids, Now: u.now})
	if err != nil {
		return err
	}
	if err := messages.CorrectCalendars(ctx, u.tx, told); err != nil {
		return err
	}
	// A buffer and a change of offset are each a day at most.
	since := slices.MinFunc(rows.Starts, time.Time.Compare).AddDate(0, 0, -2)
	holds, err := u.q.ZoneTakeHolds(ctx, db.ZoneTakeHoldsParams{TenantIds: rows.TenantIds, Ids: rows.Ids, Since: since})
	if err != nil {
		return err
	}
	for i, h := range holds {
		if m, ok := byID[[2]string{h.TenantID, h.ClaimID}]; ok {
			holds[i].StartsAt, holds[i].EndsAt = h.StartsAt.Add(m.start.Sub(m.StartsAt)), h.EndsAt.Add(m.end.Sub(m.EndsAt))
		}
	}
	var put db.ZonePutHoldsParams
	for _, h := range u.apart(holds) {
		put.TenantIds, put.HolderIds = append(put.TenantIds, h.TenantID), append(put.HolderIds, h.HolderID)
		put.ClaimIds, put.Starts, put.Ends = append(put.ClaimIds, h.ClaimID), append(put.Starts, h.StartsAt), append(put.Ends, h.EndsAt)
	}
	return u.q.ZonePutHolds(ctx, put)
}

// apart trims holds that overlap after the move, as can happen to someone who works in two zones. Both bookings stay,
// and the trimmed holds still cover all their time.
func (u *update) apart(holds []db.Occupancy) (kept []db.Occupancy) {
	slices.SortFunc(holds, func(a, b db.Occupancy) int {
		return cmp.Or(cmp.Compare(a.TenantID, b.TenantID), cmp.Compare(a.HolderID, b.HolderID), a.StartsAt.Compare(b.StartsAt))
	})
	for _, h := range holds {
		if len(kept) > 0 {
			last := &kept[len(kept)-1]
			switch {
			case last.TenantID != h.TenantID || last.HolderID != h.HolderID || !last.EndsAt.After(h.StartsAt):
			case last.EndsAt.Before(u.now) && last.StartsAt.Before(h.StartsAt):
				last.EndsAt = h.StartsAt // What is over gives way.
			default:
				u.log.Warn("two bookings or sessions overlap under the new time zone rules; the business must move one",
					"tenant", h.TenantID, "holder", h.HolderID, "first", last.ClaimID, "second", h.ClaimID)
				h.StartsAt = last.EndsAt
			}
		}
		if h.EndsAt.After(h.StartsAt) {
			kept = append(kept, h)
		}
	}
	return kept
}
