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
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// slack is how many days past the horizon sessions are made, so that no day becomes bookable before the daily job has
// filled it.
const slack = 7

// SeriesChange is what Reconcile does to one series' sessions. The counts change from day to day, as the horizon moves.
type SeriesChange struct {
	Key            string
	Added, Removed int
	// Kept is the booked sessions that stay as they were, off the new pattern.
	Kept []time.Time
	// Skipped is the times for which no room or coach is free.
	Skipped []time.Time
	// Lost has the id of each removed session, and is true where no added one stands for it.
	Lost map[string]bool
	// Placed is where the added sessions are, in order.
	Placed []schedule.Placement
}

// Reconcile gives every series the future sessions that the setup calls for,
// and returns the series that gained or lost any. It never touches a session
// that has begun, is booked, or was changed by itself. The caller holds schedule.Lock.
func Reconcile(ctx context.Context, call *tool.Call, setup schedule.Setup) ([]SeriesChange, error) {
	p, err := planSeries(ctx, call, setup)
	if err != nil {
		return nil, err
	}
	if len(p.removals) > 0 {
		if err := call.DB.OccupancyRelease(ctx, p.removals); err != nil {
			return nil, err
		}
		if err := call.DB.SessionDrop(ctx, p.removals); err != nil {
			return nil, err
		}
	}
	if len(p.additions) > 0 {
		err = add(ctx, call, p.additions)
	}
	return p.changes, err
}

// Preview returns what Reconcile would, and writes nothing.
func Preview(ctx context.Context, call *tool.Call, setup schedule.Setup) ([]SeriesChange, error) {
	p, err := planSeries(ctx, call, setup)
	return p.changes, err
}

type plan struct {
	removals  []string
	additions []addition
	changes   []SeriesChange
}

// timetable holds the state of reconciling one series.
type timetable struct {
	db.Series
	SeriesChange
	rules *schedule.Rules
	// request is nil if the series cannot run at all.
	request *schedule.Request
	seats   int
	// last is the day up to which it has sessions.
	last civil.Date
	// missing is the days that need a session, in order.
	missing  []civil.Date
	outdated []db.Session
}

func planSeries(ctx context.Context, call *tool.Call, setup schedule.Setup) (p plan, err error) {
	if len(setup.Series) == 0 {
		return p, nil
	}
	calendar := schedule.NewCalendar(setup, call.Now)
	timetables, err := compare(ctx, call, setup, calendar)
	if err != nil {
		return p, err
	}
	var assigneeIDs []string
	var last civil.Date
	for _, t := range timetables {
		if len(t.missing) > 0 && t.request != nil {
			assigneeIDs, last = append(assigneeIDs, t.request.AssigneeIDs()...), max(last, t.missing[len(t.missing)-1])
		}
	}
	if slices.Sort(assigneeIDs); len(assigneeIDs) > 0 {
		// A session and each of its buffers last a day at most.
		if err := calendar.Read(ctx, call, slices.Compact(assigneeIDs), call.Now.AddDate(0, 0, -1), (last + 4).UTC()); err != nil {
			return p, err
		}
	}
	// All go before any come, so that two series can swap their times.
	for _, t := range timetables {
		for _, s := range t.outdated {
			calendar.Forget(schedule.OfSession(s))
			p.removals = append(p.removals, s.ID)
		}
	}
	for _, t := range timetables {
		additions := t.fill(calendar)
		p.additions, t.Lost = append(p.additions, additions...), t.lost(additions)
		if t.Removed = len(t.outdated); t.Added+t.Removed > 0 {
			p.changes = append(p.changes, t.SeriesChange)
		}
	}
	return p, nil
}

// compare finds each series' missing and outdated sessions. Series that name a room or coach are ordered first, so
// that a series which can use any does not take theirs.
func compare(ctx context.Context, call *tool.Call, setup schedule.Setup, calendar *schedule.Calendar) ([]*timetable, error) {
	ids := make([]string, len(setup.Series))
	for i, s := range setup.Series {
		ids[i] = s.ID
	}
	rows, err := call.DB.SessionListOfSeries(ctx, db.SessionListOfSeriesParams{
		SeriesIds: ids, Since: monday(civil.DateOf(call.Now.UTC()) - 1),
	})
	if err != nil {
		return nil, err
	}
	existing := map[string][]db.Session{}
	for _, s := range rows {
		existing[*s.SeriesID] = append(existing[*s.SeriesID], s)
	}
	timetables := make([]*timetable, len(setup.Series))
	for i, series := range setup.Series {
		t := &timetable{Series: series, SeriesChange: SeriesChange{Key: series.Key}}
		if t.rules, err = calendar.Rules(series.OfferID, series.LocationID); err != nil {
			return nil, err
		}
		t.seats = cmp.Or(tool.Value(series.Seats), t.rules.Offer.Seats)
		t.request, err = t.rules.NewSession(schedule.RequestOptions{
			Minutes: tool.Value(series.Duration), Staff: tool.Value(series.StaffID), Resource: tool.Value(series.ResourceID),
		})
		if _, refused := errors.AsType[*problem.Problem](err); err != nil && !refused {
			return nil, err
		}
		t.last = t.rules.Today() + civil.Date(reach(t, setup.Offers)) + slack
		t.sort(existing[series.ID], call.Now)
		timetables[i] = t
	}
	slices.SortFunc(timetables, func(a, b *timetable) int { return cmp.Or(b.named()-a.named(), cmp.Compare(a.Series.Key, b.Series.Key)) })
	return timetables, nil
}

func (t *timetable) named() (n int) {
	for _, id := range []*string{t.StaffID, t.ResourceID} {
		if id != nil {
			n++
		}
	}
	return n
}

// reach returns how many days ahead a series needs its sessions: the longest horizon of any offer that could
// otherwise take its room or its coach.
func reach(t *timetable, offers []db.Offer) int {
	own := t.rules.Offer
	days := own.HorizonDays
	for _, o := range offers {
		wantsRoom := o.ResourceKind != "" && (o.ResourceKind == own.ResourceKind || t.ResourceID != nil)
		wantsCoach := slices.ContainsFunc(o.StaffIds, func(id string) bool {
			return id == tool.Value(t.StaffID) || slices.Contains(own.StaffIds, id)
		})
		if !o.Archived && api.Shape(o.Shape) != api.ShapeSession && (wantsRoom || wantsCoach) {
			days = max(days, o.HorizonDays)
		}
	}
	return days
}

// sort finds the days that lack a session, and the sessions that must go.
func (t *timetable) sort(existing []db.Session, now time.Time) {
	for day := t.rules.Today(); day <= t.last; day++ {
		if t.runsOn(day) && t.start(day).After(now) {
			t.missing = append(t.missing, day)
		}
	}
	var strays []civil.Date
	for _, s := range existing {
		day, begun := *s.SeriesDay, !s.StartsAt.After(now)
		i, wanted := slices.BinarySearch(t.missing, day)
		current := t.runsOn(day) && t.describes(s)
		if !begun && !s.Pinned && s.SeatsTaken == 0 && !current {
			t.outdated = append(t.outdated, s)
			continue
		}
		if !begun && !s.Pinned && !current {
			t.Kept = append(t.Kept, s.StartsAt.In(t.rules.Zone))
		}
		if wanted {
			t.missing = slices.Delete(t.missing, i, i+1)
		} else if !t.runsOn(day) {
			strays = append(strays, day)
		}
	}
	// A session that stays on its old weekday counts as that week's, so that a class which moves from Tuesday to
	// Wednesday does not meet twice.
	for _, stray := range strays {
		if i := slices.IndexFunc(t.missing, func(day civil.Date) bool { return monday(day) == monday(stray) }); i >= 0 {
			t.missing = slices.Delete(t.missing, i, i+1)
		}
	}
}

func (t *timetable) runsOn(day civil.Date) bool {
	return !t.Archived && t.rules.Withdrawn() == "" && slices.Contains(t.Days, schedule.Weekday(day)) &&
		(t.FirstDay == nil || *t.FirstDay <= day) && (t.LastDay == nil || day <= *t.LastDay)
}

func (t *timetable) start(day civil.Date) time.Time {
	return day.At(civil.Clock(t.StartTime), t.rules.Zone)
}

// describes reports whether s is a session that the series could make now.
func (t *timetable) describes(s db.Session) bool {
	p := schedule.OfSession(s)
	return t.request != nil && s.OfferID == t.OfferID && s.LocationID == t.LocationID && s.Seats == t.seats &&
		p.Start.Equal(t.start(*s.SeriesDay)) && t.request.Allows(p)
}

// fill places each missing session. A day on which the room or coach is taken is reported as skipped; a closed day is not.
func (t *timetable) fill(calendar *schedule.Calendar) (additions []addition) {
	for _, day := range t.missing {
		if t.request == nil {
			t.Skipped = append(t.Skipped, t.start(day))
			continue
		}
		option, refusal := t.request.PlaceSession(t.start(day))
		switch {
		case refusal == nil:
			calendar.Take(option)
			t.Placed = append(t.Placed, option.Placement)
			additions = append(additions, addition{schedule.Claim{ID: id.New("ses"), Option: option}, t.rules, t.seats, t.ID})
		case refusal.Taken:
			t.Skipped = append(t.Skipped, t.start(day))
		}
	}
	t.Added = len(additions)
	return additions
}

// lost reports, by id, which outdated sessions have no replacement. One that is added again on the same day, or on
// the series' new weekday in the same week, counts as changed and not as lost.
func (t *timetable) lost(additions []addition) map[string]bool {
	added := map[civil.Date]bool{}
	for _, a := range additions {
		added[civil.DateOf(a.Start)] = true
	}
	lost := map[string]bool{}
	for _, s := range t.outdated {
		lost[s.ID] = !added[*s.SeriesDay]
		delete(added, *s.SeriesDay)
	}
	for _, s := range t.outdated {
		day := *s.SeriesDay
		if t.runsOn(day) && day <= t.last {
			continue
		}
		for other := monday(day); other < monday(day)+7 && lost[s.ID]; other++ {
			// What lies past the last day is added when the horizon reaches it.
			lost[s.ID] = !added[other] && (other <= t.last || len(additions) == 0 || !t.runsOn(other))
			delete(added, other)
		}
	}
	return lost
}

func monday(day civil.Date) civil.Date { return day - civil.Date((day.Weekday()+6)%7) }
