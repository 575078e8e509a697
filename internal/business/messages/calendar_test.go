package messages_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
)

func TestCalendarFilesAreRequestsAndCancellations(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	const her = "ada+a?b@example.com"
	booking := club.Do(t, b, tools.BookingsCreate,
		`{"offer":"court-hire","location":"main","start":"2027-03-03T10:00","customer":{"name":?,"email":?}}`, `Ada ";RSVP=TRUE:x`, her)
	want := func(method, sequence, status string) {
		t.Helper()
		m := b.Mail.Next(t, her)
		if got := m.Attachments[0].ContentType; got != "text/calendar; method="+method {
			t.Errorf("the file's type is %s", got)
		}
		calendar, event, _ := strings.Cut(strings.ReplaceAll(string(m.Attachments[0].Data), "\r\n ", ""), "BEGIN:VEVENT")
		club.Has(t, calendar, "\r\nMETHOD:"+method+"\r\n")
		club.Has(t, event, "\r\nUID:"+booking.ID+"@lattice\r\n", "\r\nSEQUENCE:"+sequence+"\r\n", "\r\nSTATUS:"+status+"\r\n", "\r\nDTSTAMP:",
			"\r\n"+`ORGANIZER;CN="Riverside Club":mailto:`+m.From+"\r\n",
			"\r\n"+`ATTENDEE;ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED;RSVP=FALSE;CN="Ada ';RSVP=TRUE:x":mailto:ada+a%3Fb@example.com`+"\r\n")
	}
	want("REQUEST", "0", "CONFIRMED")
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-04T10:00"}`, booking.ID)
	want("REQUEST", "1", "CONFIRMED")
	// A calendar heeds only the organizer that it knows.
	club.Do(t, b, tools.BusinessUpdate, `{"email":"new@riverside.example"}`)
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, booking.ID)
	want("CANCEL", "2", "CANCELLED")
}
