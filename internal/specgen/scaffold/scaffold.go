// Package scaffold starts a tool: its entry in the spec, and its query or its handler.
package scaffold

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"text/template"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool/document"
)

// Request says what tool to start.
type Request struct {
	Tier, ID string
	// Module defaults to the id up to its dot.
	Module string
	// Endpoint serves a new module. It defaults to the gated one.
	Endpoint string
	// Handler asks for Go where a query would be the default.
	Handler bool
}

// Plan is what starting a tool takes.
type Plan struct {
	// Files has the whole new content of each file, by its path in the project.
	Files map[string][]byte
	// Left is a step that remains to be done by hand, if any.
	Left string
}

// draft is what the templates are given.
type draft struct {
	Request
	root   fs.FS
	plan   Plan
	module *spec.Module

	GoName, Query string
	Capability    bool
}

var (
	//go:embed *.tmpl
	templateFiles embed.FS
	templates     = template.Must(template.ParseFS(templateFiles, "*.tmpl"))
)

// New plans a tool for the project at root, whose spec is s. It writes nothing.
func New(s *spec.Spec, root fs.FS, r Request) (Plan, error) {
	d := &draft{Request: r, root: root, plan: Plan{Files: map[string][]byte{}}}
	if err := d.place(s); err != nil {
		return Plan{}, err
	}
	endpoint := d.module.Endpoint
	d.GoName, d.Capability = spec.GoName(strings.TrimPrefix(d.ID, endpoint.Prefix)), endpoint.Gated()
	if i := slices.IndexFunc(s.Tools(), func(t *spec.Tool) bool { return t.GoName == d.GoName }); i >= 0 {
		return Plan{}, fmt.Errorf("%s is already at %s: choose another id", s.Tools()[i].ID, s.Tools()[i].Start)
	}
	var err error
	if d.Capability && d.Tier == "read" && !d.Handler {
		d.Query = d.GoName
		err = d.append("queries/"+d.Module+".sql", "query.tmpl", d)
	} else {
		err = d.handler()
	}
	return d.plan, errors.Join(err, d.append(d.module.File, "entry.tmpl", d))
}

// place finds the tool's module, or adds a new one to its endpoint.
func (d *draft) place(s *spec.Spec) error {
	prefix, _, dotted := strings.Cut(d.ID, ".")
	if d.Module == "" && !dotted {
		return fmt.Errorf("%s has no dot to take its module from: give --module, or an id such as tickets.%[1]s", d.ID)
	}
	d.Module = cmp.Or(d.Module, strings.ReplaceAll(prefix, "_", "-"))
	if err := spec.CheckNames(d.ID, d.Module); err != nil {
		return err
	}
	isNew := true
	d.module = &spec.Module{Name: d.Module, GoName: spec.GoName(d.Module), File: "spec/tools/" + d.Module + ".yaml"}
	var known []string
	for _, e := range s.Endpoints {
		known = append(known, e.ID)
		if i := slices.IndexFunc(e.Modules, func(m *spec.Module) bool { return m.Name == d.Module }); i >= 0 {
			d.module, isNew = e.Modules[i], false
		} else if isNew && (e.ID == d.Endpoint || d.Endpoint == "" && e.Gated()) {
			d.module.Endpoint = e
		}
	}
	switch e := d.module.Endpoint; {
	case e == nil:
		return fmt.Errorf("there is no endpoint %q. %s", d.Endpoint, suggest.Hint(d.Endpoint, known))
	case d.Endpoint != "" && d.Endpoint != e.ID:
		return fmt.Errorf("the module %s belongs to the endpoint %s: leave out --endpoint, or give another --module", d.Module, e.ID)
	case e.Gated() && !dotted:
		return fmt.Errorf("a capability has a dot in its id, such as %s.%s", d.Module, d.ID)
	case !e.Gated() && d.Tier == "propose":
		return fmt.Errorf("nobody approves on the endpoint %s: use read or write", e.ID)
	case isNew:
		return d.serveModule()
	}
	return nil
}

// serveModule puts the module first in its endpoint's list, and leaves the rest of the file as it was written.
func (d *draft) serveModule() error {
	e := d.module.Endpoint
	data, err := fs.ReadFile(d.root, e.File)
	if err == nil {
		data, err = document.Text(e.File, data)
	}
	if err != nil {
		return err
	}
	first, separator := e.Of("modules", 0), ", "
	for key, value := range document.Pairs(e.Node) {
		if key.Value == "modules" && value.Style != yaml.FlowStyle {
			separator = "\n" + strings.Repeat(" ", value.Column-1) + "- "
		}
	}
	lines := strings.SplitAfter(string(data), "\n")
	line := []rune(lines[first.Line-1])
	lines[first.Line-1] = string(line[:first.Column-1]) + d.Module + separator + string(line[first.Column-1:])
	d.plan.Files[e.File] = []byte(strings.Join(lines, ""))
	return nil
}

// append plans a template's text at the end of a file, which may be new.
func (d *draft) append(file, name string, data any) error {
	content, err := fs.ReadFile(d.root, file)
	if err == nil {
		content, err = document.Text(file, content)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text := bytes.NewBuffer(bytes.TrimRight(content, "\n"))
	if text.Len() > 0 {
		text.WriteString("\n\n")
	}
	err = templates.ExecuteTemplate(text, name, data)
	d.plan.Files[file] = text.Bytes()
	return err
}
