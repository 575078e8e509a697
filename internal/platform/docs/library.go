package docs

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
	"example.com/lattice/internal/tool/reference"
)

const (
	homePath     = "/docs"
	connectPath  = homePath + "/connect"
	problemsPath = homePath + "/problems"
)

func markdownPath(name string) string { return homePath + "/" + name + ".md" }

// page is an address of the site.
type page struct {
	Path, Title, Summary string
	// Code is a tool's id or a problem's code.
	Code string
	// Markdown is the path of the same matter as Markdown, if there is one.
	Markdown string
	// Parent is the page that lists this one, if that is not the home page.
	Parent *page
	kept   templ.Component
}

type guide struct {
	*page
	// article is its Markdown, parsed on first use.
	article func() *article
}

type endpoint struct {
	*tool.Endpoint
	Summary string
	// URL takes JSON-RPC.
	URL    string
	Served bool
	// Problems is those that any of its tools can give.
	Problems []*problemEntry
	Modules  []*module
}

type module struct {
	*page
	Endpoint *endpoint
	Tools    []*toolEntry
}

type toolEntry struct {
	*page
	Spec              *tool.Tool
	Module            *module
	Arguments, Result []reference.Field
	// Problems leaves out its endpoint's.
	Problems []*problemEntry
}

type problemEntry struct {
	*page
	Spec    *problem.Type
	Members []reference.Field
	// Tools and Endpoints are those that name it.
	Tools     []*toolEntry
	Endpoints []*endpoint
}

// library is every page of the site, and how they lead to one another.
type library struct {
	Config
	reference reference.Set

	home, problemList *page
	guides            []*guide
	endpoints         []*endpoint
	tools             []*toolEntry
	problems          []*problemEntry

	// pages is by path.
	pages map[string]*page
	// named is by a tool's id, its MCP name, and a problem's code.
	named map[string]*page
	index func() *index
}

func newLibrary(config Config) *library {
	l := &library{Config: config, pages: map[string]*page{}, named: map[string]*page{}}
	if err := json.UnmarshalRead(strings.NewReader(docs.Reference), &l.reference); err != nil {
		panic(err) // specgen wrote it from the same type.
	}
	l.index = sync.OnceValue(l.newIndex)
	l.add(page{Path: "/", Title: api.ServiceName}, l.landingPage)
	l.home = l.add(page{Path: homePath, Title: "Overview", Markdown: "/llms.txt"}, l.homePage)

	sources := map[string]page{}
	for _, source := range docs.Pages {
		p := page{Path: homePath + "/" + source.Name, Title: source.Title, Summary: source.Summary, Markdown: markdownPath(source.Name)}
		sources[source.Name] = p
		if p.Path == problemsPath {
			l.problemList = l.add(p, l.problemsPage)
		} else if source.Section == "Guides" {
			l.addGuide(p, source)
		}
	}
	byType := map[string]*problemEntry{}
	for _, kind := range problems.All {
		p := &problemEntry{Spec: kind, Members: l.reference.Members[kind.Code]}
		entry := l.problemList.child("/problems/", kind.Code, kind.Title, kind.Meaning)
		p.page = l.add(entry, func() templ.Component { return l.problemPage(p) })
		l.problems, byType[kind.Code] = append(l.problems, p), p
	}
	for _, described := range tools.Endpoints {
		l.addEndpoint(described, sources, byType)
	}
	return l
}

// child returns the page of a tool or a problem that p lists.
func (p *page) child(folder, code, title, summary string) page {
	return page{Path: folder + code, Code: code, Title: title, Summary: summary, Markdown: p.Markdown, Parent: p}
}

func (l *library) add(p page, content func() templ.Component) *page {
	p.kept = keep(content)
	l.pages[p.Path] = &p
	if p.Code != "" {
		l.named[p.Code] = &p
	}
	return &p
}

func (l *library) addGuide(p page, source docs.Page) {
	g := &guide{article: sync.OnceValue(func() *article { return l.parse(source.At(l.Edge.BaseURL)) })}
	g.page = l.add(p, func() templ.Component { return l.guidePage(g) })
	at := len(l.guides)
	if p.Path == connectPath {
		at = 0
	}
	l.guides = slices.Insert(l.guides, at, g)
}

func (l *library) addEndpoint(described *tool.Endpoint, sources map[string]page, byType map[string]*problemEntry) {
	about := l.reference.Endpoints[described.ID]
	e := &endpoint{Endpoint: described, Summary: about.Summary, URL: l.Edge.BaseURL + described.MCPPath, Served: l.Serves(described)}
	l.endpoints = append(l.endpoints, e)
	for _, code := range about.Problems {
		p := byType[code]
		e.Problems, p.Endpoints = append(e.Problems, p), append(p.Endpoints, e)
	}
	modules := map[string]*module{}
	for _, spec := range described.Tools {
		fields, public := l.reference.Tools[spec.ID]
		if !public {
			continue
		}
		m := modules[fields.Page]
		if m == nil {
			m = &module{Endpoint: e}
			m.page = l.add(sources[fields.Page], func() templ.Component { return l.modulePage(m) })
			modules[fields.Page], e.Modules = m, append(e.Modules, m)
		}
		t := &toolEntry{Spec: spec, Module: m, Arguments: fields.Arguments, Result: fields.Result}
		t.page = l.add(m.child(homePath+"/tools/", spec.ID, spec.Title, spec.Description), func() templ.Component { return l.toolPage(t) })
		if spec.Name != "" {
			l.named[spec.Name] = t.page
		}
		for _, kind := range spec.Problems {
			if p := byType[kind.Code]; !slices.Contains(e.Problems, p) {
				t.Problems, p.Tools = append(t.Problems, p), append(p.Tools, t)
			}
		}
		m.Tools, l.tools = append(m.Tools, t), append(l.tools, t)
	}
}

// label is a module's title in a list of modules.
func (m *module) label() string { return strings.TrimSuffix(m.Title, " tools") }

// credentials says what a caller of the endpoint must hold.
func (e *endpoint) credentials() string {
	switch e.Credentials {
	case tool.CredentialsGrant:
		return "OAuth or a key"
	case tool.CredentialsArguments:
		return "No account needed"
	}
	return "Public"
}

func (p *problemEntry) status() string { return strconv.Itoa(p.Spec.Status) }
