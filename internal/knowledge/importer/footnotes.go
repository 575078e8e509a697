package importer

import (
	"regexp"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"
)

var footnoteStart = regexp.MustCompile(`^\[(\^[^\[\]\s]+)\]:`)

// footnote takes a footnote's text out of the page, so that it follows each section that refers to it.
func (f *flattener) footnote(label string, indent int) {
	before := f.out
	f.out, f.rest = nil, f.rest[indent:]
	f.inline()
	for f.rest != "" {
		next := strings.TrimLeft(f.rest, "\n")
		gap, line := len(f.rest)-len(next), next[:lineEnd(next, 0)]
		indented := indentOf(line) >= indent+2 || strings.HasPrefix(line, "\t")
		runsOn := gap == 0 && line != "" && !strings.ContainsAny(line[:1], "#[<{`~:!?=/>-*") && indentOf(line) == indent
		if !indented && !runsOn {
			break
		}
		f.copy(gap)
		f.inline()
	}
	f.definitions[strings.ToLower(label)] = strings.TrimSpace(string(f.out))
	f.out = before
}

// placeFootnotes puts the text of each of a page's footnotes, in brackets, where it is referred to.
func placeFootnotes(content *html.Node) {
	notes := map[string]*html.Node{}
	for _, item := range dom.FindAllNodes(content, named("li")) {
		id := attribute(item, "id")
		if strings.HasPrefix(strings.TrimPrefix(id, "user-content-"), "fn") || strings.HasPrefix(id, "footnote") {
			notes["#"+id] = item
		}
	}
	for _, link := range dom.FindAllNodes(content, named("a")) {
		note := notes[attribute(link, "href")]
		if note == nil || !inside(link, "sup") || inside(link, "h1", "h2", "h3", "h4", "h5", "h6") {
			continue
		}
		text := &html.Node{Type: html.ElementNode, Data: "span"}
		text.AppendChild(&html.Node{Type: html.TextNode, Data: " ("})
		copyInline(text, note)
		text.AppendChild(&html.Node{Type: html.TextNode, Data: ")"})
		trimEnds(text)
		dom.ReplaceNode(link, text)
		dom.RemoveNode(note)
	}
}

// copyInline copies the content of from, without the links that lead back, and with its paragraphs run together.
func copyInline(to, from *html.Node) {
	for n := range from.ChildNodes() {
		switch {
		case isPermalink(n):
		case named("p")(n):
			copyInline(to, n)
			to.AppendChild(&html.Node{Type: html.TextNode, Data: " "})
		default:
			twin := &html.Node{Type: n.Type, Data: n.Data, DataAtom: n.DataAtom, Attr: n.Attr}
			copyInline(twin, n)
			to.AppendChild(twin)
		}
	}
}

// trimEnds drops the space just inside the brackets, which are the first and last children.
func trimEnds(text *html.Node) {
	const space = " \t\n\u00a0"
	for n := text.FirstChild.NextSibling; n.Type == html.TextNode; n = n.NextSibling {
		if n.Data = strings.TrimLeft(n.Data, space); n.Data != "" {
			break
		}
	}
	for n := text.LastChild.PrevSibling; n.Type == html.TextNode; n = n.PrevSibling {
		if n.Data = strings.TrimRight(n.Data, space); n.Data != "" {
			break
		}
	}
}
