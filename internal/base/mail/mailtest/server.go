// Package mailtest runs a real SMTP server on loopback, and keeps what it is sent.
package mailtest

import (
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"example.com/lattice/internal/base/mail"
)

// From is the address that Sender sends from.
const From = "hello@lattice.example"

// The login that the server requires. The password needs escaping in a URL.
const (
	user     = "lattice"
	password = "p@ss/w:rd"
)

// Server takes mail until its test ends.
type Server struct {
	// URL is the value for --smtp-url, with the login.
	URL string

	mu       sync.Mutex
	received []Received
	taken    map[int]bool
	refusals map[string]int
	answer   func(moment, to string) error
}

// New starts a server without TLS.
func New(t testing.TB) *Server {
	t.Helper()
	return NewTLS(t, "smtp", nil)
}

// NewTLS starts a server that offers STARTTLS or, for the scheme smtps, speaks only TLS.
func NewTLS(t testing.TB, scheme string, config *tls.Config) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if scheme == "smtps" {
		listener = tls.NewListener(listener, config)
	}
	address := url.URL{Scheme: scheme, User: url.UserPassword(user, password), Host: listener.Addr().String()}
	s := &Server{URL: address.String(), taken: map[int]bool{}, refusals: map[string]int{}}

	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{server: s}, nil }))
	server.TLSConfig = config
	server.AllowInsecureAuth = config == nil
	server.EnableSMTPUTF8 = true
	server.MaxLineLength = 1000
	server.ErrorLog = log.New(io.Discard, "", 0)
	go func() { _ = server.Serve(listener) }() // until Close
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	return s
}

// Sender returns a sender that delivers to this server.
func (s *Server) Sender(t testing.TB) mail.Sender {
	t.Helper()
	sender, err := mail.New(mail.Config{SMTPURL: s.URL, From: "Lattice <" + From + ">", Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	return sender
}

// Refuse answers mail for an address with an SMTP code, such as 451 for "later"
// or 550 for "never". The code 0 accepts it again.
func (s *Server) Refuse(address string, code int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals[address] = code
}

// The moments at which a server can be given an Answer.
const (
	AtRecipient = "RCPT"
	AfterData   = "DATA"
)

// Answer has reply decide what becomes of each message: nil goes on, and an
// *smtp.SMTPError refuses. It may block, as a slow server does. A nil reply accepts all.
func (s *Server) Answer(reply func(moment, to string) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = reply
}

func (s *Server) ask(moment, to string) error {
	s.mu.Lock()
	reply := s.answer
	s.mu.Unlock()
	if reply == nil {
		return nil
	}
	return reply(moment, to)
}

// All returns every message so far, oldest first.
func (s *Server) All() []Received {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

// Next returns the oldest message for an address that it has not returned
// before. It waits for one, and fails the test if none comes.
func (s *Server) Next(t testing.TB, to string) Received {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if r, ok := s.take(to); ok {
			return r
		}
	}
	t.Fatalf("no mail came for %s", to)
	return Received{}
}

func (s *Server) take(to string) (Received, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, r := range s.received {
		if !s.taken[i] && slices.Contains(r.Recipients, to) {
			s.taken[i] = true
			return r, true
		}
	}
	return Received{}, false
}

type session struct {
	server     *Server
	loggedIn   bool
	recipients []string
}

func (c *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (c *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, givenUser, givenPassword string) error {
		if c.loggedIn = givenUser == user && givenPassword == password; !c.loggedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (c *session) Mail(string, *smtp.MailOptions) error {
	if !c.loggedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (c *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if err := c.server.ask(AtRecipient, to); err != nil {
		return err
	}
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if code := c.server.refusals[to]; code != 0 {
		return &smtp.SMTPError{Code: code, Message: "refused " + to}
	}
	c.recipients = append(c.recipients, to)
	return nil
}

func (c *session) Data(data io.Reader) error {
	raw, err := io.ReadAll(data)
	if err != nil {
		return err
	}
	r, err := Parse(raw)
	if err != nil {
		return err
	}
	if err := c.server.ask(AfterData, r.To); err != nil {
		return err
	}
	r.Recipients = c.recipients
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.server.received = append(c.server.received, r)
	return nil
}

func (c *session) Reset()        { c.recipients = nil }
func (c *session) Logout() error { return nil }
