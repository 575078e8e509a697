package scaffold

import (
	"bytes"
	"fmt"
	"go/format"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"example.com/lattice/internal/specgen"
)

// wiring has a line for each module's handlers.
const wiring = "internal/server/modules.go"

// stub is what the handler's template is given.
type stub struct {
	*draft
	GoModule, Package, Receiver string
	// Declares is set for a module's first handler, which brings its type.
	Declares bool
}

// handler plans a method beside the module's others, or in a new package.
func (d *draft) handler() error {
	goModule, err := specgen.ModulePath(d.root)
	if err != nil {
		return err
	}
	dir, receiver, err := d.siblings()
	if err != nil {
		return err
	}
	s := stub{draft: d, GoModule: goModule, Package: path.Base(dir), Receiver: receiver}
	if receiver == "" {
		s.Package, s.Receiver, s.Declares = strings.ReplaceAll(d.Module, "-", ""), "Handlers", true
		dir = "internal/business/" + s.Package
		if _, err := fs.Stat(d.root, dir); err == nil || token.IsKeyword(s.Package) {
			return fmt.Errorf("the package %s cannot be made for the module %s: give another --module", dir, d.Module)
		}
		if err := d.bind(goModule, dir); err != nil {
			return err
		}
	}
	// With no underscore, a name such as run_test or list_windows cannot keep the file out of the build.
	file := path.Join(dir, strings.ToLower(d.GoName)+".go")
	if _, err := fs.Stat(d.root, file); err == nil {
		return fmt.Errorf("%s exists already: move it, or choose another id", file)
	}
	return d.append(file, "handler.tmpl", s)
}

// siblings finds the folder and the receiver of the module's other handlers, if it has any.
func (d *draft) siblings() (dir, receiver string, err error) {
	written := d.module.Written()
	if len(written) == 0 {
		return "", "", nil
	}
	t := written[0]
	method := regexp.MustCompile(`(?m)^func \(([^)]+)\) ` + t.GoName + `\(.* ` + regexp.QuoteMeta(t.Input.GoType()) + `\)`)
	err = specgen.EachGoFile(d.root, func(name string, source []byte) {
		if match := method.FindSubmatch(source); match != nil && receiver == "" {
			dir, receiver = path.Dir(name), string(match[1])
		}
	})
	if err == nil && receiver == "" {
		err = fmt.Errorf("%s has no handler to put this one beside: write that first", t.ID)
	}
	return dir, receiver, err
}

// bind adds the module's line of wiring.
func (d *draft) bind(goModule, dir string) error {
	name, handlers := d.module.GoName, path.Base(dir)+".Handlers{}"
	if d.module.Endpoint.Custom() {
		d.plan.Left = fmt.Sprintf("Add tools.Bind%s(%s) to the service of the endpoint %s.", name, handlers, d.module.Endpoint.ID)
		return nil
	}
	source, err := fs.ReadFile(d.root, wiring)
	if err != nil {
		return err
	}
	imported := []byte("\t\"" + goModule + "/gen/tools\"\n")
	source = bytes.Replace(source, imported, fmt.Appendf(imported, "%q\n", goModule+"/"+dir), 1)
	source = fmt.Appendf(source, "func (modules) %s() tools.%[1]sHandlers { return %s }\n", name, handlers)
	d.plan.Files[wiring], err = format.Source(source)
	return err
}
