package main

import (
	"context"

	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

type signInCommand struct {
	Email string `arg:"" help:"Someone on a business's team."`
}

type signInReport struct {
	Email string `json:"email"`
	URL   string `json:"url"`
}

func (r signInReport) lines() []string { return []string{r.URL} }

func (c *signInCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		auth := account.NewAuthenticator(b.Gate)
		person, err := auth.Person(ctx, c.Email)
		if err != nil {
			return nil, err
		}
		// The link opens each of the person's businesses, so each has it in its trail.
		for _, who := range person.Businesses {
			who.Via = tool.ViaAdmin
			if err := b.Gate.InTx(ctx, who, func(call *tool.Call) error {
				return call.Audit(ctx, "operator.sign_in_link", tool.OutcomeOK, who.Actor.ID)
			}); err != nil {
				return nil, err
			}
		}
		link, err := auth.NewLink(ctx, person.Email, "")
		if err != nil {
			return nil, err
		}
		return signInReport{Email: person.Email, URL: link}, nil
	})
}
