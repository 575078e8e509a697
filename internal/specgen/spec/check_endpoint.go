package spec

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/tool/document"
)

var (
	// A module is also a Go file, whose name must carry no suffix such as _test or _windows.
	moduleName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	urlPath    = regexp.MustCompile(`^(/[A-Za-z0-9_-]+)+$`)
	mcpName    = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
)

func positionOf(file string) document.Position {
	return document.Position{File: file, Line: 1, Column: 1}
}

func (l *loader) readModules() map[string]*Module {
	modules := map[string]*Module{}
	for _, file := range l.files("spec/tools", ".yaml") {
		name := strings.TrimSuffix(path.Base(file), ".yaml")
		m := &Module{Name: name, GoName: GoName(name), File: file}
		if moduleName.MatchString(name) {
			l.claim(l.toolNames, "the module "+name, positionOf(file), m.GoName+"Handlers", "Bind"+m.GoName)
		} else {
			l.errorf(positionOf(file), "%s. Rename the file.", moduleNameRule)
		}
		for _, entry := range readNamed[*Tool](l, file) {
			entry.Value.ID, entry.Value.Module = entry.Name, m
			m.Tools = append(m.Tools, entry.Value)
		}
		modules[name] = m
		l.spec.Modules = append(l.spec.Modules, m)
	}
	return modules
}

func (l *loader) checkEndpoints(endpoints Named[*Endpoint], modules map[string]*Module) {
	paths, faulty := map[string]string{}, l.unread
	for _, entry := range endpoints {
		e := entry.Value
		e.ID, e.GoName = entry.Name, GoName(entry.Name)+"Endpoint"
		faulty = faulty || e.faulty
		l.spec.Endpoints = append(l.spec.Endpoints, e)
		l.claim(l.toolNames, "the endpoint "+e.ID, e.Start, e.GoName)
		for _, p := range [][2]string{{"mcp", e.MCP}, {"rest", e.REST}} {
			switch other := paths[p[1]]; {
			case p[1] == "":
			case !urlPath.MatchString(p[1]):
				l.errorf(e.Of(p[0]), "%s is not a plain path. Start it with a slash and end it without one, as in /api/v1.", p[1])
			case other != "" && other != e.ID:
				l.errorf(e.Of(p[0]), "the endpoint %s has the path %s already. Choose another.", other, p[1])
			}
			paths[p[1]] = e.ID
		}
		if e.OwnService && e.Gated() {
			l.errorf(e.Of("ownService"), "the gate is the service of an endpoint that takes a grant. Remove ownService.")
		}
		l.adoptModules(e, modules)
		l.advertise(e)
	}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		if m := modules[name]; m.Endpoint == nil {
			m.Endpoint = &Endpoint{Place: Place{faulty: true}}
			if !faulty {
				l.errorf(positionOf(m.File), "no endpoint serves this module. Add %s to the modules of one in spec/endpoints.yaml.", name)
			}
		}
	}
}

func (l *loader) adoptModules(e *Endpoint, modules map[string]*Module) {
	common := l.problemsOf(&e.Place, e.ProblemCodes)
	for i, name := range e.ModuleNames {
		switch m := modules[name]; {
		case m == nil:
			missing(l, e.Of("modules", i), "module", name, modules)
		case m.Endpoint != nil:
			l.errorf(e.Of("modules", i), "the endpoint %s serves %s already. List each module once.", m.Endpoint.ID, name)
		default:
			m.Endpoint, e.Modules = e, append(e.Modules, m)
			for _, t := range m.Tools {
				t.Problems = common
				t.Capability = e.Gated() && strings.Contains(t.ID, ".")
			}
		}
	}
}

func (l *loader) advertise(e *Endpoint) {
	tools := map[string]*Tool{}
	for _, t := range e.Tools() {
		tools[t.ID] = t
	}
	for i, id := range e.Advertise {
		if tools[id] == nil {
			missing(l, e.Of("advertise", i), "tool", id, tools)
		}
	}
	for _, t := range e.Tools() {
		if e.Advertise != nil && !slices.Contains(e.Advertise, t.ID) {
			if !t.Capability {
				l.errorf(t.Start, "nothing can call %s. Add it to advertise in spec/endpoints.yaml, or make it a capability, with an id such as %s.%s.", t.ID, t.Module.Name, t.ID)
			}
			continue
		}
		t.Name = e.Prefix + strings.ReplaceAll(strings.TrimPrefix(t.ID, e.Prefix), ".", "_")
		if !mcpName.MatchString(t.Name) && toolID.MatchString(t.ID) {
			l.errorf(t.Start, "clients refuse the MCP name %s. Keep it to 64 letters, digits, _ and -.", t.Name)
		}
		if t.NeedsKey() || !t.Public() {
			l.errorf(e.Of("advertise"), "of capabilities, only a grant's reads can be advertised. Take out %s, which stays callable by its id.", t.ID)
		}
	}
}
