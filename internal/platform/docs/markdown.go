package docs

import (
	"context"
	"io"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/lattice/gen/docs"
)

// markdown escapes text and drops raw HTML.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(blocks{}, 0))),
	)
})

// article is a guide's Markdown without its title. It is a templ.Component.
type article struct {
	source []byte
	tree   ast.Node
	// sections starts with the text before the first heading.
	sections []section
}

// section is a heading, and the prose under it.
type section struct {
	ID, Title, Text string
	// Minor marks a heading under another.
	Minor bool
}

func (l *library) parse(source string) *article {
	a := &article{source: []byte(source), sections: []section{{}}}
	a.tree = markdown().Parser().Parse(text.NewReader(a.source))
	if title, ok := a.tree.FirstChild().(*ast.Heading); ok && title.Level == 1 {
		a.tree.RemoveChild(a.tree, title)
	}
	for node := a.tree.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			id, _ := heading.AttributeString("id")
			a.sections = append(a.sections, section{ID: string(id.([]byte)), Title: a.words(node), Minor: heading.Level > 2})
		} else {
			last := &a.sections[len(a.sections)-1]
			last.Text = strings.TrimSpace(last.Text + " " + a.words(node))
		}
	}
	l.link(a, a.tree)
	return a
}

// words returns a node as running text, without code blocks. A table's row becomes a sentence.
func (a *article) words(node ast.Node) string {
	var parts []string
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		parts = append(parts, a.words(child))
	}
	switch node := node.(type) {
	case *ast.Text:
		if node.SoftLineBreak() {
			return string(node.Value(a.source)) + " "
		}
		return string(node.Value(a.source))
	case *table.TableHeader:
		return ""
	case *table.TableRow:
		return strings.TrimSuffix(strings.Join(parts, " · "), ".") + "."
	case *table.Table, *ast.List, *ast.ListItem:
		return strings.Join(parts, " ")
	}
	return strings.Join(parts, "")
}

// link turns links to Markdown into links to pages, and the name of a tool or a problem into a link to its page.
func (l *library) link(a *article, parent ast.Node) {
	for node := parent.FirstChild(); node != nil; {
		next := node.NextSibling()
		switch node := node.(type) {
		case *ast.Link:
			node.Destination = []byte(l.destination(string(node.Destination)))
		case *ast.CodeSpan:
			name, _, _ := strings.Cut(a.words(node), " {")
			if p := l.named[name]; p != nil {
				link := ast.NewLink()
				link.Destination = []byte(p.Path)
				parent.ReplaceChild(parent, node, link)
				link.AppendChild(link, node)
			}
		case *ast.Heading:
		default:
			l.link(a, node)
		}
		node = next
	}
}

func (l *library) destination(written string) string {
	target, err := url.Parse(strings.Replace(written, docs.Scheme+"://docs/", homePath+"/", 1))
	if err != nil || target.Path == "" || target.IsAbs() {
		return written
	}
	if !path.IsAbs(target.Path) {
		target.Path = path.Join(homePath, target.Path)
	}
	if p := l.pages[strings.TrimSuffix(target.Path, ".md")]; p != nil {
		target.Path = p.Path
		for _, child := range l.named {
			if child.Parent == p && child.anchor() == target.Fragment {
				return child.Path
			}
		}
	}
	return target.String()
}

// anchor is the id of a tool's or a problem's heading in its parent's Markdown.
func (p *page) anchor() string {
	return string(parser.NewContext().IDs().Generate([]byte(p.Code), ast.KindHeading))
}

// Render writes the article as HTML.
func (a *article) Render(_ context.Context, w io.Writer) error {
	return markdown().Renderer().Render(w, a.source, a.tree)
}

// blocks draws code and tables as the rest of the site does.
type blocks struct{}

func (blocks) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindFencedCodeBlock, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		block := node.(*ast.FencedCodeBlock)
		s := snippet{Language: string(block.Language(source)), Code: strings.TrimRight(string(block.Lines().Value(source)), "\n")}
		if block.Info != nil {
			_, s.Label, _ = strings.Cut(string(block.Info.Value(source)), "title=")
		}
		return ast.WalkSkipChildren, codeBlock(s).Render(context.Background(), w)
	})
	r.Register(table.KindTable, func(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
		html := "</table></div>"
		if entering {
			// A table that scrolls must be within the keyboard's reach.
			html = `<div class="scrolls" tabindex="0"><table>`
		}
		_, err := w.WriteString(html)
		return ast.WalkContinue, err
	})
}
