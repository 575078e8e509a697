package signup

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"strings"
	"time"
	"unicode"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// An address is mailed once in cooldown, and an inbox mailsPerDay times in any 24 hours.
const (
	cooldown    = time.Minute
	mailsPerDay = 5
)

func (d *dispatcher) SignupStart(ctx context.Context, call *tool.Call, in api.SignupStartInput) (out api.SignupStartOutput, err error) {
	var wrong faults
	wrong.add("/businessName", checkName(in.BusinessName))
	wrong.add("/slug", account.CheckSlug(in.Slug))
	wrong.add("/clientName", checkName(in.ClientName))
	if err := wrong.err(); err != nil {
		return out, err
	}
	if in.ConversationID != nil || in.Secret != nil {
		if err := d.checkSeed(ctx, call.Now, tool.Value(in.ConversationID), tool.Value(in.Secret)); err != nil {
			return out, err
		}
	}
	if err := d.limiters.signups.check(ctx, d.address, call.Now); err != nil {
		return out, err
	}
	token, email := id.Secret("sgat"), account.FoldEmail(in.Email)
	var row db.Signup
	err = d.inTx(ctx, func(t step) (err error) {
		row, err = t.start(ctx, db.SignupAddParams{
			ID: id.New("su"), TokenHash: id.Hash(token), Email: email, Inbox: account.Inbox(email), Slug: in.Slug,
			BusinessName: strings.TrimSpace(in.BusinessName), ClientName: strings.TrimSpace(in.ClientName),
			ConversationID: in.ConversationID, Now: t.now, ExpiresAt: t.now.Add(Lifetime),
		})
		return err
	})
	return api.SignupStartOutput{
		SignupID: row.ID, AgentToken: token, ConversationID: row.ConversationID, Status: d.stageOf(row),
		CardRequired: d.CardRequired(), ExpiresAt: row.ExpiresAt, NextStep: d.signupStep(row, ""),
	}, err
}

// checkSeed says why no business can be made from a conversation.
func (s *Service) checkSeed(ctx context.Context, now time.Time, conversationID, secret string) error {
	c, err := s.conversationOf(ctx, now, conversationID, secret)
	if err == nil && c.Blueprint == nil && c.Starter == "" {
		return problems.ConciergeState("The conversation has neither a preview nor a starter to make the business from.")
	}
	return cmp.Or(err, checkUnfrozen(c))
}

func (t step) start(ctx context.Context, add db.SignupAddParams) (row db.Signup, err error) {
	if err := t.SignupTakeTurn(ctx, add.Inbox); err != nil {
		return row, err
	}
	confirmed, err := t.SignupEmailConfirmed(ctx, db.SignupEmailConfirmedParams{Email: add.Email, Inbox: add.Inbox, Now: t.now})
	if err != nil {
		return row, err
	}
	if confirmed {
		return row, problems.SignupEmailConfirmed("That email has already been confirmed for another signup.")
	}
	if err := t.checkCooldown(ctx, add.Email, add.Inbox); err != nil {
		return row, err
	}
	if err := t.claimSlug(ctx, add.ID, add.Slug); err != nil {
		return row, err
	}
	if row, err = t.SignupAdd(ctx, add); err != nil {
		return row, err
	}
	if add.ConversationID != nil {
		if err := t.DemoPutOff(ctx, db.DemoPutOffParams{ID: *add.ConversationID, Now: t.now, Until: add.ExpiresAt}); err != nil {
			return row, err
		}
	}
	return row, postgres.Enqueue(ctx, t.tx, confirmationJob{SignupID: row.ID}, nil)
}

func (t step) checkCooldown(ctx context.Context, email, inbox string) error {
	recent, err := t.SignupListRecent(ctx, db.SignupListRecentParams{Inbox: inbox, Since: t.now.Add(-day)})
	if err != nil {
		return err
	}
	var retryAt time.Time
	for _, earlier := range recent {
		if earlier.Email == email {
			retryAt = earlier.CreatedAt.Add(cooldown)
		}
	}
	if len(recent) >= mailsPerDay {
		if freed := recent[len(recent)-mailsPerDay].CreatedAt.Add(day); freed.After(retryAt) {
			retryAt = freed
		}
	}
	wait := retryAt.Sub(t.now)
	if wait <= 0 {
		return nil
	}
	return problems.SignupCooldown(api.SignupCooldownMembers{RetryAt: retryAt},
		"That inbox has been mailed too recently or too often. It can be mailed again in %.0f s.", math.Ceil(wait.Seconds())).After(wait)
}

// claimSlug checks that a slug is free, and keeps other signups from it until the transaction ends.
func (t step) claimSlug(ctx context.Context, signupID, slug string) error {
	if err := t.SignupTakeTurn(ctx, slug); err != nil {
		return err
	}
	taken, err := t.SignupSlugTaken(ctx, db.SignupSlugTakenParams{ID: signupID, Slug: slug, Now: t.now})
	if err == nil && taken {
		return problems.TenantSlugTaken("The address %s is taken.", slug)
	}
	return err
}

var linkLike = regexp.MustCompile(`(?i)://|\bwww\.|\.[a-z]{2,}/`)

// checkName returns what was expected of a name that a stranger's agent puts in
// front of a person. It must not pass for a line or a link of Lattice's own.
func checkName(name string) error {
	misleads := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }
	shows := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	if !strings.ContainsFunc(name, shows) || strings.ContainsFunc(name, misleads) || linkLike.MatchString(name) {
		return errors.New("a name on one line, with no link in it")
	}
	return nil
}
