package proposal_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/proposal"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

type fixture struct {
	*servertest.Club
	agent servertest.Agent
}

func setUp(t *testing.T, adjust ...func(*account.Terms)) fixture {
	t.Helper()
	t.Parallel()
	club := servertest.Start(t).NewClub(t)
	return fixture{club, club.NewAgent(t, adjust...)}
}

func (f fixture) get(t *testing.T, id string) api.Proposal {
	t.Helper()
	return servertest.Do(t, f.Business, tools.ProposalsGet, api.ProposalsGetInput{ID: id}).Proposal
}

func (f fixture) proposeCustomer(t *testing.T) api.Proposal {
	t.Helper()
	return f.agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Ida Berg"}`)
}

func (f fixture) order(amount int) string {
	return fmt.Sprintf(`{"id": %q, "amount": %d}`, f.IDs["ord"], amount)
}

func (f fixture) moneyUsed(t *testing.T) int {
	t.Helper()
	return servertest.Call(t, f.agent.Client, tools.GrantGet, api.GrantGetInput{}).Money.Used
}

func wantProblem(t *testing.T, err error, want *problem.Type) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("want the problem %s, got %v", want.Code, err)
	}
}

func TestChangedEffectsRunNothingAndAreShownAnew(t *testing.T) {
	f := setUp(t)
	p := f.agent.Propose(t, tools.CatalogSaveOffer.Tool, `{"key": "court-hire", "price": 3000}`)
	servertest.DoJSON(t, f.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "price": 2600}`)

	anew, err := f.Proposals.Approve(t.Context(), f.Caller, p.ID, proposal.Digest(p.Effects))
	wantProblem(t, err, problems.ErrEffectsChanged)
	if stored := f.get(t, p.ID); stored.Status != api.ProposalStatusPending || stored.Effects[0].Changes[0].Before != "€26.00" {
		t.Errorf("the proposal is %+v", stored)
	}
	if offer := servertest.DoJSON(t, f.Business, tools.CatalogGetOffer, `{"id": "court-hire"}`); *offer.Offer.Price != 2600 {
		t.Errorf("the price became %d", *offer.Offer.Price)
	}
	_, err = f.Proposals.Approve(t.Context(), f.Caller, p.ID, proposal.Digest(p.Effects))
	wantProblem(t, err, problems.ErrEffectsChanged)
	if done, err := f.Proposals.Approve(t.Context(), f.Caller, p.ID, proposal.Digest(anew.Effects)); err != nil ||
		done.Status != api.ProposalStatusExecuted {
		t.Errorf("approving what is now shown gave %+v, %v", done, err)
	}
}

func TestARefusalAtApprovalMakesItFailed(t *testing.T) {
	f := setUp(t)
	first, second := f.agent.Propose(t, tools.OrdersRefund.Tool, f.order(700)), f.agent.Propose(t, tools.OrdersRefund.Tool, f.order(700))
	f.Approve(t, first.ID)
	f.Approve(t, second.ID)
	if p := f.get(t, second.ID); p.Status != api.ProposalStatusFailed || p.Problem == nil || p.Problem.Status >= 500 || p.Result != nil {
		t.Errorf("the second refund is %+v", p)
	}
	if used := f.moneyUsed(t); used != 1400 || first.Money.Amount != 700 {
		t.Errorf("money is counted when proposed and not given back: used %d, proposed %+v", used, first.Money)
	}
}

func TestATimeOutLeavesItPending(t *testing.T) {
	f := setUp(t)
	p := f.agent.Propose(t, tools.OrdersRefund.Tool, f.order(100))
	blocker, err := f.DB.Owner.Begin(t.Context())
	if err == nil {
		_, err = blocker.Exec(t.Context(), "LOCK orders")
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = f.Proposals.Approve(t.Context(), f.Caller, p.ID, proposal.Digest(p.Effects))
	wantProblem(t, err, problems.ErrUnavailable)
	if err := blocker.Rollback(t.Context()); err != nil {
		t.Fatal(err)
	}
	if done := f.Approve(t, p.ID); done.Status != api.ProposalStatusExecuted {
		t.Errorf("approved again, it is %+v", done)
	}
}

func TestAnIncreaseIsCountedAtApproval(t *testing.T) {
	for ceiling, want := range map[int]api.ProposalStatus{1500: api.ProposalStatusExecuted, 1499: api.ProposalStatusFailed} {
		t.Run(string(want), func(t *testing.T) {
			f := setUp(t, func(terms *account.Terms) { terms.DailyMoney = ceiling })
			// With no amount, it is all that is owed.
			p := f.agent.Propose(t, tools.OrdersRecordPayment.Tool, `{"id": "`+f.IDs["ord"]+`", "method": "cash"}`)
			servertest.DoJSON(t, f.Business, tools.OrdersAdjust, `{"id": "`+f.IDs["ord"]+`", "amount": 300, "note": "Lights"}`)
			_, err := f.Proposals.Approve(t.Context(), f.Caller, p.ID, proposal.Digest(p.Effects))
			wantProblem(t, err, problems.ErrEffectsChanged)
			done := f.Approve(t, p.ID)
			paid := servertest.Do(t, f.Business, tools.OrdersGet, api.OrdersGetInput{ID: f.IDs["ord"]}).Paid
			got := fmt.Sprint(done.Status, " ", paid, " ", f.moneyUsed(t))
			if got != map[int]string{1500: "executed 2700 1500", 1499: "failed 1200 1200"}[ceiling] {
				t.Errorf("status, paid and money used are %s", got)
			}
		})
	}
}

func TestReplaysAndTheSandboxCountNoMoney(t *testing.T) {
	f := setUp(t, func(terms *account.Terms) { terms.DailyMoney = 500 })
	sandbox := f.agent
	sandbox.Client = sandbox.With("Lattice-Sandbox", "true")
	f.Approve(t, sandbox.Propose(t, tools.OrdersRefund.Tool, f.order(400)).ID)
	sandbox.Invoke(t, tools.OrdersRefund.Tool, f.order(600)).Refused(t, problems.ErrMoneyCeiling)
	for range 2 {
		f.agent.InvokeOnce(t, tools.OrdersRefund.Tool, f.order(400), "key").Decode(t, &api.Proposed{})
	}
	if used := f.moneyUsed(t); used != 400 {
		t.Errorf("used %d", used)
	}
}

func TestOnlyAPersonWhoseRoleAllowsItDecides(t *testing.T) {
	f := setUp(t)
	group := f.agent.Propose(t, tools.ProposalsGroup.Tool,
		`{"steps": [{"id": "customers.save", "arguments": {"name": "Ida Berg"}}, {"id": "orders.refund", "arguments": `+f.order(100)+`}]}`)
	asGrant := f.Caller
	asGrant.Actor = tool.Actor{Kind: tool.ActorGrant, ID: f.agent.GrantID, Role: tool.RoleOwner}
	for _, who := range []tool.Caller{f.Hire(t, tool.RoleStaff).Caller, asGrant, tool.System(f.Caller.Tenant), tool.Visitor(f.Caller.Tenant)} {
		_, err := f.Proposals.Approve(t.Context(), who, group.ID, proposal.Digest(group.Effects))
		wantProblem(t, err, problems.ErrRoleInsufficient)
		_, err = f.Proposals.Reject(t.Context(), who, group.ID, "")
		wantProblem(t, err, problems.ErrRoleInsufficient)
	}
	_, err := f.Proposals.Approve(t.Context(), f.NewBusiness(t).Caller, group.ID, proposal.Digest(group.Effects))
	wantProblem(t, err, problems.ErrNotFound)
	if p := f.Hire(t, tool.RoleManager).Approve(t, group.ID); p.Status != api.ProposalStatusExecuted || p.Money.Amount != 100 ||
		p.Risk.Reversible {
		t.Errorf("a manager's approval gave %+v", p)
	}
}

func TestApprovalIsWithinTheGrantsReachAsItIsThen(t *testing.T) {
	f := setUp(t)
	p := f.proposeCustomer(t)
	limits := account.Limits{Scopes: []string{tool.TierRead.Scope()}, DailyCalls: 10}
	f.InTx(t, func(call *tool.Call) error { return account.UpdateGrant(t.Context(), call, f.agent.GrantID, limits) })
	if p = f.Approve(t, p.ID); p.Status != api.ProposalStatusFailed || !p.Problem.Is(problems.ErrScopeInsufficient) {
		t.Errorf("the proposal is %+v", p)
	}
}

func TestEachWayOfEndingWithoutRunning(t *testing.T) {
	f := setUp(t)
	rejected, withdrawn, old := f.proposeCustomer(t), f.proposeCustomer(t), f.proposeCustomer(t)
	if _, err := f.Proposals.Reject(t.Context(), f.Caller, rejected.ID, " We know her already. "); err != nil {
		t.Fatal(err)
	}
	f.agent.Invoke(t, tools.ProposalsWithdraw.Tool, api.ProposalsWithdrawInput{ID: withdrawn.ID}).Decode(t, &api.ProposalResult{})
	f.SetClock(servertest.ClubTime.Add(7 * 24 * time.Hour))
	waiting := f.proposeCustomer(t)

	listed := func(status api.ProposalStatus) (ids []string) {
		for _, item := range servertest.Call(t, f.agent.Client, tools.ProposalsList, api.ProposalsListInput{Status: &status}).Items {
			ids = append(ids, item.ID)
		}
		return ids
	}
	for _, swept := range []bool{false, true} {
		if got, want := fmt.Sprint(listed(api.ProposalStatusPending), listed(api.ProposalStatusExpired)), fmt.Sprintf("[%s] [%s]",
			waiting.ID, old.ID); got != want {
			t.Errorf("swept %t: pending and expired are %s, want %s", swept, got, want)
		}
		if err := f.Proposals.Expire(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	f.InTx(t, func(call *tool.Call) error { return account.RevokeGrant(t.Context(), call, f.agent.GrantID) })
	for id, want := range map[string]string{
		rejected.ID: "rejected We know her already.", withdrawn.ID: "withdrawn ",
		old.ID: "expired ", waiting.ID: "expired Its grant was revoked.",
	} {
		p := f.get(t, id)
		if got := string(p.Status) + " " + tool.Value(p.Reason); got != want || p.DecidedAt == nil {
			t.Errorf("want %q, got %+v", want, p)
		}
		_, err := f.Proposals.Approve(t.Context(), f.Caller, id, proposal.Digest(p.Effects))
		wantProblem(t, err, problems.ErrProposalState)
	}
}

func TestAGrantSeesOnlyItsOwnProposalsPageByPage(t *testing.T) {
	f := setUp(t)
	other := f.NewAgent(t)
	theirs := other.Propose(t, tools.CustomersSave.Tool, `{"name": "Nils Berg"}`)
	var want, got []string
	for i := range 5 {
		p := f.proposeCustomer(t)
		if want = append([]string{p.ID}, want...); i == 2 {
			f.Approve(t, f.agent.Propose(t, tools.OrdersRefund.Tool, f.order(1)).ID)
			want = append([]string{servertest.Call(t, f.agent.Client, tools.ProposalsList, api.ProposalsListInput{}).Items[0].ID}, want...)
		}
	}
	for in := (api.ProposalsListInput{Limit: new(2)}); ; {
		page := servertest.Call(t, f.agent.Client, tools.ProposalsList, in)
		for _, item := range page.Items {
			got = append(got, item.ID)
		}
		if in.Cursor = page.NextCursor; in.Cursor == nil {
			break
		}
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("listed %v, want %v", got, want)
	}
	for _, called := range []*tool.Tool{tools.ProposalsGet.Tool, tools.ProposalsWithdraw.Tool} {
		f.agent.Invoke(t, called, `{"id": "`+theirs.ID+`"}`).Refused(t, problems.ErrNotFound)
	}
}

func TestPendingProposalsAreCapped(t *testing.T) {
	f := setUp(t)
	for range proposal.MaxPending {
		f.proposeCustomer(t)
	}
	f.agent.Invoke(t, tools.CustomersSave.Tool, `{"name": "Ida Berg"}`).Refused(t, problems.ErrTooManyProposals)
}

func TestAGroupRunsWholeOrNotAtAll(t *testing.T) {
	f := setUp(t)
	// The second step books what the first creates.
	steps := `{"steps": [
		{"id": "catalog.save_offer", "arguments": {"key": "squash", "name": "Squash", "shape": "slot", "resourceKind": "indoor", "duration": 45}},
		{"id": "bookings.create", "arguments": {"offer": "squash", "location": "north", "start": "2027-03-02T07:00", "customer": {"name": "Ida Berg"}}}]}`
	blocked, free := f.agent.Propose(t, tools.ProposalsGroup.Tool, steps), f.agent.Propose(t, tools.ProposalsGroup.Tool, steps)
	rival := servertest.DoJSON(t, f.Business, tools.BookingsCreate,
		`{"offer": "indoor-hire", "start": "2027-03-02T07:00", "customer": {"name": "Nils Berg"}}`)
	if p := f.Approve(t, blocked.ID); p.Status != api.ProposalStatusFailed || !p.Problem.Is(problems.ErrSlotTaken) ||
		!strings.HasPrefix(p.Problem.Detail, "Step 2") {
		t.Errorf("the group is %+v", p)
	}
	f.agent.Invoke(t, tools.CatalogGetOffer.Tool, `{"id": "squash"}`).Refused(t, problems.ErrNotFound)
	servertest.Do(t, f.Business, tools.BookingsCancel, api.BookingsCancelInput{ID: rival.ID})
	if p := f.Approve(t, free.ID); p.Status != api.ProposalStatusExecuted {
		t.Errorf("the group is %+v", p)
	}
}

func TestEachStepOfAGroupPassesItsOwnChecks(t *testing.T) {
	f := setUp(t)
	p := f.agent.Invoke(t, tools.ProposalsGroup.Tool, `{"steps": [
		{"id": "proposals.group", "arguments": {"steps": []}}, {"id": "bookings.check_in"}, {"id": "proposals.withdraw"}, {"id": "site.book"},
		{"id": "customers.save", "arguments": {"nme": "Ida"}}]}`).Refused(t, problems.ErrInvalidArguments)
	var paths []string
	for _, fault := range p.Errors {
		paths = append(paths, fault.Path)
	}
	if got := strings.Join(paths, " "); got != "/steps/0/id /steps/1/id /steps/2/id /steps/3/id /steps/4/arguments/nme" {
		t.Errorf("the faults are at %s", got)
	}
	rename := `{"steps": [{"id": "business.update", "arguments": {"name": "Mine"}}]}`
	for _, agent := range []servertest.Agent{f.Hire(t, tool.RoleManager).NewAgent(t), f.NewAgent(t, func(terms *account.Terms) { terms.Location = "main" })} {
		agent.Invoke(t, tools.ProposalsGroup.Tool, rename).Refused(t, problems.ErrScopeInsufficient)
	}
	first := f.agent.InvokeOnce(t, tools.ProposalsGroup.Tool, rename, "key")
	respelt := f.agent.InvokeOnce(t, tools.ProposalsGroup.Tool,
		`{"steps": [{"arguments": "{\"phone\": null, \"name\": \"Mine\"}", "id": "business.update"}]}`, "key")
	if first.Result == nil || string(first.Result) != string(respelt.Result) {
		t.Errorf("the same group, spelt another way, gave %s after %s", respelt, first)
	}
}
