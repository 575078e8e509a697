package pages_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/sample"
	"example.com/lattice/internal/signup/sampleclub"
	"example.com/lattice/internal/tool"
)

func TestMain(m *testing.M) {
	defer webtest.Close()
	m.Run()
}

// newSample is the sample racquet club on Tuesday 2 March 2027, at 10:00 there.
func newSample(t *testing.T) *servertest.Business {
	t.Helper()
	s := servertest.Start(t)
	s.SetClock(servertest.ClubTime.Add(30 * time.Hour))
	owner, err := sample.Open(t.Context(), s.Gate, sampleclub.Business())
	if err != nil {
		t.Fatal(err)
	}
	b := &servertest.Business{Server: s, Caller: owner, Email: sampleclub.OwnerEmail}
	servertest.DoJSON(t, b, tools.ConfigApply, `{"document": {
		"closures": [{"from": "2027-03-26", "to": "2027-03-27", "reason": "Easter"}],
		"timeOff": [{"staff": "maria", "start": "2027-03-15", "end": "2027-03-21", "reason": "Holiday"}],
		"blocks": [{"resource": "court-3", "start": "2027-03-02T12:00", "end": "2027-03-02T15:00", "reason": "New lines"}]}}`)
	return b
}

func withStarter(t *testing.T, s *servertest.Server, key string) *servertest.Business {
	t.Helper()
	s.SetClock(servertest.ClubTime)
	b := s.NewBusiness(t)
	starter, _ := starters.Find(key)
	servertest.Do(t, b, tools.ConfigApply,
		api.ConfigApplyInput{Document: starter.For(starters.Options{Timezone: "Europe/Berlin", Currency: "EUR"})})
	return b
}

// newHotel has guests who arrive, stay on and leave on Wednesday 3 March 2027, which is today.
func newHotel(t *testing.T) *servertest.Business {
	t.Helper()
	b := withStarter(t, servertest.Start(t), "hotel")
	for i, name := range []string{"Hana Suzuki", "Noah Fischer", "Amara Nwosu", "Sofia Rossi", "Yusuf Demir", "Chloe Martin", "Jun Park", "Nina Petrov"} {
		servertest.DoJSON(t, b, tools.BookingsCreate,
			fmt.Sprintf(`{"offer": %q, "start": "2027-03-0%d", "nights": %d, "partySize": 2, "customer": {"name": %q}}`,
				[]string{"double-room", "suite", "double-room", "family-room"}[i%4], 1+i%4, 2+i%3, name))
	}
	b.SetClock(servertest.ClubTime.Add(48 * time.Hour))
	return b
}

var (
	particulars = regexp.MustCompile(`_\w{20}|/\d{4}-\d\d-\d\d`)
	itemKey     = regexp.MustCompile(`/[^/]+/edit$`)
)

// sortOf is the same for addresses that differ only in which record, day or item they show.
func sortOf(address *url.URL) string {
	name := particulars.ReplaceAllString(address.Path, "")
	name = itemKey.ReplaceAllString(name, "/edit")
	for _, variant := range []string{"view", "by", "tab", "shape"} {
		name += " " + address.Query().Get(variant)
	}
	if address.Query().Has("session") {
		name += " seat"
	}
	// The first two are the console and the business.
	return strings.Join(strings.Fields(strings.ReplaceAll(name, "/", " "))[2:], "-")
}

// crawl follows every link within a business's console, but to no more than
// each pages of a sort. It fails the test if a page is refused.
func crawl(t *testing.T, b *servertest.Business, each int, visit func(sort string, page *webtest.Page)) {
	t.Helper()
	home := console.Path(b.Caller.Tenant.Slug) + "/"
	page := webtest.Visit(t, b, "/")
	queue, seen, counts := []*url.URL{{Path: page.URL}}, map[string]bool{}, map[string]int{}
	for ; len(queue) > 0; queue = queue[1:] {
		if page.Open(queue[0].RequestURI()); page.Status != http.StatusOK {
			t.Errorf("a link leads to %s, which is HTTP %d: %s", page.URL, page.Status, page.Text())
		}
		for _, link := range page.All("a") {
			next, err := queue[0].Parse(link.Get("href"))
			if err != nil {
				t.Fatal(err)
			}
			if strings.HasPrefix(next.Path, home) && !link.Has("download") && !seen[next.RequestURI()] && counts[sortOf(next)] < each {
				seen[next.RequestURI()], queue = true, append(queue, next)
				counts[sortOf(next)]++
			}
		}
		visit(sortOf(queue[0]), page)
	}
}

func TestEachRoleIsLedOnlyToWhatItMayDo(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	for role, want := range map[tool.Role]map[string]bool{
		tool.RoleStaff: {
			"orders-ord-pay": true, "schedule-bookings-bk-cancel": true, "orders-ord-refund": false,
			"setup-offers-new": false, "setup-document": false, "orders-report": false,
		},
		tool.RoleManager: {
			"orders-ord-refund": true, "setup-offers-new": true, "setup-document": true, "setup-business": false, "actions-config.apply": false,
		},
		tool.RoleOwner: {"setup-business": true, "actions-config.apply": true, "setup-series-new": true},
	} {
		reached := map[string]bool{}
		crawl(t, c.Hire(t, role), 2, func(sort string, _ *webtest.Page) { reached[sort] = true })
		for sort, may := range want {
			if reached[sort] != may {
				t.Errorf("%s reaches %s: %t", role, sort, reached[sort])
			}
		}
	}

	staff := webtest.NewSession(t, c.Hire(t, tool.RoleStaff))
	for _, path := range []string{
		"/orders/" + c.IDs["ord"] + "/refund", "/setup/offers/court-hire/edit", "/setup/offers/court-hire/archive", "/setup/online-booking",
		"/setup/document", "/setup/starters/gym", "/customers/import", "/actions/config.apply",
	} {
		if got := staff.Get(t, staff.Home+path); got.Status != http.StatusForbidden {
			t.Errorf("%s gives %s", path, got)
		}
		if got := staff.Post(t, staff.Home+path, nil); got.Status != http.StatusForbidden {
			t.Errorf("%s gives %s", path, got)
		}
	}
}

func TestEveryPageOpensOnEveryStarterAndOnNone(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	crawl(t, s.NewBusiness(t), 1, func(string, *webtest.Page) {})
	for _, key := range starters.Keys() {
		crawl(t, withStarter(t, s, key), 1, func(string, *webtest.Page) {})
	}
}

func TestAnotherBusinessRecordsAreNotFound(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	s := webtest.NewSession(t, c.NewBusiness(t))
	for _, path := range []string{
		"/schedule/bookings/" + c.Booking.ID, "/schedule/bookings/" + c.Booking.ID + "/cancel", "/schedule/sessions/2027-03-02/" + c.IDs["ses"],
		"/customers/" + c.IDs["cus"], "/customers/" + c.IDs["cus"] + "/edit", "/orders/" + c.IDs["ord"], "/orders/" + c.IDs["ord"] + "/pay",
		"/setup/offers/court-hire/edit", "/setup/hours/main",
	} {
		if got := s.Get(t, s.Home+path); got.Status != http.StatusNotFound {
			t.Errorf("%s gives %s", path, got)
		}
	}
}

func TestNoQueryBreaksAPage(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	s := webtest.NewSession(t, c.Business)
	for _, path := range []string{
		"/schedule?", "/schedule?view=week&", "/schedule/book?", "/schedule/book/time?offer=court-hire&",
		"/schedule/book/customer?offer=court-hire&",
		"/schedule/bookings/" + c.Booking.ID + "/move?", "/customers?",
		"/customers/" + c.IDs["cus"] + "?tab=history&", "/orders?", "/orders/report?",
		"/setup/offers/new?", "/actions/catalog.save_offer?",
	} {
		for _, value := range []string{"0001-01-01", "9999-12-31", "-1", "99999999999999999999", strings.Repeat("é", 300)} {
			for _, names := range []string{"date until start q shape rates by", "cursor status location customerId", "duration partySize nights staff"} {
				query := url.Values{}
				for name := range strings.FieldsSeq(names) {
					query.Set(name, value)
				}
				if reply := s.Get(t, s.Home+path+query.Encode()); reply.Status >= http.StatusInternalServerError {
					t.Errorf("%s%s is HTTP %d", path, query.Encode(), reply.Status)
				}
			}
		}
	}
}

func TestTextStaysTextOnEveryPage(t *testing.T) {
	t.Parallel()
	const markup = `"'></textarea></title></option><marquee>`
	c := servertest.Start(t).NewClub(t)
	text := func(arguments string) string {
		return strings.NewReplacer("$", strconv.Quote(markup), "BK", c.Booking.ID, "CUS", c.IDs["cus"], "ORD", c.IDs["ord"]).Replace(arguments)
	}
	servertest.DoJSON(t, c.Business, tools.ConfigApply, text(`{"document": {
		"business": {"name": $, "description": $},
		"locations": [{"key": "main", "name": $, "address": $}],
		"resources": [{"key": "court-1", "name": $}],
		"staff": [{"key": "alex", "name": $, "title": $}],
		"closures": [{"from": "2027-03-04", "reason": $}],
		"blocks": [{"resource": "court-2", "start": "2027-03-01T20:00", "end": "2027-03-01T21:00", "reason": $}],
		"forms": [{"key": "waiver", "name": $, "questions": [{"key": "more", "label": $, "type": "long_text"}]}],
		"offers": [{"key": "court-hire", "name": $, "description": $, "category": $, "form": "waiver"}, {"key": "cardio-tennis", "name": $}]}}`))
	servertest.DoJSON(t, c.Business, tools.CustomersSave, text(`{"id": "CUS", "name": $, "notes": $}`))
	servertest.DoJSON(t, c.Business, tools.BookingsCreate,
		text(`{"offer": "court-hire", "start": "2027-03-01T15:00", "customerId": "CUS", "notes": $, "answers": {"more": $}}`))
	servertest.DoJSON(t, c.Business, tools.OrdersAdjust, text(`{"id": "ORD", "amount": 100, "note": $}`))
	servertest.DoJSON(t, c.Business, tools.CommunicationsSend, text(`{"bookingId": "BK", "subject": $, "body": $}`))

	shown := map[string]bool{}
	crawl(t, c.Business, 3, func(sort string, page *webtest.Page) {
		if len(page.All("marquee")) > 0 {
			t.Errorf("%s takes text for markup", page.URL)
		}
		shown[sort] = shown[sort] || strings.Contains(page.Text(), markup)
	})
	for _, sort := range []string{
		"schedule", "schedule-week", "schedule-bookings-bk", "schedule-sessions-ses",
		"customers", "customers-cus-forms", "customers-cus-messages",
		"customers-edit", "orders", "orders-ord", "orders-report", "setup", "setup-offers-edit", "setup-document",
	} {
		if !shown[sort] {
			t.Errorf("%s does not show the text", sort)
		}
	}
}

// The pages about agents and the team are checked where they are tested.
func TestEveryPageSuitsEveryScreen(t *testing.T) {
	t.Parallel()
	for name, visit := range map[string]struct {
		open  func(*testing.T) *servertest.Business
		sorts string
	}{
		"full": {newSample, `^(schedule|customers|orders|setup|actions)`},
		"paid": {
			func(t *testing.T) *servertest.Business { return servertest.Start(t).NewClub(t).Business }, `^(schedule-week|orders-ord(-refund)?)$`,
		},
		"hotel": {newHotel, `^schedule(-week|-book-time|-bookings-bk)?$`},
		"empty": {func(t *testing.T) *servertest.Business {
			return servertest.Start(t).NewBusiness(t)
		}, `^(schedule|customers|orders(-report)?|setup(-offers|-hours|-staff)?)$`},
		"quiet": {func(t *testing.T) *servertest.Business { return withStarter(t, servertest.Start(t), "salon") }, `^schedule(-week|-list)?$`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, addresses := visit.open(t), map[string]string{}
			// Of a few pages of each sort, the one that says most is checked.
			longest := map[string]int{}
			crawl(t, b, 2, func(sort string, page *webtest.Page) {
				if len(page.Text()) > longest[sort] && regexp.MustCompile(visit.sorts).MatchString(sort) {
					addresses[sort], longest[sort] = page.URL, len(page.Text())
				}
			})
			page := webtest.SignIn(t, b, "/team")
			for _, sort := range slices.Sorted(maps.Keys(addresses)) {
				t.Run(sort, func(*testing.T) {
					page.Open(b.Gate.BaseURL + addresses[sort])
					page.Check(name + "-" + sort)
				})
			}
		})
	}
}
