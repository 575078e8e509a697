package signup

import (
	"cmp"
	"context"
	"crypto/subtle"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/tool"
)

func (d *dispatcher) ConversationOpen(
	ctx context.Context, call *tool.Call, in api.ConversationOpenInput,
) (out api.ConversationOpenOutput, err error) {
	if d.concierge.Mode() == concierge.Off {
		return out, problems.ConciergeClosed("The concierge is switched off.")
	}
	var wrong faults
	wrong.add("/clientName", checkName(in.ClientName))
	if in.Starter != nil {
		wrong.add("/starter", checkStarter(*in.Starter))
	}
	if err := wrong.err(); err != nil {
		return out, err
	}
	if err := d.limiters.conversations.check(ctx, d.address, call.Now); err != nil {
		return out, err
	}
	greeting := d.free.Reply(ctx, concierge.Conversation{Starter: tool.Value(in.Starter)})
	transcript, err := tool.Encode([]api.ConversationTurn{{Role: api.ConversationTurnRoleConcierge, Text: greeting.Text}})
	if err != nil {
		return out, err
	}
	secret := id.Secret("cvs")
	c, err := d.db.ConversationOpen(ctx, db.ConversationOpenParams{
		ID: id.New("conv"), SecretHash: id.Hash(secret), ClientName: in.ClientName, Starter: tool.Value(in.Starter),
		Transcript: transcript, Ready: greeting.Ready, ExpiresAt: call.Now.Add(conversationLifetime),
	})
	return api.ConversationOpenOutput{
		ConversationID: c.ID, Secret: secret, Reply: greeting.Text, State: d.stateOf(c, call.Now), NextStep: d.conversationStep(c, call.Now),
	}, err
}

func (d *dispatcher) ConversationSay(
	ctx context.Context, call *tool.Call, in api.ConversationSayInput,
) (out api.ConversationSayOutput, err error) {
	hasTurn := func(c db.Conversation) error {
		if c.Turns >= maxTurns {
			return problems.ConciergeLimit("This conversation has had its %d messages.", maxTurns)
		}
		return nil
	}
	c, err := d.changeable(ctx, call.Now, in.ConversationID, in.Secret, hasTurn)
	if err != nil {
		return out, err
	}
	if strings.TrimSpace(in.Text) == "" {
		return out, faults{{Path: "/text", Expected: "the owner's words, not only spaces"}}.err()
	}
	talk, err := talkOf(c)
	if err != nil {
		return out, err
	}
	talk.Turns = append(talk.Turns, concierge.Turn{Owner: true, Text: in.Text})
	reply, err := d.reply(ctx, c.ID, talk)
	if err != nil {
		return out, err
	}
	turns, err := tool.Encode([]api.ConversationTurn{
		{Role: api.ConversationTurnRoleOwner, Text: in.Text}, {Role: api.ConversationTurnRoleConcierge, Text: reply.Text},
	})
	if err != nil {
		return out, err
	}
	c, err = d.change(ctx, c.ID, hasTurn, func(t step, c db.Conversation) (db.Conversation, error) {
		return t.ConversationSay(ctx, db.ConversationSayParams{ID: c.ID, Turns: turns, Ready: reply.Ready})
	})
	return api.ConversationSayOutput{
		Reply: reply.Text, Ready: reply.Ready, State: d.stateOf(c, call.Now), NextStep: d.conversationStep(c, call.Now),
	}, err
}

func (d *dispatcher) ConversationState(
	ctx context.Context, call *tool.Call, in api.ConversationStateInput,
) (out api.ConversationStateOutput, err error) {
	c, err := d.conversationOf(ctx, call.Now, in.ConversationID, in.Secret)
	if err != nil {
		return out, err
	}
	state := d.stateOf(c, call.Now)
	out = api.ConversationStateOutput{
		ConversationID: c.ID, Blueprint: c.Blueprint, Demo: state.Demo, TurnsRemaining: state.TurnsRemaining,
		State: state, NextStep: d.conversationStep(c, call.Now),
	}
	return out, json.Unmarshal(c.Transcript, &out.Transcript)
}

// conversationOf returns the conversation that a secret opens. It outlasts its
// seven days for as long as its demo does, or the demo could not be kept.
func (s *Service) conversationOf(ctx context.Context, now time.Time, conversationID, secret string) (db.Conversation, error) {
	denied := problems.ConversationDenied("No conversation has that conversationId and secret.")
	c, err := s.db.ConversationGet(ctx, conversationID)
	switch {
	case err != nil:
		return c, missing(err, denied)
	case subtle.ConstantTimeCompare(c.SecretHash, id.Hash(secret)) != 1:
		return c, denied
	case hasDemo(c, now):
		return c, nil
	}
	return c, checkCurrent(c, now)
}

func checkCurrent(c db.Conversation, now time.Time) error {
	if !now.Before(c.ExpiresAt) {
		return problems.ConversationExpired("This conversation ended %.0f days after it was opened.", conversationLifetime.Hours()/24)
	}
	return nil
}

func checkUnfrozen(c db.Conversation) error {
	if c.FrozenAt != nil {
		return problems.ConciergeState("A business has been made from this conversation, so it takes nothing more.")
	}
	return nil
}

// A rule says why a conversation does not allow a step. It is applied before the
// slow part of the step, and again under the lock.
type rule func(db.Conversation) error

func (r rule) check(c db.Conversation, now time.Time) error {
	return cmp.Or(checkCurrent(c, now), checkUnfrozen(c), r(c))
}

// changeable is conversationOf for a step that will go on to change it.
func (s *Service) changeable(ctx context.Context, now time.Time, conversationID, secret string, r rule) (db.Conversation, error) {
	c, err := s.conversationOf(ctx, now, conversationID, secret)
	if err != nil {
		return c, err
	}
	return c, r.check(c, now)
}

// change runs fn on the locked conversation, if the rule still allows it.
func (s *Service) change(
	ctx context.Context, conversationID string, r rule, fn func(step, db.Conversation) (db.Conversation, error),
) (c db.Conversation, err error) {
	err = s.inTx(ctx, func(t step) (err error) {
		if c, err = t.ConversationLock(ctx, conversationID); err != nil {
			return err
		}
		if err = r.check(c, t.now); err == nil {
			c, err = fn(t, c)
		}
		return err
	})
	return c, err
}

// talkOf returns a conversation as the concierge takes it.
func talkOf(c db.Conversation) (concierge.Conversation, error) {
	var transcript []api.ConversationTurn
	err := json.Unmarshal(c.Transcript, &transcript)
	talk := concierge.Conversation{Starter: c.Starter}
	for _, turn := range transcript {
		talk.Turns = append(talk.Turns, concierge.Turn{Owner: turn.Role == api.ConversationTurnRoleOwner, Text: turn.Text})
	}
	return talk, err
}

func (s *Service) stateOf(c db.Conversation, now time.Time) api.ConversationState {
	return api.ConversationState{
		Starter: tool.Optional(c.Starter), Ready: c.Ready || c.Starter != "", Previewed: c.Blueprint != nil, Frozen: c.FrozenAt != nil,
		TurnsRemaining: maxTurns - c.Turns, PreviewsRemaining: maxPreviews - c.Previews, Demo: s.demoOf(c, now), ExpiresAt: c.ExpiresAt,
	}
}
