package site_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/server"
)

const haircut = "/book/cut-and-finish/details?duration=60&location=main&partySize=1"

// details is a filled form for ten o'clock on a day of March.
func details(day int, name, email string) url.Values {
	return url.Values{"_once": {rand.Text()}, "time": {fmt.Sprintf("2027-03-%02dT10:00:00+01:00", day)}, "name": {name}, "email": {email}}
}

func (s shop) post(t *testing.T, path string, form url.Values) *servertest.Reply {
	t.Helper()
	return webtest.PostForm(t, s.Client, s.root+path, form)
}

// link returns the path, within the site, of the link in someone's next mail.
func (s shop) link(t *testing.T, email string) string {
	t.Helper()
	return strings.TrimPrefix(s.Mail.Next(t, email).Link(), s.URL+s.root)
}

func (s shop) exec(t *testing.T, sql string) {
	t.Helper()
	if _, err := s.DB.Owner.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, reply *servertest.Reply, status int, texts ...string) {
	t.Helper()
	if reply.Status != status {
		t.Fatalf("want status %d, got %s", status, reply)
	}
	for _, text := range texts {
		if !strings.Contains(reply.Body+reply.Header.Get("Location"), text) {
			t.Fatalf("want %q in %s", text, reply)
		}
	}
}

func TestAnAddressThatSignsInIsNotPublished(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	for _, own := range []string{s.Email, strings.ToUpper(s.Email)} {
		s.exec(t, "UPDATE tenants SET email = '"+own+"'")
		page := s.Get(t, s.root+"/")
		want(t, page, http.StatusOK)
		if strings.Contains(page.Body, own) {
			t.Errorf("the site shows %s", own)
		}
	}
	s.exec(t, "UPDATE tenants SET email = 'hello@juniper.example'")
	want(t, s.Get(t, s.root+"/"), http.StatusOK, "mailto:hello@juniper.example")
}

func TestAFormActsOnceAndOnlyAsItWasShown(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	form := details(3, "Priya Shah", "priya@example.com")
	want(t, webtest.PostForm(t, s.With("Sec-Fetch-Site", "cross-site"), s.root+haircut, form), http.StatusForbidden)
	want(t, s.post(t, haircut+"&staff=gone", form), http.StatusUnprocessableEntity, "has changed since", "Priya Shah")
	want(t, s.post(t, haircut, form), http.StatusOK, "You are booked")
	want(t, s.post(t, haircut, form), http.StatusOK, "You are booked")
	form.Set("name", "Ravi Shah")
	want(t, s.post(t, haircut, form), http.StatusUnprocessableEntity, "made a booking already")
	if all := s.bookings(t); len(all) != 1 {
		t.Errorf("%d bookings, want 1", len(all))
	}
}

func TestALinkChangesNothingWhenOpenedOrTooLate(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	want(t, s.post(t, haircut, details(3, "Priya Shah", "priya@example.com")), http.StatusOK)
	link := s.link(t, "priya@example.com")
	for _, path := range []string{"", "/cancel", "/times", "/move?time=2027-03-05T10:00:00%2B01:00"} {
		s.Get(t, s.root+link+path)
	}
	other := s.NewBusiness(t)
	want(t, s.Get(t, "/b/"+other.Caller.Tenant.Slug+link), http.StatusNotFound)

	s.SetClock(servertest.ClubTime.Add(25 * time.Hour))
	want(t, s.Get(t, s.root+link), http.StatusOK, "too late to change it online")
	want(t, s.post(t, link+"/cancel", nil), http.StatusConflict)
	want(t, s.post(t, link+"/move", details(5, "", "")), http.StatusConflict)
	if b := s.bookings(t)[0]; b.Status != "confirmed" || b.Start.Day() != 3 {
		t.Errorf("the booking changed: %+v", b)
	}
}

func TestTheFormSaysWhetherTheBookingCouldBeChanged(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	const wednesday = haircut + "&time=2027-03-03T10:00:00%2B01:00"
	want(t, s.Get(t, s.root+wednesday), http.StatusOK, "You can move or cancel online until")
	s.SetClock(servertest.ClubTime.Add(25 * time.Hour))
	want(t, s.Get(t, s.root+wednesday), http.StatusOK, "you will not be able to move or cancel it online")
}

func TestAPauseStopsBookingAndMovingButNotCancelling(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	want(t, s.post(t, haircut, details(3, "Priya Shah", "priya@example.com")), http.StatusOK)
	link := s.link(t, "priya@example.com")
	servertest.DoJSON(t, s.Business, tools.ConfigApply, `{"document": {"business": {"bookingPaused": true}}}`)

	const paused = "is not taking bookings online"
	want(t, s.post(t, haircut, details(4, "Ravi Shah", "ravi@example.com")), problems.ErrBookingPaused.Status, paused)
	want(t, s.post(t, link+"/move", details(5, "", "")), problems.ErrBookingPaused.Status, paused)
	want(t, s.post(t, link+"/cancel", nil), http.StatusSeeOther)
	if all := s.bookings(t); len(all) != 1 || all[0].Status != "cancelled" || all[0].Start.Day() != 3 {
		t.Errorf("bookings = %+v, want the first alone, cancelled", all)
	}
}

func TestAMoveCostsWhatTheNewTimeDoes(t *testing.T) {
	t.Parallel()
	s := open(t, "hotel")
	form := details(0, "Ines Duarte", "ines@example.com")
	form.Set("time", "2027-03-09T15:00:00+01:00")
	want(t, s.post(t, "/book/double-room/details?location=main&nights=1&partySize=2", form), http.StatusOK, "€140.00")
	link := s.link(t, "ines@example.com")
	want(t, s.post(t, link+"/move", url.Values{"time": {"2027-03-13T15:00:00+01:00"}}), http.StatusSeeOther)
	want(t, s.Get(t, s.root+link), http.StatusOK, "Sat 13 Mar", "€170.00")
}

func TestAKnownEmailShowsNothingOfItsOwner(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	servertest.DoJSON(t, s.Business, tools.BookingsCreate, `{"offer": "pedicure", "start": "2027-03-03T10:00", "notes": "A sore heel",
		"customer": {"name": "Mara Lindqvist", "email": "mara@example.com", "phone": "555 0199"}}`)
	varying := regexp.MustCompile(`\w+@example.com|\w+ \d+ March`)
	var pages []string
	for i, email := range []string{"mara@example.com", "nobody@example.com"} {
		reply := s.post(t, haircut+"&staff=isla", details(2+i, "Mara Lindqvist", email))
		want(t, reply, http.StatusOK)
		pages = append(pages, varying.ReplaceAllString(reply.Body, ""))
	}
	if pages[0] != pages[1] || regexp.MustCompile(`0199|heel|Pedicure|/booking/`).MatchString(pages[0]) {
		t.Errorf("a known address gives\n%s\nand a new one\n%s", pages[0], pages[1])
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	s := open(t, "salon", func(c *server.Config) { c.TrustedProxies = []string{"127.0.0.1"} })
	from := func(n int) shop {
		at := &servertest.Server{Client: s.With("X-Forwarded-For", fmt.Sprintf("192.0.2.%d", n))}
		return shop{&servertest.Business{Server: at}, s.root}
	}
	for n := range 10 {
		want(t, from(n).post(t, haircut, details(1, "Eve", fmt.Sprintf("Mara.L+%d@example.com", n))), http.StatusUnprocessableEntity)
	}
	want(t, from(10).post(t, haircut, details(3, "Eve", "maral@example.com")), http.StatusTooManyRequests,
		"for that email address", "60 minutes")

	for n := range 20 {
		want(t, from(20).post(t, haircut, details(1, "Eve", fmt.Sprintf("eve%d@example.com", n))), http.StatusUnprocessableEntity)
	}
	want(t, from(20).post(t, haircut, details(3, "Eve", "eve@example.com")), http.StatusTooManyRequests, "from your network")
	want(t, from(20).Get(t, s.root+"/"), http.StatusOK)

	for range 120 {
		want(t, from(30).Get(t, "/b/guess/"), http.StatusNotFound)
	}
	if reply := from(30).Get(t, s.root+"/"); reply.Status != http.StatusTooManyRequests || reply.Header.Get("Retry-After") != "60" {
		t.Errorf("the 121st page: %s", reply)
	}
	want(t, from(31).post(t, haircut, details(3, "Priya Shah", "priya@example.com")), http.StatusOK)
}

func TestADemoIsMarkedAndItsAddressFollowsIt(t *testing.T) {
	t.Parallel()
	s := open(t, "salon")
	if page := s.Get(t, s.root+"/").Body; strings.Contains(page, "noindex") || strings.Contains(page, "This is a demo") {
		t.Errorf("a real business is marked: %s", page)
	}
	s.exec(t, `UPDATE tenants SET demo = true`)
	for path, status := range map[string]int{
		"/": 200, "/book/pedicure": 200, haircut + "&time=2027-03-03T10:00:00%2B01:00": 200, "/nothing": 404,
	} {
		want(t, s.Get(t, s.root+path), status, "This is a demo", "noindex")
	}
	want(t, s.post(t, haircut, details(3, "Priya Shah", "priya@example.com")), http.StatusOK, "This is a demo", "noindex")

	s.exec(t, `INSERT INTO old_slugs (slug, tenant_id) SELECT 'demo-old', id FROM tenants`)
	want(t, s.Get(t, "/b/demo-old/book/pedicure?date=2027-03-04"), http.StatusPermanentRedirect, s.URL+s.root+"/book/pedicure?date=2027-03-04")
}

func TestOddAddressesGetAPageAndNoFailure(t *testing.T) {
	t.Parallel()
	s := open(t, "hotel")
	for path, status := range map[string]int{
		"/book/suite?date=0001-01-01&nights=-4&partySize=99999999999999999999&location=x&staff=x": 200,
		"/book/suite?date=9999-12-31": 200, "/book/meeting-room?date=soon&duration=7": 200,
		"/book/suite?date=%00": 400, "/book/%ff": 404, "/book/nothing": 404, "/booking/" + strings.Repeat("x", 300): 404,
		"/book/suite/details": 400, "/book/suite/details?time=2020-01-01T00:00:00Z": 303, "/book/suite/details?time=0000-01-01T00:00:00Z": 303,
	} {
		if reply := s.Get(t, s.root+path); reply.Status != status {
			t.Errorf("%s: status %d, want %d", path, reply.Status, status)
		}
	}
}

func TestASiteDomainHasThatSiteAlone(t *testing.T) {
	t.Parallel()
	s := open(t, "salon", func(c *server.Config) { c.SiteDomain = "Book.Example." })
	host := s.Caller.Tenant.Slug + ".book.example"
	at := s.With("Host", host+":1")
	home := at.Get(t, "/")
	want(t, home, http.StatusOK, `href="/book/pedicure"`)
	for _, asset := range regexp.MustCompile(`/assets/[^"]+`).FindAllString(home.Body, -1) {
		want(t, at.Get(t, asset), http.StatusOK)
	}
	for _, path := range []string{"/console/", "/docs", "/llms.txt", "/mcp", s.root + "/"} {
		want(t, at.Get(t, path), http.StatusNotFound)
	}
	want(t, s.With("Host", "nobody.book.example").Get(t, "/"), http.StatusNotFound)
	want(t, s.With("Host", "a."+host).Get(t, "/"), http.StatusMisdirectedRequest)
	want(t, s.Get(t, s.root+"/"), http.StatusOK)

	want(t, webtest.PostForm(t, at, haircut, details(3, "Priya Shah", "priya@example.com")), http.StatusOK)
	link := s.Mail.Next(t, "priya@example.com").Link()
	path, ok := strings.CutPrefix(link, strings.Replace(s.URL, "127.0.0.1", host, 1))
	if !ok {
		t.Fatalf("the mailed link is %s", link)
	}
	want(t, at.Get(t, path), http.StatusOK, "Your booking is confirmed")
}

func TestASiteDomainIsANameAlone(t *testing.T) {
	t.Parallel()
	for _, domain := range []string{"https://book.example", "*.book.example", "book.example:8080", "10.0.0.1", "book..example"} {
		if _, err := server.New(t.Context(), server.Config{ProductConfig: server.ProductConfig{SiteDomain: domain}}); err == nil ||
			!strings.Contains(err.Error(), "--site-domain") {
			t.Errorf("%s: %v", domain, err)
		}
	}
}
