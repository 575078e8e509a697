package signup

import (
	"context"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/signup/concierge"
)

// Budget is the concierge's daily spending cap, exact across replicas. What a
// killed process had reserved stays counted, which errs towards spending less.
type Budget struct {
	DB  *db.Queries
	Now func() time.Time
	// DailyCap is in millionths of a US dollar.
	DailyCap int64
}

// Reserve implements concierge.Budget.
func (b Budget) Reserve(ctx context.Context, limit int64) (func(context.Context, int64) error, error) {
	today := gate.Day(b.Now())
	reserved, err := b.DB.SpendingReserve(ctx, db.SpendingReserveParams{Day: today, Amount: int(limit), Cap: int(b.DailyCap)})
	if err != nil {
		return nil, err
	}
	if reserved == 0 {
		return nil, concierge.ErrOverBudget
	}
	return func(ctx context.Context, spent int64) error {
		return b.DB.SpendingAdjust(ctx, db.SpendingAdjustParams{Day: today, Change: int(spent - limit)})
	}, nil
}

// reply and draft count a question to the model before they ask it. A turn is
// counted only when it is kept, so calls that race or hang up could otherwise spend
// the day's budget on one conversation. Past the count, free mode stands in.

func (s *Service) reply(ctx context.Context, conversationID string, talk concierge.Conversation) (concierge.Reply, error) {
	if s.concierge.Mode() == concierge.Model {
		counted, err := s.db.ConversationCountModelReply(ctx, db.ConversationCountModelReplyParams{ID: conversationID, Most: maxTurns})
		if err != nil || counted == 0 {
			return s.free.Reply(ctx, talk), err
		}
	}
	return s.concierge.Reply(ctx, talk), nil
}

func (s *Service) draft(ctx context.Context, c db.Conversation) (concierge.Draft, error) {
	if s.concierge.Mode() == concierge.Model && c.Turns > 0 {
		counted, err := s.db.ConversationCountModelDraft(ctx, db.ConversationCountModelDraftParams{ID: c.ID, Most: maxPreviews})
		if err != nil {
			return concierge.Draft{}, err
		}
		if counted == 0 {
			draft, err := draftBy(ctx, s.free, c)
			draft.Degraded = true
			return draft, err
		}
	}
	return draftBy(ctx, s.concierge, c)
}
