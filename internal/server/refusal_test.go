package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

const topicPath = "/api/v1/get_topic"

func goesOn(t *testing.T, s *servertest.Server) {
	t.Helper()
	servertest.Call(t, s.Client, tools.GetTopic, api.GetTopicInput{ID: "gst"})
}

func TestBadInputIsRefusedByName(t *testing.T) {
	s := start(t)
	deep := strings.Repeat("[", 30_000) + strings.Repeat("]", 30_000)
	large := `{"id":"` + strings.Repeat("x", 4<<20) + `"}`
	ping := `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	for _, c := range []struct {
		why, path, body, header string
		status                  int
		says                    string
	}{
		{"broken JSON", "/mcp", `{"jsonrpc":"2.0",}`, "", 400, "-32700"},
		{"broken JSON", topicPath, `{"id":}`, "", 400, "malformed-request"},
		{"a key twice", topicPath, `{"id":"a","id":"b"}`, "", 400, "same key twice"},
		{"invalid UTF-8", topicPath, "{\"id\":\"\xff\"}", "", 400, "UTF-8"},
		{"an unknown argument", topicPath, `{"idd":"gst"}`, "", 422, "/idd"},
		{"a wrong type", "/mcp", ping, "Content-Type: text/plain", 415, "application/json"},
		{"a wrong version", "/mcp", ping, "MCP-Protocol-Version: 1.0", 400, "-32022"},
		{"a header that is not UTF-8", "/mcp", ping, "MCP-Protocol-Version: \xff", 400, "-32022"},
		{"oversize headers", "/mcp", ping, "X-Padding: " + strings.Repeat("x", 40<<10), 431, "Too Large"},
		{"oversize", "/mcp", large, "", 413, "65536 bytes"},
		{"oversize", topicPath, large, "", 413, "65536 bytes"},
		{"deep nesting", "/mcp", deep, "", 400, "64 levels"},
		{"deep nesting", topicPath, deep, "", 400, "64 levels"},
	} {
		client := s.Client
		if key, value, ok := strings.Cut(c.header, ": "); ok {
			client = client.With(key, value)
		}
		if got := client.Do(t, http.MethodPost, c.path, c.body); got.Status != c.status || !strings.Contains(got.Body, c.says) {
			t.Errorf("%s at %s: want %d and %q, got %s", c.why, c.path, c.status, c.says, got)
		}
		goesOn(t, s)
	}
	if log := s.Log(); log != "" {
		t.Errorf("a caller's mistakes were logged: %s", log)
	}
}

func TestTheBodyLimitIsExact(t *testing.T) {
	s := start(t)
	full := gst + strings.Repeat(" ", int(tools.KnowledgeEndpoint.MaxBody)-len(gst))
	s.Do(t, http.MethodPost, topicPath, full).Decode(t, &api.GetTopicOutput{})
	s.Do(t, http.MethodPost, topicPath, full+" ").Refused(t, problems.ErrBodyTooLarge)
}

// rawClient sends a request a piece at a time.
type rawClient struct {
	net.Conn
	replies *bufio.Reader
}

func begin(t *testing.T, s *servertest.Server, path, rest string) rawClient {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if err := conn.SetDeadline(time.Now().Add(30 * time.Second)); err != nil {
		t.Fatal(err)
	}
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n%s", path, rest)
	return rawClient{conn, bufio.NewReader(conn)}
}

func (c rawClient) expect(t *testing.T, status int, says string) {
	t.Helper()
	reply, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		t.Fatalf("want HTTP %d: %v", status, err)
	}
	defer reply.Body.Close()
	if body, _ := io.ReadAll(reply.Body); reply.StatusCode != status || !strings.Contains(string(body), says) {
		t.Errorf("want %d and %q, got %d %s", status, says, reply.StatusCode, body)
	}
}

func TestOversizeIsRefusedWithoutWaitingForTheRest(t *testing.T) {
	s := start(t, func(c *server.Config) { c.ReadTimeout = time.Hour })
	for _, path := range []string{"/mcp", topicPath} {
		begin(t, s, path, "Content-Length: 70000\r\n\r\n").expect(t, 413, "body-too-large")
		begin(t, s, path, "Transfer-Encoding: chunked\r\n\r\nfffff\r\n"+strings.Repeat(" ", 70_000)).expect(t, 413, "body-too-large")
	}
	goesOn(t, s)
}

func TestASlowSenderIsTimedOut(t *testing.T) {
	s := start(t, func(c *server.Config) { c.ReadTimeout = time.Second })
	slowMCP := begin(t, s, "/mcp", "Content-Length: 100\r\n\r\n{")
	slowREST := begin(t, s, topicPath, "Content-Length: 100\r\n\r\n{")
	slowHeaders := begin(t, s, "/mcp", "")
	goesOn(t, s)
	slowMCP.expect(t, 408, "request-timeout")
	slowREST.expect(t, 408, "request-timeout")
	if _, err := io.ReadAll(slowHeaders); err != nil {
		t.Errorf("a connection that never finished its headers was kept: %v", err)
	}
}

func TestStoppingLetsARequestFinish(t *testing.T) {
	s := start(t)
	underWay := begin(t, s, topicPath, fmt.Sprintf("Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(gst)))
	underWay.expect(t, http.StatusContinue, "")
	go s.Stop()
	for {
		conn, err := net.Dial("tcp", underWay.RemoteAddr().String())
		if err != nil {
			break
		}
		conn.Close()
		time.Sleep(5 * time.Millisecond)
	}
	fmt.Fprint(underWay, gst)
	underWay.expect(t, http.StatusOK, `"gst"`)
}

func TestAFaultyBrandFileStopsTheStart(t *testing.T) {
	file := filepath.Join(t.TempDir(), "brand.yaml")
	if err := os.WriteFile(file, []byte("id: brand\nname: Brand\ntopicks: []\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	config := server.Config{Addr: "127.0.0.1:0", Endpoints: []string{knowledgeOnly}}
	config.Knowledge = filepath.Dir(file)
	_, err := server.New(t.Context(), config)
	if err == nil || !strings.Contains(err.Error(), file+":3:") {
		t.Errorf("want the file and line, got %v", err)
	}
}

func TestEveryWrongSettingIsNamed(t *testing.T) {
	_, err := server.New(t.Context(), server.Config{
		Addr: "127.0.0.1:0", BaseURL: "https://lattice.example/path", Endpoints: []string{"knowlege"},
		RateLimit: -1, TrustedProxies: []string{"proxy"}, AllowOrigins: []string{"app.example"},
	})
	for _, flag := range []string{"--base-url", "--endpoints", "--rate-limit", "--trusted-proxies", "--allow-origin"} {
		if err == nil || !strings.Contains(err.Error(), flag+": ") {
			t.Errorf("%s is not named in %v", flag, err)
		}
	}
}
