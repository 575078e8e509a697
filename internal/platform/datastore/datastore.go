// Package datastore opens this service's database: package postgres, with the project's migrations and problems.
package datastore

import (
	"context"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/migrations"
)

// Open is postgres.Open, which brings the schema up to date.
func Open(ctx context.Context, cfg postgres.Config) (*postgres.DB, error) {
	return postgres.Open(ctx, ours(cfg))
}

// Attach is postgres.Attach, for a short command beside a server.
func Attach(ctx context.Context, cfg postgres.Config) (*postgres.DB, error) {
	return postgres.Attach(ctx, ours(cfg))
}

func ours(cfg postgres.Config) postgres.Config {
	cfg.Migrations, cfg.Shed = migrations.Files, Overloaded
	return cfg
}

// Overloaded is the problem of a call that got no turn.
func Overloaded() error {
	return problems.Overloaded("Too many calls are waiting, so this one was not carried out.").After(2 * time.Second)
}
