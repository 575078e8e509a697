package spec

import (
	"bytes"
	"errors"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool/document"
)

// Scheme is the scheme of the service's MCP resources.
func (s *Spec) Scheme() string {
	if s.Index == nil || s.Index.Scheme == "" {
		return "latticekit"
	}
	return s.Index.Scheme
}

// DocsURI starts the address of each page as an MCP resource.
func (s *Spec) DocsURI() string { return s.Scheme() + "://docs/" }

// ProblemsPage is the generated page that lists the problem types.
const ProblemsPage = "problems"

// ReferencePage names the generated page of a module.
func (m *Module) ReferencePage() string { return "reference-" + m.Name }

var (
	markdown    = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID())).Parser()
	docsURIs    = regexp.MustCompile(`[a-z][a-z0-9-]*://docs/[A-Za-z0-9_#-]+`)
	frontMatter = regexp.MustCompile(`(?s)\A(---\n.*?\n)---\n+`)
)

// facts fills in what a page takes from the code's own tables. No value has a line break, so positions hold.
var facts = strings.NewReplacer(
	"{currencies with 0 decimals}", strings.Join(money.WithDigits(0), ", "),
	"{currencies with 3 decimals}", strings.Join(money.WithDigits(3), ", "),
)

func (l *loader) readPages() {
	for _, file := range l.files("spec/docs", ".md") {
		page := l.readPage(file)
		switch {
		case page == nil:
			l.unread = true
		case page.Name == "index":
			l.spec.Index = page
			if page.Scheme != "" && !moduleName.MatchString(page.Scheme) {
				l.errorf(page.Of("scheme"), "a scheme is lower-case words joined by hyphens, with no colon.")
			}
		case page.Scheme != "":
			l.errorf(page.Of("scheme"), "all pages share one scheme. Move it to spec/docs/index.md.")
		case page.Name == ProblemsPage || strings.HasPrefix(page.Name, "reference-"):
			l.errorf(positionOf(file), "the pages %s and reference-MODULE are generated. Rename the file.", ProblemsPage)
		case !moduleName.MatchString(page.Name):
			l.errorf(positionOf(file), "a page's name is lower-case words joined by hyphens. Rename the file.")
		default:
			l.spec.Pages = append(l.spec.Pages, page)
		}
	}
	if l.spec.Index == nil && !l.unread {
		l.errorf(positionOf("spec/docs/index.md"), "this page is missing. Add it: its title, summary and text are the head of llms.txt.")
	}
}

func (l *loader) readPage(file string) *Page {
	data, ok := l.read(file)
	if !ok {
		return nil
	}
	data, err := document.Text(file, data)
	if errs, failed := errors.AsType[document.Errors](err); failed {
		l.errs = append(l.errs, errs...)
		return nil
	}
	head := frontMatter.FindSubmatch(data)
	if head == nil {
		l.errorf(positionOf(file), "the page has no front matter. Start it with title and summary between two lines of ---.")
		return nil
	}
	var page *Page
	if l.parse(file, head[1], &page, "the front matter"); page == nil {
		return nil
	}
	page.Name, page.Section = strings.TrimSuffix(path.Base(file), ".md"), "Guides"
	page.Summary = strings.Join(strings.Fields(page.Summary), " ")
	page.Text, page.FirstLine = facts.Replace(string(data[len(head[0]):])), 1+bytes.Count(head[0], []byte("\n"))
	return page
}

// outline returns the anchors of a page's headings, and where its links lead.
func outline(page string) (anchors map[string]bool, links []string) {
	anchors = map[string]bool{}
	_ = ast.Walk(markdown.Parse(text.NewReader([]byte(page))), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if id, ok := n.AttributeString("id"); ok {
			anchors[string(id.([]byte))] = true
		}
		if link, ok := n.(*ast.Link); ok && entering {
			links = append(links, string(link.Destination))
		}
		return ast.WalkContinue, nil
	})
	return anchors, append(links, docsURIs.FindAllString(page, -1)...)
}

// site is the anchors of every page, written or generated.
type site map[string]map[string]bool

func (l *loader) checkLinks() {
	pages, headings := site{}, ""
	for _, p := range l.spec.Problems {
		headings += "## " + p.Code + "\n"
	}
	pages[ProblemsPage], _ = outline(headings)
	for _, m := range l.spec.Modules {
		headings = ""
		for _, t := range m.Tools {
			if t.Public() {
				headings += "## " + t.ID + "\n"
			}
		}
		if headings != "" {
			pages[m.ReferencePage()], _ = outline(headings)
		}
	}
	links := map[*Page][]string{}
	for _, page := range l.spec.Pages {
		pages[page.Name], links[page] = outline(page.Text)
	}
	l.spec.Anchors = pages
	for page, targets := range links {
		for _, link := range targets {
			l.checkLink(pages, page.Name, link, page.find(link))
		}
	}
	inText := func(p *Place, field, text string) {
		_, targets := outline(text)
		for _, link := range targets {
			l.checkLink(pages, "", link, p.Of(field))
		}
	}
	for _, e := range l.spec.Endpoints {
		inText(&e.Place, "instructions", e.Instructions)
		for _, t := range e.Tools() {
			inText(&t.Place, "description", t.Description)
		}
	}
}

// find returns where a link's target is first written.
func (p *Page) find(link string) document.Position {
	offset := strings.Index(p.Text, "("+link+")") + 1
	if offset == 0 {
		offset = max(strings.Index(p.Text, link), 0)
	}
	before := p.Text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return document.Position{File: p.File, Line: p.FirstLine + strings.Count(before, "\n"), Column: utf8.RuneCountInString(line) + 1}
}

func (l *loader) checkLink(pages site, from, link string, at document.Position) {
	if code, ok := strings.CutPrefix(link, "/problems/"); ok && l.problems[code] == nil {
		missing(l, at, "problem type", code, l.problems)
	}
	target := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(link, l.spec.DocsURI()), "/docs/"), "./")
	if strings.HasPrefix(target, "/") || strings.Contains(target, ":") {
		return
	}
	name, anchor, _ := strings.Cut(target, "#")
	if name = strings.TrimSuffix(name, ".md"); name == "" {
		name = from
	}
	if anchors, ok := pages[name]; !ok {
		missing(l, at, "docs page", name, pages)
	} else if anchor != "" && !anchors[anchor] {
		missing(l, at, "heading in "+name+" with the anchor", anchor, anchors)
	}
}
