package orders

import (
	"cmp"
	"context"
	"fmt"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// entry is a line to add to a ledger.
type entry struct {
	kind   api.OrderEntryKind
	amount int
	method api.PaymentMethod
	note   *string
}

// OrdersAdjust changes what is owed. It is a change of price, so it moves no money.
func (Handlers) OrdersAdjust(ctx context.Context, call *tool.Call, in api.OrdersAdjustInput) (api.Order, error) {
	if in.Amount == 0 {
		return api.Order{}, schedule.Invalid("/amount", "an amount above or below zero")
	}
	a, err := lock(ctx, call, in.ID, in.Amount > 0)
	if err != nil {
		return api.Order{}, err
	}
	if a.Total+in.Amount < 0 {
		return api.Order{}, problems.OrderState("The total is %s, so no more than that (%d) can be taken off.", a.format(a.Total), a.Total)
	}
	summary := "Charge %s more to %s"
	if in.Amount < 0 {
		summary = "Give a discount of %s to %s"
	}
	effect := api.Effect{
		Action: api.EffectActionUpdate, Summary: fmt.Sprintf(summary, a.format(max(in.Amount, -in.Amount)), a.view.Customer.Name),
	}
	return a.post(ctx, call, effect, entry{kind: api.OrderEntryKindAdjustment, amount: in.Amount, note: in.Note})
}

// OrdersRecordPayment records money taken. More than is due is allowed, since it happens at the till.
func (Handlers) OrdersRecordPayment(ctx context.Context, call *tool.Call, in api.OrdersRecordPaymentInput) (api.Order, error) {
	a, err := lock(ctx, call, in.ID, false)
	if err != nil {
		return api.Order{}, err
	}
	amount, method := cmp.Or(tool.Value(in.Amount), a.view.Balance), cmp.Or(tool.Value(in.Method), api.PaymentMethodOther)
	if amount <= 0 {
		return api.Order{}, problems.OrderState("Nothing is due on this order.")
	}
	effect := api.Effect{
		Action: api.EffectActionPayment, Money: &amount,
		Summary: fmt.Sprintf("Record a payment of %s (%s) from %s", a.format(amount), method, a.view.Customer.Name),
	}
	return a.post(ctx, call, effect, entry{api.OrderEntryKindPayment, amount, method, in.Note})
}

// OrdersRefund records money given back.
func (Handlers) OrdersRefund(ctx context.Context, call *tool.Call, in api.OrdersRefundInput) (api.Order, error) {
	a, err := lock(ctx, call, in.ID, false)
	if err != nil {
		return api.Order{}, err
	}
	held, overpaid := a.Paid-a.Refunded, max(0, -a.view.Balance)
	amount, method := cmp.Or(tool.Value(in.Amount), overpaid), cmp.Or(tool.Value(in.Method), a.lastMethod())
	switch {
	case amount == 0:
		return api.Order{}, problems.OrderState("This order is not overpaid. Up to %s (%d) can be refunded.", a.format(held), held)
	case amount > held:
		return api.Order{}, problems.RefundExceedsPayment("Only %s (%d) is left to refund of the %s paid.",
			a.format(held), held, a.format(a.Paid))
	}
	entries := []entry{{api.OrderEntryKindRefund, amount, method, in.Note}}
	if amount > overpaid && !*in.StillOwed {
		entries = append(entries, entry{kind: api.OrderEntryKindAdjustment, amount: overpaid - amount, note: new("Refunded")})
	}
	effect := api.Effect{
		Action: api.EffectActionRefund, Money: &amount,
		Summary: fmt.Sprintf("Refund %s (%s) to %s", a.format(amount), method, a.view.Customer.Name),
	}
	return a.post(ctx, call, effect, entries...)
}

func (a account) format(minor int) string { return money.Format(minor, a.Currency) }

func (a account) lastMethod() api.PaymentMethod {
	method := api.PaymentMethodOther
	for _, e := range a.view.Entries {
		if e.Kind == api.OrderEntryKindPayment {
			method = api.PaymentMethod(*e.Method)
		}
	}
	return method
}

// post adds entries to a locked order's ledger, completes and reports their
// effect, and returns the order as it then is.
func (a account) post(ctx context.Context, call *tool.Call, effect api.Effect, entries ...entry) (api.Order, error) {
	order, today := a.Order, civil.DateOf(call.Now.In(a.view.CreatedAt.Location()))
	for _, e := range entries {
		switch e.kind {
		case api.OrderEntryKindAdjustment:
			order.Total += e.amount
		case api.OrderEntryKindPayment:
			order.Paid, order.LastPaidAt = order.Paid+e.amount, &call.Now
		case api.OrderEntryKindRefund:
			order.Refunded += e.amount
		}
		err := call.DB.OrderAddEntry(ctx, db.OrderAddEntryParams{
			ID: id.New("ent"), OrderID: order.ID, LocationID: order.LocationID, Kind: string(e.kind), Amount: e.amount,
			Method: string(e.method), Note: tool.Value(e.note), Day: today, Now: call.Now,
		})
		if err != nil {
			return api.Order{}, err
		}
	}
	if err := update(ctx, call, order); err != nil {
		return api.Order{}, err
	}

	// An order that was opened for this has an id that differs on every run; its booking's does not.
	effect.Subject, effect.ID, effect.Text = "booking", &order.BookingID, entries[0].note
	effect.Summary += " for " + order.Description
	if order.Total != a.Total {
		effect.Changes = append(effect.Changes, api.FieldChange{Field: "total", Before: a.format(a.Total), After: a.format(order.Total)})
	}
	effect.Changes = append(effect.Changes, api.FieldChange{
		Field: "left to pay", Before: a.format(balance(a.Order)), After: a.format(balance(order)),
	})
	call.Report(effect)
	warnIfOverpaid(call, order)
	after, err := read(ctx, call, order.ID)
	return after.view, err
}
