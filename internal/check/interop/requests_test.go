package interop

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/tool"
)

// assistant is an agent on the official Go client that has been asked for one thing.
type assistant struct {
	*servertest.Club
	t       *testing.T
	session *sdk.ClientSession
	calls   int
}

// asked connects, and checks that the owner's own words find the capability. The request may take three more calls.
func asked(t *testing.T, s *servertest.Server, request string, needed *tool.Tool) *assistant {
	t.Helper()
	a := &assistant{Club: s.NewClub(t), t: t}
	transport := &sdk.StreamableClientTransport{
		Endpoint: s.URL + tools.TenantEndpoint.MCPPath, HTTPClient: &http.Client{Transport: bearer(a.NewAgent(t).Key)},
	}
	var err error
	if a.session, err = sdk.NewClient(&sdk.Implementation{Name: "assistant", Version: "1"}, nil).Connect(t.Context(), transport,
		nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := a.session.Close(); err != nil || a.calls > 3 {
			t.Errorf("it took %d calls, %v", a.calls, err)
		}
	})
	var found api.SearchCapabilitiesOutput
	a.callTool(tools.SearchCapabilities.Name, api.SearchCapabilitiesInput{Query: request, Limit: new(3)}, &found)
	if !slices.ContainsFunc(found.Results, func(r api.SearchCapabilitiesOutputResultsItem) bool { return r.ID == needed.ID }) {
		t.Errorf("the request does not find %s, but %+v", needed.ID, found.Results)
	}
	return a
}

func (a *assistant) callTool(name string, in, out any) {
	a.t.Helper()
	arguments, err := json.Marshal(in)
	if err != nil {
		a.t.Fatal(err)
	}
	result, err := a.session.CallTool(a.t.Context(), &sdk.CallToolParams{Name: name, Arguments: jsontext.Value(arguments)})
	if err != nil {
		a.t.Fatal(err)
	}
	if text := result.Content[0].(*sdk.TextContent).Text; result.IsError || json.Unmarshal([]byte(text), out) != nil {
		a.t.Fatalf("%s gave %s", arguments, text)
	}
}

func (a *assistant) invoke(id string, out any, format string, args ...any) {
	a.t.Helper()
	a.calls++
	a.callTool(tools.Invoke.Name, api.InvokeInput{ID: id, Arguments: fmt.Appendf(nil, format, args...), IdempotencyKey: new(rand.Text())}, out)
}

// use calls a read or a write, with its arguments as a format.
func use[In, Out any](a *assistant, ref tool.Ref[In, Out], format string, args ...any) (out Out) {
	a.t.Helper()
	a.invoke(ref.ID, &out, format, args...)
	return out
}

// propose has the owner approve a proposal, and returns its effects, one a line.
func (a *assistant) propose(called *tool.Tool, format string, args ...any) string {
	a.t.Helper()
	var proposed api.Proposed
	a.invoke(called.ID, &proposed, format, args...)
	if p := a.Approve(a.t, proposed.Proposal.ID); p.Status != api.ProposalStatusExecuted {
		a.t.Fatalf("approved, it is %+v", p)
	}
	var lines []string
	for _, effect := range proposed.Proposal.Effects {
		lines = append(lines, fmt.Sprint(effect.Action, ": ", effect.Summary, " ", effect.Recipients))
	}
	return strings.Join(lines, "\n")
}

func (a *assistant) book(arguments string) api.Booking {
	a.t.Helper()
	return servertest.DoJSON(a.t, a.Business, tools.BookingsCreate, arguments)
}

func (a *assistant) booking(id string) api.Booking {
	a.t.Helper()
	return servertest.Do(a.t, a.Business, tools.BookingsGet, api.BookingsGetInput{ID: id})
}

func (a *assistant) want(got any, want string) {
	a.t.Helper()
	if text := fmt.Sprint(got); !strings.Contains(text, want) {
		a.t.Errorf("want %q in %q", want, text)
	}
}

// It is Monday 1 March 2027 in each of these.
var ownersRequests = []struct {
	words  string
	needed *tool.Tool
	do     func(*assistant)
}{
	{"Who is coming tomorrow?", tools.ScheduleGet.Tool, func(a *assistant) {
		day := use(a, tools.ScheduleGet, `{"date": "2027-03-02"}`)
		a.want(fmt.Sprint(len(day.Bookings), " ", day.Bookings[0].Customer.Name, " ", day.Bookings[0].Start.Format(time.RFC3339)),
			"1 Mara Lindqvist 2027-03-02T18:00:00+01:00")
	}},
	{"Is a court free on Saturday morning for 90 minutes?", tools.AvailabilitySearch.Tool, func(a *assistant) {
		servertest.DoJSON(a.t, a.Business, tools.CatalogSaveOffer, `{"key": "court-hire", "otherDurations": [90]}`)
		offers := use(a, tools.CatalogListOffers, `{}`).Items
		court := offers[slices.IndexFunc(offers, func(o api.CatalogListOffersItem) bool { return o.Name == "Court hire" })]
		first := use(a, tools.AvailabilitySearch, `{"offer": %q, "from": "2027-03-06", "to": "2027-03-06", "duration": 90}`, court.Key).Items[0]
		a.want(first.Start.Format("Mon 15:04-")+first.End.Format("15:04"), "Sat 07:00-08:30")
	}},
	{"Check in Priya for the six o'clock class.", tools.BookingsCheckIn.Tool, func(a *assistant) {
		priya := a.book(`{"session": "` + a.IDs["ses"] + `", "customer": {"name": "Priya Shah"}}`)
		a.SetClock(priya.Start.Add(-10 * time.Minute))
		today := use(a, tools.ScheduleGet, `{}`).Bookings
		use(a, tools.BookingsCheckIn, `{"id": %q}`, today[slices.IndexFunc(today, func(b api.Booking) bool {
			return b.Customer.Name == "Priya Shah"
		})].ID)
		a.want(fmt.Sprint(a.booking(priya.ID).Status, " ", a.booking(a.Class.ID).Status), "checked_in confirmed")
	}},
	{"Move Sam's Thursday haircut to Friday afternoon, same barber.", tools.BookingsReschedule.Tool, func(a *assistant) {
		servertest.DoJSON(a.t, a.Business, tools.ConfigApply, `{"document": {"staff": [{"key": "bo", "name": "Bo"}],
			"offers": [{"key": "haircut", "name": "Haircut", "shape": "slot", "locations": ["main"], "staff": ["alex", "bo"], "duration": 30}]}}`)
		a.book(`{"offer": "haircut", "staff": "bo", "start": "2027-03-04T10:00", "customer": {"name": "Sam Reyes"}}`)
		a.book(`{"offer": "haircut", "staff": "bo", "start": "2027-03-05T12:00", "customer": {"name": "Lee Chan"}}`)
		sam := use(a, tools.ScheduleGet, `{"date": "2027-03-04"}`).Bookings[0]
		free := use(a, tools.AvailabilitySearch,
			`{"offer": %q, "staff": %q, "from": "2027-03-05", "to": "2027-03-05"}`, sam.Offer.Key, sam.Staff.Key).Items
		afternoon := free[slices.IndexFunc(free, func(f api.FreeTime) bool { return f.Start.Hour() >= 12 })]
		a.propose(tools.BookingsReschedule.Tool, `{"id": %q, "start": %q}`, sam.ID, afternoon.Start.Format(time.RFC3339))
		moved := a.booking(sam.ID)
		a.want(moved.Start.Format("Mon 15:04 ")+moved.Staff.Name, "Fri 12:30 Bo")
	}},
	{"Our coach is ill today: cancel her sessions and tell everyone.", tools.SessionsCancel.Tool, func(a *assistant) {
		a.SetClock(servertest.ClubTime.AddDate(0, 0, 1))
		coach := use(a, tools.StaffList, `{}`).Items[0]
		a.want(a.propose(tools.SessionsCancel.Tool, `{"staff": %q, "from": "2027-03-02", "reason": "Alex is ill."}`, coach.Key),
			"mara@example.com")
		a.want(a.booking(a.Class.ID).Status, "cancelled")
		a.want(a.Mail.Next(a.t, "mara@example.com").Text, "Alex is ill.")
	}},
	{"Close on 25 and 26 December.", tools.HoursAddClosure.Tool, func(a *assistant) {
		a.SetClock(time.Date(2027, time.December, 10, 9, 0, 0, 0, time.UTC))
		a.book(`{"offer": "court-hire", "start": "2027-12-26T10:00", "customer": {"name": "Noel Baker"}}`)
		a.want(a.propose(tools.HoursAddClosure.Tool, `{"from": "2027-12-25", "to": "2027-12-26"}`), "Noel Baker")
		a.want(len(servertest.DoJSON(a.t, a.Business, tools.AvailabilitySearch,
			`{"offer": "indoor-hire", "from": "2027-12-25", "to": "2027-12-26"}`).Items) == 0, "true")
	}},
	{"Put every price up by 10%.", tools.ConfigApply.Tool, func(a *assistant) {
		var raised []string
		for _, offer := range use(a, tools.ConfigExport, `{"sections": ["offers"]}`).Document.Offers {
			raised = append(raised, fmt.Sprintf(`{"key": %q, "price": %d}`, offer.Key, *offer.Price*11/10))
		}
		a.propose(tools.ConfigApply.Tool, `{"document": {"offers": [%s]}}`, strings.Join(raised, ","))
		later := a.book(`{"offer": "court-hire", "start": "2027-03-06T10:00", "customer": {"name": "Lee Chan"}}`)
		a.want(fmt.Sprint(len(raised), later.Order.Total, a.booking(a.Booking.ID).Order.Total), "4 2640 2400")
	}},
	{"Refund yesterday's double payment.", tools.OrdersRefund.Tool, func(a *assistant) {
		for range 2 {
			servertest.DoJSON(a.t, a.Business, tools.OrdersRecordPayment, `{"id": "`+a.Class.Order.ID+`", "amount": 1500, "method": "card"}`)
		}
		a.SetClock(servertest.ClubTime.AddDate(0, 0, 1))
		twice := use(a, tools.OrdersList, `{"status": "overpaid"}`).Items[0]
		a.want(a.propose(tools.OrdersRefund.Tool, `{"id": %q}`, twice.ID), "€15.00")
		a.want(a.booking(a.Class.ID).Order.Balance == 0, "true")
	}},
	{"How did last month compare with the month before?", tools.ReportsSummary.Tool, func(a *assistant) {
		a.SetClock(servertest.ClubTime.AddDate(0, 1, 0))
		a.book(`{"offer": "court-hire", "start": "2027-04-03T10:00", "customer": {"name": "Lee Chan"}}`)
		a.SetClock(servertest.ClubTime.AddDate(0, 2, 0))
		report := use(a, tools.ReportsSummary, `{"period": "last_month"}`)
		a.want(fmt.Sprint(report.Previous.Sales, report.Current.Sales, *report.Change.Bookings), "3900 2400 -50")
	}},
	{"Open a second location with the same offers.", tools.ConfigApply.Tool, func(a *assistant) {
		setup := use(a, tools.ConfigExport, `{}`).Document
		opening := api.TenantDocument{
			Locations: []api.LocationConfig{{Key: "east", Name: new("East"), Hours: setup.Locations[0].Hours}},
			Resources: []api.ResourceConfig{{Key: "east-1", Name: new("East court"), Kind: new("court"), Location: new("east")}},
			Staff:     []api.StaffConfig{{Key: setup.Staff[0].Key, Locations: []string{"main", "east"}}},
		}
		for _, offer := range setup.Offers {
			if slices.Contains(offer.Locations, "main") {
				opening.Offers = append(opening.Offers, api.OfferConfig{Key: offer.Key, Locations: append(offer.Locations, "east")})
			}
		}
		document, _ := tool.Encode(opening)
		a.propose(tools.ConfigApply.Tool, `{"document": %s}`, document)
		a.want(a.book(`{"offer": "private-lesson", "location": "east", "start": "2027-03-06T10:00", "customer": {"name": "Lee Chan"}}`).Resource.Name, "East court")
	}},
}

func TestAnOwnersRequestsTakeThreeCallsAtMost(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, request := range ownersRequests {
		t.Run(request.words, func(t *testing.T) { request.do(asked(t, s, request.words, request.needed)) })
	}
}
