package newproject

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
)

var (
	//go:embed platform.txt
	manifest string
	//go:embed edits.txt
	edits []byte
	//go:embed example
	example embed.FS
)

// platformFiles reads the files that the manifest lists.
func platformFiles(source fs.FS) (map[string][]byte, error) {
	var listed, omitted []string
	for line := range strings.Lines(manifest) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '!':
			omitted = append(omitted, line[1:])
		default:
			listed = append(listed, line)
		}
	}
	isOmitted := func(name string) bool {
		return slices.ContainsFunc(omitted, func(pattern string) bool {
			whole, _ := path.Match(pattern, name)
			last, _ := path.Match(pattern, path.Base(name))
			return whole || last
		})
	}
	files := map[string][]byte{}
	for _, top := range listed {
		err := fs.WalkDir(source, top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case name != top && isOmitted(name) && entry.IsDir():
				err = fs.SkipDir
			case name != top && isOmitted(name) || entry.IsDir():
			default:
				files[name], err = fs.ReadFile(source, name)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("copy the platform: %w", err)
		}
	}
	return files, nil
}

// addExample adds the files of example/. Their names end in .txt there, which keeps them out of this project's build.
func addExample(files map[string][]byte) error {
	return fs.WalkDir(example, "example", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimSuffix(strings.TrimPrefix(name, "example/"), ".txt")], err = example.ReadFile(name)
		}
		return err
	})
}

// applyEdits reports each edit whose text is gone, so that a change to a copied file cannot slip past it.
func applyEdits(files map[string][]byte) error {
	var stale []error
	for _, file := range txtar.Parse(edits).Files {
		for edit := range strings.SplitSeq(strings.TrimSpace(string(file.Data)), "\n\n") {
			sides := map[byte][]string{}
			for line := range strings.SplitSeq(edit, "\n") {
				sides[line[0]] = append(sides[line[0]], line[1:])
			}
			text, found := replace(string(files[file.Name]), strings.Join(sides['-'], "\n"), strings.Join(sides['+'], "\n"))
			if !found {
				stale = append(stale, fmt.Errorf("%s no longer holds %q: mend edits.txt in internal/specgen/newproject", file.Name, sides['-']))
			}
			files[file.Name] = []byte(text)
		}
	}
	return errors.Join(stale...)
}

// gap, in an edit's old text, stands for all that lies between its two ends.
const gap = "[…]"

func replace(text, old, with string) (_ string, found bool) {
	start, end, spans := strings.Cut(old, gap)
	if !spans {
		return strings.ReplaceAll(text, old, with), strings.Contains(text, old)
	}
	before, rest, found := strings.Cut(text, start)
	if end == "" {
		return before + with, found
	}
	_, after, found := strings.Cut(rest, end)
	return before + with + after, found
}
