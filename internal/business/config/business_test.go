package config_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/check/pgtest"
	_ "example.com/lattice/internal/check/tooltest"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// club is where most tests start. The clock is Monday 1 March 2027, 10:00 in Berlin.
const club = `
locations:
  - key: main
    name: Main
    hours: &week {mon: &day [07:00-22:00], tue: *day, wed: *day, thu: *day, fri: *day, sat: *day, sun: *day}
  - {key: north, name: North, hours: *week}
resources:
  - {key: court-1, name: Court 1, kind: court, location: main}
  - {key: north-1, name: Court 1, kind: court, location: north}
staff:
  - {key: alex, name: Alex, title: Coach, locations: [main, north]}
forms:
  - {key: waiver, name: Waiver, questions: [{key: fit, label: "Fit to play?", type: yes_no}]}
offers:
  - key: court-hire
    name: Court hire
    resourceKind: court
    price: 2400
    rates: [{name: Peak, days: [mon, tue, wed, thu, fri], hours: [17:00-22:00], price: 3200}]
  - {key: lesson, name: Lesson, resourceKind: court, staff: [alex], price: 6000, form: waiver, horizonDays: 28}
  - {key: cardio, name: Cardio, shape: session, staff: [alex], seats: 8, price: 1500, horizonDays: 28}
series:
  - {key: cardio-tue, offer: cardio, location: main, days: [tue], time: "18:00"}
`

var registry = tool.NewRegistry(slices.Concat(
	tools.BindBusiness(config.Handlers{}), tools.BindCatalog(config.Handlers{}),
	tools.BindResources(config.Handlers{}), tools.BindConfig(config.Handlers{}),
	tools.BindAvailability(schedule.Handlers{}), tools.BindBookings(bookings.Handlers{}), tools.BindSessions(sessions.Handlers{}),
)...)

// business calls handlers as the gate would, in a tenant of its own.
type business struct {
	testing.TB
	db     *postgres.DB
	caller tool.Caller
	now    time.Time
	dryRun bool
	// effects are those of the last call.
	effects []api.Effect
}

func newBusiness(t testing.TB, documents ...string) *business {
	return newBusinessIn(t, pgtest.New(t), documents...)
}

func newBusinessIn(t testing.TB, database *postgres.DB, documents ...string) *business {
	t.Helper()
	row := db.Tenant{ID: id.New("ten"), Slug: "club", Name: "Club", Timezone: "Europe/Berlin", Currency: "EUR"}
	_, err := database.Owner.Exec(t.Context(), `INSERT INTO tenants (id, slug, name, timezone, currency) VALUES ($1, $1, $2, $3, $4)`,
		row.ID, row.Name, row.Timezone, row.Currency)
	if err != nil {
		t.Fatal(err)
	}
	b := &business{TB: t, db: database, caller: tool.System(tool.TenantOf(row)), now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)}
	for _, doc := range documents {
		b.apply(doc)
	}
	return b
}

// at returns the business as a caller narrowed to one location sees it.
func (b *business) at(location string) *business {
	narrowed := *b
	for _, l := range call(b, tools.LocationsList, `{}`).Items {
		if l.Key == location {
			narrowed.caller.LocationID = l.ID
		}
	}
	return &narrowed
}

var errRollBack = errors.New("roll back")

func try[In, Out any](b *business, ref tool.Ref[In, Out], arguments string) (out Out, err error) {
	b.Helper()
	c := &tool.Call{Now: b.now, Caller: b.caller, DryRun: b.dryRun}
	serve := func(conn db.DBTX) error {
		c.DB, c.Effects = db.New(conn), nil
		result, err := registry.ByID(ref.ID).Serve(b.Context(), c, []byte(arguments))
		if err != nil {
			return err
		}
		b.effects = c.Effects
		return json.Unmarshal(result, &out)
	}
	if ref.Tier == tool.TierRead {
		return out, serve(b.db.Scoped(b.caller.Scope()))
	}
	err = b.db.InTx(b.Context(), b.caller.Scope(), func(tx pgx.Tx) error {
		c.Tx = tx
		if err := serve(tx); err != nil || !b.dryRun {
			return err
		}
		return errRollBack
	})
	if errors.Is(err, errRollBack) {
		err = nil
	}
	return out, err
}

func call[In, Out any](b *business, ref tool.Ref[In, Out], arguments string) Out {
	b.Helper()
	out, err := try(b, ref, arguments)
	if err != nil {
		b.Fatalf("%s: %v", ref.ID, err)
	}
	return out
}

// refused returns the problem of a call that must fail with that type.
func refused[In, Out any](b *business, ref tool.Ref[In, Out], arguments string, want *problem.Type) problem.Problem {
	b.Helper()
	_, err := try(b, ref, arguments)
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok || !p.Is(want) {
		b.Fatalf("%s %s: got %v, want %s", ref.ID, arguments, err, want.Code)
	}
	return *p
}

func asJSON[T any](t testing.TB, value T) string {
	t.Helper()
	data, err := tool.Encode(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// document turns YAML into the arguments of config.plan and config.apply.
func (b *business) document(yaml string) string {
	b.Helper()
	doc, _, err := tools.TenantDocument.Read("test.yaml", []byte(yaml))
	if err != nil {
		b.Fatal(err)
	}
	return asJSON(b, api.ConfigApplyInput{Document: doc})
}

func (b *business) plan(yaml string) api.ConfigChanges {
	b.Helper()
	return call(b, tools.ConfigPlan, b.document(yaml))
}

// apply also checks what holds for every document: applying does what was
// planned, and afterwards neither the document nor an export changes anything.
func (b *business) apply(yaml string) api.ConfigChanges {
	b.Helper()
	planned := b.plan(yaml)
	applied := call(b, tools.ConfigApply, b.document(yaml))
	effects := b.effects
	equal(b, "what was applied", asJSON(b, applied), asJSON(b, planned))
	equal(b, "a second plan", told(b.plan(yaml)), "")
	for _, arguments := range []string{`{}`, `{"includeArchived":true}`} {
		equal(b, "the plan of an export", told(b.plan(asJSON(b, call(b, tools.ConfigExport, arguments).Document))), "")
	}
	b.effects = effects
	return applied
}

func (b *business) export() api.TenantDocument {
	b.Helper()
	return call(b, tools.ConfigExport, `{}`).Document
}

// told writes changes one to a line, as an owner would read them.
func told(changes api.ConfigChanges) string {
	var lines []string
	for _, effect := range config.Effects(changes) {
		lines = append(lines, effect.Summary)
		for _, c := range effect.Changes {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("| %s: %s → %s", c.Field, c.Before, c.After)))
		}
	}
	return strings.Join(lines, "\n")
}

func equal(t testing.TB, what, got, want string) {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(want), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	if want = strings.Join(lines, "\n"); got != want {
		t.Errorf("%s:\n%s\nwant:\n%s", what, got, want)
	}
}

// book takes an empty location where there is only one.
func (b *business) book(offer, location, start, customer string) api.Booking {
	b.Helper()
	return call(b, tools.BookingsCreate, fmt.Sprintf(`{"offer":%q,"location":%s,"start":%q,"customer":{"name":%q}}`,
		offer, asJSON(b, tool.Optional(location)), start, customer))
}
