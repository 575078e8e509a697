package signup_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

func TestAnEmptyAccount(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	in := empty.start("riverside")
	in.Email = "Sam@Example.com"
	out := call(w, tools.SignupStart, in)
	s := w.mailed(in, out)
	if !strings.HasPrefix(out.AgentToken, "sgat_") || out.Status != "pending_email" || out.CardRequired ||
		!out.ExpiresAt.Equal(w.Now().Add(48*time.Hour)) {
		t.Errorf("started %+v", out)
	}
	refused(w, tools.SignupComplete, s.complete(""), problems.ErrSignupState, "409")
	refused(w, tools.SignupPaymentLink, s.payment(false), problems.ErrSignupState, "409")
	refused(w, tools.SignupClaimGrant, s.claim(), problems.ErrSignupState, "409")
	equal(t, "businesses", w.count("tenants"), 0)

	w.confirm(s)
	status := call(w, tools.SignupStatus, s.status())
	equal(t, "status", fmt.Sprint(status.Status, status.EmailVerified, status.TermsAccepted, status.AgentAccessAllowed, status.CardOnFile,
		status.GrantClaimed),
		"completedtrue true true false false")
	equal(t, "tenant", *status.TenantID, w.tenant("riverside").ID)
	equal(t, "owner", w.count("operators WHERE email = 'sam@example.com' AND role = 'owner'"), 1)
	equal(t, "setup", w.count("locations")+w.count("offers"), 0)
	refused(w, tools.SignupComplete, s.complete(""), problems.ErrSignupCompleted, "409")
	refused(w, tools.SignupPaymentLink, s.payment(false), problems.ErrSignupState, "409")

	key := call(w, tools.SignupClaimGrant, s.claim())
	equal(t, "grant", fmt.Sprint(key.Scopes, key.DailyCallLimit, key.ExpiresAt.Sub(w.Now()), key.MCPURL),
		"[agent:read agent:propose] 500 720h0m0s"+w.URL+"/agent/v1/mcp")
	equal(t, "as stored", w.count("grants WHERE id = $1 AND client_name = $2 AND daily_calls = 500 AND daily_money = 0", key.GrantID,
		clientName), 1)
	agent := servertest.Agent{Client: w.Bearer(key.APIKey)}
	contains(t, agent.Invoke(t, tools.BusinessGet.Tool, nil).Body, "Riverside Tennis")
	agent.Invoke(t, tools.BookingsCheckIn.Tool, `{"id": "bk_any"}`).Refused(t, problems.ErrScopeInsufficient)
	refused(w, tools.SignupClaimGrant, s.claim(), problems.ErrSignupGrantClaimed, "409")
	equal(t, "claimed", call(w, tools.SignupStatus, s.status()).GrantClaimed, true)
	equal(t, "mail", len(w.Mail.All()), 1)
}

func TestStartRefusals(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, slug := range []string{"Upper", "-edge", "two words", "console", "demo-mine", "xn--nxa"} {
		in := empty.start("club")
		in.Slug = slug
		equal(t, slug, refused(w, tools.SignupStart, in, problems.ErrInvalidArguments, "422").Errors[0].Path, "/slug")
	}
	for _, name := range []string{
		" ", "\u200b\u3164", "Two\nlines", "Two\u2028lines", "Club \u202ebulC", "Sign in at https://evil.example", "See evil.example/x",
	} {
		in := empty.start("club")
		in.BusinessName, in.ClientName = name, name
		equal(t, name, len(refused(w, tools.SignupStart, in, problems.ErrInvalidArguments, "422").Errors), 2)
	}
	c := w.open("")
	call(w, tools.ConversationSay, c.say(description))
	refused(w, tools.SignupStart, c.start("club"), problems.ErrConciergeState, "409")
	refused(w, tools.SignupStart, empty.start(w.NewBusiness(t).Caller.Tenant.Slug), problems.ErrTenantSlugTaken, "409")
	equal(t, "signups", w.count("signups"), 0)

	first := w.start(empty.start("club"))
	again := empty.start("club")
	again.Email = "CLUB@example.com"
	w.wait(59 * time.Second)
	contains(t, refused(w, tools.SignupStart, again, problems.ErrSignupCooldown, "429").Detail, "in 1 s")
	equal(t, "Retry-After", w.REST(t, tools.SignupStart.Tool, again).Header.Get("Retry-After"), "1")
	w.wait(time.Second)
	second := w.start(again)

	// Each start is a signup of its own, until one is confirmed.
	call(w, tools.SignupStatus, first.status())
	w.confirm(second)
	refused(w, tools.SignupStatus, first.status(), problems.ErrSignupExpired, "410")
	refused(w, tools.SignupClaimGrant, first.claim(), problems.ErrSignupExpired, "410")
	equal(t, "the first link", w.post(first.link, first.consent()).Status, http.StatusGone)
	again.Slug = "another"
	refused(w, tools.SignupStart, again, problems.ErrSignupEmailConfirmed, "409")
}

func TestABearerFailsAsAStatusAndAnArgumentAsAResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.start(empty.start("old"))
	w.wait(48*time.Hour - time.Second)
	call(w, tools.SignupStatus, old.status())
	w.wait(time.Second)
	equal(t, "an expired link", w.Get(t, old.link).Status, http.StatusGone)
	mine, other := w.start(empty.start("mine")), w.start(empty.start("other"))

	for _, called := range []*tool.Tool{tools.SignupStatus.Tool, tools.SignupPaymentLink.Tool, tools.SignupComplete.Tool, tools.SignupClaimGrant.Tool} {
		for _, arguments := range []any{nil, `{}`, `{"signupId": "` + mine.id + `"}`, `{"signupId": "` + mine.id + `", "agentToken": null}`} {
			for _, reply := range []*servertest.Reply{w.MCP(t, called, arguments), w.REST(t, called, arguments)} {
				if reply.Status != http.StatusUnauthorized || reply.Header.Get("WWW-Authenticate") != "Bearer" {
					t.Errorf("%s %v: want a bare challenge, got %s", called.ID, arguments, reply)
				}
			}
		}
		for _, c := range []struct {
			id, token string
			want      *problem.Type
			status    int
		}{
			{mine.id, "sgat_unknown", problems.ErrSignupTokenInvalid, 401},
			{mine.id, other.token, problems.ErrSignupTokenMismatch, 403},
			{"su_nothing", other.token, problems.ErrSignupTokenMismatch, 403},
			{old.id, old.token, problems.ErrSignupExpired, 410},
		} {
			asBearer := w.Bearer(c.token).MCP(t, called, api.SignupStatusInput{SignupID: c.id})
			asBearer.Refused(t, c.want)
			equal(t, "a bearer's status", asBearer.Status, c.status)
			equal(t, "a challenge", asBearer.Header.Get("WWW-Authenticate") == "Bearer", c.status == 401)

			asArgument := w.Bearer(mine.token).MCP(t, called, started{id: c.id, token: c.token}.status())
			asArgument.Refused(t, c.want)
			equal(t, "an argument's status", asArgument.Status, http.StatusOK)
			contains(t, asArgument.Text, fmt.Sprintf("HTTP %d)", c.status))
		}
	}
	servertest.Call(t, w.Bearer(mine.token), tools.SignupStatus, api.SignupStatusInput{SignupID: mine.id})
	servertest.Call(t, w.Bearer("unrelated"), tools.SignupStatus, mine.status())
	early := w.Bearer(mine.token).MCP(t, tools.SignupClaimGrant.Tool, api.SignupClaimGrantInput{SignupID: mine.id})
	early.Refused(t, problems.ErrSignupState)
	equal(t, "any other refusal of a bearer", early.Status, http.StatusOK)
}

func TestTheConfirmationForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	s := w.start(empty.start("club"))
	contains(t, w.Mail.All()[0].Text, clientName, "chose both names", signup.DeclinePath)
	for range 2 {
		equal(t, "opening the link", w.Get(t, s.link+"?"+s.consent().Encode()).Status, http.StatusOK)
		equal(t, "opening not me", w.Get(t, strings.Replace(s.link, signup.ConfirmPath, signup.DeclinePath, 1)).Status, http.StatusOK)
	}
	for field, value := range map[string]string{"terms": "", "access": "", "slug": "admin", "timezone": "Mars/Olympus", "currency": "ZZZ"} {
		form := s.consent()
		form.Set(field, value)
		reply := w.post(s.link, form)
		equal(t, field, reply.Status, http.StatusUnprocessableEntity)
		contains(t, reply.Body, `id="f-`+field+`-error"`)
	}
	fromElsewhere := world{t: t, Server: &servertest.Server{Client: w.With("Sec-Fetch-Site", "cross-site")}}
	equal(t, "from another site", fromElsewhere.post(s.link, s.consent()).Status, http.StatusForbidden)

	w.NewBusiness(t, func(b *account.NewTenant) { b.Slug = "club" })
	contains(t, w.post(s.link, s.consent()).Body, "club is taken", `id="f-slug-error"`)
	equal(t, "verified", call(w, tools.SignupStatus, s.status()).EmailVerified, false)
	s.slug = "club-two"
	browser := w.confirm(s)
	equal(t, "slug", call(w, tools.SignupStatus, s.status()).Slug, "club-two")
	equal(t, "the link again", w.post(s.link, s.consent()).Status, http.StatusConflict)

	landed := browser.Get(t, signup.ContinuePath)
	equal(t, "lands on", landed.Header.Get("Location"), "/console/club-two/setup/assistant")
	equal(t, "a session", cookie(landed, "lattice_session") != "", true)
	equal(t, "a second session", cookie(browser.Get(t, signup.ContinuePath), "lattice_session"), "")
}

func TestNotMe(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	s := w.start(empty.start("club"))
	contains(t, w.post(strings.Replace(s.link, signup.ConfirmPath, signup.DeclinePath, 1), nil).Body, "The request has ended")
	refused(w, tools.SignupStatus, s.status(), problems.ErrSignupExpired, "410")
	equal(t, "confirming after all", w.post(s.link, s.consent()).Status, http.StatusGone)
	w.wait(time.Minute)
	w.confirm(w.start(empty.start("club")))
}

func TestRaces(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	wantOne := func(what string, outcomes map[string]int, loser string) {
		t.Helper()
		equal(t, what, fmt.Sprint(outcomes), fmt.Sprint(map[string]int{"ok": 1, loser: 3}))
	}
	var rivals, repeats []started
	for i := range 4 {
		in := empty.start(fmt.Sprint("rival-", i))
		in.Slug = "wanted"
		rivals = append(rivals, w.start(in))
		in = empty.start(fmt.Sprint("repeat-", i))
		in.Email = "same@example.com"
		repeats = append(repeats, w.start(in))
		w.wait(time.Minute)
	}
	wantOne("signups for one slug", race(4, func(i int) *servertest.Reply { return w.post(rivals[i].link, rivals[i].consent()) }), "Conflict")
	wantOne("signups for one email", race(4, func(i int) *servertest.Reply { return w.post(repeats[i].link, repeats[i].consent()) }), "Gone")
	s := w.start(w.open("gym").start("twice"))
	wantOne("one link", race(4, func(int) *servertest.Reply { return w.post(s.link, s.consent()) }), "Conflict")
	wantOne("claims", race(4, func(int) *servertest.Reply { return w.MCP(t, tools.SignupClaimGrant.Tool, s.claim()) }), "signup-grant-claimed")
	equal(t, "businesses, owners, grants and keys",
		fmt.Sprint(w.count("tenants"), w.count("operators"), w.count("grants"), w.count("credentials")), "3 3 1 1")

	c, demo := w.demo()
	demoID := w.tenant(demo.Slug).ID
	adopters := []started{w.start(c.start("one")), w.start(c.start("two"))}
	equal(t, "signups for one demo", race(2, func(i int) *servertest.Reply {
		return w.post(adopters[i].link, adopters[i].consent())
	})["ok"], 2)
	equal(t, "the demo's owners", w.count("operators WHERE tenant_id = $1", demoID), 1)
}
