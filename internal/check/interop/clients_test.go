package interop

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/remote"
	"example.com/lattice/internal/tool/problem"
)

// visit is one connection: the client lists the tools, makes the calls, lists
// the resources and reads one.
type visit struct {
	Name    string `json:"-"`
	Version string `json:"version"`
	URL     string `json:"url"`
	Bearer  string `json:"bearer"`
	// Command is a stdio server to speak to in place of URL.
	Command  []string `json:"command,omitempty"`
	Calls    []call   `json:"calls"`
	Resource string   `json:"resource"`
}

// report is what a client saw on a visit.
type report struct {
	Version string `json:"version"`
	Tools   []struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	} `json:"tools"`
	Results   []result   `json:"results"`
	Resources []document `json:"resources"`
	Contents  []document `json:"contents"`
}

type result struct {
	IsError    bool           `json:"isError"`
	Structured jsontext.Value `json:"structuredContent"`
	Content    []document     `json:"content"`
}

type document struct {
	URI  string `json:"uri"`
	Text string `json:"text"`
}

// A route is how a client reaches an endpoint.
type route struct {
	name string
	// command returns the stdio server between the two, or nil for none.
	command func(*testing.T, target) []string
}

var (
	overHTTP   = route{"HTTP", func(*testing.T, target) []string { return nil }}
	viaLattice = route{"lattice mcp", func(t *testing.T, to target) []string {
		return []string{lattice(t), "mcp", to.url}
	}}
	viaMCPRemote = route{"mcp-remote", func(t *testing.T, to target) []string {
		command := []string{nodePath(t), "node_modules/.bin/mcp-remote", to.url, "--silent"}
		if to.bearer != "" {
			command = append(command, "--header", "Authorization: Bearer "+to.bearer)
		}
		return command
	}}
)

var clients = []struct {
	name  string
	drive func(*testing.T, []visit) []report
	// versions are those that the client can be made to ask for.
	versions []string
	routes   []route
}{
	{"Go SDK", driveGo, mcp.Versions, []route{overHTTP, viaLattice}},
	{"TypeScript client", driveNode("client"), mcp.Versions, []route{overHTTP, viaLattice}},
	{"TypeScript SDK", driveNode("sdk"), []string{mcp.NewestLegacy}, []route{overHTTP, viaLattice, viaMCPRemote}},
	{"inspector", driveNode("inspector"), []string{mcp.Modern, mcp.NewestLegacy}, []route{overHTTP, viaLattice}},
}

func TestClients(t *testing.T) {
	for _, e := range endpoints {
		for _, client := range clients {
			t.Run(e.spec.ID+"/"+client.name, func(t *testing.T) {
				t.Parallel()
				to := e.start(t)
				var visits []visit
				for _, version := range client.versions {
					for _, route := range client.routes {
						visits = append(visits, visit{
							Name: route.name + "/" + version, Version: version, Command: route.command(t, to),
							URL: to.url, Bearer: to.bearer, Calls: to.calls, Resource: to.resource.URI,
						})
					}
				}
				reports := client.drive(t, visits)
				for i, v := range visits {
					t.Run(v.Name, func(t *testing.T) { judge(t, e, to, v, reports[i]) })
				}
			})
		}
	}
}

// driveNode makes visits with a client of testdata/drive.js, all in one process.
func driveNode(client string) func(*testing.T, []visit) []report {
	return func(t *testing.T, visits []visit) []report {
		plan, err := json.Marshal(visits)
		if err != nil {
			t.Fatal(err)
		}
		stdout, stderr, err := node(t, plan, "testdata/drive.js", client)
		if err != nil {
			t.Fatalf("%v\n%s", err, stderr)
		}
		// The inspector's lesser findings about a schema do not change its exit status.
		for line := range strings.Lines(string(stderr)) {
			if !strings.HasPrefix(line, "Wrote ") {
				t.Errorf("the client complained: %s", line)
			}
		}
		var reports []report
		if err := json.Unmarshal(stdout, &reports); err != nil {
			t.Fatalf("%v\n%s", err, stdout)
		}
		return reports
	}
}

func judge(t *testing.T, e endpoint, to target, v visit, r report) {
	// The older TypeScript client does not tell its version over stdio.
	if r.Version != v.Version && (r.Version != "" || v.Command == nil) {
		t.Errorf("settled on version %q", r.Version)
	}

	advertised := e.spec.Advertised()
	if len(r.Tools) != len(advertised) || len(r.Results) != len(v.Calls) {
		t.Fatalf("listed %d tools of %d, and made %d calls of %d", len(r.Tools), len(advertised), len(r.Results), len(v.Calls))
	}
	for i, want := range advertised {
		if got := r.Tools[i]; got.Name != want.Name || got.Description != want.Description {
			t.Errorf("listed %+v where the spec has %s", got, want.Name)
		}
		if !slices.ContainsFunc(v.Calls, func(c call) bool { return c.Name == want.Name }) {
			t.Errorf("no call is to %s", want.Name)
		}
	}
	for i, c := range v.Calls {
		judgeResult(t, e, to, c, r.Results[i])
	}

	if v.Resource == "" {
		return
	}
	if !slices.Contains(r.Resources, document{URI: to.resource.URI}) {
		t.Errorf("%s is not among %v", to.resource.URI, r.Resources)
	}
	if len(r.Contents) != 1 || r.Contents[0].URI != to.resource.URI || !strings.Contains(r.Contents[0].Text, to.resource.Text) {
		t.Errorf("read %v, want %v", r.Contents, to.resource)
	}
}

func judgeResult(t *testing.T, e endpoint, to target, c call, got result) {
	var outcome struct {
		Problem problem.Problem `json:"error"`
	}
	if err := json.Unmarshal(got.Structured, &outcome); err != nil || len(got.Content) != 1 ||
		got.IsError != (c.problem != "") || outcome.Problem.Code != c.problem {
		t.Errorf("%s %s gave %+v, want %s", c.Name, c.Arguments, got, cmp.Or(c.problem, "a result"))
		return
	}

	text := got.Content[0].Text
	if got.IsError && e.spec.ProblemSentences {
		if text != outcome.Problem.Sentence() {
			t.Errorf("%s: the text %q is not the problem's sentence", c.Name, text)
		}
	} else if !sameJSON(jsontext.Value(text), got.Structured) {
		t.Errorf("%s: the text %s is not the structured result %s", c.Name, text, got.Structured)
	}

	if e.repeatable {
		direct, err := remote.New(to.url, to.bearer)
		if err != nil {
			t.Fatal(err)
		}
		if want, err := direct.Call(t.Context(), c.Name, c.Arguments); !sameJSON(got.Structured, want) {
			t.Errorf("%s %s gave %s, but called directly gives %s, %v", c.Name, c.Arguments, got.Structured, want, err)
		}
	}
}

func sameJSON(a, b jsontext.Value) bool {
	a, b = a.Clone(), b.Clone()
	return a.Canonicalize() == nil && b.Canonicalize() == nil && slices.Equal(a, b)
}
