package config_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
)

func TestSavesAreOneItemDocuments(t *testing.T) {
	t.Parallel()
	saved := newBusiness(t, club)
	lesson := call(saved, tools.CatalogGetOffer, `{"id":"lesson"}`).ID
	call(saved, tools.BusinessUpdate, `{"phone":"030 1234"}`)
	call(saved, tools.LocationsSave, `{"key":"north","address":"1 Hill"}`)
	call(saved, tools.HoursSet, `{"location":"main","hours":{"sun":[]}}`)
	call(saved, tools.HoursAddClosure, `{"from":"2027-12-25"}`)
	call(saved, tools.ResourcesSave, `{"key":"court-1","capacity":4}`)
	call(saved, tools.ResourcesBlock, `{"resource":"court-1","start":"2027-04-01T09:00","end":"2027-04-01"}`)
	call(saved, tools.StaffSave, `{"key":"alex","clear":["title"]}`)
	call(saved, tools.StaffAddTimeOff, `{"staff":"alex","start":"2027-04-05","end":"2027-04-09"}`)
	call(saved, tools.FormsSave, `{"key":"waiver","name":"Release"}`)
	call(saved, tools.CatalogSaveOffer, `{"key":"cardio","seats":6}`)
	call(saved, tools.CatalogArchiveOffer, `{"id":"`+lesson+`"}`)

	applied := newBusinessIn(t, saved.db, club, `
business: {phone: 030 1234}
locations: [{key: north, address: 1 Hill}, {key: main, hours: {sun: []}}]
closures: [{key: everywhere-2027-12-25, from: 2027-12-25}]
resources: [{key: court-1, capacity: 4}]
blocks: [{key: court-1-2027-04-01-0900, resource: court-1, start: "2027-04-01T07:00:00Z", end: "2027-04-02T00:00"}]
staff: [{key: alex, clear: [title]}]
timeOff: [{key: alex-2027-04-05, staff: alex, start: 2027-04-05, end: 2027-04-09}]
forms: [{key: waiver, name: Release}]
offers: [{key: cardio, seats: 6}, {key: lesson, archived: true}]`)
	equal(t, "the setup", asJSON(t, saved.export()), asJSON(t, applied.export()))
}

func keysOf[Item any](items []Item, key func(Item) string) string {
	var keys []string
	for _, item := range items {
		keys = append(keys, key(item))
	}
	return strings.Join(keys, " ")
}

func offerKey(o api.CatalogListOffersItem) string { return o.Key }

func TestReads(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club, `offers: [{key: lesson, archived: true}]`)
	equal(t, "now", asJSON(t, call(b, tools.BusinessGet, `{}`).Now), `"2027-03-01T10:00:00+01:00"`)
	equal(t, "offers", keysOf(call(b, tools.CatalogListOffers, `{}`).Items, offerKey), "court-hire cardio")
	equal(t, "sessions", keysOf(call(b, tools.CatalogListOffers, `{"shape":"session"}`).Items, offerKey), "cardio")
	page := call(b, tools.CatalogListOffers, `{"includeArchived":true,"limit":2}`)
	equal(t, "the first page", keysOf(page.Items, offerKey), "court-hire lesson")
	equal(t, "the second", keysOf(call(b, tools.CatalogListOffers, `{"includeArchived":true,"cursor":"`+*page.NextCursor+`"}`).Items,
		offerKey), "cardio")
	if !page.Items[0].HasRates || page.Items[1].HasRates {
		t.Errorf("only court hire has rates: %s", asJSON(t, page))
	}
	alex := call(b, tools.StaffList, `{}`).Items[0]
	equal(t, "Alex", asJSON(t, [][]string{alex.Locations, alex.Offers}), `[["main","north"],["cardio"]]`)
	equal(t, "an offer", asJSON(t, call(b, tools.CatalogGetOffer, `{"id":"cardio"}`).Offer),
		`{"key":"cardio","name":"Cardio","shape":"session","staff":["alex"],"duration":60,"horizonDays":28,"seats":8,"price":1500}`)
	if n := len(call(b, tools.ResourcesList, `{"kind":"table"}`).Items); n != 0 {
		t.Errorf("%d tables, want none", n)
	}
}

func TestACallerAtOneLocation(t *testing.T) {
	t.Parallel()
	whole := newBusiness(t, club, `
closures: [{key: xmas, from: 2027-12-25}, {key: north-works, location: north, from: 2027-06-01}]
blocks: [{key: north-net, resource: north-1, start: 2027-06-01, end: 2027-06-02}]
staff: [{key: alex, hours: {sun: []}}, {key: noor, name: Noor, locations: [north], hours: {mon: [09:00-12:00]}}]
timeOff: [{staff: noor, start: 2027-06-01, end: 2027-06-02}]
offers: [{key: lesson, staff: [alex, noor]}, {key: north-only, name: Only up there, locations: [north], resourceKind: court}]`)
	whole.book("court-hire", "north", "2027-03-05T10:00", "Unseen")
	b, before := whole.at("main"), asJSON(t, whole.export())

	seen := asJSON(t, call(b, tools.HoursGet, `{}`)) + asJSON(t, call(b, tools.LocationsList, `{}`)) +
		asJSON(t, call(b, tools.ResourcesList, `{}`)) +
		asJSON(t, call(b, tools.StaffList, `{}`)) + asJSON(t, call(b, tools.CatalogListOffers, `{}`)) +
		asJSON(t, call(b, tools.CatalogGetOffer, `{"id":"lesson"}`))
	if strings.Contains(seen, "north") || strings.Contains(seen, "noor") || !strings.Contains(seen, "xmas") {
		t.Errorf("want the business's closure and nothing of the other location: %s", seen)
	}
	if filtered := call(whole, tools.HoursGet, `{"location":"main"}`); len(filtered.Closures) != 1 || len(filtered.Staff) != 1 ||
		len(filtered.TimeOff)+len(filtered.Blocks) != 0 {
		t.Errorf("the hours of main are %s", asJSON(t, filtered))
	}

	refused(b, tools.HoursGet, `{"location":"north"}`, problems.ErrNotFound)
	refused(b, tools.CatalogGetOffer, `{"id":"north-only"}`, problems.ErrNotFound)
	refused(b, tools.HoursSet, `{"location":"north","hours":{"sun":[]}}`, problems.ErrNotFound)
	refused(b, tools.HoursAddClosure, `{"location":"north","from":"2027-04-01"}`, problems.ErrNotFound)
	refused(b, tools.ResourcesSave, `{"key":"court-1","location":"north"}`, problems.ErrNotFound)
	refused(b, tools.ResourcesBlock, `{"resource":"north-1","start":"2027-04-01","end":"2027-04-01"}`, problems.ErrNotFound)
	refused(b, tools.StaffAddTimeOff, `{"staff":"noor","start":"2027-04-01","end":"2027-04-01"}`, problems.ErrNotFound)
	// Neither the business's closure nor another location's item can be taken over by its key.
	refused(b, tools.HoursAddClosure, `{"key":"xmas","archived":true}`, problems.ErrInvalidArguments)
	refused(b, tools.HoursAddClosure, `{"key":"xmas","location":"main"}`, problems.ErrInvalidArguments)
	refused(b, tools.HoursAddClosure, `{"key":"north-works","archived":true}`, problems.ErrInvalidArguments)
	refused(b, tools.ResourcesSave, `{"key":"north-1","name":"Mine"}`, problems.ErrInvalidArguments)
	equal(t, "the setup", asJSON(t, whole.export()), before)

	if closed := call(b, tools.HoursAddClosure, `{"from":"2027-03-05"}`); len(closed.Stranded) > 0 ||
		closed.Changes[0].Summary != "Add closure of Main on Fri 5 Mar 2027" {
		t.Errorf("a closure with no location gave %s", asJSON(t, closed))
	}
	refused(b, tools.HoursAddClosure, `{"key":"main-2027-03-05","clear":["location"]}`, problems.ErrInvalidArguments)
	equal(t, "hours with no location", call(b, tools.HoursSet, `{"hours":{"sun":[]}}`).Changes[0].Key, "main")
	equal(t, "a resource with no location",
		call(b, tools.ResourcesSave, `{"key":"court-2","name":"Court 2","kind":"court"}`).Changes[0].Summary, "Add Court 2 at Main")
}
