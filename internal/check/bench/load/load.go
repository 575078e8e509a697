// Package load is an HTTP/1.1 load generator on bare sockets. It does less for
// each call than net/http's server does, so one core of it can keep one core of
// any Go server busy.
package load

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http/httputil"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

// Target is a server and what to send it.
type Target struct {
	Addr string
	// Requests are whole HTTP requests. Each connection sends them in turn, from a start of its own.
	Requests [][]byte
	// Check returns an error unless the body of an HTTP 200 is a success. It is
	// spared a body that is the same as the last one it passed for that request.
	Check func(body []byte) error
	// Passed may hold what Once returned for this server. With many requests, a run
	// without it would meet each for the first time, and measure little but Check.
	Passed [][]byte
}

// Result is what one run measured.
type Result struct {
	Calls    int
	Elapsed  time.Duration
	P50, P99 time.Duration
	// BodyBytes is the size of all the replies' bodies together.
	BodyBytes int
}

// Rate is in calls a second.
func (r Result) Rate() float64 { return float64(r.Calls) / r.Elapsed.Seconds() }

// patience is how long past the end of a run a reply may take.
const patience = 10 * time.Second

// Run keeps one request under way on each connection for the duration. One
// reply that is not a success fails the whole run.
func Run(ctx context.Context, target Target, connections int, duration time.Duration) (Result, error) {
	callers := make([]*caller, connections)
	for i := range callers {
		c, err := dial(ctx, target, duration+patience)
		if err != nil {
			return Result{}, err
		}
		defer c.conn.Close()
		callers[i] = c
	}
	start := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i, c := range callers {
		first := i * max(len(target.Requests)/connections, 1)
		group.Go(func() error { return c.callUntil(ctx, first, start.Add(duration)) })
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	result := Result{Elapsed: time.Since(start)}
	var latencies []time.Duration
	for _, c := range callers {
		latencies = append(latencies, c.latencies...)
		result.BodyBytes += c.bodyBytes
	}
	slices.Sort(latencies)
	result.Calls = len(latencies)
	result.P50, result.P99 = latencies[len(latencies)/2], latencies[len(latencies)*99/100]
	return result, nil
}

// Once sends each request once, and returns the bodies.
func Once(ctx context.Context, target Target) ([][]byte, error) {
	c, err := dial(ctx, target, patience)
	if err != nil {
		return nil, err
	}
	defer c.conn.Close()
	for i := range target.Requests {
		if err := c.call(i); err != nil {
			return nil, err
		}
	}
	return c.passed, nil
}

type caller struct {
	Target
	conn    net.Conn
	replies *bufio.Reader
	body    []byte
	// passed holds the last body that Check passed, for each request.
	passed    [][]byte
	latencies []time.Duration
	bodyBytes int
}

func dial(ctx context.Context, target Target, lifetime time.Duration) (*caller, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", target.Addr)
	if err != nil {
		return nil, err
	}
	c := &caller{Target: target, conn: conn, replies: bufio.NewReaderSize(conn, 32<<10), passed: make([][]byte, len(target.Requests))}
	copy(c.passed, target.Passed)
	return c, conn.SetDeadline(time.Now().Add(lifetime))
}

// callUntil makes at least one call.
func (c *caller) callUntil(ctx context.Context, first int, end time.Time) error {
	for i, sent := first, time.Now(); ctx.Err() == nil; i++ {
		if err := c.call(i % len(c.Requests)); err != nil {
			return err
		}
		answered := time.Now()
		c.latencies = append(c.latencies, answered.Sub(sent))
		if sent = answered; sent.After(end) {
			return nil
		}
	}
	return ctx.Err()
}

func (c *caller) call(i int) error {
	if _, err := c.conn.Write(c.Requests[i]); err != nil {
		return err
	}
	ok, err := c.readReply()
	switch {
	case err != nil:
		return fmt.Errorf("read a reply: %w", err)
	case !ok:
		return fmt.Errorf("a reply was not HTTP 200: %.500s", c.body)
	case c.passed[i] == nil || !bytes.Equal(c.body, c.passed[i]):
		if err := c.Check(c.body); err != nil {
			return fmt.Errorf("%w: %.500s", err, c.body)
		}
		c.passed[i] = bytes.Clone(c.body)
	}
	c.bodyBytes += len(c.body)
	return nil
}

// readReply leaves the body in c.body, and reports whether the status was 200.
// It reads what net/http writes: canonical header names, and no trailers.
func (c *caller) readReply() (ok bool, err error) {
	line, err := c.replies.ReadSlice('\n')
	ok = bytes.HasPrefix(line, []byte("HTTP/1.1 200 "))
	length := -1
	for err == nil && len(line) > len("\r\n") {
		if line, err = c.replies.ReadSlice('\n'); bytes.HasPrefix(line, []byte("Content-Length:")) {
			length, err = strconv.Atoi(string(bytes.TrimSpace(line[len("Content-Length:"):])))
		}
	}
	if err != nil {
		return false, err
	}
	if length >= 0 {
		c.body = slices.Grow(c.body[:0], length)[:length]
		_, err = io.ReadFull(c.replies, c.body)
		return ok, err
	}
	chunks := bytes.NewBuffer(c.body[:0])
	_, err = chunks.ReadFrom(httputil.NewChunkedReader(c.replies))
	c.body = chunks.Bytes()
	_, endErr := c.replies.Discard(len("\r\n"))
	return ok, errors.Join(err, endErr)
}
