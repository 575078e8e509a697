// Package discovery tells an agent what its grant can reach: the tools that
// search and describe capabilities, and grant.get.
package discovery

import (
	"context"
	"slices"
	"sync"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/search"
	"example.com/lattice/internal/base/search/rank"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// Handlers carries out the modules discovery and grant.
type Handlers struct {
	gate         *gate.Gate
	capabilities []*tool.Tool
	// ranker is made at the first search, so that it does not hold up the start.
	ranker func() *rank.Ranker
}

// New indexes the tenant endpoint's capabilities.
func New(g *gate.Gate) *Handlers {
	h := &Handlers{gate: g}
	for _, t := range tools.TenantEndpoint.Tools {
		if t.Capability && t.Role != tool.RoleVisitor {
			h.capabilities = append(h.capabilities, t)
		}
	}
	h.ranker = sync.OnceValue(func() *rank.Ranker { return rank.New(h.described(), tools.Words) })
	return h
}

func (h *Handlers) described() []rank.Capability {
	all := make([]rank.Capability, len(h.capabilities))
	for i, t := range h.capabilities {
		all[i] = rank.Capability{
			ID: t.ID, Title: t.Title, Description: t.Description, Keywords: t.Keywords, Phrasings: t.Phrasings, Reads: t.Tier == tool.TierRead,
		}
		for _, example := range t.Examples {
			all[i].Examples = append(all[i].Examples, example.Title)
		}
	}
	return all
}

// SearchCapabilities ranks the capabilities that the caller reaches.
func (h *Handlers) SearchCapabilities(
	_ context.Context, call *tool.Call, in api.SearchCapabilitiesInput,
) (out api.SearchCapabilitiesOutput, err error) {
	if !search.HasWords(in.Query) {
		return out, problems.InvalidArguments("The query has no words.").WithFaults(problem.Fault{Path: "/query", Expected: "at least one word"})
	}
	reaches := func(doc int) bool { return gate.Reaches(call.Caller, h.capabilities[doc]) }
	for _, found := range h.ranker().Rank(in.Query, *in.Limit, reaches) {
		t := h.capabilities[found]
		out.Results = append(out.Results, api.SearchCapabilitiesOutputResultsItem{
			ID: t.ID, Title: t.Title, Description: t.Description, Tier: string(t.Tier),
		})
	}
	return out, nil
}

// Which tiers can meet the problems that only some can.
var onlyFor = map[*problem.Type][]tool.Tier{
	problems.ErrIdempotencyKeyRequired: {tool.TierWrite, tool.TierPropose},
	problems.ErrIdempotencyKeyReused:   {tool.TierWrite, tool.TierPropose},
	problems.ErrMoneyCeiling:           {tool.TierPropose},
	problems.ErrTooManyProposals:       {tool.TierPropose},
}

// DescribeCapability gives all that the spec says of a capability that the caller reaches.
func (h *Handlers) DescribeCapability(
	_ context.Context, call *tool.Call, in api.DescribeCapabilityInput,
) (out api.DescribeCapabilityOutput, err error) {
	i := slices.IndexFunc(h.capabilities, func(t *tool.Tool) bool { return t.ID == in.ID && gate.Reaches(call.Caller, t) })
	if i < 0 {
		return out, h.gate.NoSuchCapability(call.Caller, in.ID)
	}
	t := h.capabilities[i]
	out = api.DescribeCapabilityOutput{
		ID: t.ID, Title: t.Title, Description: t.Description, Tier: string(t.Tier), Scope: t.Tier.Scope(),
		NeedsIdempotencyKey: t.Tier != tool.TierRead, NeedsApproval: t.Parks(),
		InputSchema: t.InputSchema, OutputSchema: t.OutputSchema,
	}
	if t.Risk != nil {
		out.Risk = &api.Risk{Reversible: t.Risk.Reversible, IfWrong: t.Risk.IfWrong}
	}
	for _, example := range t.Examples {
		out.Examples = append(out.Examples, api.DescribeCapabilityOutputExamplesItem{Title: example.Title, Arguments: example.Arguments})
	}
	for _, p := range t.Problems {
		if tiers, some := onlyFor[p]; !some || slices.Contains(tiers, t.Tier) {
			out.Problems = append(out.Problems, api.DescribeCapabilityOutputProblemsItem{Code: p.Code, Status: p.Status, Meaning: p.Meaning})
		}
	}
	return out, nil
}
