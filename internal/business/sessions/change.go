package sessions

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

const (
	// maxCancelled keeps one cancellation to what a person can review.
	maxCancelled = 100
	// furthestYears is beyond any horizon, and catches a mistyped year.
	furthestYears = 3
)

// SessionsCreate adds one session.
func (Handlers) SessionsCreate(ctx context.Context, call *tool.Call, in api.SessionsCreateInput) (out api.Session, err error) {
	if err := schedule.LockShared(ctx, call); err != nil {
		return out, err
	}
	q, err := schedule.AskSession(ctx, call, in.Offer, tool.Value(in.Location), schedule.RequestOptions{
		Minutes: tool.Value(in.Duration), Staff: tool.Value(in.Staff), Resource: tool.Value(in.Resource),
	})
	if err != nil {
		return out, err
	}
	start, err := futureStart(call, q, in.Start)
	if err != nil {
		return out, err
	}
	option, err := q.ReserveSession(ctx, start, schedule.Placement{})
	if err != nil {
		return out, err
	}
	s := addition{Claim: schedule.Claim{ID: id.New("ses"), Option: option}, rules: q.Rules, seats: cmp.Or(tool.Value(in.Seats), q.Offer.Seats)}
	if err := add(ctx, call, []addition{s}); err != nil {
		return out, err
	}
	var changes bookings.Changes
	changes.Add("location", "", q.Location.Name)
	changes.Add("end", "", civil.Describe(option.End))
	changes.Add("seats", "", fmt.Sprint(s.seats))
	changes.Add("staff", "", q.Name(q.Staff))
	changes.Add("resource", "", q.Name(q.Resource))
	call.Report(api.Effect{
		Action: api.EffectActionCreate, Subject: "session", Changes: changes,
		Summary: fmt.Sprintf("Add a session of %s on %s", q.Offer.Name, civil.Describe(option.Start)),
	})
	row, err := schedule.Session(ctx, call, s.ID)
	if err != nil {
		return out, err
	}
	return describeOne(ctx, call, row)
}

func futureStart(call *tool.Call, q *schedule.Query, written civil.Moment) (time.Time, error) {
	start, err := q.Start(written)
	switch {
	case err != nil:
	case start.Before(call.Now) || start.After(call.Now.AddDate(furthestYears, 0, 0)):
		err = schedule.Invalid("/start", fmt.Sprintf("a time that has not passed, within %d years", furthestYears))
	case !start.Truncate(time.Minute).Equal(start):
		err = schedule.Invalid("/start", "a time on a whole minute")
	}
	return start, err
}

// SessionsUpdate changes one session, and its bookings with it.
func (Handlers) SessionsUpdate(ctx context.Context, call *tool.Call, in api.SessionsUpdateInput) (out api.Session, err error) {
	s, err := lockOne(ctx, call, in.ID)
	if err != nil {
		return out, err
	}
	seats := cmp.Or(tool.Value(in.Seats), s.Seats)
	if seats < s.SeatsTaken {
		return out, problems.SessionState("%d seats are booked already, so the session cannot have %d.", s.SeatsTaken, seats)
	}
	was, err := describeOne(ctx, call, s)
	if err != nil {
		return out, err
	}
	to := schedule.OfSession(s)
	to.Start = was.Start
	if in.Start != nil || in.Duration != nil || in.Staff != nil || in.Resource != nil {
		if to, err = relocate(ctx, call, s, in); err != nil {
			return out, err
		}
	}
	s, err = call.DB.SessionUpdate(ctx, db.SessionUpdateParams{
		ID: s.ID, StartsAt: to.Start, EndsAt: to.End, Day: civil.DateOf(to.Start), Seats: seats,
		StaffID: tool.Optional(to.StaffID), ResourceID: tool.Optional(to.ResourceID),
	})
	if err != nil {
		return out, err
	}
	if out, err = describeOne(ctx, call, s); err != nil {
		return out, err
	}
	var changes bookings.Changes
	changes.Add("start", civil.Describe(was.Start), civil.Describe(out.Start))
	changes.Add("end", civil.Describe(was.End), civil.Describe(out.End))
	changes.Add("seats", fmt.Sprint(was.Seats), fmt.Sprint(out.Seats))
	changes.Add("staff", tool.Value(was.Staff).Name, tool.Value(out.Staff).Name)
	changes.Add("resource", tool.Value(was.Resource).Name, tool.Value(out.Resource).Name)
	if len(changes) == 0 && was.Start.Equal(out.Start) && tool.Value(was.Staff).ID == to.StaffID &&
		tool.Value(was.Resource).ID == to.ResourceID {
		return out, schedule.Invalid("", "a start, duration, seats, staff or resource that differs from the session's")
	}
	call.Report(api.Effect{Action: api.EffectActionUpdate, Subject: "session", ID: &s.ID, Changes: changes, Summary: "Change " + title(was)})
	return out, bookings.Follow(ctx, call, s.ID, to, tool.Value(in.Message))
}

// relocate moves a session's holds to its new time, room or coach, and returns the new placement.
func relocate(ctx context.Context, call *tool.Call, s db.Session, in api.SessionsUpdateInput) (schedule.Placement, error) {
	was := schedule.OfSession(s)
	q, err := schedule.AskSession(ctx, call, s.OfferID, s.LocationID, schedule.RequestOptions{
		Minutes:  cmp.Or(tool.Value(in.Duration), was.Length()),
		Staff:    cmp.Or(tool.Value(in.Staff), was.StaffID),
		Resource: cmp.Or(tool.Value(in.Resource), was.ResourceID),
	})
	if err != nil {
		return was, err
	}
	start := was.Start
	if in.Start != nil {
		if start, err = futureStart(call, q, *in.Start); err != nil {
			return was, err
		}
	}
	option, err := q.ReserveSession(ctx, start, was)
	if err != nil {
		return was, err
	}
	if err := call.DB.OccupancyRelease(ctx, []string{s.ID}); err != nil {
		return was, err
	}
	return option.Placement, schedule.Hold(ctx, call, schedule.Claim{ID: s.ID, Option: option})
}

// SessionsCancel cancels sessions and every booking in them.
func (Handlers) SessionsCancel(ctx context.Context, call *tool.Call, in api.SessionsCancelInput) (out api.SessionsCancelOutput, err error) {
	rows, err := lockChosen(ctx, call, in)
	if err != nil {
		return out, err
	}
	if out.Sessions, err = Describe(ctx, call, rows); err != nil {
		return out, err
	}
	ids := make([]string, len(rows))
	for i := range out.Sessions {
		s := &out.Sessions[i]
		ids[i] = s.ID
		call.Report(api.Effect{Action: api.EffectActionCancel, Subject: "session", ID: &ids[i], Summary: "Cancel " + title(*s)})
		n, err := bookings.CancelSeats(ctx, call, s.ID, tool.Value(in.Reason))
		if err != nil {
			return out, err
		}
		out.BookingsCancelled += n
		s.Status, s.SeatsTaken, s.SeatsLeft = api.SessionStatusCancelled, 0, 0
	}
	if err := call.DB.SessionCancel(ctx, ids); err != nil {
		return out, err
	}
	return out, call.DB.OccupancyRelease(ctx, ids)
}

// lockChosen returns the sessions to cancel, in order of time.
func lockChosen(ctx context.Context, call *tool.Call, in api.SessionsCancelInput) ([]db.Session, error) {
	filter := schedule.NewFilter(in.Location, in.Offer, in.Staff, in.Resource)
	if (in.ID == nil) == (in.From == nil) || in.ID != nil && (in.To != nil || filter != schedule.Filter{}) {
		return nil, schedule.Invalid("/id", "either the id of one session, or from with any of the filters")
	}
	if in.ID != nil {
		s, err := lockOne(ctx, call, *in.ID)
		return []db.Session{s}, err
	}
	if err := schedule.LockShared(ctx, call); err != nil {
		return nil, err
	}
	if _, err := filter.Resolve(ctx, call); err != nil {
		return nil, err
	}
	window, err := schedule.NewWindow(*in.From, *cmp.Or(in.To, in.From), nil)
	if err != nil {
		return nil, err
	}
	rows, err := List(ctx, call, window, filter, false, maxCancelled+1)
	if err != nil {
		return nil, err
	}
	if len(rows) > maxCancelled {
		return nil, schedule.Invalid("/to",
			fmt.Sprintf("days and filters that cover at most %d sessions; to end a weekly series, archive it with config.apply", maxCancelled))
	}
	ids := make([]string, len(rows))
	for i, s := range rows {
		ids[i] = s.ID
	}
	if rows, err = call.DB.SessionLock(ctx, ids); err != nil {
		return nil, err
	}
	// One may have changed while its lock was awaited.
	rows = slices.DeleteFunc(rows, func(s db.Session) bool {
		return fixed(call, s) != nil || s.Day < window.AfterDay || s.Day > window.LastDay ||
			!filter.Passes(s.LocationID, s.OfferID, schedule.OfSession(s))
	})
	if len(rows) == 0 {
		return nil, problems.NotFound("No session that is still to come fits those days and filters.")
	}
	slices.SortStableFunc(rows, func(a, b db.Session) int { return a.StartsAt.Compare(b.StartsAt) })
	return rows, nil
}

// lockOne returns a session that can still be changed.
func lockOne(ctx context.Context, call *tool.Call, sessionID string) (db.Session, error) {
	if err := schedule.LockShared(ctx, call); err != nil {
		return db.Session{}, err
	}
	if _, err := call.DB.SessionLock(ctx, []string{sessionID}); err != nil {
		return db.Session{}, err
	}
	s, err := schedule.Session(ctx, call, sessionID)
	if err != nil {
		return s, err
	}
	return s, fixed(call, s)
}

// fixed returns a problem if s can no longer be changed.
func fixed(call *tool.Call, s db.Session) error {
	switch {
	case api.SessionStatus(s.Status) == api.SessionStatusCancelled:
		return problems.SessionState("The session is cancelled already.")
	case !s.EndsAt.After(call.Now):
		return problems.SessionState("The session is over.")
	}
	return nil
}

func title(s api.Session) string {
	return fmt.Sprintf("the session of %s on %s", s.Offer.Name, civil.Describe(s.Start))
}
