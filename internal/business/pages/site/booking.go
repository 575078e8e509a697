package site

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// linked is the booking that a mailed link is for.
type linked struct {
	api.SiteBooking
	token, path string
	// movable says that other times can be listed. A booking made by staff can
	// be for something that is not offered online.
	movable bool
	search  search
}

func (v *visit) linked() (b linked, err error) {
	b.token = v.r.PathValue("token")
	b.path = v.root + BookingPath(url.PathEscape(b.token))
	b.SiteBooking, err = call(v, tools.SiteGetBooking, api.SiteGetBookingInput{Token: b.token})
	if errors.Is(err, problems.ErrInvalidArguments) {
		err = problems.NotFound("This link is not for any booking here.")
	}
	offer, online := v.offer(b.Offer.Key)
	b.movable = b.Changeable && online && !v.business.BookingPaused && slices.Contains(offer.Locations, b.Location.Key)
	b.search = search{
		in: api.SiteListTimesInput{Offer: offer.Key, Token: &b.token}, offer: offer, location: v.location(b.Location.Key),
		calendarPath: b.path + "/times", nextPath: b.path + "/move", held: b.Start,
	}
	return b, err
}

func showBooking(v *visit) error {
	b, err := v.linked()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, bookingPage(v, b))
}

func cancel(v *visit) error {
	b, err := v.linked()
	if err != nil {
		return err
	}
	if err = v.limitChanges(); err == nil {
		_, err = change(v, tools.SiteCancelBooking, api.SiteCancelBookingInput{Token: b.token, Reason: tool.Optional(v.form.Text("reason"))})
	}
	if v.form.Refuse(err) {
		return v.render(v.form.Status(), bookingPage(v, b))
	}
	if err != nil {
		return err
	}
	return v.redirect(b.path, "")
}

func showOtherTimes(v *visit) error {
	b, err := v.linked()
	if err != nil {
		return err
	}
	if !b.movable {
		return v.redirect(b.path, "")
	}
	c, err := b.search.calendar(v)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, otherTimesPage(v, b, c))
}

func showMove(v *visit) error {
	b, picked, err := v.linkedAndTime()
	if err != nil {
		return err
	}
	if !b.movable {
		return v.redirect(b.path, "")
	}
	t, free, err := b.search.lookUp(v, picked)
	if err != nil {
		return err
	}
	if !free {
		return b.search.pickAgain(v, picked)
	}
	return v.render(http.StatusOK, movePage(v, b, t))
}

func move(v *visit) error {
	b, picked, err := v.linkedAndTime()
	if err != nil {
		return err
	}
	if err := v.limitChanges(); err != nil {
		return err
	}
	_, err = change(v, tools.SiteMoveBooking, api.SiteMoveBookingInput{Token: b.token, Start: civil.At(picked.Start), Session: picked.Session})
	if errors.Is(err, problems.ErrSlotTaken) || errors.Is(err, problems.ErrNotBookable) {
		return b.search.pickAgain(v, picked)
	}
	if err != nil {
		return err
	}
	return v.redirect(b.path, "Your booking has been moved.")
}

func (v *visit) linkedAndTime() (linked, api.FreeTime, error) {
	b, err := v.linked()
	if err != nil {
		return b, api.FreeTime{}, err
	}
	picked, err := v.pickedTime()
	return b, picked, err
}
