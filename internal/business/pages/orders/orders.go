// Package orders has the console's pages about money: orders, their ledgers, and the month's report.
package orders

import (
	"cmp"
	"net/url"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// Mount adds the pages.
func Mount(c *console.Console) {
	c.Handle("GET /orders", list)
	c.Handle("GET /orders/report", report)
	c.Handle("GET /orders/{id}", show)
	actions.Handle(c, "/orders/{id}/pay", pay)
	actions.Handle(c, "/orders/{id}/refund", refund)
	actions.Handle(c, "/orders/{id}/adjust", adjust)
}

func list(p *console.Page) error {
	in := api.OrdersListInput{Status: tool.Optional(api.OrderStatus(p.Form.Get("status"))), Cursor: tool.Optional(p.Form.Get("cursor"))}
	orders, err := console.Call(p, tools.OrdersList, in)
	if err != nil {
		return err
	}
	return p.Render("Orders", listPage(p, orders), records.Style)
}

func tabs(p *console.Page) (links []ui.Link) {
	statuses := []api.OrderStatus{"", api.OrderStatusDue, api.OrderStatusOverpaid, api.OrderStatusSettled, api.OrderStatusCancelled}
	for _, status := range statuses {
		links = append(links, ui.Link{
			Label: ui.Words(string(cmp.Or(status, "all"))), URL: records.Link(p.Path("orders"), "status", string(status)),
			Current: p.Form.Get("status") == string(status),
		})
	}
	return links
}

func orderOf(p *console.Page) (api.Order, error) {
	return console.Call(p, tools.OrdersGet, api.OrdersGetInput{ID: p.R.PathValue("id")})
}

func show(p *console.Page) error {
	o, err := orderOf(p)
	if err != nil {
		return err
	}
	return p.Render(o.Description, orderPage(p, o), records.Style)
}

// about starts a form that adds to the ledger of the page's order.
func about(p *console.Page, t *tool.Tool, title, done string) (api.Order, actions.Form, error) {
	o, err := orderOf(p)
	return o, actions.Form{
		Tool: t, Title: title, Done: done, Lede: records.Line(o.Customer.Name, o.Description, records.Day(o.Date)),
		Back: ui.Link{Label: "Order", URL: p.Path("orders", o.ID)}, Fixed: url.Values{"id": {o.ID}}, Start: url.Values{}, Aside: totals(o),
	}, err
}

func pay(p *console.Page) (actions.Form, error) {
	o, form, err := about(p, tools.OrdersRecordPayment.Tool, "Take payment", "The payment is recorded.")
	form.Button = "Record the payment"
	form.Start.Set("method", string(api.PaymentMethodCard))
	if o.Balance > 0 {
		form.Start.Set("amount", money.Decimal(o.Balance, o.Currency))
	}
	form.Hints = map[string]string{"amount": "What you took at your own till. Lattice charges no card.", "method": ""}
	return form, err
}

func refund(p *console.Page) (actions.Form, error) {
	o, form, err := about(p, tools.OrdersRefund.Tool, "Refund", "The refund is recorded.")
	form.Button = "Record the refund"
	if o.Balance < 0 {
		form.Start.Set("amount", money.Decimal(-o.Balance, o.Currency))
	}
	form.Hints = map[string]string{"amount": "What you give back at your own till, up to " + money.Format(o.Paid-o.Refunded, o.Currency) + "."}
	return form, err
}

func adjust(p *console.Page) (actions.Form, error) {
	_, form, err := about(p, tools.OrdersAdjust.Tool, "Adjust the total", "The total is adjusted.")
	form.Hints = map[string]string{"amount": "An extra charge or, with a minus sign, a discount."}
	return form, err
}
