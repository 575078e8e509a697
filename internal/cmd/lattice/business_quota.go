package main

import (
	"context"
	"strconv"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
)

type tenantMailQuotaCommand struct {
	Slug  string `required:"" help:"The business's address."`
	Daily *int32 `xor:"quota" placeholder:"N" help:"Fix the quota at this many emails of each purpose. 0 stops its mail to customers."`
	Reset bool   `xor:"quota" help:"Go back to the quota that grows."`
}

type mailQuotaReport struct {
	Slug  string `json:"slug"`
	Daily int    `json:"daily"`
}

func (r mailQuotaReport) lines() []string {
	return []string{"slug\t" + r.Slug, "daily\t" + strconv.Itoa(r.Daily)}
}

func (c *tenantMailQuotaCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		q := db.New(b.Gate.DB.Owner)
		tenant, err := account.Find(ctx, b.Gate.DB, c.Slug)
		switch {
		case err != nil:
		case c.Reset:
			err = q.MessageQuotaSet(ctx, db.MessageQuotaSetParams{TenantID: tenant.ID})
		case c.Daily != nil && *c.Daily < 0:
			return nil, problems.InvalidArguments("--daily must be 0 or more.")
		case c.Daily != nil:
			err = q.MessageQuotaSet(ctx, db.MessageQuotaSetParams{TenantID: tenant.ID, Daily: new(int(*c.Daily))})
		}
		if err != nil {
			return nil, err
		}
		daily, err := messages.DailyQuota(ctx, q, tenant.ID, b.Gate.Now())
		if err != nil {
			return nil, err
		}
		return mailQuotaReport{Slug: tenant.Slug, Daily: daily}, nil
	})
}
