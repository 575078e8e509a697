package mail

import (
	"bytes"
	"context"
	"fmt"
	"io"
	netmail "net/mail"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"example.com/lattice/internal/base/id"
)

// link takes only printable ASCII, so a message cannot steer the terminal.
var link = regexp.MustCompile(`https?://[!#-;=?-~]+`)

// folder writes each message to a file and prints its links. Whoever reads the
// folder or the terminal is the server's owner.
type folder struct {
	dir  string
	from netmail.Address
	now  func() time.Time

	mu  sync.Mutex
	out io.Writer
}

func (f *folder) Send(_ context.Context, m Message) error {
	msg, err := compose(m, f.from, f.now())
	if err != nil {
		return err
	}
	var raw bytes.Buffer
	if _, err := msg.WriteTo(&raw); err != nil {
		return err
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	// Names sort by time. The rename keeps half a message from being seen.
	path := filepath.Join(f.dir, id.New("mail")+".eml")
	if err := os.WriteFile(path+".part", raw.Bytes(), 0o600); err != nil {
		return err
	}
	if err := os.Rename(path+".part", path); err != nil {
		return err
	}

	note := []string{fmt.Sprintf("Mail to %s, %q, is in %s", m.To, oneLine(m.Subject, maxSubject), path)}
	note = append(note, Links(m.Text)...)
	f.mu.Lock()
	defer f.mu.Unlock()
	_, _ = fmt.Fprintln(f.out, strings.Join(note, "\n  ")) // the message is delivered all the same
	return nil
}

// Links returns the web addresses in a message's text, in order.
func Links(text string) []string {
	links := link.FindAllString(text, -1)
	for i := range links {
		links[i] = strings.TrimRight(links[i], ".,;:!?)")
	}
	return links
}
