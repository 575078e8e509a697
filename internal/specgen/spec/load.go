package spec

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"

	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/specgen/stamp"
	"example.com/lattice/internal/tool/document"
)

// loader holds the work of one Load.
type loader struct {
	root    fs.FS
	queries Queries
	spec    Spec
	errs    document.Errors
	// unread is set when a file could not be parsed. Names in it are then unknown,
	// and references to unknown names are not reported.
	unread bool

	schemas  map[string]*Schema
	resolved map[*Schema]bool
	problems map[string]*Problem
	// Go names, by generated package.
	apiNames, toolNames, problemNames scope
}

// Load reads and checks the spec of the project at root. Its error is a
// document.Errors with every mistake.
func Load(root fs.FS, queries Queries) (*Spec, error) {
	l := &loader{
		root: root, queries: queries,
		schemas: map[string]*Schema{}, resolved: map[*Schema]bool{}, problems: map[string]*Problem{},
		apiNames: newScope("Client", "ClientInterface", "ClientOption", "ClientWithResponses", "ClientWithResponsesInterface",
			"HttpRequestDoer", "NewClient", "NewClientWithResponses", "OpenAPI", "ServiceName",
			"RequestEditorFn", "WithBaseURL", "WithHTTPClient", "WithRequestEditorFn"),
		toolNames:    newScope("Endpoints", "Decoders", "Modules", "Bind", "Words"),
		problemNames: newScope("All"),
	}
	// Every file is read before any is checked, since they refer to each other.
	schemas, problems := l.readSchemas(), l.readProblems()
	endpoints, modules := readNamed[*Endpoint](l, "spec/endpoints.yaml"), l.readModules()
	l.readPages()
	l.readPhrasings(modules)
	l.readWords()
	l.readMigrations()
	l.checkStrays()

	l.checkSchemas(schemas)
	l.checkProblems(problems)
	l.checkEndpoints(endpoints, modules)
	l.checkTools()
	l.checkLinks()
	slices.SortFunc(l.spec.Types, func(a, b *Schema) int { return cmp.Compare(a.Name, b.Name) })
	if err := l.errs.Err(); err != nil {
		return nil, err
	}
	return &l.spec, nil
}

func (l *loader) errorf(at document.Position, format string, args ...any) {
	l.errs = append(l.errs, at.Errorf(format, args...))
}

// missing reports a reference to a name that is not among known.
func missing[T any](l *loader, at document.Position, what, name string, known map[string]T) {
	if !l.unread {
		l.errorf(at, "there is no %s %s. %s", what, name, suggest.Hint(name, slices.Sorted(maps.Keys(known))))
	}
}

// files lists a folder's files with that extension, and reports those that would be passed over.
func (l *loader) files(dir, extension string) []string {
	entries, _ := fs.ReadDir(l.root, dir)
	var files []string
	for _, entry := range entries {
		switch file := path.Join(dir, entry.Name()); {
		case !stamp.IsSource(file):
		case path.Ext(file) == extension:
			files = append(files, file)
		default:
			l.unread = true
			l.errorf(document.Position{File: file, Line: 1, Column: 1}, "only %s files belong in %s. Rename or move it.", extension, dir)
		}
	}
	return files
}

func (l *loader) read(file string) ([]byte, bool) {
	data, err := fs.ReadFile(l.root, file)
	if err != nil {
		l.unread = true
		l.errorf(document.Position{File: file}, "cannot read it: %v.", errors.Unwrap(err))
	}
	return data, err == nil
}

// parse reads a file's text into the model value that target points to.
func (l *loader) parse(file string, data []byte, target any, name string) {
	source, err := document.Parse(file, data)
	if errs, failed := errors.AsType[document.Errors](err); failed {
		l.errs = append(l.errs, errs...)
	}
	if source.Node == nil {
		l.unread = true
		return
	}
	reader{file, &l.errs}.value(source.Node, reflect.ValueOf(target).Elem(), slot{name: name, mark: source.Node})
}

func readNamed[T any](l *loader, file string) (entries Named[T]) {
	if data, ok := l.read(file); ok {
		l.parse(file, data, &entries, "the file")
	}
	return entries
}
