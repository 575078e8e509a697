package reads_test

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/datastore"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

var keep = flag.String("keep", "", "a folder in which to keep the filled databases for the next run")

//go:embed history.sql
var history string

var now = time.Date(2027, 3, 1, 5, 0, 0, 0, time.UTC)

const setup = `
locations:
  - {key: main, name: Main, hours: {mon: &day [07:00-22:00], tue: *day, wed: *day, thu: *day, fri: *day, sat: *day, sun: *day}}
staff: [{key: alex, name: Alex}]
forms: [{key: waiver, name: Waiver, questions: [{key: fit, label: "Fit to play?", type: yes_no}]}]
offers:
  - {key: court, name: Court hire, resourceKind: court, step: 30, otherDurations: [90], price: 2400, rates: [{hours: [17:00-22:00], price: 3200}]}
  - {key: class, name: Cardio, shape: session, staff: [alex], price: 2400}
resources:
`

// business is a club with 50 courts, on a PostgreSQL of its own.
type business struct {
	gate        *gate.Gate
	tenant      tool.Tenant
	locationID  string
	customerIDs []string
}

// open fills a database with that many customers and days of bookings, unless it was kept.
func open(b *testing.B, customers, days int) *business {
	b.Helper()
	ctx, dir := b.Context(), filepath.Join(*keep, strconv.Itoa(days))
	if *keep == "" {
		dir = pgtest.StateDir(b)
	}
	log := slog.New(slog.DiscardHandler)
	database, err := datastore.Open(ctx, postgres.Config{StateDir: dir, Log: log})
	check(b, err)
	b.Cleanup(func() { check(b, database.Close()) })
	businesses, err := server.OpenBusinesses(ctx, gate.Config{DB: database, BaseURL: "http://127.0.0.1", Log: log, Now: func() time.Time { return now }})
	check(b, err)
	club := &business{gate: businesses.Gate}

	if err := club.find(ctx); errors.Is(err, pgx.ErrNoRows) {
		check(b, club.fill(ctx, customers, days))
	}
	check(b, club.find(ctx))
	return club
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (c *business) find(ctx context.Context) error {
	var row db.Tenant
	err := c.gate.DB.Owner.QueryRow(ctx, `
		SELECT id, name, timezone, currency, (SELECT id FROM locations), ARRAY(SELECT id FROM customers) FROM tenants`,
	).Scan(&row.ID, &row.Name, &row.Timezone, &row.Currency, &c.locationID, &c.customerIDs)
	c.tenant = tool.TenantOf(row)
	return err
}

func (c *business) fill(ctx context.Context, customers, days int) error {
	yaml := setup
	for n := range 50 {
		yaml += fmt.Sprintf("  - {key: court-%d, name: Court %[1]d, kind: court}\n", n+1)
	}
	document, _, err := tools.TenantDocument.Read("club.yaml", []byte(yaml))
	if err != nil {
		return err
	}
	club := account.NewTenant{Slug: "club", Name: "Club", Timezone: "Europe/Berlin", Currency: "EUR", Email: "owner@club.example"}
	owner, err := account.OpenBusiness(ctx, c.gate, club, tool.ViaConsole, nil)
	if err == nil {
		_, err = gate.Call(ctx, c.gate, owner, tools.ConfigApply, api.ConfigApplyInput{Document: document})
	}
	const perImport = 5000
	for first := 0; first < customers && err == nil; first += perImport {
		var csv strings.Builder
		csv.WriteString("name,email,phone\n")
		for n := first; n < first+perImport; n++ {
			fmt.Fprintf(&csv, "%s,%s,%s\n", name(n), email(n), phone(n))
		}
		_, err = gate.Call(ctx, c.gate, owner, tools.CustomersImport, api.CustomersImportInput{CSV: csv.String()})
	}
	if err == nil {
		err = c.gate.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
			_, err := tx.Exec(ctx, strings.ReplaceAll(history, ":days", strconv.Itoa(days)))
			return err
		})
	}
	if err != nil {
		return err
	}
	// As autovacuum would have, over the years.
	return c.gate.DB.Owner.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		if _, err := conn.Exec(ctx, "SET statement_timeout = 0"); err != nil {
			return err
		}
		_, err := conn.Exec(ctx, "VACUUM ANALYZE")
		return err
	})
}

var (
	givenNames = strings.Fields(`Anna Ben Carla David Elena Farid Grace Hugo Ines Jonas Katrin Liam Maria Noah Olga Priya Quentin Rosa Samuel Tara
		Umar Vera William Xenia Yusuf Zoe Amelia Bruno Chloe Daniel Emma Felix Greta Henry Isabel James Kofi Laura Mateo Nadia`)
	stems = strings.Fields(`Ander Bau Carl Dav Ed Fitz Gold Hart Iver John Kauf Lind Mac Nor Ols Pet Quin Rich Stein Thom Ul Van Wat Young Zimmer
		Ash Black Church Dun East Fair Green Hol Ing Jack King Lang Mor New Oak Park Red Silver Town Under West Wood Brad Camp Ham`)
	middles = strings.Fields(`a er ing el o`)
	endings = strings.Fields(`son man berg ley ton field ford ski ez wood`)
)

// name gives 100,000 different names, of 40 given names and 2,500 surnames.
func name(n int) string {
	surname := n / 40 * 7 % 2500
	return givenNames[n%40] + " " + stems[surname%50] + middles[surname/50%5] + endings[surname/250]
}

func email(n int) string {
	return strings.ToLower(strings.ReplaceAll(name(n), " ", ".")) + "@example.com"
}

func phone(n int) string { return fmt.Sprintf("+49 30 %08d", n*7919%100_000_000) }
