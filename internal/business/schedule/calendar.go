package schedule

import (
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

// The limits that the tables' checks set.
const (
	maxSlotLength = 24 * time.Hour
	// LongestStay is in nights.
	LongestStay = 90
)

// Calendar knows when each resource and member of staff is taken.
type Calendar struct {
	setup     Setup
	now       time.Time
	timelines map[string]*timeline
	rules     map[[2]string]*Rules
}

// timeline is one assignee's time, at every location.
type timeline struct {
	// away is blocks or time off.
	away spans
	// held has one span for each booking or session, with its buffers.
	held spans
}

// NewCalendar returns a calendar in which nothing is booked yet.
func NewCalendar(setup Setup, now time.Time) *Calendar {
	c := &Calendar{setup: setup, now: now, timelines: map[string]*timeline{}, rules: map[[2]string]*Rules{}}
	for _, b := range setup.Blocks {
		if !b.Archived {
			d := c.timeline(b.ResourceID)
			d.away = append(d.away, spanOf(b.StartsAt, b.EndsAt))
		}
	}
	for _, t := range setup.TimeOff {
		if !t.Archived {
			d := c.timeline(t.StaffID)
			d.away = append(d.away, spanOf(t.StartsAt, t.EndsAt))
		}
	}
	for _, d := range c.timelines {
		d.away = merge(d.away)
	}
	return c
}

func (c *Calendar) timeline(assigneeID string) *timeline {
	d := c.timelines[assigneeID]
	if d == nil {
		d = &timeline{}
		c.timelines[assigneeID] = d
	}
	return d
}

// Read loads the holds of these assignees that can affect anything between since and until, in place of those loaded before.
func (c *Calendar) Read(ctx context.Context, call *tool.Call, assigneeIDs []string, since, until time.Time) error {
	rows, err := call.DB.OccupancyList(ctx, db.OccupancyListParams{HolderIds: assigneeIDs, Since: since, Until: until})
	for _, row := range rows {
		held := make(spans, len(row.Starts))
		for i := range held {
			held[i] = span{int64(row.Starts[i]), int64(row.Ends[i])}
		}
		slices.SortFunc(held, byStart)
		c.timeline(row.HolderID).held = held
	}
	return err
}

// Forget frees a booking's or session's time in memory only, so that it does not collide with itself when it moves.
func (c *Calendar) Forget(p Placement) {
	s := spanOf(p.Start, p.End)
	for _, id := range p.assigneeIDs() {
		if d := c.timeline(id); d.held.contain(s) {
			i := d.held.after(s.start)
			d.held = slices.Delete(d.held, i, i+1)
		}
	}
}

// Take marks an option's time as held, in memory only. The rules must have just found it free.
func (c *Calendar) Take(o Option) {
	for _, id := range o.assigneeIDs() {
		d := c.timeline(id)
		d.held = slices.Insert(d.held, d.held.after(o.hold.start), o.hold)
	}
}

// Claim is an option taken by the booking or session with that id.
type Claim struct {
	ID string
	Option
}

// Hold writes the claims' time to the database. The caller holds the locks under
// which it was found free; the table's exclusion constraint is only a backstop.
func Hold(ctx context.Context, call *tool.Call, claims ...Claim) error {
	var rows db.OccupancyHoldParams
	for _, claim := range claims {
		for _, id := range claim.assigneeIDs() {
			rows.HolderIds = append(rows.HolderIds, id)
			rows.ClaimIds = append(rows.ClaimIds, claim.ID)
			rows.Starts = append(rows.Starts, time.Unix(claim.hold.start, 0))
			rows.Ends = append(rows.Ends, time.Unix(claim.hold.end, 0))
		}
	}
	return call.DB.OccupancyHold(ctx, rows)
}
