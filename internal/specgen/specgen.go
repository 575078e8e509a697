// Package specgen turns spec/, queries/ and migrations/ into gen/, in stages:
// sqlc, then package spec (load and check), then package emit. It imports
// nothing from gen/, so it builds when that is broken or gone.
package specgen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/lattice/internal/specgen/emit"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/specgen/stamp"
)

// Generate returns what gen/ should hold in the project at dir, and writes
// nothing. It runs sqlc if the SQL has changed, or always with forceSQL.
func Generate(ctx context.Context, dir string, forceSQL bool) (emit.Files, error) {
	root := os.DirFS(dir)
	module, err := ModulePath(root)
	if err != nil {
		return nil, err
	}
	// The hash is taken first, so that an edit made meanwhile leaves gen/ stale.
	sum, err := stamp.All.Sum(root)
	if err != nil {
		return nil, err
	}
	model, files, err := load(ctx, dir, forceSQL)
	if err != nil {
		return nil, err
	}
	if err := model.CheckAmounts(); err != nil {
		return nil, err
	}
	emitted, err := emit.All(model, module)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, emitted)
	files[stamp.All.File] = sum
	return files, nil
}

// Update makes gen/ what the sources give, or leaves it as it is if they have a mistake.
func Update(ctx context.Context, dir string) error {
	files, err := Generate(ctx, dir, false)
	if err != nil {
		return err
	}
	return Write(dir, files)
}

// Model reads and checks the spec of the project at dir. It runs sqlc if the SQL has changed.
func Model(ctx context.Context, dir string) (*spec.Spec, error) {
	model, _, err := load(ctx, dir, false)
	return model, err
}

func load(ctx context.Context, dir string, forceSQL bool) (*spec.Spec, emit.Files, error) {
	files, err := databaseFiles(ctx, dir, forceSQL)
	if err != nil {
		return nil, nil, err
	}
	model, err := loadWith(os.DirFS(dir), files)
	return model, files, err
}

// Load reads and checks the spec of a project, taking its queries from gen/db as that stands.
func Load(root fs.FS) (*spec.Spec, error) {
	files, err := ReadGen(root, "gen/db")
	if err != nil {
		return nil, err
	}
	return loadWith(root, files)
}

func loadWith(root fs.FS, database emit.Files) (*spec.Spec, error) {
	queries, err := spec.ReadQueries(database)
	if err != nil {
		return nil, err
	}
	return spec.Load(root, queries)
}

// ModulePath returns the path of the project's Go module.
func ModulePath(root fs.FS) (string, error) {
	goMod, err := fs.ReadFile(root, "go.mod")
	if err != nil {
		return "", fmt.Errorf("run specgen at the top of the project: %w", err)
	}
	return modfile.ModulePath(goMod), nil
}

// ReadGen returns the files of gen/ or a folder in it, by their paths under gen/. A missing folder has none.
func ReadGen(root fs.FS, folder string) (emit.Files, error) {
	files := emit.Files{}
	err := fs.WalkDir(root, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, "gen/")], err = fs.ReadFile(root, name)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return files, err
}

// Stale lists the paths under gen/ that differ from files, are missing, or should not be there.
func Stale(dir string, files emit.Files) ([]string, error) {
	present, err := ReadGen(os.DirFS(dir), "gen")
	var stale []string
	for name, content := range files {
		if old, ok := present[name]; !ok || !bytes.Equal(old, content) {
			stale = append(stale, name)
		}
		delete(present, name)
	}
	stale = slices.AppendSeq(stale, maps.Keys(present))
	slices.Sort(stale)
	return stale, err
}

// Write makes gen/ hold exactly files, touching only what differs.
func Write(dir string, files emit.Files) error {
	stale, err := Stale(dir, files)
	if err != nil {
		return err
	}
	// The stamps go last, so that an interrupted run leaves gen/ stale.
	for _, stamps := range []bool{false, true} {
		for _, name := range stale {
			if strings.HasSuffix(name, ".sum") == stamps {
				if err := writeOrRemove(filepath.Join(dir, "gen", name), files[name]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func writeOrRemove(path string, content []byte) error {
	if content == nil {
		return os.Remove(path)
	}
	return WriteFile(path, content)
}

// WriteFile writes a source file, and makes its folder if need be.
func WriteFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
