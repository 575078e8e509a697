package bookings_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
)

// Whatever is offered can be booked, whatever is not is refused, both agree with
// the model, and nothing is ever given out twice.
func TestSearchAndBookingAgreeWithTheModel(t *testing.T) {
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			m := newModel(r)
			b := open(t, berlin)
			b.SetClock(m.now)
			b.apply(m.document())
			run := &trial{business: b, model: m, r: r}
			for _, s := range do(b, tools.SessionsList, `{}`).Items {
				m.holds[s.ID] = hold{interval{s.Start, s.End}, m.offers[len(m.offers)-1], keyOf(s.Resource), keyOf(s.Staff), "", s.Seats}
			}
			for range 100 {
				run.step()
			}
			run.checkCapacity()
			if run.accepted < 10 || run.refused < 10 {
				t.Errorf("only %d were accepted and %d refused, which shows too little", run.accepted, run.refused)
			}
		})
	}
}

type trial struct {
	business
	*model
	r                 *rand.Rand
	booked            []api.Booking
	accepted, refused int
}

func (t *trial) step() {
	w := requestOptions{offer: pick(t.r, t.offers...), party: 1 + t.r.IntN(4), nights: 1 + t.r.IntN(3)}
	w.minutes = pick(t.r, w.offer.lengths...)
	if w.offer.shape == "slot" && w.offer.staff != nil {
		w.staff = pick(t.r, append([]string{"", ""}, w.offer.staff...)...)
	}
	if len(t.booked) > 0 && t.r.IntN(4) == 0 {
		i := t.r.IntN(len(t.booked))
		old := t.booked[i]
		if t.r.IntN(3) == 0 {
			do(t.business, tools.BookingsCancel, `{'id':'%s'}`, old.ID)
			t.booked = slices.Delete(t.booked, i, i+1)
			delete(t.holds, old.ID)
			return
		}
		w.moving, w.offer, w.staff = old.ID, t.holds[old.ID].offer, keyOf(old.Staff)
		w.minutes = pick(t.r, w.offer.lengths...)
	}
	// Clocks change on day 3.
	today, _ := t.wall(t.now)
	day := today.AddDate(0, 0, pick(t.r, -1, 0, 0, 1, 2, 3, 3, 3, 3, 4, 6, 7))
	cells, allowed := t.search(w, day)
	start := pick(t.r, cells...)
	if len(allowed) > 0 && t.r.IntN(4) > 0 {
		start = pick(t.r, allowed...)
	}
	// A booking that keeps its start needs no notice, which search does not know of.
	if !start.Equal(t.holds[w.moving].start) {
		t.book(w, start)
	}
}

func (w requestOptions) arguments() string {
	arguments := fmt.Sprintf("'partySize':%d", w.party)
	switch w.offer.shape {
	case "stay":
		arguments += fmt.Sprintf(",'nights':%d", w.nights)
	case "slot":
		arguments += fmt.Sprintf(",'duration':%d,'staff':'%s'", w.minutes, w.staff)
	}
	return arguments
}

// search compares a day's availability with the model's, and returns the day's
// cells and those at which w can start.
func (t *trial) search(w requestOptions, day time.Time) (cells, allowed []time.Time) {
	for at := day.Add(-15 * time.Hour); at.Before(day.Add(40 * time.Hour)); at = at.Add(cell) {
		if date, _ := t.wall(at); date.Equal(day) {
			cells = append(cells, at)
			if _, ok := t.allows(w, at); ok {
				allowed = append(allowed, at)
			}
		}
	}
	arguments := fmt.Sprintf("'offer':'%s','from':'%s','to':'%[2]s','limit':200,%s", w.offer.key, day.Format(time.DateOnly), w.arguments())
	if w.moving != "" {
		arguments += ",'moving':'" + w.moving + "'"
	}
	found, err := try(t.business, tools.AvailabilitySearch, "{%s}", arguments)
	want := each(allowed, func(at time.Time) string { return inUTC(api.FreeTime{Start: at}) })
	if got := each(found.Items, inUTC); got != want || err != nil && !errors.Is(err, problems.ErrNotBookable) {
		t.Fatalf("%s\n got %s, %v\nwant %s\nin\n%s", arguments, got, err, want, t.model.document())
	}
	return cells, allowed
}

func (t *trial) book(w requestOptions, start time.Time) {
	var made api.Booking
	var err error
	if w.moving == "" {
		made, err = try(t.business, tools.BookingsCreate, booking, w.offer.key, start.Format(time.RFC3339), ","+w.arguments())
	} else {
		made, err = try(t.business, tools.BookingsReschedule, "{'id':'%s','start':'%s',%s}", w.moving, start.Format(time.RFC3339), w.arguments())
	}
	want, ok := t.allows(w, start)
	if refusal := errors.Is(err, problems.ErrSlotTaken) || errors.Is(err, problems.ErrNotBookable); ok && err != nil || !ok && !refusal {
		t.Fatalf("%s at %s, %s: got %v, but the model says %t", w.offer.key, start, w.arguments(), err, ok)
	}
	if !ok {
		t.refused++
		return
	}
	t.accepted++
	h := hold{interval{made.Start, made.End}, w.offer, keyOf(made.Resource), keyOf(made.Staff), "", w.party}
	if made.SessionID != nil {
		h.session = *made.SessionID
	} else if w.offer.kind != "" && !slices.Contains(t.freeAssignees(w.offer.kind, w, want), h.resource) ||
		w.offer.staff != nil && !slices.Contains(t.freeAssignees("staff", w, want), h.staff) {
		t.Fatalf("%s at %s was given %q and %q, which are not both free", w.offer.key, start, h.resource, h.staff)
	}
	if !h.start.Equal(want.start) || !h.end.Equal(want.end) {
		t.Fatalf("%s is %v, want %v", w.offer.key, h.interval, want)
	}
	t.holds[made.ID] = h
	t.booked = append(slices.DeleteFunc(t.booked, func(b api.Booking) bool { return b.ID == made.ID }), made)
}

// checkCapacity looks at what the database says is booked, and not at occupancy,
// whose constraint would hide a booking that failed to hold its time.
func (t *trial) checkCapacity() {
	var clashes, miscounted, standing int
	err := t.DB.Owner.QueryRow(t.Context(), `
		WITH taken AS (
			SELECT id, starts_at, ends_at, resource_id, staff_id FROM bookings WHERE status <> 'cancelled' AND session_id IS NULL
			UNION ALL SELECT id, starts_at, ends_at, resource_id, staff_id FROM sessions WHERE status <> 'cancelled')
		SELECT (SELECT count(*) FROM taken a JOIN taken b ON a.id < b.id AND a.starts_at < b.ends_at AND b.starts_at < a.ends_at
		        AND (a.resource_id = b.resource_id OR a.staff_id = b.staff_id)),
		       (SELECT count(*) FROM sessions s
		        WHERE seats_taken <> (SELECT coalesce(sum(party_size), 0) FROM bookings WHERE session_id = s.id AND status <> 'cancelled')),
		       (SELECT count(*) FROM bookings WHERE status <> 'cancelled')`).Scan(&clashes, &miscounted, &standing)
	if err != nil || clashes > 0 || miscounted > 0 || standing != len(t.booked) {
		t.Errorf("%d clashes, %d miscounted sessions, %d bookings of %d: %v", clashes, miscounted, standing, len(t.booked), err)
	}
}
