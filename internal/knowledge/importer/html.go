package importer

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"

	"example.com/lattice/internal/knowledge/generator"
)

func newConverter() *converter.Converter {
	c := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false), commonmark.WithLinkEmptyContentBehavior(commonmark.LinkBehaviorSkip)),
		strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(table.WithNewlineBehavior(table.NewlineBehaviorPreserve), table.WithHeaderPromotion(true),
			table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal)),
	))
	c.Register.PreRenderer(protectCode, converter.PriorityEarly)
	c.Register.PreRenderer(markGreater, converter.PriorityEarly)
	c.Register.PostRenderer(restoreGreater, converter.PriorityLate)
	// A table whose cells hold lists or headings has no Markdown form, and its cells would run together.
	for _, cell := range []string{"td", "th"} {
		c.Register.RendererFor(cell, converter.TagTypeBlock, renderAsParagraph, converter.PriorityLate)
	}
	return c
}

func renderAsParagraph(ctx converter.Context, w converter.Writer, n *html.Node) converter.RenderStatus {
	// The converter writes to memory.
	_, _ = w.WriteString("\n\n")
	ctx.RenderChildNodes(ctx, w, n)
	_, _ = w.WriteString("\n\n")
	return converter.RenderSuccess
}

// protectCode heads off three ways in which the converter breaks code: it leaves a bar in a table's cell
// unescaped, quotes only the first line of a block, and doubles the lines that a highlighter has put in divs.
func protectCode(_ converter.Context, root *html.Node) {
	for n := range root.Descendants() {
		switch {
		case n.Type == html.TextNode && strings.Contains(n.Data, "|") && inside(n, "td", "th") && inside(n, "code") && !inside(n, "pre"):
			n.Data = strings.ReplaceAll(n.Data, "|", `\|`)
		case named("blockquote")(n) && dom.FindFirstNode(n, named("pre")) != nil:
			n.Data = "div"
		case named("div")(n) && inside(n, "pre"):
			if n.Data = "span"; dom.FindFirstNode(n, named("div", "br")) == nil && !strings.HasSuffix(dom.CollectText(n), "\n") {
				n.AppendChild(&html.Node{Type: html.TextNode, Data: "\n"})
			}
		}
	}
}

// greaterMark stands for > during conversion, which would write each as &gt;. Only one that could start a quotation needs an escape.
const greaterMark = "\ufdd4"

var leadingGreater = regexp.MustCompile(`(?m)^((?:[ \t>]|[-*+] |\d+[.)] )*)` + greaterMark)

func markGreater(_ converter.Context, root *html.Node) {
	for n := range root.Descendants() {
		if n.Type == html.TextNode && strings.Contains(n.Data, ">") && !inside(n, "code", "pre", "kbd", "samp", "var", "tt") {
			n.Data = strings.ReplaceAll(n.Data, ">", greaterMark)
		}
	}
}

func restoreGreater(_ converter.Context, markdown []byte) []byte {
	return bytes.ReplaceAll(leadingGreater.ReplaceAll(markdown, []byte(`$1\>`)), []byte(greaterMark), []byte(">"))
}

// labelTabs moves each label of Material's tabs from their row to the top of its own tab.
func labelTabs(content *html.Node) {
	for _, row := range dom.FindAllNodes(content, func(n *html.Node) bool { return dom.HasClass(n, "tabbed-labels") }) {
		tabs := dom.NextSiblingElement(row)
		if tabs == nil {
			continue
		}
		labels, blocks := dom.FindAllNodes(row, named("label")), dom.AllChildElements(tabs)
		for i, label := range labels[:min(len(labels), len(blocks))] {
			title := &html.Node{Type: html.ElementNode, Data: "p"}
			dom.RemoveNode(label)
			label.Data = "strong"
			title.AppendChild(label)
			blocks[i].InsertBefore(title, blocks[i].FirstChild)
		}
	}
}

var toMarkdown = newConverter()

// fragmentToMarkdown leaves HTML that cannot be converted as it is, since that is Markdown too.
func fragmentToMarkdown(fragment string) string {
	converted, err := toMarkdown.ConvertString(fragment)
	if err != nil {
		return fragment
	}
	return converted
}

var templated = regexp.MustCompile(`\A(?:---|\+\+\+)\n|\{[{%]`)

func (im *importer) html(f file) {
	address := im.below(im.published(f.path))
	if own, ok := im.site.Page(path.Join(im.source, f.path)); ok {
		if templated.MatchString(f.text) {
			im.note(f.name, "left out: it is a template, which only %s can fill in.", im.site.Name)
			return
		}
		address = im.addressOf(own.Section.Route + im.published(own.Path))
	}
	im.htmlAt(f, address)
}

func (im *importer) htmlAt(f file, address *url.URL) {
	root, err := html.Parse(strings.NewReader(f.text))
	if err != nil {
		im.fail(f.name, err)
		return
	}
	if strings.Contains(strings.ToLower(meta(root, "robots")), "noindex") {
		im.note(f.name, "left out: it is marked noindex.")
		return
	}
	p := page{file: f.name, key: withoutExtension(f.path), address: address, location: address, rendered: true}
	p.keywords = splitKeywords(meta(root, "keywords"))
	if link := dom.FindFirstNode(root, with("link", "rel", "canonical")); link != nil {
		if canonical, ok := im.resolve(attribute(link, "href")); ok && canonical.Host == im.Base.Host && canonical.Path != im.basePath() {
			p.address = canonical
		}
	}

	content := mainContent(root)
	for _, n := range dom.FindAllNodes(content, isFurniture) {
		dom.RemoveNode(n)
	}
	labelTabs(content)
	placeFootnotes(content)
	// The title in the head usually carries the site's name as well.
	if title := dom.FindFirstNode(root, named("title")); title != nil && dom.FindFirstNode(content, named("h1")) == nil {
		p.title = oneLine(dom.CollectText(cmp.Or(dom.FindFirstNode(root, named("h1")), title)))
	}
	for _, heading := range dom.FindAllNodes(content, isSectionHeading) {
		if anchor := anchorIn(heading); anchor != "" {
			heading.AppendChild(&html.Node{Type: html.TextNode, Data: " {#" + url.PathEscape(anchor) + "}"})
		}
	}
	for _, permalink := range dom.FindAllNodes(content, isPermalink) {
		dom.RemoveNode(permalink)
	}
	body, err := toMarkdown.ConvertNode(content)
	if err != nil {
		im.fail(f.name, err)
		return
	}
	p.body = string(body)
	im.add(p)
}

func attribute(n *html.Node, name string) string { return dom.GetAttributeOr(n, name, "") }

func named(names ...string) func(*html.Node) bool {
	return func(n *html.Node) bool { return n.Type == html.ElementNode && slices.Contains(names, n.Data) }
}

func with(name, key, value string) func(*html.Node) bool {
	return func(n *html.Node) bool { return n.Data == name && strings.EqualFold(attribute(n, key), value) }
}

func inside(n *html.Node, names ...string) bool {
	return slices.ContainsFunc(slices.Collect(n.Ancestors()), named(names...))
}

func meta(root *html.Node, name string) string {
	if n := dom.FindFirstNode(root, with("meta", "name", name)); n != nil {
		return attribute(n, "content")
	}
	return ""
}

// mainContent returns the part that the page marks as its own, or else all of it.
func mainContent(root *html.Node) *html.Node {
	if main := dom.FindFirstNode(root, func(n *html.Node) bool { return named("main")(n) || attribute(n, "role") == "main" }); main != nil {
		return main
	}
	if articles := dom.FindAllNodes(root, named("article")); len(articles) == 1 {
		return articles[0]
	}
	return root
}

// isFurniture reports whether n belongs to the site rather than to the article.
func isFurniture(n *html.Node) bool {
	if named("header", "footer", "aside")(n) && !inside(n, "article", "main", "section") {
		return dom.FindFirstNode(n, named("h1")) == nil
	}
	return generator.IsFurniture(attribute(n, "class")) || isCopyButton(n) || named("nav", "svg", "template", "select")(n) ||
		slices.Contains([]string{"navigation", "search", "banner", "contentinfo"}, attribute(n, "role"))
}

func isCopyButton(n *html.Node) bool {
	return named("button")(n) &&
		strings.Contains(strings.ToLower(attribute(n, "class")+attribute(n, "title")+attribute(n, "aria-label")), "copy")
}

// isSectionHeading leaves out the headings that Markdown will not have at its top level.
func isSectionHeading(n *html.Node) bool {
	return n.Type == html.ElementNode && dom.NameIsHeading(n.Data) && !inside(n, "li", "blockquote", "table", "a", "pre")
}

// isPermalink matches the ¶ or # that links to a heading.
func isPermalink(n *html.Node) bool {
	return named("a")(n) && strings.HasPrefix(attribute(n, "href"), "#") && dom.FindFirstNode(n, named("img")) == nil &&
		!strings.ContainsFunc(dom.CollectText(n), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// anchorIn finds the id that leads to a heading: its own, one within it or just before it, or its section's.
func anchorIn(heading *html.Node) string {
	candidates := append([]*html.Node{heading}, slices.Collect(heading.Descendants())...)
	before := dom.PrevSiblingElement(heading)
	if before != nil && before.FirstChild == nil && before.Data == "a" {
		candidates = append(candidates, before)
	}
	for before != nil && !dom.NameIsHeading(before.Data) {
		before = dom.PrevSiblingElement(before)
	}
	if before == nil && named("section", "div", "article")(heading.Parent) {
		candidates = append(candidates, heading.Parent)
	}
	for _, n := range candidates {
		if anchor := cmp.Or(attribute(n, "id"), attribute(n, "name")); anchor != "" {
			return anchor
		}
	}
	return ""
}
