package bookings_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
)

const hotel = `
locations: [{key: main, name: Main}]
resources:
  - {key: room-101, name: Room 101, kind: room, capacity: 2}
  - {key: room-102, name: Room 102, kind: room, capacity: 2}
  - {key: room-103, name: Room 103, kind: room, capacity: 2}
  - {key: room-104, name: Room 104, kind: room, capacity: 4}
offers: [{key: room, name: Room, shape: stay, resourceKind: room, price: 10000}]`

func TestAGuestWhoHasCheckedInIsNotMovedUnasked(t *testing.T) {
	b := open(t, berlin, hotel)
	guest := b.book("room", "2027-03-01", "'nights':2")
	b.book("room", "2027-03-03", "'resource':'room-101'")
	b.book("room", "2027-03-03", "'resource':'room-103'")
	do(b, tools.BookingsCheckIn, `{'id':'%s'}`, guest.ID)

	refused(b, tools.BookingsReschedule, problems.ErrSlotTaken,
		"Room 101 is not free for all of that time. To move them, choose a resource that is free: Room 102, Room 104.",
		`{'id':'%s','nights':3}`, guest.ID)
	refused(b, tools.BookingsReschedule, problems.ErrSlotTaken, "that is free: Room 104.", `{'id':'%s','partySize':3}`, guest.ID)
	refused(b, tools.BookingsCreate, problems.ErrSlotTaken, "Room 101", booking, "room", "2027-03-01", ",'resource':'room-101'")
	moved := do(b, tools.BookingsReschedule, `{'id':'%s','nights':3,'resource':'room-104'}`, guest.ID)
	equal(b, "a room that was asked for", moved.Resource.Key, "room-104")
}

func TestAnotherRoomOrPersonIsShownAndMailed(t *testing.T) {
	b := open(t, berlin, club, class, `
resources: [{key: court-2, name: Court 2, kind: court}]
staff: [{key: bo, name: Bo}]
offers: [{key: lesson, name: Lesson, resourceKind: court, staff: [alex, bo]}]`)
	const ida = `{'offer':'%s','start':'%s','staff':'alex','customer':{'name':'Ida','email':'ida@example.com'}}`
	lesson := do(b, tools.BookingsCreate, ida, "lesson", "2027-03-02T10:00")
	seat := do(b, tools.BookingsCreate, ida, "cardio", "2027-03-02T18:00")
	b.book("lesson", "2027-03-02T12:00", "'staff':'alex'")
	agent := b.NewAgent(t)

	for _, c := range []struct {
		tool                       *tool.Tool
		arguments, changes, mailed string
	}{
		{
			tools.BookingsReschedule.Tool, `{"id":"` + lesson.ID + `","start":"2027-03-02T12:00","anyStaff":true}`,
			"Alex>Bo Court 1>Court 2", "You are now with Bo instead of Alex.\n\nYou now have Court 2 instead of Court 1.",
		},
		{
			tools.SessionsUpdate.Tool, `{"id":"` + *seat.SessionID + `","resource":"court-2","message":"The net is torn."}`,
			"Court 1>Court 2", "The net is torn.\n\nYou now have Court 2 instead of Court 1.",
		},
		{
			tools.BookingsReschedule.Tool, `{"id":"` + lesson.ID + `","start":"2027-03-02T14:00","resource":"court-1"}`,
			"Court 2>Court 1", "You now have Court 1",
		},
		{tools.BookingsReschedule.Tool, `{"id":"` + lesson.ID + `","resource":"court-2"}`, "Court 1>Court 2", "You now have Court 2"},
	} {
		proposal := agent.Propose(t, c.tool, c.arguments)
		shown := each(proposal.Effects[0].Changes, func(c api.FieldChange) string { return fmt.Sprintf("%s>%s", c.Before, c.After) })
		if !strings.HasSuffix(shown, c.changes) {
			t.Errorf("%s shows %q, want %q", c.arguments, shown, c.changes)
		}
		if text := tool.Value(proposal.Effects[len(proposal.Effects)-1].Text); !strings.Contains(text, c.mailed) {
			t.Errorf("%s shows the mail %q, want %q", c.arguments, text, c.mailed)
		}
		b.Approve(t, proposal.ID)
		if sent := do(b, tools.CommunicationsList, `{}`).Items[0].Body; !strings.Contains(sent, c.mailed) {
			t.Errorf("%s mails %q, want %q", c.arguments, sent, c.mailed)
		}
	}
}
