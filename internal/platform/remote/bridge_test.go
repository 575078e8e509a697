package remote

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

var quiet = slog.New(slog.DiscardHandler)

// mirror answers with the MCP headers that it got, over several lines.
func mirror(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, "{\"result\": {\n\"protocolVersion\": \"2025-06-18\",\n\"saw\": %q}}\n",
		r.Header.Get("MCP-Protocol-Version")+"|"+r.Header.Get("Mcp-Method")+"|"+r.Header.Get("Mcp-Name"))
}

func mirrored(id, saw string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"result":{"protocolVersion":"2025-06-18","saw":"` + saw + `"}}` + "\n"
}

func modern(method, fields string) string {
	return `{"id":1,"method":"` + method + `","params":{` + fields + `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}`
}

func TestBridgeTranscripts(t *testing.T) {
	const initialize = `{"id":0,"method":"initialize","params":{"protocolVersion":"2099-01-01"}}` + "\n"
	c := dial(t, serve(t, mirror), "")
	for name, tc := range map[string]struct{ in, want string }{
		"no version":         {`{"id":1,"method":"tools/list"}`, mirrored("1", "||")},
		"negotiated version": {initialize + `{"id":1,"method":"ping"}`, mirrored("0", "||") + mirrored("1", "2025-06-18||")},
		"initialized again":  {initialize + initialize, mirrored("0", "||") + mirrored("0", "||")},
		"own version wins":   {initialize + modern("tools/list", ""), mirrored("0", "||") + mirrored("1", "2026-07-28|tools/list|")},
		"tool": {
			modern("tools/call", `"name":"get_topic","arguments":{"name":"x"},`), mirrored("1", "2026-07-28|tools/call|get_topic"),
		},
		"resource": {
			modern("resources/read", `"uri":"latticekit://docs/a",`), mirrored("1", "2026-07-28|resources/read|latticekit://docs/a"),
		},
		"name not in ASCII":  {modern("tools/call", `"name":"é",`), mirrored("1", "2026-07-28|tools/call|=?base64?w6k=?=")},
		"name with a break":  {modern("tools/call", `"name":"a\nb",`), mirrored("1", "2026-07-28|tools/call|=?base64?YQpi?=")},
		"name with a margin": {modern("tools/call", `"name":" a",`), mirrored("1", "2026-07-28|tools/call|=?base64?IGE=?=")},
		"name like base64": {
			modern("tools/call", `"name":"=?base64?a?=",`), mirrored("1", "2026-07-28|tools/call|=?base64?PT9iYXNlNjQ/YT89?="),
		},
		"name of a wrong type": {modern("tools/call", `"name":[7],`), mirrored("1", "2026-07-28|tools/call|")},
		"faults of the server's to find": {
			`{"params":[1],"method":7,"method":{},"id":1}`, mirrored("1", "||"),
		},
		"id byte for byte":        {`{"id":"\u0041<","method":"ping"}`, mirrored(`"\u0041<"`, "||")},
		"BOM, CRLF, blank lines":  {"\uFEFF{\"id\":1,\"method\":\"ping\"}\r\n\r\n\n", mirrored("1", "||")},
		"notification":            {`{"method":"notifications/initialized"}`, ""},
		"response":                {`{"id":1,"result":{}}`, ""},
		"cancelling what is gone": {`{"method":"notifications/cancelled","params":{"requestId":4}}`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got, _ := pipe(t, c, tc.in); got != tc.want {
				t.Errorf("got  %swant %s", got, tc.want)
			}
		})
	}
}

func TestBridgeRefusesALineAndGoesOn(t *testing.T) {
	c := dial(t, serve(t, mirror), "")
	for name, tc := range map[string]struct{ in, want string }{
		"not JSON":  {"hello", `"id":null,"error":{"code":-32700`},
		"cut short": {`{"id":5,"method":"pi`, `"id":5,"error":{"code":-32700`},
		"batch":     {`[{"id":5,"method":"ping"}]`, `"id":null,"error":{"code":-32600,"message":"Batches`},
		"null":      {"null", `"id":null,"error":{"code":-32600`},
		"too long": {
			`{"id":5,"method":"` + strings.Repeat("x", MaxMessage+1<<20) + `"}`,
			`"id":5,"error":{"code":-32600,"message":"The message is over the limit of 64 MiB.`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			out, _ := pipe(t, c, tc.in+"\n"+`{"id":1,"method":"ping"}`)
			if first, rest, _ := strings.Cut(out, "\n"); !strings.Contains(first, tc.want) || rest != mirrored("1", "||") {
				t.Errorf("got %swant %s, then a result", out, tc.want)
			}
		})
	}
}

func TestBridgeCarriesLargeMessagesUnchanged(t *testing.T) {
	c := dial(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"result":%s}`, readBody(t, r))
	}), "")
	in := `{"method":"tools/call","params":{"arguments":{"csv":"` + strings.Repeat("é", 4<<20) + `"}},"id":1}`
	if out, _ := pipe(t, c, in); out != `{"jsonrpc":"2.0","id":1,"result":`+in+"}\n" {
		t.Errorf("sent %d bytes, got %d: %.200s", len(in), len(out), out)
	}
}

func TestBridgeAnswersEveryRequestBeforeItEnds(t *testing.T) {
	const n = 3 * maxPending
	var in strings.Builder
	for id := range n {
		fmt.Fprintf(&in, `{"id":%d,"method":"ping"}`+"\n", id)
	}
	out, _ := pipe(t, dial(t, serve(t, mirror), ""), in.String())
	for id := range n {
		if count := strings.Count(out, mirrored(fmt.Sprint(id), "||")); count != 1 {
			t.Fatalf("request %d has %d replies", id, count)
		}
	}
}

func TestBridgeLogsAFailedNotification(t *testing.T) {
	out, log := pipe(t, dial(t, serve(t, answer(503, "")), ""), `{"method":"notifications/initialized"}`)
	if out != "" || !strings.Contains(log, "HTTP 503") {
		t.Errorf("wrote %q, logged %q", out, log)
	}
}

func TestBridgeOvertakesAndCancelsASlowRequest(t *testing.T) {
	arrived, dropped := make(chan struct{}), make(chan struct{})
	c := dial(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(readBody(t, r), "slow") {
			mirror(w, r)
			return
		}
		close(arrived)
		<-r.Context().Done()
		close(dropped)
	}), "")
	stdin, send := io.Pipe()
	receive, stdout := io.Pipe()
	go func() { stdout.CloseWithError(c.Bridge(t.Context(), stdin, stdout, quiet)) }()
	replies := bufio.NewReader(receive)

	fmt.Fprintln(send, `{"id":"7","method":"slow"}`)
	<-arrived
	fmt.Fprintln(send, `{"id":7,"method":"ping"}`)
	if got, err := replies.ReadString('\n'); got != mirrored("7", "||") {
		t.Fatalf("got %q, %v", got, err)
	}
	fmt.Fprintln(send, `{"method":"notifications/cancelled","params":{"requestId": "7"}}`)
	<-dropped
	send.Close()
	if rest, err := io.ReadAll(replies); len(rest) > 0 || err != nil {
		t.Errorf("after cancelling: %q, %v", rest, err)
	}
}

func TestBridgeStopsWhileItsInputIsOpen(t *testing.T) {
	c := dial(t, serve(t, mirror), "")
	idle, send := io.Pipe()
	defer send.Close()

	receive, stdout := io.Pipe()
	receive.Close()
	in := io.MultiReader(strings.NewReader(`{"id":1,"method":"ping"}`+"\n"), idle)
	if err := c.Bridge(t.Context(), in, stdout, quiet); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("with the output closed: %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := c.Bridge(ctx, idle, io.Discard, quiet); !errors.Is(err, context.Canceled) {
		t.Errorf("with the context ended: %v", err)
	}
}

// FuzzMessage checks that any line gives headers that HTTP can carry, and a reply on one line.
func FuzzMessage(f *testing.F) {
	f.Add([]byte(modern("tools/call", `"name":"a\r\nb",`)))
	f.Add([]byte(`{"id":"\ud800","params":{"_meta":7},"id":[1`))
	f.Fuzz(func(t *testing.T, line []byte) {
		m, fault := parseMessage(line)
		for name, values := range m.header("") {
			if strings.ContainsFunc(values[0], func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Errorf("%s: %q", name, values[0])
			}
		}
		out, err := reply{Error: fault}.line(m.ID)
		if err != nil || bytes.Count(out, []byte("\n")) != 1 || !jsontext.Value(out).IsValid(lenient) {
			t.Errorf("reply %q, %v", out, err)
		}
	})
}
