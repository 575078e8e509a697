package signup_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

func TestThePersonsPages(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("")
	call(w, tools.ConversationSay, c.say(description))
	call(w, tools.ConversationStarter, c.starter("racquet-club"))
	w.book(call(w, tools.ConversationDemo, c.demo()).Demo.Slug, "priya@example.com")
	s := w.start(c.start("riverside"))
	page := webtest.New(t)
	page.Open(w.URL + s.link)
	page.Check("signup-confirm")

	w.NewBusiness(t, func(b *account.NewTenant) { b.Slug = "riverside" })
	page.Click("I accept the Terms")
	page.Click("Let Example Assistant")
	page.Click("Confirm and create the business")
	page.Sees("The address riverside is taken")
	page.Check("signup-taken")
	page.Fill("Web address (slug)", "riverside-tennis")
	page.Sees("will be at " + w.URL + "/b/riverside-tennis")
	page.Click("Confirm and create the business")

	w.book("riverside-tennis", "later@example.com")
	page.Sees("0 of", "1 booking from the demo")
	page.Press("Done")
	page.Sees("1 of")
	page.Press("Clear demo bookings")
	page.Check("signup-assistant")
	page.Press("Delete 1 booking")
	page.Lacks("from the demo")
	equal(t, "bookings left", w.count("bookings"), 1)
	equal(t, "demo bookings left", w.count("bookings WHERE demo"), 0)
	page.Press("Undo")
	page.Sees("0 of")
	page.Open(w.URL + s.link)
	page.Sees("That link has been used")

	// An agent's names are text, whatever they hold.
	in := empty.start("stranger")
	in.BusinessName, in.ClientName = `<script>alert(1)</script>`, `"><img src=x onerror=alert(1)>`
	s = w.start(in)
	page.Open(w.URL + strings.Replace(s.link, signup.ConfirmPath, signup.DeclinePath, 1))
	page.Sees(in.BusinessName, in.ClientName)
	page.Check("signup-not-me")
	page.Open(w.URL + s.link)
	page.Sees("Let " + in.ClientName + " access " + in.BusinessName)
	page.Click("This is not me")
	page.Sees("The request has ended")
}

func TestCorrectingADraftOnTheConfirmationPage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.open("barbershop")
	// No other zone keeps Nepal's clock, so the browser's differs from it.
	call(w, tools.ConversationSay, c.say("We are a barbershop in Kathmandu, Nepal."))
	s := w.start(c.start("sharp"))
	page := webtest.New(t)
	page.Open(w.URL + s.link)
	equal(t, "drafted", page.Value("Time zone"), "Asia/Kathmandu")
	page.Lacks("are not converted")
	page.Fill("Currency", "EUR")
	page.Sees("Prices were drafted in NPR")
	page.Check("signup-corrected")
	here := webtest.Eval[string](page, "Intl.DateTimeFormat().resolvedOptions().timeZone")
	page.Press("Use " + here)
	page.Press("I accept the Terms")
	page.Press("Let Example Assistant")
	page.Press("Confirm and create")
	page.Sees("Check every price")
	equal(t, "time zone", w.tenant("sharp").Timezone, here)
}

func TestADeadEndShowsTheWayOn(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	late, s := w.start(empty.start("late")), w.start(empty.start("club"))
	browser := w.confirm(s)
	w.stripe.Down.Store(true)
	reply := browser.Get(t, signup.ContinuePath)
	equal(t, "in an outage", reply.Status, http.StatusServiceUnavailable)
	contains(t, reply.Body, `href="`+signup.ContinuePath+`">Try again`)
	contains(t, w.Log(), "ask Stripe")
	w.wait(signup.Lifetime)
	contains(t, w.Get(t, late.link).Body, "48 hours", "ask your assistant to start again")
	contains(t, browser.Get(t, signup.ContinuePath).Body, "ask your assistant to start again")
}

func TestTheAssistantIsReadOnlyForStaff(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	staff := webtest.NewSession(t, b.Hire(t, tool.RoleStaff))
	contains(t, staff.Get(t, staff.Home+"/setup/assistant").Body, "Nothing is waiting")
	for _, action := range []string{"tick", "clear"} {
		equal(t, action, staff.Post(t, staff.Home+"/setup/assistant/"+action, url.Values{"step": {"0"}}).Status, http.StatusForbidden)
	}
	owner := webtest.NewSession(t, b)
	equal(t, "a step past any list", owner.Post(t, owner.Home+"/setup/assistant/tick", url.Values{"step": {"99999999999"}}).Status,
		http.StatusUnprocessableEntity)
}

func TestTheOperatorSuppliesTheTerms(t *testing.T) {
	t.Parallel()
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"# Our terms\r\n\r\nYou pay **€9** a month.\r\n\r\n## Ending\r\n\r\n- Leave when you like.\r\n\r\n<script>alert(1)</script>\r\n")
	file := filepath.Join(t.TempDir(), "terms.md")
	if err != nil || os.WriteFile(file, []byte(text), 0o600) != nil {
		t.Fatal("write the terms")
	}
	s := servertest.Start(t, func(c *server.Config) { c.Legal.TermsFile = file })
	page := webtest.New(t)
	page.Open(s.URL + "/terms")
	page.Sees("Our terms You pay €9 a month.")
	page.Check("signup-terms")
	equal(t, "a script", strings.Contains(s.Get(t, "/terms").Body, "alert"), false)
	contains(t, s.Get(t, "/privacy").Body, "<h1>Privacy Policy</h1>", "has not published")
}
