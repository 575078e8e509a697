package bookings

import (
	"net/url"
	"slices"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

func sessionOf(p *console.Page) (api.Session, error) {
	missing := problems.NotFound("There is no such session on that day. It may have been moved.")
	day, err := civil.ParseDate(p.R.PathValue("date"))
	if err != nil {
		return api.Session{}, missing
	}
	sessions, err := records.All(func(cursor *string) ([]api.Session, *string, error) {
		in := api.SessionsListInput{
			From: &day, To: &day, IncludeCancelled: new(true), IncludeObstacles: new(true), Cursor: cursor, Limit: new(records.FullPage),
		}
		out, err := console.Call(p, tools.SessionsList, in)
		return out.Items, out.NextCursor, err
	})
	if err != nil {
		return api.Session{}, err
	}
	i := slices.IndexFunc(sessions, func(s api.Session) bool { return s.ID == p.R.PathValue("id") })
	if i < 0 {
		return api.Session{}, missing
	}
	return sessions[i], nil
}

func showSession(p *console.Page) error {
	s, err := sessionOf(p)
	if err != nil {
		return err
	}
	in := api.AttendanceListInput{Session: &s.ID, Cursor: tool.Optional(p.Form.Get("cursor")), Limit: new(records.FullPage)}
	register, err := console.Call(p, tools.AttendanceList, in)
	if err != nil {
		return err
	}
	return p.Render(s.Offer.Name, sessionPage(p, s, register), records.Style)
}

// seatLink books into a session, even one that has begun.
func seatLink(p *console.Page, s api.Session) string {
	return records.Link(p.Path("schedule", "book", "customer"), "offer", s.Offer.Key, "session", s.ID, "location", s.Location.Key,
		"start", s.Start.Format(time.RFC3339), "date", civil.DateOf(s.Start).String(), "waiveNotice", "true")
}

func addSession(p *console.Page) (actions.Form, error) {
	query := p.R.URL.Query()
	return actions.Form{
		Tool: tools.SessionsCreate.Tool, Button: "Add the session", Done: "The session is on the timetable.",
		Back:  ui.Link{Label: "Schedule", URL: p.Path("schedule")},
		Start: url.Values{"location": query["location"], "start": query["start"]},
		Hints: map[string]string{"offer": "A class.", "start": "", "location": ""},
	}, nil
}

// aboutSession starts a form about the page's session, whose id is the argument named.
func aboutSession(p *console.Page, t *tool.Tool, argument string) (api.Session, actions.Form, error) {
	s, err := sessionOf(p)
	return s, actions.Form{
		Tool: t, Back: ui.Link{Label: "Session", URL: records.SessionPath(p, s.ID, s.Start)},
		Fixed: url.Values{argument: {s.ID}}, Aside: sessionSummary(s, s.Offer.Name),
	}, err
}

func changeSession(p *console.Page) (actions.Form, error) {
	s, form, err := aboutSession(p, tools.SessionsUpdate.Tool, "id")
	form.Title, form.Done = "Change the session", "The session is changed."
	form.Item = api.SessionsUpdateInput{
		Start: new(civil.At(s.Start)), Duration: new(int(s.End.Sub(s.Start).Minutes())), Seats: &s.Seats,
		Staff: tool.Optional(tool.Value(s.Staff).Key), Resource: tool.Optional(tool.Value(s.Resource).Key),
	}
	form.Hints = map[string]string{"start": "", "duration": "", "seats": ""}
	return form, err
}

func cancelSession(p *console.Page) (actions.Form, error) {
	_, form, err := aboutSession(p, tools.SessionsCancel.Tool, "id")
	form.Title = "Cancel the session"
	form.Button = "Cancel the session"
	form.Done = "The session is cancelled."
	form.Groups = actions.Only("reason")
	return form, err
}

func messageSession(p *console.Page) (actions.Form, error) {
	_, form, err := aboutSession(p, tools.CommunicationsSend.Tool, "sessionId")
	return records.MessageForm(form, "Email everyone booked"), err
}
