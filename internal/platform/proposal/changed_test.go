package proposal_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/proposal"
)

func TestArgumentsThatNoLongerDecodeMakeItFailed(t *testing.T) {
	f := setUp(t)
	p := f.proposeCustomer(t)
	// This is what it would hold had the spec since renamed fullName to name.
	if _, err := f.DB.Owner.Exec(t.Context(), `UPDATE proposals SET arguments = '{"fullName": "Ida Berg"}' WHERE id = $1`, p.ID); err != nil {
		t.Fatal(err)
	}
	f.Approve(t, p.ID)
	failed := f.get(t, p.ID)
	if failed.Status != api.ProposalStatusFailed || failed.Problem == nil {
		t.Fatalf("the proposal is %+v", failed)
	}
	if why := failed.Problem; !why.Is(problems.ErrInvalidArguments) || !strings.Contains(why.Detail, "has changed since this was proposed") ||
		why.Errors[0].Path != "/fullName" {
		t.Errorf("the reason is %v", why)
	}
}

func TestBookingsForOneNewCustomerAreEachApprovedOnce(t *testing.T) {
	c := servertest.Start(t).NewClub(t)
	agent := c.NewAgent(t)
	book := func(start string) api.Proposal {
		return agent.Propose(t, tools.BookingsCreate.Tool,
			`{"offer": "court-hire", "start": "2027-03-05T`+start+`", "customer": {"name": "Ida Berg"}}`)
	}
	first, second, third := book("10:00"), book("11:00"), book("12:00")
	if !strings.HasPrefix(first.Summary, "Book Court hire for Ida Berg") {
		t.Errorf("the summary is %q", first.Summary)
	}
	for _, p := range []api.Proposal{first, second} {
		if got := c.Approve(t, p.ID); got.Status != api.ProposalStatusExecuted {
			t.Errorf("%s is %s", p.Summary, got.Status)
		}
	}
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "price": 2500}`)
	if _, err := c.Proposals.Approve(t.Context(), c.Caller, third.ID, proposal.Digest(third.Effects)); !errors.Is(err,
		problems.ErrEffectsChanged) {
		t.Errorf("a new price gives %v", err)
	}
}

func TestTheResultOfASandboxProposalIsMarked(t *testing.T) {
	b := servertest.Start(t).NewBusiness(t)
	p := b.NewAgent(t, func(terms *account.Terms) { terms.Sandbox = true }).Propose(t, tools.CustomersSave.Tool, `{"name": "Ida Berg"}`)
	if result := string(b.Approve(t, p.ID).Result); !strings.Contains(result, `"sandbox":true`) {
		t.Errorf("the result is %s", result)
	}
}
