package wiretest

import (
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the replies in transcripts")

var headerLine = regexp.MustCompile(`^([\w-]+):(?: (.*))?$`)

// Play checks handler against the transcripts that match pattern.
//
// Blank lines part a transcript into exchanges. Each has a "#" line that names
// it, the request on ">" lines (method and target, headers, body) and the whole
// reply on "<" lines, compared byte for byte. A request is marked as JSON
// unless it has a Content-Type of its own, and is first put through shorthand.
// With -update, the replies are rewritten instead.
func Play(t *testing.T, handler http.Handler, pattern string, shorthand *strings.Replacer) {
	t.Helper()
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no transcript matches %s", pattern)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var played []string
		for exchange := range strings.SplitSeq(strings.TrimSpace(string(content)), "\n\n") {
			asked, want, _ := strings.Cut(exchange, "\n< ")
			recorder := httptest.NewRecorder()
			handler.ServeHTTP(recorder, readRequest(shorthand.Replace(asked)))
			got := writeReply(recorder)
			if got != want && !*update {
				t.Errorf("%s:\n%s\ngot\n< %s\nwant\n< %s", file, asked, got, want)
			}
			played = append(played, asked+"\n< "+got+"\n")
		}
		if *update {
			if err := os.WriteFile(file, []byte(strings.Join(played, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func readRequest(asked string) *http.Request {
	lines := strings.Split(asked, "\n> ")[1:]
	method, target, _ := strings.Cut(lines[0], " ")
	header := http.Header{}
	for lines = lines[1:]; len(lines) > 0 && headerLine.MatchString(lines[0]); lines = lines[1:] {
		field := headerLine.FindStringSubmatch(lines[0])
		header.Add(field[1], field[2])
	}
	if header["Content-Type"] == nil {
		header.Set("Content-Type", "application/json")
	}
	r := httptest.NewRequest(method, target, strings.NewReader(strings.Join(lines, "\n")))
	r.Header = header
	return r
}

func writeReply(reply *httptest.ResponseRecorder) string {
	lines := []string{fmt.Sprint(reply.Code)}
	header := reply.Header()
	if header.Get("Content-Length") == fmt.Sprint(reply.Body.Len()) {
		header.Del("Content-Length")
	}
	for _, key := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[key] {
			lines = append(lines, key+": "+value)
		}
	}
	if reply.Body.Len() > 0 {
		lines = append(lines, reply.Body.String())
	}
	return strings.Join(lines, "\n< ")
}
