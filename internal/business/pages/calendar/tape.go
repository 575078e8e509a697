package calendar

import (
	"cmp"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// track is one room's week.
type track struct {
	room api.Named
	bars []bar
}

// bar is a stay, or with no url a block. It is measured in half days from the
// week's start, since one guest leaves on the day that the next arrives.
type bar struct {
	entry
	from, to int
}

func (v *view) tracks() []*track {
	var tracks []*track
	of := map[string]*track{}
	trackOf := func(room api.Named) *track {
		if of[room.ID] == nil {
			of[room.ID] = &track{room: room}
			tracks = append(tracks, of[room.ID])
		}
		return of[room.ID]
	}
	for _, room := range v.rooms {
		trackOf(room)
	}
	const halfDay = civil.Midnight / 2
	halves := 2 * int(v.days())
	for _, u := range v.Unavailable {
		if t := of[tool.Value(u.Subject).ID]; t != nil {
			from, to := v.clockOn(v.From, u.Start)/halfDay, (v.clockOn(v.From, u.End)+halfDay-1)/halfDay
			t.bars = append(t.bars, bar{entry{title: cmp.Or(tool.Value(u.Reason), "Out of use")}, max(0, int(from)), min(halves, int(to))})
		}
	}
	for _, b := range v.stays() {
		t := trackOf(tool.Value(b.Resource))
		from, to := civil.DateOf(b.Start)-v.From, civil.DateOf(b.End)-v.From
		t.bars = append(t.bars, bar{v.ofBooking(b), max(0, 2*int(from)+1), min(halves, 2*int(to)+1)})
	}
	return tracks
}

// hasHours reports whether anything here is booked by the hour.
func (v *view) hasHours() bool {
	hourly := slices.ContainsFunc(v.Bookings, func(b api.Booking) bool { return b.Shape != api.ShapeStay })
	return hourly || len(v.Sessions) > 0 || !v.hasStays()
}
