package messages

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/money"
)

// The kinds of message, as the history stores them.
const (
	confirmation = "confirmation"
	change       = "change"
	cancellation = "cancellation"
	reminder     = "reminder"
	notice       = "notice"
	written      = "message"
)

// The statuses of a message.
const (
	statusQueued       = string(api.CommunicationsListItemStatusQueued)
	statusSent         = string(api.CommunicationsListItemStatusSent)
	statusFailed       = string(api.CommunicationsListItemStatusFailed)
	statusOutdated     = string(api.CommunicationsListItemStatusOutdated)
	statusOverQuota    = string(api.CommunicationsListItemStatusOverQuota)
	statusUnsubscribed = string(api.CommunicationsListItemStatusUnsubscribed)
	statusStranded     = string(api.CommunicationsListItemStatusStranded)
)

// wordings is what differs between the kinds of mail about a booking.
var wordings = map[string]struct{ subject, opening, deed string }{
	confirmation: {"Confirmed", "Your booking is confirmed.", "booked"},
	change:       {"Changed", "Your booking has changed.", "changed"},
	cancellation: {"Cancelled", "Your booking is cancelled.", "cancelled"},
	reminder:     {subject: "Reminder", opening: "This is a reminder of your booking."},
}

// news is what has happened to a booking.
type news struct {
	kind string
	// was is the start before a change.
	was  time.Time
	note string
}

// letter words news of a booking.
type letter struct {
	db.MessageGetBookingRow
	news
	zone *time.Location
}

func (l letter) toCustomer(now time.Time) db.MessageCreateParams {
	m := l.message(l.kind, l.Email, l.subject(), l.body())
	m.Calendar = l.calendar(now)
	return m
}

// correction replaces a calendar's entry after a change of time zone rules.
func (l letter) correction(now time.Time) db.MessageCreateParams {
	m := l.message(change, l.Email, "Calendar update: "+l.Offer+", "+l.when(l.Booking.StartsAt), paragraphs(
		"Hello "+l.Customer+",",
		"The local time of your booking is unchanged. The rules for the clocks there have changed, "+
			"so your calendar may show it at the wrong time. The attached file corrects that.",
		l.details(), lines(l.Business, l.BusinessPhone)))
	m.Calendar = l.calendar(now)
	return m
}

func (l letter) toBusiness() db.MessageCreateParams {
	deed := l.Customer + " " + wordings[l.kind].deed + " "
	contact := lines(field("Email", l.Email), field("Phone", l.Phone), field("Notes", l.Booking.Notes))
	return l.message(notice, l.BusinessEmail, deed+l.Offer+", "+l.when(l.Booking.StartsAt),
		paragraphs(deed+"online.", l.note, l.details(), contact))
}

// strandedNotice tells the business of a reminder that was held back, and why.
func (l letter) strandedNotice(to, why string) db.MessageCreateParams {
	subject := "Move or cancel " + l.Customer + "'s " + l.Offer + ", " + l.when(l.Booking.StartsAt)
	return l.message(notice, to, subject, paragraphs(
		"This booking has lost its place. "+why+".",
		l.Customer+" has not been told, and has been sent no reminder. Moving or cancelling the booking tells them.",
		l.details(), lines(field("Email", l.Email), field("Phone", l.Phone))))
}

func (l letter) message(kind, to, subject, body string) db.MessageCreateParams {
	b := l.Booking
	return db.MessageCreateParams{
		LocationID: &b.LocationID, CustomerID: b.CustomerID, BookingID: &b.ID, Revision: b.Revision,
		Kind: kind, Recipient: to, Subject: subject, Body: body,
	}
}

func (l letter) subject() string {
	return wordings[l.kind].subject + ": " + l.Offer + ", " + l.when(l.Booking.StartsAt)
}

func (l letter) body() string {
	return paragraphs("Hello "+l.Customer+",", wordings[l.kind].opening, l.note, l.details(), lines(l.Business, l.BusinessPhone))
}

// preview is the body without the court or the person, which may be others by the time of approval.
func (l letter) preview() string {
	l.Resource, l.Staff = "", ""
	return l.body()
}

func (l letter) details() string {
	b := l.Booking
	var was, party string
	if !l.was.IsZero() && !l.was.Equal(b.StartsAt) {
		was = l.when(l.was)
	}
	if b.PartySize > 1 {
		party = strconv.Itoa(b.PartySize)
	}
	period := field("When", l.when(b.StartsAt)+" to "+b.EndsAt.In(l.zone).Format("15:04"))
	if b.Nights > 0 {
		period = lines(field("Arrive", l.when(b.StartsAt)), field("Leave", l.when(b.EndsAt)))
	}
	return lines(l.Offer, period, field("Was", was), field("Where", l.place()), field("With", l.Staff), field("People", party),
		field("Total", l.amount(l.Total)), field("Paid", l.amount(l.Paid)))
}

func (l letter) when(t time.Time) string { return civil.Describe(t.In(l.zone)) }

func (l letter) place() string { return join(", ", l.Resource, l.Location, l.Address) }

func (l letter) amount(minor int) string {
	if minor == 0 {
		return ""
	}
	return money.Format(minor, l.Currency)
}

func field(name, value string) string {
	if value == "" {
		return ""
	}
	return name + ": " + value
}

func lines(all ...string) string      { return join("\n", all...) }
func paragraphs(all ...string) string { return join("\n\n", all...) }

// join leaves out the empty parts.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
