package ratelimit

import (
	"context"
	"hash/maphash"
	"sync"
	"time"
)

const (
	// exactKeys is how many keys a window counts one by one.
	exactKeys = 100_000
	// sharedCounters is how many counters the keys after those are spread over.
	sharedCounters = 1 << 16
)

// Memory is a Limiter for one process. It holds a few megabytes at most,
// however many keys it sees and however long they are: once a window has
// counted exactKeys keys, later ones share counters. Sharing can refuse a key
// early, but never lets one past the limit and never shuts out all newcomers.
type Memory struct {
	rule Rule
	// seed is secret, so that nobody can choose a key that collides with another's.
	seed maphash.Seed

	mu     sync.Mutex
	start  time.Time
	exact  map[uint64]int
	shared []int
}

// NewMemory returns a limiter that has counted nothing.
func NewMemory(rule Rule) *Memory {
	return &Memory{rule: rule, seed: maphash.MakeSeed(), exact: map[uint64]int{}}
}

// Allow implements Limiter. It never fails.
func (m *Memory) Allow(_ context.Context, key string, now time.Time) (time.Duration, error) {
	if m.count(maphash.String(m.seed, key), now) > m.rule.Limit {
		return m.rule.Remaining(now), nil
	}
	return 0, nil
}

func (m *Memory) count(hash uint64, now time.Time) int {
	m.mu.Lock()
	defer m.mu.Unlock()

	// A request that read the clock just before the window turned must not turn
	// it back. One from longer ago means that the clock itself was set back.
	if age := now.Sub(m.start); age >= m.rule.Window || age < -m.rule.Window {
		m.start, m.exact, m.shared = m.rule.Start(now), map[uint64]int{}, nil
	}
	if n, known := m.exact[hash]; known || len(m.exact) < exactKeys {
		m.exact[hash] = n + 1
		return n + 1
	}
	if m.shared == nil {
		m.shared = make([]int, sharedCounters)
	}
	m.shared[hash%sharedCounters]++
	return m.shared[hash%sharedCounters]
}
