package generator

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"
)

var (
	summaryLink   = regexp.MustCompile(`\]\(<?([^()<>]+\.md)>?\)`)
	htmlComment   = regexp.MustCompile(`(?s)<!--.*?-->`)
	mdbookInclude = regexp.MustCompile(`(?:^|[^\\])(\{\{\s*#(include|rustdoc_include|playground)\s+([^\s:}]+)(?::([\w-]*)(:\d*)?)?[^}]*\}\})`)
	typedDash     = regexp.MustCompile(`-{2,}`)
	anchorMarker  = regexp.MustCompile(`ANCHOR(?:_END)?:\s*[\w-]+`)
)

func mdbook(p project) *Site {
	if !p.has("book.toml") {
		return nil
	}
	config, unread := p.settings("book.toml")
	source := cmp.Or(config.Get("book.src"), "src")
	chapters := summarised(p.text(path.Join(source, "SUMMARY.md")))
	anchors := Anchors{Slug: trimmedSlug}
	if cmp.Or(config.Get("output.html.smart-punctuation"), config.Get("output.html.curly-quotes")) != "false" {
		anchors.Prose = func(text string) string { return typedDash.ReplaceAllString(text, "–") }
	}
	return &Site{
		Name: "mdBook", Sections: []Section{{Dir: p.path(source)}}, Anchors: anchors, FileLinks: true, Unread: unread,
		Include: mdbookIncluded, Rewrite: dropping(`\{\{\s*#title [^}\n]*\}\}`),
		Route: func(page Page) (string, bool) {
			dir, name := page.split()
			if strings.EqualFold(name, "readme") {
				name = "index"
			}
			return dir + name + ".html", chapters[page.Path]
		},
	}
}

// summarised returns the files that a SUMMARY.md lists. No others are published.
func summarised(summary string) map[string]bool {
	files := map[string]bool{}
	for _, m := range summaryLink.FindAllStringSubmatch(htmlComment.ReplaceAllString(summary, ""), -1) {
		// A name that is not well escaped is meant as it stands.
		file, _ := url.PathUnescape(m[1])
		files[join(cmp.Or(file, m[1]))] = true
	}
	return files
}

func mdbookIncluded(line, file string) (Include, bool) {
	m := mdbookInclude.FindStringSubmatch(line)
	if m == nil {
		return Include{}, false
	}
	start := strings.Index(line, m[0]) + len(m[0]) - len(m[1])
	include := Include{Start: start, End: start + len(m[1]), Name: m[3], Files: []string{path.Join(path.Dir(file), m[3])}}
	switch first := m[4]; {
	case strings.Trim(first, "0123456789") != "":
		include.Part, include.Marker = between(`ANCHOR:\s*NAME(?:[^\w-]|$)`, `ANCHOR_END:\s*NAME(?:[^\w-]|$)`, first), anchorMarker
	case m[5] != "":
		include.Part = lineRange(first, m[5][1:])
	default:
		include.Part = lineRange(first, first)
	}
	if m[2] == "playground" {
		include.Fence = "````rust"
	}
	return include, true
}
