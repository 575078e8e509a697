// Package reports sums up a period. It reads totals that the database keeps by
// day, so its cost follows the days and not the bookings in them.
package reports

import (
	"context"
	"math"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// Handlers carries out the module reports.
type Handlers struct{}

// ReportsSummary gives the figures of a period and of the one before it.
func (Handlers) ReportsSummary(ctx context.Context, call *tool.Call, in api.ReportsSummaryInput) (out api.ReportsSummaryOutput, err error) {
	where := schedule.Filter{Location: tool.Value(in.Location)}
	zone, err := where.Resolve(ctx, call)
	if err != nil {
		return out, err
	}
	p, err := asked(in, civil.DateOf(call.Now.In(zone)))
	if err != nil {
		return out, err
	}
	now, err := figures(ctx, call, p, where.Location)
	if err != nil {
		return out, err
	}
	before, err := figures(ctx, call, p.previous(), where.Location)
	return api.ReportsSummaryOutput{
		Currency: call.Tenant.Currency, Current: now, Previous: before,
		Change: api.ReportsSummaryOutputChange{
			Bookings: percent(before.Bookings, now.Bookings), Guests: percent(before.Guests, now.Guests),
			Sales: percent(before.Sales, now.Sales), Takings: percent(before.Takings, now.Takings),
		},
	}, err
}

func figures(ctx context.Context, call *tool.Call, p period, locationID string) (api.Figures, error) {
	f := api.Figures{From: p.first, To: p.last}
	params := db.ReportByOfferParams{FirstDay: p.first, LastDay: p.last, LocationID: locationID}
	offers, err := call.DB.ReportByOffer(ctx, params)
	if err != nil {
		return f, err
	}
	for _, o := range offers {
		f.Bookings += o.Bookings
		f.Guests += o.Guests
		f.CheckedIn += o.CheckedIn
		f.NoShows += o.NoShows
		f.Cancelled += o.Cancelled
		f.Sales += o.Sales
		f.Offers = append(f.Offers, api.OfferFigures{Key: o.Key, Name: o.Name, Bookings: o.Bookings, Sales: o.Sales})
	}
	methods, err := call.DB.ReportByMethod(ctx, db.ReportByMethodParams(params))
	for _, m := range methods {
		f.Paid += m.Paid
		f.Refunded += m.Refunded
		f.Methods = append(f.Methods, api.MethodFigures{Method: api.PaymentMethod(m.Method), Paid: m.Paid, Refunded: m.Refunded})
	}
	f.Takings = f.Paid - f.Refunded
	return f, err
}

// percent is the change from before to now, to one decimal place. It has no meaning from zero or below.
func percent(before, now int) *float64 {
	if before <= 0 {
		return nil
	}
	return new(math.Round(1000*float64(now-before)/float64(before)) / 10)
}
