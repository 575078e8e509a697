package bookings_test

import (
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

func (b business) march() string {
	b.Helper()
	listed := do(b, tools.SessionsList, `{'from':'2027-03-01','to':'2027-03-31'}`).Items
	return each(listed, func(s api.Session) string { return s.Start.Format("Mon2@15") })
}

func TestASeriesNeitherDoublesNorLosesSessions(t *testing.T) {
	b := open(t, berlin, club, class)
	equal(b, "at first", b.march(), "Tue2@18 Tue9@18 Tue16@18 Tue23@18 Tue30@18")
	booked := b.book("cardio", "2027-03-09T18:00")
	do(b, tools.BookingsCancel, `{'id':'%s'}`, b.book("cardio", "2027-03-16T18:00").ID)
	do(b, tools.SessionsCancel, `{'from':'2027-03-23'}`)
	b.SetClock(monday.AddDate(0, 0, 2))

	b.apply(class)
	equal(b, "applied again", b.march(), "Tue2@18 Tue9@18 Tue16@18 Tue30@18")
	b.apply(`series: [{key: cardio-tue, time: "19:00"}]`)
	equal(b, "an hour later", b.march(), "Tue2@18 Tue9@18 Tue16@19 Tue30@19")
	b.apply(`series: [{key: cardio-tue, days: [wed]}]`)
	equal(b, "a day later", b.march(), "Tue2@18 Tue9@18 Wed17@19 Wed31@19")
	b.book("court", "2027-03-16T19:00")
	b.apply(`closures: [{from: 2027-03-17}]`)
	equal(b, "with a closure", b.march(), "Tue2@18 Tue9@18 Wed31@19")
	b.apply(`series: [{key: cardio-tue, archived: true}]`)
	equal(b, "archived", b.march(), "Tue2@18 Tue9@18")
	equal(b, "the booking", do(b, tools.BookingsGet, `{'id':'%s'}`, booked.ID).Start.Equal(booked.Start), true)
}

func TestASeriesGoesAroundWhatIsBooked(t *testing.T) {
	b := open(t, berlin, club)
	b.book("court", "2027-03-09T18:30")
	b.apply(class)
	equal(b, "sessions", b.march(), "Tue2@18 Tue16@18 Tue23@18 Tue30@18")
}

func TestASeriesReachesAsFarAsItsCourtCanBeBooked(t *testing.T) {
	b := open(t, berlin, club, class, `offers: [{key: court, horizonDays: 200}]`)
	refused(b, tools.BookingsCreate, problems.ErrSlotTaken, "", booking, "court", "2027-09-14T18:00", "")
}

func TestTheDailyJobExtendsSeries(t *testing.T) {
	b := open(t, berlin, club, class)
	b.SetClock(monday.AddDate(0, 3, 0))
	err := b.DB.InOwnerTx(t.Context(), func(tx pgx.Tx) error { return postgres.Enqueue(t.Context(), tx, sessions.Extend{}, nil) })
	if err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, b.DB, `SELECT EXISTS (SELECT FROM sessions WHERE day = '2027-07-06')`)
	equal(b, "June", len(b.free("cardio", "2027-06-01", "2027-06-30")), 5)
}

func TestTheDailyJobReachesEveryBusiness(t *testing.T) {
	b := open(t, berlin, club, class)
	_, err := b.DB.Owner.Exec(t.Context(), `
		WITH copies AS (SELECT 'a' || n AS id FROM generate_series(1, $1) n),
		     t AS (INSERT INTO tenants (id, slug, name, timezone, currency) SELECT id, id, id, 'UTC', 'EUR' FROM copies),
		     l AS (INSERT INTO locations (tenant_id, id, key, name, timezone) SELECT id, 'l', 'l', 'l', 'UTC' FROM copies),
		     o AS (INSERT INTO offers (tenant_id, id, key, name, shape, horizon_days) SELECT id, 'o', 'o', 'o', 'session', 7 FROM copies)
		INSERT INTO series (tenant_id, id, key, offer_id, location_id, days, start_time) SELECT id, 's', 's', 'o', 'l', '{mon}', 600 FROM copies`,
		sessions.QueuedAtOnce+1)
	if err == nil {
		err = b.DB.InOwnerTx(t.Context(), func(tx pgx.Tx) error { return postgres.Enqueue(t.Context(), tx, sessions.Extend{}, nil) })
	}
	if err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, b.DB, `SELECT count(DISTINCT tenant_id) = $1 FROM sessions`, sessions.QueuedAtOnce+2)
}

func TestChangingASession(t *testing.T) {
	b := open(t, berlin, club, class, `staff: [{key: jo, name: Jo}]`)
	seat := do(b, tools.BookingsCreate,
		`{'offer':'cardio','start':'2027-03-02T18:00','partySize':3,'customer':{'name':'Ana','email':'ana@example.com'}}`)
	b.Mail.Next(t, "ana@example.com")
	b.book("court", "2027-03-02T20:00")
	refused(b, tools.SessionsUpdate, problems.ErrSessionState, "3 seats are booked", `{'id':'%s','seats':2}`, *seat.SessionID)
	refused(b, tools.SessionsUpdate, problems.ErrSlotTaken, "Court 1", `{'id':'%s','start':'2027-03-02T19:30'}`, *seat.SessionID)
	do(b, tools.SessionsUpdate, `{'id':'%s','start':'2027-03-02T18:30','staff':'jo','message':'Jo stands in.'}`, *seat.SessionID)

	seat = do(b, tools.BookingsGet, `{'id':'%s'}`, seat.ID)
	equal(b, "the booking follows", seat.Start.Format("15:04 ")+seat.Staff.Name, "18:30 Jo")
	equal(b, "the customer is told", strings.Contains(b.Mail.Next(t, "ana@example.com").Text, "Jo stands in."), true)
	b.book("court", "2027-03-02T17:30")

	extra := do(b, tools.SessionsCreate, `{'offer':'cardio','start':'2027-03-02T22:30','seats':4}`)
	do(b, tools.BookingsReschedule, `{'id':'%s','session':'%s'}`, seat.ID, extra.ID)
	equal(b, "seats left", each(do(b, tools.ScheduleGet, `{'date':'2027-03-02'}`).Sessions, func(s api.Session) string {
		return s.Staff.Name + strings.Repeat("+", s.SeatsLeft)
	}), "Jo++++++++++ Alex+")
	refused(b, tools.SessionsCreate, problems.ErrSlotTaken, "", `{'offer':'cardio','start':'2027-03-02T23:00'}`)
}

func TestCancellingACoachsDay(t *testing.T) {
	b := open(t, berlin, club, class)
	do(b, tools.SessionsCreate, `{'offer':'cardio','start':'2027-03-02T08:00'}`)
	for name, start := range map[string]string{"ana": "2027-03-02T08:00", "ben": "2027-03-02T18:00", "cy": "2027-03-09T18:00"} {
		do(b, tools.BookingsCreate, `{'offer':'cardio','start':'%s','customer':{'name':'%s','email':'%[2]s@example.com'}}`, start, name)
		b.Mail.Next(t, name+"@example.com")
	}
	proposal := b.NewAgent(t).Propose(t, tools.SessionsCancel.Tool, `{"staff":"alex","from":"2027-03-02","reason":"Alex is ill."}`)
	equal(b, "the proposal", b.Approve(t, proposal.ID).Status, api.ProposalStatusExecuted)
	for _, name := range []string{"ana", "ben"} {
		equal(b, name+" is told", strings.Contains(b.Mail.Next(t, name+"@example.com").Text, "Alex is ill."), true)
	}
	equal(b, "bookings", each(do(b, tools.BookingsList, `{}`).Items, func(b api.Booking) string {
		return string(b.Status)
	}), "cancelled cancelled confirmed")
	b.book("court", "2027-03-02T18:00")
	refused(b, tools.SessionsCancel, problems.ErrNotFound, "", `{'staff':'alex','from':'2027-03-02'}`)
	refused(b, tools.SessionsCancel, problems.ErrInvalidArguments, "", `{'staff':'alex'}`)
}

func TestAPlanNamesTheBookingsThatItStrands(t *testing.T) {
	b := open(t, berlin, club, class)
	court, seat := b.book("court", "2027-03-02T07:00"), b.book("cardio", "2027-03-02T18:00")
	for document, want := range map[string]string{
		`closures: [{from: 2027-03-02}]`:                                     court.ID + " " + seat.ID,
		`closures: [{from: 2027-03-02, hours: [07:00-12:00]}]`:               seat.ID,
		`locations: [{key: main, hours: {tue: [08:00-17:00]}}]`:              court.ID,
		`timeOff: [{staff: alex, start: 2027-03-02, end: 2027-03-02}]`:       seat.ID,
		`blocks: [{resource: court-1, start: 2027-03-03, end: 2027-03-04}]`:  "",
		`resources: [{key: court-1, hours: {tue: [12:00-13:00]}}]`:           court.ID,
		`offers: [{key: court, archived: true}, {key: cardio, price: 2000}]`: court.ID,
	} {
		plan := servertest.Do(t, b.Business, tools.ConfigPlan, api.ConfigPlanInput{Document: b.document(document)})
		if got := each(plan.Stranded, func(s api.StrandedBooking) string { return s.ID }); got != want {
			t.Errorf("%s strands %q; want %q", document, got, want)
		}
	}
}

func TestABookedSessionCanBeBookedAfterItsZoneIsCorrected(t *testing.T) {
	b := open(t, berlin, club, class)
	first := b.book("cardio", "2027-03-02T18:00")
	b.apply(`locations: [{key: main, timezone: Pacific/Auckland}]`)
	equal(b, "times", each(b.free("cardio", "2027-03-03", "2027-03-03"), onClock), "06:00")
	equal(b, "the session", *b.book("cardio", "2027-03-03T06:00").SessionID, *first.SessionID)
}

func TestAProposalThatTakesClassesAwayOutlastsTheDay(t *testing.T) {
	b := open(t, berlin, club, class, `series: [{key: cardio-thu, offer: cardio, days: [thu], time: "18:00"}]`)
	proposal := b.NewAgent(t).Propose(t, tools.StaffSave.Tool, `{"key":"alex","archived":true}`)
	total := proposal.Effects[min(1, len(proposal.Effects)-1)].Summary
	equal(b, "the total", total, "14 sessions of 2 weekly classes will be taken off the timetable.")
	b.SetClock(monday.Add(36 * time.Hour))
	equal(b, "after one of them has passed", b.Approve(t, proposal.ID).Status, api.ProposalStatusExecuted)
}
