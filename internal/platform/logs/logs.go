// Package logs keeps secrets and people's words out of the log, and ties its
// lines to requests.
//
// Code logs ids and errors, never arguments. What is left to catch is an error
// that quotes what it was given.
package logs

import (
	"context"
	"log/slog"
)

// Guard returns a logger that passes every error through Describe, and adds the
// request's id to a line whose context has one.
func Guard(log *slog.Logger) *slog.Logger { return slog.New(guard{log.Handler()}) }

type guard struct{ slog.Handler }

func (g guard) Handle(ctx context.Context, line slog.Record) error {
	clean := slog.NewRecord(line.Time, line.Level, line.Message, line.PC)
	if id := RequestID(ctx); id != "" {
		clean.AddAttrs(slog.String("request", id))
	}
	line.Attrs(func(attr slog.Attr) bool {
		clean.AddAttrs(scrub(attr))
		return true
	})
	return g.Handler.Handle(ctx, clean)
}

func (g guard) WithAttrs(attrs []slog.Attr) slog.Handler {
	return guard{g.Handler.WithAttrs(scrubAll(attrs))}
}

func (g guard) WithGroup(name string) slog.Handler { return guard{g.Handler.WithGroup(name)} }

func scrubAll(attrs []slog.Attr) []slog.Attr {
	clean := make([]slog.Attr, len(attrs))
	for i, attr := range attrs {
		clean[i] = scrub(attr)
	}
	return clean
}

func scrub(attr slog.Attr) slog.Attr {
	switch value := attr.Value.Resolve().Any().(type) {
	case error:
		return slog.String(attr.Key, Describe(value))
	case []slog.Attr:
		return slog.GroupAttrs(attr.Key, scrubAll(value)...)
	case string:
		// River logs its errors as text.
		if attr.Key == "error" || attr.Key == "err" {
			return slog.String(attr.Key, mask(value))
		}
	}
	return attr
}
