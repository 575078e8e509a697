// Package proposal keeps an agent's consequential calls until a person decides
// them. A proposal's effects come from running its capability and rolling back,
// so a preview cannot drift from the real thing.
package proposal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

const (
	// Lifetime is how long a proposal waits for a decision.
	Lifetime = 7 * 24 * time.Hour
	// MaxPending is how many of one grant's proposals can wait at once.
	MaxPending = 200
)

// Service makes, shows and decides proposals.
type Service struct {
	gate          *gate.Gate
	addedAsNeeded []string
}

// New returns the Service of a gate. addedAsNeeded names the subjects of records that a change adds
// only if they are missing, so that an approval holds when another change has added one meanwhile.
func New(g *gate.Gate, addedAsNeeded []string) *Service {
	return &Service{gate: g, addedAsNeeded: addedAsNeeded}
}

// Propose implements gate.Propose.
func (s *Service) Propose(ctx context.Context, call *tool.Call, h *tool.Handler, in any) (string, jsontext.Value, error) {
	pending, err := call.DB.ProposalCountPending(ctx, db.ProposalCountPendingParams{
		GrantID: call.Actor.ID, Sandbox: call.Sandbox, Now: call.Now,
	})
	if err != nil {
		return "", nil, err
	}
	if pending >= MaxPending {
		return "", nil, problems.TooManyProposals("This grant has %d proposals waiting.", pending)
	}
	outcome, err := gate.DryRun(ctx, call, h, in)
	if err == nil {
		err = gate.Charge(ctx, call, outcome.Money)
	}
	if err != nil {
		return "", nil, err
	}
	role, risk := s.stakes(h, in)
	params := db.ProposalCreateParams{
		ID: id.New("prp"), GrantID: call.Actor.ID, Capability: h.ID, Sandbox: call.Sandbox,
		Role: string(role), Reversible: risk.Reversible, IfWrong: risk.IfWrong,
		Summary: summarise(h.Tool, outcome.Effects), Money: outcome.Money, MoneyCounted: outcome.Money,
		Now: call.Now, ExpiresAt: call.Now.Add(Lifetime),
	}
	if params.Arguments, err = tool.Encode(in); err != nil {
		return "", nil, err
	}
	if params.Effects, err = tool.Encode(outcome.Effects); err != nil {
		return "", nil, err
	}
	row, err := call.DB.ProposalCreate(ctx, params)
	if err != nil {
		return "", nil, err
	}
	proposal, err := s.describe(call, row)
	if err != nil {
		return "", nil, err
	}
	result, err := tool.Encode(api.Proposed{Proposal: proposal, NextStep: fmt.Sprintf(
		"Nothing has changed yet. Ask the person to approve or reject it at %s , then call %s with the id %s to see the outcome.",
		proposal.ReviewURL, tools.ProposalsGet.ID, row.ID)})
	return row.ID, result, err
}

func summarise(t *tool.Tool, effects []api.Effect) string {
	switch len(effects) {
	case 0:
		return t.Title + ": nothing would change"
	case 1:
		return effects[0].Summary
	default:
		return fmt.Sprintf("%s (and %d more)", effects[0].Summary, len(effects)-1)
	}
}

// ReviewURL is the console's page of a proposal.
func (s *Service) ReviewURL(slug, proposalID string) string {
	return s.gate.BaseURL + s.gate.ProposalPath(slug, proposalID)
}

func statusAt(stored string, expiresAt, now time.Time) api.ProposalStatus {
	if status := api.ProposalStatus(stored); status != api.ProposalStatusPending || expiresAt.After(now) {
		return status
	}
	return api.ProposalStatusExpired
}

func (s *Service) describe(call *tool.Call, row db.Proposal) (api.Proposal, error) {
	zone := call.Tenant.Zone
	p := api.Proposal{
		ID: row.ID, Capability: row.Capability, Status: statusAt(row.Status, row.ExpiresAt, call.Now), Summary: row.Summary,
		Risk:      api.Risk{Reversible: row.Reversible, IfWrong: row.IfWrong},
		Money:     api.ProposalMoney{Amount: row.Money, Currency: call.Tenant.Currency},
		CreatedAt: row.CreatedAt.In(zone), ExpiresAt: row.ExpiresAt.In(zone), DecidedAt: civil.InZone(row.DecidedAt, zone),
		ReviewURL: s.ReviewURL(call.Tenant.Slug, row.ID), Result: row.Result, Reason: row.Reason,
	}
	if row.Sandbox {
		p.Sandbox = new(true)
	}
	if p.Status == api.ProposalStatusExpired && p.DecidedAt == nil {
		p.DecidedAt = &p.ExpiresAt
	}
	err := json.Unmarshal(row.Effects, &p.Effects)
	if err == nil && row.Problem != nil {
		err = json.Unmarshal(row.Problem, &p.Problem)
	}
	return p, err
}

// find reads a proposal that the caller may see: a grant its own, and a person any of the business's.
func find(
	ctx context.Context, call *tool.Call, read func(context.Context, string) (db.Proposal, error), proposalID string,
) (db.Proposal, error) {
	row, err := read(ctx, proposalID)
	if errors.Is(err, pgx.ErrNoRows) || err == nil && call.Actor.Kind == tool.ActorGrant && row.GrantID != call.Actor.ID {
		return db.Proposal{}, problems.NotFound("There is no such proposal.")
	}
	return row, err
}

// lockPending locks a proposal that has not been decided.
func lockPending(ctx context.Context, call *tool.Call, proposalID string) (db.Proposal, error) {
	row, err := find(ctx, call, call.DB.ProposalLock, proposalID)
	if status := statusAt(row.Status, row.ExpiresAt, call.Now); err == nil && status != api.ProposalStatusPending {
		err = problems.ProposalState("The proposal is already %s.", status)
	}
	return row, err
}

// settle gives a proposal its status, stores it and describes it.
func (s *Service) settle(ctx context.Context, call *tool.Call, row db.Proposal, status api.ProposalStatus) (api.Proposal, error) {
	if row.Status = string(status); status != api.ProposalStatusPending {
		row.DecidedAt, row.DecidedBy = &call.Now, &call.Actor.ID
	}
	if err := call.DB.ProposalSave(ctx, db.ProposalSaveParams{
		ID: row.ID, Summary: row.Summary, Effects: row.Effects, Money: row.Money, MoneyCounted: row.MoneyCounted, Status: row.Status,
		DecidedAt: row.DecidedAt, DecidedBy: row.DecidedBy, Result: row.Result, Problem: row.Problem, Reason: row.Reason,
	}); err != nil {
		return api.Proposal{}, err
	}
	return s.describe(call, row)
}
