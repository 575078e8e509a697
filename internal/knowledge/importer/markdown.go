package importer

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/tool/document"
)

var (
	yamlBlock = regexp.MustCompile(`\A\s*---[ \t]*\n((?:\s*(?:#.*\n\s*)*["']?[\w-]+["']?:(?s:.*?)\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	tomlBlock = regexp.MustCompile(`\A\s*\+\+\+[ \t]*\n((?s:.*?)\n)\+\+\+[ \t]*(?:\n|\z)`)
)

// cutFrontMatter parts a page's settings, which are nil if it has none, from its text. Any error is a document.Errors.
func cutFrontMatter(name, text string) (matter generator.Settings, body string, err error) {
	if m := tomlBlock.FindStringSubmatchIndex(text); m != nil {
		matter, err = generator.SettingsOfTOML(name, strings.Replace(text[:m[3]], "+++", "", 1))
		return matter, text[m[1]:], err
	}
	m := yamlBlock.FindStringSubmatchIndex(text)
	if m == nil {
		return nil, text, nil
	}
	// With its first line, so that a fault's line is the file's.
	source, err := document.Parse(name, []byte(text[:m[3]]))
	if err != nil {
		return nil, "", err
	}
	return generator.SettingsOf(source.Node), text[m[1]:], nil
}

// unpublished reports whether the page's author keeps it from the public.
func unpublished(matter generator.Settings) bool {
	for name := range matter {
		if mark, ok := markNamed(name); ok && mark.hides(matter.Get(name)) {
			return true
		}
	}
	return false
}

func (p *page) describe(matter generator.Settings) {
	p.title, p.description = matter.Get("title"), matter.Get("description")
	p.keywords = splitKeywords(matter.Get("keywords") + "," + matter.Get("tags"))
}

func splitKeywords(list string) (keywords []string) {
	for keyword := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",;|\n", r) }) {
		if keyword = oneLine(keyword); keyword != "" {
			keywords = append(keywords, keyword)
		}
	}
	return keywords
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (im *importer) markdown(f file) {
	matter, body, err := cutFrontMatter(f.name, f.text)
	if err != nil {
		im.fail(f.name, err)
		return
	}
	if unpublished(matter) {
		im.note(f.name, "left out: its front matter keeps it from the public.")
		return
	}
	p := page{
		file: f.name, path: path.Join(im.source, f.path), key: withoutExtension(f.path), location: im.below(f.path),
		body: body, line: linesBefore(f.text, body), generated: true, anchors: im.site.Anchors, mdx: im.site.MDX || extension(f.path) == ".mdx",
	}
	route, routed := im.routes[p.path]
	switch own := cmp.Or(matter.Get("permalink"), matter.Get("slug")); {
	case routed:
		p.address, p.route = im.addressOf(route), withoutExtension(route)
	case own == "":
		p.address = im.below(im.published(f.path))
	case own[0] == '/':
		p.address = im.below(own)
	default:
		p.address = im.below(path.Join(path.Dir(strings.TrimSuffix(p.key, "/")), own) + im.PageSuffix)
	}
	p.describe(matter)
	im.add(p)
}

// linesBefore counts the lines of text that come before its end, body.
func linesBefore(text, body string) int { return strings.Count(text[:len(text)-len(body)], "\n") }
