package upgrade_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/upgrade"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/signup"
)

const console = "/console/" + upgrade.Harbour

func TestEveryRecordReadsAsItDid(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, u *upgraded) {
		// New zone rules add mail that corrects customers' calendars, which no release's history has.
		pgtest.Await(t, u.DB, `SELECT NOT EXISTS (SELECT FROM river_job WHERE kind = 'calendar_correct' AND state <> 'completed')`)
		if _, err := u.DB.Owner.Exec(t.Context(), `DELETE FROM messages WHERE id IN (
			SELECT args->>'messageId' FROM river_job WHERE kind = 'calendar_correct')`); err != nil {
			t.Fatal(err)
		}
		var reads []upgrade.Call
		u.decode(t, upgrade.ReadsFile, &reads)
		for _, read := range reads {
			u.repeat(t, read)
		}
		for _, page := range u.Pages {
			shows(t, u.With("Cookie", u.Session), page.Path, page.Shows...)
		}
	})
}

func TestWhatWasUnderWayGoesOn(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, u *upgraded) {
		t.Run("the tenant document", u.loadDocument)
		t.Run("a retry", func(t *testing.T) { u.repeat(t, u.Retry) })
		t.Run("a revoked key", func(t *testing.T) {
			if reply := u.Bearer(u.RevokedKey).REST(t, tools.BusinessGet.Tool, "{}"); reply.Status != http.StatusUnauthorized {
				t.Errorf("want 401, got %s", reply)
			}
		})
		t.Run("a refresh token", u.refresh)
		t.Run("a sign-in link", func(t *testing.T) { shows(t, u.signIn(t, u.SignInLink), console+"/agents") })
		t.Run("an invitation", u.acceptInvitation)
		t.Run("a manager's key", u.removeManager)
		t.Run("queued mail", u.sendQueuedMail)
		t.Run("waiting proposals", u.approveWaiting)
		t.Run("a booking's link", u.cancelByLink)
		t.Run("a demo's address", func(t *testing.T) {
			if reply := u.Get(t, u.FormerSite); !strings.HasSuffix(reply.Header.Get("Location"), u.MovedSite) {
				t.Errorf("want a redirect to %s, got %v %s", u.MovedSite, reply.Header, reply)
			}
		})
		t.Run("signups", u.finishSignups)
		// This moves the clock.
		t.Run("a reminder", u.remind)
	})
}

func (u *upgraded) agent() servertest.Client { return u.Bearer(u.Keys[upgrade.Harbour]) }

// loadDocument plans an old export where it came from, and applies it to a new business.
func (u *upgraded) loadDocument(t *testing.T) {
	document, _, err := tools.TenantDocument.Read(upgrade.DocumentFile, u.file(t, upgrade.DocumentFile))
	if err != nil {
		t.Fatal(err)
	}
	if plan := servertest.Call(t, u.agent(), tools.ConfigPlan, api.ConfigPlanInput{Document: document}); len(plan.Changes) > 0 {
		t.Errorf("the business's own export would change it: %+v", plan.Changes)
	}
	fresh := u.NewBusiness(t)
	servertest.Do(t, fresh, tools.ConfigApply, api.ConfigApplyInput{Document: document})
	offers := servertest.Do(t, fresh, tools.CatalogListOffers, api.CatalogListOffersInput{}).Items
	if len(offers) == 0 || len(offers) != len(document.Offers) {
		t.Errorf("of %d offers, a new business got %d", len(document.Offers), len(offers))
	}
}

func (u *upgraded) refresh(t *testing.T) {
	var tokens struct {
		Access string `json:"access_token"`
	}
	form := url.Values{"grant_type": {"refresh_token"}, "refresh_token": {u.RefreshToken}, "client_id": {u.OAuthClient}}
	webtest.PostForm(t, u.Client, "/oauth/token", form).Decode(t, &tokens)
	if got := servertest.Call(t, u.Bearer(tokens.Access), tools.BusinessGet, api.BusinessGetInput{}); got.Slug != upgrade.Harbour {
		t.Errorf("the new token reads %s", got.Slug)
	}
}

// signIn returns the browser that has used a link.
func (u *upgraded) signIn(t *testing.T, link string) servertest.Client {
	t.Helper()
	return u.withCookie(t, webtest.PostForm(t, u.Client, strings.TrimPrefix(link, upgrade.BaseURL), nil))
}

func (u *upgraded) withCookie(t *testing.T, reply *servertest.Reply) servertest.Client {
	t.Helper()
	cookie, _, _ := strings.Cut(reply.Header.Get("Set-Cookie"), ";")
	if reply.Status != http.StatusSeeOther || cookie == "" {
		t.Fatalf("want a cookie and a redirect, got %s", reply)
	}
	return u.With("Cookie", cookie)
}

func (u *upgraded) acceptInvitation(t *testing.T) {
	webtest.PostForm(t, u.Client, account.SignInPath, url.Values{"email": {u.Invited}})
	mailed := u.deliver(t, upgrade.Mail{To: u.Invited, Says: account.SignInPath + "/"}, 0)
	shows(t, u.signIn(t, mailed.Link()), console+"/team", u.Invited)
}

// removeManager ends the key that they made for someone else's agent, and no other.
func (u *upgraded) removeManager(t *testing.T) {
	var id string
	if err := u.DB.Owner.QueryRow(t.Context(), `SELECT id FROM operators WHERE role = 'manager'`).Scan(&id); err != nil {
		t.Fatal(err)
	}
	browser, path := u.With("Cookie", u.Session), console+"/team/"+id
	webtest.PostForm(t, browser, path+"/remove", url.Values{ui.TokenField: {field(t, shows(t, browser, path), ui.TokenField)}})
	for key, want := range map[string]int{"staff": http.StatusOK, "second": http.StatusUnauthorized} {
		if reply := u.Bearer(u.Keys[key]).REST(t, tools.BusinessGet.Tool, "{}"); reply.Status != want {
			t.Errorf("the key %q: want %d, got %s", key, want, reply)
		}
	}
}

func (u *upgraded) sendQueuedMail(t *testing.T) {
	for _, queued := range u.Queued {
		u.Mail.Refuse(queued.To, 0)
	}
	for _, queued := range u.Queued {
		u.deliver(t, queued, time.Hour)
	}
}

// approveWaiting uses the old browser session.
func (u *upgraded) approveWaiting(t *testing.T) {
	browser := u.With("Cookie", u.Session)
	for _, id := range u.Waiting {
		path := console + "/proposals/" + id
		page := shows(t, browser, path)
		form := url.Values{ui.TokenField: {field(t, page, ui.TokenField)}, "digest": {field(t, page, "digest")}}
		reply := webtest.PostForm(t, browser, path+"/approve", form)
		if got := servertest.Call(t, u.agent(), tools.ProposalsGet, api.ProposalsGetInput{ID: id}).Proposal; got.Status != "executed" {
			t.Errorf("%s is %s, after %s", got.Summary, got.Status, reply)
		}
	}
}

func (u *upgraded) cancelByLink(t *testing.T) {
	reply := webtest.PostForm(t, u.Client, u.BookingLink+"/cancel", nil)
	if got := servertest.Call(t, u.agent(), tools.BookingsGet, api.BookingsGetInput{ID: u.BookingID}); got.Status != "cancelled" {
		t.Errorf("the booking is %s, after %s", got.Status, reply)
	}
}

// finishSignups has a server that asks for no card.
func (u *upgraded) finishSignups(t *testing.T) {
	shows(t, u.Client, u.Unconfirmed.Link)
	consent := url.Values{
		"terms": {"true"}, "access": {"true"}, "slug": {u.Unconfirmed.Slug}, "timezone": {"Europe/Lisbon"}, "currency": {"EUR"},
	}
	browsers := map[upgrade.Signup]servertest.Client{
		u.Unconfirmed: u.withCookie(t, webtest.PostForm(t, u.Client, u.Unconfirmed.Link, consent)),
		u.Unpaid:      u.With("Cookie", u.Unpaid.Cookie),
	}
	for s, browser := range browsers {
		browser.Get(t, signup.ContinuePath)
		grant := servertest.Call(t, u.Client, tools.SignupClaimGrant, api.SignupClaimGrantInput{SignupID: s.ID, AgentToken: &s.Token})
		if len(servertest.Call(t, u.Bearer(grant.APIKey), tools.CatalogListOffers, api.CatalogListOffersInput{}).Items) == 0 {
			t.Errorf("%s has none of the offers that were drafted", s.Slug)
		}
		shows(t, u.Client, "/b/"+s.Slug+"/")
	}
}

func (u *upgraded) remind(t *testing.T) {
	u.clock.Store(&u.ReminderAt)
	reminder := u.deliver(t, u.Reminder, u.ReminderAt.Sub(u.At)+time.Minute)
	shows(t, u.Client, strings.TrimPrefix(reminder.Link(), upgrade.BaseURL), u.Reminder.Says)
}
