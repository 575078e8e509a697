package main

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

// This file has all that the products add to the platform's commands.

type productCommands struct {
	Export exportCommand `cmd:"" help:"Print a business's setup as a tenant document."`
	Plan   planCommand   `cmd:"" help:"Show what a tenant document would change."`
	Apply  applyCommand  `cmd:"" help:"Propose a tenant document, and print the link at which a person approves it."`

	Knowledge knowledgeCommand `cmd:"" help:"Import and check brand files."`
}

type productAdminCommands struct {
	Customer customerCommand `cmd:"" help:"Find and erase customers."`
}

type productTenantCommands struct {
	MailQuota tenantMailQuotaCommand `cmd:"" help:"Show or set how much a business may mail in a day."`
}

// productFlags are further flags of lattice serve.
type productFlags struct {
	Knowledge  string `env:"LATTICE_KNOWLEDGE" placeholder:"DIR" help:"A folder of brand files, in place of the samples."`
	SiteDomain string `env:"LATTICE_SITE_DOMAIN" placeholder:"DOMAIN" help:"Also serve each booking site at SLUG.DOMAIN, and link to it there."`

	signupFlags
}

func (f productFlags) productConfig() server.ProductConfig {
	return server.ProductConfig{Knowledge: f.Knowledge, SiteDomain: f.SiteDomain, Signup: f.settings(), Legal: f.legal()}
}

// productTenantFlags are further flags of lattice admin tenant create.
type productTenantFlags struct {
	Starter string `placeholder:"KEY" help:"An example business to begin from, such as gym or hotel. By default, it is empty."`
}

// setUp fills a business in the transaction that makes it, and returns the path of its public site, if it has one.
func (f productTenantFlags) setUp(ctx context.Context, g *gate.Gate, call *tool.Call) (sitePath string, err error) {
	if f.Starter != "" {
		starter, ok := starters.Find(f.Starter)
		if !ok {
			return "", problems.NotFound("There is no such starter. %s", suggest.Hint(f.Starter, starters.Keys()))
		}
		doc := starter.For(starters.Options{Name: call.Tenant.Name, Currency: call.Tenant.Currency})
		_, err = gate.Within(ctx, g, call, tools.ConfigApply, api.ConfigApplyInput{Document: doc})
	}
	return site.Path(call.Tenant.Slug), err
}

// leftovers is what deleting a business could not reach.
type leftovers struct {
	// StripeCustomer has the owner's card, which only Stripe can delete.
	StripeCustomer string `json:"stripeCustomer,omitempty"`
}

func (l leftovers) lines() []string {
	if l.StripeCustomer == "" {
		return nil
	}
	return []string{"Stripe still has its card: delete the customer " + l.StripeCustomer + " there."}
}

func deleteBusiness(ctx context.Context, g *gate.Gate, tenantID string) (l leftovers, err error) {
	l.StripeCustomer, err = signup.DeleteBusiness(ctx, g.DB, tenantID, g.Now())
	return l, err
}
