package erase_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/erase"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// tablesWith names the tables that have a row that matches.
func tablesWith(t *testing.T, s *servertest.Server, pattern string) []string {
	t.Helper()
	rows, wanted := pgtest.Rows(t, s.DB), regexp.MustCompile(pattern)
	maps.DeleteFunc(rows, func(_ string, rows []string) bool { return !slices.ContainsFunc(rows, wanted.MatchString) })
	return slices.Sorted(maps.Keys(rows))
}

func TestAnErasedCustomerIsInNoTableAndTheBooksStillAddUp(t *testing.T) {
	s := servertest.Start(t)
	club := s.NewClub(t)
	agent := club.NewAgent(t)
	do := func(called *tool.Tool, arguments string) {
		t.Helper()
		club.Approve(t, agent.Propose(t, called, arguments).ID)
	}
	servertest.DoJSON(t, club.Business, tools.FormsSave,
		`{"key": "health", "name": "Health", "questions": [{"key": "ills", "label": "Ills", "type": "text"}]}`)

	// No id has a u or an o, so "quux" and "zoe" are hers wherever they are.
	const her = `(?i)quux|zo[eë]|5550.?123|3210555|5550.?[78]76|67[78]0555`
	const book = `{"offer": "court-hire", "start": "2027-03-04T13:00", "notes": "quux knee", "customer": {"name": "Zoë O'Quux", "email": "old.quux@example.com", "phone": "+49 30 5550 1234"}}`
	var first api.Proposed
	agent.InvokeOnce(t, tools.BookingsCreate.Tool, book, "first").Decode(t, &first)
	club.Approve(t, first.Proposal.ID)
	link := strings.TrimPrefix(s.Mail.Next(t, "old.quux@example.com").Link(), s.URL)
	zoe := servertest.DoJSON(t, club.Business, tools.CustomersSearch, `{"query": "zoe"}`).Results[0].ID
	booking := servertest.DoJSON(t, club.Business, tools.BookingsList, `{"customerId": "`+zoe+`"}`).Items[0]
	// The first number becomes her second phone, and the other is on its booking alone.
	for day, phone := range []string{"030 5550 7760", "030 5550 8760"} {
		servertest.DoJSON(t, club.Business, tools.BookingsCreate, fmt.Sprintf(
			`{"offer": "court-hire", "start": "2027-03-1%dT13:00", "customer": {"name": "Zoe O'Quux", "email": "old.quux@example.com", "phone": %q}}`,
			day, phone))
	}
	do(tools.CustomersSave.Tool, `{"id": "`+zoe+`", "email": "new.quux@example.com", "notes": "quux allergy"}`)
	north := club.NewAgent(t, func(terms *account.Terms) { terms.Location = "north" })
	club.Approve(t, north.Propose(t, tools.CustomersSave.Tool, `{"name": "Zoe O'Quux", "email": "new.quux@example.com", "notes": "quux hip"}`).ID)
	do(tools.OrdersRecordPayment.Tool, `{"id": "`+booking.Order.ID+`", "amount": 1000, "method": "cash", "note": "quux paid"}`)
	agent.Invoke(t, tools.FormsSubmit.Tool, `{"form": "health", "bookingId": "`+booking.ID+`", "answers": {"ills": "quux pox"}}`)
	// From here her mail stays queued, and each attempt's error is stored.
	s.Mail.Refuse("new.quux@example.com", 451)
	second := servertest.DoJSON(t, club.Business, tools.BookingsCreate,
		`{"offer": "court-hire", "start": "2027-03-05T13:00", "customerId": "`+zoe+`"}`)
	do(tools.BookingsCancel.Tool, `{"id": "`+second.ID+`", "reason": "quux is ill"}`)
	pgtest.Await(t, s.DB, `SELECT count(*) > 0 FROM river_job WHERE errors IS NOT NULL`)
	var waiting []api.Proposal
	for _, csv := range []string{`Last name,First name\nO'QUUX,Zoe`, `Name,Phone\nZ.,030 55501234`, `Name,Email\nZ.,OLD.quux@example.com`,
		`Name,Phone\nZ.,030 55507760`, `Name,Phone\nZ.,030 55508760`} {
		waiting = append(waiting, agent.Propose(t, tools.CustomersImport.Tool, `{"csv": "`+csv+`"}`))
	}
	anothers := agent.Propose(t, tools.BookingsCancel.Tool, `{"id": "`+club.Class.ID+`"}`)

	held := []string{"bookings", "customer_cards", "customers", "form_responses", "idempotency", "messages", "order_entries", "proposals"}
	if got := tablesWith(t, s, her); !slices.Equal(got, held) {
		t.Fatalf("she is in %v, want %v", got, held)
	}
	const month = `{"from": "2027-03-01", "to": "2027-03-31"}`
	books := servertest.DoJSON(t, club.Business, tools.ReportsSummary, month)

	manager := club.Hire(t, tool.RoleManager)
	if err := s.Gate.InTx(t.Context(), manager.Caller, func(call *tool.Call) error {
		_, err := erase.Customer(t.Context(), call, zoe)
		return err
	}); !errors.Is(err, problems.ErrRoleInsufficient) {
		t.Errorf("a manager got %v", err)
	}
	for _, want := range []erase.Erased{{Bookings: 4, Upcoming: 3, Messages: 5, FormResponses: 1, Proposals: 10}, {Bookings: 4, Upcoming: 3}} {
		var got erase.Erased
		club.InTx(t, func(call *tool.Call) (err error) {
			got, err = erase.Customer(t.Context(), call, zoe)
			return err
		})
		if got != want {
			t.Errorf("erased %+v, want %+v", got, want)
		}
	}

	if got := tablesWith(t, s, her); len(got) > 0 {
		t.Errorf("she is still in %v", got)
	}
	if after := servertest.DoJSON(t, club.Business, tools.ReportsSummary, month); !reflect.DeepEqual(after, books) {
		t.Errorf("the books were %+v, and are %+v", books, after)
	}
	if order := servertest.DoJSON(t, club.Business, tools.OrdersGet, `{"id": "`+booking.Order.ID+`"}`); order.Customer.Name != erase.Name ||
		order.Entries[0].Amount != 1000 {
		t.Errorf("her order is %+v", order)
	}
	if got := s.Get(t, link); got.Status != http.StatusNotFound {
		t.Errorf("her link gives %d", got.Status)
	}
	agent.InvokeOnce(t, tools.BookingsCreate.Tool, book, "first").Refused(t, problems.ErrIdempotencyKeyReused)
	for _, p := range waiting {
		if review, err := s.Proposals.Review(t.Context(), club.Caller, p.ID); err != nil || review.Status != api.ProposalStatusExpired {
			t.Errorf("a proposal that named her is %s: %v", review.Status, err)
		}
	}
	if got := club.Approve(t, anothers.ID); got.Status != api.ProposalStatusExecuted || !strings.Contains(got.Summary, "Mara") {
		t.Errorf("another customer's proposal became %+v", got)
	}
}
