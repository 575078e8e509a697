package main

import (
	"cmp"
	"context"

	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

type tenantCommand struct {
	Create tenantCreateCommand `cmd:"" help:"Make a business and its owner."`
	Delete tenantDeleteCommand `cmd:"" help:"Delete a business and all of its records, for good."`

	productTenantCommands
}

type tenantCreateCommand struct {
	Slug     string `required:"" help:"The business's address: lower-case letters, digits and hyphens."`
	Owner    string `required:"" placeholder:"EMAIL" help:"Its owner, who signs in with this address."`
	Name     string `help:"Its name. By default, the slug."`
	Timezone string `default:"UTC" help:"Its IANA time zone."`
	Currency string `default:"USD" help:"Its ISO 4217 currency."`

	productTenantFlags
}

type tenantReport struct {
	TenantID   string `json:"tenantId"`
	Slug       string `json:"slug"`
	Owner      string `json:"owner"`
	ConsoleURL string `json:"consoleUrl"`
	SiteURL    string `json:"siteUrl,omitempty"`
}

func (r tenantReport) lines() []string {
	lines := []string{"tenantId\t" + r.TenantID, "slug\t" + r.Slug, "owner\t" + r.Owner, "consoleUrl\t" + r.ConsoleURL}
	if r.SiteURL != "" {
		lines = append(lines, "siteUrl\t"+r.SiteURL)
	}
	return lines
}

func (c *tenantCreateCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.runFirst(ctx, func(b server.Businesses) (report, error) {
		tenant := account.NewTenant{
			Slug: c.Slug, Name: cmp.Or(c.Name, c.Slug), Timezone: c.Timezone, Currency: c.Currency, Email: account.FoldEmail(c.Owner),
		}
		made := tenantReport{Slug: c.Slug, Owner: tenant.Email, ConsoleURL: b.Gate.BaseURL + console.Path(c.Slug)}
		owner, err := account.OpenBusiness(ctx, b.Gate, tenant, tool.ViaAdmin, func(call *tool.Call) error {
			sitePath, err := c.setUp(ctx, b.Gate, call)
			if sitePath != "" {
				made.SiteURL = b.Gate.BaseURL + sitePath
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		made.TenantID = owner.Tenant.ID
		return made, nil
	})
}

type tenantDeleteCommand struct {
	Slug string `required:"" help:"The business's address."`
	Yes  bool   `help:"Go ahead. Without it, the business is only named."`
}

type deletedReport struct {
	TenantID string `json:"tenantId"`
	Slug     string `json:"slug"`
	leftovers
}

func (r deletedReport) lines() []string {
	return append([]string{"Deleted " + r.Slug + " (" + r.TenantID + ")"}, r.leftovers.lines()...)
}

// Run does not act as the owner, since a business whose deletion was cut off has none.
func (c *tenantDeleteCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		tenant, err := account.Find(ctx, b.Gate.DB, c.Slug)
		switch {
		case err != nil:
			return nil, err
		case !c.Yes:
			return nil, unconfirmed("delete the business %q with all of its records", tenant.Name)
		}
		left, err := deleteBusiness(ctx, b.Gate, tenant.ID)
		if err != nil {
			return nil, err
		}
		return deletedReport{TenantID: tenant.ID, Slug: tenant.Slug, leftovers: left}, nil
	})
}
