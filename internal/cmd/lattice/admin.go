package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/datastore"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// adminCommand is for whoever runs the server. Its commands run the console's
// own code, as a business's owner, straight on the database.
type adminCommand struct {
	databaseFlags
	BaseURL string `env:"LATTICE_BASE_URL" placeholder:"URL" help:"The address that links are built from. By default, the one that the server last started with."`
	JSON    bool   `name:"json" help:"Print the result, or the problem, as JSON."`

	Tenant   tenantCommand   `cmd:"" help:"Make and delete businesses."`
	Grant    grantCommand    `cmd:"" help:"Give and revoke grants."`
	Proposal proposalCommand `cmd:"" help:"Decide proposals."`
	SignIn   signInCommand   `cmd:"" help:"Print a one-time link that signs a person in to the console."`
	Backup   backupCommand   `cmd:"" help:"Save the whole database to a file, with pg_dump."`
	Restore  restoreCommand  `cmd:"" help:"Fill an empty database from a backup."`

	productAdminCommands
}

// report is what an admin command prints: as JSON, or as its lines, in which a tab ends a label.
type report interface{ lines() []string }

func (c *adminCommand) database() postgres.Config {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	return postgres.Config{URL: c.DatabaseURL, StateDir: c.State, Log: logs.Guard(log)}
}

// run attaches to the database, does one thing and prints its report, which may come with an error.
// A mistaken --state is refused, since a new database there would seem to have lost everything.
func (c *adminCommand) run(ctx context.Context, do func(server.Businesses) (report, error)) error {
	if err := c.database().Missing(); err != nil {
		return err
	}
	return c.runFirst(ctx, do)
}

// runFirst is run for a command that can come before the server's first start.
func (c *adminCommand) runFirst(ctx context.Context, do func(server.Businesses) (report, error)) (err error) {
	config := c.database()
	database, err := datastore.Attach(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	last, err := db.New(database.Owner).ServerGetAddress(ctx)
	if err != nil {
		return err
	}
	baseURL := strings.TrimSuffix(cmp.Or(c.BaseURL, last, "http://"+defaultAddr), "/")
	businesses, err := server.OpenBusinesses(ctx, gate.Config{DB: database, BaseURL: baseURL, Now: time.Now, Log: config.Log})
	if err != nil {
		return err
	}
	result, err := do(businesses)
	if p, refused := errors.AsType[*problem.Problem](err); refused && result == nil && c.JSON {
		return errors.Join(err, printJSON(struct {
			Error *problem.Problem `json:"error"`
		}{p.At(baseURL)}))
	}
	if result != nil {
		err = errors.Join(err, c.print(result))
	}
	return err
}

func (c *adminCommand) print(result report) error {
	if c.JSON {
		return printJSON(result)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, line := range result.lines() {
		fmt.Fprintln(table, line)
	}
	return table.Flush()
}

func printJSON(value any) error {
	data, err := json.Marshal(value, jsontext.WithIndent("  "))
	if err == nil {
		_, err = fmt.Printf("%s\n", data)
	}
	return err
}

// ownerOf returns the owner of the business that has a record, whose slug find gives.
func ownerOf(
	ctx context.Context, b server.Businesses, find func(*db.Queries, context.Context, string) (string, error), id string,
) (tool.Caller, error) {
	slug, err := find(db.New(b.Gate.DB.Owner), ctx, id)
	if errors.Is(err, pgx.ErrNoRows) {
		err = problems.NotFound("No business has a record with the id %s.", id)
	}
	if err != nil {
		return tool.Caller{}, err
	}
	return account.Owner(ctx, b.Gate.DB, slug)
}

// unconfirmed refuses what cannot be undone, naming it.
func unconfirmed(format string, args ...any) error {
	return problems.InvalidArguments("This would %s, and cannot be undone. Add --yes to go ahead.", fmt.Sprintf(format, args...))
}
