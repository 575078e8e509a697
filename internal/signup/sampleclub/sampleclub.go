// Package sampleclub is the business that lattice serve --sample shows: a racquet
// club with customers, last week's takings and the coming week's bookings.
package sampleclub

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/sample"
	"example.com/lattice/internal/tool"
)

// OwnerEmail is the owner's. No mail can reach a domain under .example.
const OwnerEmail = "owner@parkside.example"

// Business describes the club.
func Business() sample.Business {
	club, _ := starters.Find("racquet-club")
	doc := club.For(starters.Options{})
	return sample.Business{
		Name: *doc.Business.Name, OwnerEmail: OwnerEmail, Timezone: "America/New_York", Currency: *doc.Business.Currency,
		Seed: func(ctx context.Context, g *gate.Gate, call *tool.Call) error { return seed(ctx, g, call, doc) },
	}
}

const week = 7

// names has a prime length, so that the same people do not always book the same things.
var names = []string{
	"Priya Raman", "Sam Carter", "Mateo Alvarez", "Hana Suzuki", "Noah Fischer", "Amara Nwosu", "Liam O'Connor", "Sofia Rossi",
	"Yusuf Demir", "Chloe Martin", "Ethan Brooks", "Mia Kowalski", "Arjun Shah", "Grace Mensah", "Lucas Silva", "Ingrid Berg",
	"Tariq Aziz", "Emma Walsh", "Diego Torres", "Leila Haddad", "Owen Hughes", "Nina Petrov", "Jun Park",
}

// habits is what customers try to book each day. A class that does not meet that day is passed over.
var habits = []struct {
	offer  string
	hour   civil.Clock
	party  int
	people int
}{
	{"court-hire", 8, 2, 1}, {"junior-clinic", 9, 1, 3}, {"court-hire", 10, 4, 1}, {"padel-hire", 12, 4, 1}, {"private-lesson", 14, 1, 1},
	{"junior-clinic", 16, 1, 3}, {"court-hire", 17, 2, 1}, {"cardio-tennis", 18, 1, 4}, {"padel-hire", 18, 4, 1},
}

// seeder makes ordinary calls, at the times when people would have made them.
type seeder struct {
	gate *gate.Gate
	call *tool.Call
	now  time.Time
	// customerIDs is in the order of names.
	customerIDs []string
	made        int
}

func seed(ctx context.Context, g *gate.Gate, call *tool.Call, doc api.TenantDocument) error {
	s := seeder{gate: g, call: call, now: call.Now}
	defer func() { call.Now = s.now }()
	today := civil.DateOf(s.now.In(call.Tenant.Zone))
	call.Now = (today - week - 1).At(12*60, call.Tenant.Zone)
	if _, err := gate.Within(ctx, g, call, tools.ConfigApply, api.ConfigApplyInput{Document: doc}); err != nil {
		return err
	}
	for i, name := range names {
		customer, err := gate.Within(ctx, g, call, tools.CustomersSave, api.CustomersSaveInput{
			Name: &name, Phone: new(fmt.Sprintf("+1 212 555 01%02d", i)),
		})
		if err != nil {
			return err
		}
		s.customerIDs = append(s.customerIDs, customer.ID)
	}
	for day := today - week; day <= today+week; day++ {
		if err := s.fill(ctx, day); err != nil {
			return fmt.Errorf("the bookings of %s: %w", day, err)
		}
	}
	// Addresses come last, so that nobody is sent a fortnight's confirmations.
	call.Now = s.now
	for i, id := range s.customerIDs {
		first, _, _ := strings.Cut(strings.ToLower(names[i]), " ")
		if _, err := gate.Within(ctx, g, call, tools.CustomersSave, api.CustomersSaveInput{
			ID: &id, Email: new(first + "@players.example"),
		}); err != nil {
			return err
		}
	}
	// The timetable was made more than a week ago.
	setup, err := schedule.Load(ctx, call)
	if err == nil {
		_, err = sessions.Reconcile(ctx, call, setup)
	}
	return err
}

func (s *seeder) fill(ctx context.Context, day civil.Date) error {
	for _, habit := range habits {
		start := day.At(habit.hour*60, s.call.Tenant.Zone)
		for range habit.people {
			if s.call.Now = start.Add(-20 * time.Hour); s.call.Now.After(s.now) {
				s.call.Now = s.now
			}
			booking, err := gate.Within(ctx, s.gate, s.call, tools.BookingsCreate, api.BookingsCreateInput{
				Offer: &habit.offer, Start: new(civil.At(start)), PartySize: &habit.party, CustomerID: &s.customerIDs[s.made%len(names)],
			})
			if errors.Is(err, problems.ErrNotBookable) {
				break
			}
			if s.made++; err == nil && booking.Start.Before(s.now) {
				err = s.attend(ctx, booking)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// attend has most people turn up and pay.
func (s *seeder) attend(ctx context.Context, b api.Booking) error {
	if s.made%17 == 0 {
		_, err := gate.Within(ctx, s.gate, s.call, tools.BookingsCancel, api.BookingsCancelInput{ID: b.ID, Reason: new("Something came up")})
		return err
	}
	s.call.Now = b.Start
	if _, err := gate.Within(ctx, s.gate, s.call, tools.BookingsCheckIn, api.BookingsCheckInInput{ID: b.ID}); err != nil || s.made%11 == 0 {
		return err
	}
	_, err := gate.Within(ctx, s.gate, s.call, tools.OrdersRecordPayment, api.OrdersRecordPaymentInput{ID: b.Order.ID})
	return err
}
