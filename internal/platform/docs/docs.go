// Package docs serves the docs set: as a site for people, as Markdown and
// llms.txt for models, and as an OpenAPI document. Nothing is read or rendered
// until it is asked for, and nothing changes while the server runs.
package docs

import (
	"context"
	_ "embed" // The site's stylesheet and script.
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/danielgtaylor/huma/v2"

	"example.com/lattice/gen/docs"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

var (
	//go:embed docs.css
	css []byte
	//go:embed docs.js
	js []byte

	assets = []ui.Asset{ui.NewAsset("docs.css", css), ui.NewAsset("docs.js", js)}
)

// Config is what the site says of the server that it is on.
type Config struct {
	Edge *wire.Edge
	// Console is the path of the console, or empty if the server has none.
	Console string
	// Serves reports whether an endpoint is switched on. The others are documented all the same.
	Serves func(*tool.Endpoint) bool
}

// Site is the docs set of one server.
type Site struct {
	edge    *wire.Edge
	caveat  string
	library func() *library
}

// New returns the site. Its pages need ui.Mount on the same host.
func New(config Config) *Site {
	return &Site{config.Edge, config.caveat(), sync.OnceValue(func() *library { return newLibrary(config) })}
}

// Mount adds the docs set to mux.
func (s *Site) Mount(mux *http.ServeMux) {
	base, api := s.edge.BaseURL, s.edge.NewAPI(mux)
	api.Publish("/llms.txt", func() wire.Document { return wire.PublicDocument(wire.Text, []byte(s.llms(docs.LLMs(base)))) })
	api.Publish("/llms-full.txt", func() wire.Document { return wire.PublicDocument(wire.Text, []byte(s.llms(docs.LLMsFull(base)))) })
	api.Publish("/openapi.json", func() wire.Document { return wire.PublicDocument(wire.JSON, s.openAPI()) })
	s.mountMarkdown(mux)
	for _, pattern := range []string{"/{$}", homePath, homePath + "/", "/problems/"} {
		mux.HandleFunc("GET "+pattern, s.serve)
	}
	mux.Handle("GET /problems", http.RedirectHandler(problemsPath, http.StatusFound))
}

type markdownRequest struct {
	wire.Conditional
	File string `path:"file"`
}

// mountMarkdown gives the pages one operation, since each would hold 15 KB. It has a router to itself, because its
// pattern would take the site's HTML pages too.
func (s *Site) mountMarkdown(mux *http.ServeMux) {
	markdown, pages := http.NewServeMux(), map[string]docs.Page{}
	for _, source := range docs.Pages {
		pages[source.Name+".md"] = source
		mux.Handle("GET "+markdownPath(source.Name), markdown)
	}
	op := huma.Operation{Method: http.MethodGet, Path: homePath + "/{file}"}
	wire.Register(s.edge.NewAPI(markdown), op, func(_ context.Context, in *markdownRequest) (*wire.Document, error) {
		return in.Reply(wire.PublicDocument(wire.Markdown, []byte(s.markdown(pages[in.File].At(s.edge.BaseURL))))), nil
	})
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	path, l := r.URL.Path, s.library()
	if query := queryOf(r); path == homePath && query != "" {
		s.show(w, r, http.StatusOK, l.resultsPage(query))
	} else if p := l.pages[path]; p != nil {
		s.show(w, r, http.StatusOK, p.kept)
	} else if p := l.pages[strings.TrimSuffix(path, "/")]; p != nil {
		http.Redirect(w, r, p.Path, http.StatusFound)
	} else {
		s.Missing(w, r)
	}
}

// Missing answers an address that has nothing: a browser with the pages that
// it may have meant, and any other client with a problem.
func (s *Site) Missing(w http.ResponseWriter, r *http.Request) {
	w.Header().Add("Vary", "Accept")
	if r.Method != http.MethodGet || !strings.Contains(r.Header.Get("Accept"), "text/html") {
		s.edge.RefuseAddress(w, r)
		return
	}
	s.show(w, r, http.StatusNotFound, s.library().missingPage(r.URL.Path))
}

func (s *Site) show(w http.ResponseWriter, r *http.Request, status int, page templ.Component) {
	ui.Handler(s.edge, func(w http.ResponseWriter, r *http.Request) error {
		// Nothing here is private, and no-store would make Back load the page again.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		return ui.Render(w, r, status, page)
	}).ServeHTTP(w, r)
}

// keep returns a component that is made and rendered once, on first use.
func keep(page func() templ.Component) templ.Component {
	html := sync.OnceValues(func() (template.HTML, error) { return templ.ToGoHTML(context.Background(), page()) })
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error { return templ.Raw(html()).Render(ctx, w) })
}
