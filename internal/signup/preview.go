package signup

import (
	"context"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/tool"
)

func canPreview(c db.Conversation) error {
	switch {
	case c.Previews >= maxPreviews:
		return problems.ConciergeLimit("This conversation has had its %d previews.", maxPreviews)
	case c.Turns == 0 && c.Starter == "":
		return problems.ConciergeState("There is nothing to draft from: relay what the owner says, or choose a starter.")
	}
	return nil
}

func (d *dispatcher) ConversationPreview(
	ctx context.Context, call *tool.Call, in api.ConversationPreviewInput,
) (out api.ConversationPreviewOutput, err error) {
	c, err := d.changeable(ctx, call.Now, in.ConversationID, in.Secret, canPreview)
	if err != nil {
		return out, err
	}
	var wrong faults
	if in.BusinessName != nil {
		wrong.add("/businessName", checkName(*in.BusinessName))
	}
	if err := wrong.err(); err != nil {
		return out, err
	}
	if in.BusinessName != nil {
		c.BusinessName = *in.BusinessName
	}
	preview := db.ConversationCountPreviewParams{ID: c.ID, Email: account.FoldEmail(in.Email), BusinessName: c.BusinessName}
	draft, err := d.draft(ctx, c)
	if err != nil {
		return out, err
	}
	drafted := c
	c, err = d.change(ctx, c.ID, canPreview, func(t step, c db.Conversation) (db.Conversation, error) {
		if err := t.ConversationCountPreview(ctx, preview); err != nil {
			return c, err
		}
		return t.keepDraft(ctx, drafted, draft)
	})
	next := d.conversationStep(c, call.Now)
	if draft.Degraded {
		next = degradedStep + next
	}
	return api.ConversationPreviewOutput{
		Source: api.ConversationPreviewOutputSource(draft.Source), Degraded: draft.Degraded, Starter: draft.Starter, Blueprint: c.Blueprint,
		Assumed: draft.Assumed, ToDo: draft.ToDo, State: d.stateOf(c, call.Now), NextStep: next,
	}, err
}

func (d *dispatcher) ConversationStarter(
	ctx context.Context, call *tool.Call, in api.ConversationStarterInput,
) (out api.ConversationStarterOutput, err error) {
	canTie := func(c db.Conversation) error {
		var wrong faults
		if wrong.add("/starter", checkStarter(in.Starter)); wrong == nil && c.DemoSlug != "" && c.Starter != in.Starter {
			return problems.ConciergeState("The demo has been built from %s, and a conversation has only one.", c.Starter)
		}
		return wrong.err()
	}
	c, err := d.changeable(ctx, call.Now, in.ConversationID, in.Secret, canTie)
	if err != nil {
		return out, err
	}
	c, err = d.change(ctx, c.ID, canTie, func(t step, c db.Conversation) (db.Conversation, error) {
		c, err := t.ConversationSetStarter(ctx, db.ConversationSetStarterParams{ID: c.ID, Starter: in.Starter})
		if err != nil || concierge.Source(c.BlueprintSource) != concierge.FromStarter || c.BlueprintStarter == c.Starter {
			return c, err
		}
		// The preview was fitted to a starter that the owner has just turned down.
		draft, err := draftBy(ctx, d.free, c)
		if err != nil {
			return c, err
		}
		return t.keepDraft(ctx, c, draft)
	})
	return api.ConversationStarterOutput{State: d.stateOf(c, call.Now), NextStep: d.conversationStep(c, call.Now)}, err
}

func draftBy(ctx context.Context, by *concierge.Concierge, c db.Conversation) (concierge.Draft, error) {
	talk, err := talkOf(c)
	if err != nil {
		return concierge.Draft{}, err
	}
	return by.Draft(ctx, talk, c.BusinessName), nil
}

// draftOf returns a conversation's blueprint, or if it has none, what a free preview would give.
func (s *Service) draftOf(ctx context.Context, c db.Conversation) (concierge.Draft, error) {
	if c.Blueprint == nil {
		return draftBy(ctx, s.free, c)
	}
	draft := concierge.Draft{Starter: c.BlueprintStarter, Source: concierge.Source(c.BlueprintSource), Assumed: c.Assumed, ToDo: c.ToDo}
	err := json.Unmarshal(c.Blueprint, &draft.Document)
	return draft, err
}

// keepDraft stores a draft that was made from c.
func (t step) keepDraft(ctx context.Context, c db.Conversation, draft concierge.Draft) (db.Conversation, error) {
	blueprint, err := tool.Encode(draft.Document)
	if err != nil {
		return c, err
	}
	return t.ConversationSetBlueprint(ctx, db.ConversationSetBlueprintParams{
		ID: c.ID, Blueprint: blueprint, Starter: draft.Starter, Source: string(draft.Source), Turns: c.Turns,
		Assumed: draft.Assumed, ToDo: draft.ToDo,
	})
}
