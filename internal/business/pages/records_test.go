package pages_test

import (
	"testing"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestACustomerIsAddedFoundEditedAndWrittenTo(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.Visit(t, c.Business, "/customers")
	page.Click("Add a customer")
	page.Fill("name", "Noor Haddad")
	page.Fill("email", "noor@example.com")
	page.Fill("phone", "030 5550 0142")
	page.Click("Save")

	page.Click("Customers")
	page.Fill("q", "hadad")
	page.Click("Search")
	page.Lacks("Mara")
	page.Click("Noor Haddad")
	page.Click("Edit")
	page.Fill("phone", "")
	page.Fill("notes", "Left-handed")
	page.Click("Save")
	page.Sees("noor@example.com", "Left-handed")
	page.Lacks("5550")

	page.Click("Send a message")
	page.Fill("subject", "Your racquet")
	page.Fill("body", "It is restrung.")
	page.Click("Review")
	page.Click("Send")
	page.Sees("Your racquet")
	c.Mail.Next(t, "noor@example.com")

	page.Click("New booking")
	page.Click("Court hire")
	page.Click("15:00")
	page.Click("Book")
	page.Sees("Booked.", "Noor Haddad")
}

func TestAddingAKnownCustomerShowsWhatItWouldReplace(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewBusiness(t), "/customers")
	add := func(notes string) {
		page.Open("/customers/new")
		page.Fill("name", "Noor Haddad")
		page.Fill("email", "noor@example.com")
		page.Fill("notes", notes)
		page.Click("Save")
	}
	add("Allergic to latex")
	page.Sees("The customer is saved.")
	record := page.URL

	add("Left-handed")
	page.Sees("There is such a record already", "Allergic to latex", "Left-handed")
	page.Open(record)
	page.Sees("Allergic to latex")

	add("Left-handed")
	page.Click("Confirm")
	page.Sees("The customer is saved.", "Left-handed")
}

func TestAnOrderIsAdjustedPaidRefundedAndReported(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewClub(t).Business, "/orders")
	page.Click("Due")
	page.Sees("Court hire", "Cardio tennis")
	page.Open("/schedule")
	page.Click("Mara Lindqvist")
	page.Click("See order")
	page.Click("Adjust")
	page.Fill("amount", "-4")
	page.Fill("note", "The lights failed")
	page.Click("Review")
	page.Click("Confirm")
	page.Sees("Still to pay €8.00")

	page.Click("Take payment")
	page.Click("Review")
	page.Click("Record the payment")
	page.Sees("Settled", "Paid €20.00")
	page.Click("Refund")
	page.Fill("amount", "25")
	page.Fill("note", "Rain")
	page.Click("Review")
	page.Sees("Only €20.00 is left to refund")
	page.Fill("amount", "6.50")
	page.Click("Review")
	page.Sees("This cannot be undone.")
	page.Click("Record the refund")
	page.Sees("Refunded €6.50")

	page.Click("Orders")
	page.Click("Due")
	page.Lacks("Court hire")
	page.Click("Monthly report")
	page.Sees("March 2027", "In all €13.50")
}
