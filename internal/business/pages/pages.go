// Package pages adds a booking business's pages to the console. Its folders have them, and the booking site.
package pages

import (
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/business/pages/bookings"
	"example.com/lattice/internal/business/pages/calendar"
	"example.com/lattice/internal/business/pages/customers"
	"example.com/lattice/internal/business/pages/orders"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/business/pages/setup"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// Mount adds the pages. hasAssistant tells whether a business has a setup assistant to link to.
func Mount(c *console.Console, hasAssistant setup.HasAssistant) {
	c.Product = product
	for _, mount := range []func(*console.Console){calendar.Mount, bookings.Mount, customers.Mount, orders.Mount} {
		mount(c)
	}
	setup.Mount(c, hasAssistant)
}

var product = console.Product{
	Home: console.Section{Path: "schedule", Icon: ui.IconCalendar},
	Sections: []console.Section{
		{Path: "customers", Icon: ui.IconPerson}, {Path: "orders", Icon: ui.IconReceipt}, {Path: "setup", Icon: ui.IconSliders},
	},
	Site: func(slug string) ui.Link { return ui.Link{Label: "Booking site", URL: site.Path(slug) + "/"} },
	Roles: map[tool.Role]string{
		tool.RoleStaff:   "Bookings, customers and payments.",
		tool.RoleManager: "Also refunds, messages, setup, and who is on the staff.",
		tool.RoleOwner:   "Also the business's details, and the whole team.",
	},
	Tiers: map[tool.Tier]string{
		tool.TierRead:  "See the schedule, customers, orders and setup.",
		tool.TierWrite: "Check people in, take attendance and submit forms, without asking.",
	},

	Assets: []ui.Asset{records.Style},
	Refers: refers, Suggests: suggests, PageOf: pageOf,
	Labels: map[string]string{
		"customerId": "Customer ID", "customerIds": "Customer IDs", "customer": "New customer",
		"bookingId": "Booking ID", "sessionId": "Session ID", "session": "Session ID",
		"body": "Message", "label": "Question", "yes_no": "Yes or no",
		"noticeMinutes": "Notice to book", "cancelNoticeMinutes": "Notice to cancel", "horizonDays": "Book ahead", "reminderHours": "Reminder",
		"minParty": "Smallest party", "maxParty": "Largest party", "minNights": "Fewest nights", "maxNights": "Most nights",
		"step": "Starts every", "checkIn": "Check-in", "checkOut": "Check-out",
		"bookingPaused": "Pause online booking", "online": "Bookable online",
	},
	Rewording: []string{"An offer whose shape is session", "A class"},
}

// pageOf returns the address of the record that a result is, if it has a page.
func pageOf(p *console.Page, result jsontext.Value) string {
	var record struct {
		ID    string    `json:"id"`
		Start time.Time `json:"start"`
	}
	if json.Unmarshal(result, &record) != nil {
		return ""
	}
	switch prefix, _, _ := strings.Cut(record.ID, "_"); prefix {
	case "bk":
		return records.BookingPath(p, record.ID)
	case "ses":
		return records.SessionPath(p, record.ID, record.Start)
	case "cus":
		return p.Path("customers", record.ID)
	case "ord":
		return p.Path("orders", record.ID)
	}
	return ""
}
