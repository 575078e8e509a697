package rezone_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/rezone"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

// Since 2025c, both have stopped putting their clocks back in winter.
const vancouver, edmonton = "America/Vancouver", "America/Edmonton"

var now = time.Date(2027, time.January, 4, 20, 0, 0, 0, time.UTC)

// TestMain makes this a machine with old rules for Vancouver and current ones for Edmonton.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "zoneinfo")
	must(err)
	defer os.RemoveAll(dir)
	must(os.Mkdir(filepath.Join(dir, "America"), 0o700))
	for name, file := range map[string]string{vancouver: "2025c.zip", edmonton: "../../base/civil/zoneinfo/zoneinfo.zip"} {
		zones, err := zip.OpenReader(file)
		must(err)
		data, err := fs.ReadFile(zones, name)
		must(err)
		must(os.WriteFile(filepath.Join(dir, name), data, 0o600))
		must(zones.Close())
	}
	must(os.Setenv("ZONEINFO", dir))
	m.Run()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

const club = `
locations: [{key: main, name: Main, hours: {mon: &day [00:00-24:00], tue: *day, wed: *day, thu: *day, fri: *day, sat: *day, sun: *day}}]
resources: [{key: court, name: Court, kind: court}, {key: room, name: Room, kind: room}]
staff: [{key: alex, name: Alex}]
offers:
  - {key: court, name: Court, resourceKind: court, price: 2400, horizonDays: 200}
  - {key: lesson, name: Lesson, staff: [alex], bufferAfter: 15, horizonDays: 20}
  - {key: yoga, name: Yoga, shape: session, staff: [alex], horizonDays: 20}
  - {key: room, name: Room, shape: stay, resourceKind: room}`

type business struct {
	*testing.T
	*servertest.Business
}

func start(t *testing.T, databaseURL string) *servertest.Server {
	return servertest.Start(t, func(c *server.Config) { c.DatabaseURL, c.Now = databaseURL, func() time.Time { return now } })
}

func open(t *testing.T, zone string) *business {
	t.Parallel()
	b := &business{t, start(t, "").NewBusiness(t, func(tenant *account.NewTenant) { tenant.Timezone = zone })}
	b.Apply(t, []byte(club))
	return b
}

func do[In, Out any](b *business, ref tool.Ref[In, Out], arguments string) Out {
	b.Helper()
	return servertest.DoJSON(b.T, b.Business, ref, strings.ReplaceAll(arguments, "'", `"`))
}

const walkIn, mailed = `'customer':{'name':'Sam'}`, `'customer':{'name':'Ida','email':'ida@example.com'}`

func (b *business) book(offer, start, more string) api.Booking {
	b.Helper()
	return do(b, tools.BookingsCreate, `{'offer':'`+offer+`','start':'`+start+`',`+more+`}`)
}

func (b *business) exec(sql string, args ...any) {
	b.Helper()
	if _, err := b.DB.Owner.Exec(b.Context(), sql, args...); err != nil {
		b.Fatal(err)
	}
}

// putBack stops the server, and stores the instants that the old rules give: an hour
// later until clocks went forward on 14 March. With ids, it does so for those alone.
func (b *business) putBack(ids ...string) {
	b.Stop()
	const later = `starts_at = starts_at + CASE WHEN starts_at < '2027-03-14' THEN interval '1 hour' ELSE '0' END,
		ends_at = ends_at + CASE WHEN ends_at < '2027-03-14' THEN interval '1 hour' ELSE '0' END`
	for _, table := range []string{"bookings", "sessions", "blocks", "time_off"} {
		b.exec(`UPDATE `+table+` SET `+later+` WHERE $1::text[] IS NULL OR id = ANY ($1)`, ids)
	}
	b.exec(`CREATE TABLE holds AS SELECT * FROM occupancy; DELETE FROM occupancy`)
	b.exec(`UPDATE holds SET `+later+` WHERE $1::text[] IS NULL OR claim_id = ANY ($1)`, ids)
	b.exec(`INSERT INTO occupancy SELECT * FROM holds; DROP TABLE holds`)
}

func (b *business) recordOldRules() {
	old, err := os.ReadFile("2025c.zip")
	must(err)
	b.exec(`UPDATE zone_rules SET version = '2025c', zip = $1`, old)
}

func (b *business) restart() {
	b.Stop()
	b.Business = &servertest.Business{Server: start(b.T, b.DB.URL()), Caller: b.Caller}
}

// schedule writes all that depends on when things are.
func (b *business) schedule() string {
	b.Helper()
	var text strings.Builder
	for _, read := range []any{
		do(b, tools.BookingsList, `{'from':'2027-01-01'}`), do(b, tools.SessionsList, `{}`), do(b, tools.HoursGet, `{}`),
		do(b, tools.ReportsSummary, `{'period':'this_month'}`),
	} {
		data, err := tool.Encode(read)
		must(err)
		text.WriteString(strings.ReplaceAll(string(data), "},{", "},\n{") + "\n")
	}
	var holds string
	must(b.DB.Owner.QueryRow(b.Context(), `SELECT string_agg(o::text, E'\n' ORDER BY holder_id, starts_at) FROM occupancy o`).Scan(&holds))
	return text.String() + holds
}

func (b *business) want(what, got, want string) {
	b.Helper()
	if got != want {
		b.Errorf("%s:\n%s\nwant:\n%s", what, got, want)
	}
}

func (b *business) startOf(booking api.Booking) string {
	return do(b, tools.BookingsGet, `{'id':'`+booking.ID+`'}`).Start.Format(time.RFC3339)
}

func TestTheMachinesRulesDoNotWin(t *testing.T) {
	b := open(t, vancouver)
	b.want("the start", b.startOf(b.book("court", "2027-01-18T09:00", walkIn)), "2027-01-18T09:00:00-07:00")
}

func TestWhatIsToComeKeepsItsLocalTime(t *testing.T) {
	for _, c := range []struct {
		name, zone string
		recorded   bool
	}{
		{"by the rules on record", edmonton, true},
		{"by the machine's rules", vancouver, false},
		{"by what is stored, on a machine that has been updated", edmonton, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := open(t, c.zone)
			b.Apply(t, []byte(`
series: [{key: yoga, offer: yoga, days: [tue], time: "18:00"}]
blocks: [{resource: court, start: "2027-01-20T12:00", end: "2027-04-01T12:00"}]
timeOff: [{staff: alex, start: 2027-01-21, end: 2027-01-22}]`))
			for _, start := range []string{"01-18T09:00", "01-18T10:00", "01-18T11:00", "01-18T23:00", "01-19T00:00", "06-01T09:00"} {
				b.book("court", "2027-"+start, walkIn)
			}
			b.book("lesson", "2027-01-18T09:00", mailed)
			b.book("yoga", "2027-01-12T18:00", walkIn)
			b.book("room", "2027-03-12", walkIn+`,'nights':4`)
			underWay := b.book("room", "2027-01-03", walkIn+`,'nights':3,'waiveNotice':true`)
			want := b.schedule()

			if b.putBack(); c.recorded {
				b.recordOldRules()
			} else {
				b.exec(`DELETE FROM zone_rules`)
			}
			for _, what := range []string{"after the upgrade", "after another start"} {
				b.restart()
				b.want(what, b.schedule(), want)
			}
			do(b, tools.BookingsReschedule, `{'id':'`+underWay.ID+`','nights':4}`)
		})
	}
}

func TestEachBookingFollowsWhatItsCustomerWasTold(t *testing.T) {
	b := open(t, vancouver)
	early, late := b.book("court", "2027-01-18T09:00", mailed), b.book("court", "2027-01-19T09:00", mailed)
	past := b.book("court", "2027-01-20T09:00", walkIn)
	b.putBack(early.ID)
	b.exec(`UPDATE bookings SET day = '2027-01-02', starts_at = '2027-01-02 17:00Z', ends_at = '2027-01-02 18:00Z' WHERE id = $1`, past.ID)
	b.exec(`UPDATE messages SET status = 'failed', calendar = replace(replace(calendar, '118T17', '118T18'), '118T16', '118T17')`)
	b.exec(`DELETE FROM zone_rules`)
	b.restart()
	b.want("booked by old rules", b.startOf(early), "2027-01-18T09:00:00-07:00")
	b.want("booked by new rules", b.startOf(late), "2027-01-19T09:00:00-07:00")
	b.want("over", b.startOf(past), "2027-01-02T10:00:00-07:00")
	var calendar string
	must(b.DB.Owner.QueryRow(t.Context(), `SELECT calendar FROM messages WHERE booking_id = $1`, early.ID).Scan(&calendar))
	if !strings.Contains(calendar, "\r\nDTSTART:20270118T160000Z\r\nDTEND:20270118T170000Z\r\n") {
		t.Errorf("the mail that has yet to go has\n%s", calendar)
	}
}

func TestWithNothingToGoByTheMachinesRulesAreTaken(t *testing.T) {
	for zone, want := range map[string]string{vancouver: "2027-01-18T09:00:00-07:00", edmonton: "2027-01-18T10:00:00-06:00"} {
		t.Run(zone, func(t *testing.T) {
			b := open(t, zone)
			booking := b.book("court", "2027-01-18T09:00", walkIn)
			b.putBack()
			b.exec(`DELETE FROM zone_rules`)
			b.restart()
			b.want("the start", b.startOf(booking), want)
		})
	}
}

func TestBookingsThatComeToOverlapBothStand(t *testing.T) {
	b := open(t, vancouver)
	b.Apply(t, []byte(`locations: [{key: south, name: South, timezone: America/Los_Angeles, hours: {mon: [08:00-18:00]}}]`))
	south := b.book("lesson", "2027-01-18T08:00", walkIn+`,'location':'south'`)
	north := b.book("lesson", "2027-01-18T11:00", walkIn+`,'location':'main'`)
	b.Stop()
	// By the old rules this is 09:30, just after the other and its buffer.
	const earlier = `SET starts_at = starts_at - interval '30 minutes', ends_at = ends_at - interval '30 minutes'`
	b.exec(`UPDATE bookings `+earlier+` WHERE id = $1`, north.ID)
	b.exec(`UPDATE occupancy `+earlier+` WHERE claim_id = $1`, north.ID)
	b.recordOldRules()
	b.restart()
	b.want("the starts", b.startOf(south)+" "+b.startOf(north), "2027-01-18T08:00:00-08:00 2027-01-18T09:30:00-07:00")
	free := do(b, tools.AvailabilitySearch, `{'offer':'lesson','location':'south','from':'2027-01-18','to':'2027-01-18'}`).Items
	b.want("the first free time", free[0].Start.Format("15:04"), "10:00")
	if named := fmt.Sprintf("first=%s second=%s", south.ID, north.ID); !strings.Contains(b.Server.Log(), named) {
		t.Errorf("the log lacks %s", named)
	}
}

func TestANameThatOnlyTheMachineKnewStillOpens(t *testing.T) {
	b := open(t, "Europe/Berlin")
	b.Stop()
	b.exec(`UPDATE tenants SET timezone = 'europe/berlin'; UPDATE locations SET timezone = 'posix/Europe/Berlin'; DELETE FROM zone_rules`)
	b.restart()
	doc := do(b, tools.ConfigExport, `{}`).Document
	b.want("the zones", *doc.Business.Timezone+" "+*doc.Locations[0].Timezone, "Europe/Berlin Europe/Berlin")
}

func TestADatabaseWithLaterRulesIsRefused(t *testing.T) {
	b := open(t, vancouver)
	b.exec(`UPDATE zone_rules SET version = '2999a'`)
	if err := rezone.Run(t.Context(), b.DB, now, slog.Default()); err == nil || !strings.Contains(err.Error(), "run the newer Lattice") {
		t.Errorf("got %v", err)
	}
}

func TestAReminderFollowsItsBooking(t *testing.T) {
	b := open(t, vancouver)
	booking := b.book("court", "2027-01-06T09:00", mailed)
	b.putBack()
	b.recordOldRules()
	s := servertest.Start(t, func(c *server.Config) {
		c.DatabaseURL, c.Now = b.DB.URL(), func() time.Time { return booking.Start.Add(-24 * time.Hour) }
	})
	subject := s.Mail.Next(t, "ida@example.com").Subject
	if strings.HasPrefix(subject, "Confirmed") || strings.HasPrefix(subject, "Calendar update") {
		// The first server stopped before it had sent the confirmation, or after.
		subject = s.Mail.Next(t, "ida@example.com").Subject
	}
	if !strings.HasPrefix(subject, "Reminder: Court, Wed 6 Jan 2027, 09:00") {
		t.Errorf("a day before, the mail is %q", subject)
	}
}

func TestACalendarFileThatWasSentIsCorrectedOnce(t *testing.T) {
	b := open(t, vancouver)
	booking := b.book("court", "2027-01-18T09:00", mailed)
	b.book("court", "2027-06-01T09:00", mailed)
	b.book("court", "2027-01-19T09:00", walkIn)
	do(b, tools.BookingsCancel, `{'id':'`+b.book("court", "2027-01-20T09:00", mailed).ID+`'}`)
	const settled = `SELECT NOT EXISTS (SELECT FROM messages WHERE status = 'queued')
		AND NOT EXISTS (SELECT FROM river_job WHERE kind = 'calendar_correct' AND state <> 'completed')`
	pgtest.Await(t, b.DB, settled)
	b.putBack()
	b.recordOldRules()
	b.restart()
	wantFile := func(lines ...string) string {
		t.Helper()
		m := b.Mail.Next(t, "ida@example.com")
		file := strings.ReplaceAll(string(m.Attachments[0].Data), "\r", "")
		for _, line := range append(lines, "UID:"+booking.ID+"@lattice") {
			if !strings.Contains(file, line+"\n") {
				t.Errorf("%s is not in\n%s", line, file)
			}
		}
		return m.Text
	}
	if text := wantFile("SEQUENCE:1", "DTSTART:20270118T160000Z"); !strings.Contains(text, "local time of your booking is unchanged") {
		t.Errorf("the mail says %s", text)
	}
	pgtest.Await(t, b.DB, settled)
	b.restart()
	pgtest.Await(t, b.DB, settled)
	b.want("the messages", fmt.Sprint(len(do(b, tools.CommunicationsList, `{}`).Items)), "5")
	do(b, tools.BookingsReschedule, `{'id':'`+booking.ID+`','start':'2027-01-18T12:00'}`)
	wantFile("SEQUENCE:2")
}
