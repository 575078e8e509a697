package mail_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"maps"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/mail/mailtest"
)

const zoe = "zoe@customer.example"

var hello = mail.Message{To: zoe, Subject: "Hello", Text: "Hello\n"}

func overSMTP(t *testing.T, url string) mail.Sender {
	t.Helper()
	sender, err := mail.New(mail.Config{SMTPURL: url, From: mailtest.From, Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	return sender
}

func TestAMessageArrivesWhole(t *testing.T) {
	server := mailtest.New(t)
	sent := mail.Message{
		FromName: `Café "Nord", Ltd`, To: zoe, ToName: "Zoë O'Neil", ReplyTo: "desk@cafe.example",
		Subject:     "Réservation confirmée 🎾",
		Text:        "Line one\n.\nhttps://cafe.example/b?token=" + strings.Repeat("a", 2000) + "\n",
		HTML:        "<p>Line one</p>",
		Attachments: []mail.Attachment{{Name: "booking.ics", ContentType: "text/calendar", Data: []byte("BEGIN\r\n\x00")}},
	}
	if err := server.Sender(t).Send(t.Context(), sent); err != nil {
		t.Fatal(err)
	}
	if got := server.Next(t, zoe); !reflect.DeepEqual(got.Message, sent) || got.From != mailtest.From {
		t.Errorf("got %+v", got)
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{
		"x\r\nBcc: eve@other.example", "x\n\nbody", `"a" <eve@other.example>, b`, `a\`, `é\`, `é\"(`, "\x00\x1b[2J\u2028\xff",
		"=?utf-8?q?a=0D=0ABcc:_eve?=", strings.Repeat("🎾", 5000), strings.Repeat("a", 5000), strings.Repeat("=?", 500),
	} {
		f.Add(seed)
	}
	server := mailtest.New(f)
	sender := server.Sender(f)
	want := []string{"Auto-Submitted", "Content-Type", "Date", "From", "Message-Id", "Mime-Version", "Subject", "To"}
	f.Fuzz(func(t *testing.T, text string) {
		file := mail.Attachment{Name: text, ContentType: "text/plain", Data: []byte("data")}
		m := mail.Message{FromName: text, To: zoe, ToName: text, Subject: text, Text: "body", Attachments: []mail.Attachment{file}}
		if err := sender.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
		got := server.Next(t, zoe)
		if headers := slices.Sorted(maps.Keys(got.Header)); !slices.Equal(headers, want) {
			t.Errorf("headers %q", headers)
		}
		if got.From != mailtest.From || got.To != zoe || len(got.Recipients) != 1 || got.Text != "body" ||
			len(got.Attachments) != 1 || string(got.Attachments[0].Data) != "data" ||
			strings.ContainsAny(got.Subject+got.FromName+got.ToName, "\r\n\x00\x1b") {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAnAddressMustBeJustThat(t *testing.T) {
	server := mailtest.New(t)
	for _, bad := range []string{
		"zoe", zoe + "\r\nBcc: eve@other.example", zoe + ", eve@other.example", "Eve <" + zoe + ">", strings.Repeat("z", 300) + zoe,
	} {
		for _, m := range []mail.Message{{To: bad}, {To: zoe, ReplyTo: bad}} {
			if err := server.Sender(t).Send(t.Context(), m); !errors.Is(err, mail.ErrPermanent) {
				t.Errorf("%+v: %v", m, err)
			}
		}
	}
	if sent := server.All(); len(sent) > 0 {
		t.Errorf("sent %+v", sent)
	}
}

func TestOnlyARefusedMessageFailsForGood(t *testing.T) {
	server := mailtest.New(t)
	_, host, _ := strings.Cut(server.URL, "@")
	cases := []struct {
		why, url  string
		code      int
		permanent bool
	}{
		{"no such mailbox", server.URL, 550, true},
		{"try later", server.URL, 451, false},
		{"a login is required", server.URL, 530, false},
		{"a wrong password", "smtp://lattice:wrong@" + host, 0, false},
		{"no login", "smtp://" + host, 0, false},
	}
	for _, c := range cases {
		server.Refuse(zoe, c.code)
		if err := overSMTP(t, c.url).Send(t.Context(), hello); err == nil || errors.Is(err, mail.ErrPermanent) != c.permanent {
			t.Errorf("%s: %v", c.why, err)
		}
	}
}

func TestOnlyTheRecipientsFaultIsFinal(t *testing.T) {
	server := mailtest.New(t)
	for _, c := range []struct {
		moment   string
		code     int
		enhanced smtp.EnhancedCode
		final    bool
	}{
		{mailtest.AtRecipient, 550, smtp.EnhancedCode{5, 1, 1}, true},
		{mailtest.AtRecipient, 556, smtp.EnhancedCode{5, 1, 10}, true},
		{mailtest.AtRecipient, 550, smtp.NoEnhancedCode, true},
		{mailtest.AfterData, 550, smtp.EnhancedCode{5, 1, 1}, true},
		{mailtest.AtRecipient, 550, smtp.EnhancedCode{5, 4, 5}, false},
		{mailtest.AtRecipient, 554, smtp.EnhancedCode{5, 7, 1}, false},
		{mailtest.AtRecipient, 553, smtp.EnhancedCode{5, 1, 8}, false},
		{mailtest.AtRecipient, 552, smtp.EnhancedCode{5, 2, 2}, false},
		{mailtest.AtRecipient, 450, smtp.EnhancedCode{4, 1, 1}, false},
		{mailtest.AfterData, 550, smtp.EnhancedCode{5, 4, 5}, false},
		{mailtest.AfterData, 554, smtp.NoEnhancedCode, false},
		{mailtest.AfterData, 550, smtp.NoEnhancedCode, false},
	} {
		server.Answer(func(moment, _ string) error {
			if moment != c.moment {
				return nil
			}
			return &smtp.SMTPError{Code: c.code, EnhancedCode: c.enhanced, Message: "no"}
		})
		if err := server.Sender(t).Send(t.Context(), hello); err == nil || errors.Is(err, mail.ErrPermanent) != c.final {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestASilentServerIsGivenUpOn(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	err = overSMTP(t, "smtp://"+silent.Addr().String()).Send(ctx, hello)
	if !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, mail.ErrPermanent) {
		t.Errorf("got %v", err)
	}
}

func TestTLS(t *testing.T) {
	https := httptest.NewTLSServer(nil) // for its certificate, which names 127.0.0.1
	https.Close()
	certified := &tls.Config{Certificates: https.TLS.Certificates}
	roots := x509.NewCertPool()
	roots.AddCert(https.Certificate())
	cases := []struct {
		scheme  string
		config  *tls.Config
		roots   *x509.CertPool
		failure string
	}{
		{"smtp", certified, roots, ""},
		{"smtps", certified, roots, ""},
		{"smtp", nil, roots, "STARTTLS"},
		{"smtp", certified, x509.NewCertPool(), "certificate"},
		{"smtps", certified, x509.NewCertPool(), "certificate"},
	}
	for _, c := range cases {
		server := mailtest.NewTLS(t, c.scheme, c.config)
		sender := server.Sender(t)
		mail.AsIfRemote(sender, c.roots)
		err := sender.Send(t.Context(), hello)
		if sent := len(server.All()) == 1; sent != (c.failure == "") || sent != (err == nil) ||
			!sent && !strings.Contains(err.Error(), c.failure) {
			t.Errorf("%s, expecting failure %q: %v", c.scheme, c.failure, err)
		}
	}
	for url, want := range map[string]bool{
		"smtp://mail.example": true, "smtp://localhost.example": true, "smtp://192.0.2.1:25": true, "smtps://localhost": true,
		"smtp://localhost:25": false, "smtp://[::1]:25": false,
	} {
		if got := mail.RequiresTLS(overSMTP(t, url)); got != want {
			t.Errorf("%s requires TLS: %v", url, got)
		}
	}
}

func TestBadSettingsNameTheFlagAndNotThePassword(t *testing.T) {
	for cfg, flag := range map[*mail.Config]string{
		{}:                                       "needs --smtp-url",
		{SMTPURL: "smtp://mail.example"}:         "needs --mail-from",
		{Loopback: true, From: "me"}:             "--mail-from should",
		{From: zoe, SMTPURL: "mail.example:587"}: "--smtp-url should",
		{From: zoe, SMTPURL: "smtp://u:hunter2/@mail.example"}:      "--smtp-url should",
		{From: zoe, SMTPURL: "smtp://u:hunter2@mail.example:99999"}: "--smtp-url should",
	} {
		if _, err := mail.New(*cfg); err == nil || !strings.Contains(err.Error(), flag) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: %v", cfg, err)
		}
	}
}

func TestTheFolderKeepsMailAndPrintsItsLink(t *testing.T) {
	const link = "http://127.0.0.1:8080/console/sign-in?token=abc"
	var out bytes.Buffer
	state := t.TempDir()
	sender, err := mail.New(mail.Config{Loopback: true, StateDir: state, Out: &out, Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	if err := sender.Send(t.Context(), mail.Message{To: zoe, Subject: "Sign in\x1b[2J", Text: "Open " + link + ".\x1b[2J\n"}); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(state, "mail", "*"))
	if len(files) != 1 || filepath.Ext(files[0]) != ".eml" {
		t.Fatalf("wrote %q", files)
	}
	raw, _ := os.ReadFile(files[0])
	if got, err := mailtest.Parse(raw); err != nil || got.To != zoe || got.Link() != link {
		t.Errorf("got %+v, %v", got, err)
	}
	if info, _ := os.Stat(files[0]); info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
	if printed := out.String(); !strings.Contains(printed, "  "+link+"\n") || strings.Contains(printed, "\x1b") {
		t.Errorf("printed %q", printed)
	}
}
