package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/account"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/erase"
	"example.com/lattice/internal/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/suggest"
	"example.com/lattice/internal/tool"
)

type tenantCommand struct {
	Create tenantCreateCommand `cmd:"" help:"Make a business and its owner."`
	Delete tenantDeleteCommand `cmd:"" help:"Delete a business and all of its records, for good."`

	MailQuota tenantMailQuotaCommand `cmd:"" help:"Show or set how much a business may mail in a day."`
}

type tenantCreateCommand struct {
	Slug     string `required:"" help:"The business's address: lower-case letters, digits and hyphens."`
	Owner    string `required:"" placeholder:"EMAIL" help:"Its owner, who signs in with this address."`
	Name     string `help:"Its name. By default, the slug."`
	Starter  string `placeholder:"KEY" help:"An example business to begin from, such as gym or hotel. By default, it is empty."`
	Timezone string `default:"UTC" help:"Its IANA time zone."`
	Currency string `default:"USD" help:"Its ISO 4217 currency."`
}

type tenantReport struct {
	TenantID   string `json:"tenantId"`
	Slug       string `json:"slug"`
	Owner      string `json:"owner"`
	ConsoleURL string `json:"consoleUrl"`
	SiteURL    string `json:"siteUrl"`
}

func (r tenantReport) lines() []string {
	return []string{"tenantId\t" + r.TenantID, "slug\t" + r.Slug, "owner\t" + r.Owner, "consoleUrl\t" + r.ConsoleURL, "siteUrl\t" + r.SiteURL}
}

func (c *tenantCreateCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.runFirst(ctx, func(b server.Businesses) (report, error) {
		tenant := account.NewTenant{Slug: c.Slug, Name: cmp.Or(c.Name, c.Slug), Timezone: c.Timezone, Currency: c.Currency, Email: account.FoldEmail(c.Owner)}
		var setUp func(*tool.Call) error
		if c.Starter != "" {
			starter, ok := starters.Find(c.Starter)
			if !ok {
				return nil, problems.NotFound("There is no such starter. %s", suggest.Hint(c.Starter, starters.Keys()))
			}
			setUp = func(call *tool.Call) error {
				doc := starter.For(starters.Options{Name: call.Tenant.Name, Currency: call.Tenant.Currency})
				_, err := gate.Within(ctx, b.Gate, call, tools.ConfigApply, api.ConfigApplyInput{Document: doc})
				return err
			}
		}
		owner, err := account.OpenBusiness(ctx, b.Gate, tenant, tool.ViaAdmin, setUp)
		if err != nil {
			return nil, err
		}
		base := b.Gate.BaseURL
		return tenantReport{TenantID: owner.Tenant.ID, Slug: c.Slug, Owner: tenant.Email, ConsoleURL: base + "/console/" + c.Slug, SiteURL: base + "/b/" + c.Slug}, nil
	})
}

type tenantDeleteCommand struct {
	Slug string `required:"" help:"The business's address."`
	Yes  bool   `help:"Go ahead. Without it, the business is only named."`
}

type deletedReport struct {
	TenantID string `json:"tenantId"`
	Slug     string `json:"slug"`
	// StripeCustomer has the owner's card, which only Stripe can delete.
	StripeCustomer string `json:"stripeCustomer,omitempty"`
}

func (r deletedReport) lines() []string {
	lines := []string{"Deleted " + r.Slug + " (" + r.TenantID + ")"}
	if r.StripeCustomer != "" {
		lines = append(lines, "Stripe still has its card: delete the customer "+r.StripeCustomer+" there.")
	}
	return lines
}

// Run does not act as the owner, since a demo, or a deletion that was cut off, has none.
func (c *tenantDeleteCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		q := db.New(b.Gate.DB.Owner)
		tenant, err := q.TenantGetBySlug(ctx, c.Slug)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
			return nil, problems.NotFound("No business has the slug %s.", c.Slug)
		case err != nil:
			return nil, err
		case !c.Yes:
			return nil, unconfirmed("delete the business %q with all of its records", tenant.Name)
		}
		card, err := q.EraseGetCardCustomer(ctx, tenant.ID)
		if err == nil {
			err = erase.Business(ctx, b.Gate.DB, tenant.ID, b.Gate.Now())
		}
		if err != nil {
			return nil, err
		}
		return deletedReport{TenantID: tenant.ID, Slug: tenant.Slug, StripeCustomer: card}, nil
	})
}
