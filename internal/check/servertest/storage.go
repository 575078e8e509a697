package servertest

import (
	"testing"

	"example.com/lattice/internal/base/mail/mailtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/server"
)

// provide gives a server with businesses a fresh database and an SMTP server,
// unless the test chose its own. A StateDir chooses the private database and
// the mail folder.
func (s *Server) provide(t testing.TB, config *server.Config) {
	t.Helper()
	if config.HasBusinesses() && config.StateDir == "" {
		if config.DatabaseURL == "" {
			config.DatabaseURL = pgtest.URL(t)
		}
		if config.SMTPURL == "" {
			s.Mail = mailtest.New(t)
			config.SMTPURL, config.MailFrom = s.Mail.URL, mailtest.From
		}
	}
	if config.DatabaseURL != "" {
		s.DB = pgtest.Open(t, config.DatabaseURL)
	}
	s.config = *config
}

// Replica starts a second server like this one, on the same database and SMTP
// server. It has an address and a clock of its own.
func (s *Server) Replica(t testing.TB) *Server {
	t.Helper()
	replica := Start(t, func(c *server.Config) {
		own := *c
		*c = s.config
		c.Addr, c.Log, c.Now, c.Out = own.Addr, own.Log, own.Now, own.Out
	})
	replica.Mail = s.Mail
	replica.now.Store(s.now.Load())
	return replica
}
