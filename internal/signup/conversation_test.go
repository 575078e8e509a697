package signup_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/concierge"
)

func TestWhatNeedsNoCredential(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var list struct {
		Tools []struct {
			Name    string `json:"name"`
			Schemes []struct {
				Type string `json:"type"`
			} `json:"securitySchemes"`
			Output struct {
				Properties struct {
					NextStep *struct{} `json:"nextStep"`
				} `json:"properties"`
			} `json:"outputSchema"`
		} `json:"tools"`
	}
	w.RPC(t, tools.SignupEndpoint, mcp.MethodListTools, servertest.Params{}).Decode(t, &list)
	var names []string
	for _, listed := range list.Tools {
		names = append(names, strings.TrimPrefix(listed.Name, "lattice_"))
		if len(listed.Schemes) != 1 || listed.Schemes[0].Type != "noauth" || listed.Output.Properties.NextStep == nil {
			t.Errorf("%+v lacks noauth or a nextStep", listed)
		}
	}
	equal(t, "tools", strings.Join(names, " "),
		"signup_mode starters conversation_open conversation_say conversation_preview conversation_starter "+
			"conversation_demo conversation_state signup_start signup_status signup_payment_link signup_complete signup_claim_grant")
	contains(t, w.RPC(t, tools.SignupEndpoint, mcp.MethodReadResource, servertest.Params{URI: "latticekit://docs/signup"}).Body, "agentToken")

	mode := call(w, tools.SignupMode, api.SignupModeInput{})
	equal(t, "mode", mode, api.SignupModeOutput{Mode: "open", ConciergeMode: "free", DemoMode: "on", NextStep: mode.NextStep})
	contains(t, w.Get(t, "/agent/v1/signup/signup_mode").Body, `"mode":"open"`)

	examples := call(w, tools.Starters, api.StartersInput{}).Starters
	equal(t, "starters", len(examples), 10)
	for _, example := range examples {
		if len(document(t, example.Blueprint).Offers) == 0 || example.Summary == "" {
			t.Errorf("%s has no summary or setup", example.Key)
		}
	}
	equal(t, "a body past 64 KiB", w.REST(t, tools.SignupMode.Tool, strings.Repeat(" ", 64<<10)+"{}").Status, http.StatusRequestEntityTooLarge)
}

func TestAConversationKeepsWhatWasSaid(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("")
	refused(w, tools.ConversationPreview, c.preview(), problems.ErrConciergeState, "409")
	said := call(w, tools.ConversationSay, c.say(description))
	equal(t, "ready", said.Ready, true)
	in := c.preview()
	in.BusinessName = new("Racket & Ball")
	preview := call(w, tools.ConversationPreview, in)
	equal(t, "source", preview.Source, "starter")
	equal(t, "degraded", preview.Degraded, false)
	equal(t, "name", *document(t, preview.Blueprint).Business.Name, "Racket & Ball")
	equal(t, "a preview ties no starter", preview.State.Starter, nil)

	state := call(w, tools.ConversationState, c.state())
	equal(t, "turns", state.TurnsRemaining, 11)
	equal(t, "owner's turn", state.Transcript[1], api.ConversationTurn{Role: "owner", Text: description})
	equal(t, "concierge's turn", state.Transcript[2], api.ConversationTurn{Role: "concierge", Text: said.Reply})
	equal(t, "the state's blueprint", string(state.Blueprint), string(preview.Blueprint))
	equal(t, "businesses", w.count("tenants"), 0)
	equal(t, "jobs that mail", w.count("river_job WHERE kind NOT LIKE '%sweep' AND kind LIKE 'sign%'"), 0)

	// Another starter refits the blueprint, keeps the name and uses no preview.
	equal(t, "previews", call(w, tools.ConversationStarter, c.starter("barbershop")).State.PreviewsRemaining, 1)
	refitted := call(w, tools.ConversationState, c.state()).Blueprint
	equal(t, "name", *document(t, refitted).Business.Name, "Racket & Ball")
	equal(t, "the same as before", string(refitted) == string(preview.Blueprint), false)
	again := call(w, tools.ConversationPreview, c.preview())
	equal(t, "starter", again.Starter, "barbershop")
	equal(t, "a preview of that starter", string(again.Blueprint), string(refitted))
}

func TestTheNextStepSaysWhenTheDraftIsBehind(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("racquet-club")
	for _, advice := range []string{"lattice_conversation_preview", "cannot be made again"} {
		contains(t, call(w, tools.ConversationPreview, c.preview()).NextStep, "Look the draft over")
		contains(t, call(w, tools.ConversationSay, c.say("We have 6 courts.")).NextStep, "before your last message", advice)
	}
}

func TestAConversationsCaps(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("gym")
	refused(w, tools.ConversationSay, c.say(strings.Repeat("🎾", 2001)), problems.ErrInvalidArguments, "422")
	refused(w, tools.ConversationSay, c.say(" \n"), problems.ErrInvalidArguments, "422")
	call(w, tools.ConversationSay, c.say(strings.Repeat("🎾", 2000)))

	says := race(20, func(int) *servertest.Reply { return w.MCP(t, tools.ConversationSay.Tool, c.say("We open at 6am.")) })
	equal(t, "messages taken", says["ok"], 11)
	equal(t, "messages refused", says["concierge-limit"], 9)
	equal(t, "transcript", len(call(w, tools.ConversationState, c.state()).Transcript), 1+2*12)
	previews := race(6, func(int) *servertest.Reply { return w.MCP(t, tools.ConversationPreview.Tool, c.preview()) })
	equal(t, "previews taken", previews["ok"], 2)
	refused(w, tools.ConversationPreview, c.preview(), problems.ErrConciergeLimit, "429")

	w.wait(7*day - time.Second)
	call(w, tools.ConversationState, c.state())
	w.wait(time.Second)
	refused(w, tools.ConversationState, c.state(), problems.ErrConversationExpired, "410")
	refused(w, tools.ConversationDemo, c.demo(), problems.ErrConversationExpired, "410")
	refused(w, tools.SignupStart, c.start("late"), problems.ErrConversationExpired, "410")
	w.wait(7*day + time.Second)
	w.sweep()
	equal(t, "conversations kept", w.count("conversations"), 0)
}

func TestAConversationNeedsItsOwnSecret(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mine, other := w.open("spa"), w.open("spa")
	for _, c := range []talk{{mine.id, other.secret}, {mine.id, ""}, {"conv_nothing", mine.secret}} {
		denied := problems.ErrConversationDenied
		refused(w, tools.ConversationSay, c.say("Hello"), denied, "403")
		refused(w, tools.ConversationPreview, c.preview(), denied, "403")
		refused(w, tools.ConversationStarter, c.starter("gym"), denied, "403")
		refused(w, tools.ConversationDemo, c.demo(), denied, "403")
		refused(w, tools.ConversationState, c.state(), denied, "403")
		refused(w, tools.SignupStart, c.start("stolen"), denied, "403")
	}
	lacking := w.MCP(t, tools.ConversationState.Tool, `{"conversationId": "`+mine.id+`"}`)
	equal(t, "status", lacking.Status, http.StatusOK)
	equal(t, "fault", lacking.Refused(t, problems.ErrInvalidArguments).Errors[0].Path, "/secret")

	p := refused(w, tools.ConversationStarter, mine.starter("bakery"), problems.ErrInvalidArguments, "422")
	contains(t, p.Errors[0].Expected, starters.Keys()...)
	refused(w, tools.ConversationOpen, api.ConversationOpenInput{ClientName: clientName, Starter: new("bakery")},
		problems.ErrInvalidArguments, "422")
}

func TestClosedModes(t *testing.T) {
	t.Parallel()
	t.Run("invite only", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, func(s *signup.Settings) { s.InviteOnly, s.WaitlistURL = true, "https://lattice.example/waitlist" })
		mode := call(w, tools.SignupMode, api.SignupModeInput{})
		equal(t, "mode", mode.Mode, "invite_only")
		equal(t, "waitlist", mode.WaitlistOpen, true)
		closed, s := problems.ErrSignupClosed, started{id: "su_any", token: "sgat_any"}
		contains(t, refused(w, tools.SignupStart, empty.start("club"), closed, "403").Detail, "https://lattice.example/waitlist")
		refused(w, tools.SignupStatus, api.SignupStatusInput{}, closed, "403")
		refused(w, tools.SignupPaymentLink, s.payment(false), closed, "403")
		refused(w, tools.SignupComplete, s.complete(""), closed, "403")
		refused(w, tools.SignupClaimGrant, s.claim(), closed, "403")
		equal(t, "over REST", w.REST(t, tools.SignupStart.Tool, empty.start("club")).Status, http.StatusForbidden)
		contains(t, call(w, tools.ConversationDemo, w.open("hotel").demo()).NextStep, "waitlist")
	})
	t.Run("no concierge", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, func(s *signup.Settings) { s.Concierge.Mode = concierge.Off })
		equal(t, "mode", call(w, tools.SignupMode, api.SignupModeInput{}).ConciergeMode, "off")
		refused(w, tools.ConversationOpen, api.ConversationOpenInput{ClientName: clientName}, problems.ErrConciergeClosed, "403")
		w.confirm(w.start(empty.start("club")))
	})
	t.Run("no demos", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, func(s *signup.Settings) { s.DemosOff = true })
		equal(t, "mode", call(w, tools.SignupMode, api.SignupModeInput{}).DemoMode, "off")
		refused(w, tools.ConversationDemo, w.open("gym").demo(), problems.ErrDemoClosed, "403")
	})
}

func TestMistakenSettingsAreNamedByTheirFlags(t *testing.T) {
	t.Parallel()
	err := signup.Settings{
		WaitlistURL: "javascript:go()", CardRequired: true, DemoStarters: []string{"bakery"}, DemoCapacity: -1,
		Concierge: concierge.Config{Mode: concierge.Model, Timeout: time.Hour},
	}.Check()
	if err == nil {
		t.Fatal("they passed")
	}
	contains(t, err.Error(), "--waitlist-url", "--stripe-key", "--demo-starters", "--demo-capacity", "--model-daily-cap", "--model-timeout")
}
