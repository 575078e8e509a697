package paths_test

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

// toolScenarios calls each tool of the knowledge and tenant endpoints with its first example.
// A visitor's tools have no interface but the booking site.
func toolScenarios() (all []scenario) {
	for _, endpoint := range []*tool.Endpoint{tools.KnowledgeEndpoint, tools.TenantEndpoint} {
		for _, called := range endpoint.Tools {
			if called.Role == tool.RoleVisitor {
				continue
			}
			for _, c := range carriers {
				if c.via == rest.via && endpoint == tools.TenantEndpoint && !called.Capability {
					continue // Only capabilities have a twin there.
				}
				all = append(all, scenario{c.via + " " + called.ID, c.costly, func(t testing.TB, w *world) { w.example(t, c, endpoint, called) }})
			}
			if called.Parks() {
				all = append(all, scenario{name: "approval " + called.ID, run: func(t testing.TB, w *world) { w.approval(t, called) }})
			}
			if called.Capability && called.Tier == tool.TierRead && needsNothing(called) {
				all = append(all, probe{called, "{}"}.scenarios()...)
			}
		}
	}
	for _, p := range probes {
		all = append(all, p.scenarios()...)
	}
	return all
}

// example makes a change as a real proposal, which it then rejects, or else in the sandbox.
func (w *world) example(t testing.TB, c carrier, endpoint *tool.Endpoint, called *tool.Tool) {
	t.Helper()
	agent := w.agent
	if called.Capability && called.Tier == tool.TierWrite {
		agent = w.sandbox
	}
	if endpoint.Credentials != tool.CredentialsGrant {
		agent.Key = ""
	}
	if strings.Contains(string(called.Examples[0].Arguments), `"prp_`) {
		w.IDs["prp"] = propose(t, agent)
		defer func() {
			if !called.Immediate {
				w.reject(t, w.IDs["prp"])
			}
		}()
	}
	result := c.send(t, w, c.via, call{called.ID, endpoint, called, w.Example(called), agent.Key})
	if called.Parks() {
		var proposed api.Proposed
		check(t, json.Unmarshal(result, &proposed))
		w.reject(t, proposed.Proposal.ID)
	}
}

func propose(t testing.TB, agent servertest.Agent) (id string) {
	t.Helper()
	return agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Someone New"}`).ID
}

func (w *world) reject(t testing.TB, proposalID string) {
	t.Helper()
	_, err := w.Proposals.Reject(t.Context(), w.Caller, proposalID, "")
	check(t, err)
}

// approval approves a sandbox proposal in the console, which runs all of the change and rolls it back.
func (w *world) approval(t testing.TB, called *tool.Tool) {
	t.Helper()
	id := w.sandbox.Propose(t, called, w.Example(called)).ID
	review, err := w.Proposals.Review(t.Context(), w.Caller, id)
	check(t, err)
	w.exchange(t, path{"approval", called.ID}, func() *servertest.Reply {
		return w.session.Post(t, w.session.Home+"/proposals/"+id+"/approve", url.Values{"digest": {review.Digest}})
	})
	if p := servertest.Call(t, w.sandbox.Client, tools.ProposalsGet, api.ProposalsGetInput{ID: id}).Proposal; p.Status != api.ProposalStatusExecuted {
		t.Fatalf("the proposal is %s: %v", p.Status, p.Problem)
	}
}

func needsNothing(called *tool.Tool) bool {
	var schema struct {
		Required []string `json:"required"`
	}
	return json.Unmarshal(called.InputSchema, &schema) == nil && len(schema.Required) == 0 && called != tools.AttendanceList.Tool
}

// probe is a read that has much to pass over: it has no filter, or one that finds little.
type probe struct {
	tool      *tool.Tool
	arguments string
}

var probes = []probe{
	{tools.BookingsList.Tool, `{"from":"2025-01-01","status":"no_show"}`},
	{tools.BookingsList.Tool, `{"from":"2025-01-01"}`},
	{tools.BookingsList.Tool, `{"from":"2025-01-01","staff":"alex"}`},
	{tools.BookingsList.Tool, `{"from":"2025-01-01","offer":"private-lesson"}`},
	{tools.BookingsList.Tool, `{"from":"2025-01-01","resource":"x-room-0-0"}`},
	{tools.SessionsList.Tool, `{"from":"2025-01-01"}`},
	{tools.SessionsList.Tool, `{"from":"2025-01-01","offer":"cardio-tennis"}`},
	{tools.OrdersList.Tool, `{"status":"overpaid"}`},
	{tools.OrdersList.Tool, `{"paidOn":"2027-02-24"}`},
	{tools.FormsListResponses.Tool, `{"form":"waiver"}`},
	{tools.CustomersSearch.Tool, `{"query":"ma"}`},
	{tools.CustomersSearch.Tool, `{"query":"c1@"}`},
	{tools.CustomersSearch.Tool, `{"query":"Marri Kolesanta"}`},
	{tools.ReportsSummary.Tool, `{"from":"2027-02-01","to":"2027-02-28"}`},
}

// scenarios also reads as a grant narrowed to a quiet location, unless the arguments name something elsewhere.
func (p probe) scenarios() []scenario {
	as := func(name string, narrowed bool) scenario {
		return scenario{name: rest.via + " " + name, run: func(t testing.TB, w *world) {
			agent := w.agent
			if narrowed {
				agent = w.outpost
			}
			rest.send(t, w, rest.via, call{name, tools.TenantEndpoint, p.tool, p.arguments, agent.Key})
		}}
	}
	name := p.tool.ID + " " + p.arguments
	elsewhere := strings.Contains(p.arguments, `"staff"`) || strings.Contains(p.arguments, `"offer"`) || strings.Contains(p.arguments, `"resource"`)
	if p.tool.Reach == tool.ReachBusiness || elsewhere {
		return []scenario{as(name, false)}
	}
	return []scenario{as(name, false), as(name+", narrowed", true)}
}

func signupScenarios() (all []scenario) {
	for _, c := range carriers {
		all = append(all, scenario{c.via + " signup", true, func(t testing.TB, w *world) { w.signUp(t, c) }})
	}
	return all
}

// signUp calls the signup endpoint's tools in the spec's order, which is that of a signup, and deletes the business.
func (w *world) signUp(t testing.TB, c carrier) {
	t.Helper()
	slug := newSlug()
	email := slug + "@riverside.example"
	var given struct {
		ConversationID string `json:"conversationId"`
		Secret         string `json:"secret"`
		SignupID       string `json:"signupId"`
		AgentToken     string `json:"agentToken"`
		PaymentURL     string `json:"paymentUrl"`
	}
	for _, called := range tools.SignupEndpoint.Tools {
		w.IDs["conv"], w.IDs["su"] = given.ConversationID, given.SignupID
		arguments := strings.NewReplacer("cvs_example", given.Secret, "sgat_example", given.AgentToken, "sam@riverside.example", email, "riverside-tennis", slug).Replace(w.Example(called))
		check(t, json.Unmarshal(c.send(t, w, c.via, call{called.ID, tools.SignupEndpoint, called, arguments, ""}), &given))
		switch called {
		case tools.SignupStart.Tool:
			w.confirm(t, email, slug)
		case tools.SignupPaymentLink.Tool:
			w.stripe.Set(given.PaymentURL, "complete", "succeeded")
		}
	}
	var tenantID string
	check(t, w.DB.Owner.QueryRow(t.Context(), "SELECT id FROM tenants WHERE slug = $1", slug).Scan(&tenantID))
	_, err := signup.DeleteBusiness(t.Context(), w.DB, tenantID, servertest.ClubTime)
	check(t, err)
}

func newSlug() string { return fmt.Sprintf("new-%.10s", strings.ToLower(rand.Text())) }

func (w *world) confirm(t testing.TB, email, slug string) {
	t.Helper()
	const via = "signup page"
	link := strings.TrimPrefix(w.Mail.Next(t, email).Link(), w.URL)
	w.get(t, path{via, "confirm"}, w.Client, link)
	w.get(t, path{via, "not me"}, w.Client, strings.Replace(link, signup.ConfirmPath, signup.DeclinePath, 1))
	consent := url.Values{"terms": {"true"}, "access": {"true"}, "slug": {slug}, "timezone": {"Europe/Berlin"}, "currency": {"EUR"}}
	reply := w.exchange(t, path{via, "POST confirm"}, func() *servertest.Reply { return webtest.PostForm(t, w.Client, link, consent) })
	cookie, _, _ := strings.Cut(reply.Header.Get("Set-Cookie"), ";")
	w.get(t, path{via, "continue"}, w.With("Cookie", cookie), signup.ContinuePath)
}
