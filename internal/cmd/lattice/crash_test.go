package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/platform/datastore"
)

// installation is the real command on a private database of the test's own.
type installation struct {
	state  string
	server *exec.Cmd
	// url changes at each start.
	url atomic.Pointer[string]
}

func (in *installation) command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), os.Args[0], args...)
	command.Env = append(os.Environ(), asLattice+"=1", "DATABASE_URL=", "LATTICE_STATE="+in.state)
	return command
}

func install(t *testing.T) *installation {
	t.Helper()
	in := &installation{state: pgtest.StateDir(t)}
	in.start(t)
	t.Cleanup(in.kill)
	return in
}

func (in *installation) start(t *testing.T) {
	t.Helper()
	in.server = in.command(t, "serve", "--addr=127.0.0.1:0")
	printed, err := in.server.StdoutPipe()
	if err == nil {
		err = in.server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	first, err := bufio.NewReader(printed).ReadString('\n')
	_, addr, listening := strings.Cut(strings.TrimSpace(first), "listening on ")
	if !listening {
		t.Fatalf("the server printed %q, %v", first, err)
	}
	in.url.Store(new("http://" + addr))
}

func (in *installation) kill() {
	_ = in.server.Process.Kill()
	_ = in.server.Wait()
}

// admin runs lattice admin, reads what it prints into out, and returns whether it succeeded.
func (in *installation) admin(t *testing.T, out any, args ...string) bool {
	t.Helper()
	command := in.command(t, append(append([]string{"admin"}, args...), "--json")...)
	command.Stderr = t.Output()
	printed, err := command.Output()
	if decodeErr := json.Unmarshal(printed, out); decodeErr != nil {
		t.Fatalf("admin %v printed %q: %v, %v", args, printed, err, decodeErr)
	}
	return err == nil
}

func (in *installation) business(t *testing.T) (grant grantReport) {
	t.Helper()
	if !in.admin(t, &tenantReport{}, "tenant", "create", "--slug=harbour", "--owner=pat@harbour.example") ||
		!in.admin(t, &grant, "grant", "create", "--tenant=harbour", "--scopes=agent:read,agent:write,agent:propose", "--daily-calls=1000000") {
		t.Fatal("cannot set a business up")
	}
	return grant
}

// call returns the result of a call over REST, or an error for anything else.
func (in *installation) call(key, capability, arguments, idempotencyKey string) ([]byte, error) {
	request, err := http.NewRequest(http.MethodPost, *in.url.Load()+tools.TenantEndpoint.RESTPath+"/"+capability, strings.NewReader(arguments))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + key}, "Content-Type": {"application/json"}, "Idempotency-Key": {idempotencyKey}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = errors.New(response.Status)
	}
	return body, err
}

func (in *installation) propose(t *testing.T, grant grantReport, capability, arguments string) string {
	t.Helper()
	var proposed api.Proposed
	body, err := in.call(grant.APIKey, capability, arguments, arguments)
	if err != nil || json.Unmarshal(body, &proposed) != nil {
		t.Fatalf("%s gave %s, %v", capability, body, err)
	}
	return proposed.Proposal.ID
}

func TestAdminWorksBesideARunningServer(t *testing.T) {
	t.Parallel()
	in := install(t)
	grant := in.business(t)
	if want := *in.url.Load() + tools.TenantEndpoint.MCPPath; grant.MCPURL != want {
		t.Errorf("mcpUrl is %s, want %s", grant.MCPURL, want)
	}
	rename := func(name string) string { return in.propose(t, grant, tools.BusinessUpdate.ID, `{"name": "`+name+`"}`) }
	first, second, third := rename("First"), rename("Second"), rename("Third")
	for _, step := range []struct{ args, want string }{
		{"approve " + first, "true executed"},
		{"approve " + second, "false pending"}, // Its effects have changed.
		{"approve " + second, "true executed"},
		{"approve " + second, "false proposal-state"},
		{"reject " + third + " --reason=No", "true rejected"},
		{"reject prp_none", "false not-found"},
	} {
		var out struct {
			Proposal api.Proposal `json:"proposal"`
			Error    api.Problem  `json:"error"`
		}
		ok := in.admin(t, &out, append([]string{"proposal"}, strings.Fields(step.args)...)...)
		if got := fmt.Sprint(ok, " ", out.Proposal.Status, out.Error.Code); got != step.want {
			t.Errorf("proposal %s gave %s, want %s", step.args, got, step.want)
		}
	}
	in.admin(t, &revokeReport{}, "grant", "revoke", grant.GrantID)
	if _, err := in.call(grant.APIKey, tools.GrantGet.ID, "{}", ""); err == nil || !strings.HasPrefix(err.Error(), "401") {
		t.Errorf("after the revoke: %v", err)
	}
}

func TestKillingTheServerOrPostgreSQLUnderLoadLosesNothingThatWasAnswered(t *testing.T) {
	t.Parallel()
	in := install(t)
	grant := in.business(t)
	var made proposalReport
	in.admin(t, &made, "proposal", "approve",
		in.propose(t, grant, tools.ProposalsGroup.ID, `{"steps": [{"id": "customers.save", "arguments": {"name": "Ida Berg"}}, `+
			`{"id": "forms.save", "arguments": {"key": "note", "name": "Note", "questions": [{"key": "text", "label": "Text", "type": "text"}]}}]}`))
	_, rest, _ := bytes.Cut(made.Proposal.Result, []byte(`"cus_`))
	submission := fmt.Sprintf(`{"form": "note", "customerId": "cus_%.20s", "answers": {"text": "Hello"}}`, rest)

	var reads, writes, keys atomic.Int64
	var done atomic.Bool
	var callers sync.WaitGroup
	defer callers.Wait()
	defer done.Store(true)
	for range 8 {
		callers.Go(func() {
			for !done.Load() {
				if _, err := in.call(grant.APIKey, tools.BusinessGet.ID, "{}", ""); err == nil {
					reads.Add(1)
				}
				if _, err := in.call(grant.APIKey, tools.FormsSubmit.ID, submission, fmt.Sprint(keys.Add(1))); err == nil {
					writes.Add(1)
				} else {
					time.Sleep(10 * time.Millisecond)
				}
			}
		})
	}
	moreWrites := func() {
		t.Helper()
		for want, deadline := writes.Load()+100, time.Now().Add(2*time.Minute); writes.Load() < want; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the server is not taking writes")
			}
		}
	}
	moreWrites()
	in.kill()
	in.start(t)
	moreWrites()
	pgtest.Kill(t, in.state)
	moreWrites()
	done.Store(true)
	callers.Wait()

	database, err := datastore.Attach(t.Context(), postgres.Config{StateDir: in.state})
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	var auditedReads, auditedWrites, responses, results, uncounted int64
	if err := database.Owner.QueryRow(t.Context(), `SELECT
		(SELECT count(*) FROM audit WHERE action = 'business.get'),
		(SELECT count(*) FROM audit WHERE action = 'forms.submit' AND outcome = 'ok'),
		(SELECT count(*) FROM form_responses),
		(SELECT count(result) - 1 FROM idempotency),
		(SELECT count(*) FROM audit a, grants g WHERE a.actor_id = g.id AND (a.at AT TIME ZONE 'UTC')::date = g.call_day) - (SELECT calls FROM grants)`,
	).Scan(&auditedReads, &auditedWrites, &responses, &results, &uncounted); err != nil {
		t.Fatal(err)
	}
	t.Logf("answered %d reads and %d writes; audited %d and %d", reads.Load(), writes.Load(), auditedReads, auditedWrites)
	if auditedReads < reads.Load() || auditedWrites < writes.Load() {
		t.Error("an answered call has no audit row")
	}
	if responses != auditedWrites || results != auditedWrites || uncounted != 0 {
		t.Errorf("%d audited writes left %d responses and %d stored results, and %d calls went uncounted",
			auditedWrites, responses, results, uncounted)
	}
}
