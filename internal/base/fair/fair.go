// Package fair shares a few places, such as connections, among parties, such as
// businesses, so that no party's loop can starve another's calls.
//
// A party may take a place only while it holds fewer than half as many as are
// free. Of 16, the first busy party gets 6, the next 4, and some are always left
// for a party that holds none, until there are about as many busy parties as places.
package fair

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// ShortLine is how many of a party's calls may wait however slowly they move.
	// More may join only while the first in line has waited for less than standing.
	// So a burst of quick calls is served, and a loop of slow ones is shed at once.
	ShortLine = 64
	standing  = time.Second
	// Patience is the longest that a call waits for a place.
	Patience = 10 * time.Second
)

// Party is whom a place is counted against. Lanes keep apart callers of one name.
type Party struct{ Name, Lane string }

// Queue hands out places. It keeps no goroutine, and nothing of a party that has left.
type Queue struct {
	shed func() error

	mu      sync.Mutex
	free    int
	room    int // how many more calls may wait
	parties map[Party]*party
	// lines has the parties that have a call waiting, the one served last at its end.
	lines []*party
}

type party struct {
	key  Party
	held int
	line []*waiter
}

type waiter struct {
	since time.Time
	// verdict gets true with a place, and false if the call is pushed out.
	verdict chan bool
}

// New returns a Queue of that many places, where at most waiting calls may wait.
// shed makes the error of a call that gets no place.
func New(places, waiting int, shed func() error) *Queue {
	return &Queue{shed: shed, free: places, room: waiting, parties: map[Party]*party{}}
}

// Enter waits for a place, and returns the function that gives it back, which
// must be called once. Its error is that of ctx, or else of shed.
func (q *Queue) Enter(ctx context.Context, who Party) (leave func(), err error) {
	p, w, ok := q.arrive(who)
	if w != nil {
		ok = q.wait(ctx, p, w)
	}
	if !ok {
		return nil, cmp.Or(ctx.Err(), q.shed())
	}
	return func() { q.leave(p) }, nil
}

// Load returns how many places a party holds, and how many of its calls wait.
func (q *Queue) Load(who Party) (held, waiting int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if p := q.parties[who]; p != nil {
		return p.held, len(p.line)
	}
	return 0, 0
}

// Waiting returns how many calls wait, of all parties.
func (q *Queue) Waiting() (calls int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, p := range q.lines {
		calls += len(p.line)
	}
	return calls
}

// arrive gives a place, or a waiter in the party's line, or neither.
func (q *Queue) arrive(who Party) (_ *party, _ *waiter, placed bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	p := q.parties[who]
	if p == nil {
		p = &party{key: who}
		q.parties[who] = p
	}
	// This jumps no line: a party with a call waiting may not take a place, or it would have.
	if q.take(p) {
		return p, nil, true
	}
	stalled := len(p.line) >= ShortLine && time.Since(p.line[0].since) >= standing
	if stalled || q.room == 0 && !q.pushOut(len(p.line)+1) {
		q.tidy(p)
		return p, nil, false
	}
	w := &waiter{since: time.Now(), verdict: make(chan bool, 1)}
	if p.line = append(p.line, w); len(p.line) == 1 {
		q.lines = append(q.lines, p)
	}
	q.room--
	return p, w, false
}

func (q *Queue) take(p *party) bool {
	if 2*p.held >= q.free {
		return false
	}
	p.held++
	q.free--
	return true
}

// pushOut sheds the last call of the longest line, if that line is longer than length.
func (q *Queue) pushOut(length int) bool {
	if len(q.lines) == 0 {
		return false
	}
	longest := slices.MaxFunc(q.lines, func(a, b *party) int { return len(a.line) - len(b.line) })
	if len(longest.line) <= length {
		return false
	}
	q.settle(longest, len(longest.line)-1, false)
	return true
}

func (q *Queue) wait(ctx context.Context, p *party, w *waiter) (placed bool) {
	patience := time.NewTimer(Patience)
	defer patience.Stop()
	select {
	case placed = <-w.verdict:
		return placed
	case <-ctx.Done():
	case <-patience.C:
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	// If it is no longer in line, its verdict came meanwhile.
	if i := slices.Index(p.line, w); i >= 0 {
		q.settle(p, i, false)
	}
	return <-w.verdict
}

func (q *Queue) leave(p *party) {
	q.mu.Lock()
	defer q.mu.Unlock()
	p.held--
	q.free++
	q.tidy(p)
	for len(q.lines) > 0 {
		next := slices.MinFunc(q.lines, func(a, b *party) int { return a.held - b.held })
		if !q.take(next) {
			return
		}
		if q.settle(next, 0, true); len(next.line) > 0 {
			q.lines = append(without(q.lines, next), next)
		}
	}
}

// settle takes a call out of its line, and tells it whether it has a place.
func (q *Queue) settle(p *party, i int, placed bool) {
	p.line[i].verdict <- placed
	q.room++
	if p.line = slices.Delete(p.line, i, i+1); len(p.line) == 0 {
		q.lines = without(q.lines, p)
		q.tidy(p)
	}
}

func (q *Queue) tidy(p *party) {
	if p.held == 0 && len(p.line) == 0 {
		delete(q.parties, p.key)
	}
}

func without(lines []*party, p *party) []*party {
	i := slices.Index(lines, p)
	return slices.Delete(lines, i, i+1)
}
