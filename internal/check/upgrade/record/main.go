// Record uses a released Lattice as people and agents would, and keeps the
// backup and the answers that package upgrade tests every later Lattice with.
// See ../testdata/README.md for when and how to run it.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/check/upgrade"
)

// recorder panics at the first step that fails, which leaves nothing to keep.
type recorder struct {
	upgrade.Release
	binary, out, state, databaseURL string
	db                              *pgx.Conn
	// url is where the server listens, until stop.
	url  string
	stop func()
	// reads are asked once the backup has been made.
	reads []upgrade.Call
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: record BINARY NEW-FOLDER")
		os.Exit(2)
	}
	ctx := context.Background()
	r := &recorder{binary: os.Args[1], out: os.Args[2], state: must(os.MkdirTemp("", "lattice-record-")), stop: func() {}}
	defer os.RemoveAll(r.state)
	check(os.Chmod(r.state, 0o755)) // PostgreSQL may run as another user.
	check(os.Mkdir(r.out, 0o755))
	check(os.Mkdir(filepath.Join(r.out, upgrade.BrandFolder), 0o755))
	r.write(filepath.Join(upgrade.BrandFolder, "tallybook.yaml"), must(os.ReadFile("spec/knowledge/tallybook.yaml")))

	database := must(private.Start(ctx, private.Config{StateDir: r.state, Log: slog.Default(), Disposable: true}))
	defer database.Close()
	r.databaseURL = database.URL(private.Owner, private.Database)
	r.db = must(pgx.Connect(ctx, r.databaseURL))
	defer r.db.Close(ctx)
	defer func() { r.stop() }()
	r.record()
}

func (r *recorder) record() {
	r.Keys = map[string]string{}
	outside := httptest.NewServer(standIns())
	defer outside.Close()
	r.serve("--card-required", "--stripe-url", outside.URL, "--stripe-key", "sk_test_record", "--stripe-webhook-secret", "whsec_record",
		"--concierge-mode", "model", "--model-url", outside.URL, "--model", "stand-in", "--model-key", "stand-in",
		"--model-input-price", "3", "--model-output-price", "15")
	r.leaveUnpaidSignup()

	r.serve()
	r.openHarbour()
	r.trade()
	r.hireTeam()
	r.connectByOAuth()
	r.openVancouver()
	r.finishSignup()
	r.leaveUnconfirmedSignup()
	r.await(`SELECT NOT EXISTS (SELECT FROM messages WHERE status = 'queued')`)
	r.await(`SELECT EXISTS (SELECT FROM proposal_mail)`)

	noMail := refuseMail()
	defer noMail.Close()
	mailDown := []string{"--smtp-url", "smtp://" + noMail.Addr().String(), "--mail-from", "lattice@example.com"}
	r.serve(mailDown...)
	r.queueMail()
	r.backUp()

	// The reads follow the backup, so that a replay in order also finds the same counts of calls.
	r.serve(mailDown...)
	r.readEverything()
	r.write(upgrade.DocumentFile, []byte(r.lattice("export", "--archived", "--url", r.url)))
	r.write(upgrade.ReleaseFile, must(json.Marshal(r.Release, json.Deterministic(true), jsontext.WithIndent("  "))))
	lines := []byte("[")
	for _, read := range r.reads {
		lines = fmt.Appendf(lines, "\n%s,", must(json.Marshal(read)))
	}
	r.write(upgrade.ReadsFile, append(lines[:len(lines)-1], "\n]"...))
}

func (r *recorder) backUp() {
	r.stop()
	ctx := context.Background()
	// River notes the name of the machine that tried each job.
	must(r.db.Exec(ctx, `UPDATE river_job SET attempted_by = '{replica}' WHERE attempted_by IS NOT NULL`))
	if empty := must(upgrade.EmptyTables(ctx, r.db)); len(empty) > 0 {
		panic(fmt.Sprint("nothing was put in ", empty))
	}
	r.At = time.Now().UTC()
	file := filepath.Join(r.out, upgrade.BackupFile)
	r.lattice("admin", "backup", file)
	check(os.Chmod(file, 0o644))
}

func (r *recorder) write(name string, content []byte) {
	if content[len(content)-1] != '\n' {
		content = append(content, '\n')
	}
	check(os.WriteFile(filepath.Join(r.out, name), content, 0o644))
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
