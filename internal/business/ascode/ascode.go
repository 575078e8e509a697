// Package ascode keeps a business in a file: it exports, plans and applies a
// tenant document through a server's REST API, and writes the results for a terminal.
package ascode

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"slices"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/problem"
)

// File is a tenant document as it was written. Only its syntax has been
// checked: the server finds every other mistake, all at once.
type File struct {
	source    document.Source
	arguments []byte
}

// Read parses YAML or JSON. Any error is a document.Errors.
func Read(name string, data []byte) (File, error) {
	source, err := document.Parse(name, data)
	if err != nil {
		return File{}, err
	}
	if source.Node.Kind == yaml.MappingNode && len(source.Node.Content) == 0 {
		// "No changes" would hide an export that failed.
		return File{}, document.Errors{source.Errorf("", "the file is empty. Start one with lattice export.")}
	}
	doc := document.ShapeOf(tools.TenantDocument.Schema).JSON(source.Node)
	return File{source, slices.Concat([]byte(`{"document":`), doc, []byte(`}`))}, nil
}

func (f File) body() (contentType string, body io.Reader) {
	return "application/json", bytes.NewReader(f.arguments)
}

// byLine turns the faults of a refused document into a document.Errors.
func (f File) byLine(err error) error {
	if p, ok := errors.AsType[*problem.Problem](err); ok && len(p.Errors) > 0 {
		return f.source.Locate(p.Errors, "/document").Err()
	}
	return err
}

// Plan returns what the file would change. The client must fail on any reply but a success.
func (f File) Plan(ctx context.Context, client *api.ClientWithResponses) (api.ConfigChanges, error) {
	contentType, body := f.body()
	reply, err := client.ConfigPlanWithBodyWithResponse(ctx, contentType, body)
	if err != nil {
		return api.ConfigChanges{}, f.byLine(err)
	}
	return *reply.JSON200, nil
}

// Propose asks for the file to be applied. Its idempotency key is new each time,
// since the same file may rightly be proposed again after a rejection or a later change.
func (f File) Propose(ctx context.Context, client *api.ClientWithResponses) (api.Proposal, error) {
	contentType, body := f.body()
	reply, err := client.ConfigApplyWithBodyWithResponse(ctx, &api.ConfigApplyParams{IdempotencyKey: rand.Text()}, contentType, body)
	if err != nil {
		return api.Proposal{}, f.byLine(err)
	}
	return reply.JSON200.Proposal, nil
}
