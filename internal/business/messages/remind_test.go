package messages_test

import (
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

func execute(t *testing.T, b *servertest.Business, statement string, args ...any) {
	t.Helper()
	if _, err := b.DB.Owner.Exec(t.Context(), statement, args...); err != nil {
		t.Fatal(err)
	}
}

// march is a day and hour of the club's own clock.
func march(day, hour int) time.Time {
	return time.Date(2027, time.March, day, hour-1, 0, 0, 0, time.UTC)
}

// passTo moves the clock, and has every job run that would have by then: the
// bookings' own, and one more round of those that are about mail and recur.
func passTo(t *testing.T, b *servertest.Business, now time.Time) {
	t.Helper()
	const idle = `SELECT NOT EXISTS (SELECT FROM river_job WHERE state IN ('available', 'running') AND kind ~ 'remind|message')`
	pgtest.Await(t, b.DB, `SELECT EXISTS (SELECT FROM river_job WHERE metadata @> '{"periodic": true}')`)
	pgtest.Await(t, b.DB, idle)
	b.SetClock(now)
	execute(t, b, `UPDATE river_job SET state = 'available', scheduled_at = now(), finalized_at = NULL, attempt = 0
		WHERE kind = 'booking_remind' AND state = 'scheduled' AND scheduled_at <= $1
		   OR id IN (SELECT min(id) FROM river_job WHERE kind ~ 'remind|message' AND metadata @> '{"periodic": true}' AND state = 'completed'
		             GROUP BY kind)`, now)
	pgtest.Await(t, b.DB, idle)
}

// wantReminders compares the addresses that reminders have reached, in order.
func wantReminders(t *testing.T, b *servertest.Business, want ...string) {
	t.Helper()
	var got []string
	for _, m := range b.Mail.All() {
		if strings.HasPrefix(m.Subject, "Reminder") {
			got = append(got, m.To)
		}
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		t.Errorf("at %s reminders have reached %q, want %q", b.Now(), got, want)
	}
}

func TestAReminderFallsDue(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	moved, cancelled := club.Book(t, b, "main", "2027-03-03T10:00", "Ada"), club.Book(t, b, "main", "2027-03-03T10:00", "Bo")
	club.Book(t, b, "main", "2027-03-02T09:00", "Cy") // too soon to need one
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-03T12:00"}`, moved.ID)
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, cancelled.ID)
	passTo(t, b, march(2, 8))
	passTo(t, b, march(2, 11))
	wantReminders(t, b)
	passTo(t, b, march(2, 12))
	passTo(t, b, march(2, 13))
	wantReminders(t, b, ada)
	all := b.Mail.All()
	last := all[len(all)-1]
	if last.Subject != "Reminder: Court hire, Wed 3 Mar 2027, 12:00" {
		t.Errorf("the last mail is %+v", last.Message)
	}
	club.Has(t, b.Get(t, strings.TrimPrefix(last.Link(), b.URL)).Body, "Court hire", "12:00")

	// Moved after its reminder, it gets one for the new time.
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-09T12:00"}`, moved.ID)
	passTo(t, b, march(8, 12))
	wantReminders(t, b, ada, ada)
}

func TestRemindersFollowTheSetting(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		atBooking, later, start string
		quiet, due              time.Time
	}{
		"switched on":            {"0", "24", "2027-03-08T10:00", march(7, 9), march(7, 10)},
		"raised":                 {"24", "72", "2027-03-08T10:00", march(5, 9), march(5, 10)},
		"raised past its time":   {"24", "72", "2027-03-03T10:00", time.Time{}, march(1, 11)},
		"lowered":                {"72", "24", "2027-03-08T10:00", march(7, 9), march(7, 10)},
		"lowered after its time": {"72", "24", "2027-03-03T10:00", march(2, 9), march(2, 10)},
		"switched off":           {"24", "0", "2027-03-08T10:00", march(8, 9), time.Time{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := club.Open(t)
			club.Do(t, b, tools.BusinessUpdate, `{"reminderHours":`+c.atBooking+`}`)
			club.Book(t, b, "main", c.start, "Ada")
			club.Do(t, b, tools.BusinessUpdate, `{"reminderHours":`+c.later+`}`)
			if !c.quiet.IsZero() {
				passTo(t, b, c.quiet)
				wantReminders(t, b)
			}
			if !c.due.IsZero() {
				passTo(t, b, c.due)
				wantReminders(t, b, ada)
				club.Do(t, b, tools.BusinessUpdate, `{"reminderHours":2}`)
				passTo(t, b, march(3, 9))
				passTo(t, b, march(8, 9))
				wantReminders(t, b, ada)
			}
		})
	}
}

func TestAnAddressThatIsAddedLaterGetsTheReminder(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	booking := club.Do(t, b, tools.BookingsCreate,
		`{"offer":"court-hire","location":"main","start":"2027-03-03T10:00","customer":{"name":"Ada"}}`)
	club.Do(t, b, tools.CustomersSave, `{"id":?,"email":?}`, booking.Customer.ID, ada)
	passTo(t, b, march(2, 10))
	wantReminders(t, b, ada)
}

func TestAnEarlierVersionsReminderIsNeitherLostNorDoubled(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Book(t, b, "main", "2027-03-04T10:00", "Bo")
	execute(t, b, `UPDATE messages SET serves_as_reminder = DEFAULT`)
	execute(t, b, `INSERT INTO river_job (kind, args, state, max_attempts, scheduled_at)
		SELECT 'booking_remind', jsonb_build_object('tenantId', tenant_id, 'bookingId', id, 'revision', 0), 'scheduled', 25, starts_at - interval '1 day'
		FROM bookings`)
	passTo(t, b, march(2, 10))
	wantReminders(t, b, ada)
	// Bo's job now comes too early.
	club.Do(t, b, tools.BusinessUpdate, `{"reminderHours":2}`)
	passTo(t, b, march(3, 10))
	wantReminders(t, b, ada)
	passTo(t, b, march(4, 8))
	wantReminders(t, b, ada, "bo@example.com")
	pgtest.Await(t, b.DB, `SELECT bool_and(state = 'completed') FROM river_job WHERE kind = 'booking_remind'`)
}

func TestAStrandedBookingsReminderGoesToTheBusiness(t *testing.T) {
	t.Parallel()
	for why, document := range map[string]string{
		"Main is closed":               `{"closures":[{"key":"flood","from":"2027-03-03"}]}`,
		"Alex is not available":        `{"timeOff":[{"key":"flu","staff":"alex","start":"2027-03-03","end":"2027-03-04"}]}`,
		"Its resource is no longer at": `{"resources":[{"key":"court-1","archived":true}]}`,
	} {
		t.Run(why, func(t *testing.T) {
			t.Parallel()
			c := servertest.Start(t).NewClub(t)
			b := c.Business
			club.Do(t, b, tools.BookingsCancel, `{"id":?}`, c.Class.ID) // or it would be stranded too
			booking := club.Do(t, b, tools.BookingsCreate,
				`{"offer":"private-lesson","start":"2027-03-03T10:00","resource":"court-1","customer":{"name":"Ada","email":?}}`, ada)
			hers := club.JSON(`{"bookingId":?}`, booking.ID)
			club.Do(t, b, tools.ConfigApply, `{"document":`+document+`}`)
			passTo(t, b, march(2, 10))
			passTo(t, b, march(2, 11))
			wantHistory(t, b, hers, "notice sent; reminder stranded; confirmation sent")
			// This business has no email of its own.
			notice := b.Mail.Next(t, b.Email)
			club.Has(t, notice.Subject+notice.Text, "Move or cancel Ada's Private lesson", why, "has not been told", ada)
		})
	}
}

func TestAReminderGoesOnceItsBookingHasAPlaceAgain(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	booking := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Do(t, b, tools.ConfigApply, `{"document":{"resources":[{"key":"court-1","archived":true}]}}`)
	passTo(t, b, march(2, 10))
	wantReminders(t, b)
	b.Mail.Next(t, desk)
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"resource":"court-2"}`, booking.ID)
	passTo(t, b, march(2, 11))
	all := b.Mail.All()
	club.Has(t, all[len(all)-1].Text, "Hello Ada", "Court 2")
}
