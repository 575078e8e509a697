// Package generator holds the rules of the common documentation generators: which files
// each publishes, at what address, with which anchors, and how its own markup reads as Markdown.
//
// Each generator has one file. To add one, write its reader and list it in readers.
package generator

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Site is a generator's project, as its settings describe it. Paths are from the top of the file system that it was read from.
type Site struct {
	// Name is the generator's. It is empty for a folder of plain Markdown.
	Name string
	// Address is where the settings say that the site's top is published. It may be empty.
	Address string
	// Sections are the folders of pages. Of two that hold a file, the later has it.
	Sections []Section
	// Route gives a page's address from the site's top, or false if the generator does not publish it.
	Route func(Page) (route string, published bool)
	// Anchors makes the anchors of headings.
	Anchors Anchors
	// FileLinks means that a relative link starts from the page's file, and not from its address.
	FileLinks bool
	// TopLinks means that a link's leading slash is the site's top, and not the host's.
	TopLinks bool
	// MDX means that indentation makes no code, even in a .md file.
	MDX bool
	// TightHeadings means that a heading needs no space after its marks.
	TightHeadings bool
	// Rewrite turns the generator's own markup into Markdown and MDX, and keeps every line's number. It may be nil.
	Rewrite func(text string) string
	// Include finds the first include in a line of a file. It may be nil.
	Include func(line, file string) (Include, bool)
	// Unread names the settings that may move pages and could not be followed.
	Unread []string
}

// Section is a folder of pages, and the route under which they are published.
type Section struct{ Dir, Route string }

// Page is one Markdown file of a section.
type Page struct {
	Section Section
	// Path is below the section's folder.
	Path string
	// Matter is its front matter. It is nil if the file has none.
	Matter Settings
}

var readers = []func(project) *Site{docusaurus, mkdocs, vitepress, starlight, mdbook, hugo, mintlify, gitbook, jekyll}

// Read returns the site whose settings are in dir, or nil.
func Read(files fs.FS, dir string) *Site {
	for _, read := range readers {
		if site := read(project{files, dir}); site != nil {
			return site
		}
	}
	return nil
}

// Plain returns the rules for Markdown of no known generator: GitHub's anchors, and the includes that nothing else resembles.
func Plain() *Site {
	return &Site{Anchors: GitHub, TopLinks: true, Rewrite: snippetBlocks, Include: snippets([]string{"."})}
}

// Page returns a file as a page of the section that holds it.
func (s *Site) Page(file string) (Page, bool) {
	for _, section := range slices.Backward(s.Sections) {
		if below, ok := Below(section.Dir, file); ok {
			return Page{Section: section, Path: below}, true
		}
	}
	return Page{}, false
}

// Below returns a file's path from a folder, and whether the folder is or holds it.
func Below(dir, file string) (string, bool) {
	switch dir {
	case file:
		return "", true
	case ".":
		return file, true
	}
	return strings.CutPrefix(file, dir+"/")
}

// split returns the page's folder, empty or with a slash at its end, and its name without an extension.
func (p Page) split() (dir, name string) {
	return path.Split(strings.TrimSuffix(p.Path, path.Ext(p.Path)))
}

// underscored reports whether the page's name, or a folder's above it, starts with an underscore.
func (p Page) underscored() bool { return strings.Contains("/"+p.Path, "/_") }

// folder joins parts into the route of a folder: empty, or with a slash at its end.
func folder(parts ...string) string { return strings.TrimPrefix(join(parts...)+"/", "/") }

// join joins parts into a route with no slash at either end.
func join(parts ...string) string { return path.Join("/", path.Join(parts...))[1:] }

func eachPart(route string, change func(string) string) string {
	parts := strings.Split(route, "/")
	for i, part := range parts {
		parts[i] = change(part)
	}
	return strings.Join(parts, "/")
}
