package main

import (
	"context"
	"log/slog"
	"os"

	"example.com/lattice/internal/platform/remote"
)

// remoteEndpoint is the first argument of the commands that are MCP clients.
type remoteEndpoint struct {
	URL string `arg:"" help:"The MCP endpoint, such as http://127.0.0.1:8080/mcp. A bearer comes from LATTICE_API_KEY."`
}

func (e remoteEndpoint) client() (*remote.Client, error) { return connect(e.URL) }

// connect takes the key from the environment alone: other users can see a flag.
func connect(url string) (*remote.Client, error) {
	client, err := remote.New(url, os.Getenv(remote.KeyVariable))
	if err == nil && client.ExposesKey() {
		slog.Warn(remote.KeyVariable + " will cross the network unencrypted: use an https URL")
	}
	return client, err
}

type mcpCommand struct {
	remoteEndpoint
}

func (c *mcpCommand) Run(ctx context.Context) error {
	client, err := c.client()
	if err != nil {
		return err
	}
	err = client.Bridge(ctx, os.Stdin, os.Stdout, slog.Default())
	if ctx.Err() != nil {
		return nil // A signal is one of the ways in which a client ends the session.
	}
	return err
}
