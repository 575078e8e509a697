package signup_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

func (w world) demo() (talk, api.DemoSite) {
	w.t.Helper()
	c := w.open("racquet-club")
	call(w, tools.ConversationPreview, c.preview())
	return c, call(w, tools.ConversationDemo, c.demo()).Demo
}

// tables lists the tables that satisfy a condition on their name, table_name.
func (w world) tables(condition string) []string {
	w.t.Helper()
	rows, _ := w.DB.Owner.Query(w.t.Context(), `SELECT table_name::text FROM information_schema.tables t
		WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND `+condition+` ORDER BY 1`)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(names) == 0 {
		w.t.Fatalf("no tables: %v", err)
	}
	return names
}

// mentions returns the tables that hold a text anywhere.
func (w world) mentions(text string) (found []string) {
	w.t.Helper()
	for _, table := range w.tables("true") {
		if w.count(table+" r WHERE strpos(r::text, $1) > 0 OR strpos(r::text, encode($1::text::bytea, 'hex')) > 0", text) > 0 {
			found = append(found, table)
		}
	}
	return found
}

func TestEveryStarterHasADemoThatBecomesTheBusiness(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, key := range starters.Keys() {
		c := w.open(key)
		demo := call(w, tools.ConversationDemo, c.demo()).Demo
		if !demo.Live || !strings.HasPrefix(demo.Slug, "demo-") ||
			len(as(w, tool.Visitor, demo.Slug, tools.SiteGet, api.SiteGetInput{}).Offers) == 0 {
			t.Errorf("%s: %+v has nothing to book", key, demo)
		}
		before := w.tenant(demo.Slug)
		equal(t, "operators", w.count("operators WHERE tenant_id = $1", before.ID), 0)
		w.confirm(w.start(c.start("my-" + key)))
		equal(t, key, w.tenant("my-"+key).ID, before.ID)
	}
}

func TestDemoRefusals(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(s *signup.Settings) { s.DemoStarters = []string{"racquet-club", "gym"} })
	c := w.open("")
	call(w, tools.ConversationSay, c.say(description))
	call(w, tools.ConversationPreview, c.preview())
	contains(t, refused(w, tools.ConversationDemo, c.demo(), problems.ErrDemoNoStarter, "409").Detail, "nearest is racquet-club",
		"racquet-club, gym")
	call(w, tools.ConversationStarter, c.starter("hotel"))
	refused(w, tools.ConversationDemo, c.demo(), problems.ErrDemoStarterUnavailable, "409")
	call(w, tools.ConversationStarter, c.starter("racquet-club"))

	w.exec(`ALTER TABLE offers ADD CONSTRAINT broken CHECK (false)`)
	equal(t, "retryable", refused(w, tools.ConversationDemo, c.demo(), problems.ErrDemoBuildFailed, "503").Retryable, true)
	contains(t, w.Log(), "broken")
	w.exec(`ALTER TABLE offers DROP CONSTRAINT broken`)

	built := race(5, func(int) *servertest.Reply { return w.MCP(t, tools.ConversationDemo.Tool, c.demo()) })
	equal(t, "calls answered", built["ok"], 5)
	equal(t, "demos", w.count("tenants"), 1)
	refused(w, tools.ConversationStarter, c.starter("gym"), problems.ErrConciergeState, "409")
}

func TestDemoCapacityIsExactAcrossReplicas(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(s *signup.Settings) { s.DemoCapacity = 3 }).idle()
	replicas := []*servertest.Server{w.Server, w.Replica(t)}
	var talks []talk
	for range 12 {
		talks = append(talks, w.open("barbershop"))
	}
	built := race(len(talks), func(i int) *servertest.Reply {
		return replicas[i%2].MCP(t, tools.ConversationDemo.Tool, talks[i].demo())
	})
	equal(t, "built", built["ok"], 3)
	equal(t, "refused", built["demo-capacity"], 9)
	equal(t, "demos", w.count("tenants"), 3)

	w.wait(7 * day)
	c := w.open("barbershop")
	refused(w, tools.ConversationDemo, c.demo(), problems.ErrDemoCapacity, "503")
	w.sweep()
	call(w, tools.ConversationDemo, c.demo())
}

func TestADemoIsWoundDownWholeByTheJob(t *testing.T) {
	t.Parallel()
	w := newWorld(t).idle()
	c, demo := w.demo()
	id := w.tenant(demo.Slug).ID
	w.book(demo.Slug, "priya@example.com")
	w.exec(`INSERT INTO river_job (kind, args, state, scheduled_at, max_attempts)
		VALUES ('booking_remind', jsonb_build_object('tenantId', $1::text), 'scheduled', now() + interval '1 month', 1)`, id)
	kept := w.NewClub(t).Caller.Tenant
	w.SetClock(demo.ExpiresAt.Add(-time.Second))
	w.sweep()
	equal(t, "live", call(w, tools.ConversationState, c.state()).Demo.Live, true)

	// The job runs as a server starts, and this one's clock is a week on.
	w.Stop()
	servertest.Start(t, func(config *server.Config) {
		config.DatabaseURL, config.Now = w.DB.URL(), func() time.Time { return *demo.ExpiresAt }
	})
	pgtest.Await(t, w.DB, `SELECT NOT EXISTS (SELECT FROM tenants WHERE id = $1)`, id)
	// The timetable's job also runs at the start, and may have met the demo as it went. That must not fail it.
	pgtest.Await(t, w.DB, `SELECT NOT EXISTS (SELECT FROM river_job WHERE kind = 'extend_series' AND state <> 'completed')`)
	w.exec(`DELETE FROM river_job WHERE kind = 'extend_series' AND state = 'completed'`)
	equal(t, "tables that mention the demo", fmt.Sprint(w.mentions(id)), "[]")
	equal(t, "the other business", w.count("bookings WHERE tenant_id = $1", kept.ID) > 0, true)
}

func TestAPendingSignupPutsOffTheWindDownOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t).idle()
	c, demo := w.demo()
	endsAt := func() time.Duration {
		return call(w, tools.ConversationState, c.state()).Demo.ExpiresAt.Sub(*demo.ExpiresAt)
	}
	w.start(c.start("early"))
	equal(t, "after a signup that ends first", endsAt(), 0)
	w.wait(6 * day)
	w.start(c.start("first"))
	equal(t, "put off", endsAt(), day)

	// The conversation's own week is over, but its demo can still be kept.
	w.wait(day + time.Hour)
	w.sweep()
	refused(w, tools.ConversationSay, c.say("Hello"), problems.ErrConversationExpired, "410")
	second := w.start(c.start("second"))
	equal(t, "put off again", endsAt(), day)

	w.wait(day)
	w.sweep()
	equal(t, "demos", w.count("tenants"), 0)
	w.confirm(second)
	equal(t, "made from the blueprint", w.count("offers") > 0, true)
}

func TestAdoption(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, demo := w.demo()
	before := w.tenant(demo.Slug)
	w.book(demo.Slug, "priya@example.com")
	rival, s := w.start(c.start("rival")), w.start(c.start("riverside"))
	consent := s.consent()
	consent.Set("timezone", before.Timezone)
	consent.Set("currency", before.Currency)
	export := func(slug string) string {
		doc := as(w, tool.System, slug, tools.ConfigExport, api.ConfigExportInput{}).Document
		doc.Business = nil
		data, _ := tool.Encode(doc)
		return string(data)
	}
	setup := export(demo.Slug)
	equal(t, "confirm", w.post(s.link, consent).Status, http.StatusSeeOther)

	after := w.tenant("riverside")
	before.Slug, before.Name, before.Email, before.Demo = "riverside", "Riverside Tennis", s.email, false
	equal(t, "the business", after, before)
	equal(t, "its setup", export("riverside"), setup)
	equal(t, "its bookings", w.count("bookings WHERE demo AND tenant_id = $1", after.ID), 1)
	moved, err := signup.MovedTo(t.Context(), w.DB, demo.Slug)
	if err != nil || moved != "riverside" {
		t.Errorf("the old slug leads to %q, %v", moved, err)
	}
	state := call(w, tools.ConversationState, c.state())
	equal(t, "the demo", *state.Demo, api.DemoSite{Slug: demo.Slug, URL: demo.URL, Live: true, Adopted: true})
	frozen := problems.ErrConciergeState
	refused(w, tools.ConversationSay, c.say("One more thing"), frozen, "409")
	refused(w, tools.ConversationPreview, c.preview(), frozen, "409")
	refused(w, tools.ConversationDemo, c.demo(), frozen, "409")
	refused(w, tools.SignupStart, c.start("third"), frozen, "409")

	// A signup that was under way gets a business of its own, and its key reaches only that.
	w.confirm(rival)
	equal(t, "the rival's grant", call(w, tools.SignupClaimGrant, rival.claim()).TenantID, w.tenant("rival").ID)
	equal(t, "the rival's bookings", w.count("bookings WHERE tenant_id = $1", w.tenant("rival").ID), 0)

	w.book("riverside", "later@example.com")
	w.Mail.Next(t, "later@example.com")
	equal(t, "messages about the demo's booking", w.count("messages m JOIN bookings b ON b.id = m.booking_id WHERE b.demo"), 0)
	w.wait(30 * day)
	w.sweep()
	equal(t, "businesses a month on", w.count("tenants"), 2)
	equal(t, "signups and conversations a month on", w.count("signups")+w.count("conversations"), 0)
	refused(w, tools.SignupStart, empty.start("riverside"), problems.ErrSignupEmailConfirmed, "409")
}

func TestADraftAfterTheDemoBecomesThingsToDo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("racquet-club")
	call(w, tools.ConversationSay, c.say(description))
	call(w, tools.ConversationDemo, c.demo())
	courts := w.count("resources")
	contains(t, call(w, tools.ConversationSay, c.say("Sorry, we have 6 courts.")).NextStep, "lattice_conversation_preview")
	later := call(w, tools.ConversationPreview, c.preview())
	contains(t, later.NextStep, "stays as it was built", "setup assistant")
	w.confirm(w.start(c.start("riverside")))
	equal(t, "courts", w.count("resources"), courts)
	equal(t, "courts to add", w.count("onboardings, unnest(to_do) line WHERE line LIKE 'Add % as in your later draft.'"), 2)
	equal(t, "things to do", w.count("onboardings, unnest(to_do)"), len(later.ToDo)+2)
}

func TestCorrectingTheZoneAndCurrencyOfADemoWithBookings(t *testing.T) {
	t.Parallel()
	for currency, per100 := range map[string]int{"JPY": 1, "AUD": 100, "KWD": 1000} {
		w := newWorld(t)
		c, demo := w.demo()
		w.book(demo.Slug, "priya@example.com")
		const prices = "(SELECT generate_series(1, price) FROM offers UNION ALL SELECT generate_series(1, total) FROM orders) p"
		before := w.count(prices)
		s := w.start(c.start("riverside"))
		consent := s.consent()
		consent.Set("timezone", "Asia/Tokyo")
		consent.Set("currency", strings.ToLower(currency))
		equal(t, "confirm", w.post(s.link, consent).Status, http.StatusSeeOther)

		equal(t, "currency", w.tenant("riverside").Currency, currency)
		equal(t, "orders in it", w.count("orders WHERE currency = $1", currency), 1)
		equal(t, "the sum of the prices", w.count(prices), before/100*per100)
		equal(t, "places in another zone",
			w.count("locations WHERE timezone <> 'Asia/Tokyo'")+w.count("tenants WHERE timezone <> 'Asia/Tokyo'"), 0)
		equal(t, "sessions at another hour than their series", w.count(
			"sessions s JOIN series r ON r.id = s.series_id WHERE (s.starts_at AT TIME ZONE 'Asia/Tokyo')::time <> make_time(r.start_time / 60, r.start_time % 60, 0)"), 0)
		equal(t, "told to check prices", w.count("onboardings WHERE to_do[1] LIKE 'Check every price%'"), 1)
	}
}

// BenchmarkDemo times the tool call over HTTP, on a database that waits for its disk.
func BenchmarkDemo(b *testing.B) {
	database, _ := pgtest.Private(b)
	s := servertest.Start(b, func(c *server.Config) { c.DatabaseURL = database.URL() })
	for _, key := range starters.Keys() {
		b.Run(key, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				b.StopTimer()
				opened := servertest.Call(b, s.Client, tools.ConversationOpen, api.ConversationOpenInput{ClientName: clientName, Starter: &key})
				began := time.Now()
				b.StartTimer()
				servertest.Call(b, s.Client, tools.ConversationDemo, talk{opened.ConversationID, opened.Secret}.demo())
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func TestADemoIsLinkedUnderTheSiteDomain(t *testing.T) {
	t.Parallel()
	w := world{t: t, Server: servertest.Start(t, func(c *server.Config) { c.SiteDomain = "book.example" })}
	_, demo := w.demo()
	host := demo.Slug + ".book.example"
	contains(t, demo.URL, "http://"+host)
	contains(t, w.With("Host", host).Get(t, "/").Body, "This is a demo", "noindex")
}
