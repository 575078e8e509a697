package signup_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

// bearer is a transport that adds itself to each request.
type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	if b != "" {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+string(b))
	}
	return http.DefaultTransport.RoundTrip(r)
}

// official is the official Go client, connected to one endpoint.
type official struct {
	*sdk.ClientSession
	t *testing.T
}

func connect(t *testing.T, url string, key bearer) official {
	t.Helper()
	client := sdk.NewClient(&sdk.Implementation{Name: clientName, Version: "1"}, nil)
	session, err := client.Connect(t.Context(), &sdk.StreamableClientTransport{Endpoint: url, HTTPClient: &http.Client{Transport: key}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() }) // a revoked key has closed it already
	return official{session, t}
}

func ask[In, Out any](c official, ref tool.Ref[In, Out], in In) (out Out) {
	c.t.Helper()
	arguments, err := tool.Encode(in)
	if err != nil {
		c.t.Fatal(err)
	}
	result, err := c.CallTool(c.t.Context(), &sdk.CallToolParams{Name: ref.Name, Arguments: arguments})
	if err != nil {
		c.t.Fatalf("%s: %v", ref.Name, err)
	}
	text := result.Content[0].(*sdk.TextContent).Text
	if err := json.Unmarshal([]byte(text), &out); err != nil || result.IsError {
		c.t.Fatalf("%s: %s, %v", ref.Name, text, err)
	}
	return out
}

// journey goes from a description to a revoked grant. afterConfirming must leave the person signed in.
func journey(w world, afterConfirming func(page *webtest.Browser, status func() api.SignupProgress) *webtest.Browser) {
	t := w.t
	agent, page := connect(t, w.URL+tools.SignupEndpoint.MCPPath, ""), webtest.New(t)
	equal(t, "card required", ask(agent, tools.SignupMode, api.SignupModeInput{}).CardRequired, w.stripe != nil)
	opened := ask(agent, tools.ConversationOpen, api.ConversationOpenInput{ClientName: clientName})
	c := talk{opened.ConversationID, opened.Secret}
	ask(agent, tools.ConversationSay, c.say(description))
	preview := ask(agent, tools.ConversationPreview, c.preview())
	equal(t, "drafted by the model", preview.Source == "model", w.model != nil)
	ask(agent, tools.ConversationStarter, c.starter(preview.Starter))
	demo := ask(agent, tools.ConversationDemo, c.demo()).Demo
	blueprint := document(t, preview.Blueprint)
	page.Open(demo.URL)
	page.Sees("This is a demo")
	page.Click(*blueprint.Offers[0].Name)
	page.Click("Next month")
	page.Click("10:00")
	page.Fill("Name", "Priya Shah")
	page.Fill("Email", "priya@example.com")
	page.Click("Confirm booking")
	page.Sees("You are booked")

	s := w.mailed(c.start("riverside"), ask(agent, tools.SignupStart, c.start("riverside")))
	page.Open(w.URL + s.link)
	equal(t, "time zone", page.Value("Time zone"), *blueprint.Business.Timezone)
	equal(t, "currency", page.Value("Currency"), *blueprint.Business.Currency)
	page.Sees("Your demo becomes the business", "chose its own name")
	page.Press("I accept the Terms of Service and the Privacy Policy")
	page.Press("Let Example Assistant access Riverside Tennis once it is created")
	page.Press("Confirm and")
	status := func() api.SignupProgress { return ask(agent, tools.SignupStatus, s.status()) }
	page = afterConfirming(page, status)
	page.Sees("Welcome to Riverside Tennis", s.email+" Owner", preview.Assumed[0], "1 booking from the demo")
	page.Sees(preview.ToDo...)
	equal(t, "status", status().Status, "completed")

	key := ask(agent, tools.SignupClaimGrant, s.claim())
	tenant := connect(t, key.MCPURL, bearer(key.APIKey))
	listed := tool.Ref[api.InvokeInput, api.BookingsListOutput]{Tool: tools.Invoke.Tool}
	if bookings := ask(tenant, listed, api.InvokeInput{ID: tools.BookingsList.ID}).Items; len(bookings) != 1 ||
		bookings[0].Customer.Name != "Priya Shah" {
		t.Errorf("the bookings at mcpUrl: %+v", bookings)
	}
	for _, sent := range w.Mail.All() {
		if sent.To != s.email {
			t.Errorf("%s was mailed %q", sent.To, sent.Subject)
		}
	}

	page.Click("Agents")
	page.Click(clientName)
	page.Click("Revoke…")
	page.Click("Revoke for good")
	if _, err := tenant.CallTool(t.Context(), &sdk.CallToolParams{Name: tools.BusinessGet.Name}); err == nil ||
		!strings.Contains(err.Error(), "Unauthorized") {
		t.Errorf("after revoking: %v", err)
	}

	page.Open(demo.URL)
	equal(t, "the demo's address leads to", page.URL(), w.URL+"/b/riverside/")
	page.Lacks("This is a demo")
}

// stay is for a server where confirming is the last step.
func stay(page *webtest.Browser, _ func() api.SignupProgress) *webtest.Browser { return page }

func TestTheJourneyWithoutACard(t *testing.T) {
	t.Parallel()
	journey(newWorld(t), stay)
}

func TestTheJourneyWithAModel(t *testing.T) {
	t.Parallel()
	journey(newModelWorld(t), stay)
}

func TestTheJourneyWithACard(t *testing.T) {
	t.Parallel()
	journey(newCardWorld(t), func(page *webtest.Browser, _ func() api.SignupProgress) *webtest.Browser {
		page.Check("signup-card")
		page.Click("Add a card")
		page.Click("Save card")
		return page
	})
}

func TestTheJourneyWithACardInAnotherBrowser(t *testing.T) {
	t.Parallel()
	w := newCardWorld(t)
	journey(w, func(_ *webtest.Browser, status func() api.SignupProgress) *webtest.Browser {
		other := webtest.New(t)
		other.Open(*status().PaymentURL)
		other.Click("Save card")
		other.Sees("Check your mail")
		other.Check("signup-mailed")
		other.Open(w.URL + "/console/riverside/agents")
		other.Sees("We will email you a link")
		other.Open(w.Mail.Next(t, "riverside@example.com").Link())
		other.Click("Sign in")
		return other
	})
}
