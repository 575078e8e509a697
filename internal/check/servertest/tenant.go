package servertest

import (
	"crypto/rand"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// Business is a business on a test's server, as one of its operators sees it.
type Business struct {
	*Server
	// Caller is its owner, unless the Business came from Hire.
	Caller tool.Caller
	// Email is that operator's.
	Email string
}

// NewBusiness makes an empty business in Europe/Berlin that takes EUR, unless adjust changes it.
func (s *Server) NewBusiness(t testing.TB, adjust ...func(*account.NewTenant)) *Business {
	t.Helper()
	slug := "club-" + strings.ToLower(rand.Text()[:8])
	tenant := account.NewTenant{
		Slug: slug, Name: "Riverside Club", Timezone: "Europe/Berlin", Currency: "EUR", Email: "owner@" + slug + ".example",
	}
	for _, change := range adjust {
		change(&tenant)
	}
	owner, err := account.OpenBusiness(t.Context(), s.Gate, tenant, tool.ViaConsole, nil)
	if err != nil {
		t.Fatalf("make a business: %v", err)
	}
	return &Business{Server: s, Caller: owner, Email: tenant.Email}
}

// InTx runs fn as the operator, and fails the test if it does.
func (b *Business) InTx(t testing.TB, fn func(*tool.Call) error) {
	t.Helper()
	if err := b.Gate.InTx(t.Context(), b.Caller, fn); err != nil {
		t.Fatal(err)
	}
}

// Hire adds an operator, and returns the business as they see it.
func (b *Business) Hire(t testing.TB, role tool.Role) *Business {
	t.Helper()
	hired := &Business{Server: b.Server, Email: string(role) + "-" + strings.ToLower(rand.Text()[:8]) + "@team.example"}
	b.InTx(t, func(call *tool.Call) error {
		operator, err := account.AddOperator(t.Context(), call, hired.Email, "", role)
		hired.Caller = account.Caller(call.Tenant, operator, tool.ViaConsole)
		return err
	})
	return hired
}

// Do calls a capability as the operator, with no proposal, and fails the test if it does.
// For a call that may fail, use gate.Call with b.Gate and b.Caller.
func Do[In, Out any](t testing.TB, b *Business, ref tool.Ref[In, Out], in In) Out {
	t.Helper()
	out, err := gate.Call(t.Context(), b.Gate, b.Caller, ref, in)
	if err != nil {
		t.Fatalf("%s: %v", ref.ID, err)
	}
	return out
}

// Approve approves a proposal as it now stands, and returns it decided.
func (b *Business) Approve(t testing.TB, proposalID string) api.Proposal {
	t.Helper()
	review, err := b.Proposals.Review(t.Context(), b.Caller, proposalID)
	if err == nil {
		review.Proposal, err = b.Proposals.Approve(t.Context(), b.Caller, proposalID, review.Digest)
	}
	if err != nil {
		t.Fatalf("approve %s: %v", proposalID, err)
	}
	return review.Proposal
}

// Agent is a client that holds a grant's key.
type Agent struct {
	Client
	GrantID, Key string
}

// NewAgent gives a grant with every scope and roomy ceilings, unless adjust changes them.
func (b *Business) NewAgent(t testing.TB, adjust ...func(*account.Terms)) Agent {
	t.Helper()
	terms := account.Terms{ClientName: "Test agent", Limits: account.Limits{Scopes: gate.Scopes, DailyCalls: 1e9, DailyMoney: 1e9}}
	for _, change := range adjust {
		change(&terms)
	}
	var key account.Key
	b.InTx(t, func(call *tool.Call) (err error) {
		key, err = account.CreateKey(t.Context(), call, terms)
		return err
	})
	return Agent{Client: b.Bearer(key.APIKey), GrantID: key.Grant.ID, Key: key.APIKey}
}

// On returns the same agent calling another server.
func (a Agent) On(s *Server) Agent {
	a.Client = s.Bearer(a.Key)
	return a
}

// Invoke calls a capability through lattice_invoke, with a new idempotency key.
func (a Agent) Invoke(t testing.TB, called *tool.Tool, arguments any) *Reply {
	t.Helper()
	return a.InvokeOnce(t, called, arguments, rand.Text())
}

// InvokeOnce is Invoke with that key, or with none if it is empty.
func (a Agent) InvokeOnce(t testing.TB, called *tool.Tool, arguments any, key string) *Reply {
	t.Helper()
	in := api.InvokeInput{ID: called.ID, Arguments: jsontext.Value(encode(t, arguments))}
	if key != "" {
		in.IdempotencyKey = &key
	}
	return a.MCP(t, tools.Invoke.Tool, in)
}

// Propose invokes a propose-tier capability that must be accepted, and returns its proposal.
func (a Agent) Propose(t testing.TB, called *tool.Tool, arguments any) api.Proposal {
	t.Helper()
	var proposed api.Proposed
	a.Invoke(t, called, arguments).Decode(t, &proposed)
	return proposed.Proposal
}
