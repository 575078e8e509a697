package importer

import (
	"bytes"
	"regexp"
	"strings"

	"example.com/lattice/internal/knowledge/markup"
	"example.com/lattice/internal/tool/document"
)

// flat is a page as plain Markdown, any part of which can be quoted alone.
type flat struct {
	text string
	// definitions holds the lines that define links and footnotes, by their labels in lower case.
	definitions map[string]string
}

var linkLabel = regexp.MustCompile(`\[([^\[\]]+)\]`)

// definitionsFor returns the definitions of the links and footnotes that part uses, to follow it.
func (f flat) definitionsFor(part string) string {
	var lines strings.Builder
	used := map[string]bool{}
	for _, m := range linkLabel.FindAllStringSubmatch(part, -1) {
		if label := strings.ToLower(oneLine(m[1])); f.definitions[label] != "" && !used[label] {
			used[label] = true
			lines.WriteString("\n" + f.definitions[label])
		}
	}
	if len(used) == 0 {
		return ""
	}
	return "\n" + lines.String()
}

// flattener rewrites a page line by line. It works on the text and not on a
// syntax tree, because MDX is not CommonMark until its components are gone, and
// because all that it does not rewrite must stay as the author typed it.
type flattener struct {
	im   *importer
	page page
	rest string
	// origins says where each line was written, and named holds the markup that has been named as unknown.
	origins []document.Position
	named   map[string]bool
	out     []byte
	flat
	// open holds the components around the current line, outermost first.
	open []component
	// inList means that an indented line carries on a list item.
	inList bool
	// closed holds the names that have a closing tag somewhere on the page.
	closed map[string]bool
	// imports holds the files that stand behind components, by name.
	imports map[string]string
	// missing holds the ends of constructs that the rest of the page is known to lack.
	missing map[string]bool
}

var (
	closingTag = regexp.MustCompile(`</([A-Za-z][\w.]*)\s*>`)
	fenceStart = regexp.MustCompile("^(?:[-*+] +|\\d+[.)] +|> *)*(?:(`{3,})[^`]*|(~{3,}).*)$")
	listItem   = regexp.MustCompile(`^(?:[-*+]|\d+[.)])\s`)
	definition = regexp.MustCompile(`^\[([^\[\]^][^\[\]]*)\]: *<?([^\s<>]+)>?( +["'(].*["')])? *$`)
	script     = regexp.MustCompile(`^(?:import (?:.* from )?["'].*["'];? *$|import \{[\w, ]*$|export (?:const|let|default|function) )`)
	// pastedHeading has the no-break space of text copied from a web page.
	pastedHeading = regexp.MustCompile(`^#{1,6}\x{a0}`)
	tightHeading  = regexp.MustCompile(`^#{1,6}[^#\s\x{a0}]`)
	linkTarget    = regexp.MustCompile(`^\]\((?:<([^<>\n]*)>|((?:[^\s()\\]|\\.|\([^\s()]*\))*))`)
)

// flatten takes out components, template tags, scripts and comments, keeping the
// words that a reader would see, and makes links absolute. Code is left alone.
func (im *importer) flatten(p page) flat {
	f := &flattener{im: im, page: p, closed: map[string]bool{}, missing: map[string]bool{}, named: map[string]bool{}}
	f.definitions, f.imports = map[string]string{}, map[string]string{}
	// Editors add and remove space at the ends of lines, which must not change a topic.
	var body strings.Builder
	for _, line := range im.expand(p) {
		body.WriteString(strings.TrimRight(line.text, " \t") + "\n")
		f.origins = append(f.origins, line.at)
	}
	f.rest = body.String()
	for _, m := range closingTag.FindAllStringSubmatch(f.rest, -1) {
		f.closed[m[1]] = true
	}
	for f.rest != "" {
		f.line()
	}
	f.text = strings.TrimRight(string(f.out), " \t\n")
	return f.flat
}

func (f *flattener) line() {
	line := f.rest[:lineEnd(f.rest, 0)]
	content := strings.TrimSpace(line)
	indent := indentOf(line)
	if content == "" {
		f.rest = f.rest[len(line):]
		f.endBlock()
		return
	}
	f.leaveNotes(line)
	strip := indent
	if !strings.HasPrefix(content, "{/*") {
		strip = f.dedent(indent)
	}
	if indent-strip < 2 && line[strip] != '\t' {
		f.inList = listItem.MatchString(content)
	}
	if f.page.mdx && !f.inList && content[0] == '<' {
		// However unevenly components are indented, none may come out as code.
		strip = indent
	}
	if m := fenceStart.FindStringSubmatch(content); m != nil {
		if strings.HasPrefix(strings.TrimLeft(content, "`~"), "{") && directiveFence.MatchString(content) {
			f.unknown(content, keptAsWritten)
		}
		f.fenced(m[1]+m[2], strip)
		return
	}
	switch m := definition.FindStringSubmatch(content); {
	case !f.page.mdx && !f.inList && len(f.open) == 0 && (indent >= 4 || line[0] == '\t') && f.mayStartCode():
		f.copy(len(line))
	case !f.page.rendered && f.note(content, indent, strip):
		f.rest = f.rest[len(line):]
	case indent == 0 && len(f.open) == 0 && script.MatchString(content):
		f.skipScript()
	case m != nil:
		f.definitions[strings.ToLower(oneLine(m[1]))] = "[" + m[1] + "]: " + markup.Address(f.im.link(f.page, m[2])) + m[3]
		f.rest = f.rest[len(line):]
	case !f.page.rendered && footnoteStart.MatchString(content):
		f.footnote(footnoteStart.FindStringSubmatch(content)[1], indent)
	case f.im.site.TightHeadings && !f.page.rendered && tightHeading.MatchString(line):
		f.copy(len(line) - len(strings.TrimLeft(line, "#")))
		f.out = append(f.out, ' ')
		f.inline()
	case pastedHeading.MatchString(line):
		marks, title, _ := strings.Cut(f.rest, "\u00a0")
		f.out, f.rest = append(f.out, marks+" "...), title
		f.inline()
	default:
		f.rest = f.rest[strip:]
		f.copy(indent - strip)
		f.inline()
	}
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// mayStartCode reports whether an indented line here could be code: it follows a blank or another such line.
func (f *flattener) mayStartCode() bool {
	done := bytes.TrimSuffix(f.out, []byte("\n"))
	previous := done[bytes.LastIndexByte(done, '\n')+1:]
	return len(previous) == 0 || previous[0] == '\t' || bytes.HasPrefix(previous, []byte("    "))
}

func (f *flattener) copy(n int) {
	f.out, f.rest = append(f.out, f.rest[:n]...), f.rest[n:]
}

// endBlock leaves exactly one blank line at the end of the output.
func (f *flattener) endBlock() {
	if f.out = bytes.TrimRight(f.out, " \t\n"); len(f.out) > 0 {
		f.out = append(f.out, "\n\n"...)
	}
}

// fenced copies a code block through its closing fence.
func (f *flattener) fenced(fence string, strip int) {
	for first := true; f.rest != ""; first = false {
		line := f.rest[:lineEnd(f.rest, 0)]
		f.out, f.rest = append(f.out, line[min(strip, indentOf(line)):]...), f.rest[len(line):]
		if content := strings.Trim(line, "> \t\n"); !first && strings.HasPrefix(content, fence) && strings.Trim(content, fence[:1]) == "" {
			return
		}
	}
}

// skipScript drops an MDX import or export, which ends with the line on which its brackets balance.
func (f *flattener) skipScript() {
	for depth := 0; f.rest != ""; {
		line := f.rest[:lineEnd(f.rest, 0)]
		f.rest = f.rest[len(line):]
		for _, pair := range []string{"{}", "()", "[]"} {
			depth += strings.Count(line, pair[:1]) - strings.Count(line, pair[1:])
		}
		if m := importedPage.FindStringSubmatch(line); m != nil {
			f.imports[m[1]] = m[2]
		}
		// A bracket in a string must not cost the rest of the page.
		if depth <= 0 || strings.HasPrefix(f.rest, "\n") && !strings.HasPrefix(f.rest, "\n ") && !strings.HasPrefix(f.rest, "\n\t") {
			return
		}
	}
}

// inline rewrites up to the end of the line, or of a construct that runs past it.
func (f *flattener) inline() {
	for f.rest != "" {
		plain := strings.IndexAny(f.rest, "\n\\`<{]")
		if plain < 0 {
			plain = len(f.rest) - 1
		}
		f.copy(plain)
		switch c := f.rest[0]; {
		case c == '\n':
			if f.atLineStart() {
				f.rest = f.rest[1:]
				f.endBlock()
			} else {
				f.copy(1)
			}
			return
		case c == '\\' && len(f.rest) > 1 && f.rest[1] != '\n':
			f.copy(2)
		case c == '`':
			f.codeSpan()
		case f.skip("<!--", "-->"), f.skip("{/*", "*/}"), f.skip("{% comment %}", "{% endcomment %}"):
		case c == '<' && f.tag(), c == '{' && f.templateTag(), c == ']' && f.link():
		case c == '{' && !f.page.rendered && f.braces():
		default:
			f.copy(1)
		}
	}
}

// atLineStart reports whether the output's last line has only indentation so far.
func (f *flattener) atLineStart() bool {
	done := bytes.TrimRight(f.out, " \t")
	return len(done) == 0 || done[len(done)-1] == '\n'
}

// through returns the length of the rest up to and including end, or 0 if end never comes.
func (f *flattener) through(end string) int {
	if !f.missing[end] {
		if i := strings.Index(f.rest, end); i >= 0 {
			return i + len(end)
		}
		f.missing[end] = true
	}
	return 0
}

func (f *flattener) skip(start, end string) bool {
	if !strings.HasPrefix(f.rest, start) {
		return false
	}
	length := f.through(end)
	f.rest = f.rest[length:]
	return length > 0
}

// longestInline bounds the search for the end of a code span, a link or a tag, which may hold a drawing.
const longestInline = 16 << 10

func (f *flattener) ahead() string { return f.rest[:min(len(f.rest), longestInline)] }

func (f *flattener) codeSpan() {
	ticks := f.rest[:len(f.rest)-len(strings.TrimLeft(f.rest, "`"))]
	f.copy(len(ticks))
	if code, _, closed := strings.Cut(f.ahead(), ticks); closed && !strings.Contains(code, "\n\n") && !strings.Contains(code, "\n`") {
		if after := f.rest[len(code)+len(ticks):]; !strings.HasPrefix(after, "``") {
			f.copy(len(code) + len(ticks))
		}
	}
}

func (f *flattener) link() bool {
	if !strings.HasPrefix(f.rest, "](") {
		return false
	}
	m := linkTarget.FindStringSubmatch(f.ahead())
	target := m[1] + m[2]
	// Code such as f[i](x, y) in running text is not a link.
	if after := f.rest[len(m[0]):]; !strings.HasPrefix(after, ")") && !strings.HasPrefix(after, ` "`) {
		return false
	}
	f.out = append(f.out, "]("+markup.Address(f.im.link(f.page, unescape(target)))...)
	f.rest = f.rest[len(m[0]):]
	return true
}
