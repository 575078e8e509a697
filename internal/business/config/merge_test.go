package config_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
)

func TestMerge(t *testing.T) {
	t.Parallel()
	database := pgtest.New(t)
	for _, c := range []struct{ name, first, document, want string }{
		{name: "an empty document", document: `{}`},
		{name: "an empty list removes nothing", document: `offers: []`},
		{name: "null leaves a field alone", document: `staff: [{key: alex, title: null}]`},
		{name: "another spelling is no change", document: `
locations: [{key: main, hours: {mon: ["7:00 – 22:00"]}}]
offers: [{key: court-hire, rates: [{name: Peak, days: [fri, mon, tue, wed, thu], hours: [17:00 - 22:00], price: 3200}]}]
forms: [{key: waiver, questions: [{key: fit, label: "Fit to play?", type: yes_no, required: false}]}]`},
		{name: "one field", document: `offers: [{key: court-hire, price: 2640}]`, want: `
			Change offer Court hire: price €24.00 → €26.40
			| price: €24.00 → €26.40`},
		{name: "zero, false and empty text are values", document: `
staff: [{key: alex, title: ""}]
offers: [{key: lesson, price: 0, online: false}]`, want: `
			Change staff member Alex: title Coach → none
			| title: Coach →
			Change offer Lesson: price, online
			| price: €60.00 → €0.00
			| online: yes → no`},
		{name: "hours merge by weekday", document: `locations: [{key: main, hours: {fri: [18:00-02:00, 07:00-12:00], sat: [], sun: []}}]`, want: `
			Change location Main: hours Fri, hours Sat to Sun
			| hours Fri: 07:00-22:00 → 07:00-12:00, 18:00-02:00
			| hours Sat to Sun: 07:00-22:00 → closed`},
		{name: "a day off leaves the other days", document: `staff: [{key: alex, hours: {mon: []}}]`, want: `
			Change staff member Alex: hours Mon whenever open → off
			| hours Mon: whenever open → off`},
		{name: "clear and hours together replace the week", document: `staff: [{key: alex, clear: [hours], hours: {mon: [09:00-17:00]}}]`, want: `
			Change staff member Alex: hours Mon, hours Tue to Sun
			| hours Mon: whenever open → 09:00-17:00
			| hours Tue to Sun: whenever open → off
			Cardio at Main, every Tue at 18:00: 5 sessions from Tue 2 Mar 2027, 18:00 to Tue 30 Mar 2027, 18:00 ` +
			"will stay on sale, since weekly hours do not bind classes. It is outside the hours of Alex."},
		{name: "other lists are replaced whole", document: `offers: [{key: court-hire, rates: [{duration: 90, price: 3300}, {from: 2027-07-01, price: 2000}]}]`, want: `
			Change offer Court hire: rate 1, rate 2
			| rate 1: €32.00 (Peak; Mon to Fri; 17:00-22:00) → €33.00 (90 minutes)
			| rate 2:  → €20.00 (from Thu 1 Jul 2027)`},
		{name: "clear", document: `offers: [{key: lesson, clear: [form, horizonDays, staff]}]`, want: `
			Change offer Lesson: staff, horizon, form
			| staff: Alex →
			| horizon: 28 days → 365 days
			| form: Waiver →`},
		{name: "a reference changes between namesakes", first: `blocks: [{key: b, resource: court-1, start: 2027-03-09, end: 2027-03-09}]`,
			document: `blocks: [{key: b, resource: north-1}]`, want: `
			Change block of Court 1 at Main on Tue 9 Mar 2027: resource Court 1 → Court 1
			| resource: Court 1 → Court 1`},
		{name: "archive", document: `resources: [{key: north-1, archived: true}]`, want: `
			Archive Court 1 at North
			| archived: no → yes
			Court hire, Lesson cannot be booked at North, which has no resource of the kind court.`},
		{name: "bring back", first: `offers: [{key: lesson, archived: true}]`, document: `offers: [{key: lesson, archived: false}]`, want: `
			Bring back offer Lesson
			| archived: yes → no`},
		{name: "a change leaves an archived item archived", first: `offers: [{key: lesson, archived: true}]`, document: `offers: [{key: lesson, duration: 120}]`, want: `
			Change offer Lesson: duration 60 minutes → 2 hours
			| duration: 60 minutes → 2 hours`},
		{name: "a closure without a key", document: `closures: [{from: 2027-12-25, to: 2027-12-26, reason: Christmas}]`, want: `
			Add closure of every location from Sat 25 Dec 2027 to Sun 26 Dec 2027
			| from:  → Sat 25 Dec 2027
			| to:  → Sun 26 Dec 2027
			| reason:  → Christmas`},
		{name: "closing again a day that was reopened", first: `closures: [{location: main, from: 2027-05-01, hours: [10:00-14:00], archived: true}]`,
			document: `closures: [{location: main, from: 2027-05-01}]`, want: `
			Bring back closure of Main on Sat 1 May 2027
			| hours: 10:00-14:00 → closed
			| archived: yes → no`},
		{name: "items that are over are still known", first: `
closures: [{key: xmas, from: 2025-12-25}]
blocks: [{resource: court-1, start: 2025-06-01, end: 2025-06-02}]
timeOff: [{staff: alex, start: "2025-06-01T09:00", end: "2025-06-01T12:00"}]`, document: `closures: [{key: xmas, reason: Christmas}]`, want: `
			Change closure of every location on Thu 25 Dec 2025: reason none → Christmas
			| reason:  → Christmas`},
		{name: "a second location lacks what its offers need", document: `locations: [{key: east, name: East, hours: {sat: [09:00-18:00]}}]`, want: `
			Add location East
			| name:  → East
			| timezone:  → Europe/Berlin
			| hours Sat:  → 09:00-18:00
			Court hire, Lesson cannot be booked at East, which has no resource of the kind court.
			Cardio cannot be booked at East, which has none of the staff listed for that.`},
		{name: "someone whom no offer lists", document: `staff: [{key: robin, name: Robin}]`, want: `
			Add staff member Robin
			| name:  → Robin
			Robin cannot be booked until an offer lists them among its staff.`},
		{name: "a class whose coach is always busy", document: `series: [{key: clash, offer: cardio, location: north, days: [tue], time: "18:30"}]`, want: `
			Add Cardio at North, every Tue at 18:30
			| offer:  → Cardio
			| location:  → North
			| days:  → Tue
			| time:  → 18:30
			Cardio at North, every Tue at 18:30: no session goes on the timetable now. Check its dates, and that its room and leader are free.`},
		{name: "a currency and a zone", document: `business: {currency: JPY, timezone: Asia/Tokyo}
locations: [{key: main, timezone: Asia/Tokyo}]`, want: `
			Change the business: timezone, currency
			| timezone: Europe/Berlin → Asia/Tokyo
			| currency: EUR → JPY
			Change location Main: timezone Europe/Berlin → Asia/Tokyo
			| timezone: Europe/Berlin → Asia/Tokyo
			Prices are not converted: one of €10.00 becomes ¥1,000 unless it is changed too.
			Bookings, blocks and time off at Main keep their instants, so their local times change.
			North keeps the time zone Europe/Berlin. Change the location's too if it is wrong.`},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBusinessIn(t, database, club)
			if c.first != "" {
				b.apply(c.first)
			}
			equal(t, "changes", told(b.apply(c.document)), c.want)
		})
	}
}

// everything gives each field a value other than the one that it starts with,
// spelt as an export spells it.
const everything = `
business: {name: All, description: Every field., timezone: Europe/Paris, currency: CHF, email: a@all.example, phone: "01", website: "https://all.example", bookingPaused: true, reminderHours: 0}
locations:
  - {key: main, name: Main, timezone: America/New_York, address: 1 Road, phone: "02", archived: true,
     hours: &week {mon: [09:00-12:00, 18:00-02:00], tue: [], wed: [], thu: [], fri: [], sat: [], sun: [00:00-24:00]}}
closures: [{key: c, location: main, from: 2027-05-01, to: 2027-05-02, hours: [10:00-14:00], reason: May, archived: true}]
resources: [{key: r, name: R, kind: room, location: main, capacity: 4, minParty: 2, hours: *week, archived: true}]
blocks: [{key: b, resource: r, start: "2027-11-07T01:30:00-05:00", end: 2027-11-08, reason: Paint, archived: true}]
staff: [{key: s, name: S, title: T, email: s@all.example, locations: [main], hours: *week, archived: true}]
timeOff: [{key: t, staff: s, start: 2027-03-14, end: "2027-03-14T12:00:00-04:00", reason: Rest, archived: true}]
forms: [{key: f, name: F, description: D, questions: [{key: q, label: Q, type: choice, required: true, options: [b, a]}], archived: true}]
offers:
  - {key: slot, name: Slot, description: D, category: C, shape: slot, locations: [main], resourceKind: room, staff: [s], duration: 45,
     otherDurations: [30, 90], step: 15, bufferBefore: 5, bufferAfter: 10, hours: *week, noticeMinutes: 60, cancelNoticeMinutes: 120,
     horizonDays: 30, minParty: 2, maxParty: 4, price: 100, pricePer: hour, form: f, online: false, archived: true,
     rates: [{name: N, days: [sat], hours: [09:00-10:00], duration: 30, from: 2027-01-01, to: 2027-12-31, price: 5}]}
  - {key: class, name: Class, shape: session, duration: 50, seats: 3, price: 0}
  - {key: stay, name: Stay, shape: stay, resourceKind: room, checkIn: "14:00", checkOut: "10:00", minNights: 2, maxNights: 9, price: 7}
series: [{key: e, offer: class, location: main, days: [mon, sun], time: "07:05", from: 2027-04-01, to: 2027-06-01, duration: 20, seats: 2, staff: s, resource: r, archived: true}]
`

// A field that the spec gains fails here until the example has it, and then until it is bound.
func TestEveryFieldIsStoredAndExported(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, everything)
	exported := call(b, tools.ConfigExport, `{"includeArchived":true}`)
	equal(t, "export", asJSON(t, exported), b.document(everything))
	for part, value := range reflect.ValueOf(exported.Document).Fields() {
		for property := range part.Type.Elem().Fields() {
			if property.Name != "Clear" &&
				!slices.ContainsFunc(itemsOf(value), func(item reflect.Value) bool { return !item.FieldByName(property.Name).IsZero() }) {
				t.Errorf("the example has no %s.%s", part.Name, property.Name)
			}
		}
	}
}

func itemsOf(section reflect.Value) (items []reflect.Value) {
	if section.Kind() == reflect.Pointer {
		return []reflect.Value{section.Elem()}
	}
	for _, item := range section.Seq2() {
		items = append(items, item)
	}
	return items
}

func TestEveryFieldInClearIsCleared(t *testing.T) {
	t.Parallel()
	type schema struct {
		Properties map[string]*schema `json:"properties"`
		Items      *schema            `json:"items"`
		Enum       []string           `json:"enum"`
	}
	var root schema
	if err := json.Unmarshal(tools.TenantDocument.Schema, &root); err != nil {
		t.Fatal(err)
	}
	b := newBusiness(t, everything)
	keys := map[string]string{
		"locations": "main", "closures": "c", "resources": "r", "blocks": "b",
		"staff": "s", "timeOff": "t", "forms": "f", "offers": "slot", "series": "e",
	}
	for name, section := range root.Properties {
		template := name + `: {clear: [FIELD]}`
		if section.Items != nil {
			section, template = section.Items, name+`: [{key: `+keys[name]+`, clear: [FIELD]}]`
		}
		for _, field := range section.Properties["clear"].Items.Enum {
			doc := strings.Replace(template, "FIELD", field, 1)
			if strings.HasSuffix(field, "Nights") {
				doc = strings.Replace(doc, "slot", "stay", 1)
			}
			if changes := b.plan(doc).Changes; len(changes) != 1 || changes[0].Action != api.ConfigChangeActionUpdate {
				t.Errorf("%s: got %v, want one update", doc, changes)
			}
		}
	}
}

func TestExportMakesACopy(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club, `
staff: [{key: alex, archived: true}]
forms: [{key: unused, name: Unused, archived: true}]
closures: [{key: past, from: 2027-02-01}, {key: soon, from: 2027-03-05}]`)
	doc := b.export()
	if len(doc.Staff) != 1 || len(doc.Forms) != 1 || len(doc.Closures) != 1 {
		t.Errorf("want the archived coach whom offers list, but not the unused form or the past closure: %s", asJSON(t, doc))
	}
	equal(t, "the copy", asJSON(t, newBusinessIn(t, b.db, asJSON(t, doc)).export()), asJSON(t, doc))
	equal(t, "one section", asJSON(t, call(b, tools.ConfigExport, `{"sections":["closures"]}`).Document),
		`{"closures":[{"key":"soon","from":"2027-03-05","to":"2027-03-05"}]}`)
}
