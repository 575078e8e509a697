// Command specgen generates gen/ from spec/, queries/ and migrations/, and helps to change them.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/lattice/internal/specgen"
)

type commands struct {
	Dir string `short:"C" default:"." help:"The top of the project."`

	Generate generateCommand `cmd:"" default:"1" help:"Write gen/."`
	Check    checkCommand    `cmd:"" help:"Fail if gen/ is not what the sources give."`
	Dev      devCommand      `cmd:"" help:"Serve, and serve each change as it is saved."`
	New      newCommand      `cmd:"" help:"Start a tool: its entry in the spec, and its query or handler."`
	Lint     lintCommand     `cmd:"" help:"Fail on what makes tools hard for an agent."`
	Diff     diffCommand     `cmd:"" help:"List what changed for clients since a git ref, and fail if any of it is breaking or looser."`
}

type generateCommand struct{}

func (generateCommand) Run(ctx context.Context, cli *commands) error {
	return specgen.Update(ctx, cli.Dir)
}

type checkCommand struct{}

func (checkCommand) Run(ctx context.Context, cli *commands) error {
	files, err := specgen.Generate(ctx, cli.Dir, true)
	if err != nil {
		return err
	}
	stale, err := specgen.Stale(cli.Dir, files)
	if err == nil && len(stale) > 0 {
		err = fmt.Errorf("these files are stale; delete gen/ and run make generate:\ngen/%s", strings.Join(stale, "\ngen/"))
	}
	return err
}

var options = []kong.Option{kong.Name("specgen"), kong.Description("Generates gen/ from the spec.")}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	var cli commands
	options = append(options, kong.BindTo(ctx, (*context.Context)(nil)))
	err := kong.Parse(&cli, options...).Run(&cli)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
