package server

import (
	"context"
	"errors"
	"net"
	"os"
	"sync"
	"time"

	"example.com/lattice/internal/platform/wire"
)

// lazyListener gives connections whose deadlines cost next to nothing.
//
// With time-outs on, net/http moves a connection's deadlines several times for
// each request, and each move resets a runtime timer. Nearly all are replaced
// before anything waits on them, so these connections only note each one, and
// set the timer when it has to fire sooner or has fired too soon.
type lazyListener struct{ *net.TCPListener }

func (l lazyListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &lazyConn{
		Conn:    conn,
		tcp:     conn,
		reading: deadline{arm: conn.SetReadDeadline},
		writing: deadline{arm: conn.SetWriteDeadline},
	}, nil
}

// lazyConn hides the TCP connection's ReadFrom, which would go round the deadlines.
type lazyConn struct {
	net.Conn
	tcp              *net.TCPConn
	reading, writing deadline
	// gathered takes what is written during Gather.
	gathered *wire.Buffer
}

// connContext lets a request's handler find its connection.
func connContext(ctx context.Context, conn net.Conn) context.Context {
	return wire.WithGatherer(ctx, conn.(*lazyConn))
}

// Gather implements wire.Gatherer. Only a request's handler may call it, since nothing else writes while that runs.
func (c *lazyConn) Gather(write func()) {
	gathered := wire.NewBuffer()
	c.gathered = gathered
	defer func() {
		c.gathered = nil
		if _, err := c.Write(gathered.Bytes()); err != nil {
			// net/http believes that the reply was sent, and would go on to the next request.
			_ = c.Close()
		}
		gathered.Release()
	}()
	write()
}

func (c *lazyConn) Read(p []byte) (int, error) {
	for {
		if err := c.reading.begin(); err != nil {
			return 0, err
		}
		if n, err := c.tcp.Read(p); !c.reading.end(err) {
			return n, err
		}
	}
}

func (c *lazyConn) Write(p []byte) (written int, _ error) {
	if c.gathered != nil {
		return c.gathered.Write(p)
	}
	for {
		if err := c.writing.begin(); err != nil {
			return written, err
		}
		n, err := c.tcp.Write(p[written:])
		if written += n; !c.writing.end(err) {
			return written, err
		}
	}
}

func (c *lazyConn) SetReadDeadline(t time.Time) error  { return c.reading.set(t) }
func (c *lazyConn) SetWriteDeadline(t time.Time) error { return c.writing.set(t) }
func (c *lazyConn) SetDeadline(t time.Time) error {
	return errors.Join(c.reading.set(t), c.writing.set(t))
}

// CloseWrite lets net/http deliver a refusal to a client that is still sending.
func (c *lazyConn) CloseWrite() error { return c.tcp.CloseWrite() }

// deadline is for one direction. While a call is under way, armed is no later
// than wanted. The zero time is never.
type deadline struct {
	arm           func(time.Time) error
	mu            sync.Mutex
	wanted, armed time.Time
	underWay      int
}

// longPast tells, without a look at the clock, the deadline in 1970 with which
// net/http calls off its background read after each request.
var longPast = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (d *deadline) set(t time.Time) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.wanted = t; d.underWay > 0 {
		return d.hasten()
	}
	return nil
}

func (d *deadline) begin() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if sooner(d.wanted, longPast) {
		return os.ErrDeadlineExceeded
	}
	err := d.hasten()
	if err == nil {
		d.underWay++
	}
	return err
}

// end reports whether the call timed out on an outdated deadline, and must be made again.
func (d *deadline) end(err error) (again bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.underWay--
	if !errors.Is(err, os.ErrDeadlineExceeded) || sooner(d.wanted, time.Now()) {
		return false
	}
	d.armed = d.wanted
	return d.arm(d.armed) == nil
}

func (d *deadline) hasten() error {
	if !sooner(d.wanted, d.armed) {
		return nil
	}
	d.armed = d.wanted
	return d.arm(d.armed)
}

func sooner(a, b time.Time) bool { return !a.IsZero() && (b.IsZero() || a.Before(b)) }
