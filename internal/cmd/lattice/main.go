// Command lattice serves the MCP endpoints, and is their command-line client.
package main

import (
	"context"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/lattice/internal/base/version"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/retention"
)

// cli lists the commands. Each is a struct in a file of its own, whose Run
// method may take a context.Context that ends at SIGINT or SIGTERM.
type cli struct {
	ShowVersion kong.VersionFlag `name:"version" help:"Print the version."`

	Serve serveCommand `cmd:"" help:"Serve the endpoints and the docs."`
	MCP   mcpCommand   `cmd:"" name:"mcp" help:"Serve MCP over stdio, forwarded to a remote endpoint."`
	Call  callCommand  `cmd:"" help:"Call one tool and print its result."`

	productCommands

	Admin   adminCommand   `cmd:"" help:"Work on the server's database, as a business's owner."`
	Version versionCommand `cmd:"" help:"Print the version, and what it was built from."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// Once the first signal has begun an orderly stop, a second ends the process.
	context.AfterFunc(ctx, stop)

	dropEmptyVariables()
	command := kong.Parse(&cli{},
		kong.Name("lattice"),
		kong.Description("MCP endpoints generated from one spec."),
		kong.Vars{
			"version": version.Line(), "state": defaultState(), "addr": defaultAddr,
			"dailyCalls": strconv.Itoa(account.DefaultDailyCalls), "auditDays": strconv.Itoa(retention.DefaultDays),
		},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ShortUsageOnError(),
	)
	command.FatalIfErrorf(command.Run())
}
