package docs

import (
	"cmp"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"example.com/lattice/internal/base/search"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool/reference"
)

const (
	longestQuery   = 200
	longestExcerpt = 220
)

// result is a page, or a section of a guide.
type result struct {
	*page
	// Link leads to the section.
	Link, Heading, Kind, Excerpt string
}

// index has a result for each of its documents.
type index struct {
	*search.Index
	results []result
}

func (l *library) newIndex() *index {
	ix := &index{}
	var documents []search.Document
	add := func(r result, body string, keywords ...string) {
		r.Link, r.Heading = r.Path+r.Link, cmp.Or(r.Heading, r.Title)
		ix.results = append(ix.results, r)
		documents = append(documents, search.Document{Title: r.Heading, Keywords: keywords, Body: body})
	}
	for _, g := range l.guides {
		sections := g.article().sections
		add(result{page: g.page, Kind: "Guide", Excerpt: g.Summary}, g.Summary+" "+sections[0].Text)
		for _, s := range sections[1:] {
			add(result{page: g.page, Link: "#" + s.ID, Heading: s.Title, Kind: g.Title}, s.Text)
		}
	}
	for _, t := range l.tools {
		body := slices.Concat([]string{t.Summary}, fieldNames(t.Arguments), t.Spec.Phrasings)
		add(result{page: t.page, Kind: t.Module.Endpoint.Title + " tool", Excerpt: t.Summary}, strings.Join(body, ". "),
			append([]string{t.Code}, t.Spec.Keywords...)...)
	}
	for _, p := range l.problems {
		add(result{page: p.page, Kind: "Problem", Excerpt: p.Summary}, p.Summary+" "+p.Spec.Action, p.Code, p.status())
	}
	ix.Index = search.New(documents)
	return ix
}

func fieldNames(fields []reference.Field) (names []string) {
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return names
}

func queryOf(r *http.Request) string {
	query := []rune(strings.Join(strings.Fields(strings.ReplaceAll(r.URL.Query().Get("q"), "\x00", " ")), " "))
	return string(query[:min(len(query), longestQuery)])
}

// search returns the best results for a query, led by first if that is a page that search knows.
func (l *library) search(query string, first *page, limit int) (results []result) {
	ix := l.index()
	lead := slices.IndexFunc(ix.results, func(r result) bool { return r.page == first })
	if lead >= 0 {
		results = append(results, ix.results[lead])
	}
	for _, hit := range ix.Search(query, limit-len(results), func(doc int) bool { return doc != lead }) {
		r := ix.results[hit.Doc]
		if r.Excerpt == "" {
			r.Excerpt = ix.Passage(hit.Doc, query, longestExcerpt)
		}
		results = append(results, r)
	}
	return results
}

// find puts a tool or a problem that the query names before the rest.
func (l *library) find(query string) []result {
	const most = 20
	return l.search(query, l.named[strings.ToLower(query)], most)
}

// suggestions returns what someone who asked for a missing address may have meant.
func (l *library) suggestions(address string) []result {
	const most = 5
	name := strings.TrimSuffix(path.Base(strings.ToValidUTF8(address, "")), ".md")
	known := maps.Clone(l.named)
	for _, g := range l.guides {
		known[path.Base(g.Path)] = g.page
	}
	var first *page
	if nearest, near := suggest.Nearest(name, slices.Sorted(maps.Keys(known))); near {
		first = known[nearest]
	}
	return l.search(name[:min(len(name), longestQuery)], first, most)
}
