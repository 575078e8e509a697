package proposal

import (
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// Adapt has a group's steps decoded with it.
func (s *Service) Adapt(h *tool.Handler) {
	if h.Tool == tools.ProposalsGroup.Tool {
		h.Decode = s.decodeGroup
	}
}

// ProposalsGet gives one proposal.
func (s *Service) ProposalsGet(ctx context.Context, call *tool.Call, in api.ProposalsGetInput) (out api.ProposalResult, err error) {
	row, err := find(ctx, call, call.DB.ProposalGet, in.ID)
	if err == nil {
		out.Proposal, err = s.describe(call, row)
	}
	return out, err
}

// ProposalsWithdraw takes back a pending proposal.
func (s *Service) ProposalsWithdraw(
	ctx context.Context, call *tool.Call, in api.ProposalsWithdrawInput,
) (out api.ProposalResult, err error) {
	row, err := lockPending(ctx, call, in.ID)
	if err == nil && call.Actor.Kind != tool.ActorGrant {
		err = mayDecide(call.Caller, row)
	}
	if err != nil {
		return out, err
	}
	call.Report(api.Effect{Action: api.EffectActionCancel, Subject: "proposal", ID: &row.ID, Summary: "Withdraw the proposal: " + row.Summary})
	out.Proposal, err = s.settle(ctx, call, row, api.ProposalStatusWithdrawn)
	return out, err
}

var storedStatuses = []string{
	string(api.ProposalStatusPending), string(api.ProposalStatusExecuted), string(api.ProposalStatusRejected),
	string(api.ProposalStatusWithdrawn), string(api.ProposalStatusExpired), string(api.ProposalStatusFailed),
}

// ProposalsList lists a grant's own proposals, and for a person, every grant's.
func (s *Service) ProposalsList(ctx context.Context, call *tool.Call, in api.ProposalsListInput) (out api.ProposalsListOutput, err error) {
	// No id sorts after a tilde.
	params := db.ProposalListParams{Stored: storedStatuses, Waiting: true, Lapsed: true, BeforeID: "~", Now: call.Now, PageSize: *in.Limit + 1}
	if call.Actor.Kind == tool.ActorGrant {
		params.GrantID = call.Actor.ID
	}
	if in.Status != nil {
		params.Stored = []string{string(*in.Status)}
		params.Waiting, params.Lapsed = *in.Status == api.ProposalStatusPending, *in.Status == api.ProposalStatusExpired
		if params.Lapsed {
			params.Stored = append(params.Stored, string(api.ProposalStatusPending))
		}
	}
	if err := page.Read(in.Cursor, &params.BeforeID); err != nil {
		return out, err
	}
	rows, err := call.DB.ProposalList(ctx, params)
	rows, out.NextCursor = page.Cut(rows, *in.Limit, func(row db.ProposalListRow) []any { return []any{row.ID} })
	for _, row := range rows {
		out.Items = append(out.Items, api.ProposalsListItem{
			ID: row.ID, Capability: row.Capability, Status: statusAt(row.Status, row.ExpiresAt, call.Now), Summary: row.Summary,
			ClientName: row.ClientName, Money: row.Money, Sandbox: row.Sandbox,
			CreatedAt: row.CreatedAt.In(call.Tenant.Zone), ExpiresAt: row.ExpiresAt.In(call.Tenant.Zone),
			ReviewURL: s.ReviewURL(call.Tenant.Slug, row.ID),
		})
	}
	return out, err
}
