package signup_test

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/signup"
)

// curious is an agent that keeps every id, secret and link in any reply, and tries each everywhere.
type curious struct {
	world
	values, paths []string
}

var (
	secretLike = regexp.MustCompile(`\b[a-z]+_(test_)?[0-9A-Za-z]{20,}\b`)
	linkLike   = regexp.MustCompile(`/(signup|console)/[\w/?=-]*`)
)

func (a *curious) learn(reply *servertest.Reply) *servertest.Reply {
	// Each reply has a new request id, so there would be no end to trying them.
	header := reply.Header.Clone()
	header.Del(logs.RequestHeader)
	seen := reply.Body + fmt.Sprint(header)
	a.values = slices.Compact(slices.Sorted(slices.Values(append(a.values, secretLike.FindAllString(seen, -1)...))))
	a.paths = slices.Compact(slices.Sorted(slices.Values(append(a.paths, linkLike.FindAllString(seen, -1)...))))
	return reply
}

func (a *curious) tryEverything(c talk, s started) {
	a.learn(a.MCP(a.t, tools.ConversationState.Tool, c.state()))
	for _, called := range tools.SignupEndpoint.Tools {
		a.learn(a.MCP(a.t, called, s.status()))
	}
	for _, value := range slices.Clone(a.values) {
		form := s.consent()
		form.Set("token", value)
		cookies := "lattice_signup=" + value + "; lattice_session=" + value
		client := a.Bearer(value).With("Cookie", cookies)
		for _, to := range append([]string{
			signup.ConfirmPath + value, signup.ContinuePath, signup.ReturnPath + "?session_id=" + value, account.SignInPath + "/" + value,
		}, a.paths...) {
			if to == account.SignInPath {
				continue // anyone may ask for a link, which goes to the person
			}
			for _, reply := range []*servertest.Reply{client.Get(a.t, to), webtest.PostForm(a.t, client, to, form)} {
				if a.learn(reply); cookie(reply, "lattice_session")+cookie(reply, "lattice_signup") != "" {
					a.t.Fatalf("%s with %s set a cookie", to, value)
				}
			}
		}
	}
	equal(a.t, "sessions", a.count("browser_sessions"), 0)
}

func TestNothingThatTheAgentHoldsConfirmsOrSignsIn(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	agent := &curious{world: w}
	c, _ := w.demo()
	s := w.start(c.start("club"))
	agent.values = []string{c.id, c.secret, s.id, s.token}
	agent.tryEverything(c, s)
	equal(t, "confirmed", w.count("signups WHERE confirmed_at IS NOT NULL"), 0)
	for _, claim := range []string{"termsAccepted", "emailVerified", "agentAccessAllowed", "cardOnFile"} {
		w.MCP(t, tools.SignupComplete.Tool, fmt.Sprintf(`{"signupId": %q, "agentToken": %q, %q: true}`, s.id, s.token, claim)).Refused(t,
			problems.ErrInvalidArguments)
	}

	browser := w.post(s.link, s.consent())
	agent.tryEverything(c, s)
	equal(t, "businesses with an owner", w.count("operators"), 0)

	// The agent can use the payment link, and so make the business and claim its key.
	link := *call(w, tools.SignupStatus, s.status()).PaymentURL
	w.stripe.Set(link, "complete", "succeeded")
	agent.tryEverything(c, s)
	agent.tryEverything(c, s)
	key := agent.values[slices.IndexFunc(agent.values, func(v string) bool { return strings.HasPrefix(v, "lk_") })]
	signInLink := w.Mail.Next(t, s.email).Link()
	history := servertest.Agent{Client: w.Bearer(key)}.Invoke(t, tools.CommunicationsList.Tool, nil)
	contains(t, string(agent.learn(history).Result), `"items":[]`)

	// The person's secrets never reached the agent, and nobody's is stored or logged.
	pgtest.Await(t, w.DB, `SELECT bool_and(state = 'completed') FROM river_job WHERE kind IN ('signup_confirmation', 'sign_in_mail')`)
	persons := []string{path.Base(s.link), cookie(browser, "lattice_signup"), path.Base(signInLink)}
	for i, secret := range append(persons, c.secret, s.token, key) {
		equal(t, "known to the agent", slices.Contains(agent.values, secret), i >= len(persons))
		equal(t, "tables that hold it", fmt.Sprint(w.mentions(secret)), "[]")
		equal(t, "logged", strings.Contains(w.Log(), secret), false)
	}
	equal(t, "tables that hold the signup's id", slices.Contains(w.mentions(s.id), "signups"), true)
}

func (w world) from(address string) servertest.Client { return w.With("X-Forwarded-For", address) }

func TestAnInboxCannotBeFlooded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	replicas := []world{w, {t: t, Server: w.Replica(t)}}
	flood := func(email func(i int) string) int {
		return race(20, func(i int) *servertest.Reply {
			in := empty.start(fmt.Sprint("club-", i))
			in.Email = email(i)
			return replicas[i%2].from(fmt.Sprint("192.0.2.", i)).MCP(t, tools.SignupStart.Tool, in)
		})["ok"]
	}
	wait := func(d time.Duration) {
		for _, replica := range replicas {
			replica.wait(d)
		}
	}
	same := func(int) string { return "victim@gmail.com" }
	disguised := func(i int) string {
		return fmt.Sprintf([]string{"Victim+%d@GMAIL.com", "v.ic.tim+%d@gmail.com", "victim+%d@googlemail.com"}[i%3], i)
	}
	equal(t, "at once", flood(same), 1)
	equal(t, "in disguise", flood(disguised), 4)
	wait(day - time.Second)
	equal(t, "later that day", flood(same)+flood(disguised), 0)
	pgtest.Await(t, w.DB, `SELECT count(*) = 5 AND bool_and(state = 'completed') FROM river_job WHERE kind = 'signup_confirmation'`)
	equal(t, "mails", len(w.Mail.All()), 5)
	wait(time.Second)
	equal(t, "the next day", flood(same), 1)
}

func TestAnAddressIsLimited(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(s *signup.Settings) {
		s.Limits = signup.Limits{RequestsPerMinute: 40, ConversationsPerHour: 3, DemosPerHour: 2, SignupsPerHour: 1}
	})
	open := api.ConversationOpenInput{ClientName: clientName}
	talks := []talk{w.open("barbershop"), w.open("barbershop"), w.open("barbershop")}
	refused(w, tools.ConversationOpen, open, problems.ErrRateLimited, "429")
	for _, i := range []int{0, 0, 0, 1} {
		call(w, tools.ConversationDemo, talks[i].demo())
	}
	refused(w, tools.ConversationDemo, talks[2].demo(), problems.ErrRateLimited, "429")
	servertest.Call(t, w.from("192.0.2.1"), tools.ConversationDemo, talks[2].demo())

	w.start(empty.start("first"))
	refused(w, tools.SignupStart, empty.start("second"), problems.ErrRateLimited, "429")
	crowd := race(60, func(i int) *servertest.Reply {
		return w.from(fmt.Sprint("192.0.2.", i)).MCP(t, tools.SignupStart.Tool, empty.start(fmt.Sprint("crowd-", i)))
	})
	equal(t, "starts by a crowd", crowd["ok"], 49)

	requests := race(50, func(int) *servertest.Reply { return w.from("198.51.100.1").MCP(t, tools.SignupMode.Tool, nil) })
	equal(t, "requests", fmt.Sprint(requests), "map[ok:40 rate-limited:10]")
	equal(t, "a page", w.from("198.51.100.1").Get(t, signup.ContinuePath).Status, http.StatusTooManyRequests)
	w.wait(time.Hour)
	call(w, tools.ConversationOpen, open)
}
