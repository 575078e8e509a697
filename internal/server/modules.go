package server

import (
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/agenda"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/forms"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/orders"
	"example.com/lattice/internal/business/reports"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/business/site"
)

// Each module with hand-written handlers has a line here. specgen new adds it, and the build fails without it.
var _ tools.Modules = modules{}

func (modules) Attendance() tools.AttendanceHandlers         { return bookings.Handlers{} }
func (modules) Availability() tools.AvailabilityHandlers     { return schedule.Handlers{} }
func (modules) Bookings() tools.BookingsHandlers             { return bookings.Handlers{} }
func (modules) Business() tools.BusinessHandlers             { return config.Handlers{} }
func (modules) Catalog() tools.CatalogHandlers               { return config.Handlers{} }
func (modules) Communications() tools.CommunicationsHandlers { return messages.Handlers{} }
func (modules) Config() tools.ConfigHandlers                 { return config.Handlers{} }
func (modules) Customers() tools.CustomersHandlers           { return customers.Handlers{} }
func (modules) Forms() tools.FormsHandlers                   { return forms.Handlers{} }
func (modules) Orders() tools.OrdersHandlers                 { return orders.Handlers{} }
func (modules) Reports() tools.ReportsHandlers               { return reports.Handlers{} }
func (modules) Resources() tools.ResourcesHandlers           { return config.Handlers{} }
func (modules) Schedule() tools.ScheduleHandlers             { return agenda.Handlers{} }
func (modules) Sessions() tools.SessionsHandlers             { return sessions.Handlers{} }
func (modules) Site() tools.SiteHandlers                     { return site.Handlers{} }
