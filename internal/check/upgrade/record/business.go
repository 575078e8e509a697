package main

import (
	_ "embed"
	"time"

	"example.com/lattice/internal/check/upgrade"
)

const (
	harbour = upgrade.Harbour
	console = "/console/" + harbour
	owner   = "olga@harbour.example"
)

//go:embed harbour.yaml
var harbourDocument []byte

// day returns the date so many days from now.
func day(after int) string { return time.Now().UTC().AddDate(0, 0, after).Format(time.DateOnly) }

// grant returns a new key and the id of its grant.
func (r *recorder) grant(slug, name string, flags ...string) (key, id string) {
	printed := r.lattice(append([]string{
		"admin", "grant", "create", "--json", "--tenant", slug, "--name", name,
		"--scopes", "agent:read,agent:write,agent:propose", "--daily-money", "1000000",
	}, flags...)...)
	return find(printed, keyPattern), find(printed, grantPattern)
}

func (r *recorder) openHarbour() {
	r.lattice("admin", "tenant", "create", "--slug", harbour, "--owner", owner, "--timezone", "Europe/Berlin", "--currency", "EUR")
	r.Keys[harbour], _ = r.grant(harbour, "Front desk assistant")
	r.write(upgrade.DocumentFile, harbourDocument)
	proposed := r.lattice("apply", "--url", r.url, "--file", r.out+"/"+upgrade.DocumentFile)
	r.lattice("admin", "proposal", "approve", find(proposed, `/proposals/(\w+)`))

	r.do(harbour, "config.apply", `{"document": {"series": [{"key": "cardio-weekly", "offer": "cardio", "location": "main",
		"days": ["tue", "sat"], "time": "19:00", "from": %q, "to": %q, "staff": "alex", "resource": "court-2"}]}}`, day(2), day(15))
	r.do(harbour, "hours.add_closure", `{"location": "main", "from": %q, "to": %q, "reason": "Painting"}`, day(20), day(21))
	r.do(harbour, "resources.block", `{"resource": "court-1", "start": "%sT08:00", "end": "%[1]sT12:00", "reason": "New net"}`, day(17))
	r.do(harbour, "staff.add_time_off", `{"staff": "alex", "start": %q, "end": %q, "reason": "Holiday"}`, day(23), day(26))

	r.Keys["narrowed"], _ = r.grant(harbour, "North desk", "--location", "north", "--expires-in", "720h")
	r.Keys["sandbox"], _ = r.grant(harbour, "Trial run", "--sandbox")
	key, id := r.grant(harbour, "Former agent")
	r.lattice("admin", "grant", "revoke", id)
	r.RevokedKey = key
}

// book makes a booking for a new customer. rest is the other arguments, as JSON's members.
func (r *recorder) book(key, name, email, rest string, args ...any) answer {
	return r.do(key, "bookings.create", `{"customer": {"name": "`+name+`", "email": "`+email+`"}, `+rest+`}`, args...)
}

// trade leaves bookings of every shape and status, money in and out, and proposals in every state that a person can give.
func (r *recorder) trade() {
	court := r.book(harbour, "Mara Müller", "mara@example.com",
		`"offer": "court-hire", "start": "%sT10:00", "notes": "Has a dog"`, day(3))
	r.BookingID, r.BookingLink = court.text("id"), r.mailedLink("mara@example.com")
	order := r.call(harbour, "orders.list", `{}`).text("items/0/id")
	r.Waiting = append(r.Waiting, r.call(harbour, "bookings.create",
		`{"offer": "court-hire", "start": "%sT14:00", "customer": {"name": "Wen Li", "email": "wen@example.com"}}`, day(9)).text("proposal/id"))
	r.do(harbour, "orders.adjust", `{"id": %q, "amount": -400, "note": "Member"}`, order)
	r.do(harbour, "orders.record_payment", `{"id": %q, "method": "cash"}`, order)
	r.do(harbour, "orders.refund", `{"id": %q, "amount": 600, "note": "The lights failed"}`, order)

	lesson := r.book(harbour, "Ravi Rao", "ravi@example.com",
		`"offer": "lesson", "start": "%sT09:00", "answers": {"fit": "yes", "level": "Club", "health": "A sore knee"}`, day(5))
	r.Reminder = upgrade.Mail{To: "ravi@example.com", Says: "Private lesson"}
	r.ReminderAt = must(time.Parse(time.RFC3339, lesson.text("start"))).Add(-24 * time.Hour)
	r.Retry = newCall(harbour, capabilities+"forms.submit", `{"form": "waiver", "bookingId": %q, "answers": {"fit": "no"}}`, r.BookingID)
	r.Retry.IdempotencyKey = "waiver-of-mara"
	r.ask(&r.Retry)

	r.book(harbour, "Sofia Costa", "sofia@example.com", `"offer": "room", "start": %q, "nights": 3, "partySize": 2`, day(6))
	class := r.call(harbour, "sessions.list", `{"from": %q, "to": %q}`, day(2), day(15))
	r.book(harbour, "Tomas Novak", "tomas@example.com", `"session": %q, "partySize": 2`, class.text("items/1/id"))
	r.do(harbour, "sessions.cancel", `{"id": %q, "reason": "A tournament"}`, class.text("items/2/id"))
	r.book("narrowed", "Nils Berg", "nils@example.com", `"offer": "hall-hire", "start": "%sT16:00"`, day(7))

	moved := r.book(harbour, "Ines Roth", "ines@example.com", `"offer": "court-hire", "start": "%sT12:00"`, day(8))
	r.do(harbour, "bookings.reschedule", `{"id": %q, "start": "%sT20:00"}`, moved.text("id"), day(8))
	dropped := r.book(harbour, "Karl Weiss", "karl@example.com", `"offer": "court-hire", "start": "%sT11:00"`, day(10))
	r.do(harbour, "bookings.cancel", `{"id": %q, "reason": "Away"}`, dropped.text("id"))
	guest := r.book(harbour, "Yuki Sato", "yuki@example.com", `"offer": "room", "start": %q, "nights": 2, "waiveNotice": true`, day(0))
	r.call(harbour, "bookings.check_in", `{"id": %q}`, guest.text("id"))
	r.do(harbour, "customers.import", `{"csv": "Name,Email,Phone,Notes\nPia Lund,pia@example.com,+49 40 5550123,Left-handed\n"}`)

	r.Waiting = append(r.Waiting,
		r.call(harbour, "orders.refund", `{"id": %q, "amount": 300, "note": "Rain"}`, order).text("proposal/id"),
		r.call(harbour, "catalog.save_offer", `{"key": "hall-hire", "price": 3300}`).text("proposal/id"))
	rejected := r.call(harbour, "business.update", `{"bookingPaused": true}`).text("proposal/id")
	r.lattice("admin", "proposal", "reject", rejected, "--reason", "We stay open")
	r.call(harbour, "proposals.withdraw", `{"id": %q}`, r.call(harbour, "business.update", `{"reminderHours": 2}`).text("proposal/id"))
	r.call("sandbox", "business.update", `{"name": "A trial"}`)
}

// openVancouver makes bookings in a zone whose rules have changed.
func (r *recorder) openVancouver() {
	const slug = upgrade.Vancouver
	r.lattice("admin", "tenant", "create", "--slug", slug, "--owner", owner, "--timezone", "America/Vancouver", "--currency", "CAD")
	r.Keys[slug], _ = r.grant(slug, "Studio assistant")
	r.do(slug, "config.apply", `{"document": {
		"locations": [{"key": "main", "name": "Studio", "hours": {"mon": %[1]s, "tue": %[1]s, "wed": %[1]s, "thu": %[1]s, "fri": %[1]s,
			"sat": %[1]s, "sun": %[1]s}}],
		"staff": [{"key": "jo", "name": "Jo Tran"}],
		"offers": [{"key": "cut", "name": "Haircut", "staff": ["jo"], "price": 4000},
			{"key": "course", "name": "Braiding class", "shape": "session", "price": 2500}],
		"series": [{"key": "course-weekly", "offer": "course", "days": ["thu"], "time": "14:00", "from": %q, "to": %q}]}}`,
		`["09:00-17:00"]`, day(2), day(15))
	r.do(slug, "staff.add_time_off", `{"staff": "jo", "start": "%sT12:00", "end": "%[1]sT15:00"}`, day(18))
	r.book(slug, "Vera Singh", "vera@example.com", `"offer": "cut", "start": "%sT09:00"`, day(12))
	class := r.call(slug, "sessions.list", `{"from": %q, "to": %q}`, day(2), day(15))
	r.book(slug, "Will Chan", "will@example.com", `"session": %q`, class.text("items/1/id"))
}

// queueMail runs while the mail server refuses.
func (r *recorder) queueMail() {
	booking := r.book(harbour, "Quinn Adler", "quinn@example.com", `"offer": "court-hire", "start": "%sT15:00"`, day(11))
	r.do(harbour, "communications.send", `{"bookingId": %q, "subject": "Your racquet", "body": "It is restrung."}`, r.BookingID)
	r.invite("late@harbour.example", "Lee Late", "staff")
	r.Queued = []upgrade.Mail{
		{To: "quinn@example.com", Says: booking.text("offer/name")},
		{To: "mara@example.com", Says: "It is restrung."},
		{To: "late@harbour.example", Says: "Harbour Club"},
	}
	r.await(`SELECT count(*) >= 3 FROM river_job WHERE errors IS NOT NULL AND finalized_at IS NULL`)
}
