package console_test

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// agentChanges is every change that an agent can ask for.
func agentChanges() []*tool.Tool {
	return slices.DeleteFunc(slices.Clone(tools.TenantEndpoint.Tools), func(t *tool.Tool) bool {
		return !t.Capability || t.Tier == tool.TierRead || t.Role == tool.RoleVisitor
	})
}

func decoded[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func addRow(t *testing.T, page *webtest.Page, path string) {
	t.Helper()
	adders := slices.DeleteFunc(page.All("button"), func(e webtest.Element) bool { return e.Get("name") != "_add" || e.Get("value") != path })
	if len(adders) == 0 {
		t.Fatalf("no button adds to %s", path)
	}
	page.Use(adders[0])
}

// enter types a value as a person would. It knows only what the page shows.
func enter(t *testing.T, page *webtest.Page, path string, value jsontext.Value) {
	t.Helper()
	controls := page.Controls(path)
	text := func(value jsontext.Value) string {
		if value.Kind() == '"' {
			return decoded[string](t, value)
		}
		return string(value)
	}
	switch {
	case value.Kind() == '{' && len(controls) == 0:
		for name, member := range decoded[map[string]jsontext.Value](t, value) {
			enter(t, page, strings.TrimPrefix(path+"."+name, "."), member)
		}
	case len(controls) == 0:
		t.Fatalf("there is no control for %s", path)
	case value.Kind() == '[':
		var texts []string
		for i, item := range decoded[[]jsontext.Value](t, value) {
			if item.Kind() != '{' {
				texts = append(texts, text(item))
				continue
			}
			if page.Value(path) == strconv.Itoa(i) {
				addRow(t, page, path)
			}
			enter(t, page, path+"."+strconv.Itoa(i), item)
		}
		switch control := controls[0]; {
		case control.Get("type") == "checkbox":
			page.Fill(path, texts...)
		case control.Tag() == "textarea":
			page.Fill(path, strings.Join(texts, "\n"))
		case control.Get("type") == "text":
			page.Fill(path, cmp.Or(strings.Join(texts, ", "), "closed"))
		}
	case len(page.Controls(path+"._time")) > 0:
		day, clock, _ := strings.Cut(text(value), "T")
		page.Fill(path, day)
		page.Fill(path+"._time", clock)
	case controls[0].Parent().Text() == "EUR":
		page.Fill(path, money.Decimal(decoded[int](t, value), "EUR"))
	default:
		page.Fill(path, text(value))
	}
}

func TestAPersonCanDoAllThatAnAgentCanAskFor(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, capability := range agentChanges() {
		for i, example := range capability.Examples {
			t.Run(capability.ID+"/"+example.Title, func(t *testing.T) {
				c := s.NewClub(t)
				servertest.DoJSON(t, c.Business, tools.ConfigApply, `{"document": {
					"staff": [{"key": "jordan", "name": "Jordan"}], "offers": [{"key": "cardio-tennis", "staff": ["alex", "jordan"]}]}}`)
				if capability == tools.OrdersRefund.Tool {
					servertest.DoJSON(t, c.Business, tools.OrdersRecordPayment, `{"id": "`+c.IDs["ord"]+`", "amount": 2400, "method": "card"}`)
				}
				c.IDs["prp"] = c.NewAgent(t).Propose(t, tools.CatalogSaveOffer.Tool, raisePrice).ID
				arguments := []byte(c.Example(&tool.Tool{Examples: capability.Examples[i:]}))

				page := webtest.Visit(t, c.Business, "/actions")
				page.Click(capability.Title + " " + capability.ID)
				enter(t, page, "", arguments)
				if capability.Tier == tool.TierPropose {
					page.Click("Review")
					page.Sees("What will change")
					page.Click("Confirm")
				} else {
					page.Click("Save")
				}
				page.Sees("Done.")

				// The form's key is used up, and by a call with exactly the example's arguments, since those replay it.
				key := page.Sent.Get(ui.KeyField)
				if _, err := c.Gate.Invoke(t.Context(), c.Caller, tools.CustomersSave.ID, []byte(`{"name": "Other"}`), key); !errors.Is(err,
					problems.ErrIdempotencyKeyReused) {
					t.Fatalf("the form made no call: %v", err)
				}
				if _, err := c.Gate.Invoke(t.Context(), c.Caller, capability.ID, arguments, key); err != nil {
					t.Fatalf("the form sent %v, which is not %s: %v", page.Sent, arguments, err)
				}
			})
		}
	}
}

type shape struct {
	Properties map[string]shape `json:"properties"`
	Items      *shape           `json:"items"`
}

func wantControls(t *testing.T, page *webtest.Page, prefix string, object shape) {
	t.Helper()
	for name, property := range object.Properties {
		switch path := prefix + name; {
		case property.Items != nil && property.Items.Properties != nil:
			addRow(t, page, path)
			wantControls(t, page, path+".0.", *property.Items)
		case len(page.Controls(path)) > 0:
		case property.Properties != nil:
			wantControls(t, page, path+".", property)
		default:
			t.Errorf("%s has no control for %s", page.URL, path)
		}
	}
}

func TestEveryArgumentHasAControl(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewClub(t).Business, "/actions")
	for _, capability := range agentChanges() {
		page.Open("/actions/" + capability.ID)
		wantControls(t, page, "", decoded[shape](t, capability.InputSchema))
	}
}

func TestOnlyChangesHaveAForm(t *testing.T) {
	t.Parallel()
	s := webtest.NewSession(t, servertest.Start(t).NewBusiness(t))
	for _, other := range tools.TenantEndpoint.Tools {
		if !slices.Contains(agentChanges(), other) {
			wantStatus(t, s.Post(t, s.Home+"/actions/"+other.ID, nil), http.StatusNotFound)
		}
	}
}

func TestAFormSentTwiceActsOnce(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	path := "/orders/" + c.IDs["ord"] + "/pay"
	page := webtest.Visit(t, c.Business, path)
	page.Fill("amount", "2")
	page.Click("Review")
	page.Click("Record the payment")
	again := webtest.NewSession(t, c.Business)
	page.Sent.Del("_token")
	wantStatus(t, again.Post(t, again.Home+path, page.Sent), http.StatusSeeOther)
	page.Open(page.URL)
	page.Sees("Still to pay €10.00")
}

func TestAReviewThatIsOutOfDateIsShownAgain(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	page := webtest.Visit(t, c.Business, "/setup/offers/court-hire/edit")
	page.Fill("price", "30")
	page.Click("Review")
	page.Sees("€24.00", "€30.00")
	servertest.DoJSON(t, c.Business, tools.CatalogSaveOffer, raisePrice)
	page.Click("Save")
	page.Sees("has changed since you looked", "€28.00", "€30.00")
	page.Click("Edit")
	if got := page.Value("price"); got != "30" {
		t.Fatalf("the price that was typed is now %q", got)
	}
	page.Click("Review")
	page.Click("Save")
	page.Sees("Saved.", "€30.00")
}

func TestBadInputIsNamedAndKept(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	order := "/orders/" + c.IDs["ord"]
	for _, form := range []struct {
		path, button string
		// The first field that is typed is the one at fault.
		typed    []string
		expected string
	}{
		{"/customers/new", "Save", []string{"email", "nobody", "name", "Noor", "notes", "Two\nlines"}, "email"},
		{"/customers/" + c.IDs["cus"] + "/edit", "Save", []string{"name", "", "phone", "030 5550 0101"}, ""},
		{"/schedule/book/customer?offer=court-hire&start=2027-03-03T10:00", "Book", []string{"customer.email", "nobody", "customer.name", "Noor", "notes", "Late"}, "email"},
		{"/schedule/book/customer?offer=court-hire&start=2027-03-03T10:00", "Book", []string{"customer.name", "", "notes", "Late"}, ""},
		{"/schedule/sessions/new", "Review", []string{"seats", "many", "offer", "cardio-tennis", "start", "2027-03-09", "start._time", "10:00"}, ""},
		{order + "/pay", "Review", []string{"amount", "1.234", "note", "At the desk"}, ""},
		{order + "/refund", "Review", []string{"amount", "-5", "note", "Rain"}, "at least €0.01"},
		{order + "/adjust", "Review", []string{"amount", "ten", "note", "Balls"}, ""},
		{"/setup/business", "Review", []string{"timezone", "Mars/Olympus", "phone", "030 5550 0101"}, ""},
		{"/setup/hours/main", "Review", []string{"hours.tue", "nine to five", "hours.wed", "08:00-12:00"}, "09:00-17:00"},
		{"/setup/offers/new", "Review", []string{"price", "cheap", "name", "Ball machine", "duration", "30"}, ""},
		{"/setup/offers/new", "Review", []string{"name", "", "duration", "30", "resourceKind", "court"}, ""},
		{"/setup/offers/court-hire/edit", "Review", []string{"otherDurations", "90, long", "name", "Courts"}, ""},
		{"/setup/closures/new", "Review", []string{"to", "2027-03-20", "from", "2027-03-26", "reason", "Easter"}, ""},
		{"/setup/staff/new", "Review", []string{"email", "nobody", "name", "Robin"}, "email"},
		{"/setup/timeOff/new", "Review", []string{"end", "2027-03-10", "start", "2027-03-15", "staff", "alex"}, ""},
		{"/setup/resources/new", "Review", []string{"capacity", "0", "name", "Court 3", "kind", "court", "location", "main"}, ""},
		{"/setup/blocks/new", "Review", []string{"end", "2027-03-10", "start", "2027-03-15", "resource", "court-2"}, ""},
		{"/setup/series/new", "Review", []string{"seats", "0", "offer", "cardio-tennis", "days", "fri", "time", "10:00"}, ""},
		{"/setup/document", "Review", []string{"document", "offers:\n  - key: court-hire\n    prize: 1\n"}, "mistakes"},
	} {
		t.Run(form.path, func(t *testing.T) {
			page := webtest.Visit(t, c.Business, form.path)
			for pair := range slices.Chunk(form.typed, 2) {
				page.Fill(pair[0], pair[1])
			}
			page.Click(form.button)
			page.Faulted(form.typed[0], form.expected)
		})
	}
}
