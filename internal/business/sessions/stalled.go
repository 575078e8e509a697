package sessions

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Stalled returns the series that are meant to run and cannot.
func Stalled(ctx context.Context, call *tool.Call, setup schedule.Setup) (stalled []api.StalledSeries, err error) {
	yesterday := civil.DateOf(call.Now.UTC()) - 1
	empty, err := call.DB.SessionSeriesWithNone(ctx, db.SessionSeriesWithNoneParams{FirstDay: yesterday, Now: call.Now})
	if err != nil {
		return nil, err
	}
	calendar := schedule.NewCalendar(setup, call.Now)
	for _, series := range setup.Series {
		t := &timetable{Series: series}
		if t.rules, err = calendar.Rules(series.OfferID, series.LocationID); err != nil {
			return nil, err
		}
		if series.Archived || series.LastDay != nil && *series.LastDay < t.rules.Today() {
			continue
		}
		reason := t.obstacle()
		if reason == "" && slices.Contains(empty, series.ID) && t.due(call.Now) {
			reason = "Its days are closed, or its room or leader is not free on any of them."
		}
		if reason != "" {
			stalled = append(stalled, api.StalledSeries{Series: series.Key, Reason: reason})
		}
	}
	return stalled, nil
}

// obstacle says what in the setup keeps the series from running on any day.
func (t *timetable) obstacle() string {
	if why := gone(t.rules, t.StaffID, t.ResourceID); why != "" {
		return why
	}
	_, err := t.rules.NewSession(schedule.RequestOptions{Staff: tool.Value(t.StaffID), Resource: tool.Value(t.ResourceID)})
	if refusal, ok := errors.AsType[*problem.Problem](err); ok {
		return refusal.Detail
	}
	return ""
}

// gone says which of a class's leader and resource its location no longer has.
func gone(rules *schedule.Rules, staffID, resourceID *string) string {
	switch {
	case staffID != nil && rules.Name(*staffID) == "":
		return "Its leader is archived, or no longer works at " + rules.Location.Name + "."
	case resourceID != nil && rules.Name(*resourceID) == "":
		return "Its resource is archived, or no longer at " + rules.Location.Name + "."
	}
	return ""
}

// addObstacles says of each session to come what in the setup keeps it from running. described is rows as results.
func addObstacles(ctx context.Context, call *tool.Call, rows []db.Session, described []api.Session) error {
	setup, err := schedule.Load(ctx, call)
	if err != nil {
		return err
	}
	calendar := schedule.NewCalendar(setup, call.Now)
	for i, s := range rows {
		if api.SessionStatus(s.Status) == api.SessionStatusCancelled || !s.EndsAt.After(call.Now) {
			continue
		}
		rules, err := calendar.Rules(s.OfferID, s.LocationID)
		if err != nil {
			return err
		}
		if why := rules.Conflict(schedule.OfSession(s), 0); why != "" {
			described[i].Obstacle = new(cmp.Or(gone(rules, s.StaffID, s.ResourceID), why+"."))
		}
	}
	return nil
}

// due reports whether the series should have a session on a day that can be booked now.
func (t *timetable) due(now time.Time) bool {
	for day := t.rules.Today(); day <= t.rules.Horizon(); day++ {
		if t.runsOn(day) && t.start(day).After(now) {
			return true
		}
	}
	return false
}
