package signup_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/tool"
)

// crashes kills the connection that makes the nth write, counted by statement and table.
const crashes = `
CREATE SEQUENCE writes_left MINVALUE -1000000000 MAXVALUE 1000000 INCREMENT -1 START -1;
CREATE FUNCTION crash() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
DECLARE
    this text := statement_timestamp() || TG_TABLE_NAME || TG_OP;
BEGIN
    IF current_setting('test.last_write', true) IS DISTINCT FROM this THEN
        PERFORM set_config('test.last_write', this, true);
        IF nextval('writes_left') = 0 THEN
            PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(10);
        END IF;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER crash AFTER INSERT ON river_job FOR EACH ROW WHEN (NEW.kind = 'signup_confirmation') EXECUTE FUNCTION crash()`

// crashing returns a function that crashes a step at its first write, then at its
// second, until it gets through. No crash may change anything.
func (w world) crashing() (survive func(name string, minWrites int, step func() (ok bool))) {
	t := w.t
	w.exec(crashes)
	dump := `SELECT count(*)::text FROM river_job WHERE kind = 'signup_confirmation'`
	// A mail's job adds its link on its own time, and alone.
	for _, table := range w.tables(`table_name NOT LIKE 'river%' AND table_name NOT IN ('signup_links', 'sign_in_links')`) {
		w.exec(`CREATE TRIGGER crash AFTER INSERT OR UPDATE OR DELETE ON ` + table + ` FOR EACH ROW EXECUTE FUNCTION crash()`)
		dump += ` UNION ALL SELECT r::text FROM ` + table + ` r`
	}
	state := func() (digest string) {
		if err := w.DB.Owner.QueryRow(t.Context(),
			`SELECT md5(string_agg(row, '' ORDER BY row)) FROM (`+dump+`) d (row)`).Scan(&digest); err != nil {
			t.Fatal(err)
		}
		return digest
	}
	return func(name string, minWrites int, step func() (ok bool)) {
		t.Helper()
		before := state()
		for n := 1; ; n++ {
			w.exec(`SELECT setval('writes_left', $1)`, n)
			if step() {
				w.exec(`SELECT setval('writes_left', -1)`)
				if t.Logf("%s: crashed at %d writes", name, n-1); n-1 < minWrites {
					t.Fatalf("%s crashed %d times, want %d or more", name, n-1, minWrites)
				}
				return
			}
			if state() != before || n > 200 {
				t.Fatalf("%s: a crash at write %d left something behind", name, n)
			}
		}
	}
}

func TestACrashAtAnyWriteLeavesNothingHalfMade(t *testing.T) {
	t.Parallel()
	w := newWorld(t).idle()
	survive := w.crashing()
	var reply *servertest.Reply
	calling := func(called *tool.Tool, arguments any) func() bool {
		return func() bool { reply = w.MCP(t, called, arguments); return reply.Result != nil }
	}
	confirm := func(s started, form url.Values) func() bool {
		return func() bool { return w.post(s.link, form).Status == http.StatusSeeOther }
	}

	c := w.open("")
	survive("say", 1, calling(tools.ConversationSay.Tool, c.say(description)))
	survive("preview", 2, calling(tools.ConversationPreview.Tool, c.preview()))
	survive("starter", 2, calling(tools.ConversationStarter.Tool, c.starter("gym")))
	call(w, tools.ConversationStarter, c.starter("racquet-club"))
	survive("demo", 8, calling(tools.ConversationDemo.Tool, c.demo()))
	w.book(call(w, tools.ConversationState, c.state()).Demo.Slug, "priya@example.com")
	w.wait(6 * day)
	survive("start", 3, calling(tools.SignupStart.Tool, c.start("club")))
	var out api.SignupStartOutput
	reply.Decode(t, &out)
	s := w.mailed(c.start("club"), out)
	corrected := s.consent()
	corrected.Set("timezone", "Asia/Tokyo")
	corrected.Set("currency", "JPY")
	survive("adopt", 10, confirm(s, corrected))
	survive("claim", 4, calling(tools.SignupClaimGrant.Tool, s.claim()))
	s = w.start(w.open("barbershop").start("shop"))
	survive("build", 10, confirm(s, s.consent()))
	_, demo := w.demo()
	w.book(demo.Slug, "priya@example.com")
	w.wait(7 * day)
	survive("wind down", 8, func() bool { return w.Signups.Sweep(t.Context()) == nil })
	equal(t, "businesses, owners and keys", fmt.Sprint(w.count("tenants"), w.count("operators"), w.count("credentials")), "2 2 1")
}

func TestACrashAroundTheCardLeavesNothingHalfMade(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t).idle()
	survive := w.crashing()
	s := w.start(empty.start("club"))
	survive("confirm", 1, func() bool { return w.post(s.link, s.consent()).Status == http.StatusSeeOther })
	survive("payment link", 1, func() bool { return w.MCP(t, tools.SignupPaymentLink.Tool, s.payment(false)).Result != nil })
	link := *call(w, tools.SignupStatus, s.status()).PaymentURL
	w.stripe.Set(link, "complete", "succeeded")
	survive("webhook", 1, func() bool { return w.webhook(w.stripe.Event(completed, link, time.Now())) == http.StatusOK })
	survive("complete", 5, func() bool { return w.MCP(t, tools.SignupComplete.Tool, s.complete("")).Result != nil })
	survive("return", 1, func() bool { return w.Get(t, w.returnPath(link)).Status == http.StatusOK })
	equal(t, "businesses, owners and sign-in mails",
		fmt.Sprint(w.count("tenants"), w.count("operators"), w.count("river_job WHERE kind = 'sign_in_mail'")), "1 1 1")
}
