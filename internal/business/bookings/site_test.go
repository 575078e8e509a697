package bookings_test

import (
	"path"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/tool"
)

const visit = `{'offer':'%s','start':'%s','name':'Ana','email':'ana@example.com'%s}`

func TestAVisitorBooksMovesAndCancels(t *testing.T) {
	b := open(t, berlin, club, `offers: [{key: court, cancelNoticeMinutes: 1440}]`)
	visitor := b.as(tool.Visitor(b.Caller.Tenant))
	equal(b, "a week's times", len(do(visitor, tools.SiteListTimes, `{'offer':'court','from':'2027-03-02','to':'2027-03-08'}`).Items), 7*29)
	equal(b, "the total", do(visitor, tools.SiteBook, visit, "court", "2027-03-05T10:00", "").Total, 2400)
	token := path.Base(b.Mail.Next(t, "ana@example.com").Link())
	refused(visitor, tools.SiteGetBooking, problems.ErrNotFound, "", `{'token':'%sx'}`, token)
	equal(b, "times to move to",
		len(do(visitor, tools.SiteListTimes, `{'offer':'court','from':'2027-03-05','to':'2027-03-05','token':'%s'}`, token).Items), 29)
	moved := do(visitor, tools.SiteMoveBooking, `{'token':'%s','start':'2027-03-05T10:30'}`, token)

	b.SetClock(moved.ChangeBy.Add(time.Second))
	refused(visitor, tools.SiteCancelBooking, problems.ErrChangeTooLate, "Thu 4 Mar 2027, 10:30", `{'token':'%s'}`, token)
	b.SetClock(moved.ChangeBy)
	equal(b, "cancelled", do(visitor, tools.SiteCancelBooking, `{'token':'%s'}`, token).Status, api.BookingStatusCancelled)
	refused(visitor, tools.SiteCancelBooking, problems.ErrBookingState, "", `{'token':'%s'}`, token)

	late := b.book("court", "2027-03-05T10:00")
	equal(b, "staff cancel late", tool.Value(do(b, tools.BookingsCancel, `{'id':'%s'}`, late.ID).CancelledLate), true)
}

func TestWhatOnlyVisitorsAreHeldTo(t *testing.T) {
	b := open(t, berlin, club, `
forms: [{key: waiver, name: Waiver, questions: [{key: fit, label: "Fit to play?", type: yes_no, required: true}]}]
offers:
  - {key: court, form: waiver, rates: [{days: [mon], price: 1800}]}
  - {key: private, name: Private, resourceKind: court, online: false}`)
	visitor := b.as(tool.Visitor(b.Caller.Tenant))
	offers := do(visitor, tools.SiteGet, `{}`).Offers
	equal(b, "offers", each(offers, func(o api.SiteOffer) string { return o.Key + " " + o.Form.Name }), "court Waiver")
	equal(b, "the lowest price", offers[0].Price, 1800)
	refused(visitor, tools.SiteBook, problems.ErrNotFound, "", visit, "private", "2027-03-05T10:00", "")
	refused(visitor, tools.SiteBook, problems.ErrInvalidArguments, "/answers/fit", visit, "court", "2027-03-05T10:00", "")
	do(b, tools.BookingsCreate,
		`{'offer':'court','start':'2027-03-05T09:00','customer':{'name':'Ana','email':'ana@example.com','phone':'030 5550123'}}`)

	shown, err := tool.Encode(do(visitor, tools.SiteBook, visit, "court", "2027-03-05T10:00", ",'answers':{'fit':true}"))
	if err != nil || strings.Contains(string(shown), "5550123") || strings.Contains(string(shown), "cus_") {
		t.Errorf("a visitor was shown %s, %v", shown, err)
	}
	b.apply(`business: {bookingPaused: true}`)
	refused(visitor, tools.SiteBook, problems.ErrBookingPaused, "", visit, "court", "2027-03-05T12:00", "")
	b.book("court", "2027-03-05T12:00")
}

func TestClearingADemosBookings(t *testing.T) {
	b := open(t, berlin, club, class)
	demo := b.Caller
	demo.Tenant.Demo = true
	b.as(demo).book("court", "2027-03-02T10:00")
	b.as(demo).book("cardio", "2027-03-02T18:00", "'partySize':9")
	kept := b.book("cardio", "2027-03-02T18:00")
	b.InTx(t, func(call *tool.Call) error {
		n, err := bookings.ClearDemo(t.Context(), call)
		equal(b, "cleared", n, 2)
		return err
	})
	equal(b, "left", each(do(b, tools.BookingsList, `{}`).Items, func(b api.Booking) string { return b.ID }), kept.ID)
	b.book("court", "2027-03-02T10:00")
	b.book("cardio", "2027-03-02T18:00", "'partySize':9")
}
