// Package importer turns an existing help centre into a brand's topics.
//
// Every source becomes pages of Markdown: HTML, from files or from a live site, is converted,
// and an llms-full.txt is cut apart. A page is flattened to plain Markdown, then split at its headings.
// The rows of a CSV file are topics as they are.
package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/sheet"
)

// Options says where a help centre is published.
type Options struct {
	// Base is the address of the source's top folder. If it is nil, the source must tell it.
	Base *url.URL
	// PageSuffix replaces a Markdown file's extension in its address, whatever the generator would put.
	PageSuffix string
	// Exclude holds path.Match patterns for the names or paths to leave out of a folder or a site.
	Exclude []string
}

// Result is what a source held.
type Result struct {
	Topics []api.BrandTopic
	// Address is where the source is published: the base that was given, or the one that was found.
	Address *url.URL
	// Reach is the pages under it that the source speaks for.
	Reach Reach
	// Generator names the one whose rules were followed, if any.
	Generator string
	// Files is how many files or pages gave topics.
	Files int
	// Notes names all that was left out or not understood, and why.
	Notes document.Errors
}

type importer struct {
	Options
	Result
	site *generator.Site
	// root is the folder or the project around it, which no include can leave. It is nil for a lone file of no project.
	root fs.FS
	// source and project are the folders within root of the source and of the generator's settings.
	source, project string
	// rootName and sourceName are for people.
	rootName, sourceName string
	// routes holds the routes of a generator's published pages, by their files within root.
	routes map[string]string
	// topRoute is the route that top stands for. It is empty if top is the site's own.
	topRoute string
	top      *url.URL
	// noted holds the notes so far, since a file may be included many times.
	noted    map[document.Error]bool
	includes int
	ids      map[string]int
	faults   document.Errors
}

// file is one file of the source.
type file struct {
	// name is for people; path is below the source's top, with forward slashes.
	name, path string
	text       string
}

func isMarkdown(file string) bool {
	return slices.Contains([]string{".md", ".mdx", ".markdown"}, extension(file))
}
func isHTML(file string) bool      { return slices.Contains([]string{".html", ".htm"}, extension(file)) }
func isCSV(file string) bool       { return slices.Contains([]string{".csv", ".tsv"}, extension(file)) }
func isArticle(file string) bool   { return isMarkdown(file) || isHTML(file) }
func extension(file string) string { return strings.ToLower(path.Ext(file)) }

func newImporter(options Options) (*importer, error) {
	if options.Base != nil && !isPublic(options.Base) {
		return nil, errors.New("the source base must be a public address such as https://help.example.com")
	}
	for _, pattern := range options.Exclude {
		if _, err := path.Match(pattern, ""); err != nil {
			return nil, fmt.Errorf("exclude %q: %w", pattern, err)
		}
	}
	return &importer{Options: options, site: generator.Plain(), source: ".", ids: map[string]int{}, noted: map[document.Error]bool{}}, nil
}

func isPublic(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Host != "" && address.User == nil
}

// Import reads a folder of articles, or one file. Faults in the files are
// returned all at once, as a document.Errors.
func Import(source string, options Options) (Result, error) {
	im, err := newImporter(options)
	if err != nil {
		return Result{}, err
	}
	info, err := os.Stat(source)
	if host, _, _ := strings.Cut(source, "/"); errors.Is(err, fs.ErrNotExist) && isHostName(host) {
		return Result{}, fmt.Errorf("there is no file or folder %s. For a site, give its whole address, such as https://%[1]s", source)
	}
	if err != nil {
		return Result{}, err
	}
	dir, name := source, filepath.Base(source)
	if !info.IsDir() {
		if dir = filepath.Dir(source); !isArticle(name) && !isCSV(name) && extension(name) != ".txt" {
			return Result{}, fmt.Errorf("%s is not a folder, a Markdown or HTML page, an llms-full.txt or a CSV file", source)
		}
	}
	im.sourceName = dir
	// Pages that are published as .md are the files themselves, and not what a generator makes of them.
	if (info.IsDir() || isMarkdown(name)) && !isMarkdown(im.PageSuffix) {
		if root := im.findSite(dir); root != nil {
			defer root.Close()
		}
	}
	if im.root == nil && info.IsDir() {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return Result{}, err
		}
		defer root.Close()
		im.root, im.rootName = root.FS(), dir
	}
	if err := im.locate(); err != nil {
		return Result{}, err
	}
	if info.IsDir() {
		return im.finish(source, im.folder())
	}
	if _, published := im.routes[path.Join(im.source, name)]; im.routes != nil && !published {
		return Result{}, fmt.Errorf("%s does not publish %s as a page", im.site.Name, source)
	}
	im.Reach = Reach{Partial: isArticle(name), Rows: isCSV(name)}
	return im.finish(source, im.read(source, name))
}

func isHostName(name string) bool {
	isFile := isArticle(name) || isCSV(name) || extension(name) == ".txt"
	return !isFile && (name == "localhost" || strings.ContainsAny(strings.Trim(name, ".:"), ".:"))
}

func (im *importer) finish(source string, err error) (Result, error) {
	if err == nil {
		err = im.faults.Err()
	}
	if err == nil && len(im.Topics) == 0 {
		err = errors.Join(im.Notes.Err(), fmt.Errorf("%s holds no articles with text", source))
	}
	im.Address, im.Generator = im.Base, im.site.Name
	return im.Result, err
}

func (im *importer) folder() error {
	for _, top := range im.folders() {
		if err := fs.WalkDir(im.root, top, im.visit); err != nil {
			return err
		}
	}
	return nil
}

func (im *importer) visit(file string, entry fs.DirEntry, err error) error {
	name, below := im.nameOf(file), im.fromSource(file)
	own, inSection := im.site.Page(file)
	_, published := im.routes[file]
	if inSection && isHTML(file) {
		_, published = im.site.Route(own)
	}
	switch generated := im.routes != nil; {
	case err != nil:
		return fmt.Errorf("in %s: %w", im.rootName, err)
	case below != "" && im.excludes(below):
		if entry.IsDir() {
			return fs.SkipDir
		}
	case entry.Type()&fs.ModeSymlink != 0 && (isArticle(below) || extension(below) == ""):
		im.note(name, "left out: it is a symbolic link.")
	case generated && entry.IsDir() && below != "" && !im.holdsPages(file):
		if im.holds(file, isArticle) {
			im.note(name, "left out: %s does not publish this folder as pages.", im.site.Name)
		}
		return fs.SkipDir
	case !published && isPartial(below):
		im.note(name, "read only where a page includes it.")
	case generated && isArticle(below) && !published:
		im.note(name, "left out: %s does not publish it as a page.", im.site.Name)
	case isArticle(below) && entry.Type().IsRegular():
		return im.read(name, below)
	case slices.Contains([]string{".rst", ".adoc", ".mdoc", ".ipynb"}, extension(below)):
		im.note(name, "left out: it is not Markdown or HTML. Import the built site, or its address.")
	case isCSV(below), entry.Name() == "llms-full.txt":
		// Among articles, such a file is an attachment or a copy of them.
		im.note(name, "left out: to import it, name it as the source.")
	}
	return nil
}

func (im *importer) excludes(below string) bool {
	name := path.Base(below)
	return isHidden(name) || slices.ContainsFunc(im.Exclude, func(pattern string) bool {
		// Import has checked the patterns.
		byName, _ := path.Match(pattern, name)
		byPath, _ := path.Match(strings.TrimSuffix(pattern, "/"), below)
		return byName || byPath
	})
}

func (im *importer) read(name, below string) error {
	if info, err := os.Stat(name); err == nil && info.Size() > knowledge.MaxFileSize {
		return fmt.Errorf("%s is over the limit of %d MiB", name, knowledge.MaxFileSize>>20)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	toText := document.Text
	if isCSV(below) {
		toText = sheet.Text
	}
	text, err := toText(name, data)
	if err != nil {
		im.fail(name, err)
		return nil
	}
	before := len(im.Topics)
	switch f := (file{name: name, path: below, text: normal(string(text))}); {
	case isMarkdown(below):
		im.markdown(f)
	case isHTML(below):
		im.html(f)
	case isCSV(below):
		im.csv(f)
	default:
		// The list of pages is optional.
		list, _ := os.ReadFile(filepath.Join(filepath.Dir(name), "llms.txt"))
		im.llmsFull(f, string(list))
	}
	if len(im.Topics) > before {
		im.Files++
	}
	return nil
}

// normal keeps an accent that was saved apart from its letter from changing an id or an anchor.
func normal(text string) string { return lineEnds.Replace(norm.NFC.String(text)) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (im *importer) note(name, format string, args ...any) {
	im.noteAt(document.Position{File: name}, format, args...)
}

func (im *importer) noteAt(at document.Position, format string, args ...any) {
	if note := at.Errorf(format, args...); !im.noted[note] {
		im.noted[note], im.Notes = true, append(im.Notes, note)
	}
}

func (im *importer) fail(name string, err error) {
	faults, placed := errors.AsType[document.Errors](err)
	if !placed {
		faults = document.Errors{document.Position{File: name}.Errorf("%v", err)}
	}
	im.faults = append(im.faults, faults...)
}
