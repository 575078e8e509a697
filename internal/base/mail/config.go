package mail

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	netmail "net/mail"
	"path/filepath"
	"time"
)

// localFrom is who mail comes from when it is only written to a folder.
const localFrom = "Lattice <lattice@localhost>"

// Config chooses how a server sends mail.
type Config struct {
	// SMTPURL is smtp://user:password@host:port, or smtps:// for implicit TLS.
	SMTPURL string
	// From is an address, with or without a name. SMTP requires it.
	From string
	// Loopback says that the server's base URL reaches only this machine.
	// Then, without SMTPURL, mail is written under StateDir and noted on Out.
	Loopback bool
	StateDir string
	Out      io.Writer
	Now      func() time.Time
}

// New returns the sender that cfg calls for. A server that others can reach
// must have SMTP, since they could never receive their links.
func New(cfg Config) (Sender, error) {
	switch {
	case cfg.SMTPURL == "" && !cfg.Loopback:
		return nil, errors.New("a server with businesses sends mail, so a --base-url that is not loopback needs --smtp-url and --mail-from")
	case cfg.SMTPURL != "" && cfg.From == "":
		return nil, errors.New("--smtp-url needs --mail-from, an address that the server may send from")
	}
	from, err := ParseFrom(cfg.From)
	if err != nil {
		return nil, err
	}
	if cfg.SMTPURL == "" {
		return &folder{dir: Folder(cfg.StateDir), from: *from, out: cfg.Out, now: cfg.Now}, nil
	}
	return newSMTP(cfg.SMTPURL, *from, cfg.Now)
}

// ParseFrom returns whom mail comes from when Config.From is that.
func ParseFrom(setting string) (*netmail.Address, error) {
	from, err := netmail.ParseAddress(cmp.Or(setting, localFrom))
	if err != nil {
		return nil, fmt.Errorf(`--mail-from should look like "Lattice <hello@example.com>": %w`, err)
	}
	return from, nil
}

// Folder returns where mail is written when there is no SMTP server.
func Folder(stateDir string) string { return filepath.Join(stateDir, "mail") }
