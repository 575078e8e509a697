// Package concierge talks with an owner about their business and drafts it as a
// tenant document. It keeps nothing: each call is given the whole conversation.
//
// In free mode, package heard picks out what the owner plainly said, and package
// blueprint fits the nearest starter to it. In model mode a model does both, and
// free mode stands in whenever the model cannot.
package concierge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"example.com/lattice/gen/api"
)

// Mode says who answers.
type Mode string

// The modes. With Off the caller opens no conversation, and any that is already
// open is served as in Free.
const (
	Off   Mode = "off"
	Free  Mode = "free"
	Model Mode = "model"
)

// Config sets a Concierge up. All but Mode and Log are for model mode alone.
type Config struct {
	// Mode is Free when empty.
	Mode Mode
	// APIKey and Model are required. Nothing is read from the environment.
	APIKey, Model string
	// BaseURL is that of the Messages API; when empty, Anthropic's own.
	BaseURL string
	// Timeout bounds one Reply or Draft, retries included. When zero it is a minute.
	Timeout time.Duration
	// InputPrice and OutputPrice are what the model costs, in US dollars for a
	// million tokens. Both are required, since the Budget is kept in money.
	InputPrice, OutputPrice float64
	// Budget is required.
	Budget Budget
	// Log learns why the model was not used, and never what anyone said.
	Log *slog.Logger
}

// Budget is the daily spending cap, in millionths of a US dollar.
type Budget interface {
	// Reserve sets aside the most that one request can cost, or returns
	// ErrOverBudget if that would pass the day's cap. settle replaces that amount,
	// on the day that it was reserved, with what was spent. It is called at most
	// once, and not at all when the cost is unknown, as after a time-out.
	Reserve(ctx context.Context, most int64) (settle func(ctx context.Context, spent int64) error, err error)
}

// ErrOverBudget is a Budget's refusal.
var ErrOverBudget = errors.New("the day's spending cap is reached")

// Conversation is all that has been said.
type Conversation struct {
	// Starter is the key of the starter that the conversation is tied to, if any.
	Starter string
	Turns   []Turn
}

// Turn is one message.
type Turn struct {
	// Owner is set for the owner's words, and unset for the concierge's.
	Owner bool
	Text  string
}

// Reply is the concierge's next message.
type Reply struct {
	Text string
	// Ready is set once there is enough to draft from.
	Ready bool
	// FromModel is set when a model wrote Text.
	FromModel bool
}

// Source says what made a Draft.
type Source string

// The sources.
const (
	// FromStarter is a starter, fitted to what the owner plainly said.
	FromStarter Source = "starter"
	FromModel   Source = "model"
)

// Draft is a business as the concierge would set it up.
type Draft struct {
	// Document passes the tenant schema and config.apply on an empty business.
	// It has a name, a time zone and a currency.
	Document api.TenantDocument
	// Starter is the key of the conversation's starter, or else of the nearest.
	Starter string
	Source  Source
	// Degraded is set when a model should have drafted it and could not.
	Degraded bool
	// Assumed is what the owner did not say and the draft took for granted, and
	// ToDo what they must still do, each as sentences addressed to the owner.
	Assumed, ToDo []string
}

// Concierge is safe for concurrent use.
type Concierge struct {
	mode Mode
	// model is nil in any other mode.
	model *model
}

// New checks the configuration.
func New(c Config) (*Concierge, error) {
	switch c.Mode {
	case "":
		c.Mode = Free
	case Off, Free:
	case Model:
		c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
		m, err := newModel(c)
		if err != nil {
			return nil, err
		}
		return &Concierge{mode: Model, model: m}, nil
	default:
		return nil, fmt.Errorf("the concierge's mode is %q; it must be off, free or model", c.Mode)
	}
	return &Concierge{mode: c.Mode}, nil
}

// Mode returns the mode in force.
func (c *Concierge) Mode() Mode { return c.mode }

// Reply answers the owner's last message, or greets them if there is none. It
// cannot fail: free mode answers when the model does not.
func (c *Concierge) Reply(ctx context.Context, conv Conversation) Reply {
	if n := len(conv.Turns); c.model != nil && n > 0 && conv.Turns[n-1].Owner {
		reply, err := c.model.reply(ctx, conv)
		if err == nil {
			return reply
		}
		c.model.Log.Warn("the concierge replied without its model", "cause", err)
	}
	return freeReply(conv)
}

// Draft drafts the business. A businessName that is not empty overrides any in
// the conversation. It cannot fail: see Draft.Degraded. No model is asked
// until the owner has said something.
func (c *Concierge) Draft(ctx context.Context, conv Conversation, businessName string) Draft {
	free := freeDraft(conv, businessName)
	if c.model == nil || !slices.ContainsFunc(conv.Turns, func(t Turn) bool { return t.Owner }) {
		return free
	}
	draft, err := c.model.draft(ctx, conv, free, businessName)
	if err != nil {
		c.model.Log.Warn("the concierge drafted without its model", "cause", err)
		free.Degraded = true
		return free
	}
	return draft
}
