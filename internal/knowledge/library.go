// Package knowledge answers the public tools from brand files. It holds the
// mechanics alone: every fact, rule and piece of a brand's wording is in its file.
package knowledge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool/document"
)

// MaxFileSize is the largest brand file, in bytes.
const MaxFileSize = 64 << 20

// Library is a consistent set of brands. It does not change once loaded.
type Library struct {
	brands   []*Brand
	standard *Brand
}

// Brands returns every brand, in the order of their files' names.
func (l *Library) Brands() []*Brand { return l.brands }

// Default returns the brand of the server's own address.
func (l *Library) Default() *Brand { return l.standard }

// Load reads the YAML and JSON files at the top of fsys, a brand each. Faults
// in them are returned all at once, as a document.Errors. The clock says
// which topics are past their review date.
func Load(fsys fs.FS, now func() time.Time) (*Library, error) { return load(fsys, "", now) }

// LoadDir is Load for a folder on disk, with the folder in each fault's position.
func LoadDir(dir string, now func() time.Time) (*Library, error) {
	return load(os.DirFS(dir), dir, now)
}

func load(fsys fs.FS, dir string, now func() time.Time) (*Library, error) {
	names, err := brandFiles(fsys)
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder of brand files %s: %w", dir, cause(err))
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("the folder %s holds no brand file: add one that ends in .yaml, .yml or .json", dir)
	}
	var (
		files  []brandFile
		faults document.Errors
	)
	for _, name := range names {
		file, err := readBrandFile(fsys, name, filepath.Join(dir, name))
		if inFile, ok := errors.AsType[document.Errors](err); ok {
			faults = append(faults, inFile...)
		} else if err != nil {
			faults = append(faults, document.Position{File: filepath.Join(dir, name)}.Errorf("cannot be read: %v.", cause(err)))
		} else {
			files = append(files, file)
			faults = append(faults, file.faults()...)
		}
	}
	// The default may be in a file that could not be read.
	faults = append(faults, clashes(files, len(files) == len(names))...)
	if err := faults.Err(); err != nil {
		return nil, err
	}

	library := &Library{}
	for _, file := range files {
		brand := newBrand(file, now)
		library.brands = append(library.brands, brand)
		if file.isDefault() || len(files) == 1 {
			library.standard = brand
		}
	}
	return library, nil
}

// IsBrandFile reports whether a file is named as a brand's is.
func IsBrandFile(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
}

// brandFiles leaves out hidden files, which is where editors keep their drafts.
func brandFiles(fsys fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(fsys, ".")
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && name[0] != '.' && IsBrandFile(name) {
			names = append(names, name)
		}
	}
	return names, err
}

// brandFile is a brand that fits the schema, with the means to place a fault in it.
type brandFile struct {
	api.Brand
	source document.Source
}

func (f brandFile) isDefault() bool { return f.Default != nil && *f.Default }

func readBrandFile(fsys fs.FS, name, shownAs string) (file brandFile, err error) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil:
		return file, err
	case !info.Mode().IsRegular():
		return file, errors.New("it is not an ordinary file")
	case info.Size() > MaxFileSize:
		return file, fmt.Errorf("it is over the limit of %d MiB", MaxFileSize>>20)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return file, err
	}
	file.Brand, file.source, err = tools.BrandDocument.Read(shownAs, data)
	return file, err
}

// cause drops the path from a file system's error: it is relative to a root that the reader never sees.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
