package console

import (
	"context"
	"encoding/hex"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// keyField names one of an agent's keys, by its hash in hexadecimal.
const keyField = "key"

func createAgent(p *Page) error {
	terms, err := ReadTerms(p.Form, p.Caller, p.Form.Text("clientName"))
	if err == nil {
		err = p.showNewKey(func(ctx context.Context, call *tool.Call) (account.Key, error) {
			return account.CreateKey(ctx, call, terms)
		})
	}
	if err != nil {
		return p.Retry(err, showNewAgent)
	}
	return nil
}

func addKey(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	return p.showNewKey(a.newKey)
}

func replaceKey(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	return p.showNewKey(func(ctx context.Context, call *tool.Call) (account.Key, error) {
		if err := p.endChosenKey(ctx, call); err != nil {
			return account.Key{}, err
		}
		return a.newKey(ctx, call)
	})
}

func endKey(p *Page) error {
	if err := p.InTx(p.endChosenKey); err != nil {
		return err
	}
	return p.Redirect(p.Path("agents", p.R.PathValue("id")), "The key has ended. Its next call will be refused.")
}

func (a agent) newKey(ctx context.Context, call *tool.Call) (account.Key, error) {
	apiKey, err := account.NewKey(ctx, call, a.Grant.ID)
	return account.Key{Grant: a.Grant, APIKey: apiKey}, err
}

func (p *Page) endChosenKey(ctx context.Context, call *tool.Call) error {
	hash, err := hex.DecodeString(p.Form.Get(keyField))
	if err != nil {
		return problems.NotFound("There is no such key.")
	}
	return account.EndKey(ctx, call, p.R.PathValue("id"), hash)
}

// showNewKey answers with the key itself, which a redirect would have to store.
// So a reload sends the form again, and that must make no second key.
func (p *Page) showNewKey(makeKey func(context.Context, *tool.Call) (account.Key, error)) error {
	var key account.Key
	form := db.IdempotencyGetParams{ActorID: p.Caller.Actor.ID, KeyHash: id.Hash(p.R.URL.Path + "?" + p.Form.Encode())}
	err := p.InTx(func(ctx context.Context, call *tool.Call) error {
		key = account.Key{}
		claimed, err := call.DB.IdempotencyClaim(ctx, db.IdempotencyClaimParams{
			ActorID: form.ActorID, KeyHash: form.KeyHash, Fingerprint: form.KeyHash, Now: call.Now,
		})
		if err != nil {
			return err
		}
		if claimed == 0 {
			first, err := call.DB.IdempotencyGet(ctx, form)
			if err != nil {
				return err
			}
			return json.Unmarshal(first.Result, &key.Grant.ID)
		}
		if key, err = makeKey(ctx, call); err != nil {
			return err
		}
		result, err := json.Marshal(key.Grant.ID)
		if err != nil {
			return err
		}
		return call.DB.IdempotencyStore(ctx, db.IdempotencyStoreParams{ActorID: form.ActorID, KeyHash: form.KeyHash, Result: result})
	})
	switch {
	case err != nil:
		return err
	case key.APIKey == "":
		return p.Redirect(p.Path("agents", key.Grant.ID),
			"That form has made its key, which cannot be shown again. If you did not copy it, replace it.")
	}
	return p.Render("Your new key", keyPage(p, key))
}
