package bookings_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool/problem"
)

func TestFiftyRaceForTheLastPlace(t *testing.T) {
	for offer, start := range map[string]string{"court": "2027-03-03T10:00", "cardio": "2027-03-02T18:00"} {
		t.Run(offer, func(t *testing.T) {
			b := open(t, berlin, club, class)
			b.book("cardio", "2027-03-02T18:00", "'partySize':9")
			errs := make([]error, 50)
			var racers sync.WaitGroup
			for i := range errs {
				racers.Go(func() {
					_, errs[i] = try(b, tools.BookingsCreate, `{'offer':'%s','start':'%s','customer':{'name':'Racer %d'}}`, offer, start, i)
				})
			}
			racers.Wait()
			won := 0
			for _, err := range errs {
				var members api.SlotTakenMembers
				if p, _ := errors.AsType[*problem.Problem](err); err == nil {
					won++
				} else if !errors.Is(err, problems.ErrSlotTaken) || json.Unmarshal(p.Members, &members) != nil || len(members.Nearest) == 0 {
					t.Fatalf("a loser got %v, not slot-taken with free times", err)
				} else if offer == "court" {
					equal(b, "the nearest", each(members.Nearest, onClock), "08:30 09:00 11:00 11:30")
				}
			}
			equal(b, "winners", won, 1)
		})
	}
}

func TestTwoProposalsForTheLastCourt(t *testing.T) {
	b := open(t, berlin, club)
	agent := b.NewAgent(t)
	propose := func(name string) api.Proposal {
		return agent.Propose(t, tools.BookingsCreate.Tool, `{"offer":"court","start":"2027-03-03T10:00","customer":{"name":"`+name+`"}}`)
	}
	first, second := propose("Ana"), propose("Ben")
	review, err := b.Proposals.Review(t.Context(), b.Caller, first.ID)
	if err != nil {
		t.Fatal(err)
	}
	var approvers sync.WaitGroup
	for range 2 {
		// The later may be told that it is decided; the count of bookings is the test.
		approvers.Go(func() { _, _ = b.Proposals.Approve(t.Context(), b.Caller, first.ID, review.Digest) })
	}
	approvers.Wait()
	equal(b, "the second", b.Approve(t, second.ID).Status, api.ProposalStatusFailed)
	names := each(do(b, tools.BookingsList, `{}`).Items, func(b api.Booking) string { return b.Customer.Name + " " + string(b.Source) })
	equal(b, "booked", names, "Ana agent")
}

func TestAProposalOutlivesTheCourtThatItWouldHaveHad(t *testing.T) {
	b := open(t, berlin, club, `resources: [{key: court-2, name: Court 2, kind: court}]`)
	proposal := b.NewAgent(t).Propose(t, tools.BookingsCreate.Tool,
		`{"offer":"court","start":"2027-03-03T10:00","customer":{"name":"Ana","email":"ana@example.com"}}`)
	review, err := b.Proposals.Review(t.Context(), b.Caller, proposal.ID)
	if err != nil {
		t.Fatal(err)
	}
	equal(b, "the court taken meanwhile", b.book("court", "2027-03-03T10:00").Resource.Key, "court-1")
	if proposal, err = b.Proposals.Approve(t.Context(), b.Caller, proposal.ID, review.Digest); err != nil {
		t.Fatal(err)
	}
	equal(b, "the proposal", proposal.Status, api.ProposalStatusExecuted)
}

func TestSeats(t *testing.T) {
	b := open(t, berlin, club, class)
	const tuesday = "2027-03-02T18:00"
	eight := b.book("cardio", tuesday, "'partySize':8")
	equal(b, "the price of eight", eight.Order.Total, 12000)
	refused(b, tools.BookingsCreate, problems.ErrSlotTaken, "room for 2 more", booking, "cardio", tuesday, ",'partySize':3")
	two := do(b, tools.BookingsCreate, `{'session':'%s','partySize':2,'customerId':'%s'}`, *eight.SessionID, eight.Customer.ID)
	equal(b, "times when full", len(b.free("cardio", "2027-03-02", "2027-03-02")), 0)
	equal(b, "a smaller party", do(b, tools.BookingsReschedule, `{'id':'%s','partySize':7}`, eight.ID).Order.Total, 10500)
	do(b, tools.BookingsCancel, `{'id':'%s'}`, two.ID)
	refused(b, tools.BookingsCancel, problems.ErrBookingState, "already", `{'id':'%s'}`, two.ID)
	equal(b, "seats left", *b.free("cardio", "2027-03-02", "2027-03-02")[0].SeatsLeft, 3)
	refused(b, tools.BookingsCreate, problems.ErrSlotTaken, "Court 1 is not free", booking, "court", tuesday, "")
}

func TestAPartyGetsTheSmallestTableThatFits(t *testing.T) {
	b := open(t, berlin, club, `
resources:
  - {key: six, name: Six, kind: table, capacity: 6, minParty: 3}
  - {key: two, name: Two, kind: table, capacity: 2}
  - {key: four, name: Four, kind: table, capacity: 4}
offers: [{key: dinner, name: Dinner, resourceKind: table}]`)
	const at = "2027-03-02T19:00"
	equal(b, "the first three", b.book("dinner", at, "'partySize':3").Resource.Key, "four")
	equal(b, "a couple", b.book("dinner", at, "'partySize':2").Resource.Key, "two")
	refused(b, tools.BookingsCreate, problems.ErrSlotTaken, "No table is free", booking, "dinner", at, ",'partySize':2")
	equal(b, "the next three", b.book("dinner", at, "'partySize':3").Resource.Key, "six")
	refused(b, tools.BookingsCreate, problems.ErrNotBookable, "the largest table takes 6", booking, "dinner", at, ",'partySize':7")
}

func TestACoachIsInOnePlaceAtATime(t *testing.T) {
	b := open(t, berlin, club, `
locations: [{key: north, name: North, hours: {tue: [09:00-12:00]}}]
staff: [{key: alex, name: Alex}]
offers: [{key: lesson, name: Lesson, staff: [alex]}]`)
	refused(b, tools.BookingsCreate, problems.ErrInvalidArguments, "main, north", booking, "lesson", "2027-03-02T10:00", "")
	elsewhere := b.book("lesson", "2027-03-02T10:00", "'location':'main'")
	narrowed := b.Caller
	narrowed.LocationID = b.book("lesson", "2027-03-09T10:00", "'location':'north'").Location.ID
	north := b.as(narrowed)

	equal(b, "free at the second", each(north.free("lesson", "2027-03-02", "2027-03-02"), onClock), "09:00 11:00")
	_, err := try(north, tools.BookingsCreate, booking, "lesson", "2027-03-02T10:00", "")
	if !errors.Is(err, problems.ErrSlotTaken) || strings.Contains(err.Error(), "Main") || strings.Contains(err.Error(), "Sam") {
		t.Errorf("got %v; want slot-taken, with no word of the other booking", err)
	}
	equal(b, "its schedule", len(do(north, tools.ScheduleGet, `{'date':'2027-03-02'}`).Bookings), 0)
	refused(north, tools.BookingsGet, problems.ErrNotFound, "", `{'id':'%s'}`, elsewhere.ID)
	refused(north, tools.BookingsCreate, problems.ErrNotFound, "", booking, "lesson", "2027-03-02T11:00", ",'location':'main'")
}

func TestMoving(t *testing.T) {
	b := open(t, berlin, club, `
staff: [{key: al, name: Al}, {key: bo, name: Bo}]
offers: [{key: cut, name: Haircut, staff: [al, bo], price: 3000}]`)
	court := b.book("court", "2027-03-02T10:00")
	b.apply(`offers: [{key: court, price: 9900}]`)
	equal(b, "its own time is free to it", len(b.free("court", "2027-03-02", "2027-03-02", "'moving':'"+court.ID+"'")), 29)
	court = do(b, tools.BookingsReschedule, `{'id':'%s','start':'2027-03-02T10:30'}`, court.ID)
	equal(b, "the price agreed", court.Order.Total, 2400)
	b.book("court", "2027-03-02T09:30")
	refused(b, tools.BookingsReschedule, problems.ErrInvalidArguments, "differs", `{'id':'%s'}`, court.ID)

	first, second := b.book("cut", "2027-03-02T10:00"), b.book("cut", "2027-03-02T11:00")
	equal(b, "work is shared out", first.Staff.Key+" "+second.Staff.Key, "al bo")
	const move = `{'id':'%s','start':'2027-03-02T10:00','anyStaff':%t}`
	b.apply(`timeOff: [{staff: bo, start: "2027-03-02T10:00", end: "2027-03-02T11:00"}]`)
	refused(b, tools.BookingsReschedule, problems.ErrSlotTaken, "Bo is not free", move, second.ID, false)
	do(b, tools.BookingsCancel, `{'id':'%s'}`, first.ID)
	refused(b, tools.BookingsReschedule, problems.ErrSlotTaken, "Bo is not free", move, second.ID, false)
	equal(b, "whoever is free", do(b, tools.BookingsReschedule, move, second.ID, true).Staff.Key, "al")
	refused(b, tools.BookingsReschedule, problems.ErrBookingState, "cancelled", move, first.ID, true)
}

func TestListsAndAttendance(t *testing.T) {
	b := open(t, berlin, club, class)
	var made []api.Booking
	for _, start := range []string{"2027-03-02T07:00", "2027-03-02T08:00", "2027-03-03T07:00"} {
		made = append(made, b.book("court", start))
	}
	seat := do(b, tools.BookingsCreate, `{'offer':'cardio','start':'2027-03-02T18:00','customer':{'name':'Priya'}}`)
	do(b, tools.BookingsCancel, `{'id':'%s'}`, made[1].ID)
	refused(b, tools.BookingsCheckIn, problems.ErrBookingState, "cancelled", `{'id':'%s'}`, made[1].ID)
	b.SetClock(made[0].End)
	do(b, tools.AttendanceRecord, `{'id':'%s','status':'no_show'}`, made[0].ID)
	for range 2 {
		equal(b, "checked in", do(b, tools.BookingsCheckIn, `{'id':'%s'}`, seat.ID).Status, api.BookingStatusCheckedIn)
	}

	status := func(b api.Booking) string { return string(b.Status) }
	var all []api.Booking
	for cursor := new(""); cursor != nil; {
		page := do(b, tools.BookingsList, `{'limit':1,'cursor':'%s'}`, *cursor)
		all, cursor = append(all, page.Items...), page.NextCursor
	}
	equal(b, "all", each(all, status), "no_show cancelled checked_in confirmed")
	equal(b, "a day", each(do(b, tools.ScheduleGet, `{'date':'2027-03-02'}`).Bookings, status), "no_show checked_in")
	equal(b, "a coach's", each(do(b, tools.BookingsList, `{'staff':'alex'}`).Items, status), "checked_in")
	refused(b, tools.BookingsList, problems.ErrNotFound, "", `{'staff':'court-1'}`)
	refused(b, tools.BookingsList, problems.ErrNotFound, "", `{'customerId':'cus_none'}`)
	line := func(a api.Attendee) string { return a.Customer.Name + ":" + string(a.Status) }
	equal(b, "a class's register", each(do(b, tools.AttendanceList, `{'session':'%s'}`, *seat.SessionID).Items, line), "Priya:checked_in")

	b.SetClock(monday.AddDate(0, 0, 2))
	equal(b, "today's register", each(do(b, tools.AttendanceList, `{}`).Items, line), "Sam:confirmed")
	equal(b, "from today", each(do(b, tools.BookingsList, `{}`).Items, status), "confirmed")
	equal(b, "a customer's", each(do(b, tools.BookingsList, `{'customerId':'%s'}`, made[0].Customer.ID).Items, status),
		"no_show cancelled confirmed")
}
