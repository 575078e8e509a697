// Package orders keeps what each booking costs, and the ledger of what the
// business took and gave back at its own till.
package orders

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
)

// Open makes a new booking's order at the price agreed, unless that is nothing.
func Open(ctx context.Context, call *tool.Call, b db.Booking, description string, price int) error {
	if price == 0 {
		return nil
	}
	return create(ctx, call, b, description, price)
}

func create(ctx context.Context, call *tool.Call, b db.Booking, description string, price int) error {
	return call.DB.OrderCreate(ctx, db.OrderCreateParams{
		ID: id.New("ord"), BookingID: b.ID, LocationID: b.LocationID, OfferID: b.OfferID, CustomerID: b.CustomerID,
		Day: b.Day, Description: description, Price: price, Now: call.Now,
	})
}

// Move makes an order follow its booking, which is given as it now is. A nil
// price keeps the one agreed. Adjustments stay.
func Move(ctx context.Context, call *tool.Call, b db.Booking, description string, price *int) error {
	was, err := call.DB.OrderLock(ctx, b.ID)
	if errors.Is(err, pgx.ErrNoRows) {
		added := tool.Value(price)
		reportTotal(call, db.Order{}, db.Order{Total: added, Description: description, Currency: call.Tenant.Currency})
		return Open(ctx, call, b, description, added)
	}
	if err != nil {
		return err
	}
	order := was
	order.LocationID, order.Day, order.Description = b.LocationID, b.Day, description
	if price != nil {
		order.Price, order.Total = *price, max(0, was.Total-was.Price+*price)
	}
	reportTotal(call, was, order)
	return update(ctx, call, order)
}

// Cancel takes the price off a cancelled booking's order, if it has one. No
// money moves: what was paid is then owed to the customer.
func Cancel(ctx context.Context, call *tool.Call, bookingID string) error {
	was, err := call.DB.OrderLock(ctx, bookingID)
	if errors.Is(err, pgx.ErrNoRows) || was.Cancelled {
		return nil
	}
	if err != nil {
		return err
	}
	order := was
	order.Cancelled, order.Total = true, max(0, was.Total-was.Price)
	reportTotal(call, was, order)
	return update(ctx, call, order)
}

// balance is what the customer has still to pay; below zero, they are owed.
func balance(o db.Order) int { return o.Total - o.Paid + o.Refunded }

func reportTotal(call *tool.Call, was, is db.Order) {
	if was.Total == is.Total {
		return
	}
	before, after := money.Format(was.Total, is.Currency), money.Format(is.Total, is.Currency)
	call.Report(api.Effect{
		Action: api.EffectActionUpdate, Subject: "order", ID: tool.Optional(was.ID),
		Summary: "Change the total for " + is.Description + " from " + before + " to " + after,
		Changes: []api.FieldChange{{Field: "total", Before: before, After: after}},
	})
	warnIfOverpaid(call, is)
}

func warnIfOverpaid(call *tool.Call, o db.Order) {
	if over := -balance(o); over > 0 {
		call.Report(api.Effect{
			Action: api.EffectActionWarning, Subject: "order", ID: &o.ID,
			Summary: "The customer will be owed " + money.Format(over, o.Currency) + ", until that is refunded",
		})
	}
}

// update writes an order whose booking the caller has locked.
func update(ctx context.Context, call *tool.Call, o db.Order) error {
	return call.DB.OrderUpdate(ctx, db.OrderUpdateParams{
		ID: o.ID, LocationID: o.LocationID, Day: o.Day, Description: o.Description, Price: o.Price, Total: o.Total,
		Paid: o.Paid, Refunded: o.Refunded, LastPaidAt: o.LastPaidAt, Cancelled: o.Cancelled,
	})
}
