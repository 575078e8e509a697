// Package bookings has the console's pages for one booking or session, and for making and moving them.
package bookings

import (
	_ "embed" // The stylesheet.

	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
)

//go:embed bookings.css
var css []byte

var style = ui.NewAsset("bookings.css", css)

// Mount adds the pages, under the schedule.
func Mount(c *console.Console) {
	const booking, session = "/schedule/bookings/{id}", "/schedule/sessions/{date}/{id}"
	c.Handle("GET /schedule/book", chooseOffer)
	c.Handle("GET /schedule/book/time", chooseTime)
	actions.Handle(c, "/schedule/book/customer", book)

	c.Handle("GET "+booking, showBooking)
	c.Handle("POST "+booking+"/attendance", recordAttendance)
	c.Handle("GET "+booking+"/move", chooseNewTime)
	actions.Handle(c, booking+"/change", move)
	actions.Handle(c, booking+"/cancel", cancel)
	actions.Handle(c, booking+"/answers", answer)

	c.Handle("GET "+session, showSession)
	actions.Handle(c, "/schedule/sessions/new", addSession)
	actions.Handle(c, session+"/change", changeSession)
	actions.Handle(c, session+"/cancel", cancelSession)
	actions.Handle(c, session+"/message", messageSession)
}
