package mailtest

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	netmail "net/mail"
	"net/textproto"
	"strings"

	"example.com/lattice/internal/base/mail"
)

// Received is a message as its reader sees it: decoded, with \n for line ends.
type Received struct {
	mail.Message
	// From is the address in the From header.
	From string
	// Recipients is who the server was told to deliver it to.
	Recipients []string
	Header     netmail.Header
}

// Link returns the first link in the text, or "".
func (r Received) Link() string {
	if links := mail.Links(r.Text); len(links) > 0 {
		return links[0]
	}
	return ""
}

// Parse reads a message with the standard library, which shares no code with
// the library that wrote it. It also reads the files of a mail folder.
func Parse(raw []byte) (Received, error) {
	msg, err := netmail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return Received{}, err
	}
	from, err := netmail.ParseAddress(msg.Header.Get("From"))
	if err != nil {
		return Received{}, err
	}
	to, err := netmail.ParseAddress(msg.Header.Get("To"))
	if err != nil {
		return Received{}, err
	}
	r := Received{Header: msg.Header, From: from.Address}
	r.FromName, r.To, r.ToName = from.Name, to.Address, to.Name
	r.ReplyTo = strings.Trim(msg.Header.Get("Reply-To"), "<>")
	if r.Subject, err = new(mime.WordDecoder).DecodeHeader(msg.Header.Get("Subject")); err != nil {
		return Received{}, err
	}
	err = r.readPart(textproto.MIMEHeader(msg.Header), msg.Body)
	return r, err
}

func (r *Received) readPart(header textproto.MIMEHeader, body io.Reader) error {
	kind, params, err := mime.ParseMediaType(header.Get("Content-Type"))
	if err != nil {
		return err
	}
	if strings.HasPrefix(kind, "multipart/") {
		return r.readParts(multipart.NewReader(body, params["boundary"]))
	}
	switch header.Get("Content-Transfer-Encoding") {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	data, err := io.ReadAll(body)
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	switch {
	case header.Get("Content-Disposition") != "":
		if method := params["method"]; method != "" {
			kind += "; method=" + method
		}
		r.Attachments = append(r.Attachments, mail.Attachment{Name: params["name"], ContentType: kind, Data: data})
	case kind == "text/html":
		r.HTML = text
	default:
		r.Text = text
	}
	return err
}

func (r *Received) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.readPart(part.Header, part)
		}
		if err != nil {
			return err
		}
	}
}
