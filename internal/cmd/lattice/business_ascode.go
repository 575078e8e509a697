package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/ascode"
	"example.com/lattice/internal/tool/document"
)

// restFlags are those of the commands that keep a business in a file.
type restFlags struct {
	URL  string `default:"http://${addr}" env:"LATTICE_URL" help:"The server's address. The key, which names the business, comes from LATTICE_API_KEY."`
	JSON bool   `name:"json" help:"Print JSON."`
}

func (f restFlags) client() (*api.ClientWithResponses, error) {
	client, err := connect(f.URL)
	if err != nil {
		return nil, err
	}
	return client.REST()
}

type exportCommand struct {
	restFlags
	Archived bool `help:"Include every archived item."`
}

func (c *exportCommand) Run(ctx context.Context) error {
	client, err := c.client()
	if err != nil {
		return err
	}
	reply, err := client.ConfigExportWithResponse(ctx, api.ConfigExportInput{IncludeArchived: &c.Archived})
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(reply.JSON200.Document)
	}
	text, err := ascode.YAML(reply.JSON200.Document)
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	return err
}

type fileFlags struct {
	restFlags
	File *os.File `short:"f" required:"" placeholder:"FILE" help:"The tenant document, in YAML or JSON, or - for standard input."`
}

// plan reads the file and plans it. Its mistakes are printed, one to a line, as editors expect them.
func (f fileFlags) plan(ctx context.Context) (file ascode.File, client *api.ClientWithResponses, plan api.ConfigChanges, err error) {
	// There is nothing to stop in order, and a read of the terminal would not see ctx end.
	signal.Reset()
	defer f.File.Close()
	if client, err = f.client(); err != nil {
		return file, nil, plan, err
	}
	limit := tools.TenantEndpoint.MaxBody
	data, err := io.ReadAll(io.LimitReader(f.File, limit+1))
	if err == nil && len(data) > int(limit) {
		err = fmt.Errorf("%s is over the limit of %d MiB", f.File.Name(), limit>>20)
	}
	if err == nil {
		file, err = ascode.Read(f.File.Name(), data)
	}
	if err == nil {
		plan, err = file.Plan(ctx, client)
	}
	if mistakes, ok := errors.AsType[document.Errors](err); ok {
		fmt.Fprintln(os.Stderr, mistakes)
		err = errors.New("the file has mistakes, so nothing was planned")
	}
	return file, client, plan, err
}

type planCommand struct {
	fileFlags
	DetailedExitcode bool `help:"Exit with 2 if there are changes, to detect drift."`
}

// hasChanges is an error only to set the exit code.
type hasChanges struct{}

func (hasChanges) Error() string { return "the business differs from the file" }
func (hasChanges) ExitCode() int { return 2 }

func (c *planCommand) Run(ctx context.Context) error {
	_, _, plan, err := c.plan(ctx)
	if err != nil {
		return err
	}
	if c.JSON {
		err = printJSON(plan)
	} else {
		_, err = fmt.Print(ascode.Diff(plan))
	}
	if err == nil && c.DetailedExitcode && len(plan.Changes) > 0 {
		return hasChanges{}
	}
	return err
}

type applyCommand struct {
	fileFlags
}

// Run proposes nothing when there is nothing to change.
func (c *applyCommand) Run(ctx context.Context) error {
	file, client, plan, err := c.plan(ctx)
	if err != nil {
		return err
	}
	result := struct {
		Plan     api.ConfigChanges `json:"plan"`
		Proposal *api.Proposal     `json:"proposal,omitzero"`
	}{Plan: plan}
	text := ascode.Diff(plan)
	if len(plan.Changes) > 0 {
		p, err := file.Propose(ctx, client)
		if err != nil {
			return err
		}
		result.Proposal = &p
		text += fmt.Sprintf("\nNothing has changed yet. Proposal %s waits for an owner to approve it at:\n\n  %s\n", p.ID, p.ReviewURL)
	}
	if c.JSON {
		return printJSON(result)
	}
	_, err = fmt.Print(text)
	return err
}
