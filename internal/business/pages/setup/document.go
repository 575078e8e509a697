package setup

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/ascode"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
)

func exportYAML(p *console.Page) ([]byte, error) {
	doc, err := export(p, false)
	if err != nil {
		return nil, err
	}
	return ascode.YAML(doc)
}

func download(p *console.Page) error {
	text, err := exportYAML(p)
	if err != nil {
		return err
	}
	// A slug is a DNS label, which needs no quoting.
	p.W.Header().Set("Content-Disposition", "attachment; filename="+p.Caller.Tenant.Slug+".yaml")
	wire.Send(p.W, http.StatusOK, wire.MediaType{"application/yaml; charset=utf-8"}, text)
	return nil
}

// editDocument lets a manager plan what only an owner can apply.
func editDocument(p *console.Page) (actions.Form, error) {
	text, err := exportYAML(p)
	return actions.Form{
		Tool: tools.ConfigApply.Tool, Title: "Tenant document", Button: "Apply", Done: "The document is applied.",
		Lede: "The whole setup as one file. Review shows the plan before anything changes.",
		Back: ui.Link{Label: "Setup", URL: p.Path("setup")}, Start: url.Values{"document": {string(text)}}, Aside: documentHelp(p),
		Hints: map[string]string{"document": ""}, Version: fmt.Sprintf("%x", sha256.Sum256(text)),
		Plan: func(arguments []byte) ([]api.Effect, error) {
			in, err := tools.ConfigPlan.Decode(arguments)
			if err != nil {
				return nil, err
			}
			plan, err := console.Call(p, tools.ConfigPlan, in)
			return config.Effects(plan), err
		},
	}, err
}
