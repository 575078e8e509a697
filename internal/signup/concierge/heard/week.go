package heard

import (
	"slices"

	"example.com/lattice/internal/base/civil"
)

// Hours is what the owner said of their week.
type Hours struct {
	// Said is unset when they gave neither days nor times.
	Said bool
	Open Days
	// Periods has each day's times from Monday, in order and apart. An open
	// day has none only when no times were given at all.
	Periods [7][]civil.Period
	// DaysAssumed is set when they gave times but no days, and Vague when a
	// time stands for a word such as "late", or for one that they left out.
	DaysAssumed, Vague bool
	// Unplaced has the times, as typed, of which it was not clear what they are for.
	Unplaced []string
}

// week gathers statements in the order in which they were made.
type week struct {
	dining bool
	days   [7]day
	// usual is the times that were given without days.
	usual []civil.Period
	// listed is set once the open days have been listed, so that the others are closed.
	listed, said, vague bool
	// namedFirst is set when the usual times are for days that were named before them.
	namedFirst bool
	// forRest is set when they are for "the rest of the week".
	forRest bool
	// turn moves on with each message, and with each correction within one.
	turn int
}

type day struct {
	periods      []civil.Period
	open, closed bool
	// gaps is the parts of it that are closed, such as the evening.
	gaps []civil.Period
	// with is the days of the last statement about it, and turn when that was.
	with Days
	turn int
}

// change is a statement's times, and how they bear on those already known.
type change struct {
	periods []civil.Period
	// opens and closes move one end of the day.
	opens, closes reading
	breaks        []civil.Period
	// adds is set when the periods join the others.
	adds bool
}

func (w *week) close(set Days, closed bool) {
	for i := range w.days {
		if d := &w.days[i]; set.Has(i) {
			d.closed, d.turn, w.said = closed, w.turn, true
			d.open = d.open || !closed
		}
	}
}

func (w *week) closePart(set Days, gap civil.Period) {
	for i := range w.days {
		if d := &w.days[i]; set.Has(i) && !slices.Contains(d.gaps, gap) {
			d.gaps = append(d.gaps, gap)
		}
	}
}

func (w *week) set(set Days, c change) {
	w.said = true
	partial := len(c.periods) == 0 && (c.opens.given || c.closes.given || len(c.breaks) > 0)
	listed := w.listed
	w.listed = listed || set.count() >= 3 && (!partial || w.usual == nil)
	commonest := w.commonest()
	for i := range w.days {
		d := &w.days[i]
		now := d.turn == w.turn
		switch {
		case !set.Has(i):
			// "Tuesday to Saturday" in place of "Monday to Friday" closes Monday.
			if !now && !c.adds && !partial && set.count() >= 4 && (d.with&^set).count() == 1 && (set != Weekdays || len(c.periods) == 0) {
				*d = day{}
			}
			continue
		case d.closed && (now && set.count() > 2 || set == AllWeek && len(c.periods) > 0):
			continue
		case set == AllWeek && (partial && listed && !d.open || now && d.with != AllWeek && overlaps(d.periods, c.periods)):
			continue
		}
		own := c
		own.adds = c.adds || now && d.with != AllWeek && !overlaps(d.periods, c.periods)
		if d.periods == nil && partial {
			d.periods = commonest
		}
		if !partial {
			d.with = set
		}
		d.periods, d.open, d.closed, d.turn = w.apply(d.periods, own), true, false, w.turn
	}
}

// setUsual takes times that came without days. They change the days that have the commonest times.
func (w *week) setUsual(c change, fallback bool) {
	w.said = true
	commonest := w.commonest()
	var like []*day
	for i := range w.days {
		if d := &w.days[i]; d.periods != nil && (slices.Equal(d.periods, commonest) || len(c.breaks) > 0 && len(c.periods) == 0) {
			like = append(like, d)
		}
	}
	if fallback || w.usual != nil || len(like) < 3 && !w.listed && len(c.periods) > 0 || len(like) == 0 {
		w.namedFirst = w.namedFirst || w.usual == nil && !fallback && slices.ContainsFunc(w.days[:], func(d day) bool { return d.open && d.periods == nil })
		w.usual, w.listed, w.forRest = w.apply(w.usual, c), w.listed && !fallback, w.forRest || fallback
		if len(c.periods) > 0 {
			return
		}
	}
	for _, d := range like {
		own := c
		if now := d.turn == w.turn; now && overlaps(d.periods, c.periods) {
			continue
		} else if now {
			own.adds = true
		}
		d.periods = w.apply(d.periods, own)
	}
}

// commonest returns the usual times, or else those that most days have.
func (w *week) commonest() []civil.Period {
	best, most := w.usual, 0
	for _, d := range w.days {
		n := 0
		for _, other := range w.days {
			if d.periods != nil && slices.Equal(d.periods, other.periods) {
				n++
			}
		}
		if n > most && w.usual == nil {
			best, most = d.periods, n
		}
	}
	return best
}

// like reads a span such as 7-10 as a morning or an evening if the other days have only that.
func (w *week) like(tok token, s setting) setting {
	if usual := w.commonest(); len(usual) == 1 && !s.morning && !s.evening && !s.more && tok.from.at < tok.to.at && tok.to.at < halfDay {
		s.morning, s.evening = usual[0].End <= 13*60, usual[0].Start >= 15*60 && tok.from.at < 8*60
	}
	return s
}

func (w *week) hours() Hours {
	h := Hours{Said: w.said, Vague: w.vague}
	named := slices.ContainsFunc(w.days[:], func(d day) bool { return d.open })
	shut := slices.ContainsFunc(w.days[:], func(d day) bool { return d.closed })
	// With no list of days, times without days are for all that are not named.
	rest := !w.listed && (!named || w.usual != nil && !w.namedFirst || shut && w.commonest() == nil)
	for i, d := range w.days {
		const saturday, sunday = 5, 6
		if d.closed || !d.open && (!rest || i == sunday && w.days[saturday].periods != nil && !shut && !w.forRest) {
			continue
		}
		h.Open |= 1 << i
		if h.Periods[i] = d.periods; d.periods == nil {
			h.Periods[i] = w.commonest()
		}
		for _, gap := range d.gaps {
			var cut bool
			h.Periods[i], cut = withoutPart(h.Periods[i], gap)
			h.Vague = h.Vague || cut
		}
	}
	h.DaysAssumed = rest && !shut
	if h.Open == 0 || !w.said {
		return Hours{}
	}
	return h
}
