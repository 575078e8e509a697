package signup_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/signup/concierge/conciergetest"
	"example.com/lattice/internal/tool"
)

// described returns a conversation that has had one message.
func (w world) described() talk {
	w.t.Helper()
	c := w.open("racquet-club")
	call(w, tools.ConversationSay, c.say(description))
	return c
}

func TestAModelsBlueprintBecomesTheDemo(t *testing.T) {
	t.Parallel()
	w := newModelWorld(t)
	equal(t, "mode", call(w, tools.SignupMode, api.SignupModeInput{}).ConciergeMode, "model")
	c := w.open("")
	equal(t, "reply", call(w, tools.ConversationSay, c.say(description)).Reply, conciergetest.ReplyText)
	w.model.Next(conciergetest.Blueprint(`{"business": {"name": "Riverside", "timezone": "Europe/Berlin", "currency": "EUR"},
		"locations": [{"key": "main", "name": "Club", "hours": {"tue": ["09:00-18:00"]}}], "staff": [{"key": "al", "name": "Al"}],
		"offers": [{"key": "from-the-model", "name": "Lesson", "staff": ["al"], "price": 1800}]}`))
	preview := call(w, tools.ConversationPreview, c.preview())
	equal(t, "source", fmt.Sprint(preview.Source, " ", preview.Degraded), "model false")
	call(w, tools.ConversationStarter, c.starter("gym"))
	call(w, tools.ConversationDemo, c.demo())
	equal(t, "offers, and the model's", fmt.Sprint(w.count("offers"), w.count("offers WHERE key = 'from-the-model'")), "1 1")
	equal(t, "spent", w.count("model_spending WHERE amount = $1", 2*(conciergetest.InputTokens*3+conciergetest.OutputTokens*15)), 1)
}

func TestAPreviewWithoutItsModelIsDegraded(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		adjust func(*signup.Settings)
		script []conciergetest.Answer
	}{
		"a bad blueprint": {func(*signup.Settings) {}, []conciergetest.Answer{{}, conciergetest.Blueprint(`{"operators": []}`)}},
		"an outage":       {func(*signup.Settings) {}, []conciergetest.Answer{{}, {Status: 529}, {Status: 529}}},
		"a time-out": {
			func(s *signup.Settings) { s.Concierge.Timeout = 200 * time.Millisecond }, []conciergetest.Answer{{Hang: true}, {Hang: true}},
		},
		"the daily cap": {func(s *signup.Settings) { s.ModelDailyCap = 0.001 }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newModelWorld(t, c.adjust)
			w.model.Next(c.script...)
			conversation := w.described()
			preview := call(w, tools.ConversationPreview, conversation.preview())
			equal(t, "source", fmt.Sprint(preview.Source, " ", preview.Degraded), "starter true")
			contains(t, preview.NextStep, "without the model")
			equal(t, "live", call(w, tools.ConversationDemo, conversation.demo()).Demo.Live, true)
		})
	}
}

func TestAConversationAsksItsModelNoMoreThanItsCaps(t *testing.T) {
	t.Parallel()
	w := newModelWorld(t)
	// An agent that hangs up has used no preview, but the model has been asked.
	c := w.described()
	for asked := 2; asked <= 3; asked++ {
		w.model.Next(conciergetest.Answer{Hang: true})
		w.hangUp(tools.ConversationPreview.Tool, c.preview(), func() bool { return len(w.model.Requests()) == asked })
	}
	equal(t, "degraded", call(w, tools.ConversationPreview, c.preview()).Degraded, true)
	equal(t, "questions", len(w.model.Requests()), 3)

	w.model.Next(conciergetest.Answer{Hang: true})
	w.hangUp(tools.ConversationSay.Tool, c.say("We open at 6am."), func() bool { return len(w.model.Requests()) == 4 })
	race(30, func(int) *servertest.Reply { return w.MCP(t, tools.ConversationSay.Tool, c.say("We open at 6am.")) })
	equal(t, "messages", call(w, tools.ConversationState, c.state()).TurnsRemaining, 0)
	equal(t, "questions", len(w.model.Requests()), 12+2)
}

// hangUp makes a call over REST, and drops the connection once ready.
func (w world) hangUp(called *tool.Tool, arguments any, ready func() bool) {
	w.t.Helper()
	body, err := tool.Encode(arguments)
	if err != nil {
		w.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(w.t.Context())
	defer cancel()
	go func() {
		for ctx.Err() == nil && !ready() {
			time.Sleep(5 * time.Millisecond)
		}
		cancel()
	}()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.URL+tools.SignupEndpoint.RESTPath+"/"+called.ID, bytes.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if response, err := http.DefaultClient.Do(request); err == nil {
		defer response.Body.Close()
		w.t.Fatalf("%s answered %s", called.ID, response.Status)
	}
}

func TestTheBudgetIsExactAndSettlesOnItsOwnDay(t *testing.T) {
	t.Parallel()
	ctx, now := t.Context(), time.Date(2027, 3, 1, 23, 59, 0, 0, time.UTC)
	budget := signup.Budget{DB: db.New(pgtest.New(t).Owner), Now: func() time.Time { return now }, DailyCap: 1000}
	over := func(amount int64) bool {
		_, err := budget.Reserve(ctx, amount)
		if err != nil && !errors.Is(err, concierge.ErrOverBudget) {
			t.Error(err)
		}
		return err != nil
	}
	equal(t, "more than the cap at once", over(1001), true)
	settle, err := budget.Reserve(ctx, 400)
	if err != nil {
		t.Fatal(err)
	}
	var granted atomic.Int64
	var all sync.WaitGroup
	for range 20 {
		all.Go(func() {
			if !over(100) {
				granted.Add(1)
			}
		})
	}
	all.Wait()
	equal(t, "granted", granted.Load(), 6)

	now = now.Add(time.Minute)
	equal(t, "the next day's cap", over(1000), false)
	if err := settle(ctx, 150); err != nil {
		t.Fatal(err)
	}
	equal(t, "the next day, after settling", over(1), true)
	now = now.Add(-time.Minute)
	equal(t, "past what was given back", over(251), true)
	equal(t, "what was given back", over(250), false)
}
