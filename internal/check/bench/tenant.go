package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/bench/load"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/datastore"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

const plain = "plain"

var tenantScenarios = []scenario{
	{"tenant-read", tenantRead(1)},
	{"tenant-read-32-grants", tenantRead(32)},
}

// tenantRead puts an authenticated, counted and durably audited read to Lattice
// and to internal/check/bench/plain, on one database. That runs on the load's core.
// The calls are spread over some businesses, each with one grant.
func tenantRead(businesses int) func(context.Context, *rig) ([]contender, error) {
	return func(ctx context.Context, r *rig) ([]contender, error) {
		state, err := os.MkdirTemp("", "lattice-bench")
		if err != nil {
			return nil, err
		}
		r.closers = append(r.closers, func() error { return os.RemoveAll(state) })
		database, err := datastore.Open(ctx, postgres.Config{StateDir: state})
		if err != nil {
			return nil, err
		}
		r.closers = append(r.closers, database.Close)

		endpoint, target := tools.TenantEndpoint, load.Target{Check: modernMCP.check}
		keys, err := newKeys(ctx, database, businesses)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			request := modernMCP.request(endpoint, tools.BusinessGet.Tool, "{}", "Authorization: Bearer "+key)
			target.Requests = append(target.Requests, request)
		}
		var contenders []contender
		for _, c := range [][]string{
			{"Lattice", r.Lattice, "serve", "--addr=127.0.0.1:0", "--state=" + state, "--endpoints=" + endpoint.ID},
			{plain, r.Plain, fmt.Sprint("--connections=", r.Connections)},
		} {
			server, err := r.start(ctx, c[1], append(c[2:], "--database-url="+database.URL())...)
			if err != nil {
				return nil, err
			}
			target.Addr = server.addr
			contenders = append(contenders, contender{c[0], server, target})
		}
		return contenders, nil
	}
}

func newKeys(ctx context.Context, database *postgres.DB, businesses int) (keys []string, err error) {
	g, err := gate.New(ctx, gate.Config{DB: database, Now: time.Now, Log: slog.Default()})
	if err != nil {
		return nil, err
	}
	terms := account.Terms{ClientName: "Benchmark", Limits: account.Limits{Scopes: gate.Scopes, DailyCalls: 1e9}}
	for i := range businesses {
		tenant := account.NewTenant{
			Slug: fmt.Sprint("club-", i), Name: "Riverside Club", Timezone: "Europe/Berlin", Currency: "EUR", Email: "owner@club.example",
		}
		owner, err := account.OpenBusiness(ctx, g, tenant, tool.ViaAdmin, nil)
		if err == nil {
			err = g.InTx(ctx, owner, func(call *tool.Call) error {
				key, err := account.CreateKey(ctx, call, terms)
				keys = append(keys, key.APIKey)
				return err
			})
		}
		if err != nil {
			return nil, err
		}
	}
	return keys, nil
}
