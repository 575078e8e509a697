package site

import (
	"errors"
	"net/http"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// draft is a booking that is yet to be made.
type draft struct {
	choice
	time api.FreeTime
	// free says that the time was still listed, and so has its end and price.
	free bool
}

func (v *visit) draft() (d draft, err error) {
	if d.choice, err = v.choice(); err != nil {
		return d, err
	}
	if d.time, err = v.pickedTime(); err != nil {
		return d, err
	}
	d.time, d.free, err = d.search(v).lookUp(v, d.time)
	return d, err
}

func showDetails(v *visit) error {
	d, err := v.draft()
	if err != nil {
		return err
	}
	if !d.free {
		return d.search(v).pickAgain(v, d.time)
	}
	return v.render(http.StatusOK, detailsPage(v, d))
}

// book answers with the confirmation itself: the only address that a booking
// has is in the mail. Reloading it sends the same key, and books nothing more.
func book(v *visit) error {
	d, err := v.draft()
	if err != nil {
		return err
	}
	booking, err := d.send(v)
	if err == nil {
		return v.render(http.StatusOK, bookedPage(v, booking, v.form.Text("email")))
	}
	if errors.Is(err, problems.ErrIdempotencyKeyReused) {
		v.form.Del(keyField)
		err = problems.IdempotencyKeyReused("This form has made a booking already. Send it again only if you want a second one.")
	}
	if !v.form.Refuse(err) {
		return err
	}
	return v.render(v.form.Status(), detailsPage(v, d))
}

func (d draft) send(v *visit) (none api.SiteBooking, err error) {
	if err := v.limitChanges(); err != nil {
		return none, err
	}
	if d.query().Encode() != v.r.URL.Query().Encode() {
		return none,
			problems.InvalidArguments("What you chose has changed since this page was opened. Check the summary, then send the form again.")
	}
	email := v.form.Text("email")
	if email != "" && !v.business.Demo {
		if err := v.limit(v.recipients, account.Inbox(email), "Too many bookings have been sent for that email address."); err != nil {
			return none, err
		}
	}
	wanted := d.search(v).in
	return change(v, tools.SiteBook, api.SiteBookInput{
		Offer: wanted.Offer, Location: wanted.Location, Staff: wanted.Staff,
		PartySize: wanted.PartySize, Duration: wanted.Duration, Nights: wanted.Nights,
		Start: civil.At(d.time.Start), Session: d.time.Session,
		Name: v.form.Text("name"), Email: email, Phone: tool.Optional(v.form.Text("phone")), Notes: tool.Optional(v.form.Text("notes")),
		Answers: d.answers(v),
	})
}

func answerField(q api.Question) string { return "answers." + q.Key }

func (d draft) questions() []api.Question { return tool.Value(d.offer.Form).Questions }

func (d draft) answers(v *visit) map[string]string {
	answers := map[string]string{}
	for _, q := range d.questions() {
		answers[q.Key] = v.form.Text(answerField(q))
	}
	return answers
}

// nearest returns the times that were offered in place of a refused one, and
// whether the time was what the form was refused for.
func (v *visit) nearest() (times []api.FreeTime, refused bool) {
	err := v.form.Err()
	if !errors.Is(err, problems.ErrSlotTaken) && !errors.Is(err, problems.ErrNotBookable) {
		return nil, false
	}
	var members api.SlotTakenMembers
	if json.Unmarshal(v.form.Problem.Members, &members) != nil {
		return nil, true
	}
	return members.Nearest, true
}
