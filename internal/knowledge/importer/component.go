package importer

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/util"

	"example.com/lattice/internal/knowledge/markup"
)

// component is an open MDX component, or an HTML element that only groups things.
type component struct {
	name  string
	block bool
	// margin is the tag's indentation in the output. Its content is moved there.
	margin int
	// strip is how much indentation its lines lose, or -1 until the first is seen.
	strip int
	// after is written when it closes.
	after string
	// depth, for a note whose content is indented, is the least indentation of that content. It is 0 for any other.
	depth int
}

// deepest bounds the components that are tracked at once.
const deepest = 64

// dedent returns how much of a line's indentation is due only to the components around it.
func (f *flattener) dedent(indent int) int {
	for i := len(f.open) - 1; i >= 0; i-- {
		if c := &f.open[i]; c.block {
			if c.strip < 0 {
				c.strip = max(0, indent-c.margin)
			}
			return min(indent, c.strip)
		}
	}
	return 0
}

const attributes = `((?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|[^\s"'{>]+))?)*)\s*`

var (
	tagPattern       = regexp.MustCompile(`^<(/?)([A-Za-z][\w.]*)` + attributes + `(/?)>`)
	templatePattern  = regexp.MustCompile(`^\{%-? *([\w-]+)(.*?)-?%\}[ \t]*(?:\n|\z)`)
	attributePattern = regexp.MustCompile("([\\w:-]+)(?:\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|\\{[\"'`]?([^{}]*?)[\"'`]?\\}))?")

	// grouping elements hold Markdown, and embedded ones hold HTML. Any other is left as it is.
	grouping = []string{"div", "section", "details", "figure", "figcaption", "center", "picture", "p"}
	embedded = []string{"table", "ul", "ol", "dl", "pre", "summary", "h1", "h2", "h3", "h4", "h5", "h6", "script", "style", "svg"}
	callouts = []string{"note", "tip", "info", "warning", "danger", "caution", "important"}
	// knownComponents show nothing but their content and the attributes that label reads.
	knownComponents = append(strings.Fields(`accordion accordiongroup admonition aside badge br button callout card cardgrid cardgroup
		cards check code codeblock codegroup column columns content-ref details embed expand expandable figure file filetree frame hint
		icon linkbutton linkcard paramfield raw requestexample responseexample responsefield snippet step stepper steps tab tabitem tabs
		tooltip update`), callouts...)
)

// tag rewrites the tag that comes next, and reports whether there was one to rewrite.
func (f *flattener) tag() bool {
	m := tagPattern.FindStringSubmatch(f.ahead())
	if m == nil {
		return false
	}
	closing, name, attrs, empty := m[1] != "", m[2], readAttributes(m[3]), m[4] != ""
	// A name in angle brackets that never closes, such as <Your name>, is a placeholder.
	isComponent := unicode.IsUpper(rune(name[0])) && (empty || f.closed[name])
	isGroup := slices.Contains(grouping, name) && (empty || f.closed[name] || name == "div" && f.atLineStart())
	switch {
	case !closing && !empty && slices.Contains(embedded, name) && f.atLineStart() && f.through("</"+name+">") > 0:
		f.embed(name)
		return true
	case name == "img" && attrs["src"] != "":
		f.rest = f.rest[len(m[0]):]
		f.out = append(f.out, "!["+markup.Line(attrs["alt"])+"]("+markup.Address(f.im.link(f.page, attrs["src"]))+")"...)
		return true
	case !isComponent && name != "source" && !isGroup:
		return false
	}
	if isComponent && !closing && f.imports[name] == "" && !slices.Contains(knownComponents, strings.ToLower(name)) {
		f.unknown("<"+name+">", "Only its text and title were kept")
	}
	f.rest = f.rest[len(m[0]):]
	switch {
	case name == "source":
	case closing:
		f.close(name)
	case f.imports[name] != "":
		f.include(f.imports[name], attrs)
	case name == "Snippet" && attrs["file"] != "":
		f.include("/snippets/"+attrs["file"], attrs)
	default:
		f.begin(name, attrs, empty)
	}
	return true
}

func (f *flattener) margin() int { return len(f.out) - 1 - bytes.LastIndexByte(f.out, '\n') }

// paragraph writes text as a block of its own at a margin, and moves to the margin again.
func (f *flattener) paragraph(margin int, text string) {
	indent := strings.Repeat(" ", margin)
	if f.endBlock(); text != "" {
		f.out = append(f.out, indent+strings.ReplaceAll(text, "\n", "\n"+indent)+"\n\n"...)
	}
	f.out = append(f.out, indent...)
}

func (f *flattener) begin(name string, attrs map[string]string, empty bool) {
	c, label := component{name: name, block: f.atLineStart(), strip: -1}, f.label(name, attrs)
	switch line := f.out[len(f.out)-f.margin():]; {
	case empty && bytes.HasPrefix(line, []byte("#")):
		f.out = append(f.out, labelStart+label+labelEnd...)
	case c.block && (!empty || label != ""):
		c.margin = f.margin()
		f.paragraph(c.margin, label)
	case empty:
		f.out = append(f.out, label...)
	case label != "":
		c.after = " (" + label + ")"
	}
	if !empty && len(f.open) < deepest {
		f.open = append(f.open, c)
	}
}

func (f *flattener) close(name string) {
	for i, c := range slices.Backward(f.open) {
		if c.name != name {
			continue
		}
		f.open, f.out = f.open[:i], append(f.out, c.after...)
		if restOfLine := strings.TrimLeft(f.ahead(), " "); c.block && (strings.HasPrefix(restOfLine, "\n") || strings.HasPrefix(restOfLine, "<")) {
			f.paragraph(c.margin, "")
		}
		return
	}
}

// embed converts a whole HTML element.
func (f *flattener) embed(name string) {
	length := f.through("</" + name + ">")
	inner := f.page
	inner.rendered = true
	element := f.rest[:length]
	inner.body = fragmentToMarkdown(element)
	f.rest = f.rest[length:]
	text := inner.body
	// Flattened again for its links, unless it could not be converted and would come back here.
	if !strings.Contains(text, "</"+name+">") {
		text = f.im.flatten(inner).text
	}
	if id := readAttributes(tagPattern.FindStringSubmatch(element + ">")[3])["id"]; id != "" && strings.HasPrefix(text, "#") {
		text += " {#" + id + "}"
	} else if strings.HasPrefix(text, "#") && name[0] == 'h' {
		// Generators pass HTML through, and give it no anchor.
		text += noAnchorMark
	}
	if name == "summary" {
		text = caption(oneLine(text))
	}
	f.paragraph(f.margin(), text)
}

// templateTag rewrites a Liquid or GitBook tag that has a line to itself.
func (f *flattener) templateTag() bool {
	if !f.atLineStart() {
		return false
	}
	m := templatePattern.FindStringSubmatch(f.ahead())
	if m == nil {
		return false
	}
	attrs := readAttributes(m[2])
	f.rest = f.rest[len(strings.TrimSuffix(m[0], "\n")):]
	switch m[1] {
	case "include", "include_relative":
		f.include(strings.Trim(m[2], ` "'`), nil)
	case "content-ref":
		// Its content is the same link as its url.
	default:
		if !f.page.rendered && !strings.HasPrefix(m[1], "end") && !slices.Contains(knownComponents, m[1]) {
			f.unknown("{% "+m[1]+" %}", "Only its text and title were kept")
		}
		f.paragraph(f.margin(), f.label(cmp.Or(attrs["style"], m[1]), attrs))
	}
	return true
}

func readAttributes(text string) map[string]string {
	attrs := map[string]string{}
	for _, m := range attributePattern.FindAllStringSubmatch(text, -1) {
		if attrs[m[1]] = oneLine(html.UnescapeString(m[2] + m[3] + m[4])); m[0] == m[1] {
			attrs[m[1]] = "true"
		}
	}
	return attrs
}

// label returns the words that a component shows from its attributes.
func (f *flattener) label(name string, attrs map[string]string) string {
	field := cmp.Or(attrs["path"], attrs["query"], attrs["body"], attrs["header"], attrs["name"])
	title := cmp.Or(attrs["title"], attrs["label"], attrs["question"], attrs["headline"], attrs["date"], field)
	if kind := strings.ToLower(cmp.Or(attrs["type"], attrs["style"], name)); title == "" && slices.Contains(callouts, kind) {
		title = strings.ToUpper(kind[:1]) + kind[1:] + ":"
	}
	var parts []string
	if target := cmp.Or(attrs["href"], attrs["url"], attrs["src"]); target != "" {
		parts = append(parts, "["+cmp.Or(title, "Link")+"]("+markup.Address(f.im.link(f.page, target))+")")
	} else if title != "" {
		parts = append(parts, caption(title))
	}
	if field != "" && attrs["type"] != "" {
		parts = append(parts, "`"+attrs["type"]+"`")
	}
	for _, flag := range []string{"required", "deprecated"} {
		if attrs[flag] == "true" {
			parts = append(parts, flag)
		}
	}
	if attrs["default"] != "" && field != "" {
		parts = append(parts, "default `"+attrs["default"]+"`")
	}
	for _, key := range []string{"caption", "description", "tip", "text", "alt"} {
		if attrs[key] != "" {
			parts = append(parts, attrs[key])
		}
	}
	if len(parts) > 1 || !f.atLineStart() {
		return strings.TrimPrefix(strings.Join(parts, ", "), questionMark)
	}
	return strings.Join(parts, "")
}

const questionMark = "###### " + noAnchorMark

// caption sets off a component's title. A question becomes a heading, and so a
// topic: that is how a page of folding questions is written.
func caption(title string) string {
	switch {
	case strings.HasSuffix(strings.TrimRight(title, "*"), "?"):
		return questionMark + title
	case title == "" || strings.Contains(title, "**"):
		return title
	}
	return "**" + title + "**"
}

func unescape(text string) string { return string(util.UnescapePunctuations([]byte(text))) }
