package server

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
	"example.com/lattice/spec"
)

// reloadEvery is how often a folder of brand files is looked at.
const reloadEvery = time.Second

// brands serves the knowledge endpoint: the default brand at the server's own
// address, and each brand at its hosts.
type brands struct {
	*Server
	library func() *knowledge.Library
	// limiter counts every host. It is nil when there is no limit.
	limiter ratelimit.Limiter
	latest  atomic.Pointer[edition]
}

// edition is all that is derived from one library, and goes when that is reloaded.
type edition struct {
	library *knowledge.Library
	own     *brandWithDocs
	hosts   map[string]func() http.Handler
}

func (s *Server) mountKnowledge(context.Context) error {
	endpoint := tools.KnowledgeEndpoint
	if !s.serves(endpoint) {
		return nil
	}
	library, err := s.openLibrary()
	if err != nil {
		return err
	}
	b := &brands{Server: s, library: library, limiter: s.publicLimiter(endpoint)}
	s.mountEndpoint(endpoint, s.publicService(b.limiter, func() tool.Dispatcher { return b.edition().own }))
	mountTopics(s.edge.NewAPI(s.own), func() *knowledge.Brand { return library().Default() })
	s.hosts = append(s.hosts, func(name string) http.Handler {
		if handler := b.edition().hosts[name]; handler != nil {
			return handler()
		}
		return nil
	})

	for _, brand := range library().Brands() {
		for _, host := range brand.Hosts() {
			s.announce("Brand "+brand.ID(), s.urlAt(host)+endpoint.MCPPath)
		}
	}
	s.welcome.trial = []string{s.BaseURL() + endpoint.MCPPath, tools.GetProductOverview.Name}
	if s.config.Knowledge == "" {
		ask := tools.AnswerQuestion
		s.welcome.trial = []string{s.BaseURL() + endpoint.MCPPath, ask.Name, string(ask.Examples[0].Arguments)}
	}
	return nil
}

// openLibrary returns a function that gives the brands as they now stand.
func (s *Server) openLibrary() (func() *knowledge.Library, error) {
	if s.config.Knowledge == "" {
		samples, err := knowledge.Load(spec.SampleBrands(), s.config.Now)
		return func() *knowledge.Library { return samples }, err
	}
	folder, err := knowledge.OpenFolder(s.config.Knowledge, s.config.Now)
	if err != nil {
		return nil, err
	}
	s.background(func(ctx context.Context) { folder.Watch(ctx, time.Tick(reloadEvery), s.config.Log) })
	return folder.Library, nil
}

// edition makes nothing costly until it is asked for, so requests that race to renew it waste little.
func (b *brands) edition() *edition {
	library := b.library()
	if e := b.latest.Load(); e != nil && e.library == library {
		return e
	}
	e := &edition{library: library, own: withDocs(library.Default(), b.docs.Resources), hosts: map[string]func() http.Handler{}}
	for _, brand := range library.Brands() {
		for _, host := range brand.Hosts() {
			e.hosts[hostName(host)] = sync.OnceValue(func() http.Handler { return b.routeHost(brand, hostName(host)) })
		}
	}
	b.latest.Store(e)
	return e
}

// routeHost returns all that a brand's host serves.
func (b *brands) routeHost(brand *knowledge.Brand, host string) http.Handler {
	edge := *b.edge
	edge.TrustsHost = func(name string) bool { return name == host || b.edge.TrustsHost(name) }
	mux := edge.NewMux()
	b.mountTransports(mux, &edge, tools.KnowledgeEndpoint, b.publicService(b.limiter, func() tool.Dispatcher { return brand }))
	api := edge.NewAPI(mux)
	mountTopics(api, func() *knowledge.Brand { return brand })
	for path, write := range map[string]func(string) string{"/llms.txt": brand.LLMsText, "/llms-full.txt": brand.LLMsFullText} {
		api.Publish(path, func() wire.Document { return wire.PublicDocument(wire.Text, []byte(write(b.urlAt(host)))) })
	}
	return mux
}

type topicRequest struct {
	wire.Conditional
	// File is the topic's id and ".md". The router cannot match a part of a segment.
	File string `path:"file"`
}

func mountTopics(api *wire.API, brand func() *knowledge.Brand) {
	op := huma.Operation{Method: http.MethodGet, Path: "/topics/{file}"}
	wire.Register(api, op, func(_ context.Context, in *topicRequest) (*wire.Document, error) {
		id, isMarkdown := strings.CutSuffix(in.File, ".md")
		page, found := brand().TopicMarkdown(id)
		if !isMarkdown || !found {
			return nil, problems.NotFound("This brand has no such topic page.")
		}
		return in.Reply(wire.PublicDocument(wire.Markdown, []byte(page))), nil
	})
}

// brandWithDocs is a brand whose catalog also has the docs set.
type brandWithDocs struct {
	*knowledge.Brand
	catalog func() (*tool.Catalog, error)
}

func withDocs(brand *knowledge.Brand, pages func() []tool.Resource) *brandWithDocs {
	return &brandWithDocs{brand, sync.OnceValues(func() (*tool.Catalog, error) {
		own, err := brand.Catalog(context.Background())
		if err != nil {
			return nil, err
		}
		catalog := *own
		catalog.Resources = slices.Concat(pages(), own.Resources)
		slices.SortFunc(catalog.Resources, func(a, b tool.Resource) int { return strings.Compare(a.URI, b.URI) })
		return &catalog, nil
	})}
}

func (b *brandWithDocs) Catalog(context.Context) (*tool.Catalog, error) { return b.catalog() }
