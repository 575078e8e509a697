package messages

import (
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/mailbox"
)

// calendar returns the booking as an iCalendar file (RFC 5545). Every file for
// one booking has the same UID and a later SEQUENCE, so a calendar replaces its entry.
func (l letter) calendar(now time.Time) string {
	status := "CONFIRMED"
	if l.kind == cancellation {
		status = "CANCELLED"
	}
	var file strings.Builder
	for _, line := range []string{
		"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Lattice//Bookings//EN", "BEGIN:VEVENT",
		"UID:" + l.Booking.ID + "@lattice",
		"SEQUENCE:" + strconv.Itoa(l.Booking.Revision+l.Booking.Rezoned),
		"DTSTAMP:" + stamp(now),
		"DTSTART:" + stamp(l.Booking.StartsAt),
		"DTEND:" + stamp(l.Booking.EndsAt),
		"SUMMARY:" + escape(l.Offer+" at "+l.Business),
		"LOCATION:" + escape(l.place()),
		"DESCRIPTION:" + escape(lines(field("For", l.Customer), field("With", l.Staff), field("Phone", l.BusinessPhone))),
		"STATUS:" + status,
		"END:VEVENT", "END:VCALENDAR",
	} {
		writeFolded(&file, line)
	}
	return file.String()
}

// invitation makes a stored file RFC 5546's REQUEST or CANCEL. That is done as the mail leaves, when both
// addresses are known. The organizer is the mail's sender, since a calendar takes changes from nobody else.
func invitation(m db.Message, organizer, attendee netmail.Address) mail.Attachment {
	method := "REQUEST"
	if m.Kind == cancellation {
		method = "CANCEL"
	}
	var opening strings.Builder
	for _, line := range []string{
		"METHOD:" + method, "BEGIN:VEVENT",
		"ORGANIZER" + person(organizer),
		"ATTENDEE;ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED;RSVP=FALSE" + person(attendee),
	} {
		writeFolded(&opening, line)
	}
	return mail.Attachment{
		Name: "booking.ics", ContentType: "text/calendar; charset=utf-8; method=" + method,
		Data: []byte(strings.Replace(m.Calendar, "BEGIN:VEVENT\r\n", opening.String(), 1)),
	}
}

// person is a name and a mailto address. A parameter can hold no double quote or control character.
func person(who netmail.Address) string {
	name := withoutControls(strings.ReplaceAll(who.Name, `"`, "'"))
	return `;CN="` + name + `":mailto:` + url.PathEscape(mailbox.ASCII(who.Address))
}

func stamp(t time.Time) string { return t.UTC().Format("20060102T150405Z") }

var escapes = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\r\n", `\n`, "\n", `\n`, "\r", `\n`)

// escape makes text a TEXT value, which can hold no control character.
func escape(text string) string { return withoutControls(escapes.Replace(text)) }

func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// writeFolded breaks a line after at most 75 bytes, between characters.
func writeFolded(file *strings.Builder, line string) {
	const maxLength = 75
	used := 0
	for _, r := range line {
		if used+utf8.RuneLen(r) > maxLength {
			file.WriteString("\r\n ")
			used = 1
		}
		file.WriteRune(r)
		used += utf8.RuneLen(r)
	}
	file.WriteString("\r\n")
}
