package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Option is one way to meet a request. Its times are in the location's zone.
type Option struct {
	Placement
	// Session is the one that the seats are in.
	Session *db.Session
	// hold is the time that it keeps from others.
	hold span
}

// Refusal says why a time cannot be had.
type Refusal struct {
	// Taken is set if the rules allow the time, but nothing is free at it.
	Taken bool
	// Reason is a sentence without its full stop.
	Reason string
}

// Free returns the options that start on day, in order. For seats, sessions are
// the offer's scheduled sessions at the location, in order.
func (q *Request) Free(day civil.Date, sessions []db.Session) []Option {
	all := q.candidates(day, sessions)
	free := all[:0]
	for _, o := range all {
		if q.admit(day, &o) == nil {
			free = append(free, o)
		}
	}
	return free
}

// Place returns the option that Free lists at start, or says why it lists none.
func (q *Request) Place(start time.Time, sessions []db.Session) (Option, *Refusal) {
	day := q.Day(start)
	var refusal *Refusal
	for _, o := range q.candidates(day, sessions) {
		if o.Start.Equal(start) {
			if refusal = q.admit(day, &o); refusal == nil {
				return o, nil
			}
		}
	}
	return Option{}, cmp.Or(refusal, &Refusal{Reason: q.whyNoCandidate(day, start)})
}

// PlaceSession finds a room and a coach for a new session at start.
func (q *Request) PlaceSession(start time.Time) (Option, *Refusal) {
	day := q.Day(start)
	o := q.option(span{start.Unix(), start.Unix() + int64(q.Minutes)*minute})
	if why := q.closed(day, spanOf(o.Start, o.End)); why != "" {
		return Option{}, &Refusal{Reason: why}
	}
	refusal := q.allocate(day, &o)
	return o, refusal
}

func (q *Request) option(s span) Option {
	return Option{
		Placement: Placement{Start: time.Unix(s.start, 0).In(q.Zone), End: time.Unix(s.end, 0).In(q.Zone)},
		hold:      q.buffered(s),
	}
}

// candidates returns what would be offered on day if nothing were booked. It is where slots, stays and sessions differ.
func (q *Request) candidates(day civil.Date, sessions []db.Session) (all []Option) {
	switch q.Shape() {
	case api.ShapeSlot:
		starts := q.slotStarts(day)
		all = make([]Option, 0, len(starts))
		for _, start := range starts {
			if s := (span{start, start + int64(q.Minutes)*minute}); q.open.allow(day, s) && q.offered.allow(day, s) {
				all = append(all, q.option(s))
			}
		}
	case api.ShapeStay:
		if s := q.stay(day); q.closed(day, s) == "" {
			all = append(all, q.option(s))
		}
	case api.ShapeSession:
		first, _ := slices.BinarySearchFunc(sessions, day, func(s db.Session, day civil.Date) int { return int(q.Day(s.StartsAt) - day) })
		for i := first; i < len(sessions) && q.Day(sessions[i].StartsAt) == day; i++ {
			if s := &sessions[i]; q.suits(s) {
				o := Option{Placement: OfSession(*s), Session: s}
				o.Start, o.End = o.Start.In(q.Zone), o.End.In(q.Zone)
				all = append(all, o)
			}
		}
	}
	return all
}

// slotStarts returns the possible starts on day: every step from each opening time, including yesterday's for hours
// that pass midnight. Steps are elapsed time, so a day on which clocks change has more or fewer.
func (q *Request) slotStarts(day civil.Date) (starts []int64) {
	today := spanOf(day.At(0, q.Zone), (day+1).At(0, q.Zone))
	step := int64(cmp.Or(q.Offer.Step, q.Offer.Duration)) * minute
	for _, opened := range []civil.Date{day - 1, day} {
		periods := q.open.opening(opened)
		if q.offered != nil {
			periods = periods.within(q.offered.around(opened))
		}
		for _, p := range periods {
			for t := p.start; t < min(p.end, today.end); t += step {
				if t >= today.start {
					starts = append(starts, t)
				}
			}
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts)
}

func (q *Request) stay(arrival civil.Date) span {
	return spanOf(arrival.At(civil.Clock(q.Offer.CheckIn), q.Zone),
		(arrival+civil.Date(q.Nights)).At(civil.Clock(q.Offer.CheckOut), q.Zone))
}

func (q *Request) suits(s *db.Session) bool {
	return (q.Session == "" || q.Session == s.ID) &&
		(q.Staff == "" || q.Staff == tool.Value(s.StaffID)) &&
		(q.Resource == "" || q.Resource == tool.Value(s.ResourceID)) &&
		(q.Minutes == 0 || q.Minutes == OfSession(*s).Length())
}

func (q *Request) whyNoCandidate(day civil.Date, start time.Time) string {
	switch q.Shape() {
	case api.ShapeSlot:
		return cmp.Or(q.closed(day, span{start.Unix(), start.Unix() + int64(q.Minutes)*minute}),
			fmt.Sprintf("%s starts every %d minutes from opening, and not at that time", q.Offer.Name, cmp.Or(q.Offer.Step, q.Offer.Duration)))
	case api.ShapeStay:
		return cmp.Or(q.closed(day, q.stay(day)),
			fmt.Sprintf("%s begins at %s; give the date of arrival alone", q.Offer.Name, civil.Clock(q.Offer.CheckIn)))
	default:
		return "There is no such session of " + q.Offer.Name + " at that time"
	}
}

// admit checks a candidate against the present time and existing bookings, and assigns its resource and member of staff.
func (q *Request) admit(day civil.Date, o *Option) *Refusal {
	if why := q.untimely(day, o); why != "" {
		return &Refusal{Reason: why}
	}
	if o.Session == nil {
		return q.allocate(day, o)
	}
	if why := q.Conflict(o.Placement, q.Party); why != "" {
		return &Refusal{Reason: why}
	}
	switch left := o.Session.Seats - o.Session.SeatsTaken; {
	case left == 0:
		return &Refusal{Taken: true, Reason: "That session is full"}
	case left < q.Party:
		return &Refusal{Taken: true, Reason: fmt.Sprintf("That session has room for %d more, not for a party of %d", left, q.Party)}
	}
	return nil
}

func (q *Request) untimely(day civil.Date, o *Option) string {
	notice := time.Duration(q.Offer.NoticeMinutes) * time.Minute
	switch {
	case day > q.Horizon():
		return fmt.Sprintf("%s can be booked up to %d days ahead", q.Offer.Name, q.Offer.HorizonDays)
	case !o.End.After(q.now):
		return "That time has passed"
	case q.WaiveNotice:
	case q.Shape() == api.ShapeStay && notice == 0 && day == q.Today():
		// A guest can still arrive after check-in has begun.
	case o.Start.Before(q.now):
		return "That time has already begun"
	case o.Start.Before(q.now.Add(notice)):
		return fmt.Sprintf("%s needs %s' notice", q.Offer.Name, DescribeMinutes(q.Offer.NoticeMinutes))
	}
	return ""
}

// DescribeMinutes writes a length of time in the largest unit that gives a whole plural.
func DescribeMinutes(n int) string {
	switch {
	case n >= 2*24*60 && n%(24*60) == 0:
		return fmt.Sprintf("%d days", n/(24*60))
	case n >= 2*60 && n%60 == 0:
		return fmt.Sprintf("%d hours", n/60)
	}
	return fmt.Sprintf("%d minutes", n)
}

// allocate gives o the smallest free resource, which leaves large ones for large
// parties, and the free member of staff with least to do, which shares out the work.
func (q *Request) allocate(day civil.Date, o *Option) *Refusal {
	s := spanOf(o.Start, o.End)
	for _, h := range q.resourceChoice {
		if (o.ResourceID == "" || h.id == q.Prefer) && q.free(h, day, o) {
			o.ResourceID = h.id
		}
	}
	if q.resourceChoice != nil && o.ResourceID == "" {
		return noneFree(q.resourceChoice, q.Offer.ResourceKind)
	}
	least := 0
	for _, h := range q.staffChoice {
		if q.free(h, day, o) {
			if load := h.held.after(s.start+12*hour) - h.held.after(s.start-12*hour); o.StaffID == "" || load < least {
				o.StaffID, least = h.id, load
			}
		}
	}
	if q.staffChoice != nil && o.StaffID == "" {
		return noneFree(q.staffChoice, "member of staff")
	}
	return nil
}

func (q *Request) free(h *assignee, day civil.Date, o *Option) bool {
	return !h.held.overlap(o.hold) && !h.away.overlap(o.hold) && (q.Shape() != api.ShapeSlot || h.hours.allow(day, spanOf(o.Start, o.End)))
}

// noneFree returns the refusal for when every assignee is busy. It does not name what occupies them, which may be at
// a location that the caller cannot see.
func noneFree(choice []*assignee, noun string) *Refusal {
	if len(choice) == 1 {
		return &Refusal{Taken: true, Reason: choice[0].name + " is not free then"}
	}
	return &Refusal{Taken: true, Reason: "No " + noun + " is free then"}
}
