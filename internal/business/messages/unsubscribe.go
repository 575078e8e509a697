package messages

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/tool"
)

// CommunicationsGetSubscription says whether a link's address gets written messages.
func (Handlers) CommunicationsGetSubscription(
	ctx context.Context, call *tool.Call, in api.CommunicationsGetSubscriptionInput,
) (api.Subscription, error) {
	unsubscribed, err := call.DB.UnsubscribeLinkGet(ctx, id.Hash(in.Token))
	return api.Subscription{Subscribed: !unsubscribed}, explainLink(err)
}

// CommunicationsSetSubscription is the only way to stop or restart written messages: a business can do neither.
func (Handlers) CommunicationsSetSubscription(
	ctx context.Context, call *tool.Call, in api.CommunicationsSetSubscriptionInput,
) (api.Subscription, error) {
	out := api.Subscription{Subscribed: in.Subscribed}
	address, err := call.DB.UnsubscribeLinkLock(ctx, id.Hash(in.Token))
	if err != nil {
		return out, explainLink(err)
	}
	if in.Subscribed {
		return out, call.DB.UnsubscribeDelete(ctx, address)
	}
	return out, call.DB.UnsubscribeCreate(ctx, db.UnsubscribeCreateParams{Address: address, Now: call.Now})
}

// unsubscribedAmong returns a test of whether one of these addresses, however it is spelt, has unsubscribed.
func unsubscribedAmong(ctx context.Context, q *db.Queries, emails ...string) (func(email string) bool, error) {
	keys := make([]string, len(emails))
	for i, email := range emails {
		keys[i] = mailbox.Key(email)
	}
	found, err := q.UnsubscribeList(ctx, keys)
	return func(email string) bool { return slices.Contains(found, mailbox.Key(email)) }, err
}

func explainLink(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return problems.NotFound("This link is not from any message of this business.")
	}
	return err
}
