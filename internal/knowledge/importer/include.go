package importer

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/tool/document"
)

// mostIncludes bounds one page's includes, those within them too, and so ends a cycle.
const mostIncludes = 200

// largestInclude is in bytes.
const largestInclude = 256 << 10

var importedPage = regexp.MustCompile(`^import (\w+) from ["'](.*\.mdx?)["']`)

// isPartial reports whether generators publish a file only where a page includes it.
func isPartial(file string) bool {
	name := path.Base(file)
	return isMarkdown(file) && (strings.HasPrefix(file, "snippets/") || strings.HasPrefix(file, "_includes/") ||
		name[0] == '_' && !strings.HasPrefix(name, "_index."))
}

// include writes another file of the folder here, with the values given for its {placeholders}.
func (f *flattener) include(name string, values map[string]string) {
	inner := f.page
	inner.includer, inner.path = cmp.Or(f.page.includer, f.page.path), path.Join(path.Dir(f.page.path), name)
	if fromTop, ok := strings.CutPrefix(strings.TrimPrefix(name, "@site"), "/"); ok {
		inner.path = path.Join(f.im.project, fromTop)
	}
	text, ok := f.im.included(inner.path)
	_, body, err := cutFrontMatter(inner.path, text)
	if !ok || err != nil || !isMarkdown(inner.path) {
		f.im.noteAt(f.position(), notIncluded, name)
		return
	}
	inner.file, inner.line = f.im.nameOf(inner.path), linesBefore(text, body)
	inner.body = placeholder.ReplaceAllStringFunc(body, func(whole string) string {
		if value, given := values[strings.TrimPrefix(whole[1:len(whole)-1], "props.")]; given {
			return value
		}
		return whole
	})
	flat := f.im.flatten(inner)
	text = flat.text + flat.definitionsFor(flat.text)
	if f.atLineStart() {
		f.paragraph(f.margin(), text)
	} else {
		f.out = append(f.out, text...)
	}
}

var placeholder = regexp.MustCompile(`\{(?:props\.)?\w+\}`)

const notIncluded = "left out what it includes from %s, which is not a readable page in the folder."

// included reads a file of the root for a page to include. Hidden files are not read: they hold a project's secrets.
func (im *importer) included(file string) (text string, ok bool) {
	if im.root == nil || strings.Contains(strings.ReplaceAll("/"+file, "/.gitbook/", "/"), "/.") {
		return "", false
	}
	if info, err := fs.Stat(im.root, file); err != nil || !info.Mode().IsRegular() || info.Size() > largestInclude {
		return "", false
	}
	if im.includes++; im.includes > mostIncludes {
		return "", false
	}
	data, err := fs.ReadFile(im.root, file)
	if err == nil {
		data, err = document.Text(file, data)
	}
	return normal(string(data)), err == nil
}

// sourceLine is a line of a page, and where it was written.
type sourceLine struct {
	text string
	at   document.Position
}

// expand returns a page's lines after what its generator does before it reads Markdown: templates, and includes of text.
func (im *importer) expand(p page) (lines []sourceLine) {
	if !p.rendered && im.site.Rewrite != nil {
		p.body = im.site.Rewrite(p.body)
	}
	for text := range strings.Lines(p.body) {
		p.line++
		line := sourceLine{strings.TrimSuffix(text, "\n"), document.Position{File: p.file, Line: p.line}}
		for !p.rendered && im.site.Include != nil {
			include, found := im.site.Include(strings.TrimRight(line.text, " \t"), p.path)
			if !found {
				break
			}
			before, after := line.text[:include.Start], line.text[include.End:]
			inner := im.includedLines(include, document.Position{File: p.file, Line: p.line})
			margin := before[:len(before)-len(strings.TrimLeft(before, " \t>"))]
			for i := range inner {
				inner[i].text, before = before+inner[i].text, margin
			}
			// What follows on the line may be another include.
			if last := len(inner) - 1; last >= 0 {
				lines, before, line.at = append(lines, inner[:last]...), inner[last].text, inner[last].at
			}
			if line.text = before + after; after == "" {
				break
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func (im *importer) includedLines(include generator.Include, at document.Position) []sourceLine {
	for _, file := range include.Files {
		text, ok := im.included(file)
		if !ok {
			continue
		}
		all := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		from, to := 0, len(all)
		if include.Part != nil {
			from, to = include.Part(all)
		}
		if from == to {
			im.noteAt(at, "left out what it includes from %s, which has no such part.", include.Name)
			return nil
		}
		part := page{file: im.nameOf(file), path: file, line: from, body: strings.Join(all[from:to], "\n") + "\n", rendered: include.Fence != ""}
		if _, body, err := cutFrontMatter(file, part.body); err == nil && from == 0 && isMarkdown(file) && !part.rendered {
			part.line, part.body = linesBefore(part.body, body), body
		}
		lines := im.expand(part)
		if include.Marker != nil {
			lines = slices.DeleteFunc(lines, func(line sourceLine) bool { return include.Marker.MatchString(line.text) })
		}
		if include.Fence != "" {
			lines = slices.Concat([]sourceLine{{include.Fence, at}}, lines, []sourceLine{{"````", at}})
		}
		return lines
	}
	im.noteAt(at, notIncluded, include.Name)
	return nil
}
