package config_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
)

// An agent reads an export, edits it and proposes it, and the owner approves.
func TestAnAgentEditsAnExport(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	club, _ := starters.Find("racquet-club")
	servertest.Do(t, b, tools.ConfigApply, api.ConfigApplyInput{Document: club.For(starters.Options{Currency: "EUR"})})
	agent := b.NewAgent(t)
	export := func(sections ...api.ConfigSection) api.TenantDocument {
		var out api.ConfigExportOutput
		agent.Invoke(t, tools.ConfigExport.Tool, api.ConfigExportInput{Sections: sections}).Decode(t, &out)
		return out.Document
	}
	carryOut := func(doc api.TenantDocument) []api.Effect {
		before := asJSON(t, export())
		proposal := agent.Propose(t, tools.ConfigApply.Tool, api.ConfigApplyInput{Document: doc})
		equal(t, "the setup before approval", asJSON(t, export()), before)
		equal(t, "status", string(b.Approve(t, proposal.ID).Status), "executed")
		if slices.ContainsFunc(proposal.Effects, func(e api.Effect) bool { return e.Action == api.EffectActionWarning }) {
			t.Errorf("there are warnings: %s", asJSON(t, proposal.Effects))
		}
		return proposal.Effects
	}

	dearer := export(api.ConfigSectionOffers)
	for _, offer := range dearer.Offers {
		*offer.Price += *offer.Price / 10
		for i := range offer.Rates {
			offer.Rates[i].Price += offer.Rates[i].Price / 10
		}
	}
	effects := carryOut(dearer)
	equal(t, "the last effect", effects[len(effects)-1].Summary, "Change offer Junior clinic: price €15.00 → €16.50")
	equal(t, "offers", asJSON(t, export(api.ConfigSectionOffers)), asJSON(t, dearer))

	second := export(api.ConfigSectionLocations, api.ConfigSectionResources)
	second.Locations[0].Key, second.Locations[0].Name = "north", new("North")
	for i, r := range second.Resources {
		second.Resources[i].Key, second.Resources[i].Location = "north-"+r.Key, new("north")
	}
	if n := len(carryOut(second)); n != 7 {
		t.Errorf("a location and six courts gave %d effects", n)
	}

	faulty := agent.Invoke(t, tools.ConfigApply.Tool,
		`{"document":{"offers":[{"key":"court-hire","prise":1,"form":"none"}]}}`).Refused(t, problems.ErrInvalidArguments)
	if len(faulty.Errors) != 2 || !strings.HasSuffix(faulty.Errors[1].Path, "/document/offers/0/form") {
		t.Errorf("want the unknown field and the unknown form, got %v", faulty.Errors)
	}
	narrowed := b.NewAgent(t, func(terms *account.Terms) { terms.Location = "north" })
	narrowed.Invoke(t, tools.ConfigExport.Tool, `{}`).Refused(t, problems.ErrScopeInsufficient)
}
