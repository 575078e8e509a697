package signup_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/card/cardtest"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/signup/concierge/conciergetest"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

func TestMain(m *testing.M) {
	defer webtest.Close()
	defer cardtest.Close()
	m.Run()
}

const (
	day         = 24 * time.Hour
	clientName  = "Example Assistant"
	description = "We are Riverside Tennis, a tennis club in Berlin with 4 courts at €24 an hour, open 7am to 10pm every day."
)

// world is a server whose clock moves only when a test says.
type world struct {
	*servertest.Server
	t      *testing.T
	stripe *cardtest.Stripe
	model  *conciergetest.API
}

func newWorld(t *testing.T, adjust ...func(*signup.Settings)) world {
	t.Helper()
	w := world{t: t, Server: servertest.Start(t, func(c *server.Config) {
		c.TrustedProxies = []string{"127.0.0.1"}
		for _, change := range adjust {
			change(&c.Signup)
		}
	})}
	w.SetClock(time.Now().Truncate(time.Second))
	return w
}

func newCardWorld(t *testing.T) world {
	t.Helper()
	stripe := cardtest.New(t)
	w := newWorld(t, func(s *signup.Settings) { s.CardRequired, s.Stripe = true, stripe.Config })
	w.stripe = stripe
	return w
}

func newModelWorld(t *testing.T, adjust ...func(*signup.Settings)) world {
	t.Helper()
	model := conciergetest.New(t)
	w := newWorld(t, append([]func(*signup.Settings){func(s *signup.Settings) {
		s.ModelDailyCap = 10
		s.Concierge = concierge.Config{
			Mode: concierge.Model, APIKey: conciergetest.Key, Model: conciergetest.Model, BaseURL: model.URL, InputPrice: 3, OutputPrice: 15,
		}
	}}, adjust...)...)
	w.model = model
	return w
}

func (w world) wait(d time.Duration) { w.SetClock(w.Now().Add(d)) }

func (w world) count(query string, args ...any) (n int) {
	w.t.Helper()
	if err := w.DB.Owner.QueryRow(w.t.Context(), "SELECT count(*) FROM "+query, args...).Scan(&n); err != nil {
		w.t.Fatal(err)
	}
	return n
}

func (w world) exec(sql string, args ...any) {
	w.t.Helper()
	if _, err := w.DB.Owner.Exec(w.t.Context(), sql, args...); err != nil {
		w.t.Fatal(err)
	}
}

// idle waits for the jobs that run as a server starts, so that none acts on a clock that the test has moved.
func (w world) idle() world {
	w.t.Helper()
	pgtest.Await(w.t, w.DB, `SELECT coalesce(bool_or(kind = 'signup_sweep') AND bool_and(state = 'completed'), false) FROM river_job`)
	return w
}

func (w world) sweep() {
	w.t.Helper()
	if err := w.Signups.Sweep(w.t.Context()); err != nil {
		w.t.Fatal(err)
	}
}

func call[In, Out any](w world, ref tool.Ref[In, Out], in In) Out {
	w.t.Helper()
	return servertest.Call(w.t, w.Client, ref, in)
}

// refused wants a tool result, whose text ends with the problem's type and that status.
func refused[In, Out any](w world, ref tool.Ref[In, Out], in In, want *problem.Type, status string) problem.Problem {
	w.t.Helper()
	reply := w.MCP(w.t, ref.Tool, in)
	p := reply.Refused(w.t, want)
	if ending := "(" + want.Code + ", HTTP " + status + ")"; reply.Status != http.StatusOK || !strings.HasSuffix(reply.Text, ending) {
		w.t.Fatalf("want a tool result that ends %s, got %s", ending, reply)
	}
	return p
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in %.1500s", part, text)
		}
	}
}

// document reads a blueprint, which must pass the tenant schema.
func document(t testing.TB, blueprint []byte) api.TenantDocument {
	t.Helper()
	doc, _, err := tools.TenantDocument.Read("blueprint.json", blueprint)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// race runs fn n times at once, and counts the outcomes: "ok", or a problem's code.
func race(n int, fn func(i int) *servertest.Reply) map[string]int {
	outcomes := map[string]int{}
	var mu sync.Mutex
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() {
			outcome := "ok"
			if reply := fn(i); reply.Problem != nil {
				outcome = reply.Problem.Code
			} else if reply.Status >= http.StatusBadRequest {
				outcome = http.StatusText(reply.Status)
			}
			mu.Lock()
			defer mu.Unlock()
			outcomes[outcome]++
		})
	}
	all.Wait()
	return outcomes
}

// talk is a conversation's credentials.
type talk struct{ id, secret string }

func (w world) open(starter string) talk {
	w.t.Helper()
	out := call(w, tools.ConversationOpen, api.ConversationOpenInput{ClientName: clientName, Starter: tool.Optional(starter)})
	return talk{out.ConversationID, out.Secret}
}

func (c talk) say(text string) api.ConversationSayInput {
	return api.ConversationSayInput{ConversationID: c.id, Secret: c.secret, Text: text}
}

func (c talk) preview() api.ConversationPreviewInput {
	return api.ConversationPreviewInput{ConversationID: c.id, Secret: c.secret, Email: "sam@riverside.example"}
}

func (c talk) starter(key string) api.ConversationStarterInput {
	return api.ConversationStarterInput{ConversationID: c.id, Secret: c.secret, Starter: key}
}

func (c talk) demo() api.ConversationDemoInput {
	return api.ConversationDemoInput{ConversationID: c.id, Secret: c.secret}
}

func (c talk) state() api.ConversationStateInput {
	return api.ConversationStateInput{ConversationID: c.id, Secret: c.secret}
}

// start is a signup for slug@example.com, from this conversation unless it is the zero one.
func (c talk) start(slug string) api.SignupStartInput {
	return api.SignupStartInput{
		Email: slug + "@example.com", BusinessName: "Riverside Tennis", Slug: slug, ClientName: clientName,
		ConversationID: tool.Optional(c.id), Secret: tool.Optional(c.secret),
	}
}

var empty talk

// started is a signup: what the agent holds, and the path of the link that the person was mailed.
type started struct{ id, token, slug, email, link string }

func (w world) start(in api.SignupStartInput) started {
	w.t.Helper()
	return w.mailed(in, call(w, tools.SignupStart, in))
}

func (w world) mailed(in api.SignupStartInput, out api.SignupStartOutput) started {
	w.t.Helper()
	link := w.Mail.Next(w.t, strings.ToLower(in.Email)).Link()
	return started{out.SignupID, out.AgentToken, in.Slug, in.Email, strings.TrimPrefix(link, w.URL)}
}

func (s started) status() api.SignupStatusInput {
	return api.SignupStatusInput{SignupID: s.id, AgentToken: &s.token}
}

func (s started) payment(fresh bool) api.SignupPaymentLinkInput {
	return api.SignupPaymentLinkInput{SignupID: s.id, AgentToken: &s.token, Fresh: &fresh}
}

func (s started) complete(slug string) api.SignupCompleteInput {
	return api.SignupCompleteInput{SignupID: s.id, AgentToken: &s.token, Slug: tool.Optional(slug)}
}

func (s started) claim() api.SignupClaimGrantInput {
	return api.SignupClaimGrantInput{SignupID: s.id, AgentToken: &s.token}
}

func (s started) consent() url.Values {
	return url.Values{"terms": {"true"}, "access": {"true"}, "slug": {s.slug}, "timezone": {"Europe/Berlin"}, "currency": {"EUR"}}
}

func (w world) post(path string, form url.Values) *servertest.Reply {
	w.t.Helper()
	return webtest.PostForm(w.t, w.Client, path, form)
}

// confirm returns the browser that confirmed.
func (w world) confirm(s started) servertest.Client {
	w.t.Helper()
	reply := w.post(s.link, s.consent())
	if reply.Status != http.StatusSeeOther {
		w.t.Fatalf("confirm: %s", reply)
	}
	return w.With("Cookie", "lattice_signup="+cookie(reply, "lattice_signup"))
}

func cookie(reply *servertest.Reply, name string) string {
	for _, c := range (&http.Response{Header: reply.Header}).Cookies() {
		if c.Name == name {
			return c.Value
		}
	}
	return ""
}

func (w world) tenant(slug string) db.Tenant {
	w.t.Helper()
	row, err := db.New(w.DB.Owner).TenantGetBySlug(w.t.Context(), slug)
	if err != nil {
		w.t.Fatalf("the business %s: %v", slug, err)
	}
	return row
}

// as calls a capability in a business, as the system or as a visitor.
func as[In, Out any](w world, who func(tool.Tenant) tool.Caller, slug string, ref tool.Ref[In, Out], in In) Out {
	w.t.Helper()
	out, err := gate.Call(w.t.Context(), w.Gate, who(tool.TenantOf(w.tenant(slug))), ref, in)
	if err != nil {
		w.t.Fatalf("%s: %v", ref.ID, err)
	}
	return out
}

// book takes a racquet club's first free court from three days on, as a visitor.
func (w world) book(slug, email string) {
	w.t.Helper()
	from := civil.DateOf(w.Now().Add(3 * day))
	offer := as(w, tool.Visitor, slug, tools.SiteGet, api.SiteGetInput{}).Offers[0].Key
	free := as(w, tool.Visitor, slug, tools.SiteListTimes, api.SiteListTimesInput{Offer: offer, From: from, To: from}).Items[0]
	as(w, tool.Visitor, slug, tools.SiteBook, api.SiteBookInput{Offer: offer, Start: civil.At(free.Start), Name: "Priya Shah", Email: email})
}
