package paths_test

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/remote"
	"example.com/lattice/internal/tool"
)

// call is one call of a tool, and the name under which it is timed.
type call struct {
	name      string
	endpoint  *tool.Endpoint
	tool      *tool.Tool
	arguments string
	// key is empty on the endpoints that take no grant.
	key string
}

// carrier is an interface through which tools are called.
type carrier struct {
	via    string
	costly bool
	// send times the call, and returns its result. It fails unless there is one.
	send func(t testing.TB, w *world, via string, c call) []byte
}

var (
	rest     = carrier{via: "REST", send: overREST}
	carriers = []carrier{
		{via: "MCP " + mcp.Modern, send: overModernMCP},
		{via: "MCP " + mcp.NewestLegacy, send: overLegacyMCP},
		rest,
		{via: "lattice mcp", send: overStdio},
		{via: "lattice call", costly: true, send: overShell},
	}
)

func (c call) client(w *world) servertest.Client {
	if c.key == "" {
		return w.Client
	}
	return w.Bearer(c.key)
}

// advertised returns the call as MCP has it: what has no name of its own is invoked.
func (c call) advertised() (name, arguments string) {
	if c.tool.Name != "" {
		return c.tool.Name, c.arguments
	}
	return tools.Invoke.Name, fmt.Sprintf(`{"id":%q,"arguments":%s,"idempotencyKey":%q}`, c.tool.ID, c.arguments, rand.Text())
}

var modernMeta = fmt.Sprintf(`,"_meta":{%q:%q,%q:{}}`, mcp.MetaVersion, mcp.Modern, mcp.MetaCapabilities)

func (c call) message(meta string) string {
	name, arguments := c.advertised()
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{"name":%q,"arguments":%s%s}}`, mcp.MethodCallTool, name, arguments, meta)
}

// exchange times one HTTP request, which must succeed or redirect.
func (w *world) exchange(t testing.TB, p path, send func() *servertest.Reply) (reply *servertest.Reply) {
	t.Helper()
	w.time(p.via, p.name, func() { reply = send() })
	if reply.Status >= http.StatusBadRequest {
		t.Fatalf("%s: %s", p, reply)
	}
	return reply
}

func (w *world) post(t testing.TB, p path, client servertest.Client, to, body string) []byte {
	t.Helper()
	return w.exchange(t, p, func() *servertest.Reply { return client.Do(t, http.MethodPost, to, body) }).Result
}

func overREST(t testing.TB, w *world, via string, c call) []byte {
	t.Helper()
	return w.post(t, path{via, c.name}, c.client(w).With("Idempotency-Key", rand.Text()), c.endpoint.RESTPath+"/"+c.tool.ID, c.arguments)
}

func overModernMCP(t testing.TB, w *world, via string, c call) []byte {
	t.Helper()
	name, _ := c.advertised()
	client := c.client(w).With(mcp.HeaderVersion, mcp.Modern).With(mcp.HeaderMethod, mcp.MethodCallTool).With(mcp.HeaderName, name)
	return structured(t, w.post(t, path{via, c.name}, client, c.endpoint.MCPPath, c.message(modernMeta)))
}

func overLegacyMCP(t testing.TB, w *world, via string, c call) []byte {
	t.Helper()
	return structured(t, w.post(t, path{via, c.name}, c.client(w).With(mcp.HeaderVersion, mcp.NewestLegacy), c.endpoint.MCPPath, c.message("")))
}

func structured(t testing.TB, message []byte) []byte {
	t.Helper()
	var reply struct {
		Result struct {
			Structured jsontext.Value `json:"structuredContent"`
			IsError    bool           `json:"isError"`
		} `json:"result"`
	}
	if err := json.Unmarshal(message, &reply); err != nil || reply.Result.IsError || reply.Result.Structured == nil {
		t.Fatalf("want a result, got %s", message)
	}
	return reply.Result.Structured
}

// bridge is a running lattice mcp.
type bridge struct {
	in  io.Writer
	out *bufio.Reader
}

func lattice(ctx context.Context, key string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, *program, args...)
	// Nothing else is passed on, so that no LATTICE_ variable can point it at another server or database.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), remote.KeyVariable + "=" + key}
	return cmd
}

func overStdio(t testing.TB, w *world, via string, c call) []byte {
	t.Helper()
	url := w.URL + c.endpoint.MCPPath
	b := w.bridges[url+c.key]
	if b == nil {
		cmd := lattice(t.Context(), c.key, "mcp", url)
		in, err := cmd.StdinPipe()
		check(t, err)
		out, err := cmd.StdoutPipe()
		check(t, err)
		check(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() }) // The end of its context has killed it.
		b = &bridge{in, bufio.NewReader(out)}
		w.bridges[url+c.key] = b
	}
	var line []byte
	var err error
	w.time(via, c.name, func() {
		if _, err = fmt.Fprintln(b.in, c.message(modernMeta)); err == nil {
			line, err = b.out.ReadBytes('\n')
		}
	})
	check(t, err)
	return structured(t, line)
}

func overShell(t testing.TB, w *world, via string, c call) []byte {
	t.Helper()
	name, arguments := c.advertised()
	return w.command(t, path{via, c.name}, lattice(t.Context(), c.key, "call", w.URL+c.endpoint.MCPPath, name, arguments))
}
