package batch_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/lattice/internal/base/batch"
)

var (
	errBad  = errors.New("bad item")
	errDown = errors.New("down")
)

// Items are doubled, but for these.
const (
	bad   = -1 // fails its batch
	down  = -2 // fails its batch fatally, unless bad does so first
	hangs = -3
)

// rig is a group whose first batch waits, so that later calls gather behind it.
type rig struct {
	group   *batch.Group[int, int]
	release chan struct{}
	batches [][]int
	answers []chan string
}

func newRig(t *testing.T, cfg batch.Config[int, int]) *rig {
	r := &rig{release: make(chan struct{})}
	cfg.Fatal = func(err error) bool { return errors.Is(err, errDown) }
	cfg.Run = func(ctx context.Context, items []int) ([]int, error) {
		<-r.release
		r.batches = append(r.batches, items)
		switch {
		case slices.Contains(items, bad):
			return nil, errBad
		case slices.Contains(items, down):
			return nil, errDown
		case slices.Contains(items, hangs):
			<-ctx.Done()
			return nil, ctx.Err()
		}
		var doubled []int
		for _, item := range items {
			doubled = append(doubled, 2*item)
		}
		return doubled, nil
	}
	r.group = batch.New(cfg)
	r.submit(t.Context(), 0)
	return r
}

func (r *rig) submit(ctx context.Context, items ...int) {
	for _, item := range items {
		answer := make(chan string, 1)
		r.answers = append(r.answers, answer)
		go func() {
			if result, err := r.group.Do(ctx, item); err != nil {
				answer <- err.Error()
			} else {
				answer <- fmt.Sprint(result)
			}
		}()
		synctest.Wait()
	}
}

func (r *rig) want(t *testing.T, batches string, answers ...string) {
	t.Helper()
	close(r.release)
	var got []string
	for _, answer := range r.answers[1:] {
		got = append(got, <-answer)
	}
	synctest.Wait()
	if !slices.Equal(got, answers) || fmt.Sprint(r.batches[1:]) != batches {
		t.Errorf("ran %v and answered %q; want %s and %q", r.batches[1:], got, batches, answers)
	}
}

func TestGroup(t *testing.T) {
	late := context.DeadlineExceeded.Error()
	cases := []struct {
		why     string
		cfg     batch.Config[int, int]
		items   []int
		batches string
		answers []string
	}{
		{why: "waiting calls go together", items: []int{1, 2, 3}, batches: "[[1 2 3]]", answers: []string{"2", "4", "6"}},
		{why: "a batch has a size", cfg: batch.Config[int, int]{MaxSize: 2}, items: []int{1, 2, 3}, batches: "[[1 2] [3]]", answers: []string{"2", "4", "6"}},
		{why: "the queue has a size", cfg: batch.Config[int, int]{MaxWaiting: 2}, items: []int{1, 2, 3}, batches: "[[1 2]]", answers: []string{"2", "4", batch.ErrFull.Error()}},
		{why: "a bad item fails alone", items: []int{1, bad, 3}, batches: "[[1 -1 3] [1] [-1] [3]]", answers: []string{"2", "bad item", "6"}},
		{why: "a fatal error is not retried", items: []int{1, down}, batches: "[[1 -2]]", answers: []string{"down", "down"}},
		{why: "a fatal error ends the retries", items: []int{1, down, bad}, batches: "[[1 -2 -1] [1] [-2]]", answers: []string{"2", "down", "down"}},
		{why: "a time-out is fatal", items: []int{1, hangs}, batches: "[[1 -3]]", answers: []string{late, late}},
	}
	for _, c := range cases {
		t.Run(c.why, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, c.cfg)
				r.submit(t.Context(), c.items...)
				r.want(t, c.batches, c.answers...)
			})
		})
	}
}

func TestACallerWhoLeftIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, batch.Config[int, int]{})
		ctx, cancel := context.WithCancel(t.Context())
		r.submit(ctx, 1)
		r.submit(t.Context(), 2)
		cancel()
		r.want(t, "[[2]]", context.Canceled.Error(), "4")
	})
}

func TestALoneCallWaitsForNoTimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		group := batch.New(batch.Config[int, int]{Run: func(_ context.Context, items []int) ([]int, error) { return items, nil }})
		start := time.Now()
		for i := range 3 {
			if got, err := group.Do(t.Context(), i); got != i || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
			synctest.Wait() // the worker retires, and the next call must start another
		}
		if waited := time.Since(start); waited != 0 {
			t.Errorf("waited %v", waited)
		}
	})
}
