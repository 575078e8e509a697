package docs_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

func TestMain(m *testing.M) {
	defer webtest.Close()
	m.Run()
}

// startAlone runs a server that has no database.
func startAlone(t *testing.T) *servertest.Server {
	return servertest.Start(t, func(c *server.Config) { c.Endpoints = []string{tools.KnowledgeEndpoint.ID} })
}

// caveat is what such a server says.
const caveat = "The tenant endpoint is switched off on this server, so its tools cannot be called here. " +
	"The signup endpoint is switched off on this server, so its tools cannot be called here."

var (
	tags    = regexp.MustCompile(`<[^>]*>`)
	anchors = regexp.MustCompile(` id="([^"]*)"`)
)

func textOf(markup string) string { return html.UnescapeString(tags.ReplaceAllString(markup, "")) }

// crawl follows every link from the first page, and returns each body by its path.
func crawl(t *testing.T, s *servertest.Server) map[string]string {
	links := regexp.MustCompile(`href="([^"]+)"|\]\((` + regexp.QuoteMeta(s.URL) + `[^)]*)\)`)
	bodies, followed := map[string]string{}, map[string]bool{}
	var visit func(page *url.URL)
	visit = func(page *url.URL) {
		got := s.Get(t, page.Path)
		if bodies[page.Path] = got.Body; got.Status != http.StatusOK {
			t.Errorf("%s: %s", page, got)
		}
		for _, link := range links.FindAllStringSubmatch(got.Body, -1) {
			target, err := page.Parse(html.UnescapeString(link[1] + link[2]))
			if err != nil {
				t.Fatalf("%s: %v", page, err)
			}
			if target.Host != page.Host || followed[target.String()] {
				continue
			}
			followed[target.String()] = true
			if _, seen := bodies[target.Path]; !seen {
				visit(target)
			}
			if target.Fragment != "" && !strings.Contains(bodies[target.Path], `id="`+target.Fragment+`"`) {
				t.Errorf("%s links to %s, which has no such anchor", page, target)
			}
		}
	}
	root, _ := url.Parse(s.URL + "/")
	visit(root)
	return bodies
}

func TestEverythingInTheSpecHasAPageAndNoLinkIsDead(t *testing.T) {
	s := startAlone(t)
	bodies := crawl(t, s)
	has := func(path string, texts ...string) {
		t.Helper()
		page := textOf(bodies[path])
		for _, text := range texts {
			if !strings.Contains(page, strings.ReplaceAll(text, "`", "")) {
				t.Errorf("%s lacks %q", path, text)
			}
		}
	}
	for _, page := range docs.Pages {
		has("/docs/"+page.Name, page.Title)
		if title, text, _ := strings.Cut(page.At(s.URL), "\n"); bodies["/docs/"+page.Name+".md"] != title+"\n\n> "+caveat+"\n"+text {
			t.Errorf("the page %s was not reached as Markdown", page.Name)
		}
	}
	for _, endpoint := range tools.Endpoints {
		for _, each := range endpoint.Tools {
			path := "/docs/tools/" + each.ID
			if each.Role == tool.RoleVisitor {
				s.Get(t, path).Refused(t, problems.ErrNotFound)
				continue
			}
			has(path, each.Title, each.Description, endpoint.RESTPath+"/"+each.ID)
			if each.Risk != nil {
				has(path, each.Risk.IfWrong, each.Tier.Scope())
			}
			for _, kind := range each.Problems {
				has(path, kind.Code)
			}
			for part, schema := range map[string][]byte{"arguments": each.InputSchema, "result": each.OutputSchema} {
				for name := range propertiesOf(t, schema) {
					if !strings.Contains(bodies[path], ` id="`+part+"."+name+`"`) {
						t.Errorf("%s lacks %s in its %s", path, name, part)
					}
				}
			}
		}
	}
	for _, kind := range problems.All {
		has(kind.New("").Type, kind.Title, kind.Meaning, kind.Action)
	}
	has("/problems/call-ceiling", "resetsAt")
	has("/docs/tools/bookings.create", "customer.email")
	if !strings.Contains(bodies["/openapi.json"], "/api/v1/get_topic") {
		t.Error("the OpenAPI document was not reached")
	}
	for path, body := range bodies {
		if strings.Contains(body, "{base}") {
			t.Errorf("%s has {base} in place of the server's address", path)
		}
		seen := map[string]bool{}
		for _, id := range anchors.FindAllStringSubmatch(body, -1) {
			if seen[id[1]] {
				t.Errorf("%s has the id %s twice", path, id[1])
			}
			seen[id[1]] = true
		}
	}
}

func propertiesOf(t *testing.T, schema []byte) map[string]struct{} {
	var object struct {
		Properties map[string]struct{} `json:"properties"`
	}
	(&servertest.Reply{Result: schema}).Decode(t, &object)
	return object.Properties
}

func TestAddressesComeFromTheBaseURL(t *testing.T) {
	const base = "https://lattice.example"
	s := servertest.Start(t, func(c *server.Config) { c.Endpoints, c.BaseURL = []string{tools.KnowledgeEndpoint.ID}, base })
	client := s.With("Host", "lattice.example:8443")
	for _, path := range []string{"/", "/docs/connect", "/docs/connect.md", "/docs/tools/get_topic", "/llms-full.txt"} {
		if body := client.Get(t, path).Body; !strings.Contains(body, base+"/mcp") || strings.Contains(body, ":8443") {
			t.Errorf("%s does not give %s/mcp alone", path, base)
		}
	}
	read := client.RPC(t, tools.KnowledgeEndpoint, mcp.MethodReadResource, servertest.Params{URI: "latticekit://docs/connect"})
	if !strings.Contains(read.Body, base+"/mcp") {
		t.Errorf("the resource lacks the address: %s", read)
	}
}

func TestAServerSaysWhatItDoesNotServe(t *testing.T) {
	const off = "switched off on this server"
	for s, alone := range map[*servertest.Server]bool{startAlone(t): true, servertest.Start(t): false} {
		first := s.Get(t, "/").Body
		if strings.Contains(first, `href="/console`) == alone || strings.Contains(first, tools.TenantEndpoint.MCPPath) == alone {
			t.Errorf("alone %v: the first page is wrong about the console or the tenant endpoint", alone)
		}
		if strings.Contains(s.Get(t, "/docs/tools/bookings.get").Body, off) != alone || strings.Contains(s.Get(t, "/docs/tools/get_topic").Body, off) {
			t.Errorf("alone %v: a tool's page is wrong about its endpoint", alone)
		}
		texts := map[string]string{
			"the resource": s.RPC(t, tools.KnowledgeEndpoint, mcp.MethodReadResource, servertest.Params{URI: "latticekit://docs/connect"}).Body,
		}
		for _, path := range []string{"/docs/connect", "/docs/connect.md", "/openapi.json"} {
			texts[path] = s.Get(t, path).Body
		}
		for _, path := range []string{"/llms.txt", "/llms-full.txt"} {
			texts[path] = strings.Split(s.Get(t, path).Body, "\n\n")[2]
		}
		for name, text := range texts {
			if strings.Contains(text, caveat) != alone || strings.Contains(text, off) != alone {
				t.Errorf("alone %v: %s is wrong about what is switched off", alone, name)
			}
		}
	}
}

var resultLinks = regexp.MustCompile(`<a class="whole" href="([^"]*)"`)

func resultsIn(body string) (links []string) {
	for _, match := range resultLinks.FindAllStringSubmatch(body, -1) {
		links = append(links, match[1])
	}
	return links
}

func TestSearchFindsGuidesToolsAndProblems(t *testing.T) {
	s := startAlone(t)
	find := func(query string) *servertest.Reply { return s.Get(t, "/docs?q="+url.QueryEscape(query)) }
	for query, want := range map[string]string{
		"cursor": "/docs/connect#cursor", "cancel a booking": "/docs/tools/bookings.cancel", "Slot-Taken": "/problems/slot-taken",
		"lattice_schedule_get": "/docs/tools/schedule.get", "sandbx": "/docs/agent-api#sandbox", "refresh token": "/docs/oauth#refreshing-and-revoking",
	} {
		if links := resultsIn(find(query).Body); len(links) == 0 || links[0] != want {
			t.Errorf("%q gives %v, want %s first", query, links, want)
		}
	}
	for _, query := range []string{`"><script>qqq()</script>`, "\xff\x00", "?!", strings.Repeat("zq ", 3000)} {
		if got := find(query); got.Status != http.StatusOK || strings.Contains(got.Body, "<script>") {
			t.Errorf("%.20q: %s", query, got)
		}
	}
	if body := find("xylophone").Body; resultsIn(body) != nil || !strings.Contains(body, "Nothing matches") {
		t.Error("a word that no page has finds something")
	}
}

func TestABrowserIsOfferedWhatItMayHaveMeant(t *testing.T) {
	s := startAlone(t)
	browser := s.With("Accept", "text/html,*/*")
	for path, want := range map[string]string{
		"/docs/tools/booking.cancel": "/docs/tools/bookings.cancel", "/problems/slot_taken": "/problems/slot-taken",
		"/docs/eror.md": "/docs/errors", "/oauth": "/docs/oauth", "/docs/%ff%00": "", "/link/" + strings.Repeat("zq", 900): "",
	} {
		got := browser.Get(t, path)
		if first := append(resultsIn(got.Body), "")[0]; got.Status != http.StatusNotFound || first != want || strings.Contains(got.Body, "zqzq") {
			t.Errorf("%.40s: status %d, and %q first, want %q", path, got.Status, first, want)
		}
		s.Get(t, path).Refused(t, problems.ErrNotFound)
	}
	for from, to := range map[string]string{"/docs/": "/docs", "/docs/errors/": "/docs/errors", "/problems": "/docs/problems"} {
		if got := browser.Get(t, from).Header.Get("Location"); got != to {
			t.Errorf("%s leads to %q, want %s", from, got, to)
		}
	}
}
