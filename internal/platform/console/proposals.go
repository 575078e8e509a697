package console

import (
	"errors"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/proposal"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

func listProposals(p *Page) error {
	in := api.ProposalsListInput{Cursor: tool.Optional(p.Form.Get("cursor"))}
	all := p.Form.Has("all")
	if !all {
		in.Status = new(api.ProposalStatusPending)
	}
	list, err := Call(p, tools.ProposalsList, in)
	if err != nil {
		return err
	}
	return p.Render("Proposals", proposalsPage(p, list, all))
}

// review is a proposal with the people around it.
type review struct {
	proposal.Review
	db.ConsoleProposalPeopleRow
}

func (r review) pending() bool { return r.Status == api.ProposalStatusPending }

func (r review) sandbox() bool { return tool.Value(r.Sandbox) }

func (r review) effectsTitle() string {
	switch {
	case r.pending():
		return "What would change"
	case r.Status == api.ProposalStatusExecuted && !r.sandbox():
		return "What changed"
	}
	return "What was asked for"
}

func showProposal(p *Page) (err error) {
	var r review
	if r.Review, err = p.Proposals.Review(p.Context(), p.Caller, p.R.PathValue("id")); err != nil {
		return err
	}
	if r.ConsoleProposalPeopleRow, err = p.queries(p.Caller).ConsoleProposalPeople(p.Context(), r.ID); err != nil {
		return err
	}
	return p.Render(p.titleOf(r.Capability), proposalPage(p, r))
}

func approveProposal(p *Page) error {
	decided, err := p.Proposals.Approve(p.Context(), p.Caller, p.R.PathValue("id"), p.Form.Get("digest"))
	if errors.Is(err, problems.ErrEffectsChanged) {
		err = problems.EffectsChanged("The business has changed since you looked, so nothing was done. These are the effects now. " +
			"Read them and decide again.")
	}
	if err != nil {
		return p.Retry(err, showProposal)
	}
	return p.Redirect(p.Path("proposals", decided.ID), "")
}

func rejectProposal(p *Page) error {
	decided, err := p.Proposals.Reject(p.Context(), p.Caller, p.R.PathValue("id"), p.Form.Get("reason"))
	if err != nil {
		return p.Retry(err, showProposal)
	}
	return p.Redirect(p.Path("proposals", decided.ID), "")
}

// titleOf returns a tool's title. The audit trail and old proposals can name one that is gone.
func (c *Console) titleOf(toolID string) string {
	if toolID == tools.ProposalsGroup.ID {
		// Its title speaks to the agent, of proposing.
		return "Several changes as one"
	}
	if h := c.Gate.Handler(toolID); h != nil {
		return h.Title
	}
	return "Unknown tool"
}

func lookOf(status api.ProposalStatus) (ui.Tone, string) {
	switch status {
	case api.ProposalStatusPending:
		return ui.Warn, "Waiting"
	case api.ProposalStatusExecuted:
		return ui.Good, "Approved"
	case api.ProposalStatusFailed:
		return ui.Bad, "Failed"
	}
	return ui.Plain, ui.Words(string(status))
}
