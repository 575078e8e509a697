// Package customers has the console's pages about the people who book.
package customers

import (
	"cmp"
	"context"
	"fmt"
	"net/url"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/erase"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// Mount adds the pages.
func Mount(c *console.Console) {
	c.Handle("GET /customers", search)
	c.Handle("GET /customers/{id}", show)
	c.Handle("POST /customers/{id}/erase", eraseCustomer)
	actions.Handle(c, "/customers/new", add)
	actions.Handle(c, "/customers/import", importFile)
	actions.Handle(c, "/customers/{id}/edit", edit)
	actions.Handle(c, "/customers/{id}/message", message)
	actions.Handle(c, "/customers/{id}/messages/{message}/resend", resend)
}

func search(p *console.Page) error {
	found, err := console.Call(p, tools.CustomersSearch, api.CustomersSearchInput{
		Query: tool.Optional(p.Form.Text("q")), Limit: new(records.FullSearch),
	})
	if err != nil {
		return err
	}
	return p.Render("Customers", searchPage(p, found.Results), records.Style)
}

func customerOf(p *console.Page) (api.Customer, error) {
	return console.Call(p, tools.CustomersGet, api.CustomersGetInput{ID: p.R.PathValue("id")})
}

// The tabs of a customer's page. Each shows one page of one list.
const (
	upcomingTab = ""
	historyTab  = "history"
	ordersTab   = "orders"
	formsTab    = "forms"
	messagesTab = "messages"
)

// file is a customer with the list that is asked for.
type file struct {
	api.Customer
	tab       string
	bookings  []api.Booking
	orders    []api.OrdersListItem
	responses []api.FormsListResponsesItem
	messages  []api.CommunicationsListItem
	next      *string
}

func show(p *console.Page) (err error) {
	f := file{tab: p.Form.Get("tab")}
	if f.Customer, err = customerOf(p); err != nil {
		return err
	}
	if err := f.read(p, tool.Optional(p.Form.Get("cursor"))); err != nil {
		return err
	}
	return p.Render(f.Name, customerPage(p, f), records.Style)
}

func (f *file) read(p *console.Page, cursor *string) error {
	switch f.tab {
	case ordersTab:
		out, err := console.Call(p, tools.OrdersList, api.OrdersListInput{CustomerID: &f.ID, Cursor: cursor})
		f.orders, f.next = out.Items, out.NextCursor
		return err
	case formsTab:
		out, err := console.Call(p, tools.FormsListResponses, api.FormsListResponsesInput{CustomerID: &f.ID, Cursor: cursor})
		f.responses, f.next = out.Items, out.NextCursor
		return err
	case messagesTab:
		out, err := console.Call(p, tools.CommunicationsList, api.CommunicationsListInput{CustomerID: &f.ID, Cursor: cursor})
		f.messages, f.next = out.Items, out.NextCursor
		return err
	}
	today := civil.DateOf(p.Gate.Now().In(p.Caller.Tenant.Zone))
	in := api.BookingsListInput{CustomerID: &f.ID, From: &today, Cursor: cursor}
	if f.tab == historyTab {
		in.From, in.To, in.LatestFirst = nil, new(today-1), new(true)
	}
	out, err := console.Call(p, tools.BookingsList, in)
	f.bookings, f.next = out.Items, out.NextCursor
	return err
}

func (f file) tabs(p *console.Page) (links []ui.Link) {
	for _, tab := range []string{upcomingTab, historyTab, ordersTab, formsTab, messagesTab} {
		links = append(links, ui.Link{
			Label: ui.Words(cmp.Or(tab, "upcoming")), URL: records.Link(p.Path("customers", f.ID), "tab", tab), Current: tab == f.tab,
		})
	}
	return links
}

func add(p *console.Page) (actions.Form, error) {
	return actions.Form{
		Tool: tools.CustomersSave.Tool, Title: "Add a customer", Done: "The customer is saved.", Direct: true, Adds: true,
		Back:   ui.Link{Label: "Customers", URL: p.Path("customers")},
		Groups: actions.Only("name", "email", "phone", "secondPhone", "notes"),
		Hints:  map[string]string{"name": "", "phone": "", "secondPhone": "", "notes": "The customer never sees these."},
	}, nil
}

func edit(p *console.Page) (actions.Form, error) {
	form, _ := add(p)
	c, err := customerOf(p)
	form.Title, form.Back = "Edit "+c.Name, ui.Link{Label: "Customer", URL: p.Path("customers", c.ID)}
	form.Fixed, form.Item, form.Adds = url.Values{"id": {c.ID}, "redirectMail": {"true"}}, c, false
	form.Groups = actions.Only("name", "email", "phone", "secondPhone", "updateBookings", "notes")
	form.Hints["email"] = "If you correct it, mail about their bookings to come goes to the new address."
	form.Hints["updateBookings"] = "Use this email and phone for all their bookings to come, even those that were given others."
	return form, err
}

func message(p *console.Page) (actions.Form, error) {
	c, err := customerOf(p)
	back := ui.Link{Label: "Customer", URL: records.Link(p.Path("customers", c.ID), "tab", messagesTab)}
	return records.MessageForm(actions.Form{Lede: tool.Value(c.Email), Back: back, Fixed: url.Values{"customerIds": {c.ID}}},
		"Email "+c.Name), err
}

func resend(p *console.Page) (actions.Form, error) {
	c, err := customerOf(p)
	return actions.Form{
		Tool: tools.CommunicationsResend.Tool, Title: "Send again", Button: "Send", Done: "The message is on its way.",
		Lede:  "You will see where it goes before it is sent.",
		Back:  ui.Link{Label: "Customer", URL: records.Link(p.Path("customers", c.ID), "tab", messagesTab)},
		Fixed: url.Values{"ids": {p.R.PathValue("message")}}, Groups: actions.Only(),
	}, err
}

func eraseCustomer(p *console.Page) error {
	id := p.R.PathValue("id")
	if err := p.InTx(func(ctx context.Context, call *tool.Call) error {
		_, err := erase.Customer(ctx, call, id)
		return err
	}); err != nil {
		return err
	}
	return p.Redirect(p.Path("customers", id), "Their details are erased.")
}

func importFile(p *console.Page) (actions.Form, error) {
	return actions.Form{
		Tool: tools.CustomersImport.Tool, Title: "Import customers", Button: "Import",
		Lede: "Save your spreadsheet as CSV. Nobody is added twice, and nobody is emailed.",
		Back: ui.Link{Label: "Customers", URL: p.Path("customers")},
		Tell: func(result jsontext.Value) string {
			var out api.CustomersImportOutput
			if json.Unmarshal(result, &out) != nil {
				return ""
			}
			return fmt.Sprintf("Imported: %s added, %s updated, %s unchanged and %s skipped.",
				ui.Number(out.Added), ui.Number(out.Updated), ui.Number(out.Unchanged), ui.Number(out.Skipped))
		},
	}, nil
}
