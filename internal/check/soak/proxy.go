package main

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// proxy passes loopback connections on to one of the soak's own servers.
type proxy struct {
	listener net.Listener
	// dial is replaced when a replica starts again.
	dial atomic.Pointer[func() (net.Conn, error)]

	mu sync.Mutex
	// While muted, requests get through and answers do not.
	muted bool
	links map[*link]bool
}

// link is one connection, from end to end.
type link struct {
	client, server net.Conn
	muted          atomic.Bool
}

func (l *link) Write(answer []byte) (int, error) {
	if l.muted.Load() {
		return len(answer), nil
	}
	return l.client.Write(answer)
}

func (l *link) close() { _, _ = l.client.Close(), l.server.Close() }

func newProxy() (*proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &proxy{listener: listener, links: map[*link]bool{}}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.serve(client)
		}
	}()
	return p, nil
}

func (p *proxy) addr() string { return p.listener.Addr().String() }

func (p *proxy) leadTo(network, address string) {
	p.dial.Store(new(func() (net.Conn, error) { return net.Dial(network, address) }))
}

func (p *proxy) serve(client net.Conn) {
	defer client.Close()
	dial := p.dial.Load()
	if dial == nil {
		return
	}
	server, err := (*dial)()
	if err != nil {
		return
	}
	l := &link{client: client, server: server}
	p.mu.Lock()
	p.links[l] = true
	l.muted.Store(p.muted)
	p.mu.Unlock()
	// Either side's error is the end of both.
	go func() { _, _ = io.Copy(server, client); l.close() }()
	_, _ = io.Copy(l, server)
	l.close()
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.links, l)
}

// mute loses every answer until cut. A server then does work that nobody hears of.
func (p *proxy) mute() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.muted = true
	for l := range p.links {
		l.muted.Store(true)
	}
}

// cut drops every connection. New ones work.
func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.muted = false
	for l := range p.links {
		l.close()
	}
}

func (p *proxy) close() error {
	defer p.cut()
	return p.listener.Close()
}
