package customers_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/tool"
)

// everyone returns the customers, oldest first, as "name|email|phone|notes".
func everyone(t *testing.T, b *servertest.Business) (all []string) {
	t.Helper()
	for _, c := range slices.Backward(club.Do(t, b, tools.CustomersSearch, `{"limit":20}`).Results) {
		all = append(all, strings.Join([]string{c.Name, tool.Value(c.Email), tool.Value(c.Phone), tool.Value(c.Notes)}, "|"))
	}
	return all
}

func wantEveryone(t *testing.T, b *servertest.Business, want ...string) {
	t.Helper()
	if got := everyone(t, b); !slices.Equal(got, want) {
		t.Errorf("the customers are\n%q, want\n%q", got, want)
	}
}

func TestWhoIsTheSamePerson(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	for i, customer := range []string{
		`{"name":"Zoë O'Brien","email":"home@example.com"}`,
		`{"name":"Max O'Brien","email":"home@example.com"}`,
		`{"name":" zoe  OBRIEN","email":"HOME@example.com","phone":"+44 7700 900123"}`,
		`{"name":"Zoe O’Brien","phone":"0044 7700 900123"}`,
		`{"name":"Zoe O'Brien"}`,
		`{"name":"Zoe O'Brien"}`,
		`{"name":"ハラ"}`,
		`{"name":"バラ"}`,
	} {
		club.Do(t, b, tools.BookingsCreate,
			`{"offer":"court-hire","location":"main","start":?,"customer":`+customer+`}`, fmt.Sprintf("2027-03-03T1%d:00", i))
	}
	wantEveryone(t, b, "Zoë O'Brien|home@example.com|+44 7700 900123|", "Max O'Brien|home@example.com||", "Zoe O'Brien|||", "ハラ|||", "バラ|||")
}

func TestAVisitorLearnsAndChangesNothing(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	club.Do(t, b, tools.CustomersSave, `{"name":"Ada Quist","email":"ada@example.com","notes":"Slow to pay"}`)
	club.Do(t, b, tools.CustomersSave, `{"name":"Bo Lund","phone":"030 5550 0111"}`)
	for i, who := range []string{
		`"name":"Eve","email":"ada@example.com"`,
		`"name":"ada quist","email":"ada@example.com","phone":"030 5550 0999"`,
		`"name":"Bo Lund","email":"eve@example.com","phone":"030 5550 0111"`,
	} {
		booked := club.Do(t, club.Visitor(b), tools.SiteBook,
			`{"offer":"court-hire","location":"main","start":?,`+who+`}`, fmt.Sprintf("2027-03-03T1%d:00", i))
		if shown, _ := tool.Encode(booked); strings.Contains(string(shown), "Quist") || strings.Contains(string(shown), "Slow") ||
			strings.Contains(string(shown), "cus_") {
			t.Errorf("the visitor was shown %s", shown)
		}
	}
	wantEveryone(t, b, "Ada Quist|ada@example.com||Slow to pay", "Bo Lund||030 5550 0111|", "Eve|ada@example.com||",
		"Bo Lund|eve@example.com|030 5550 0111|")
}

func TestOnePersonAddedByManyAtOnce(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	var callers sync.WaitGroup
	for i := range 16 {
		callers.Go(func() {
			_, err := club.Try(t, b, tools.CustomersSave, `{"name":"Ada","email":"ada@example.com"}`)
			if i%2 == 0 && err == nil {
				_, err = club.Try(t, b, tools.CustomersImport, `{"csv":"name,email\nAda,ada@example.com\nBo,"}`)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	wantEveryone(t, b, "Ada|ada@example.com||", "Bo|||")
}

func TestSave(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	ada := club.Do(t, b, tools.CustomersSave, `{"name":"Ada\r\nQuist","email":"ada@example.com","phone":"5550 0111","notes":"Left-handed"}`)
	proposal := b.NewAgent(t).Propose(t, tools.CustomersSave.Tool, club.JSON(`{"id":?,"name":"Ada Berg","clear":["phone"]}`, ada.ID))
	want := []api.FieldChange{{Field: "name", Before: "Ada Quist", After: "Ada Berg"}, {Field: "phone", Before: "5550 0111"}}
	if got := proposal.Effects[0].Changes; !slices.Equal(got, want) {
		t.Errorf("the proposal shows %v, want %v", got, want)
	}
	b.Approve(t, proposal.ID)
	wantEveryone(t, b, "Ada Berg|ada@example.com||Left-handed")
	if got := club.Do(t, b, tools.CustomersGet, `{"id":?}`, ada.ID); got.Name != "Ada Berg" || got.Phone != nil {
		t.Errorf("customers.get gives %+v", got)
	}
	club.Refused(t, b, problems.ErrInvalidArguments, tools.CustomersSave, `{"email":"ada@example.com"}`)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.CustomersSave, `{"id":?,"name":" "}`, ada.ID)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.CustomersSave, `{"id":?,"notes":"x","clear":["notes"]}`, ada.ID)
	club.Refused(t, b, problems.ErrNotFound, tools.CustomersSave, `{"id":"cus_0","name":"Nobody"}`)
	// Folding makes each of these characters eighteen.
	club.Do(t, b, tools.CustomersSave, `{"name":?}`, strings.Repeat("ﷺ", 200))
}

func TestSearch(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	club.Do(t, b, tools.CustomersImport, `{"csv":?}`, `name,email,phone
John Smith,js@example.com,+1 212 555 0123
Jane Smithson,,
Priya Shah,priya_s@example.com,
Samantha Green,,
Sam Young,,
Catherine Müller,,
Mary Jane van der Berg,,
Aleksandr Wojciechowski,,
Ирина Петрова,,
=1+1,,
`)
	club.Do(t, b.NewBusiness(t), tools.CustomersSave, `{"name":"Xavier Elsewhere"}`)
	for query, want := range map[string]string{
		"john smith": "John Smith", "Smith": "John Smith", "Smith, John": "John Smith", "J Smith": "John Smith",
		"Jhon Smiht": "John Smith", "Jon Smyth": "John Smith", "Jhon": "John Smith", "john snith": "John Smith",
		"sam": "Sam Young", "Pria": "Priya Shah", "Kathryn Mueller": "Catherine Müller", "muller": "Catherine Müller",
		"Mary Berg": "Mary Jane van der Berg", "van der berg": "Mary Jane van der Berg", "Wojchiehowski": "Aleksandr Wojciechowski",
		"петрова": "Ирина Петрова", "Питрова": "Ирина Петрова", "=1+1": "=1+1",
		"JS@example.com": "John Smith", "js@": "John Smith", "priya_s": "Priya Shah", "(212) 555-0123": "John Smith", "0123": "John Smith",
		"%": "", "Xavier Elsewhere": "", "Xavier Elsewhre": "", "9999": "", "nobody@example.com": "",
	} {
		got := ""
		if results := club.Do(t, b, tools.CustomersSearch, `{"query":?}`, query).Results; len(results) > 0 {
			got = results[0].Name
		}
		if got != want {
			t.Errorf("%q finds %q first, want %q", query, got, want)
		}
	}
	if results := club.Do(t, b, tools.CustomersSearch, `{"query":"sam","limit":1}`).Results; len(results) != 1 {
		t.Errorf("a limit of 1 gives %d", len(results))
	}
}

func TestANarrowedGrantSeesItsOwnCustomers(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	ada := club.Book(t, b, "main", "2027-03-03T10:00", "Ada Lindqvist").Customer
	north := club.Narrowed(t, b, "north")
	count := func(query string) int {
		var found api.CustomersSearchOutput
		north.Invoke(t, tools.CustomersSearch.Tool, club.JSON(`{"query":?}`, query)).Decode(t, &found)
		return len(found.Results)
	}
	queries := []string{"", "ada", "ada.lindqvist@", "Ada Lindkvist", "Ada Limdqvist"}
	for _, query := range queries {
		if n := count(query); n != 0 {
			t.Errorf("%q finds %d customers of another location", query, n)
		}
	}
	north.Invoke(t, tools.CustomersGet.Tool, club.JSON(`{"id":?}`, ada.ID)).Refused(t, problems.ErrNotFound)
	north.Invoke(t, tools.CustomersSave.Tool, club.JSON(`{"id":?,"notes":"x"}`, ada.ID)).Refused(t, problems.ErrNotFound)

	club.Book(t, b, "north", "2027-03-03T12:00", "Ada Lindqvist")
	for _, query := range queries {
		if n := count(query); n != 1 {
			t.Errorf("%q finds %d once she has booked there", query, n)
		}
	}
	b.Approve(t, north.Propose(t, tools.CustomersSave.Tool, `{"name":"Bo"}`).ID)
	club.Do(t, b, tools.CustomersImport, `{"csv":"name\nCy","location":"north"}`)
	club.Do(t, b, tools.CustomersImport, `{"csv":"name\nDi"}`)
	if n := count(""); n != 3 {
		t.Errorf("the grant sees %d customers, want Ada, Bo and Cy", n)
	}
}
