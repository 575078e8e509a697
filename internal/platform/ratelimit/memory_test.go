package ratelimit

import (
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var noon = time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)

func TestMemoryCountsInClockWindows(t *testing.T) {
	limiter := NewMemory(Rule{Limit: 2, Window: time.Minute})
	steps := []struct {
		why      string
		key      string
		at, wait time.Duration
	}{
		{"the first", "a", 40 * time.Second, 0},
		{"the last allowed", "a", 41 * time.Second, 0},
		{"one too many", "a", 45 * time.Second, 15 * time.Second},
		{"another key", "b", 45 * time.Second, 0},
		{"the window's last instant", "a", time.Minute - 1, 1},
		{"the next clock minute", "a", time.Minute, 0},
		{"a straggler counts in the new window", "a", time.Minute - 1, 0},
		{"and did not reset it", "a", 61 * time.Second, 59 * time.Second},
		{"a clock set back starts afresh", "a", -time.Hour, 0},
	}
	for _, step := range steps {
		if wait, err := limiter.Allow(t.Context(), step.key, noon.Add(step.at)); wait != step.wait || err != nil {
			t.Errorf("%s: wait %v, error %v; want %v", step.why, wait, err, step.wait)
		}
	}
}

func TestMemoryIsExactUnderConcurrency(t *testing.T) {
	limiter := NewMemory(Rule{Limit: 100, Window: time.Hour})
	var allowed atomic.Int64
	var callers sync.WaitGroup
	for range 16 {
		callers.Go(func() {
			for range 50 {
				if wait, _ := limiter.Allow(t.Context(), "a", noon); wait == 0 {
					allowed.Add(1)
				}
			}
		})
	}
	callers.Wait()
	if allowed.Load() != 100 {
		t.Errorf("allowed %d of 800, want 100", allowed.Load())
	}
}

func TestMemoryStaysBoundedAndKeepsLimiting(t *testing.T) {
	limiter := NewMemory(Rule{Limit: 100, Window: time.Minute})
	for i := range 3 * exactKeys {
		if wait, _ := limiter.Allow(t.Context(), strconv.Itoa(i), noon); wait != 0 {
			t.Fatalf("key %d was refused its first request", i)
		}
	}
	if len(limiter.exact) != exactKeys {
		t.Errorf("holds %d keys, want %d", len(limiter.exact), exactKeys)
	}
	allowed := 0
	for range 200 {
		if wait, _ := limiter.Allow(t.Context(), "latecomer", noon); wait == 0 {
			allowed++
		}
	}
	if allowed < 50 || allowed > 100 {
		t.Errorf("a latecomer was allowed %d, want most of 100 and no more", allowed)
	}
}
