package bookings

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

func bookingOf(p *console.Page) (api.Booking, error) {
	return console.Call(p, tools.BookingsGet, api.BookingsGetInput{ID: p.R.PathValue("id")})
}

func offerOf(p *console.Page, ref string) (api.OfferConfig, error) {
	out, err := console.Call(p, tools.CatalogGetOffer, api.CatalogGetOfferInput{ID: ref})
	return out.Offer, err
}

// formOf returns the form that an offer asks, if there is one.
func formOf(p *console.Page, offer api.OfferConfig) (*api.FormsListItem, error) {
	if offer.Form == nil {
		return nil, nil
	}
	forms, err := records.Forms(p, false)
	if i := slices.IndexFunc(forms, func(f api.FormsListItem) bool { return f.Key == *offer.Form }); i >= 0 {
		return &forms[i], err
	}
	return nil, err
}

func showBooking(p *console.Page) error {
	b, err := bookingOf(p)
	if err != nil {
		return err
	}
	offer, offerErr := offerOf(p, b.Offer.ID)
	responses, responsesErr := console.Call(p, tools.FormsListResponses, api.FormsListResponsesInput{BookingID: &b.ID})
	messages, err := console.Call(p, tools.CommunicationsList, api.CommunicationsListInput{BookingID: &b.ID})
	if err := cmp.Or(offerErr, responsesErr, err); err != nil {
		return err
	}
	return p.Render(b.Customer.Name, bookingPage(p, b, offer.Form != nil, responses.Items, messages.Items), records.Style)
}

var attendanceNews = map[api.BookingStatus]string{
	api.BookingStatusCheckedIn: "Checked in.", api.BookingStatusNoShow: "Marked as a no-show.", api.BookingStatusConfirmed: "Expected again.",
}

func recordAttendance(p *console.Page) error {
	in := api.AttendanceRecordInput{ID: p.R.PathValue("id"), Status: api.AttendanceRecordInputStatus(p.Form.Get("status"))}
	mark, err := gate.CallOnce(p.Context(), p.Gate, p.Caller, tools.AttendanceRecord, in, p.Form.Get(ui.KeyField))
	if err != nil {
		return p.Retry(err, showBooking)
	}
	// The form says where it came from, which can only be a page of this business.
	then, err := url.Parse(p.Form.Get("then"))
	if err != nil || then.Path != path.Clean(then.Path) || !strings.HasPrefix(then.Path, p.Path()+"/") {
		then = &url.URL{Path: records.BookingPath(p, mark.ID)}
	}
	return p.Redirect(then.RequestURI(), attendanceNews[mark.Status])
}

// about starts a form that changes the page's booking.
func about(p *console.Page, t *tool.Tool) (api.Booking, actions.Form, error) {
	b, err := bookingOf(p)
	return b, actions.Form{
		Tool: t, Back: ui.Link{Label: "Booking", URL: records.BookingPath(p, b.ID)}, Fixed: url.Values{"id": {b.ID}}, Aside: summary(b),
	}, err
}

func cancel(p *console.Page) (actions.Form, error) {
	_, form, err := about(p, tools.BookingsCancel.Tool)
	form.Title, form.Button, form.Done = "Cancel the booking", "Cancel the booking", "The booking is cancelled."
	return form, err
}

func answer(p *console.Page) (actions.Form, error) {
	b, form, err := about(p, tools.FormsSubmit.Tool)
	if err != nil {
		return form, err
	}
	offer, err := offerOf(p, b.Offer.ID)
	if err != nil {
		return form, err
	}
	asked, err := formOf(p, offer)
	if asked == nil {
		return form, cmp.Or(err, error(problems.NotFound("%s asks no questions.", b.Offer.Name)))
	}
	form.Title, form.Lede, form.Done = asked.Name, tool.Value(asked.Description), "The answers are recorded."
	form.Fixed = url.Values{"form": {asked.Key}, "bookingId": {b.ID}}
	form.Groups = []actions.Group{{Title: "Answers", Fields: []string{"answers"}}}
	form.Members = records.Answers(asked.Questions)
	form.Hints = map[string]string{"answers": ""}
	return form, nil
}
