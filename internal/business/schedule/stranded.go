package schedule

import (
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

// Strand is a booking that a change to the setup no longer allows.
type Strand struct {
	BookingID, Customer, Offer string
	// Start is in the location's zone.
	Start time.Time
	// Reason is a sentence without its full stop.
	Reason string
}

// Stranded returns the future bookings that the setup before allows and the setup after does not, by day and start.
// It writes nothing, so after need not be stored.
func Stranded(ctx context.Context, call *tool.Call, before, after Setup) ([]Strand, error) {
	ahead, err := call.DB.BookingListTouched(ctx, touched(before, after, call.Now))
	if err != nil {
		return nil, err
	}
	// A booking comes once for each changed item that it has.
	ahead = slices.CompactFunc(ahead, func(a, b db.BookingListTouchedRow) bool { return a.ID == b.ID })
	was, is := NewCalendar(before, call.Now), NewCalendar(after, call.Now)
	var strands []Strand
	var customerIDs []string
	for _, b := range ahead {
		p := Placement{b.StartsAt, b.EndsAt, tool.Value(b.ResourceID), tool.Value(b.StaffID)}
		rules, err := is.Rules(b.OfferID, b.LocationID)
		if err != nil {
			return nil, err
		}
		why := rules.Conflict(p, b.PartySize)
		if why == "" {
			continue
		}
		old, err := was.Rules(b.OfferID, b.LocationID)
		if err != nil {
			return nil, err
		}
		if old.Conflict(p, b.PartySize) == "" {
			strands = append(strands, Strand{BookingID: b.ID, Offer: old.Offer.Name, Start: b.StartsAt.In(rules.Zone), Reason: why})
			customerIDs = append(customerIDs, b.CustomerID)
		}
	}
	contacts, err := Contacts(ctx, call, customerIDs)
	for i, id := range customerIDs {
		strands[i].Customer = contacts[id].Name
	}
	return strands, err
}
