package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/textproto"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"

	"example.com/lattice/internal/base/loopback"
)

// sendTimeout bounds a whole delivery, from the dial to the server's last word.
const sendTimeout = 45 * time.Second

var defaultPorts = map[string]int{"smtp": 587, "smtps": 465}

// smtpSender makes a connection for each message.
type smtpSender struct {
	host        string
	port        int
	user        *url.Userinfo
	implicitTLS bool
	startTLS    gomail.TLSPolicy
	tls         *tls.Config
	from        netmail.Address
	now         func() time.Time
}

func newSMTP(address string, from netmail.Address, now func() time.Time) (*smtpSender, error) {
	// The parser's own error would repeat the password.
	malformed := errors.New("--smtp-url should look like smtp://user:password@host:587 or smtps://user:password@host:465, " +
		"with any / ? # or % in the password percent-encoded")
	u, err := url.Parse(address)
	if err != nil || defaultPorts[u.Scheme] == 0 || u.Hostname() == "" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return nil, malformed
	}
	s := &smtpSender{
		host: u.Hostname(), port: defaultPorts[u.Scheme], user: u.User, from: from, now: now,
		implicitTLS: u.Scheme == "smtps",
		startTLS:    gomail.TLSMandatory,
		tls:         &tls.Config{ServerName: u.Hostname(), MinVersion: tls.VersionTLS12},
	}
	if u.Port() != "" {
		port, err := strconv.ParseUint(u.Port(), 10, 16)
		if err != nil || port == 0 {
			return nil, malformed
		}
		s.port = int(port)
	}
	// A relay on this machine seldom has a certificate that would verify.
	if s.implicitTLS || loopback.Is(s.host) {
		s.startTLS = gomail.NoTLS
	}
	return s, nil
}

func (s *smtpSender) Send(ctx context.Context, m Message) error {
	msg, err := compose(m, s.from, s.now())
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	client, err := s.client(ctx)
	if err != nil {
		return err
	}
	err = client.DialAndSendWithContext(ctx, msg)
	switch {
	case msg.IsDelivered():
		return nil // a failed goodbye must not send it twice
	case refusedForGood(err):
		return fmt.Errorf("%w: %w", ErrPermanent, withoutReply(err))
	default:
		return fmt.Errorf("send mail through %s: %w", s.host, errors.Join(ctx.Err(), withoutReply(err)))
	}
}

// client returns a client whose connection closes when ctx ends. The library
// heeds a context only while it dials, and leaks the connection if a login fails.
func (s *smtpSender) client(ctx context.Context) (*gomail.Client, error) {
	dial := (&net.Dialer{}).DialContext
	if s.implicitTLS {
		dial = (&tls.Dialer{Config: s.tls}).DialContext
	}
	options := []gomail.Option{
		gomail.WithPort(s.port),
		gomail.WithTimeout(sendTimeout),
		gomail.WithTLSPolicy(s.startTLS),
		gomail.WithTLSConfig(s.tls),
		gomail.WithDialContextFunc(func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err == nil {
				context.AfterFunc(ctx, func() { _ = conn.Close() })
			}
			return conn, err
		}),
	}
	if s.user != nil {
		password, _ := s.user.Password()
		options = append(options, gomail.WithUsername(s.user.Username()), gomail.WithPassword(password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin))
	}
	return gomail.NewClient(s.host, options...)
}

// recipientFaults are the enhanced codes (RFC 3463, RFC 7505) for an address that is unknown,
// malformed, ambiguous, moved or disabled, or whose domain takes no mail.
var recipientFaults = []string{"5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.1.10", "5.2.1"}

// refusedForGood reports a reply that blames the recipient's address. Any other, such as
// a used-up quota or an unverified sender, can be mended, and the message can then go.
func refusedForGood(err error) bool {
	refusal, ok := errors.AsType[*gomail.SendError](err)
	if !ok || refusal.Reason == gomail.ErrSMTPMailFrom {
		return false
	}
	if code := enhancedCode(refusal); code != "" && code != "5.0.0" {
		return slices.Contains(recipientFaults, code)
	}
	// RFC 5321's replies for a mailbox that is unavailable, elsewhere, or not allowed.
	return refusal.Reason == gomail.ErrSMTPRcptTo && slices.Contains([]int{550, 551, 553}, refusal.ErrorCode())
}

var replyCodes = regexp.MustCompile(`\b[45]\d\d "?([45]\.\d{1,3}\.\d{1,3})\b`)

// enhancedCode reads the reply itself. The library gives the code only if the server announced that it sends them.
func enhancedCode(refusal *gomail.SendError) string {
	if found := replyCodes.FindStringSubmatch(refusal.Error()); found != nil {
		return found[1]
	}
	return ""
}

// withoutReply keeps the code of a server's reply, and drops its words, which
// can quote the recipient, the message or the login.
func withoutReply(err error) error {
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && refusal.ErrorCode() == 0 {
		return fmt.Errorf("%v: the connection failed", refusal.Reason)
	} else if ok {
		return fmt.Errorf("%v: SMTP %d %s", refusal.Reason, refusal.ErrorCode(), enhancedCode(refusal))
	}
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return fmt.Errorf("connecting and logging in: SMTP %d", reply.Code)
	}
	return err
}
