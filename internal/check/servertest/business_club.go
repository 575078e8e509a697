package servertest

import (
	"bytes"
	"context"
	_ "embed" // The club's document.
	"regexp"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/tool"
)

//go:embed business_club.yaml
var clubDocument []byte

// ClubTime is when the spec's examples take place: Monday 1 March 2027, 10:00 in Berlin.
var ClubTime = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// Club is the business that the spec's examples are written for.
type Club struct {
	*Business
	// Booking is a court at 11:00 today, half paid. Class is a seat in tomorrow's session.
	Booking, Class api.Booking
	// IDs has, by its prefix, the id of one record of each kind. All are at the location main.
	IDs map[string]string
}

// NewClub makes that business, and stops the server's clock at ClubTime. It leaves no mail to send.
func (s *Server) NewClub(t testing.TB) *Club {
	t.Helper()
	s.SetClock(ClubTime)
	c := &Club{Business: s.NewBusiness(t)}
	c.Apply(t, clubDocument)
	c.Booking = DoJSON(t, c.Business, tools.BookingsCreate,
		`{"offer": "court-hire", "location": "main", "start": "2027-03-01T11:00", "customer": {"name": "Mara Lindqvist"}}`)
	session := DoJSON(t, c.Business, tools.SessionsList, `{"from": "`+(civil.DateOf(ClubTime)+1).String()+`"}`).Items[0]
	c.Class = DoJSON(t, c.Business, tools.BookingsCreate, `{"session": "`+session.ID+`", "customerId": "`+c.Booking.Customer.ID+`"}`)
	DoJSON(t, c.Business, tools.CustomersSave, `{"id": "`+c.Booking.Customer.ID+`", "email": "mara@example.com"}`)
	order := DoJSON(t, c.Business, tools.OrdersRecordPayment, `{"id": "`+c.Booking.Order.ID+`", "amount": 1200, "method": "cash"}`)
	c.IDs = map[string]string{"bk": c.Booking.ID, "cus": c.Booking.Customer.ID, "ord": order.ID, "ent": order.Entries[0].ID, "ses": session.ID}
	return c
}

// Apply sets the business up from a tenant document in YAML.
func (b *Business) Apply(t testing.TB, file []byte) {
	t.Helper()
	document, _, err := tools.TenantDocument.Read("business.yaml", file)
	if err != nil {
		t.Fatal(err)
	}
	Do(t, b, tools.ConfigApply, api.ConfigApplyInput{Document: document})
}

var exampleID = regexp.MustCompile(`\b([a-z]+)_1k4v7c2m9qa8xw3e5r6t\b`)

// FailedMessage returns the id of a message to Mara that could not be delivered. The first call adds it.
func (c *Club) FailedMessage() string {
	if c.IDs["msg"] == "" {
		c.IDs["msg"] = id.New("msg")
		_, err := c.DB.Owner.Exec(context.Background(), `
			INSERT INTO messages (tenant_id, id, location_id, customer_id, kind, recipient, subject, body, status, created_at)
			SELECT tenant_id, $2, location_id, customer_id, 'message', 'mara@example.com', 'Your racquet', 'It is ready.', 'failed', created_at
			FROM bookings WHERE tenant_id = $3 AND id = $1`, c.IDs["bk"], c.IDs["msg"], c.Caller.Tenant.ID)
		if err != nil {
			panic(err) // Example has no test to fail.
		}
	}
	return c.IDs["msg"]
}

// Example returns a tool's first example, with the club's ids in place of the spec's.
func (c *Club) Example(called *tool.Tool) string {
	if bytes.Contains(called.Examples[0].Arguments, []byte(`"msg_`)) {
		c.FailedMessage()
	}
	return exampleID.ReplaceAllStringFunc(string(called.Examples[0].Arguments), func(shown string) string {
		if own, ok := c.IDs[exampleID.FindStringSubmatch(shown)[1]]; ok {
			return own
		}
		return shown
	})
}

// DoJSON is Do with the arguments written as JSON.
func DoJSON[In, Out any](t testing.TB, b *Business, ref tool.Ref[In, Out], arguments string) Out {
	t.Helper()
	in, err := ref.Decode([]byte(arguments))
	if err != nil {
		t.Fatalf("%s: %v", ref.ID, err)
	}
	return Do(t, b, ref, in)
}
