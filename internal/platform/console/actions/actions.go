package actions

import (
	"slices"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// Mount adds the Actions page, and under it every capability's whole form, which a query can fill in.
func Mount(c *console.Console) {
	c.Handle("GET /actions", list)
	Handle(c, "/actions/{id}", whole)
}

// changes returns the capabilities with which the person can change something, in the spec's order.
func changes(p *console.Page) []*tool.Tool {
	return slices.DeleteFunc(slices.Clone(tools.TenantEndpoint.Tools), func(t *tool.Tool) bool {
		return !t.Capability || t.Tier == tool.TierRead || !gate.Reaches(p.Caller, t)
	})
}

func list(p *console.Page) error {
	var modules [][]*tool.Tool
	for _, t := range changes(p) {
		if last := len(modules) - 1; last >= 0 && modules[last][0].Module == t.Module {
			modules[last] = append(modules[last], t)
		} else {
			modules = append(modules, []*tool.Tool{t})
		}
	}
	return p.Render("Actions", listPage(p, modules))
}

func whole(p *console.Page) (Form, error) {
	id := p.R.PathValue("id")
	h := p.Gate.Handler(id)
	if h == nil || !h.Capability || h.Tier == tool.TierRead || h.Role == tool.RoleVisitor {
		return Form{}, p.Gate.NoSuchCapability(p.Caller, id)
	}
	// A link may fill in arguments, and nothing that steers the form.
	start := p.R.URL.Query()
	start.Del(wasField)
	return Form{Tool: h.Tool, Lede: forPeople(p, h.Description), Back: ui.Link{Label: "Actions", URL: p.Path("actions")}, Start: start}, nil
}
