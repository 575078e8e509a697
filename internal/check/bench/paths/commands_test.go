package paths_test

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
)

const viaCommand = "command"

// command times a program from its start to its end, which must be a success, and returns what it printed.
func (w *world) command(t testing.TB, p path, cmd *exec.Cmd) (printed []byte) {
	t.Helper()
	var complaints strings.Builder
	var err error
	cmd.Stderr = &complaints
	if w.time(p.via, p.name, func() { printed, err = cmd.Output() }); err != nil {
		t.Fatalf("%s: %v: %s%s", p, err, &complaints, printed)
	}
	return printed
}

func (w *world) admin(t testing.TB, name string, args ...string) []byte {
	t.Helper()
	args = append(append([]string{"admin", "--state", w.stateDir, "--json"}, strings.Fields(name)...), args...)
	return w.command(t, path{viaCommand, "admin " + name}, lattice(t.Context(), "", args...))
}

// lasting returns a sandbox proposal that has not expired by the real clock, which commands go by.
func (w *world) lasting(t testing.TB) (id string) {
	t.Helper()
	id = propose(t, w.sandbox)
	_, err := w.DB.Owner.Exec(t.Context(), "UPDATE proposals SET expires_at = greatest(expires_at, now() + '1 day') WHERE (tenant_id, id) = ($1, $2)", w.Caller.Tenant.ID, id)
	check(t, err)
	return id
}

var commandScenarios = []scenario{
	{name: viaCommand + " export, plan and apply", run: func(t testing.TB, w *world) {
		run := func(name, input string, args ...string) string {
			cmd := lattice(t.Context(), w.sandbox.Key, append([]string{name, "--url", w.URL}, args...)...)
			cmd.Stdin = strings.NewReader(input)
			return string(w.command(t, path{viaCommand, name}, cmd))
		}
		changed := strings.Replace(run("export", ""), "price: 3000", "price: 3100", 1)
		run("plan", changed, "-f", "-")
		w.reject(t, recordID.FindString(strings.Join(strings.SplitAfter(run("apply", changed, "-f", "-"), "/proposals/")[1:], "")))
	}},
	{name: viaCommand + " admin tenant", run: func(t testing.TB, w *world) {
		slug := newSlug()
		w.admin(t, "tenant create", "--slug", slug, "--owner", slug+"@example.com", "--starter", "salon")
		w.admin(t, "tenant delete", "--slug", slug, "--yes")
	}},
	{name: viaCommand + " admin grant", run: func(t testing.TB, w *world) {
		var made struct {
			GrantID string `json:"grantId"`
		}
		check(t, json.Unmarshal(w.admin(t, "grant create", "--tenant", w.Caller.Tenant.Slug, "--scopes", "agent:read"), &made))
		w.admin(t, "grant revoke", made.GrantID)
		w.admin(t, "sign-in", w.Email)
	}},
	{name: viaCommand + " admin proposal", run: func(t testing.TB, w *world) {
		w.admin(t, "proposal approve", w.lasting(t))
		w.admin(t, "proposal reject", w.lasting(t))
	}},
	{name: viaCommand + " admin customer", costly: true, run: func(t testing.TB, w *world) {
		name := "Leaving " + rand.Text()
		customer := servertest.Do(t, w.Business, tools.CustomersSave, api.CustomersSaveInput{Name: &name})
		w.admin(t, "customer find", "--tenant", w.Caller.Tenant.Slug, name)
		w.admin(t, "customer erase", "--tenant", w.Caller.Tenant.Slug, customer.ID, "--yes")
	}},
	{name: viaCommand + " admin backup", costly: true, run: func(t testing.TB, w *world) {
		file := filepath.Join(t.TempDir(), "backup")
		w.admin(t, "backup", file)
		check(t, os.Remove(file))
	}},
}
