package customers_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

// bookAt books a court at that hour of one day.
func bookAt(t *testing.T, b *servertest.Business, hour int, customer string) api.Booking {
	t.Helper()
	return club.Do(t, b, tools.BookingsCreate, bookingAt("main", hour, customer))
}

func bookingAt(location string, hour int, customer string) string {
	return fmt.Sprintf(`{"offer":"court-hire","location":%q,"start":"2027-03-10T%02d:00","customer":%s}`, location, hour, customer)
}

// recipients returns where the mail about a booking went, oldest first.
func recipients(t *testing.T, b *servertest.Business, bookingID string) (all []string) {
	t.Helper()
	for _, m := range slices.Backward(club.Do(t, b, tools.CommunicationsList, `{"bookingId":?}`, bookingID).Items) {
		all = append(all, m.Recipient)
	}
	return all
}

func asJSON(t *testing.T, v any) string {
	t.Helper()
	data, err := tool.Encode(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTwoEmailsAreTwoCustomers(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	const family = "Name,Email,Phone\nJan Roth,father@example.com,030 5550 0111\nJan Roth,son@example.com,030 5550 0111\n"
	first, again := club.Do(t, b, tools.CustomersImport, `{"csv":?}`, family), club.Do(t, b, tools.CustomersImport, `{"csv":?}`, family)
	if first.Added != 2 || again.Unchanged != 2 {
		t.Errorf("the imports gave %+v and %+v", first, again)
	}
	unclear := club.Do(t, b, tools.CustomersImport, `{"csv":"Name,Phone,Notes\nJan Roth,030 5550 0111,Allergic"}`)
	club.Has(t, strings.Join(unclear.Warnings, "\n"), "Line 2 is left out")

	for i, c := range []struct {
		email string
		want  []string
	}{{`"son@example.com"`, []string{"son@example.com"}}, {`"uncle@example.com"`, []string{"uncle@example.com"}}, {`null`, nil}} {
		booked := bookAt(t, b, 10+i, `{"name":"Jan Roth","phone":"030 5550 0111","email":`+c.email+`}`)
		if got := recipients(t, b, booked.ID); !slices.Equal(got, c.want) {
			t.Errorf("booked with %s, the mail goes to %v", c.email, got)
		}
	}
	wantEveryone(t, b, "Jan Roth|father@example.com|030 5550 0111|", "Jan Roth|son@example.com|030 5550 0111|",
		"Jan Roth|uncle@example.com|030 5550 0111|", "Jan Roth||030 5550 0111|")

	ada := club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":"ada@example.com","phone":"030 5550 0122"}`)
	if club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":"other@example.com","phone":"030 5550 0122"}`).ID == ada.ID {
		t.Error("customers.save replaced one person's email with another's")
	}
}

func TestABookingKeepsItsEmailAndPhone(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	ada := club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":"ada@example.com","phone":"030 5550 0111"}`)
	var booked api.Booking
	for i, phone := range []string{"0171 555 0122", "0171 555 0133"} {
		booked = bookAt(t, b, 10+i, club.JSON(`{"name":"Ada","email":"ada@example.com","phone":?}`, phone))
		if got := club.Do(t, b, tools.BookingsGet, `{"id":?}`, booked.ID); !strings.Contains(asJSON(t, got), phone) {
			t.Errorf("the booking has lost %s: %s", phone, asJSON(t, got))
		}
	}
	club.Has(t, asJSON(t, club.Do(t, b, tools.CustomersGet, `{"id":?}`, ada.ID)), `"phone":"030 5550 0111"`, `"secondPhone":"0171 555 0122"`)
	club.Has(t, asJSON(t, club.Do(t, b, tools.CustomersSearch, `{"query":"+49 171 5550122"}`)), ada.ID)
	if again := bookAt(t, b, 12, `{"name":"Ada","phone":"+49 171 5550122"}`); again.Customer.ID != ada.ID {
		t.Error("she is not known by her second phone")
	}

	change := b.NewAgent(t).Propose(t, tools.CustomersSave.Tool, club.JSON(`{"id":?,"email":"new@example.com"}`, ada.ID))
	club.Has(t, asJSON(t, change.Effects), "2 of their bookings to come still goes to ada@example.com")
	b.Approve(t, change.ID)
	club.Do(t, b, tools.CommunicationsSend, `{"bookingId":?,"subject":"Rain","body":"Bring a coat."}`, booked.ID)
	club.Do(t, b, tools.CustomersSave, `{"id":?,"updateBookings":true}`, ada.ID)
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, booked.ID)
	if got, want := recipients(t, b, booked.ID), []string{"ada@example.com", "ada@example.com", "new@example.com"}; !slices.Equal(got, want) {
		t.Errorf("the mail went to %v, want %v", got, want)
	}
}

func TestNothingTypedIsLost(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":"ada@example.com","phone":"030 5550 0111","notes":"Left-handed"}`)
	club.Has(t, asJSON(t, club.Do(t, b, tools.CustomersSave, `{"name":"Ada","email":"ada@example.com","phone":"030 5550 0122"}`)),
		`"phone":"030 5550 0122"`, `"secondPhone":"030 5550 0111"`)
	for range 2 {
		club.Do(t, b, tools.CustomersImport, `{"csv":"Name,Email,Email 2,Phone,Notes\nAda,ada@example.com,a@example.com,030 5550 0133,Vegan"}`)
		wantEveryone(t, b, "Ada|ada@example.com|030 5550 0122|Left-handed\nVegan\nOther email: a@example.com\nOther phone: 030 5550 0133")
	}
}

func TestPhonesAreNumbersOfTheRegion(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for _, c := range []struct {
		zone, first, second string
		same                bool
	}{
		{"Europe/Berlin", "030 5550 0111", "+49 (0)30 55500111", true},
		{"Europe/Berlin", "030 5550 0111", "5550 0111", true},
		{"Europe/Berlin", "030 5550 0111", "040 5550 0111", false},
		{"Europe/Berlin", "030 5550 0111", "+43 30 5550 0111", false},
		{"America/Chicago", "(312) 555-0111", "(212) 555-0111", false},
		{"America/Chicago", "(312) 555-0111 ext. 4", "+1 312 555 0111", true},
		{"Atlantic/Reykjavik", "555 0111", "+354 555 0111", true},
		{"UTC", "07700 900123", "+44 7700 900123", true},
	} {
		b := s.NewBusiness(t, func(n *account.NewTenant) { n.Timezone = c.zone })
		first := club.Do(t, b, tools.CustomersSave, `{"name":"Ada","phone":?}`, c.first)
		if second := club.Do(t, b, tools.CustomersSave, `{"name":"Ada","phone":?}`, c.second); (first.ID == second.ID) != c.same {
			t.Errorf("in %s, %s and %s are the same: %t", c.zone, c.first, c.second, !c.same)
		}
	}
}

func TestANarrowedGrantBooksAnotherLocationsCustomer(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	north := club.Narrowed(t, b, "north")
	ids := regexp.MustCompile(`\b[a-z]+_[0-9a-z]{20}\b`)
	for i, typed := range []string{`{"name":"ada quist","email":"ADA@example.com"}`, `{"name":"bo lund","phone":"+49 30 5550 0122"}`} {
		arguments := bookingAt("north", 10+i, typed)
		group := fmt.Sprintf(`{"steps":[{"id":"bookings.create","arguments":%s},{"id":"bookings.create","arguments":%s},
			{"id":"customers.save","arguments":%s}]}`, bookingAt("north", 14+i, typed), bookingAt("north", 18+i, typed), typed)
		previews := func() string {
			single, several := north.Propose(t, tools.BookingsCreate.Tool, arguments), north.Propose(t, tools.ProposalsGroup.Tool, group)
			return ids.ReplaceAllString(asJSON(t, single.Effects)+asJSON(t, several.Effects), "")
		}
		ofStranger := previews()
		elsewhere := bookAt(t, b, 10+i, []string{
			`{"name":"Ada Quist","email":"ada@example.com","phone":"030 5550 0111"}`,
			`{"name":"Bo Lund","email":"lund@example.com","phone":"030 5550 0122"}`,
		}[i])
		club.Do(t, b, tools.CustomersSave, `{"id":?,"notes":"Slow to pay"}`, elsewhere.Customer.ID)
		if ofKnown := previews(); ofKnown != ofStranger {
			t.Errorf("the preview tells a known customer from a stranger:\n%s\n%s", ofKnown, ofStranger)
		}
		get := club.JSON(`{"id":?}`, elsewhere.Customer.ID)
		north.Invoke(t, tools.CustomersGet.Tool, get).Refused(t, problems.ErrNotFound)

		sandbox := b.NewAgent(t, func(terms *account.Terms) { terms.Location, terms.Sandbox = "north", true })
		tried := b.Approve(t, sandbox.Propose(t, tools.BookingsCreate.Tool, arguments).ID)
		if strings.Contains(string(tried.Result), elsewhere.Customer.ID) {
			t.Errorf("the sandbox gives away the id: %s", tried.Result)
		}

		proposed := north.Propose(t, tools.BookingsCreate.Tool, arguments)
		if i == 1 {
			proposed = north.Propose(t, tools.ProposalsGroup.Tool, group)
		}
		done := asJSON(t, b.Approve(t, proposed.ID))
		club.Has(t, done, elsewhere.Customer.ID)
		if leak := regexp.MustCompile(`Quist|Lund|lund@|5550 0111|Slow`).FindString(done); leak != "" {
			t.Errorf("%q is in %s", leak, done)
		}
		for _, list := range []*tool.Tool{tools.BookingsList.Tool, tools.OrdersList.Tool, tools.CommunicationsList.Tool} {
			var out struct {
				Items []map[string]any `json:"items"`
			}
			north.Invoke(t, list, club.JSON(`{"customerId":?}`, elsewhere.Customer.ID)).Decode(t, &out)
			if strings.Contains(asJSON(t, out), elsewhere.ID) {
				t.Errorf("%s shows the other location's booking", list.ID)
			}
		}
	}
	wantEveryone(t, b, "Ada Quist|ada@example.com|030 5550 0111|Slow to pay", "Bo Lund|lund@example.com|030 5550 0122|Slow to pay")

	byName := club.Do(t, b, tools.CustomersSave, `{"name":"Cy","notes":"Slow to pay"}`)
	if done := b.Approve(t, north.Propose(t, tools.CustomersSave.Tool, `{"name":"Cy"}`).ID); strings.Contains(string(done.Result), byName.ID) {
		t.Error("a name alone opens another location's record")
	}
}

func TestImportTakesTheMobileAndDropsUnseenMarks(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	out := club.Do(t, b, tools.CustomersImport, `{"csv":?}`,
		"Name,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\n"+
			"Ada,,Work Fax,030 5550 0111,Mobile,0171 555 0122\n"+
			"Bo,,Home,030 5550 0133,Mobile,0171 555 0144\n"+
			"\u200eCy,\u202acy@example.com\u202c,,\u202a+49 30 5550 0155\u202c,,\n")
	club.Has(t, strings.Join(out.Warnings, "\n"), "fax")
	club.Do(t, b, tools.CustomersSave, `{"name":"Di","phone":?}`, "\u202a030 5550 0166\u202c")
	wantEveryone(t, b, "Ada||0171 555 0122|", "Bo||0171 555 0144|", "Cy|cy@example.com|+49 30 5550 0155|", "Di||030 5550 0166|")
	for query, want := range map[string]string{"5550 0133": "Bo", "\u202a030 5550 0166\u202c": "Di"} {
		club.Has(t, asJSON(t, club.Do(t, b, tools.CustomersSearch, `{"query":?}`, query)), want)
	}

	const pasted = "\u202a030 5550 0177\u202c"
	club.Do(t, b, tools.BusinessUpdate, `{"phone":?}`, pasted)
	club.Has(t, asJSON(t, club.Do(t, b, tools.BusinessGet, `{}`)), `"030 5550 0177"`)
	club.Do(t, b, tools.FormsSave, `{"key":"kin","name":"Next of kin","questions":[{"key":"tel","label":"Phone","type":"phone"}]}`)
	ed := club.Do(t, b, tools.CustomersSave, `{"name":"Ed"}`)
	club.Do(t, b, tools.FormsSubmit, `{"form":"kin","customerId":?,"answers":{"tel":?}}`, ed.ID, pasted)
	club.Has(t, asJSON(t, club.Do(t, b, tools.FormsListResponses, `{"customerId":?}`, ed.ID)), `"030 5550 0177"`)
}

func TestAnAddressNeedsAWholeDomainInAnyScript(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	ida := bookAt(t, b, 10, `{"name":"Ida","email":"ida@bücher.example"}`)
	b.Mail.Next(t, "ida@xn--bcher-kva.example")
	if bookAt(t, b, 11, `{"name":"Ida","email":"ida@xn--bcher-kva.example"}`).Customer.ID != ida.Customer.ID {
		t.Error("two spellings of one domain are two customers")
	}
	club.Do(t, b, tools.CustomersImport, `{"csv":"Name,Email\nJo,jo@bücher.example"}`)
	club.Do(t, b, tools.BusinessUpdate, `{"email":"desk@bücher.example"}`)
	wantEveryone(t, b, "Ida|ida@bücher.example||", "Jo|jo@bücher.example||")

	club.Has(t, club.Refused(t, b, problems.ErrInvalidArguments, tools.CustomersSave, `{"name":"Al","email":"al@gmail"}`), "domain's ending")
	club.Refused(t, b, problems.ErrImportInvalid, tools.CustomersImport, `{"csv":"Name,Email\nAl,al@gmail"}`)
	club.Refused(t, club.Visitor(b), problems.ErrInvalidArguments, tools.SiteBook,
		`{"offer":"court-hire","location":"main","start":"2027-03-10T15:00","name":"Al","email":"al@gmail"}`)
	if _, err := club.Try(t, b, tools.BusinessUpdate, `{"email":"al@gmail"}`); err == nil {
		t.Error("the business takes al@gmail")
	}
	if _, err := club.Try(t, b, tools.StaffSave, `{"key":"al","name":"Al","email":"al@gmail"}`); err == nil {
		t.Error("a member of staff takes al@gmail")
	}
}

func TestAStoredAddressWithNoDotStillOpens(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	al := club.Do(t, b, tools.CustomersSave, `{"name":"Al"}`)
	if _, err := b.DB.Owner.Exec(t.Context(), `WITH t AS (UPDATE tenants SET email = 'desk@localhost')
		UPDATE customers SET email = 'al@localhost', email_key = 'al@localhost'`); err != nil {
		t.Fatal(err)
	}
	club.Do(t, b, tools.CustomersSave, `{"id":?,"notes":"Early"}`, al.ID)
	wantEveryone(t, b, "Al|al@localhost||Early")
	exported := asJSON(t, club.Do(t, b, tools.ConfigExport, `{}`).Document)
	club.Has(t, exported, "desk@localhost")
	if plan := club.Do(t, b, tools.ConfigPlan, `{"document":`+exported+`}`); len(plan.Changes) > 0 {
		t.Errorf("its export plans %+v", plan.Changes)
	}
}

func TestANarrowedGrantSeesOnlyWhatItsLocationWasGiven(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	north := club.Narrowed(t, b, "north")
	vera := bookAt(t, b, 10, `{"name":"Vera Quist","email":"vera@example.com","phone":"030 5550 0111"}`).Customer.ID
	club.Do(t, b, tools.CustomersSave, `{"id":?,"notes":"Slow to pay","secondPhone":"030 5550 0122"}`, vera)
	shown := func(v any) string {
		t.Helper()
		text := asJSON(t, v)
		if leak := regexp.MustCompile(`Quist|5550 01[12]|Slow|Secret`).FindString(text); leak != "" {
			t.Errorf("%q is in %s", leak, text)
		}
		return text
	}
	change := func(what *tool.Tool, arguments string) {
		t.Helper()
		proposed := north.Propose(t, what, arguments)
		shown(proposed)
		club.Has(t, shown(b.Approve(t, proposed.ID)), `"result"`)
	}
	read := func(what *tool.Tool, arguments string) string {
		t.Helper()
		var out map[string]any
		north.Invoke(t, what, arguments).Decode(t, &out)
		return shown(out)
	}
	byID := club.JSON(`{"id":?}`, vera)
	change(tools.BookingsCreate.Tool, bookingAt("north", 10, `{"name":"vera quist","email":"vera@example.com"}`))
	change(tools.BookingsCreate.Tool, bookingAt("north", 11, `{"name":"vera quist","email":"vera@example.com"}`))
	change(tools.BookingsCreate.Tool, club.JSON(`{"offer":"court-hire","start":"2027-03-10T12:00","customerId":?}`, vera))
	for _, guess := range []string{
		`{"id":"customers.save","arguments":{"name":"vera quist","phone":"030 5550 0111"}}`,
		`{"id":"bookings.create","arguments":` + bookingAt("north", 17, `{"name":"vera quist","phone":"030 5550 0111"}`) + `}`,
	} {
		peek := club.JSON(`{"id":"customers.save","arguments":{"id":?,"phone":"0171 555 0199"}}`, vera)
		effects := north.Propose(t, tools.ProposalsGroup.Tool, `{"steps":[`+guess+`,`+peek+`]}`).Effects
		shown(effects[len(effects)-1])
	}
	change(tools.CommunicationsSend.Tool, club.JSON(`{"customerIds":[?],"subject":"Rain","body":"Bring a coat."}`, vera))
	change(tools.CustomersSave.Tool, club.JSON(`{"id":?,"clear":["phone","secondPhone","notes"]}`, vera))
	change(tools.CustomersSave.Tool, club.JSON(`{"id":?,"phone":"0171 555 0199","notes":"Left-handed","updateBookings":true}`, vera))
	wantEveryone(t, b, "Vera Quist|vera@example.com|030 5550 0111|Slow to pay\nLeft-handed\nOther phone: 0171 555 0199")

	club.Do(t, b, tools.CustomersSave, `{"id":?,"notes":"Secret","updateBookings":true}`, vera)
	there := club.Do(t, b, tools.BookingsList, `{"customerId":?,"location":"north"}`, vera).Items[2].ID
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-10T13:00"}`, there)
	club.Has(t, read(tools.CustomersGet.Tool, byID), "vera quist", "0171 555 0199", "Left-handed")
	for query, found := range map[string]bool{
		"": true, "quist": true, "vera@": true, "0199": true, "vera quiste": true, "0111": false, "0122": false,
	} {
		if got := read(tools.CustomersSearch.Tool, club.JSON(`{"query":?}`, query)); strings.Contains(got, vera) != found {
			t.Errorf("a search for %q gives %s", query, got)
		}
	}
	for _, list := range []*tool.Tool{tools.BookingsList.Tool, tools.OrdersList.Tool, tools.CommunicationsList.Tool} {
		club.Has(t, read(list, club.JSON(`{"customerId":?}`, vera)), vera)
	}
	club.Has(t, read(tools.OrdersGet.Tool, club.JSON(`{"id":?}`, there)), vera)

	club.Do(t, b, tools.BookingsCreate, `{"offer":"court-hire","location":"north","start":"2027-03-10T15:00","customerId":?}`, vera)
	var whole api.Customer
	north.Invoke(t, tools.CustomersGet.Tool, byID).Decode(t, &whole)
	club.Has(t, asJSON(t, whole), "Vera Quist", "030 5550 0111", "Secret")
}
