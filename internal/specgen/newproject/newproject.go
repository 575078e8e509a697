// Package newproject writes a project for another subject: this repository's generator and
// platform under a new module path, with one small example in place of its products.
//
// platform.txt lists the files that are copied, edits.txt has the few places in which they
// speak of a product, and example/ has the files that take the products' place.
package newproject

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/mod/module"

	"example.com/lattice/internal/specgen"
)

// namePlaceholder stands for the project's name in the example and the edits.
const namePlaceholder = "PROJECT_NAME"

// Write makes the project in dir, which must be empty or absent, and generates its gen/.
// If it fails, it leaves dir as it was.
func Write(ctx context.Context, dir, modulePath string) (err error) {
	source, err := Source()
	if err != nil {
		return err
	}
	files, err := Files(source, modulePath)
	if err != nil {
		return err
	}
	undo, err := claim(dir)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, undo())
		}
	}()
	for name, content := range files {
		if err := writeFile(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	if err := specgen.Update(ctx, dir); err != nil {
		return fmt.Errorf("generate the new project's gen/: %w", err)
	}
	tidy := exec.CommandContext(ctx, "go", "mod", "tidy")
	tidy.Dir = dir
	if output, err := tidy.CombinedOutput(); err != nil {
		return fmt.Errorf("%sgo mod tidy: %w", output, err)
	}
	return nil
}

// Source returns the repository that this program was built from: a clone, or a version in Go's module cache.
func Source() (fs.FS, error) {
	_, file, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(file), "..", "..", "..")
	if _, err := os.Stat(filepath.Join(root, "go.mod")); err != nil || !filepath.IsAbs(root) {
		return nil, errors.New("specgen init copies the sources that it was built from, and cannot find them: " +
			"run go run ./internal/cmd/specgen init in a clone, without -trimpath")
	}
	return os.DirFS(root), nil
}

// Files returns the content of the new project's files but for gen/, by their paths.
func Files(source fs.FS, modulePath string) (map[string][]byte, error) {
	own, err := specgen.ModulePath(source)
	if err != nil {
		return nil, err
	}
	if err := checkModulePath(modulePath, own); err != nil {
		return nil, err
	}
	files, err := platformFiles(source)
	if err == nil {
		err = errors.Join(applyEdits(files), addExample(files))
	}
	if err != nil {
		return nil, err
	}
	rename := strings.NewReplacer(own, modulePath, namePlaceholder, nameOf(modulePath))
	for name, content := range files {
		if bytes.Contains(content, []byte(own)) || bytes.Contains(content, []byte(namePlaceholder)) {
			files[name] = []byte(rename.Replace(string(content)))
		}
	}
	return files, nil
}

func checkModulePath(modulePath, own string) error {
	if err := module.CheckPath(modulePath); err != nil {
		return fmt.Errorf("--module: %w; give a path such as example.com/helpdesk", err)
	}
	if strings.HasPrefix(modulePath+"/", own+"/") {
		return fmt.Errorf("--module: %s is Lattice's own path; give one of your own", own)
	}
	return nil
}

var notInAName = regexp.MustCompile(`^[^a-z]+|[^a-z0-9]+`)

// nameOf returns a module's last word in a form that suits an MCP server, a URI's scheme and a folder.
func nameOf(modulePath string) string {
	prefix, _, _ := module.SplitPathVersion(modulePath)
	if name := strings.Trim(notInAName.ReplaceAllString(strings.ToLower(path.Base(prefix)), "-"), "-"); name != "" {
		return name
	}
	return "service"
}

// claim makes sure that dir is an empty folder, and returns the function that puts it back as it was.
func claim(dir string) (undo func() error, err error) {
	entries, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return func() error { return os.RemoveAll(dir) }, os.MkdirAll(dir, 0o755)
	case err != nil:
		return nil, fmt.Errorf("%s cannot hold a project: %w", dir, errors.Unwrap(err))
	case len(entries) > 0:
		return nil, fmt.Errorf("%s is not empty (it has %s), and was left as it is: give a new or an empty folder", dir, entries[0].Name())
	}
	return func() error {
		written, err := os.ReadDir(dir)
		for _, entry := range written {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
		return err
	}, nil
}

// writeFile knows a script by its first line, since the module cache keeps no file's mode.
func writeFile(name string, content []byte) error {
	if err := specgen.WriteFile(name, content); err != nil || !bytes.HasPrefix(content, []byte("#!")) {
		return err
	}
	return os.Chmod(name, 0o755)
}
