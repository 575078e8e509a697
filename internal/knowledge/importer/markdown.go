package importer

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/tool/document"
)

// frontMatter holds a page's settings by name, each as one or more values.
type frontMatter map[string][]string

func (m frontMatter) get(name string) string { return strings.Join(m[name], ", ") }

var (
	yamlBlock   = regexp.MustCompile(`\A\s*---[ \t]*\n((?:\s*(?:#.*\n\s*)*["']?[\w-]+["']?:(?s:.*?)\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	tomlBlock   = regexp.MustCompile(`\A\s*\+\+\+[ \t]*\n((?s:.*?)\n)\+\+\+[ \t]*(?:\n|\z)`)
	tomlSetting = regexp.MustCompile(`(?m)^(\w+) *= *("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\w+)`)
)

// cutFrontMatter parts a page's settings from its text. Any error is a document.Errors.
func cutFrontMatter(name, text string) (matter frontMatter, body string, err error) {
	matter = frontMatter{}
	if m := tomlBlock.FindStringSubmatch(text); m != nil {
		// What follows a [table] is not the page's own.
		own, _, _ := strings.Cut(m[1], "\n[")
		for _, setting := range tomlSetting.FindAllStringSubmatch(own, -1) {
			value, err := strconv.Unquote(setting[2])
			if err != nil {
				value = strings.Trim(setting[2], `"'`)
			}
			matter[strings.ToLower(setting[1])] = []string{value}
		}
		return matter, text[len(m[0]):], nil
	}
	m := yamlBlock.FindStringSubmatchIndex(text)
	if m == nil {
		return matter, text, nil
	}
	// With its first line, so that a fault's line is the file's.
	source, err := document.Parse(name, []byte(text[:m[3]]))
	if err != nil {
		return nil, "", err
	}
	for key, value := range document.Pairs(source.Node) {
		for _, item := range append([]*yaml.Node{value}, value.Content...) {
			if value.Kind != yaml.MappingNode && item.Kind == yaml.ScalarNode && !document.IsNull(item) {
				name := strings.ToLower(key.Value)
				matter[name] = append(matter[name], item.Value)
			}
		}
	}
	return matter, text[m[1]:], nil
}

// unpublished reports whether the page's author keeps it from the public.
func (m frontMatter) unpublished() bool {
	for name := range m {
		if mark, ok := markNamed(name); ok && mark.hides(m.get(name)) {
			return true
		}
	}
	return false
}

func (m frontMatter) describe(p *page) {
	p.title, p.description = m.get("title"), m.get("description")
	p.keywords = splitKeywords(m.get("keywords") + "," + m.get("tags"))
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
	if matter.unpublished() {
		im.note(f.name, "left out: its front matter keeps it from the public.")
		return
	}
	p := page{file: f.name, path: f.path, key: withoutExtension(f.path), location: im.below(f.path), body: body, generated: true, mdx: extension(f.path) == ".mdx"}
	switch own := cmp.Or(matter.get("permalink"), matter.get("slug")); {
	case own == "":
		p.address = im.below(im.published(f.path))
	case own[0] == '/':
		p.address = im.below(own)
	default:
		p.address = im.below(path.Join(path.Dir(strings.TrimSuffix(p.key, "/")), own) + im.PageSuffix)
	}
	matter.describe(&p)
	im.add(p)
}
