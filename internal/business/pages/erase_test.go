package pages_test

import (
	"testing"

	"example.com/lattice/internal/business/erase"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

func TestAnOwnerErasesACustomer(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	path := "/customers/" + c.Booking.Customer.ID
	webtest.Visit(t, c.Hire(t, tool.RoleManager), path).Lacks("Erase")

	page := webtest.Visit(t, c.Business, path)
	page.Click("Erase for good")
	page.Sees("Their details are erased.", erase.Name, "Court hire")
	page.Lacks("Mara", "mara@example.com")
}
