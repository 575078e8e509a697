package proposal

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// MaxReason is the longest reason for a rejection, in characters.
const MaxReason = 2000

// Review is a proposal as the person who decides it sees it.
type Review struct {
	api.Proposal
	GrantID, ClientName string
	// Role is the least role that may decide.
	Role tool.Role
	// Digest is what to give Approve.
	Digest string
}

// Review reads a proposal for a person.
func (s *Service) Review(ctx context.Context, who tool.Caller, proposalID string) (Review, error) {
	call := &tool.Call{Now: s.gate.Now(), Caller: who, DB: db.New(s.gate.DB.Scoped(who.Scope()))}
	row, err := find(ctx, call, call.DB.ProposalGet, proposalID)
	if err != nil {
		return Review{}, err
	}
	grant, err := call.DB.GateGrant(ctx, row.GrantID)
	if err != nil {
		return Review{}, err
	}
	p, err := s.describe(call, row)
	return Review{Proposal: p, GrantID: grant.ID, ClientName: grant.ClientName, Role: tool.Role(row.Role), Digest: Digest(p.Effects)}, err
}

func mayDecide(who tool.Caller, row db.Proposal) error {
	if who.Actor.Kind != tool.ActorOperator || !who.Actor.Role.Covers(tool.Role(row.Role)) {
		return problems.RoleInsufficient("Only a person with the role %s can decide this proposal.", row.Role)
	}
	return nil
}

// Reject turns a proposal down. The agent can read the reason, which may be empty.
func (s *Service) Reject(ctx context.Context, who tool.Caller, proposalID, reason string) (p api.Proposal, err error) {
	if reason = strings.TrimSpace(reason); utf8.RuneCountInString(reason) > MaxReason || !utf8.ValidString(reason) ||
		strings.ContainsRune(reason, 0) {
		return p, problems.InvalidArguments("The reason must be plain text of at most %d characters.", MaxReason)
	}
	err = s.gate.InTx(ctx, who, func(call *tool.Call) error {
		row, err := lockPending(ctx, call, proposalID)
		if err == nil {
			err = mayDecide(who, row)
		}
		if err != nil {
			return err
		}
		if reason != "" {
			row.Reason = &reason
		}
		if p, err = s.settle(ctx, call, row, api.ProposalStatusRejected); err != nil {
			return err
		}
		return call.Audit(ctx, "proposal.reject", tool.OutcomeOK, row.ID)
	})
	return p, err
}

// Approve runs a proposal once, as its grant, against the business as it is now,
// and returns it: executed, failed, or expired if its grant has ended. If its
// effects no longer have that digest, nothing runs, and it returns the proposal,
// still pending and with the new effects, and the problem effects-changed.
func (s *Service) Approve(ctx context.Context, who tool.Caller, proposalID, digest string) (p api.Proposal, err error) {
	err = s.gate.InTx(ctx, who, func(call *tool.Call) error {
		row, err := find(ctx, call, call.DB.ProposalGet, proposalID)
		if err == nil {
			err = mayDecide(who, row)
		}
		if err != nil {
			return err
		}
		// The grant is locked before the proposal, as it is by a revocation.
		grant, err := gate.LockGrant(ctx, call.DB, row.GrantID)
		if err != nil {
			return err
		}
		if row, err = lockPending(ctx, call, proposalID); err != nil {
			return err
		}
		status := api.ProposalStatusExpired
		if grant.Live(call.Now) {
			agent := gate.NewCall(call.Tx, grant.Caller(who.Via, row.Sandbox), call.Now)
			if status, err = s.execute(ctx, agent, &row, digest); err != nil {
				return err
			}
		} else {
			row.Reason = new("Its grant had ended.")
		}
		if p, err = s.settle(ctx, call, row, status); err != nil {
			return err
		}
		return call.Audit(ctx, "proposal.approve", outcomeOf(p), row.ID)
	})
	if err == nil && p.Status == api.ProposalStatusPending {
		err = problems.EffectsChanged("The business has changed since these effects were shown, so nothing was done.")
	}
	return p, err
}

func outcomeOf(p api.Proposal) string {
	switch {
	case p.Problem != nil:
		return p.Problem.Code
	case p.Status == api.ProposalStatusPending:
		return problems.ErrEffectsChanged.Code
	case p.Status == api.ProposalStatusExpired:
		return problems.ErrProposalState.Code
	}
	return tool.OutcomeOK
}

// execute runs a proposal as its agent, notes the outcome in row, and returns its
// status. A refusal makes it failed. Any other error, such as a time-out, is
// returned, and the proposal can be approved again.
func (s *Service) execute(ctx context.Context, agent *tool.Call, row *db.Proposal, digest string) (api.ProposalStatus, error) {
	if err := postgres.Confine(ctx, agent.Tx, agent.Scope()); err != nil {
		return "", err
	}
	approved, err := s.approval(row.Effects, digest)
	if err != nil {
		return "", err
	}
	outcome, h, err := s.attempt(ctx, agent, row, approved)
	if p, refused := errors.AsType[*problem.Problem](err); refused && p.Status < 500 {
		row.Problem, err = tool.Encode(p.At(s.gate.BaseURL))
		return api.ProposalStatusFailed, err
	}
	if err != nil {
		return "", err
	}
	row.Summary, row.Money = summarise(h.Tool, outcome.Effects), outcome.Money
	if row.Effects, err = tool.Encode(outcome.Effects); err != nil || !approved(outcome.Effects) {
		return api.ProposalStatusPending, err
	}
	row.Result, row.MoneyCounted = gate.Marked(outcome.Result, agent.Sandbox), max(row.MoneyCounted, outcome.Money)
	return api.ProposalStatusExecuted, nil
}

// attempt keeps the change only if it is the one that was shown, is within the money ceiling, and is no sandbox's.
func (s *Service) attempt(
	ctx context.Context, agent *tool.Call, row *db.Proposal, approved func([]api.Effect) bool,
) (gate.Outcome, *tool.Handler, error) {
	h, in, err := s.gate.Prepare(agent.Caller, row.Capability, row.Arguments)
	if p, ok := errors.AsType[*problem.Problem](err); ok && p.Is(problems.ErrInvalidArguments) {
		p.Detail = "The capability has changed since this was proposed, and no longer takes these arguments."
	}
	if err != nil {
		return gate.Outcome{}, nil, err
	}
	var overCeiling error
	outcome, err := gate.Try(ctx, agent, h, in, func(o gate.Outcome) bool {
		if !approved(o.Effects) {
			return false
		}
		overCeiling = gate.Charge(ctx, agent, o.Money-row.MoneyCounted)
		return overCeiling == nil && !agent.Sandbox
	})
	return outcome, h, cmp.Or(err, overCeiling)
}
