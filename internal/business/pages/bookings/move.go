package bookings

import (
	"maps"
	"net/url"
	"strconv"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
)

func chooseNewTime(p *console.Page) error {
	b, err := bookingOf(p)
	if err != nil {
		return err
	}
	was := url.Values{"date": {civil.DateOf(b.Start).String()}, "location": {b.Location.Key}, "partySize": {strconv.Itoa(b.PartySize)}}
	if b.Nights != nil {
		was.Set("nights", strconv.Itoa(*b.Nights))
	} else if b.SessionID == nil {
		was.Set("duration", strconv.Itoa(int(b.End.Sub(b.Start).Minutes())))
	}
	maps.Copy(was, p.Form.Values)
	p.Form.Values = was
	t := &times{page: p, title: "Move the booking", moving: &b, next: records.BookingPath(p, b.ID, "change")}
	t.back = ui.Link{Label: "Booking", URL: records.BookingPath(p, b.ID)}
	return t.show(b.Offer.Key)
}

func move(p *console.Page) (actions.Form, error) {
	b, form, err := about(p, tools.BookingsReschedule.Tool)
	query := p.R.URL.Query()
	maps.Copy(form.Fixed, settled(query))
	form.Title, form.Button, form.Done, form.Lede = "Move the booking", "Move the booking", "The booking is moved.", "To "+startIn(query)
	form.Groups, form.Require = actions.Only("message"), []string{"start"}
	if !form.Fixed.Has("start") && !form.Fixed.Has("session") {
		form.Lede = ""
		form.Groups = actions.Only("start", "waiveNotice", "message")
		form.Start = url.Values{"start": {civil.At(b.Start).String()}}
	}
	return form, err
}

// startIn writes the time that a query has chosen.
func startIn(query url.Values) string {
	start, err := civil.ParseMoment(query.Get("start"))
	if err != nil {
		return ""
	}
	return civil.Describe(start.Time)
}
