package messages_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/erase"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

// unsubscribeLink writes to Ada, and returns the path that her mail's header and text agree on.
func unsubscribeLink(t *testing.T, b *servertest.Business, customerID string) string {
	t.Helper()
	club.Do(t, b, tools.CommunicationsSend, news(customerID))
	m := b.Mail.Next(t, ada)
	if m.Link() == "" || m.Header.Get("List-Unsubscribe") != "<"+m.Link()+">" ||
		m.Header.Get("List-Unsubscribe-Post") != "List-Unsubscribe=One-Click" {
		t.Fatalf("the message is %+v", m)
	}
	return strings.TrimPrefix(m.Link(), b.URL)
}

func oneClick(t *testing.T, b *servertest.Business, path string) int {
	t.Helper()
	return b.With("Content-Type", "application/x-www-form-urlencoded").Do(t, http.MethodPost, path, "List-Unsubscribe=One-Click").Status
}

func TestUnsubscribingIsObeyedAndShown(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	hers, his := club.Book(t, b, "main", "2027-03-03T10:00", "Ada").Customer.ID, club.Book(t, b, "main", "2027-03-03T10:00", "Bo").Customer.ID
	if confirmed := b.Mail.Next(t, ada); confirmed.Header.Get("List-Unsubscribe") != "" {
		t.Error("a confirmation offers to unsubscribe")
	}
	link := unsubscribeLink(t, b, hers)
	club.Has(t, b.Get(t, link).Body, "You get messages from Riverside Club")
	unsubscribeLink(t, b, hers) // opening the link changed nothing

	// A message that is waiting is stopped too.
	b.Mail.Refuse(ada, 451)
	club.Do(t, b, tools.CommunicationsSend, news(hers))
	pgtest.Await(t, b.DB, `SELECT count(*) = 1 FROM river_job WHERE kind = 'message_send' AND cardinality(errors) > 0`)
	if first, again := oneClick(t, b, link), oneClick(t, b, link); first != http.StatusOK || again != http.StatusOK {
		t.Fatalf("one click gives %d, and another %d", first, again)
	}
	b.Mail.Refuse(ada, 0)
	hurry(t, b, "message_send")
	webtest.Visit(t, b, "/customers/"+hers).Sees("Unsubscribed")
	webtest.Visit(t, b, "/customers/"+his).Lacks("Unsubscribed")

	proposal := b.NewAgent(t).Propose(t, tools.CommunicationsSend.Tool, news(hers, his))
	club.Has(t, fmt.Sprint(proposal.Effects), "Email bo@example.com", "Unsubscribed, and so not emailed: Ada")
	club.Has(t, string(b.Approve(t, proposal.ID).Result), `"queued":1`, `"unsubscribed":[{"id":"`+hers)
	club.Book(t, b, "main", "2027-03-04T10:00", "Ada")
	wantHistory(t, b, club.JSON(`{"customerId":?}`, hers),
		"confirmation sent; message unsubscribed; message unsubscribed; message sent; message sent; confirmation sent")
	b.Mail.Next(t, ada)

	// It holds for the address, whichever record has it, and for this business alone.
	club.Do(t, b, tools.CustomersSave, `{"id":?,"email":"ADA@example.com"}`, his)
	club.Has(t, club.Refused(t, b, problems.ErrNoRecipients, tools.CommunicationsSend, news(his)), "unsubscribed")
	other := club.OpenOn(t, b.Server)
	if status := oneClick(t, b, strings.Replace(link, b.Caller.Tenant.Slug, other.Caller.Tenant.Slug, 1)); status != http.StatusNotFound {
		t.Errorf("her link gives %d at another business", status)
	}
	unsubscribeLink(t, other, club.Do(t, other, tools.CustomersSave, `{"name":"Ada","email":?}`, ada).ID)

	club.Has(t, b.Get(t, link).Body, "You are unsubscribed", "Subscribe again")
	webtest.PostForm(t, b.Client, link, url.Values{"resubscribe": {"true"}})
	unsubscribeLink(t, b, hers)
}

func TestErasureForgetsAnUnsubscribedAddressWithItsLastCustomer(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	hers := club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":?}`, ada).ID
	sons := club.Do(t, b, tools.CustomersSave, `{"name":"Her son"}`).ID
	club.Do(t, b, tools.CustomersSave, `{"id":?,"email":?}`, sons, ada)
	oneClick(t, b, unsubscribeLink(t, b, hers))
	pgtest.Await(t, b.DB, `SELECT bool_and(status = 'sent') FROM messages`)
	eraseCustomer := func(id string) {
		b.InTx(t, func(call *tool.Call) error {
			_, err := erase.Customer(t.Context(), call, id)
			return err
		})
	}
	eraseCustomer(sons)
	club.Refused(t, b, problems.ErrNoRecipients, tools.CommunicationsSend, news(hers))
	eraseCustomer(hers)
	if rows := fmt.Sprint(pgtest.Rows(t, b.DB)); strings.Contains(rows, ada) {
		t.Errorf("her address is still in %s", rows)
	}
}
