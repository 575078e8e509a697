// Package importer turns an existing help centre into a brand's topics.
//
// Every source becomes pages of Markdown: HTML is converted, and an llms-full.txt
// is cut apart. A page is flattened to plain Markdown, then split at its headings.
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
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/sheet"
)

// Options says where a help centre is published.
type Options struct {
	// Base is the address of the source's top folder.
	Base *url.URL
	// PageSuffix replaces a Markdown file's extension in its address.
	PageSuffix string
	// Exclude holds path.Match patterns for the names or paths to leave out of a folder.
	Exclude []string
}

// Result is what a source held.
type Result struct {
	Topics []api.BrandTopic
	// Files is how many files gave topics.
	Files int
	// Notes names all that was left out, and why.
	Notes document.Errors
}

type importer struct {
	Options
	Result
	// root is the folder, which no include can leave. It is nil for a lone file.
	root     fs.FS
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

// Import reads a folder of articles, or one file. Faults in the files are
// returned all at once, as a document.Errors.
func Import(source string, options Options) (Result, error) {
	if base := options.Base; base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.User != nil {
		return Result{}, errors.New("the source base must be a public address such as https://help.example.com")
	}
	for _, pattern := range options.Exclude {
		if _, err := path.Match(pattern, ""); err != nil {
			return Result{}, fmt.Errorf("exclude %q: %w", pattern, err)
		}
	}
	info, err := os.Stat(source)
	if err != nil {
		return Result{}, err
	}
	im := &importer{Options: options, ids: map[string]int{}}
	switch name := filepath.Base(source); {
	case info.IsDir():
		err = im.folder(source)
	case isArticle(name), isCSV(name), extension(name) == ".txt":
		err = im.read(source, name)
	default:
		err = fmt.Errorf("%s is not a folder, a Markdown or HTML page, an llms-full.txt or a CSV file", source)
	}
	if err == nil {
		err = im.faults.Err()
	}
	if err == nil && len(im.Topics) == 0 {
		err = errors.Join(im.Notes.Err(), fmt.Errorf("%s holds no articles with text", source))
	}
	return im.Result, err
}

func (im *importer) folder(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	im.root = root.FS()
	return fs.WalkDir(im.root, ".", func(below string, entry fs.DirEntry, err error) error {
		name := filepath.Join(dir, below)
		switch {
		case err != nil:
			return fmt.Errorf("in %s: %w", dir, err)
		case below != "." && im.excludes(below):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type()&fs.ModeSymlink != 0 && (isArticle(below) || extension(below) == ""):
			im.note(name, "left out: it is a symbolic link.")
		case isPartial(below):
			im.note(name, "read only where a page includes it.")
		case isArticle(below) && entry.Type().IsRegular():
			return im.read(name, below)
		case isCSV(below), entry.Name() == "llms-full.txt":
			// Among articles, such a file is an attachment or a copy of them.
			im.note(name, "left out: to import it, name it as the source.")
		}
		return nil
	})
}

func (im *importer) excludes(below string) bool {
	name := path.Base(below)
	return name[0] == '.' || name == "node_modules" || slices.ContainsFunc(im.Exclude, func(pattern string) bool {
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
	// An accent saved apart from its letter must not change an id or an anchor.
	switch f := (file{name: name, path: below, text: strings.ReplaceAll(norm.NFC.String(string(text)), "\r", "\n")}); {
	case isMarkdown(below):
		im.markdown(f)
	case isHTML(below):
		im.html(f)
	case isCSV(below):
		im.csv(f)
	default:
		im.llmsFull(f)
	}
	if len(im.Topics) > before {
		im.Files++
	}
	return nil
}

func (im *importer) note(name, format string, args ...any) {
	im.Notes = append(im.Notes, document.Position{File: name}.Errorf(format, args...))
}

func (im *importer) fail(name string, err error) {
	faults, placed := errors.AsType[document.Errors](err)
	if !placed {
		faults = document.Errors{document.Position{File: name}.Errorf("%v", err)}
	}
	im.faults = append(im.faults, faults...)
}
