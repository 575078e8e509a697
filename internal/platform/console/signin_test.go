package console_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup/sampleclub"
)

func TestMain(m *testing.M) {
	defer webtest.Close()
	m.Run()
}

func wantStatus(t *testing.T, reply *servertest.Reply, status int) {
	t.Helper()
	if reply.Status != status {
		t.Fatalf("want HTTP %d, got %s", status, reply)
	}
}

func wantSignedOut(t *testing.T, reply *servertest.Reply) {
	t.Helper()
	if !strings.HasPrefix(reply.Header.Get("Location"), account.SignInPath) {
		t.Fatalf("want to be sent to sign in, got %s", reply)
	}
}

func askForLink(t *testing.T, c servertest.Client, email, next string) *servertest.Reply {
	t.Helper()
	return webtest.PostForm(t, c, account.SignInPath, url.Values{"email": {email}, "next": {next}})
}

// mailedLink returns the path of the operator's next link.
func mailedLink(t *testing.T, b *servertest.Business) string {
	t.Helper()
	return strings.TrimPrefix(b.Mail.Next(t, b.Email).Link(), b.Gate.BaseURL)
}

const noJobsLeft = "SELECT count(*) = 0 FROM river_job WHERE finalized_at IS NULL AND scheduled_at <= now()"

func TestSignInAndOutByKeyboard(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.NewBusiness(t, func(n *account.NewTenant) { n.Name, n.Email = "Hillside Studio", b.Email })
	page := webtest.New(t)
	page.Open(b.URL + "/console/")
	page.Check("sign-in")
	page.TabTo("Email address")
	page.Type(strings.ToUpper(b.Email))
	page.Press("Email me a link")
	page.Sees("Check your mail")
	page.Check("sign-in-sent")

	link := b.URL + mailedLink(t, b)
	page.Open(link)
	page.Check("sign-in-link")
	page.Press("Sign in")
	page.Sees("Hillside Studio", "Riverside Club")
	page.Check("chooser")
	page.Press("Riverside Club")
	page.Resize(webtest.Phone)
	page.Press("Menu")
	page.Screenshot("menu-phone")
	page.Press("Sign out")
	page.Sees("You are signed out.")

	page.Open(link)
	page.Sees("That link has been used")
	page.Lacks("You are signed out.")
	page.Check("sign-in-spent")
}

func TestLinkWorksOnceForFifteenMinutes(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	start := time.Now()
	b.SetClock(start)
	askForLink(t, b.Client, b.Email, "/console/?all")
	link := mailedLink(t, b)
	askForLink(t, b.Client, b.Email, "")
	late := mailedLink(t, b)

	b.SetClock(start.Add(15*time.Minute - time.Second))
	for range 2 {
		if opened := b.Get(t, link); opened.Status != http.StatusOK || opened.Header.Get("Set-Cookie") != "" {
			t.Fatalf("opening a link must change nothing: %s", opened)
		}
	}
	used := webtest.PostForm(t, b.Client, link, nil)
	if to := used.Header.Get("Location"); to != "/console/?all" {
		t.Errorf("the link led to %q", to)
	}
	wantStatus(t, webtest.PostForm(t, b.Client, link, nil), http.StatusNotFound)
	b.SetClock(start.Add(15 * time.Minute))
	wantStatus(t, webtest.PostForm(t, b.Client, late, nil), http.StatusNotFound)

	pgtest.Await(t, b.DB, noJobsLeft)
	var kept string
	if err := b.DB.Owner.QueryRow(t.Context(), `SELECT concat((SELECT json_agg(j) FROM river_job j), (SELECT json_agg(l) FROM sign_in_links l),
		(SELECT json_agg(s) FROM browser_sessions s))`).Scan(&kept); err != nil {
		t.Fatal(err)
	}
	cookie, _ := http.ParseSetCookie(used.Header.Get("Set-Cookie"))
	for _, secret := range []string{cookie.Value, strings.TrimPrefix(late, account.SignInPath+"/")} {
		if strings.Contains(kept+b.Log(), secret) {
			t.Errorf("%s is in the database or the log", secret)
		}
	}
}

func TestSignInTellsNothingOfWhoHasAnAccount(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(time.Now())
	const stranger = "nobody@else.example"
	for i, want := range []int{200, 200, 200, 200, 200, 429} {
		known, unknown := askForLink(t, b.Client, b.Email, ""), askForLink(t, b.Client, stranger, "")
		if known.Status != want || unknown.Status != want || strings.ReplaceAll(known.Body, b.Email, stranger) != unknown.Body {
			t.Fatalf("request %d: want the same page with HTTP %d, got\n%s\n%s", i+1, want, known, unknown)
		}
	}
	pgtest.Await(t, b.DB, noJobsLeft)
	if sent := b.Mail.All(); len(sent) != 5 {
		t.Errorf("want five messages, all to the owner, got %d", len(sent))
	}
}

func TestOneClientCannotAskForManyAddresses(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	s.SetClock(time.Now())
	for i := range 30 {
		wantStatus(t, askForLink(t, s.Client, strings.Repeat("a", i+1)+"@else.example", ""), http.StatusOK)
	}
	wantStatus(t, askForLink(t, s.Client, "last@else.example", ""), http.StatusTooManyRequests)
}

func TestNextStaysOnThisServer(t *testing.T) {
	for _, next := range []string{"/", "/console/club/proposals/prp_1", "/oauth/authorize?redirect_uri=https%3A%2F%2Fapp.example&state=a+b"} {
		if got := account.SafeNext(next); got != next {
			t.Errorf("%q became %q", next, got)
		}
	}
	for _, next := range []string{
		"", "//else.example", `/\else.example`, "https://else.example", "/\t/else.example",
		`/a/../\else.example`, "/./\\else.example", "javascript:1", "/a\n",
	} {
		if got := account.SafeNext(next); got != account.HomePath {
			t.Errorf("%q became %q", next, got)
		}
	}
}

func TestSessionEnds(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	left, idle := webtest.NewSession(t, b), webtest.NewSession(t, b)
	left.Post(t, "/console/sign-out", nil)
	wantSignedOut(t, left.Get(t, "/console/?all"))
	wantStatus(t, idle.Get(t, "/console/?all"), http.StatusOK)

	b.SetClock(time.Now().Add(account.SessionLifetime))
	wantSignedOut(t, idle.Get(t, "/console/?all"))
	if err := account.NewAuthenticator(b.Gate).Sweep(t.Context()); err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, b.DB, "SELECT count(*) = 0 FROM browser_sessions")
}

func TestCookieAndHeadersOverHTTPS(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t, func(c *server.Config) { c.BaseURL = "https://lattice.example" }).NewBusiness(t)
	client := b.With("Host", "lattice.example")
	page := askForLink(t, client, b.Email, "")
	for name, want := range map[string]string{
		"Content-Security-Policy": "frame-ancestors 'none'; form-action 'self'", "X-Frame-Options": "DENY", "Cache-Control": "no-store", "Referrer-Policy": "strict-origin",
	} {
		if got := page.Header.Get(name); !strings.Contains(got, want) {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	cookie, err := http.ParseSetCookie(webtest.PostForm(t, client, mailedLink(t, b), nil).Header.Get("Set-Cookie"))
	if err != nil || !cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode ||
		!strings.HasPrefix(cookie.Name, "__Host-") {
		t.Errorf("the cookie is %v, %v", cookie, err)
	}
}

func TestTheFrontPageAndTheSamplesLinkLeadIn(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(c *server.Config) { c.Sample = true })
	page := webtest.New(t)
	page.Open(regexp.MustCompile(`Sample sign-in +(\S+)`).FindStringSubmatch(s.Welcome)[1])
	page.Click("Sign in")
	page.Sees(sampleclub.OwnerEmail, "Sign out")
	if front := s.Get(t, "/"); !strings.Contains(front.Body, `href="/console/"`) {
		t.Errorf("the front page does not link the console: %s", front)
	}
}

func TestAnAddressWithNoDotSignsInButIsNotInvited(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	owner := webtest.NewSession(t, b)
	if got := owner.Post(t, owner.Home+"/team", url.Values{"email": {"al@gmail"}, "role": {"staff"}}); got.Status/100 != 4 {
		t.Errorf("inviting al@gmail gives %d", got.Status)
	}
	owner.Post(t, owner.Home+"/team", url.Values{"email": {"ida@bücher.example"}, "role": {"staff"}})
	b.Mail.Next(t, "ida@xn--bcher-kva.example")

	if _, err := b.DB.Owner.Exec(t.Context(), `UPDATE operators SET email = 'me@localhost' WHERE role = 'owner'`); err != nil {
		t.Fatal(err)
	}
	askForLink(t, b.Client, "me@localhost", "")
	if link := b.Mail.Next(t, "me@localhost").Link(); link == "" {
		t.Error("no link was mailed")
	}
}
