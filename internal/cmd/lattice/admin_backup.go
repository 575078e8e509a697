package main

import (
	"context"
	"fmt"
	"os"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/backup"
)

type backupCommand struct {
	File string `arg:"" help:"A new file, for an archive in pg_dump's custom format."`
}

type restoreCommand struct {
	File string `arg:"" help:"What backup wrote."`
}

type archiveReport struct {
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
	verb  string
}

func (r archiveReport) lines() []string {
	return []string{fmt.Sprintf("%s %s (%d bytes)", r.verb, r.File, r.Bytes)}
}

func (c *backupCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.archive(ctx, backup.Save, archiveReport{File: c.File, verb: "Saved"})
}

func (c *restoreCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.archive(ctx, backup.Restore, archiveReport{File: c.File, verb: "Restored"})
}

// archive is run for the commands that must not set up or judge the schema.
func (c *adminCommand) archive(ctx context.Context, do func(context.Context, postgres.Config, string) error, r archiveReport) error {
	if err := do(ctx, c.database(), r.File); err != nil {
		return err
	}
	file, err := os.Stat(r.File)
	if err != nil {
		return err
	}
	r.Bytes = file.Size()
	return c.print(r)
}
