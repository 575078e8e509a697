package bookings_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	_ "example.com/lattice/internal/check/tooltest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

const berlin = "Europe/Berlin"

// monday is the clock at which tests start: 10:00 in Berlin.
var monday = time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)

// club is a location that is open from 07:00 to 22:00 every day, and its one court.
const club = `
locations:
  - {key: main, name: Main, hours: {mon: &day [07:00-22:00], tue: *day, wed: *day, thu: *day, fri: *day, sat: *day, sun: *day}}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main}
offers:
  - {key: court, name: Court hire, resourceKind: court, step: 30, price: 2400}
`

// class adds to the club a weekly class with ten seats, on the court.
const class = `
staff:
  - {key: alex, name: Alex}
offers:
  - {key: court, horizonDays: 40}
  - {key: cardio, name: Cardio, shape: session, resourceKind: court, staff: [alex], price: 1500, pricePer: person, horizonDays: 40}
series:
  - {key: cardio-tue, offer: cardio, location: main, days: [tue], time: "18:00"}
`

// business calls capabilities through the gate, as its Caller.
type business struct {
	*testing.T
	*servertest.Business
}

func open(t *testing.T, zone string, documents ...string) business {
	t.Helper()
	t.Parallel()
	s := servertest.Start(t)
	s.SetClock(monday)
	b := business{t, s.NewBusiness(t, func(tenant *account.NewTenant) { tenant.Timezone = zone })}
	for _, document := range documents {
		b.apply(document)
	}
	return b
}

func (b business) as(caller tool.Caller) business {
	other := *b.Business
	other.Caller = caller
	return business{b.T, &other}
}

func (b business) document(yaml string) api.TenantDocument {
	b.Helper()
	document, _, err := tools.TenantDocument.Read("test.yaml", []byte(yaml))
	if err != nil {
		b.Fatal(err)
	}
	return document
}

func (b business) apply(yaml string) {
	b.Helper()
	b.Apply(b.T, []byte(yaml))
}

// try calls a capability with arguments written as JSON with single quotes.
func try[In, Out any](b business, ref tool.Ref[In, Out], format string, args ...any) (out Out, err error) {
	in, err := ref.Decode([]byte(strings.ReplaceAll(fmt.Sprintf(format, args...), "'", `"`)))
	if err != nil {
		return out, err
	}
	return gate.Call(b.Context(), b.Gate, b.Caller, ref, in)
}

func do[In, Out any](b business, ref tool.Ref[In, Out], format string, args ...any) Out {
	b.Helper()
	out, err := try(b, ref, format, args...)
	if err != nil {
		b.Fatalf("%s %s: %v", ref.ID, fmt.Sprintf(format, args...), err)
	}
	return out
}

// refused checks that a call fails with that problem, which says those words.
func refused[In, Out any](b business, ref tool.Ref[In, Out], want *problem.Type, words, format string, args ...any) {
	b.Helper()
	_, err := try(b, ref, format, args...)
	if !errors.Is(err, want) || !strings.Contains(err.Error(), words) {
		b.Errorf("%s %s: got %v; want %s, saying %q", ref.ID, fmt.Sprintf(format, args...), err, want.Code, words)
	}
}

// booking is the arguments that book an offer for Sam, with more after a comma.
const booking = `{'offer':'%s','start':'%s','customer':{'name':'Sam'}%s}`

func (b business) book(offer, start string, more ...string) api.Booking {
	b.Helper()
	return do(b, tools.BookingsCreate, booking, offer, start, strings.Join(append([]string{""}, more...), ","))
}

// free returns every page of a search.
func (b business) free(offer, from, to string, more ...string) (times []api.FreeTime) {
	b.Helper()
	for cursor := new(""); cursor != nil; {
		page := do(b, tools.AvailabilitySearch, `{'offer':'%s','from':'%s','to':'%s','cursor':'%s'%s}`,
			offer, from, to, *cursor, strings.Join(append([]string{""}, more...), ","))
		times, cursor = append(times, page.Items...), page.NextCursor
	}
	return times
}

// each joins what show makes of the items, with spaces.
func each[T any](items []T, show func(T) string) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return strings.Join(shown, " ")
}

func inUTC(t api.FreeTime) string   { return t.Start.UTC().Format("01-02T15:04Z") }
func onClock(t api.FreeTime) string { return t.Start.Format("15:04") }

func equal[T comparable](b business, what string, got, want T) {
	b.Helper()
	if got != want {
		b.Errorf("%s = %v, want %v", what, got, want)
	}
}
