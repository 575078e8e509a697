package fair

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

// call is an Enter that may still be waiting.
type call struct {
	leave, cancel func()
	err           error
}

func (c *call) waits() bool { return c.leave == nil && c.err == nil }
func (c *call) shed() bool  { return errors.Is(c.err, errShed) }

func (c *call) end() {
	c.cancel()
	synctest.Wait()
	if c.leave != nil {
		c.leave()
		c.leave, c.err = nil, context.Canceled
		synctest.Wait()
	}
}

// enter makes n calls in turn, and returns once each has a place, waits or is shed.
func enter(t *testing.T, q *Queue, name string, n int) (calls []*call) {
	for range n {
		ctx, cancel := context.WithCancel(t.Context())
		c := &call{cancel: cancel}
		go func() { c.leave, c.err = q.Enter(ctx, Party{Name: name}) }()
		synctest.Wait()
		calls = append(calls, c)
	}
	return calls
}

func TestLoopsLeavePlacesForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(16, 1000, func() error { return errShed })
		for i, want := range []int{6, 4, 2, 2, 1} {
			name := fmt.Sprint("loop ", i)
			enter(t, q, name, 40)
			if held, waiting := q.Load(Party{Name: name}); held != want || waiting != 40-want {
				t.Errorf("%s holds %d, with %d waiting", name, held, waiting)
			}
		}
		if enter(t, q, "quiet", 1)[0].leave == nil {
			t.Error("the quiet party has no place")
		}
	})
}

func TestPartiesTakeTurnsAndEachKeepsItsOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(1, 10, func() error { return errShed })
		a, b, c := enter(t, q, "a", 4), enter(t, q, "b", 2), enter(t, q, "c", 1)
		for i, next := range []*call{a[0], a[1], b[0], c[0], a[2], b[1], a[3]} {
			if next.leave == nil {
				t.Fatalf("call %d was passed over", i)
			}
			next.end()
		}
	})
}

func TestAFullQueueShedsFromItsLongestLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(1, 4, func() error { return errShed })
		loop := enter(t, q, "loop", 6)
		if !loop[4].waits() || !loop[5].shed() {
			t.Fatal("the queue does not hold exactly four")
		}
		quiet := enter(t, q, "quiet", 3)
		if !quiet[0].waits() || !quiet[1].waits() || !quiet[2].shed() || !loop[2].waits() || !loop[3].shed() || !loop[4].shed() {
			t.Error("the queue is not shared evenly")
		}
	})
}

func TestABurstWaitsButALineThatStandsIsShed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(1, 1000, func() error { return errShed })
		burst := enter(t, q, "loop", 3*ShortLine)
		enter(t, q, "quiet", 1)
		time.Sleep(standing)
		if slices.ContainsFunc(burst, (*call).shed) || !enter(t, q, "loop", 1)[0].shed() || !enter(t, q, "quiet", 1)[0].waits() {
			t.Fatal("only the call that joins a long, standing line should be shed")
		}
		time.Sleep(Patience - standing)
		synctest.Wait()
		if !burst[1].shed() {
			t.Error("a call waits past its patience")
		}
	})
}

func TestNoPlaceIsLostOrGivenTwice(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		places, room := rapid.IntRange(1, 8).Draw(r, "places"), rapid.IntRange(0, 8).Draw(r, "room")
		steps := rapid.SliceOfN(rapid.IntRange(-30, 60), 0, 80).Draw(r, "steps")
		var fault string
		synctest.Test(t, func(t *testing.T) {
			q := New(places, room, func() error { return errShed })
			var calls []*call
			for _, step := range steps {
				if step >= 0 {
					calls = append(calls, enter(t, q, fmt.Sprint(step%4), 1)...)
				} else if len(calls) > 0 {
					calls[-step%len(calls)].end()
				}
				held, waiting := 0, 0
				for _, c := range calls {
					if c.leave != nil {
						held++
					} else if c.waits() {
						waiting++
					}
				}
				if held > places || waiting > room || held == 0 && waiting > 0 {
					fault = fmt.Sprintf("%d held and %d waiting", held, waiting)
				}
			}
			for _, c := range calls {
				c.end()
			}
			if q.free != places || q.room != room || len(q.parties)+len(q.lines) > 0 {
				fault = fmt.Sprintf("left over: %+v", q)
			}
		})
		if fault != "" {
			r.Fatal(fault)
		}
	})
}

var errShed = errors.New("shed")
