package main

import (
	"context"
	"strings"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

type grantCommand struct {
	Create grantCreateCommand `cmd:"" help:"Give a grant, and print its API key, once."`
	Revoke grantRevokeCommand `cmd:"" help:"End a grant at once."`
}

type grantCreateCommand struct {
	Tenant     string        `required:"" placeholder:"SLUG" help:"The business."`
	Scopes     []string      `required:"" placeholder:"SCOPE" help:"Any of agent:read, agent:write and agent:propose."`
	Name       string        `default:"API key" help:"What the console calls this agent."`
	DailyCalls int           `default:"${dailyCalls}" help:"The most tool calls in a UTC day."`
	DailyMoney int           `placeholder:"MINOR" help:"The most money that it may propose to move in a UTC day, in minor units. By default, none."`
	Location   string        `placeholder:"KEY" help:"The one location that it sees."`
	Sandbox    bool          `help:"Let it change nothing, whatever it sends."`
	ExpiresIn  time.Duration `placeholder:"DURATION" help:"How long it lasts, such as 720h. By default, until it is revoked."`
}

type grantReport struct {
	GrantID string   `json:"grantId"`
	APIKey  string   `json:"apiKey"`
	MCPURL  string   `json:"mcpUrl"`
	Scopes  []string `json:"scopes"`
}

func (r grantReport) lines() []string {
	return []string{"grantId\t" + r.GrantID, "apiKey\t" + r.APIKey, "mcpUrl\t" + r.MCPURL, "scopes\t" + strings.Join(r.Scopes, ",")}
}

func (c *grantCreateCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		owner, err := account.Owner(ctx, b.Gate.DB, c.Tenant)
		if err != nil {
			return nil, err
		}
		terms := account.Terms{
			ClientName: c.Name, Location: c.Location, Sandbox: c.Sandbox,
			Limits: account.Limits{Scopes: strings.Fields(strings.Join(c.Scopes, " ")), DailyCalls: c.DailyCalls, DailyMoney: c.DailyMoney},
		}
		if c.ExpiresIn != 0 {
			terms.ExpiresAt = new(b.Gate.Now().Add(c.ExpiresIn))
		}
		var key account.Key
		if err := b.Gate.InTx(ctx, owner, func(call *tool.Call) (err error) {
			key, err = account.CreateKey(ctx, call, terms)
			return err
		}); err != nil {
			return nil, err
		}
		return grantReport{
			GrantID: key.Grant.ID, APIKey: key.APIKey, MCPURL: b.Gate.BaseURL + tools.TenantEndpoint.MCPPath, Scopes: key.Grant.Scopes,
		}, nil
	})
}

type grantRevokeCommand struct {
	ID string `arg:"" help:"The grant."`
}

type revokeReport struct {
	GrantID string `json:"grantId"`
	Revoked bool   `json:"revoked"`
}

func (r revokeReport) lines() []string { return []string{"Revoked " + r.GrantID + "."} }

func (c *grantRevokeCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		owner, err := ownerOf(ctx, b, (*db.Queries).GrantFindTenant, c.ID)
		if err == nil {
			err = b.Gate.InTx(ctx, owner, func(call *tool.Call) error { return account.RevokeGrant(ctx, call, c.ID) })
		}
		if err != nil {
			return nil, err
		}
		return revokeReport{GrantID: c.ID, Revoked: true}, nil
	})
}
