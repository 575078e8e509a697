package discovery_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/tooltest"
	"example.com/lattice/internal/platform/discovery"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// share returns how many of a file's requests have a right capability in their
// first three results. A line is the right ones, a tab and the request.
func share(t *testing.T, file string) float64 {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	finder := discovery.New(nil)
	call := &tool.Call{Caller: tool.Caller{Actor: tool.Actor{Kind: tool.ActorGrant, Role: tool.RoleOwner, Scopes: gate.Scopes}}}
	var asked, found float64
	for line := range strings.Lines(string(text)) {
		right, request, isRequest := strings.Cut(strings.TrimSpace(line), "\t")
		if !isRequest {
			continue
		}
		out, err := finder.SearchCapabilities(t.Context(), call, api.SearchCapabilitiesInput{Query: request, Limit: new(3)})
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, result := range out.Results {
			ids = append(ids, result.ID)
		}
		if asked++; slices.ContainsFunc(strings.Fields(right), func(id string) bool { return slices.Contains(ids, id) }) {
			found++
		} else {
			t.Logf("%q: want %s, got %v", request, right, ids)
		}
	}
	t.Logf("%s: %.0f of %.0f", file, found, asked)
	return found / asked
}

func TestSearchFindsRequestsInOwnersWords(t *testing.T) {
	if got := share(t, "testdata/tuning.tsv"); got < 0.95 {
		t.Errorf("found %.0f%%", 100*got)
	}
}

func TestADescriptionIsEnoughToMakeTheCall(t *testing.T) {
	agent := servertest.Start(t).NewBusiness(t).NewAgent(t)
	for _, capability := range tools.TenantEndpoint.Tools {
		if !capability.Capability || capability.Role == tool.RoleVisitor {
			continue
		}
		d := servertest.Call(t, agent.Client, tools.DescribeCapability, api.DescribeCapabilityInput{ID: capability.ID})
		changes := capability.Tier != tool.TierRead
		if err := tooltest.Validate(d.InputSchema, d.Examples[0].Arguments); err != nil || (d.Risk != nil) != changes ||
			d.NeedsIdempotencyKey != changes || len(d.Problems) == 0 {
			t.Errorf("%s is described as %+v, %v", capability.ID, d, err)
		}
	}
	if p := agent.MCP(t, tools.Invoke.Tool, `{"id": "booking.create"}`).Refused(t, problems.ErrNotFound); !strings.Contains(p.Detail,
		tools.BookingsCreate.ID) {
		t.Errorf("a slip gets %q", p.Detail)
	}
	agent.MCP(t, tools.SearchCapabilities.Tool, `{"query": "?!"}`).Refused(t, problems.ErrInvalidArguments)
}
