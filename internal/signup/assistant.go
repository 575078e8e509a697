package signup

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// Assistant is what a signup has left for a business to see to. One that no signup made has no lists.
type Assistant struct {
	Assumed, ToDo []string
	// Done has places in ToDo.
	Done         []int
	DemoBookings int
}

// HasAssistant reports whether a signup made the caller's business, and so left it things to do.
func HasAssistant(ctx context.Context, g *gate.Gate, who tool.Caller) (bool, error) {
	_, err := db.New(g.DB.ReadOnly(who.Scope())).OnboardingGet(ctx)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// ReadAssistant returns that of the caller's business.
func ReadAssistant(ctx context.Context, g *gate.Gate, who tool.Caller) (Assistant, error) {
	q := db.New(g.DB.ReadOnly(who.Scope()))
	lists, err := q.OnboardingGet(ctx)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return Assistant{}, fmt.Errorf("read the setup assistant: %w", err)
	}
	demoBookings, err := q.DemoCountBookings(ctx)
	return Assistant{Assumed: lists.Assumed, ToDo: lists.ToDo, Done: lists.Done, DemoBookings: demoBookings}, err
}

// Tick marks a step of the assistant's as done, or as not done.
func Tick(ctx context.Context, call *tool.Call, step int, done bool) error {
	return call.DB.OnboardingTick(ctx, db.OnboardingTickParams{Step: step, Done: done})
}
