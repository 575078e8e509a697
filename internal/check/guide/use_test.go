package guide

import (
	"bufio"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/webtest"
)

// run starts the project with make run, and returns a function that finds what it printed after a label.
func run(t *testing.T, dir string) (printed func(label string) string) {
	server := exec.Command("make", "run", "ARGS=--addr 127.0.0.1:0 --state "+pgtest.StateDir(t))
	server.Dir, server.Stderr = dir, t.Output()
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGTERM) // It may have failed already.
		_ = server.Wait()                                      // make reports the signal.
	})
	var welcome strings.Builder
	for lines := bufio.NewScanner(out); lines.Scan() && !strings.HasPrefix(lines.Text(), "A client that only"); {
		fmt.Fprintln(&welcome, lines.Text())
	}
	return func(label string) string {
		match := regexp.MustCompile(label + ` +(\S+)`).FindStringSubmatch(welcome.String())
		if match == nil {
			t.Fatalf("make run printed no %s:\n%s", label, &welcome)
		}
		return match[1]
	}
}

// useAsAnAgentAndAPerson proposes with the official Go client, and approves in Chromium.
func useAsAnAgentAndAPerson(t *testing.T, dir string) {
	printed := run(t, dir)
	key := oauth2.StaticTokenSource(&oauth2.Token{AccessToken: printed("Sample key")})
	transport := &mcp.StreamableClientTransport{Endpoint: printed("Tenant MCP"), HTTPClient: oauth2.NewClient(t.Context(), key)}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "guide", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	check(t, err)
	defer session.Close()
	invoke := func(id, arguments string) string {
		t.Helper()
		in := api.InvokeInput{ID: id, Arguments: jsontext.Value(arguments), IdempotencyKey: &id}
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "lattice_invoke", Arguments: asMap(t, in)})
		check(t, err)
		text := result.Content[0].(*mcp.TextContent).Text
		if result.IsError {
			t.Fatalf("%s: %s", id, text)
		}
		return text
	}

	var proposed api.Proposed
	check(t, json.Unmarshal([]byte(invoke("tickets.open", `{"subject": "The <b>lift</b> is stuck", "urgent": true}`)), &proposed))
	if tickets := invoke("tickets.list", `{}`); tickets != `{"items":[]}` {
		t.Fatalf("before approval: %s", tickets)
	}

	browser := webtest.New(t)
	browser.Open(printed("Sample sign-in"))
	browser.Click("Sign in")
	browser.Open(proposed.Proposal.ReviewURL)
	browser.Sees("Open an urgent ticket: The <b>lift</b> is stuck", "Someone may spend time")
	browser.Click("Approve")
	browser.Sees("Approved")
	if tickets := invoke("tickets.list", `{"urgent": true}`); !strings.Contains(tickets, "is stuck") {
		t.Errorf("after approval: %s", tickets)
	}

	browser.Click("Actions")
	browser.Sees("Report a fault", "Add a note")
	browser.Click("Agents")
	browser.Click("Sample key")
	browser.Sees("Report a fault", "List the help desk's tickets")
}

// asMap is for the SDK, which encodes with a package that does not know jsontext.
func asMap(t *testing.T, in api.InvokeInput) (arguments map[string]any) {
	data, err := json.Marshal(in)
	check(t, err)
	check(t, json.Unmarshal(data, &arguments))
	return arguments
}
