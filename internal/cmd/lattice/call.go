package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/lattice/internal/platform/remote"
)

type callCommand struct {
	remoteEndpoint
	Tool string `arg:"" help:"The tool's name."`
	JSON string `arg:"" default:"{}" help:"The arguments as a JSON object, or - to read them from standard input."`
}

// Run prints the structured result, a problem's too, so that a script can read either.
func (c *callCommand) Run(ctx context.Context) error {
	// There is nothing to stop in order, and a read of the terminal would not see ctx end.
	signal.Reset()

	client, err := c.client()
	if err != nil {
		return err
	}
	arguments := []byte(c.JSON)
	if c.JSON == "-" {
		text := transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop))
		if arguments, err = io.ReadAll(io.LimitReader(text, remote.MaxMessage+1)); err != nil {
			return fmt.Errorf("read the arguments: %w", err)
		}
	}
	result, err := client.Call(ctx, c.Tool, arguments)
	if result == nil {
		return err
	}
	return errors.Join(err, jsontext.NewEncoder(os.Stdout, jsontext.WithIndent("  ")).WriteValue(result))
}
