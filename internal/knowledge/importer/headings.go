package importer

import (
	"bytes"
	"html"
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// heading is one at the top level of a Markdown text: not in code, a list or a quotation.
type heading struct {
	level int
	title string
	// words is the title without what components add to it, as a generator sees it.
	words string
	// unanchored means that the generator does not take it for a heading: it is HTML, or the title of a folding section.
	unanchored bool
	// anchor is empty unless the author gave one.
	anchor string
	// start and end bound its lines.
	start, end int
}

// These noncharacters carry what flattening knows of a heading to where the page is split.
const (
	noAnchorMark = "\ufdd0"
	labelStart   = "\ufdd1"
	labelEnd     = "\ufdd2"
	// codeMark is on each side of the code in a heading's words.
	codeMark = "\ufdd3"
)

var (
	unmarked       = strings.NewReplacer(noAnchorMark, "", labelStart, "", labelEnd, "", codeMark, "")
	labelled       = regexp.MustCompile(labelStart + `.*?` + labelEnd)
	markdownParser = goldmark.DefaultParser()
	anchorSuffix   = regexp.MustCompile(`\s*\{:? *(?:(?:\.[\w-]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s}]+)) *)*` +
		`(?:#([^\s}]+)[^}]*|\.[\w-]+ *|(?:class|data-[\w-]+)=[^}]*)\}$`)
	anchorElement = regexp.MustCompile(`<(?:a|span)\s[^>]*?\b(?:id|name)="([^"]+)"`)
)

// deepestLine is in bytes of quotation and list markers.
const deepestLine = 200

func headings(markdown string) (found []heading) {
	source := []byte(markdown)
	for line := range bytes.Lines(source) {
		// The parser's time grows with the square of a line's nesting. So deep, it holds no heading of ours.
		if len(line)-len(bytes.TrimLeft(line, ">-*+.) \t0123456789")) > deepestLine && bytes.ContainsAny(line[:deepestLine], "> ") {
			line[deepestLine] = 'x'
		}
	}
	for n := markdownParser.Parse(text.NewReader(source)).FirstChild(); n != nil; n = n.NextSibling() {
		node, ok := n.(*ast.Heading)
		if !ok || node.Lines().Len() == 0 {
			continue
		}
		first, last := node.Lines().At(0), node.Lines().At(node.Lines().Len()-1)
		h := heading{level: node.Level, title: plainText(node, source), end: lineEnd(markdown, last.Stop-1)}
		h.start = strings.LastIndexByte(markdown[:first.Start], '\n') + 1
		if underlined := !strings.Contains(markdown[h.start:first.Start], "#"); underlined {
			h.end = lineEnd(markdown, h.end)
		}
		if m := anchorSuffix.FindStringSubmatch(h.title); m != nil {
			h.title = strings.TrimSuffix(h.title, m[0])
			// An anchor that is not well escaped stays empty, like one that is absent.
			h.anchor, _ = url.PathUnescape(m[1])
		} else if m := anchorElement.FindStringSubmatch(markdown[h.start:h.end]); m != nil {
			h.anchor = m[1]
		}
		h.unanchored, h.words = strings.Contains(h.title, noAnchorMark), labelled.ReplaceAllString(h.title, "")
		h.title = oneLine(unmarked.Replace(h.title))
		found = append(found, h)
	}
	return found
}

// shown returns a heading's words after a generator's change, which may be nil, to those that are not code.
func (h heading) shown(prose func(string) string) string {
	parts := strings.Split(h.words, codeMark)
	for i, part := range parts {
		if prose != nil && i%2 == 0 {
			parts[i] = prose(part)
		}
	}
	return strings.Join(parts, "")
}

// lineEnd returns the offset of the line after the one that holds offset.
func lineEnd(text string, offset int) int {
	if end := strings.IndexByte(text[offset:], '\n'); end >= 0 {
		return offset + end + 1
	}
	return len(text)
}

func plainText(node ast.Node, source []byte) string {
	var plain, pending []byte
	// An escape can span two text nodes, so a run of them is decoded as one.
	flush := func() {
		plain, pending = append(plain, html.UnescapeString(string(util.UnescapePunctuations(pending)))...), nil
	}
	// The visitor returns no error.
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *ast.Text:
			if !entering {
				break
			}
			if n.IsRaw() {
				flush()
				plain = append(plain, codeMark+string(n.Value(source))+codeMark...)
			} else if pending = append(pending, n.Value(source)...); n.SoftLineBreak() {
				pending = append(pending, ' ')
			}
		case *ast.AutoLink:
			if entering {
				pending = append(pending, n.Label(source)...)
			}
		}
		return ast.WalkContinue, nil
	})
	flush()
	return oneLine(string(plain))
}
