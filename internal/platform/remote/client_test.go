package remote

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool/problem"
)

const testKey = "lk_secret"

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/mcp"
}

func dial(t *testing.T, address, key string) *Client {
	t.Helper()
	c, err := New(address, key)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// answer is a server that always gives one response. Headers are names and values in turn.
func answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		w.Write([]byte(body))
	}
}

// pipe bridges the whole of input, and returns what was written and what was logged.
func pipe(t *testing.T, c *Client, input string) (out, log string) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if err := c.Bridge(t.Context(), strings.NewReader(input), &stdout, slog.New(slog.NewTextHandler(&stderr, nil))); err != nil {
		t.Fatal(err)
	}
	return stdout.String(), stderr.String()
}

func TestNewRefusesWithoutEchoing(t *testing.T) {
	for _, tc := range []struct{ address, key, want string }{
		{"localhost:8080/mcp", "", "whole http or https address"},
		{"ftp://lattice.example/mcp", "", "whole http or https address"},
		{testKey, "", "whole http or https address"},
		{"https://me:" + testKey + "@lattice.example/mcp", "", "put the key in LATTICE_API_KEY"},
		{"https://lattice.example/mcp", "Bearer " + testKey, "the key alone"},
		{"https://lattice.example/mcp", testKey + "\nX: y", "the key alone"},
	} {
		_, err := New(tc.address, tc.key)
		if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), testKey) {
			t.Errorf("New(%q, %q) = %v, want %q and no key", tc.address, tc.key, err, tc.want)
		}
	}
}

func TestExposesKey(t *testing.T) {
	for address, want := range map[string]bool{
		"http://lattice.example/mcp":   true,
		"http://localhost.example/mcp": true,
		"https://lattice.example/mcp":  false,
		"http://127.0.0.1:8080/mcp":    false,
		"http://[::1]:8080/mcp":        false,
		"http://a.LOCALHOST/mcp":       false,
	} {
		if got := dial(t, address, testKey).ExposesKey(); got != want {
			t.Errorf("%s: ExposesKey() = %v", address, got)
		}
		if dial(t, address, "").ExposesKey() {
			t.Errorf("%s: exposes a key that it lacks", address)
		}
	}
}

func TestFailuresBecomeErrorsWithTheRequestsID(t *testing.T) {
	const limited = `{"code":"rate-limited","status":429,"detail":"Used up.","action":"Wait."}`
	const wrongMethod = `{"code":"method-not-allowed","status":405}`
	gone := httptest.NewServer(nil)
	gone.Close()
	for name, tc := range map[string]struct {
		address, key string
		code         int
		want, data   string
	}{
		"no key":      {address: serve(t, answer(401, "")), want: "Set LATTICE_API_KEY"},
		"refused key": {address: serve(t, answer(401, `{"error":"invalid_token"}`)), key: testKey, want: "LATTICE_API_KEY was refused"},
		"problem": {
			address: serve(t, answer(429, limited, "Retry-After", "17")),
			want:    "Used up. Wait. (rate-limited, HTTP 429)", data: limited,
		},
		"the server's home page": {address: serve(t, answer(405, wrongMethod)), want: checkURL, data: wrongMethod},
		"proxy's rate limit":     {address: serve(t, answer(429, "", "Retry-After", "17")), want: "Try again in 17 s."},
		"error with no id": {
			address: serve(t, answer(400, `{"id":null,"error":{"code":-32022,"message":"Unsupported.","data":{"supported":[]}}}`)),
			code:    -32022, want: "Unsupported.", data: `{"supported":[]}`,
		},
		"proxy's page":       {address: serve(t, answer(503, "<h1>Down</h1>")), want: "HTTP 503, with no MCP reply. Try again shortly."},
		"proxy's size limit": {address: serve(t, answer(413, "")), want: "Send less"},
		"web page":           {address: serve(t, answer(200, "<h1>Home</h1>")), want: "Check that the URL is an MCP endpoint"},
		"no reply":           {address: serve(t, answer(202, "")), want: "HTTP 202"},
		"event stream":       {address: serve(t, answer(200, "", "Content-Type", "text/event-stream")), want: "event stream"},
		"cut short":          {address: serve(t, answer(200, "{", "Content-Length", "9")), want: "The call may have run"},
		"nothing listening":  {address: gone.URL + "/mcp?key=" + testKey, key: testKey, want: "that the server is running"},
	} {
		t.Run(name, func(t *testing.T) {
			out, log := pipe(t, dial(t, tc.address, tc.key), `{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/list"}`)
			var got struct {
				ID    jsontext.Value `json:"id"`
				Error mcp.Error      `json:"error"`
			}
			if err := json.Unmarshal([]byte(out), &got); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			if tc.code == 0 {
				tc.code = mcp.CodeInternalError
			}
			if string(got.ID) != "9007199254740993" || got.Error.Code != tc.code ||
				!strings.Contains(got.Error.Message, tc.want) || string(got.Error.Data) != tc.data {
				t.Errorf("got %s\nwant code %d, %q and data %s", out, tc.code, tc.want, tc.data)
			}
			if strings.Contains(out+log, testKey) {
				t.Errorf("the key was printed: %s%s", out, log)
			}
		})
	}
}

func TestKeyGoesToTheEndpointAlone(t *testing.T) {
	var followed atomic.Bool
	target := serve(t, func(http.ResponseWriter, *http.Request) { followed.Store(true) })
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization"); got != "Bearer "+testKey {
			t.Errorf("Authorization = %q", got)
		}
		http.Redirect(w, r, target, http.StatusTemporaryRedirect)
	})
	_, err := dial(t, address, testKey+"\r\n").Call(t.Context(), "get_topic", nil)
	if followed.Load() || err == nil || !strings.Contains(err.Error(), "redirects to "+target) {
		t.Errorf("followed = %v, error = %v", followed.Load(), err)
	}
}

func TestCallKeepsNumbersExact(t *testing.T) {
	c := dial(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		var req callRequest
		if err := json.UnmarshalRead(r.Body, &req); err != nil {
			t.Error(err)
		}
		w.Write([]byte(`{"result":{"structuredContent":` + string(req.Params.Arguments) + `}}`))
	}), "")
	got, err := c.Call(t.Context(), "echo", jsontext.Value(" {\n\"n\": 9007199254740993}\r\n"))
	if err != nil || string(got) != `{"n":9007199254740993}` {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCallReturnsTheProblemAndItsResult(t *testing.T) {
	const structured = `{"error":{"code":"not-found","status":404,"extra":1}}`
	c := dial(t, serve(t, answer(200, `{"result":{"isError":true,"structuredContent":`+structured+`}}`)), "")
	got, err := c.Call(t.Context(), "get_topic", nil)
	if string(got) != structured || !errors.Is(err, &problem.Type{Code: "not-found"}) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCallRefusesBadArgumentsUnsent(t *testing.T) {
	c := dial(t, serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a call was sent") }), "")
	for _, arguments := range []string{"", " ", "GST", "[]", "null", "{query: GST}", `{"a":1`, "{}{}", `{"a":1,"a":2}`, "{\"a\":\"\xff\"}"} {
		_, err := c.Call(t.Context(), "search_knowledge", jsontext.Value(arguments))
		if err == nil || !strings.Contains(err.Error(), "must be one JSON object") {
			t.Errorf("%q: %v", arguments, err)
		}
	}
}

func TestEarlyRefusalOfALargeBodyIsHeard(t *testing.T) {
	c := dial(t, serve(t, answer(413, "")), "")
	_, err := c.Call(t.Context(), "import", jsontext.Value(`{"csv":"`+strings.Repeat("x", 12<<20)+`"}`))
	if err == nil || !strings.Contains(err.Error(), "HTTP 413") {
		t.Error(err)
	}
}

func readBody(t *testing.T, r *http.Request) string {
	t.Helper()
	body, err := io.ReadAll(r.Body)
	if err != nil {
		t.Error(err)
	}
	return string(body)
}
