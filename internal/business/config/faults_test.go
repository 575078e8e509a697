package config_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool/problem"
)

func listed(p problem.Problem) string {
	var lines []string
	for _, fault := range p.Errors {
		lines = append(lines, fault.String())
	}
	return strings.Join(lines, "\n")
}

func TestEveryFaultAtOnceAndNothingChanges(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club)
	b.book("court-hire", "main", "2027-03-02T10:00", "Sam")
	before := asJSON(t, b.export())
	arguments := b.document(`
business: {name: " ", timezone: Mars/Olympus, currency: USD}
locations: [{key: main, address: A sound change}, {key: east}, {key: main}]
closures: [{from: 2027-05-02, to: 2027-05-01}, {reason: When}]
resources:
  - {key: court-9, name: Nine, kind: court}
  - {key: court-1, location: mian, minParty: 3, capacity: 2}
  - {key: at-east, name: Faulty locations can still be named, kind: court, location: east}
blocks:
  - {resource: court-1, start: "2027-03-28T02:30", end: "2027-10-31T02:30"}
  - {resource: court-1, start: 2027-04-02, end: 2027-04-01}
timeOff: [{staff: alex, start: 2027-04-02, end: 9999-12-31}]
staff: [{key: alex, title: Boss, clear: [title]}]
forms: [{key: waiver, questions: [{key: a, label: A, type: choice}, {key: a, label: B, options: [x]}]}]
offers:
  - {key: court-hier, price: 1}
  - {key: lesson, shape: stay, staff: [alex, alec], minParty: 3, maxParty: 2, rates: [{from: 2027-05-02, to: 2027-05-01, price: 1}]}
  - {key: yoga, name: Yoga, seats: 12}
  - {key: room, name: Room, shape: stay, staff: [alex], checkIn: "24:00", minNights: 31, pricePer: hour}
  - {key: cabin, name: Cabin, shape: stay, resourceKind: cabin, checkOut: "16:00"}
series: [{key: s, offer: lesson, location: main, days: [mon], time: "09:00", resource: north-1, from: 2027-05-02, to: 2027-05-01}]`)
	want := `
		/document/business/name: expected a name of one line that is not blank
		/document/business/timezone: expected an IANA time zone such as Europe/Berlin
		/document/business/currency: expected EUR, because there are orders in it
		/document/locations/1/name: expected a value, because this item is new
		/document/locations/2/key: expected a key that no other item has: /locations/0 is the same item
		/document/closures/0/to: expected a last day that is not before the first
		/document/closures/1/from: expected a value, because this item is new
		/document/resources/0/location: expected a location, which can be left out only when there is exactly one. Use one of: east, main, north
		/document/resources/1/location: expected the key or id of one of the locations. Did you mean main?
		/document/resources/1/capacity: expected at least minParty, which is 3
		/document/blocks/1/end: expected an end that is after the start
		/document/staff/0/title: expected a value or a place in clear, not both
		/document/timeOff/0/end: expected a time in the years 2000 to 2200
		/document/forms/0/questions/0/options: expected the answers to choose from, because the type is choice
		/document/forms/0/questions/1/type: expected choice, because the question has options
		/document/forms/0/questions/1/key: expected a key that no other question on the form has
		/document/offers/0/name: expected a value, because this item is new
		/document/offers/0/key: expected the key of an item that exists, or all that a new one needs. Did you mean court-hire?
		/document/offers/1/staff/1: expected the key or id of one of the staff. Did you mean alex?
		/document/offers/1/rates/0/to: expected a last day that is not before the first
		/document/offers/1/shape: expected slot, because a shape cannot change. Archive this offer and add another
		/document/offers/1/maxParty: expected at least minParty, which is 3
		/document/offers/2/seats: expected no value, because only a session has one, and this offer's shape is slot
		/document/offers/2/resourceKind: expected a resourceKind or staff, because a slot takes up a resource, a person or both
		/document/offers/3/checkIn: expected a time from 00:00 to 23:59
		/document/offers/3/staff: expected no value, because only a slot or session has one, and this offer's shape is stay
		/document/offers/3/resourceKind: expected the kind of room or pitch that the stay takes up
		/document/offers/3/maxNights: expected at least minNights, which is 31
		/document/offers/3/pricePer: expected booking or person, because a stay is priced by the night
		/document/offers/4/checkOut: expected a time no later than checkIn, so that the next guest can arrive that day
		/document/series/0/to: expected a last day that is not before the first
		/document/series/0/offer: expected an offer whose shape is session, which this one's is not
		/document/series/0/resource: expected a resource at the series' location`
	equal(t, "plan", listed(refused(b, tools.ConfigPlan, arguments, problems.ErrInvalidArguments)), want)
	equal(t, "apply", listed(refused(b, tools.ConfigApply, arguments, problems.ErrInvalidArguments)), want)
	equal(t, "the setup", asJSON(t, b.export()), before)
}

func TestFaultsOfTheSchemaComeWithTheRest(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club)
	before := asJSON(t, b.export())
	paths := func(document string) string {
		return keysOf(refused(b, tools.ConfigApply, `{"document":`+document+`}`, problems.ErrInvalidArguments).Errors,
			func(f problem.Fault) string { return strings.TrimPrefix(f.Path, "/document") })
	}
	equal(t, "both kinds", paths(`{"business":{"email":"none","timezone":"Nowhere"},"ofers":[],"closures":7,
		"staff":[{"key":"Bad Key","name":"B"},3,{"key":"c","name":""},{"key":"d","name":"D","locations":["south"]}],
		"offers":[{"key":"lesson","price":"dear","rates":[{"days":["monday"]}],"form":"none"}]}`),
		"/ofers /closures /staff/0/key /staff/1 /staff/2/name /offers/0/price /offers/0/rates/0/days/0 /offers/0/rates/0/price "+
			"/business/timezone /business/email /staff/3/locations/0 /offers/0/form")
	equal(t, "a document that is otherwise sound", paths(`{"offers":[{"key":"lesson","price":1,"colour":"red"}]}`), "/offers/0/colour")
	equal(t, "a document sent as a string", paths(`"{\"offers\":[{\"key\":\"lesson\",\"price\":-1}]}"`), "/offers/0/price")
	equal(t, "the setup", asJSON(t, b.export()), before)
}

func TestFaultsOfOneItem(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club)
	equal(t, "times that clocks skip and repeat", listed(refused(b, tools.ResourcesBlock,
		`{"resource":"court-1","start":"2027-03-28T02:30","end":"2027-10-31T02:30"}`, problems.ErrInvalidArguments)), `
		/start: expected a time that exists: there is no such time in Europe/Berlin, where clocks go forward to 03:00 on 2027-03-28
		/end: expected a time with an offset, because clocks in Europe/Berlin go back and show this one twice: 2027-10-31T02:30:00+02:00 or 2027-10-31T02:30:00+01:00`)
	equal(t, "an unknown person",
		listed(refused(b, tools.StaffAddTimeOff, `{"staff":"Alex","start":"2027-03-02","end":"2027-03-02"}`, problems.ErrNotFound)),
		`/staff: expected the key or id of one of the staff. Did you mean alex?`)
	equal(t, "an unknown offer", refused(b, tools.CatalogArchiveOffer, `{"id":"lessons"}`, problems.ErrNotFound).Detail,
		"There is no offer with that id or key. Did you mean lesson?")
	equal(t, "no location", refused(b, tools.HoursSet, `{"hours":{"sun":[]}}`, problems.ErrInvalidArguments).Detail,
		"Say which location. Use one of: main, north.")
	equal(t, "a website", listed(refused(b, tools.BusinessUpdate, `{"website":"ftp://club.example"}`, problems.ErrInvalidArguments)),
		"/website: expected an address that starts with https:// or http://")
	equal(t, "a currency", listed(refused(b, tools.BusinessUpdate, `{"currency":"ABC"}`, problems.ErrInvalidArguments)),
		"/currency: expected an ISO 4217 code that is in use, such as EUR")
}

func repeated(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestLimits(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club, `{"forms":`+repeated(199, `{"key":"f%d","name":"F"}`)+`}`)
	equal(t, "one more than an export could hold",
		listed(refused(b, tools.FormsSave, `{"key":"more","name":"More"}`, problems.ErrInvalidArguments)),
		"expected at most 200 forms in the whole business, counting those that are archived. Reuse the key of one of them")
	b.apply(`forms: [{key: f0, name: More}]`)

	wrong := `{"document":{"blocks":` + repeated(5000, `{"key":"b%d","resource":"nowhere"}`) + `}}`
	if n := len(refused(b, tools.ConfigPlan, wrong, problems.ErrInvalidArguments).Errors); n != 200 {
		t.Errorf("a document that is wrong throughout got %d faults, want the first 200", n)
	}

	long := strings.Repeat("x", 63)
	b.apply(fmt.Sprintf(`
resources: [{key: %[1]sa, name: A, kind: court, location: main}, {key: %[1]sb, name: B, kind: court, location: main}]
blocks: [{resource: %[1]sa, start: "2027-04-01T09:00", end: 2027-04-01}, {resource: %[1]sb, start: "2027-04-01T09:00", end: 2027-04-01}]`, long))
	if n := len(b.export().Blocks); n != 2 {
		t.Errorf("the longest keys made %d blocks, want 2", n)
	}
}

func TestAFaultSaysInWordsWhatAPatternTakes(t *testing.T) {
	t.Parallel()
	_, err := tools.LocationsSave.Decode([]byte(`{"key":"Main St","hours":{"mon":["9am-5pm"]}}`))
	if said := fmt.Sprint(err); !strings.Contains(said, "such as court-1") || !strings.Contains(said, "such as 09:00-17:00") {
		t.Errorf("the faults are %s", said)
	}
}
