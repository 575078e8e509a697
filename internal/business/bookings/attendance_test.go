package bookings_test

import (
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
)

const attendance = `{'id':'%s','status':'%s'}`

func TestAttendanceWaitsForItsTime(t *testing.T) {
	b := open(t, "Pacific/Auckland", club)
	ahead := b.book("court", "2027-03-31T09:00")
	midnight := ahead.Start.Add(-9 * time.Hour)
	for _, now := range []time.Time{monday, midnight.Add(-time.Second)} {
		b.SetClock(now)
		refused(b, tools.BookingsCheckIn, problems.ErrBookingState, "Wed 31 Mar 2027, 09:00", `{'id':'%s'}`, ahead.ID)
		refused(b, tools.AttendanceRecord, problems.ErrBookingState, "before that day", attendance, ahead.ID, "attended")
		refused(b, tools.AttendanceRecord, problems.ErrBookingState, "before it has begun", attendance, ahead.ID, "no_show")
	}
	equal(b, "after the refusals", do(b, tools.BookingsGet, `{'id':'%s'}`, ahead.ID).Status, api.BookingStatusConfirmed)

	b.SetClock(midnight)
	equal(b, "on its day", do(b, tools.BookingsCheckIn, `{'id':'%s'}`, ahead.ID).Status, api.BookingStatusCheckedIn)
	equal(b, "undone", do(b, tools.AttendanceRecord, attendance, ahead.ID, "expected").Status, api.BookingStatusConfirmed)
	b.SetClock(ahead.Start.Add(-time.Second))
	refused(b, tools.AttendanceRecord, problems.ErrBookingState, "before it has begun", attendance, ahead.ID, "no_show")
	b.SetClock(ahead.Start)
	equal(b, "once begun", do(b, tools.AttendanceRecord, attendance, ahead.ID, "no_show").Status, api.BookingStatusNoShow)
}

func TestAClassThatIsPutOffExpectsItsCustomersAgain(t *testing.T) {
	b := open(t, berlin, club, class)
	came, missed := b.book("cardio", "2027-03-02T18:00"), b.book("cardio", "2027-03-02T18:00")
	b.SetClock(came.Start)
	do(b, tools.AttendanceRecord, attendance, came.ID, "attended")
	do(b, tools.AttendanceRecord, attendance, missed.ID, "no_show")
	status := func(b business, id string) string { return string(do(b, tools.BookingsGet, `{'id':'%s'}`, id).Status) }

	do(b, tools.SessionsUpdate, `{'id':'%s','start':'2027-03-02T19:00'}`, *came.SessionID)
	equal(b, "an hour later", status(b, came.ID)+" "+status(b, missed.ID), "checked_in confirmed")
	do(b, tools.SessionsUpdate, `{'id':'%s','start':'2027-03-05T19:00'}`, *came.SessionID)
	equal(b, "on another day", status(b, came.ID), "confirmed")
}
