package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/dev"
	"example.com/lattice/internal/specgen/diff"
	"example.com/lattice/internal/specgen/lint"
	"example.com/lattice/internal/specgen/scaffold"
)

type devCommand struct {
	Flags []string `arg:"" optional:"" help:"After --, the flags of lattice serve."`
}

func (c devCommand) Run(ctx context.Context, cli *commands) error {
	builder, err := dev.NewBuilder(cli.Dir)
	if err != nil {
		return err
	}
	loop := dev.Loop{
		Dir: cli.Dir, Watched: dev.Sources, Build: builder.Build, Args: append([]string{"serve"}, c.Flags...),
		Out: os.Stdout, Ticks: time.Tick(dev.Interval), Now: time.Now,
	}
	return loop.Run(ctx)
}

type newCommand struct {
	Tier     string `arg:"" enum:"read,write,propose" help:"read, write (acts at once) or propose (waits for a person)."`
	ID       string `arg:"" help:"The tool's id, such as tickets.close."`
	Module   string `help:"The file of spec/tools. By default, the id up to its dot."`
	Endpoint string `help:"The endpoint of a new module. By default, the one that takes a grant."`
	Handler  bool   `help:"Answer a read capability in Go, and not with a query."`
}

func (c newCommand) Run(ctx context.Context, cli *commands) error {
	model, err := specgen.Model(ctx, cli.Dir)
	if err != nil {
		return err
	}
	plan, err := scaffold.New(model, os.DirFS(cli.Dir), scaffold.Request(c))
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(plan.Files)) {
		if err := specgen.WriteFile(filepath.Join(cli.Dir, name), plan.Files[name]); err != nil {
			return err
		}
		fmt.Println("wrote", name)
	}
	if plan.Left != "" {
		fmt.Println(plan.Left)
	}
	fmt.Printf("Replace each %s. make dev serves the tool as you save.\n", lint.Placeholder)
	return nil
}

type lintCommand struct{}

func (lintCommand) Run(ctx context.Context, cli *commands) error {
	model, err := specgen.Model(ctx, cli.Dir)
	if err != nil {
		return err
	}
	for _, e := range model.Endpoints {
		fmt.Printf("tools/list of %s: %d bytes\n", e.ID, lint.ListSize(model, e))
	}
	return lint.Check(model, os.DirFS(cli.Dir))
}

type diffCommand struct {
	Ref string `arg:"" help:"A branch, tag or commit."`
}

func (c diffCommand) Run(ctx context.Context, cli *commands) error {
	before, err := specgen.ModelAt(ctx, cli.Dir, c.Ref)
	if err != nil {
		return err
	}
	after, err := specgen.Model(ctx, cli.Dir)
	if err != nil {
		return err
	}
	changes, err := diff.Compare(before, after)
	if err != nil {
		return err
	}
	counts := map[diff.Verdict]int{}
	for _, change := range changes {
		fmt.Println(change)
		counts[change.Verdict]++
	}
	summary := fmt.Sprintf("since %s: %d looser, %d breaking, %d safe", c.Ref, counts[diff.Looser], counts[diff.Breaking], counts[diff.Safe])
	if counts[diff.Safe] < len(changes) {
		return errors.New(summary)
	}
	fmt.Println(summary)
	return nil
}
