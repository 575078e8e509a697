package importer

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/lattice/internal/tool/document"
)

// Notes are read in any source, since generators share their forms and copy them into an llms-full.txt.
var (
	// indentedNote is MkDocs' note, folding note or tab: !!! tip "Title", with its content indented.
	indentedNote = regexp.MustCompile(`^(?:(?:!!!|\?\?\?\+?) *([\w-]+)[\w -]*?|===[!+]* )(?: *"(.*)")?$|^(?:!!!|\?\?\?\+?) *([\w-]+) +(.+)$`)
	// fencedNote opens a note of Docusaurus, Starlight or VitePress, :::tip[Title], or a block of MkDocs, /// tip | Title.
	fencedNote = regexp.MustCompile(`^(:::|///)[:/]* *\{?([A-Za-z][\w-]*)\}?(?:\[(.*)\]|(?: +\|)? +(.*?))?(?: *\{[^{}]*\})?$`)
	fencedEnd  = regexp.MustCompile(`^(?::{3,}|/{3,})$`)
	// alert is GitHub's note, which most generators have taken up.
	alert = regexp.MustCompile(`^> *\[!([A-Za-z]+)\][+-]? *(.*)$`)
	// attributeList styles the text before it, in kramdown, Python-Markdown and VitePress.
	attributeList = regexp.MustCompile(`^\{(?::[^{}\n]*|(?: *(?:\.[A-Za-z][\w-]*|[a-z-]+=(?:"[^"\n]*"|[\w%]+)))+ *)\}`)
	// template is a value or a tag that only the generator could fill in.
	template       = regexp.MustCompile(`^(?:\{\{[^\n]*?\}\}|\{%[^\n]*?%\})`)
	expression     = regexp.MustCompile(`^\{[A-Za-z_][\w.]*(?:\([^\n]*?\))?\}`)
	directiveFence = regexp.MustCompile(`^.{3,}\{[a-z][a-z-]*\}`)
	strayMarkup    = regexp.MustCompile(`^(?::{2,} ?[A-Za-z]|!!! |\?\?\?\+? |-+8<-+|<<< |@\[|\.\. [\w-]+::|\([\w-]+\)=$)`)
)

// note rewrites a line that opens or closes a note, and reports whether it was one.
func (f *flattener) note(content string, indent, strip int) bool {
	begin := func(name, kind, title string, depth int) {
		if len(f.open) < deepest {
			f.open = append(f.open, component{name: name, block: true, margin: indent - strip, strip: -1, depth: depth})
		}
		f.paragraph(indent-strip, f.noteTitle(kind, title))
		f.endBlock()
	}
	if m := indentedNote.FindStringSubmatch(content); m != nil {
		begin("", m[1]+m[3], m[2]+m[4], indent+1)
	} else if m := fencedNote.FindStringSubmatch(content); m != nil && f.fenceEnds(m[1]) {
		begin(m[1], m[2], m[3]+m[4], 0)
	} else if last := len(f.open) - 1; last >= 0 && fencedEnd.MatchString(content) && f.open[last].name == content[:3] {
		f.open = f.open[:last]
		f.endBlock()
	} else if m := alert.FindStringSubmatch(content); m != nil {
		f.out = append(f.out, strings.Repeat(" ", indent-strip)+"> "+strings.TrimPrefix(f.noteTitle(m[1], m[2]), questionMark)+"\n"...)
	} else {
		if strayMarkup.MatchString(content) {
			f.unknown(content, keptAsWritten)
		}
		return false
	}
	return true
}

// fenceEnds reports whether a line further on could close a fenced note.
func (f *flattener) fenceEnds(fence string) bool { return f.through(fence+"\n") > 0 }

// noteTitle keeps a note's kind where that is part of what it says, as a warning's is.
func (f *flattener) noteTitle(kind, title string) string {
	if title != "" {
		inner := f.page
		inner.body, inner.rendered = title, true
		title = f.im.flatten(inner).text
	}
	switch kind = strings.ToLower(kind); kind {
	case "", "details", "tab", "tabs", "code-group", "raw", "v-pre", "html", "caption":
		return caption(title)
	}
	if strings.HasSuffix(title, "?") {
		return caption(title)
	}
	kind = strings.ToUpper(kind[:1]) + kind[1:]
	if strings.EqualFold(title, kind) {
		title = ""
	}
	return caption(strings.TrimSpace(kind + ": " + title))
}

// leaveNotes closes the indented notes that a line is no longer part of.
func (f *flattener) leaveNotes(line string) {
	for i, c := range f.open {
		if c.depth > indentOf(line) {
			f.open, f.inList = f.open[:i], c.margin > 0
			f.endBlock()
			return
		}
	}
}

// braces drops an attribute list, and names a template. It reports whether it has moved on.
func (f *flattener) braces() bool {
	ahead := f.ahead()
	ahead = ahead[:lineEnd(ahead, 0)]
	if list := attributeList.FindString(ahead); list != "" && !strings.Contains(list, "#") {
		if f.atLineStart() && strings.TrimSpace(ahead) == list {
			f.rest = f.rest[len(list):]
			return true
		}
		// Elsewhere, such braces are the author's own words.
		if len(f.out) > 0 && strings.ContainsRune(")`*", rune(f.out[len(f.out)-1])) || strings.HasPrefix(list, "{:") {
			f.rest = f.rest[len(list):]
			return true
		}
	}
	found := template.FindString(ahead)
	if f.page.mdx {
		found = cmp.Or(found, expression.FindString(ahead))
	}
	if found != "" {
		f.unknown(found, keptAsWritten)
	}
	return false
}

const (
	keptAsWritten = "It was kept as it is written"
	// mostUnknown bounds the kinds of markup that are named for one page.
	mostUnknown = 50
)

// unknown names markup at the current line, once for each page.
func (f *flattener) unknown(markup, outcome string) {
	if f.page.rendered || f.named[markup] || len(f.named) >= mostUnknown {
		return
	}
	f.named[markup] = true
	f.im.noteAt(f.position(), "%.80s is markup that the importer does not know. %s.", markup, outcome)
}

// position returns where the line that is being read was written.
func (f *flattener) position() document.Position {
	return f.origins[min(len(f.origins)-strings.Count(f.rest, "\n"), len(f.origins)-1)]
}
