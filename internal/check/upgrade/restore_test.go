package upgrade_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/mail/mailtest"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/upgrade"
	"example.com/lattice/internal/platform/backup"
	"example.com/lattice/internal/server"
)

// upgraded is today's server on a release's backup.
type upgraded struct {
	*servertest.Server
	upgrade.Release
	folder string
	// clock stands at the backup's time, from before the server's first sweep.
	clock atomic.Pointer[time.Time]
}

// eachRelease runs a test on its own copy of every release's backup. Mail that was queued stays so until deliver.
func eachRelease(t *testing.T, test func(*testing.T, *upgraded)) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("testdata", "*", upgrade.ReleaseFile))
	if err != nil || len(files) == 0 {
		t.Fatalf("find the releases: %v, %v", files, err)
	}
	for _, file := range files {
		u := &upgraded{folder: filepath.Dir(file)}
		t.Run(filepath.Base(u.folder), func(t *testing.T) {
			u.decode(t, upgrade.ReleaseFile, &u.Release)
			u.start(t, u.restore(t))
			test(t, u)
		})
	}
}

func (u *upgraded) restore(t *testing.T) (url string) {
	t.Helper()
	url = pgtest.EmptyURL(t)
	if err := backup.Restore(t.Context(), postgres.Config{URL: url}, filepath.Join(u.folder, upgrade.BackupFile)); err != nil {
		t.Fatal(err)
	}
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if empty, err := upgrade.EmptyTables(t.Context(), conn); err != nil || len(empty) > 0 {
		t.Fatalf("the backup has nothing in %v (error: %v)", empty, err)
	}
	// River goes by the real clock, so its jobs are put as far from that as they were from the backup.
	const shift = `UPDATE river_job SET scheduled_at = scheduled_at + (now() - $1), finalized_at = finalized_at + (now() - $1)`
	if _, err := conn.Exec(t.Context(), shift, u.At); err != nil {
		t.Fatal(err)
	}
	return url
}

func (u *upgraded) start(t *testing.T, databaseURL string) {
	t.Helper()
	smtp := mailtest.New(t)
	for _, queued := range u.Queued {
		smtp.Refuse(queued.To, 451)
	}
	u.clock.Store(&u.At)
	u.Server = servertest.Start(t, func(c *server.Config) {
		c.DatabaseURL, c.BaseURL, c.Knowledge = databaseURL, upgrade.BaseURL, filepath.Join(u.folder, upgrade.BrandFolder)
		c.SMTPURL, c.MailFrom = smtp.URL, mailtest.From
		c.Now = func() time.Time { return *u.clock.Load() }
	})
	u.Mail = smtp
}

// deliver has the mail server accept a message, and returns it. Jobs that are due within that long run at once.
func (u *upgraded) deliver(t *testing.T, want upgrade.Mail, within time.Duration) mailtest.Received {
	t.Helper()
	u.Mail.Refuse(want.To, 0)
	const hurry = `UPDATE river_job SET state = 'available', scheduled_at = now()
		WHERE state IN ('retryable', 'scheduled', 'available') AND scheduled_at < now() + $1`
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		for _, m := range u.Mail.All() {
			if m.To == want.To && strings.Contains(m.Text, want.Says) {
				return m
			}
		}
		if _, err := u.DB.Owner.Exec(t.Context(), hurry, within); err != nil {
			t.Fatal(err)
		}
	}
	t.Fatalf("no mail to %s says %q", want.To, want.Says)
	return mailtest.Received{}
}

func (u *upgraded) file(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(u.folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func (u *upgraded) decode(t *testing.T, name string, into any) {
	t.Helper()
	if err := json.Unmarshal(u.file(t, name), into); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
}

// repeat makes a call again, and fails the test if any of its answer has changed or gone.
func (u *upgraded) repeat(t *testing.T, call upgrade.Call) {
	t.Helper()
	client := u.Client
	if call.Key != "" {
		client = u.Bearer(u.Keys[call.Key])
	}
	if call.IdempotencyKey != "" {
		client = client.With("Idempotency-Key", call.IdempotencyKey)
	}
	var was, is any
	if err := json.Unmarshal(call.Answer, &was); err != nil {
		t.Fatal(err)
	}
	reply := client.Do(t, http.MethodPost, call.Path, string(call.Arguments))
	if reply.Result == nil {
		t.Errorf("%s %s %s: %s", call.Key, call.Path, call.Arguments, reply)
		return
	}
	reply.Decode(t, &is)
	for _, change := range (comparison{at: u.At, newRules: call.Key == upgrade.Vancouver}).changes("", was, is) {
		t.Errorf("%s %s %s: %s", call.Key, call.Path, call.Arguments, change)
	}
}

// shows gets a page that must have those words, and returns it.
func shows(t *testing.T, client servertest.Client, path string, words ...string) string {
	t.Helper()
	reply := client.Get(t, path)
	if reply.Status != http.StatusOK {
		t.Fatalf("%s: %s", path, reply)
	}
	for _, word := range words {
		if !strings.Contains(reply.Body, word) {
			t.Errorf("%s does not show %q", path, word)
		}
	}
	return reply.Body
}

// field returns the value of a form's field on a page.
func field(t *testing.T, page, name string) string {
	t.Helper()
	found := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindStringSubmatch(page)
	if found == nil {
		t.Fatalf("no field %s in %s", name, page)
	}
	return found[1]
}
