package signup_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/signup/card"
	signuppages "example.com/lattice/internal/signup/pages"
)

// awaitingCard returns a confirmed signup, the browser that confirmed it, and its payment link.
func (w world) awaitingCard(slug string) (started, servertest.Client, string) {
	w.t.Helper()
	s := w.start(empty.start(slug))
	browser := w.confirm(s)
	return s, browser, *call(w, tools.SignupStatus, s.status()).PaymentURL
}

func (w world) returnPath(link string) string {
	return strings.TrimPrefix(w.stripe.ReturnURL(link), w.URL)
}

func (w world) webhook(body, signature string) int {
	w.t.Helper()
	return w.With(card.SignatureHeader, signature).Do(w.t, http.MethodPost, signuppages.WebhookPath, body).Status
}

const completed = "checkout.session.completed"

func TestThePaymentLink(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s := w.start(empty.start("club"))
	equal(t, "a link before confirming", call(w, tools.SignupStatus, s.status()).PaymentURL, nil)
	refused(w, tools.SignupPaymentLink, s.payment(false), problems.ErrSignupState, "409")
	w.confirm(s)

	w.stripe.Down.Store(true)
	equal(t, "status in an outage", call(w, tools.SignupStatus, s.status()).Status, "pending_payment")
	refused(w, tools.SignupPaymentLink, s.payment(false), problems.ErrUnavailable, "503")
	w.stripe.Down.Store(false)

	link := *call(w, tools.SignupStatus, s.status()).PaymentURL
	form := w.stripe.Session(link).Form
	equal(t, "the session", fmt.Sprint(form["mode"], form["customer_email"], form["payment_method_types[0]"]),
		"[setup] [club@example.com] [card]")
	equal(t, "the same link", call(w, tools.SignupPaymentLink, s.payment(false)).PaymentURL, link)
	p := refused(w, tools.SignupComplete, s.complete(""), problems.ErrSignupPaymentMethodRequired, "402")
	contains(t, p.Detail, link)
	contains(t, string(p.Members), link)
	refused(w, tools.SignupClaimGrant, s.claim(), problems.ErrSignupState, "409")
	refused(w, tools.SignupStart, empty.start("club"), problems.ErrSignupEmailConfirmed, "409")
	rival := empty.start("rival")
	rival.Slug = "club"
	refused(w, tools.SignupStart, rival, problems.ErrTenantSlugTaken, "409")
	equal(t, "sessions", w.stripe.Count(), 1)

	second := call(w, tools.SignupPaymentLink, s.payment(true)).PaymentURL
	equal(t, "the replaced page", w.stripe.Session(link).Status, "expired")
	w.stripe.Set(second, "expired", "canceled")
	third := call(w, tools.SignupPaymentLink, s.payment(false)).PaymentURL
	equal(t, "sessions", w.stripe.Count(), 3)

	// A page that was used is never replaced, though no webhook has said so.
	w.stripe.Set(third, "complete", "succeeded")
	refused(w, tools.SignupPaymentLink, s.payment(true), problems.ErrSignupState, "409")
	status := call(w, tools.SignupStatus, s.status())
	equal(t, "with a card", fmt.Sprint(status.Status, " ", status.CardOnFile, status.PaymentURL), "ready true <nil>")
	equal(t, "businesses", w.count("tenants"), 0)

	w.NewBusiness(t, func(b *account.NewTenant) { b.Slug = "club" })
	refused(w, tools.SignupComplete, s.complete(""), problems.ErrTenantSlugTaken, "409")
	refused(w, tools.SignupComplete, s.complete("www"), problems.ErrInvalidArguments, "422")
	outcomes := race(4, func(int) *servertest.Reply { return w.MCP(t, tools.SignupComplete.Tool, s.complete("club-two")) })
	equal(t, "completions", fmt.Sprint(outcomes), "map[ok:1 signup-completed:3]")
	equal(t, "Stripe's ids kept", w.count("onboardings WHERE card_customer LIKE 'cus_%' AND card_setup LIKE 'seti_%'"), 1)
}

func TestFreshLinksAreCapped(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s, _, _ := w.awaitingCard("club")
	for range 9 {
		call(w, tools.SignupPaymentLink, s.payment(true))
	}
	refused(w, tools.SignupPaymentLink, s.payment(true), problems.ErrRateLimited, "429")
	call(w, tools.SignupPaymentLink, s.payment(false))
}

func TestAPaymentPageEndsWithItsSignup(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s, _, link := w.awaitingCard("club")
	lasts := func(link string) time.Duration {
		return time.Until(w.stripe.Session(link).ExpiresAt).Round(5 * time.Minute)
	}
	equal(t, "with two days left", lasts(link), day)

	w.wait(45 * time.Hour)
	w.stripe.Set(link, "expired", "canceled")
	equal(t, "with three hours left", lasts(*call(w, tools.SignupStatus, s.status()).PaymentURL), 3*time.Hour)
	w.wait(3*time.Hour - time.Minute)
	equal(t, "with a minute left", lasts(call(w, tools.SignupPaymentLink, s.payment(true)).PaymentURL), 35*time.Minute)
}

func TestALostReplyOrAPageThatStripeDoesNotKnow(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s := w.start(empty.start("club"))
	w.confirm(s)
	w.stripe.LoseReply.Store(true)
	link := call(w, tools.SignupPaymentLink, s.payment(false)).PaymentURL
	equal(t, "sessions after a retry", w.stripe.Count(), 1)

	w.stripe.Forget(link)
	equal(t, "the page under another key", w.stripe.Session(call(w, tools.SignupPaymentLink, s.payment(false)).PaymentURL).Status, "open")
}

func TestEveryWayToCompleteAtOnceMakesOneBusiness(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s, browser, link := w.awaitingCard("club")
	w.stripe.Set(link, "complete", "succeeded")
	body, signature := w.stripe.Event(completed, link, time.Now())
	outcomes := race(12, func(i int) *servertest.Reply {
		switch i % 4 {
		case 0:
			return w.MCP(t, tools.SignupComplete.Tool, s.complete(""))
		case 1:
			return w.Get(t, w.returnPath(link))
		case 2:
			return browser.Get(t, signup.ContinuePath)
		}
		return w.With(card.SignatureHeader, signature).Do(t, http.MethodPost, signuppages.WebhookPath, body)
	})
	equal(t, fmt.Sprint("answered, of ", outcomes), outcomes["ok"]+outcomes["signup-completed"], 12)
	equal(t, "businesses, owners and sessions", fmt.Sprint(w.count("tenants"), w.count("operators"), w.count("browser_sessions")), "1 1 1")
}

func TestOnlyStripeCanSayThatACardIsOnFile(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s, browser, link := w.awaitingCard("club")
	onFile := func() bool { return call(w, tools.SignupStatus, s.status()).CardOnFile }
	for _, stripeSays := range [][2]string{{"open", "requires_payment_method"}, {"complete", "processing"}} {
		w.stripe.Set(link, stripeSays[0], stripeSays[1])
		equal(t, "a signed event", w.webhook(w.stripe.Event(completed, link, time.Now())), http.StatusOK)
		contains(t, w.Get(t, w.returnPath(link)).Body, "Put a card on file")
		browser.Get(t, w.returnPath(link))
		contains(t, browser.Get(t, signup.ContinuePath).Body, "Put a card on file")
		equal(t, "on file when Stripe says "+stripeSays[1], onFile(), false)
	}
	equal(t, "an unknown page", w.Get(t, signup.ReturnPath+"?session_id=cs_test_other").Status, http.StatusNotFound)

	w.stripe.Set(link, "complete", "succeeded")
	body, signature := w.stripe.Event(completed, link, time.Now())
	equal(t, "unsigned", w.webhook(body, ""), http.StatusBadRequest)
	equal(t, "empty", w.webhook("", signature), http.StatusBadRequest)
	equal(t, "too long", w.webhook(strings.Repeat(" ", 1<<20)+body, signature), http.StatusBadRequest)
	equal(t, "altered", w.webhook(body+" ", signature), http.StatusBadRequest)
	equal(t, "old", w.webhook(w.stripe.Event(completed, link, time.Now().Add(-6*time.Minute))), http.StatusBadRequest)
	equal(t, "another kind", w.webhook(w.stripe.Event("checkout.session.expired", link, time.Now())), http.StatusOK)
	equal(t, "another product's page", w.webhook(w.stripe.Event(completed, "cs_test_other", time.Now())), http.StatusOK)
	w.stripe.Down.Store(true)
	equal(t, "in an outage, so that Stripe sends it again", w.webhook(body, signature), http.StatusServiceUnavailable)
	w.stripe.Down.Store(false)
	equal(t, "on file", onFile(), false)
	for range 2 {
		equal(t, "the real event", w.webhook(body, signature), http.StatusOK)
	}
	equal(t, "on file", onFile(), true)
}

func TestAReturnInAnotherBrowserSignsNobodyIn(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	s, browser, link := w.awaitingCard("club")
	_, stranger, _ := w.awaitingCard("stranger")
	w.stripe.Set(link, "complete", "succeeded")
	returns := race(6, func(i int) *servertest.Reply {
		reply := []servertest.Client{w.Client, stranger}[i%2].Get(t, w.returnPath(link))
		contains(t, reply.Body, "Check your mail")
		return reply
	})
	equal(t, "returns", returns["ok"], 6)
	equal(t, "businesses, sessions and sign-in mails",
		fmt.Sprint(w.count("tenants"), w.count("browser_sessions"), w.count("river_job WHERE kind = 'sign_in_mail'")), "1 0 1")
	signedIn := w.post(strings.TrimPrefix(w.Mail.Next(t, s.email).Link(), w.URL), nil)
	equal(t, "the mailed link leads to", signedIn.Header.Get("Location"), "/console/club/setup/assistant")

	// The agent's getting there first costs the person nothing.
	equal(t, "the person's return", browser.Get(t, w.returnPath(link)).Header.Get("Location"), signup.ContinuePath)
	equal(t, "a session", cookie(browser.Get(t, signup.ContinuePath), "lattice_session") != "", true)
}

func TestASlugTakenDuringPayment(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	_, browser, link := w.awaitingCard("club")
	w.NewBusiness(t, func(b *account.NewTenant) { b.Slug = "club" })
	w.stripe.Set(link, "complete", "succeeded")
	contains(t, w.Get(t, w.returnPath(link)).Body, "Tell your assistant")
	contains(t, browser.Get(t, signup.ContinuePath).Body, `id="f-slug-error"`)
	reply := webtest.PostForm(t, browser, signup.ContinuePath, map[string][]string{"slug": {"Club-Two"}})
	equal(t, "lands on", reply.Header.Get("Location"), "/console/club-two/setup/assistant")
}
