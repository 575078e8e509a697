package paths_test

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
)

const (
	viaConsole = "console page"
	viaSite    = "booking site"
	viaDocs    = "docs page"
	viaForm    = "console form"
)

var visitors int

// browser is signed in to the console, and comes from a new network each time, since the booking site limits each.
func (w *world) browser() servertest.Client {
	visitors++
	return w.session.With("X-Forwarded-For", fmt.Sprintf("2001:db8:%x:%x::1", visitors>>16, visitors&0xffff))
}

func (w *world) get(t testing.TB, p path, client servertest.Client, address string) {
	t.Helper()
	w.exchange(t, p, func() *servertest.Reply { return client.Get(t, address) })
}

// pageScenarios has each page that links lead to in the small world, and in the other two.
func pageScenarios(b *testing.B, all worlds) (scenarios []scenario) {
	b.Helper()
	for _, w := range all {
		w.crawl(b, all[0])
	}
	for _, p := range slices.SortedFunc(maps.Keys(all[0].pages), func(p, q path) int { return cmp.Compare(p.String(), q.String()) }) {
		if slices.ContainsFunc(all, func(w *world) bool { return w.pages[p] == "" }) {
			fmt.Printf("Not timed, as only some worlds link to it: %s\n", p)
			continue
		}
		scenarios = append(scenarios, scenario{name: p.String(), run: func(t testing.TB, w *world) { w.get(t, p, w.browser(), w.pages[p]) }})
	}
	return scenarios
}

var (
	link     = regexp.MustCompile(`<a [^>]*href="([/?][^"#]*)`)
	recordID = regexp.MustCompile(`\b([a-z]+)_[0-9a-z]{20}\b`)
	date     = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	docsPath = regexp.MustCompile(`^/($|docs|problems|llms|openapi)`)
)

// crawl finds an address for each pattern of page. It follows only what the small world has.
func (w *world) crawl(b *testing.B, small *world) {
	b.Helper()
	home, front := w.session.Home, site.Path(w.Caller.Tenant.Slug)
	waiting := propose(b, w.agent)
	queue := []string{
		"/", "/llms.txt", "/llms-full.txt", "/openapi.json", "/docs?q=refund", account.HomePath + "?all", account.SignInPath, front + "/",
		home + "/proposals/" + waiting, home + "/customers/" + w.IDs["cus"], home + "/orders/" + w.IDs["ord"], home + "/customers?q=mari",
		home + "/schedule/bookings/" + w.IDs["bk"], home + "/schedule/sessions/2027-03-02/" + w.IDs["ses"], home + "/schedule", home + "/schedule?location=x-0",
	}
	w.pages = map[path]string{}
	for ; len(queue) > 0; queue = queue[1:] {
		address, err := url.Parse(queue[0])
		check(b, err)
		p := w.pattern(address)
		if p.via == "" || w.pages[p] != "" || w != small && small.pages[p] == "" {
			continue
		}
		w.pages[p] = queue[0]
		if p.via == viaDocs && w != small {
			continue
		}
		reply := w.browser().Get(b, queue[0])
		for _, found := range link.FindAllStringSubmatch(reply.Body, -1) {
			if next, err := address.Parse(html.UnescapeString(found[1])); err == nil {
				queue = append(queue, next.RequestURI())
			}
		}
	}
	// The docs are the same in every world.
	for p, address := range small.pages {
		if p.via == viaDocs {
			w.pages[p] = address
		}
	}
}

// pattern leaves out what differs between pages of one kind: ids, and most of a query's values.
func (w *world) pattern(address *url.URL) (p path) {
	front := site.Path(w.Caller.Tenant.Slug)
	switch {
	case strings.HasPrefix(address.Path, account.HomePath):
		p = path{viaConsole, strings.TrimPrefix(address.Path, w.session.Home)}
	case strings.HasPrefix(address.Path, front):
		p = path{viaSite, strings.TrimPrefix(address.Path, front)}
	case docsPath.MatchString(address.Path):
		p = path{viaDocs, address.Path}
	}
	var names []string
	for name, values := range address.Query() {
		if slices.Contains([]string{"view", "by", "status", "period", "offer", "location", "tab"}, name) {
			name += "=" + values[0]
		}
		names = append(names, name)
	}
	slices.Sort(names)
	p.name = recordID.ReplaceAllString(strings.TrimSuffix(p.name+"?"+strings.Join(names, "&"), "?"), "{$1}")
	p.name = date.ReplaceAllString(p.name, "{date}")
	return p
}

// formScenarios send the main forms for real. A click's time includes the page that it leads to.
var formScenarios = []scenario{
	{name: viaForm + " booking", run: bookAtTheDesk},
	{name: viaForm + " setup", run: func(t testing.TB, w *world) {
		page := webtest.Visit(t, w.Business, "/setup/offers/treatment/edit")
		page.Fill("price", map[bool]string{true: "25", false: "24"}[strings.HasPrefix(page.Value("price"), "24")])
		w.click(t, page, "a price", "Review", "Save")
	}},
	{name: viaForm + " agents", run: func(t testing.TB, w *world) {
		w.submit(t, "/proposals/{prp}/reject", propose(t, w.agent), nil)
		terms := url.Values{"clientName": {"Another"}, "scopes": {"agent:read"}, "dailyCalls": {"9"}, "dailyMoney": {"0"}}
		w.submit(t, "/agents/new", "", terms)
		var grantID string
		check(t, w.DB.Owner.QueryRow(t.Context(), "SELECT max(id) FROM grants WHERE tenant_id = $1", w.Caller.Tenant.ID).Scan(&grantID))
		w.submit(t, "/agents/{grt}/revoke", grantID, nil)
	}},
	{name: viaSite + " booking", costly: true, run: bookOnline},
}

func (w *world) click(t testing.TB, page *webtest.Page, subject string, buttons ...string) {
	t.Helper()
	for _, button := range buttons {
		if w.time(viaForm, subject+": "+button, func() { page.Click(button) }); page.Status != http.StatusOK {
			t.Fatalf("%s: %s gave HTTP %d: %s", subject, button, page.Status, page.Text())
		}
	}
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// submit posts to a pattern of the console, with an id in its placeholder.
func (w *world) submit(t testing.TB, pattern, id string, values url.Values) {
	t.Helper()
	w.exchange(t, path{viaForm, pattern}, func() *servertest.Reply {
		return w.session.Post(t, w.session.Home+placeholder.ReplaceAllString(pattern, id), values)
	})
}

func bookAtTheDesk(t testing.TB, w *world) {
	t.Helper()
	page := webtest.Visit(t, w.Business, "/customers/new")
	page.Fill("name", "Noor "+rand.Text())
	w.click(t, page, "a customer", "Save")
	booking := servertest.DoJSON(t, w.Business, tools.BookingsCreate, `{"offer": "court-hire", "start": "2027-03-01T10:00", "customerId": "`+recordID.FindString(page.URL)+`"}`)
	defer servertest.Do(t, w.Business, tools.BookingsCancel, api.BookingsCancelInput{ID: booking.ID})
	for _, status := range []string{"attended", "expected"} {
		w.submit(t, "/schedule/bookings/{bk}/attendance", booking.ID, url.Values{"status": {status}, ui.KeyField: {rand.Text()}})
	}
	page.Open("/orders/" + booking.Order.ID + "/pay")
	w.click(t, page, "a payment", "Review", "Record the payment")

	page.Open("/schedule/book/time?offer=court-hire&date=2027-03-04&customerId=" + booking.Customer.ID)
	page.Click("14:00")
	w.click(t, page, "a booking", "Book")
	page.Open(page.URL + "/cancel")
	w.click(t, page, "a cancellation", "Review", "Cancel the booking")
}

func bookOnline(t testing.TB, w *world) {
	t.Helper()
	email := newSlug() + "@example.com"
	post := func(name, address string, values url.Values) {
		values.Set("_once", rand.Text())
		w.exchange(t, path{viaSite, "POST " + name}, func() *servertest.Reply { return webtest.PostForm(t, w.browser(), address, values) })
	}
	const first, second = "2027-03-05T10:00:00+01:00", "2027-03-05T12:00:00+01:00"
	details := site.Path(w.Caller.Tenant.Slug) + "/book/court-hire/details?duration=60&location=main&partySize=2"
	w.get(t, path{viaSite, "/book/court-hire/details"}, w.browser(), details+"&time="+url.QueryEscape(first))
	post("details", details, url.Values{"time": {first}, "name": {"Visitor " + email[4:14]}, "email": {email}})
	booking := strings.TrimPrefix(w.Mail.Next(t, email).Link(), w.URL)
	for _, page := range []string{"", "/times", "/move?time=" + url.QueryEscape(second)} {
		w.get(t, path{viaSite, "/booking/{token}" + page}, w.browser(), booking+page)
	}
	post("move", booking+"/move", url.Values{"time": {second}})
	post("cancel", booking+"/cancel", url.Values{})
}
