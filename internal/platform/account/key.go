package account

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/tool"
)

// endingLength is how much of a key is kept to tell it by: 16 of its 256 bits.
const endingLength = 4

// Key is a grant with a new API key, which is never shown again.
type Key struct {
	Grant  db.Grant
	APIKey string
}

// CreateKey is CreateGrant and then NewKey.
func CreateKey(ctx context.Context, call *tool.Call, terms Terms) (key Key, err error) {
	if key.Grant, err = CreateGrant(ctx, call, terms); err == nil {
		key.APIKey, err = NewKey(ctx, call, key.Grant.ID)
	}
	return key, err
}

// NewKey returns a new API key of a grant, of which only the hash and the ending are kept.
// It works for as long as the operator who is calling could make another.
func NewKey(ctx context.Context, call *tool.Call, grantID string) (string, error) {
	if _, err := holdLive(ctx, call, grantID); err != nil {
		return "", err
	}
	key := id.Secret("lk")
	ending := key[len(key)-endingLength:]
	err := call.DB.KeyAdd(ctx, db.KeyAddParams{Hash: id.Hash(key), GrantID: grantID, Now: call.Now, MadeBy: call.Actor.ID, Ending: ending})
	if err != nil {
		return "", err
	}
	return key, record(ctx, call, KeyMade, grantID, KeyName(ending))
}

// KeyName is what a person knows a key by. Keys from before endings were kept have none.
func KeyName(ending string) string {
	if ending == "" {
		return "An earlier key"
	}
	return "Key ending " + ending
}

// EndKey ends the grant's key that has that hash, and no other. Its next call is refused.
func EndKey(ctx context.Context, call *tool.Call, grantID string, hash []byte) error {
	if _, err := holdLive(ctx, call, grantID); err != nil {
		return err
	}
	return endKey(ctx, call, db.KeyDeleteParams{GrantID: grantID, Hash: hash}, "")
}

func endKey(ctx context.Context, call *tool.Call, key db.KeyDeleteParams, why string) error {
	ending, err := call.DB.KeyDelete(ctx, key)
	if errors.Is(err, pgx.ErrNoRows) {
		return problems.NotFound("That key has ended already.")
	}
	if err != nil {
		return err
	}
	return record(ctx, call, KeyEnded, key.GrantID, KeyName(ending)+why)
}

// endUnmanagedKeys follows a change to an operator. A key acts with the role of its grant's
// giver, so it must end both when its maker is removed or demoted and when the giver is promoted.
func endUnmanagedKeys(ctx context.Context, call *tool.Call, operatorID string) error {
	keys, err := call.DB.KeyListMadeForOthers(ctx, operatorID)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if !key.MakerLeft && roleManages(tool.Role(key.MakerRole), tool.Role(key.GiverRole)) {
			continue
		}
		err := endKey(ctx, call, db.KeyDeleteParams{GrantID: key.GrantID, Hash: key.Hash}, ", whose maker no longer manages this agent")
		if err != nil {
			return err
		}
	}
	return nil
}
