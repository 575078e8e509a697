// Package mail sends email, over SMTP or into a folder.
package mail

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"mime"
	netmail "net/mail"
	"strings"
	"time"
	"unicode"

	gomail "github.com/wneessen/go-mail"

	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mailbox"
)

// ErrPermanent marks a failure that trying again cannot cure, such as an
// address that the server says does not exist. Any other failure may pass.
var ErrPermanent = errors.New("the message cannot be delivered")

// Sender delivers messages. It is safe for concurrent use.
type Sender interface {
	Send(ctx context.Context, m Message) error
}

// Message is one email to one person. Any text is safe in any field: line
// breaks in a name or subject become spaces, and an address must be just that.
type Message struct {
	// FromName replaces the name, never the address, that mail comes from.
	FromName string `json:"fromName,omitempty"`
	To       string `json:"to"`
	ToName   string `json:"toName,omitempty"`
	ReplyTo  string `json:"replyTo,omitempty"`
	Subject  string `json:"subject"`
	Text     string `json:"text"`
	// HTML is an optional alternative to Text. The caller escapes what it holds.
	HTML        string       `json:"html,omitempty"`
	Attachments []Attachment `json:"attachments,omitempty"`
	// Unsubscribe is an address that takes RFC 8058's one-click POST. The caller puts it in Text too.
	Unsubscribe string `json:"unsubscribe,omitempty"`
}

// Attachment is a file sent with a message.
type Attachment struct {
	Name string `json:"name"`
	// ContentType is a media type, such as "text/calendar; method=REQUEST".
	ContentType string `json:"contentType"`
	Data        []byte `json:"data"`
}

// Lengths in characters. Encoded, a header must stay within SMTP's line of 998 bytes.
const (
	maxName    = 64
	maxSubject = 200
	maxAddress = 254
)

// compose builds m as from sends it. Its errors are permanent.
func compose(m Message, from netmail.Address, now time.Time) (*gomail.Msg, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if name := displayName(m.FromName); name != "" {
		from.Name = name
	}
	msg.FromMailAddress(&from)
	m.To, m.ReplyTo = mailbox.ASCII(m.To), mailbox.ASCII(m.ReplyTo)
	if !isAddress(m.To) {
		return nil, fmt.Errorf("%w: the recipient is no email address", ErrPermanent)
	}
	msg.ToMailAddress(&netmail.Address{Name: displayName(m.ToName), Address: m.To})
	if m.ReplyTo != "" {
		if !isAddress(m.ReplyTo) {
			return nil, fmt.Errorf("%w: the address for replies is no email address", ErrPermanent)
		}
		msg.ReplyToMailAddress(&netmail.Address{Address: m.ReplyTo})
	}
	msg.Subject(oneLine(m.Subject, maxSubject))
	msg.SetDateWithValue(now)
	// The library's own id would give away the machine's name.
	msg.SetMessageIDWithValue(id.New("mail") + from.Address[strings.LastIndexByte(from.Address, '@'):])
	msg.SetGenHeader("Auto-Submitted", "auto-generated") // so that no out-of-office reply comes back
	if m.Unsubscribe != "" {
		if link.FindString(m.Unsubscribe) != m.Unsubscribe {
			return nil, fmt.Errorf("%w: the link to unsubscribe is no web address", ErrPermanent)
		}
		msg.SetListUnsubscribe(m.Unsubscribe)
		msg.SetListUnsubscribePost()
	}

	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	if m.HTML != "" {
		msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)
	}
	for _, file := range m.Attachments {
		kind, params, err := mime.ParseMediaType(file.ContentType)
		if err != nil {
			return nil, fmt.Errorf("%w: an attachment's content type: %w", ErrPermanent, err)
		}
		msg.AttachReadSeeker(oneLine(file.Name, maxName), bytes.NewReader(file.Data),
			gomail.WithFileContentType(gomail.ContentType(mime.FormatMediaType(kind, params))))
	}
	return msg, nil
}

// isAddress reports whether s is one bare address, with no name or comment.
func isAddress(s string) bool {
	parsed, err := netmail.ParseAddress(s)
	return err == nil && parsed.Address == s && len(s) <= maxAddress && !strings.ContainsFunc(s, breaksLine)
}

// displayName drops backslashes. Beside a letter that needs encoding, net/mail
// writes one bare, and no reader can then parse the address.
func displayName(name string) string { return oneLine(strings.ReplaceAll(name, `\`, " "), maxName) }

func breaksLine(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// oneLine makes text fit for a header, cutting it to a number of characters.
func oneLine(text string, limit int) string {
	line := []rune(strings.Join(strings.FieldsFunc(text, breaksLine), " "))
	text = string(line[:min(len(line), limit)])
	if len(line) > limit {
		text += "…"
	}
	// A reader would decode "=?…?=" as an encoded word, which can hold anything.
	return strings.ReplaceAll(text, "=?", "= ?")
}
