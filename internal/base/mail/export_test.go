package mail

import (
	"crypto/x509"

	gomail "github.com/wneessen/go-mail"
)

// AsIfRemote makes an SMTP sender treat its loopback server as any other host,
// whose certificate must come from roots.
func AsIfRemote(sender Sender, roots *x509.CertPool) {
	s := sender.(*smtpSender)
	s.tls.RootCAs = roots
	if !s.implicitTLS {
		s.startTLS = gomail.TLSMandatory
	}
}

// RequiresTLS reports whether an SMTP sender refuses to send in the clear.
func RequiresTLS(sender Sender) bool {
	s := sender.(*smtpSender)
	return s.implicitTLS || s.startTLS == gomail.TLSMandatory
}
