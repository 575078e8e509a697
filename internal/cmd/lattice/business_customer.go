package main

import (
	"context"
	"fmt"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/erase"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

type customerCommand struct {
	Find  customerFindCommand  `cmd:"" help:"Find a customer's id."`
	Erase customerEraseCommand `cmd:"" help:"Remove a customer's details for good. Their bookings and orders stay, with no name."`
}

type customerFindCommand struct {
	Tenant string `required:"" placeholder:"SLUG" help:"The business."`
	Query  string `arg:"" help:"A name, an email address or a phone number."`
}

type foundReport api.CustomersSearchOutput

func (r foundReport) lines() (lines []string) {
	for _, c := range r.Results {
		lines = append(lines, strings.Join([]string{c.ID, c.Name, tool.Value(c.Email), tool.Value(c.Phone)}, "\t"))
	}
	if lines == nil {
		return []string{"Nobody was found."}
	}
	return lines
}

func (c *customerFindCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		owner, err := account.Owner(ctx, b.Gate.DB, c.Tenant)
		if err != nil {
			return nil, err
		}
		found, err := gate.Call(ctx, b.Gate, owner, tools.CustomersSearch, api.CustomersSearchInput{Query: &c.Query, Limit: new(20)})
		if err != nil {
			return nil, err
		}
		return foundReport(found), nil
	})
}

type customerEraseCommand struct {
	Tenant string `required:"" placeholder:"SLUG" help:"The business."`
	ID     string `arg:"" help:"The customer's id."`
	Yes    bool   `help:"Go ahead. Without it, the customer is only named."`
}

type erasedReport erase.Erased

func (r erasedReport) lines() []string {
	return []string{
		fmt.Sprintf("bookings\t%d kept, of which %d are still to come", r.Bookings, r.Upcoming),
		fmt.Sprintf("messages\t%d deleted", r.Messages),
		fmt.Sprintf("formResponses\t%d deleted", r.FormResponses),
		fmt.Sprintf("proposals\t%d emptied", r.Proposals),
	}
}

func (c *customerEraseCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.run(ctx, func(b server.Businesses) (report, error) {
		owner, err := account.Owner(ctx, b.Gate.DB, c.Tenant)
		if err != nil {
			return nil, err
		}
		var erased erase.Erased
		if err := b.Gate.InTx(ctx, owner, func(call *tool.Call) error {
			customer, err := customers.Get(ctx, call, c.ID)
			if err != nil {
				return err
			}
			if !c.Yes {
				return unconfirmed("erase the customer %q", customer.Name)
			}
			erased, err = erase.Customer(ctx, call, c.ID)
			return err
		}); err != nil {
			return nil, err
		}
		return erasedReport(erased), nil
	})
}
