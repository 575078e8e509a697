package config

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
)

// BusinessGet describes the business, with the decimal places that its amounts are counted in.
func (Handlers) BusinessGet(ctx context.Context, call *tool.Call, _ api.BusinessGetInput) (api.BusinessGetOutput, error) {
	b, err := call.DB.BusinessGet(ctx)
	if err != nil {
		return api.BusinessGetOutput{}, err
	}
	return api.BusinessGetOutput{
		ID: b.ID, Slug: b.Slug, Name: b.Name, Description: b.Description, Timezone: b.Timezone, Now: call.Now.In(call.ZoneOr(b.Timezone)),
		Currency: b.Currency, CurrencyDecimals: money.Digits(b.Currency), Email: b.Email, Phone: b.Phone, Website: b.Website,
		BookingPaused: b.BookingPaused, ReminderHours: b.ReminderHours,
	}, nil
}
