package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"golang.org/x/net/nettest"
)

func lazyPipe() (lazy, plain net.Conn, stop func(), err error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, nil, nil, err
	}
	defer listener.Close()
	if plain, err = net.Dial("tcp", listener.Addr().String()); err != nil {
		return nil, nil, nil, err
	}
	lazy, err = lazyListener{listener}.Accept()
	return lazy, plain, func() { lazy.Close(); plain.Close() }, err
}

func TestALazyConnIsANetConn(t *testing.T) { nettest.TestConn(t, lazyPipe) }

func TestAPostponedDeadlineFiresAtItsNewTime(t *testing.T) {
	lazy, plain, stop, err := lazyPipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	one := make([]byte, 1)
	if _, err := plain.Write(one); err != nil {
		t.Fatal(err)
	}
	// Nothing is read at the other end, so a large write blocks.
	for name, call := range map[string]struct{ quick, blocking func([]byte) (int, error) }{
		"read":  {lazy.Read, lazy.Read},
		"write": {lazy.Write, func([]byte) (int, error) { return lazy.Write(make([]byte, 64<<20)) }},
	} {
		setErr := lazy.SetDeadline(time.Now().Add(50 * time.Millisecond))
		if _, err := call.quick(one); err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatal(err)
		}
		postponed := time.Now().Add(150 * time.Millisecond)
		if err := errors.Join(setErr, lazy.SetDeadline(postponed)); err != nil {
			t.Fatal(err)
		}
		for err = nil; err == nil; {
			_, err = call.blocking(one)
		}
		if early := time.Until(postponed); !errors.Is(err, os.ErrDeadlineExceeded) || early > 0 {
			t.Errorf("the %s ended %v early, with %v", name, early, err)
		}
	}
}

func TestGatheredWritesAreSentTogetherAndInOrder(t *testing.T) {
	lazy, plain, stop, err := lazyPipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	conn := lazy.(*lazyConn)
	conn.Gather(func() {
		fmt.Fprint(conn, "one ")
		fmt.Fprint(conn.tcp, "first ") // It overtakes what is gathered.
		fmt.Fprint(conn, "two ")
	})
	fmt.Fprint(conn, "three")

	// A reply that cannot be sent ends the connection, which lets ReadAll return.
	if err := conn.SetWriteDeadline(time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	conn.Gather(func() { fmt.Fprint(conn, "late") })
	if got, err := io.ReadAll(plain); err != nil || string(got) != "first one two three" {
		t.Errorf("read %q, %v", got, err)
	}
}
