package main

import (
	"context"
	_ "embed"
	"fmt"
	"log/slog"
	"math"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

//go:embed club.yaml
var clubDocument []byte

// business is one club, and what its callers hold.
type business struct {
	slug string
	// session is the owner's, at the console.
	session string
	// agent has a money ceiling, and capped a ceiling of calls.
	agent, capped account.Key
	// customerID fills in forms, and orderID takes every payment and refund.
	customerID, orderID string
	// firstDay is far enough ahead that no reminder falls due.
	firstDay civil.Date
	classes  []api.FreeTime
	// courtTries and classTries count attempts to book.
	courtTries, classTries atomic.Int64
}

// openBusinesses gives each business higher ceilings than the last, so that some
// are reached early in a run of any length and others late.
func openBusinesses(ctx context.Context, database *postgres.DB, n int) (all []*business, err error) {
	opened, err := server.OpenBusinesses(ctx, gate.Config{DB: database, Now: time.Now, Log: slog.Default()})
	for i := 0; i < n && err == nil; i++ {
		b := &business{slug: fmt.Sprint("club-", i+1), firstDay: civil.DateOf(time.Now().UTC()) + 4}
		all, err = append(all, b), b.open(ctx, opened.Gate, 1<<(2*i))
	}
	return all, err
}

func (b *business) open(ctx context.Context, g *gate.Gate, scale int) error {
	tenant := account.NewTenant{Slug: b.slug, Name: "Riverside Club", Timezone: "UTC", Currency: "EUR", Email: "owner@" + b.slug + ".example"}
	owner, err := account.OpenBusiness(ctx, g, tenant, tool.ViaAdmin, nil)
	if err != nil {
		return err
	}
	// Every booking's mail is checked for, however many there are.
	unlimited := db.MessageQuotaSetParams{TenantID: owner.Tenant.ID, Daily: new(math.MaxInt32)}
	if err := db.New(g.DB.Owner).MessageQuotaSet(ctx, unlimited); err != nil {
		return err
	}
	if b.session, err = account.NewAuthenticator(g).OpenSession(ctx, tenant.Email); err != nil {
		return err
	}
	document, _, err := tools.TenantDocument.Read("club.yaml", clubDocument)
	if err != nil {
		return err
	}
	if _, err := gate.Call(ctx, g, owner, tools.ConfigApply, api.ConfigApplyInput{Document: document}); err != nil {
		return err
	}
	regular, err := tools.BookingsCreate.Decode(fmt.Appendf(nil,
		`{"offer": "court", "start": "%sT10:00", "customer": {"name": "Ida Berg"}}`, b.firstDay-1))
	if err != nil {
		return err
	}
	booking, err := gate.Call(ctx, g, owner, tools.BookingsCreate, regular)
	if err != nil {
		return err
	}
	b.customerID, b.orderID = booking.Customer.ID, booking.Order.ID
	return g.InTx(ctx, owner, func(call *tool.Call) error {
		rows, _ := call.Tx.Query(ctx, `SELECT starts_at, id FROM sessions WHERE day >= $1 ORDER BY starts_at`, b.firstDay)
		var class api.FreeTime
		if _, err := pgx.ForEachRow(rows, []any{&class.Start, &class.Session},
			func() error { b.classes = append(b.classes, class); return nil }); err != nil {
			return err
		}
		grant := func(name string, calls, money int) (account.Key, error) {
			return account.CreateKey(ctx, call, account.Terms{
				ClientName: name, Limits: account.Limits{Scopes: gate.Scopes, DailyCalls: calls, DailyMoney: money},
			})
		}
		if b.agent, err = grant("Agent", 1e9, 1000*scale); err == nil {
			b.capped, err = grant("Capped agent", 5*scale, 0)
		}
		return err
	})
}

// nextTime returns a time that more callers are given than it has room for.
func (b *business) nextTime(class bool) (offer string, at api.FreeTime) {
	const rivals, opens, hours, days = 5, 7, 14, 350
	if class {
		return "class", b.classes[int(b.classTries.Add(1))/rivals%len(b.classes)]
	}
	n := int(b.courtTries.Add(1)) / rivals
	return "court", api.FreeTime{Start: b.firstDay.UTC().AddDate(0, 0, n/hours%days).Add(time.Duration(opens+n%hours) * time.Hour)}
}
