package config

import (
	"context"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
)

func bindBusiness(s *setup, c *api.BusinessConfig) binding {
	r := &s.business
	reminder := plain(func(hours int) string {
		if hours == 0 {
			return ""
		}
		return plural(hours, "hour") + " before"
	})
	return binding{
		clear:    names(c.Clear),
		describe: func() string { return "the business" },
		fields: []field{
			nameField(&r.Name, &c.Name),
			text("description", &r.Description, &c.Description),
			zoneField(&r.Timezone, &c.Timezone),
			checked("currency", &r.Currency, &c.Currency, func(code string) string {
				if !money.Known(code) {
					return "an ISO 4217 code that is in use, such as EUR"
				}
				return ""
			}),
			emailField(&r.Email, &c.Email),
			phoneField(&r.Phone, &c.Phone),
			checked("website", &r.Website, &c.Website, func(address string) string {
				if scheme, _, _ := strings.Cut(strings.ToLower(address), "://"); scheme != "https" && scheme != "http" {
					return "an address that starts with https:// or http://"
				}
				return ""
			}),
			flag("bookingPaused", &r.BookingPaused, &c.BookingPaused, false),
			single("reminderHours", &r.ReminderHours, &c.ReminderHours, 24, reminder),
		},
	}
}

func (d *draft) mergeBusiness(ctx context.Context, call *tool.Call, c api.BusinessConfig) error {
	e, is := d.edit("/business"), bindBusiness(d.after, &c)
	is.merge(e)
	r := d.after.business
	if r.Currency != d.before.business.Currency {
		hasOrders, err := call.DB.ConfigHasOrders(ctx)
		if err != nil {
			return err
		}
		if hasOrders {
			e.expect("currency", "%s, because there are orders in it", d.before.business.Currency)
		}
	}
	if e.record(api.ConfigSectionBusiness, r.Slug, bindBusiness(d.before, &c), is) {
		d.writes = append(d.writes, func(ctx context.Context, q *db.Queries) error {
			return q.BusinessSave(ctx, db.BusinessSaveParams{
				Name: r.Name, Description: r.Description, Timezone: r.Timezone, Currency: r.Currency, Email: r.Email,
				Phone: r.Phone, Website: r.Website, BookingPaused: r.BookingPaused, ReminderHours: r.ReminderHours,
			})
		})
	}
	return nil
}
