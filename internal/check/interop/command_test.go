package interop

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestCallCommand(t *testing.T) {
	t.Parallel()
	url := startKnowledge(t).url
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("{\"id\": \"gst\"}\r\n")
	if err != nil {
		t.Fatal(err)
	}
	const topic = `"id": "gst"`
	for name, tc := range map[string]struct {
		args           []string
		stdin          string
		stdout, stderr string
	}{
		"arguments":      {args: []string{url, "get_topic", `{"id":"gst"}`}, stdout: topic},
		"no arguments":   {args: []string{url, "get_product_overview"}, stdout: topic},
		"standard input": {args: []string{url, "get_topic", "-"}, stdin: `{"id":"gst"}`, stdout: topic},
		"with a BOM":     {args: []string{url, "get_topic", "-"}, stdin: "\uFEFF{\"id\":\"gst\"}\r\n", stdout: topic},
		"in UTF-16":      {args: []string{url, "get_topic", "-"}, stdin: utf16, stdout: topic},
		"problem": {
			args:   []string{url, "get_topic", `{"id":"nothing"}`},
			stdout: `"code": "topic_not_found"`, stderr: "(topic_not_found, HTTP 404)",
		},
		"empty input":    {args: []string{url, "get_topic", "-"}, stderr: "must be one JSON object"},
		"broken JSON":    {args: []string{url, "get_topic", "{id: gst}"}, stderr: "must be one JSON object"},
		"too large":      {args: []string{url, "get_topic", "-"}, stdin: `{"id":"` + strings.Repeat("x", 4<<20) + `"}`, stderr: "body-too-large"},
		"unknown tool":   {args: []string{url, "get_tópic"}, stderr: "tool"},
		"wrong path":     {args: []string{url + "x", "get_topic"}, stderr: "HTTP 404"},
		"not an address": {args: []string{"get_topic", "{}"}, stderr: "http or https address"},
	} {
		t.Run(name, func(t *testing.T) {
			var stdout, stderr bytes.Buffer
			cmd := exec.Command(lattice(t), append([]string{"call"}, tc.args...)...)
			cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(tc.stdin), &stdout, &stderr
			err := cmd.Run()
			if (err != nil) != (tc.stderr != "") || !holds(stdout.String(), tc.stdout) || !holds(stderr.String(), tc.stderr) {
				t.Errorf("exit: %v\nstdout: %s\nwant: %s\nstderr: %s\nwant: %s", err, &stdout, tc.stdout, &stderr, tc.stderr)
			}
		})
	}
}

// holds reports whether got contains want, and is empty if want is.
func holds(got, want string) bool {
	return strings.Contains(got, want) && (want != "" || got == "")
}

func TestMCPCommandEndsCleanlyOnASignal(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), lattice(t), "mcp", startKnowledge(t).url)
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	fmt.Fprintln(stdin, `{"jsonrpc":"2.0","id":1,"method":"ping"}`)
	if got, err := bufio.NewReader(stdout).ReadString('\n'); !strings.Contains(got, `"id":1,"result"`) {
		t.Errorf("got %q, %v", got, err)
	}
	if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
