package console_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/tool"
)

// newClub is the examples' business, with an address for its owner that reads well in a picture.
func newClub(t *testing.T) *servertest.Club {
	t.Helper()
	c := servertest.Start(t).NewClub(t)
	c.Email = "dana@riverside.example"
	if _, err := c.DB.Owner.Exec(t.Context(), "UPDATE operators SET email = $1", c.Email); err != nil {
		t.Fatal(err)
	}
	return c
}

func named(name string) func(*account.Terms) {
	return func(terms *account.Terms) { terms.ClientName, terms.DailyCalls, terms.DailyMoney = name, 500, 5000 }
}

// verify reads a proposal as its agent does.
func verify(t *testing.T, a servertest.Agent, id string) api.Proposal {
	t.Helper()
	var got api.ProposalResult
	a.Invoke(t, tools.ProposalsGet.Tool, api.ProposalsGetInput{ID: id}).Decode(t, &got)
	return got.Proposal
}

func wantProposal(t *testing.T, a servertest.Agent, id string, want api.ProposalStatus) {
	t.Helper()
	if got := verify(t, a, id).Status; got != want {
		t.Fatalf("the proposal is %s, want %s", got, want)
	}
}

const raisePrice = `{"key": "court-hire", "price": 2800}`

func TestApproveAndRejectByKeyboard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	page := webtest.SignIn(t, c.Business, "/proposals")
	page.Sees("Nothing is waiting")
	page.Check("proposals-empty")

	a := c.NewAgent(t, named("Front desk assistant"))
	price := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	a.Propose(t, tools.BookingsCreate.Tool, c.Example(tools.BookingsCreate.Tool))
	rainedOff := a.Propose(t, tools.ProposalsGroup.Tool, `{"steps": [
		{"id": "bookings.reschedule", "arguments": {"id": "`+c.Booking.ID+`", "start": "2027-03-03T17:00"}},
		{"id": "orders.refund", "arguments": {"id": "`+c.Booking.ID+`", "amount": 600, "note": "Rain stopped play"}}]}`)
	c.SetClock(servertest.ClubTime.Add(4 * time.Minute))
	page.Open(page.URL())
	page.Sees("Proposals 3 waiting", "Front desk assistant", "€6.00")
	page.Check("proposals")

	page.Press("Several changes as one")
	page.Sees("What would change", "€6.00 would move", "Cannot be undone", rainedOff.Risk.IfWrong)
	page.Check("proposal")
	page.Resize(webtest.Phone)
	page.Press("Approve")
	page.Sees("Approved by dana@riverside.example. The change was made.")
	page.Check("proposal-approved")
	page.Sees("Proposals 2 waiting")
	if moved := servertest.Do(t, c.Business, tools.BookingsGet, api.BookingsGetInput{ID: c.Booking.ID}); moved.Start.Day() != 3 {
		t.Errorf("the booking is at %v", moved.Start)
	}

	page.Open(price.ReviewURL)
	page.Sees("from €24.00 to €28.00")
	page.TabTo("Or reject, with a reason")
	page.Type("Not before April.\rAsk again then.")
	page.Press("Reject")
	page.Sees("Rejected by", "Not before April.")
	page.Check("proposal-rejected")
	if got := verify(t, a, price.ID); got.Status != api.ProposalStatusRejected ||
		tool.Value(got.Reason) != "Not before April.\nAsk again then." {
		t.Errorf("the agent reads %s, %q", got.Status, tool.Value(got.Reason))
	}
	page.Press("See what is waiting")
	page.Lacks("Rejected")
	page.Press("All")
	page.Sees("Rejected", "Approved")
	page.Check("proposals-all")
}

func TestChangedEffectsAreShownAndNotRun(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	a := c.NewAgent(t, named("Pricing agent"))
	p := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	page := webtest.SignIn(t, c.Business, "/proposals/"+p.ID)
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "price": 3000}`)

	page.Click("Approve")
	page.Sees("has changed since you looked", "from €30.00 to €28.00")
	page.Check("proposal-changed")
	wantProposal(t, a, p.ID, api.ProposalStatusPending)
	page.Click("Approve")
	wantProposal(t, a, p.ID, api.ProposalStatusExecuted)
}

func TestAFailedProposalSaysWhy(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	a := c.NewAgent(t)
	p := a.Propose(t, tools.BookingsCancel.Tool, api.BookingsCancelInput{ID: c.Booking.ID})
	page := webtest.SignIn(t, c.Business, "/proposals/"+p.ID)
	servertest.Do(t, c.Business, tools.BookingsCancel, api.BookingsCancelInput{ID: c.Booking.ID})
	page.Click("Approve")
	page.Sees("could not be done", verify(t, a, p.ID).Problem.Detail)
	page.Check("proposal-failed")
}

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	const hostile = `"><img src=x onerror=alert(1)><script>alert(2)</script>`
	long := hostile + strings.Repeat("W", 60)
	c := newClub(t)
	servertest.Do(t, c.Business, tools.BusinessUpdate, api.BusinessConfig{Name: new(long)})
	a := c.NewAgent(t, named(long))
	p := a.Propose(t, tools.CustomersSave.Tool, api.CustomersSaveInput{
		ID: &c.Booking.Customer.ID, Name: new(long), Notes: new("</textarea>\n" + long),
	})
	page := webtest.SignIn(t, c.Business, "/team")
	staysText := func(name string) {
		t.Helper()
		if shown := webtest.Eval[string](page, "document.querySelector('main').innerText"); !strings.Contains(shown, hostile) {
			t.Errorf("%s: the text is not in %s", name, shown)
		}
		if n := webtest.Eval[int](page, "document.querySelectorAll('body script, img[src=x]').length"); n > 0 {
			t.Errorf("%s: the text became %d elements", name, n)
		}
		page.Check("hostile-" + name)
	}
	page.Fill("Email address", "sam@riverside.example")
	page.Fill("Name", long)
	page.Click("Send invitation")
	staysText("team")
	for name, path := range map[string]string{"proposals": "/proposals", "agents": "/agents", "agent": "/agents/" + a.GrantID} {
		page.Open(c.URL + console.Path(c.Caller.Tenant.Slug) + path)
		staysText(name)
	}
	page.Open(p.ReviewURL)
	page.Fill("Or reject", long)
	page.Click("Reject")
	staysText("proposal")
}

func TestStaffCannotDecideBeyondTheirRole(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	a := c.NewAgent(t)
	p := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	review, err := c.Proposals.Review(t.Context(), c.Caller, p.ID)
	if err != nil {
		t.Fatal(err)
	}
	staff := webtest.NewSession(t, c.Hire(t, tool.RoleStaff))
	path, form := staff.Home+"/proposals/"+p.ID, url.Values{"digest": {review.Digest}}
	if page := staff.Get(t, path); !strings.Contains(page.Body, "needs the manager role") || strings.Contains(page.Body, "/approve") {
		t.Errorf("staff are offered the decision: %s", page)
	}
	wantStatus(t, staff.Post(t, path+"/approve", form), http.StatusForbidden)
	wantStatus(t, staff.Post(t, path+"/reject", form), http.StatusForbidden)
	wantProposal(t, a, p.ID, api.ProposalStatusPending)

	manager := webtest.NewSession(t, c.Hire(t, tool.RoleManager))
	wantStatus(t, manager.Post(t, path+"/approve", form), http.StatusSeeOther)
	wantStatus(t, manager.Post(t, path+"/approve", form), http.StatusConflict)
	wantProposal(t, a, p.ID, api.ProposalStatusExecuted)
}

func TestThoseWhoCanDecideAreMailedAtMostEveryFewMinutes(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	staff, a := c.Hire(t, tool.RoleStaff), c.NewAgent(t)
	wantMail := func(after time.Duration, total int) {
		t.Helper()
		c.SetClock(servertest.ClubTime.Add(after))
		if err := console.Announce(t.Context(), c.DB, c.Now()); err != nil {
			t.Fatal(err)
		}
		pgtest.Await(t, c.DB, noJobsLeft)
		if sent := len(c.Mail.All()); sent != total {
			t.Fatalf("after %v, %d messages have been sent, want %d", after, sent, total)
		}
	}
	c.NewAgent(t, func(terms *account.Terms) { terms.Sandbox = true }).Propose(t, tools.CustomersSave.Tool, `{"name": "Ada"}`)
	price := a.Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	wantMail(time.Second, 0)
	wantMail(time.Minute, 1)
	if m := c.Mail.Next(t, c.Email); m.Subject != "1 proposal waiting at Riverside Club" || m.Link() != price.ReviewURL {
		t.Errorf("the owner was sent %+v", m.Message)
	}

	customer := a.Propose(t, tools.CustomersSave.Tool, `{"name": "Ada"}`)
	wantMail(time.Minute+console.AnnounceGap-time.Second, 1)
	wantMail(time.Minute+console.AnnounceGap, 3)
	if m := c.Mail.Next(t, c.Email); !strings.HasPrefix(m.Subject, "2 proposals") || !strings.HasSuffix(m.Link(), "/proposals") {
		t.Errorf("the owner was sent %+v", m.Message)
	}
	if m := c.Mail.Next(t, staff.Email); m.Link() != customer.ReviewURL {
		t.Errorf("staff were sent %+v", m.Message)
	}
	wantMail(time.Hour, 3)
}
