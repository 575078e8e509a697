package main

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"

	"example.com/lattice/internal/specgen/newproject"
)

// The command adds itself, since a project that it makes has every file here but this one.
func init() {
	options = append(options,
		kong.DynamicCommand("init", "Write a new project: the generator, the platform and one example module.", "", &initCommand{}))
}

type initCommand struct {
	Folder string `arg:"" name:"dir" help:"A new or an empty folder."`
	Module string `required:"" placeholder:"PATH" help:"The new project's Go module path, such as example.com/helpdesk."`
}

func (c *initCommand) Run(ctx context.Context) error {
	if err := newproject.Write(ctx, c.Folder, c.Module); err != nil {
		return err
	}
	fmt.Printf("Wrote %s in %s. There, make run serves it, and docs/designing.md shows how to add tools.\n", c.Module, c.Folder)
	return nil
}
