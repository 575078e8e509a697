package importer

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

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
	inner.path = path.Join(path.Dir(f.page.path), name)
	if fromTop, ok := strings.CutPrefix(name, "/"); ok {
		inner.path = path.Clean(fromTop)
	}
	body, ok := f.im.partial(inner.path)
	if f.im.includes++; !ok || f.im.includes > mostIncludes {
		f.im.note(f.page.file, "left out what it includes from %s, which is not a readable page in the folder.", name)
		return
	}
	inner.body = placeholder.ReplaceAllStringFunc(body, func(whole string) string {
		if value, given := values[whole[1:len(whole)-1]]; given {
			return value
		}
		return whole
	})
	flat := f.im.flatten(inner)
	text := flat.text + flat.definitionsFor(flat.text)
	if f.atLineStart() {
		f.paragraph(f.margin(), text)
	} else {
		f.out = append(f.out, text...)
	}
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func (im *importer) partial(file string) (body string, ok bool) {
	if im.root == nil || !isMarkdown(file) {
		return "", false
	}
	if info, err := fs.Stat(im.root, file); err != nil || !info.Mode().IsRegular() || info.Size() > largestInclude {
		return "", false
	}
	data, err := fs.ReadFile(im.root, file)
	if err == nil {
		data, err = document.Text(file, data)
	}
	if err == nil {
		_, body, err = cutFrontMatter(file, string(data))
	}
	return body, err == nil
}
