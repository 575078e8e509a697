package importer

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/knowledge/website"
)

const addressLine = `[>*_ ]*(?i:source|url|source url)[*_]*:[*_ ]*<?((?:https?:/)?/[^\s>]*)>?[ \t]*(?:\n|\z)`

var (
	// pageStart matches the two ways in which generators mark a page and its address:
	// a heading with a source line under it, and front matter with a url.
	pageStart = regexp.MustCompile(`(?m)^##? .*\n(?:\s*>.*\n)*?\s*` + addressLine +
		`|^---\n(?:[\w ].*\n)*?(?:url|source_url|source):.*\n(?:[\w ].*\n)*---$`)
	pageSource = regexp.MustCompile(`(?m)^` + addressLine)
)

var (
	// mintlifyStart and vitepressStart are how those generators mark a page.
	mintlifyStart  = regexp.MustCompile(`\A# .*\nSource: https?://`)
	vitepressStart = regexp.MustCompile(`\A---\nurl: (?:>-\n +)?\S+\.md'?\n`)
	// starlightExtras are words for a model or a screen reader.
	starlightExtras = regexp.MustCompile(`(?m)^<SYSTEM>.*</SYSTEM>$|^\[Section titled .*\]\(#.*\)$`)
)

// llmsFull cuts a whole site's text into its pages. Where no page is marked, each top-level heading starts one,
// and has the address that list, the site's llms.txt, gives for its title.
func (im *importer) llmsFull(f file, list string) {
	f.text = starlightExtras.ReplaceAllString(f.text, "")
	starts := []int{0}
	for _, match := range pageStart.FindAllStringIndex(f.text, -1) {
		starts = append(starts, match[0])
	}
	listed := map[int]string{}
	if len(starts) == 1 {
		addresses := map[string][]string{}
		for _, link := range website.Links(list) {
			addresses[link.Title] = append(addresses[link.Title], link.Address)
		}
		for _, h := range headings(f.text) {
			// Docusaurus's plugin puts a rule between pages, and their titles at the second level.
			before := strings.TrimRight(f.text[:h.start], "\n")
			own := addresses[h.title]
			if h.level == 1 || h.level == 2 && len(own) > 0 && (len(listed) == 0 || strings.HasSuffix(before, "\n---")) {
				starts = append(starts, h.start)
				if len(own) > 0 {
					listed[h.start], addresses[h.title] = own[0], own[1:]
				}
			}
		}
		if len(listed) == 0 {
			im.note(f.name, "it gives no page's address, so each source is %s. Import the site's address to get them.", im.Base)
		}
	}
	starts = append(starts, len(f.text))
	line := 0
	for i, start := range starts[:len(starts)-1] {
		text := f.text[start:starts[i+1]]
		if strings.TrimSpace(text) != "" {
			im.llmsPage(f, text, line, listed[start])
		}
		line += strings.Count(text, "\n")
	}
}

func (im *importer) llmsPage(f file, text string, line int, listed string) {
	matter, body, err := cutFrontMatter(f.name, text)
	if err != nil {
		// Generators do not always quote what they write, and nobody can correct them here.
		body = text
	}
	p := page{file: f.name, address: im.Base, location: im.Base, body: body, line: line + linesBefore(text, body), mdx: true}
	p.describe(matter)
	if first := headings(body[:lineEnd(body, 0)]); len(first) > 0 && p.title == "" {
		p.title = first[0].title
	}
	source := cmp.Or(matter.Get("url"), matter.Get("source_url"), matter.Get("source"))
	if m := pageSource.FindStringSubmatchIndex(body); source == "" && m != nil {
		source, p.body = body[m[2]:m[3]], body[:m[0]]+"\n"+body[m[1]:]
	}
	// A page that only the list places keeps the id that it has without the list.
	p.keyedByTitle = source == ""
	address, ok := im.resolve(cmp.Or(source, listed))
	if !ok || source == "" && listed == "" {
		p.keyedByTitle = true
		im.add(p)
		return
	}
	p.key = withoutExtension(strings.TrimSuffix(strings.TrimPrefix(address.Path+"/", im.basePath()), "/"))
	shown := *address
	p.address, p.location, p.generated, p.anchors = &shown, address, true, generator.GitHub
	// An anchor opens only in the page, and not in the Markdown copy of it that these files name.
	switch bare := withoutExtension(address.Path); {
	case mintlifyStart.MatchString(text):
		p.anchors = generator.Mintlify
	case !isMarkdown(address.Path):
	case vitepressStart.MatchString(text):
		p.anchors, p.suffix, shown.Path = generator.VitePress, cmp.Or(im.PageSuffix, ".html"), bare
		// The copy of guide/index.md is called guide.md.
		if strings.Contains(f.text, strings.TrimSuffix(source, ".md")+"/") {
			shown.Path += "/"
		} else if !strings.HasSuffix(bare, "/") {
			shown.Path += p.suffix
		}
	case listed != "" && strings.HasSuffix(address.Path, "/index.md") && strings.HasPrefix(text, "# "):
		p.anchors, shown.Path = generator.MkDocs, bare
	case listed != "":
		shown.Path = bare + im.PageSuffix
	}
	im.add(p)
}

// resolve reads the address of a source, which may be relative to the base.
func (im *importer) resolve(source string) (address *url.URL, ok bool) {
	if source == "" {
		return im.Base, true
	}
	address, err := im.below("").Parse(source)
	return address, err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}
