// Package erase removes a customer's details for good.
package erase

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/tool"
)

// Name is what an erased customer is called.
const Name = "Erased customer"

// Erased counts what erasing a customer touched.
type Erased struct {
	// Bookings are kept, with their orders. Upcoming is those that still hold a time.
	Bookings int `json:"bookings"`
	Upcoming int `json:"upcoming"`
	// Messages and FormResponses are deleted.
	Messages      int `json:"messages"`
	FormResponses int `json:"formResponses"`
	// Proposals are emptied.
	Proposals int `json:"proposals"`
}

// Customer removes all that says who a customer is, and all that was written
// about them, in the call's transaction. Their bookings and orders stay, under
// Name, so that the books add up. It is for an owner: no grant can.
func Customer(ctx context.Context, call *tool.Call, customerID string) (e Erased, err error) {
	if call.Actor.Kind != tool.ActorOperator || call.Actor.Role != tool.RoleOwner || call.LocationID != "" {
		return e, problems.RoleInsufficient("Only an owner can erase a customer.")
	}
	q := call.DB
	// A change under way holds one of the rows that are locked here, so what it writes is seen below.
	customer, err := q.EraseLockCustomer(ctx, customerID)
	if errors.Is(err, pgx.ErrNoRows) {
		return e, problems.NotFound("There is no such customer.")
	}
	if err != nil {
		return e, err
	}
	given, err := q.EraseListBookingContacts(ctx, customerID)
	if err != nil {
		return e, err
	}
	bookingIDs, err := e.clearBookings(ctx, call, customerID)
	if err != nil {
		return e, err
	}
	orderIDs, err := q.EraseLockOrders(ctx, customerID)
	if err == nil {
		err = q.EraseOrderNotes(ctx, orderIDs)
	}
	if err != nil {
		return e, err
	}
	responses, err := q.EraseFormResponses(ctx, customerID)
	if err != nil {
		return e, err
	}
	// A queued message's job finds it gone, and sends nothing.
	addresses, err := q.EraseMessages(ctx, customerID)
	if err != nil {
		return e, err
	}
	e.FormResponses, e.Messages = int(responses), len(addresses)

	var phones []string
	for _, contact := range given {
		addresses, phones = append(addresses, contact.Email), append(phones, contact.Phone)
	}
	if err := forgetUnsubscribes(ctx, q, customer, addresses); err != nil {
		return e, err
	}
	traces := traces{ids: map[string]bool{}, mentions: customers.Mentions(customer, addresses, phones...)}
	for _, id := range slices.Concat([]string{customerID}, bookingIDs, orderIDs) {
		traces.ids[id] = true
	}
	if e.Proposals, err = traces.emptyProposals(ctx, call); err != nil {
		return e, err
	}
	if err := traces.emptyResults(ctx, q); err != nil {
		return e, err
	}
	if err := q.EraseCustomer(ctx, db.EraseCustomerParams{ID: customerID, Name: Name}); err != nil {
		return e, err
	}
	return e, call.Audit(ctx, "customer.erase", tool.OutcomeOK, customerID)
}

func forgetUnsubscribes(ctx context.Context, q *db.Queries, customer db.Customer, otherEmails []string) error {
	keys := []string{customer.EmailKey}
	for _, email := range otherEmails {
		keys = append(keys, mailbox.Key(email))
	}
	return q.UnsubscribeErase(ctx, db.UnsubscribeEraseParams{Addresses: keys, CustomerID: customer.ID})
}

func (e *Erased) clearBookings(ctx context.Context, call *tool.Call, customerID string) (ids []string, err error) {
	bookings, err := call.DB.EraseBookings(ctx, db.EraseBookingsParams{CustomerID: customerID, Now: call.Now})
	if err != nil {
		return nil, err
	}
	for _, b := range bookings {
		if ids = append(ids, b.ID); b.Upcoming {
			e.Upcoming++
		}
	}
	e.Bookings = len(ids)
	return ids, call.DB.EraseBookingLinks(ctx, ids)
}

// traces finds a customer in the JSON that the gate keeps, which refers to no row.
type traces struct {
	// ids are those of the customer, and of their bookings and orders.
	ids      map[string]bool
	mentions func(text string) bool
}

var recordID = regexp.MustCompile(`\b[a-z]+_[0-9a-z]{20}\b`)

// in reads each string that is a value. A member's name is the spec's word, and no customer's.
func (t traces) in(document string) bool {
	d := jsontext.NewDecoder(strings.NewReader(document), jsontext.AllowDuplicateNames(true))
	for {
		token, err := d.ReadToken()
		if err != nil {
			return false // the end: PostgreSQL has checked that it is JSON
		}
		if within, read := d.StackIndex(d.StackDepth()); token.Kind() != '"' || within == '{' && read%2 == 1 {
			continue
		}
		text := token.String()
		if t.mentions(text) || slices.ContainsFunc(recordID.FindAllString(text, -1), func(id string) bool { return t.ids[id] }) {
			return true
		}
	}
}

// emptyProposals takes all the words out of each proposal that has a trace, since
// its notes and answers may be about the customer without naming them.
func (t traces) emptyProposals(ctx context.Context, call *tool.Call) (int, error) {
	var ids []string
	for after := ""; ; {
		page, err := call.DB.EraseListProposals(ctx, after)
		if err != nil {
			return 0, err
		}
		if len(page) == 0 {
			return len(ids), call.DB.EraseProposals(ctx, db.EraseProposalsParams{
				Ids: ids, Now: call.Now, Summary: "About a customer who has been erased", Reason: "A customer whom it named has been erased.",
			})
		}
		for _, proposal := range page {
			if after = proposal.ID; t.in(proposal.Content) {
				ids = append(ids, proposal.ID)
			}
		}
	}
}

func (t traces) emptyResults(ctx context.Context, q *db.Queries) error {
	for after := (db.EraseListResultsParams{KeyHash: []byte{}}); ; {
		page, err := q.EraseListResults(ctx, after)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, row := range page {
			if after = (db.EraseListResultsParams{ActorID: row.ActorID, Sandbox: row.Sandbox, KeyHash: row.KeyHash}); !t.in(row.Content) {
				continue
			}
			if err := q.EraseResult(ctx, db.EraseResultParams(after)); err != nil {
				return err
			}
		}
	}
}
