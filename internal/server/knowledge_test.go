package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/server"
)

const (
	knowledgeOnly = "knowledge"
	gst           = `{"id":"gst"}`
)

// start runs the knowledge endpoint alone.
func start(t *testing.T, adjust ...func(*server.Config)) *servertest.Server {
	t.Helper()
	t.Parallel()
	return servertest.Start(t, append(adjust, func(c *server.Config) { c.Endpoints = []string{knowledgeOnly} })...)
}

// brandFolder has the brands "first", which is the default, and "second".
func brandFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	writeBrand(t, dir, "first", "default: true\nhosts: [first.example]")
	writeBrand(t, dir, "second", "hosts: [second.example]")
	return dir
}

func writeBrand(t *testing.T, dir, id, rest string) {
	t.Helper()
	content := "id: " + id + "\nname: " + id + "\n" + rest + "\ntopics:\n" +
		"  - {id: gst, title: GST, fact: The " + id + " fact., sources: [\"https://" + id + ".example/gst\"]}\n"
	if err := os.WriteFile(filepath.Join(dir, id+".yaml"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryExampleGivesOneResultOverMCPAndREST(t *testing.T) {
	s := start(t)
	for _, called := range tools.KnowledgeEndpoint.Tools {
		for _, example := range called.Examples {
			overMCP, overREST := s.MCP(t, called, example.Arguments), s.REST(t, called, example.Arguments)
			if overMCP.Result == nil || string(overMCP.Result) != overREST.Body || overMCP.Text != overREST.Body {
				t.Errorf("%s, %s:\nMCP  %s\nREST %s", called.ID, example.Title, overMCP, overREST)
			}
		}
	}
	posted := s.REST(t, tools.SearchKnowledge.Tool, `{"query":"bank feeds","limit":2}`)
	if got := s.Get(t, "/api/v1/search_knowledge?query=bank+feeds&limit=2"); got.Result == nil || got.Body != posted.Body {
		t.Errorf("GET %s\nPOST %s", got, posted)
	}
}

func TestAProblemIsTheSameOverMCPAndREST(t *testing.T) {
	s := start(t)
	overMCP, overREST := s.MCP(t, tools.GetTopic.Tool, `{"id":"nope"}`), s.REST(t, tools.GetTopic.Tool, `{"id":"nope"}`)
	p := overMCP.Refused(t, problems.ErrTopicNotFound)
	if overMCP.Status != http.StatusOK || overREST.Status != p.Status || overMCP.Text != `{"error":`+overREST.Body+`}` {
		t.Errorf("MCP  %s\nREST %s", overMCP, overREST)
	}
	if page := s.Get(t, strings.TrimPrefix(p.Type, s.URL)); page.Status != http.StatusOK || !strings.Contains(page.Body, p.Title) {
		t.Errorf("the type %s leads to %s", p.Type, page)
	}
}

func TestHostsChooseTheBrand(t *testing.T) {
	s := start(t, func(c *server.Config) { c.Knowledge = brandFolder(t) })
	for host, want := range map[string]string{
		"localhost:1": "first", "127.0.0.2": "first", "[::1]:8080": "first",
		"first.example": "first", "second.example": "second", "Second.Example.:443": "second",
	} {
		topic := servertest.Call(t, s.With("Host", host), tools.GetTopic, api.GetTopicInput{ID: "gst"})
		if topic.Fact != "The "+want+" fact." {
			t.Errorf("%s: got %q", host, topic.Fact)
		}
	}
	for _, host := range []string{"evil.example", "localhost.evil.example", "www.second.example"} {
		stranger := s.With("Host", host).With("X-Forwarded-Host", "localhost")
		stranger.MCP(t, tools.GetTopic.Tool, gst).Refused(t, problems.ErrUnknownHost)
		stranger.Get(t, "/llms.txt").Refused(t, problems.ErrUnknownHost)
		for _, path := range []string{"/healthz", "/readyz"} {
			if got := stranger.Get(t, path); got.Status != http.StatusOK {
				t.Errorf("%s at %s: %s", path, host, got)
			}
		}
	}
}

func TestAPublicServerIsNotAtLoopbackNames(t *testing.T) {
	s := start(t, func(c *server.Config) { c.BaseURL = "https://Lattice.Example:443/" })
	s.Get(t, "/llms.txt").Refused(t, problems.ErrUnknownHost)
	own := s.With("Host", "lattice.example:9")
	if got := own.Get(t, "/llms.txt"); !strings.Contains(got.Body, "](https://lattice.example/docs/") {
		t.Errorf("links are not from the base URL: %s", got)
	}
	own.With("Origin", "http://localhost:3000").MCP(t, tools.GetTopic.Tool, gst).Refused(t, problems.ErrOriginNotAllowed)
}

func TestABrandsHostServesOnlyKnowledge(t *testing.T) {
	s := start(t, func(c *server.Config) { c.Knowledge = brandFolder(t) })
	second := s.With("Host", "second.example:1234")
	link := regexp.MustCompile(`\]\(http://second\.example:\d+(/.*?)\)`).FindStringSubmatch(second.Get(t, "/llms.txt").Body)
	if link == nil || strings.Contains(link[0], ":1234/") {
		t.Fatalf("llms.txt has no link from configured names: %q", link)
	}
	for _, path := range []string{link[1], "/llms-full.txt"} {
		if got := second.Get(t, path); !strings.Contains(got.Body, "The second fact.") {
			t.Errorf("%s: %s", path, got)
		}
	}
	for _, path := range []string{"/", "/docs/protocol", "/openapi.json", "/topics/gst", "/topics/nope.md"} {
		second.Get(t, path).Refused(t, problems.ErrNotFound)
	}

	topic := "latticekit://topics/gst"
	if got := resourceURIs(t, second); !slices.Equal(got, []string{topic}) {
		t.Errorf("the brand's host lists %v", got)
	}
	own := resourceURIs(t, s.Client)
	if len(own) != len(docs.Pages)+1 || !slices.Contains(own, topic) {
		t.Errorf("the server's own address lists %v", own)
	}
	for _, uri := range own {
		if got := s.RPC(t, tools.KnowledgeEndpoint, mcp.MethodReadResource, servertest.Params{URI: uri}); got.Result == nil {
			t.Errorf("%s: %s", uri, got)
		}
	}
}

func resourceURIs(t *testing.T, c servertest.Client) (uris []string) {
	t.Helper()
	var list struct {
		Resources []struct {
			URI string `json:"uri"`
		} `json:"resources"`
	}
	c.RPC(t, tools.KnowledgeEndpoint, mcp.MethodListResources, servertest.Params{}).Decode(t, &list)
	for _, resource := range list.Resources {
		uris = append(uris, resource.URI)
	}
	return uris
}

func TestAnEditedFolderIsServedWithoutARestart(t *testing.T) {
	dir := brandFolder(t)
	s := start(t, func(c *server.Config) { c.Knowledge = dir })
	moved := s.With("Host", "moved.example")
	moved.Get(t, "/llms.txt").Refused(t, problems.ErrUnknownHost)
	writeBrand(t, dir, "second", "hosts: [moved.example]")
	for deadline := time.Now().Add(time.Minute); moved.Get(t, "/llms.txt").Status != http.StatusOK; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the new host is not served")
		}
	}
	s.With("Host", "second.example").Get(t, "/llms.txt").Refused(t, problems.ErrUnknownHost)
}

func TestOrigins(t *testing.T) {
	s := start(t, func(c *server.Config) {
		c.Knowledge, c.AllowOrigins = brandFolder(t), []string{"https://App.Example:443/"}
	})
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"localhost", "http://localhost:6274", http.StatusOK},
		{"localhost", "https://app.example", http.StatusOK},
		{"second.example", "https://app.example", http.StatusOK},
		{"second.example", "https://second.example", http.StatusOK},
		{"second.example", "https://first.example", http.StatusForbidden},
		{"localhost", "https://second.example", http.StatusForbidden},
		{"localhost", "http://localhost.evil.example", http.StatusForbidden},
	} {
		page := s.With("Host", c.host).With("Origin", c.origin)
		overMCP, overREST := page.MCP(t, tools.GetTopic.Tool, gst), page.Get(t, "/api/v1/get_topic?id=gst")
		if overMCP.Status != c.want || overREST.Status != c.want {
			t.Errorf("%s from %s: MCP %d, REST %d, want %d", c.host, c.origin, overMCP.Status, overREST.Status, c.want)
		}
	}
}

func TestOneLimitCoversBothTransportsAndEveryHost(t *testing.T) {
	s := start(t, func(c *server.Config) { c.Knowledge, c.RateLimit = brandFolder(t), 3 })
	s.SetClock(time.Date(2027, 3, 14, 12, 0, 42, 5e8, time.UTC))
	preflight := s.With("Origin", s.URL).Do(t, http.MethodOptions, "/mcp", nil)
	if preflight.Status != http.StatusNoContent {
		t.Fatalf("preflight: %s", preflight)
	}
	var topic api.GetTopicOutput
	s.MCP(t, tools.GetTopic.Tool, gst).Decode(t, &topic)
	s.REST(t, tools.GetTopic.Tool, gst).Decode(t, &topic)
	s.With("Host", "second.example").MCP(t, tools.GetTopic.Tool, gst).Decode(t, &topic)

	claiming := s.With("X-Forwarded-For", "198.51.100.7")
	for _, reply := range []*servertest.Reply{claiming.MCP(t, tools.GetTopic.Tool, gst), s.REST(t, tools.GetTopic.Tool, gst)} {
		reply.Refused(t, problems.ErrRateLimited)
		if reply.Status != http.StatusTooManyRequests || reply.Header.Get("Retry-After") != "18" {
			t.Errorf("Retry-After %q in %s", reply.Header.Get("Retry-After"), reply)
		}
	}
	if got := s.Get(t, "/readyz"); got.Status != http.StatusOK {
		t.Errorf("the health check was limited: %s", got)
	}
	s.SetClock(s.Now().Add(18 * time.Second))
	s.MCP(t, tools.GetTopic.Tool, gst).Decode(t, &topic)
}

func TestATrustedProxysClientsAreCountedApart(t *testing.T) {
	s := start(t, func(c *server.Config) { c.RateLimit, c.TrustedProxies = 1, []string{"127.0.0.1"} })
	s.SetClock(s.Now())
	for _, step := range []struct {
		client string
		want   int
	}{
		{"2001:db8:0:1::1", http.StatusOK},
		{"2001:db8:0:2::1", http.StatusOK},
		{"2001:db8:0:1::2", http.StatusTooManyRequests},
	} {
		if got := s.With("X-Forwarded-For", step.client).REST(t, tools.GetTopic.Tool, gst); got.Status != step.want {
			t.Errorf("%s: %s", step.client, got)
		}
	}
}

func TestABrandsDocumentsHaveETagsThatFollowItsFile(t *testing.T) {
	dir := brandFolder(t)
	s := start(t, func(c *server.Config) { c.Knowledge = dir })
	host := s.With("Host", "second.example")
	wantRevalidation(t, host, "/llms.txt", "GET, HEAD")
	before := wantRevalidation(t, host, "/llms-full.txt", "GET, HEAD")
	if wantRevalidation(t, host, "/topics/gst.md", "GET, HEAD") == wantRevalidation(t, s.Client, "/topics/gst.md", "GET, HEAD") {
		t.Error("two brands' topics have one ETag")
	}
	missing := host.With("Accept", "text/markdown").Get(t, "/topics/none.md")
	missing.Refused(t, problems.ErrNotFound)
	if missing.Header.Get("Content-Type") != "application/problem+json" || missing.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("a missing topic has the headers %v", missing.Header)
	}

	writeBrand(t, dir, "second", "hosts: [second.example]\nsummary: Now with a summary.")
	held := host.With("If-None-Match", before)
	for deadline := time.Now().Add(time.Minute); held.Get(t, "/llms-full.txt").Status != http.StatusOK; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the ETag outlived the file")
		}
	}
}
