// Package batch gathers concurrent calls into one statement (group commit).
//
// There is no timer. A lone call goes at once, and the calls that arrive while
// it runs make up the next batch, so batches grow exactly as load does.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// ErrFull is what Do returns, at once, when too many calls are waiting.
var ErrFull = errors.New("too many calls are waiting for the database")

// Config describes the work. Only Run is required.
type Config[Item, Result any] struct {
	// Run handles items all or not at all, and returns a result for each, in order.
	Run func(ctx context.Context, items []Item) ([]Result, error)
	// Fatal reports an error that no single item is to blame for, such as a lost
	// connection. Every call in the batch then gets it. After any other error
	// each item is run again alone, so that one bad item fails one call.
	// An error that leaves it unknown whether the batch was done must be fatal.
	Fatal func(error) bool
	// Workers is how many batches may run at once. The default is 1.
	Workers int
	// MaxSize is the most items in a batch. The default is 256.
	MaxSize int
	// MaxWaiting bounds the queue. The default is 4,096.
	MaxWaiting int
	// Timeout bounds each Run, and a Run that exceeds it is fatal. The default is 10 s.
	Timeout time.Duration
}

// Group runs items in batches. It keeps no goroutine while it is idle, and
// needs no closing.
type Group[Item, Result any] struct {
	cfg Config[Item, Result]

	mu      sync.Mutex
	waiting []*call[Item, Result]
	workers int
}

type call[Item, Result any] struct {
	item   Item
	gone   <-chan struct{} // closed once the caller has stopped waiting
	done   chan struct{}
	result Result
	err    error
}

// New returns a Group.
func New[Item, Result any](cfg Config[Item, Result]) *Group[Item, Result] {
	cfg.Workers = cmp.Or(cfg.Workers, 1)
	cfg.MaxSize = cmp.Or(cfg.MaxSize, 256)
	cfg.MaxWaiting = cmp.Or(cfg.MaxWaiting, 4096)
	cfg.Timeout = cmp.Or(cfg.Timeout, 10*time.Second)
	return &Group[Item, Result]{cfg: cfg}
}

// Do returns item's result once its batch has run. If ctx ends first, Do
// returns its error, and the item is dropped unless its batch has begun.
func (g *Group[Item, Result]) Do(ctx context.Context, item Item) (Result, error) {
	var none Result
	c := &call[Item, Result]{item: item, gone: ctx.Done(), done: make(chan struct{})}

	g.mu.Lock()
	if len(g.waiting) >= g.cfg.MaxWaiting {
		g.mu.Unlock()
		return none, ErrFull
	}
	g.waiting = append(g.waiting, c)
	if g.workers < g.cfg.Workers {
		g.workers++
		go g.work()
	}
	g.mu.Unlock()

	select {
	case <-c.done:
		return c.result, c.err
	case <-c.gone:
		return none, ctx.Err()
	}
}

func (g *Group[Item, Result]) work() {
	for calls := g.take(); len(calls) > 0; calls = g.take() {
		_ = g.settle(calls) // every call has been told
	}
}

// take returns the next batch. When there is none, the worker has retired.
func (g *Group[Item, Result]) take() []*call[Item, Result] {
	g.mu.Lock()
	defer g.mu.Unlock()
	calls := make([]*call[Item, Result], 0, min(len(g.waiting), g.cfg.MaxSize))
	taken := 0
	for ; taken < len(g.waiting) && len(calls) < g.cfg.MaxSize; taken++ {
		select {
		case <-g.waiting[taken].gone:
		default:
			calls = append(calls, g.waiting[taken])
		}
	}
	g.waiting = slices.Delete(g.waiting, 0, taken)
	if len(calls) == 0 {
		g.workers--
	}
	return calls
}

// settle answers every call, and returns the error if it was fatal.
func (g *Group[Item, Result]) settle(calls []*call[Item, Result]) error {
	results, err := g.run(calls)
	switch {
	case err == nil:
		for i, c := range calls {
			c.result = results[i]
			close(c.done)
		}
	case errors.Is(err, context.DeadlineExceeded) || g.cfg.Fatal != nil && g.cfg.Fatal(err):
		fail(calls, err)
		return err
	case len(calls) == 1:
		fail(calls, err)
	default:
		for i := range calls {
			if err := g.settle(calls[i : i+1]); err != nil {
				fail(calls[i+1:], err)
				return err
			}
		}
	}
	return nil
}

func fail[Item, Result any](calls []*call[Item, Result], err error) {
	for _, c := range calls {
		c.err = err
		close(c.done)
	}
}

func (g *Group[Item, Result]) run(calls []*call[Item, Result]) ([]Result, error) {
	items := make([]Item, len(calls))
	for i, c := range calls {
		items[i] = c.item
	}
	ctx, cancel := context.WithTimeout(context.Background(), g.cfg.Timeout)
	defer cancel()
	results, err := g.cfg.Run(ctx, items)
	if err == nil && len(results) != len(items) {
		panic(fmt.Sprintf("batch: Run gave %d results for %d items", len(results), len(items)))
	}
	return results, err
}
