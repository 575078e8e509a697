package main

import (
	"io"
	"log"
	"net"
	"slices"
	"sync"

	"github.com/emersion/go-smtp"
)

// mailbox is an SMTP server that notes whom each message was for.
type mailbox struct {
	server *smtp.Server
	addr   string

	mu         sync.Mutex
	deliveries []delivery
}

type delivery struct {
	Recipient string `json:"recipient"`
}

func newMailbox() (*mailbox, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	m := &mailbox{addr: listener.Addr().String()}
	m.server = smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &envelope{mailbox: m}, nil }))
	m.server.ErrorLog = log.New(io.Discard, "", 0)
	go func() { _ = m.server.Serve(listener) }() // until Close
	return m, nil
}

func (m *mailbox) all() []delivery {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.deliveries)
}

// envelope is one SMTP session. Lattice gives a message one recipient.
type envelope struct {
	*mailbox
	to string
}

func (e *envelope) Rcpt(to string, _ *smtp.RcptOptions) error {
	e.to = to
	return nil
}

func (e *envelope) Data(message io.Reader) error {
	if _, err := io.Copy(io.Discard, message); err != nil {
		return err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.deliveries = append(e.deliveries, delivery{e.to})
	return nil
}

func (*envelope) Mail(string, *smtp.MailOptions) error { return nil }
func (*envelope) Reset()                               {}
func (*envelope) Logout() error                        { return nil }
