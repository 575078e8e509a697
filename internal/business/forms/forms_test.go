package forms_test

import (
	"fmt"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
)

const good = `"answers":{"level":"beginner","years":2.5,"injured":false,"terms":true,"born":" "}`

func TestSubmit(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	booking := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Has(t, club.Refused(t, b, problems.ErrInvalidArguments, tools.FormsSubmit,
		`{"form":"intake","bookingId":?,"answers":{"levl":"Beginner","born":"1/2/1990","years":"two","injured":"maybe","terms":"no"}}`,
		booking.ID),
		"/answers/level: expected one of: Beginner, Advanced", "/answers/born: expected a date", "/answers/years: expected a number",
		"/answers/injured: expected yes or no", "/answers/terms: expected yes", "Did you mean level?")
	club.Refused(t, b, problems.ErrInvalidArguments, tools.FormsSubmit, `{"form":"intake",`+good+`}`)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.FormsSubmit,
		`{"form":"intake","bookingId":?,"customerId":"cus_0",`+good+`}`, booking.ID)
	club.Refused(t, b, problems.ErrNotFound, tools.FormsSubmit, `{"form":"none","bookingId":?,`+good+`}`, booking.ID)

	club.Do(t, b, tools.FormsSubmit, `{"form":"intake","bookingId":?,`+good+`}`, booking.ID)
	if forms := club.Do(t, b, tools.FormsList, `{}`).Items; len(forms) != 1 || len(forms[0].Questions) != 5 {
		t.Errorf("the forms are %+v", forms)
	}
	// A response keeps its questions as they were asked.
	club.Do(t, b, tools.FormsSave, `{"key":"intake","questions":[{"key":"level","label":"Your floor"}],"archived":true}`)
	responses := club.Do(t, b, tools.FormsListResponses, `{}`).Items
	const want = "[{level Your level Beginner} {years Years played 2.5} {injured Any injury? no} {terms I accept the terms yes}]"
	if len(responses) != 1 || fmt.Sprint(responses[0].Answers) != want || responses[0].CustomerName != "Ada" {
		t.Errorf("the responses are %+v", responses)
	}
	if n, all := len(club.Do(t, b, tools.FormsList, `{}`).Items), len(club.Do(t, b, tools.FormsList,
		`{"includeArchived":true}`).Items); n != 0 || all != 1 {
		t.Errorf("after archiving, %d forms are listed, and %d in all", n, all)
	}
	club.Refused(t, b, problems.ErrInvalidArguments, tools.FormsSubmit, `{"form":"intake","bookingId":?,"answers":{"level":"2"}}`, booking.ID)
}

func TestRequiredAnswersBindVisitors(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	const trial = `{"offer":"trial","location":"main","start":"2027-03-03T10:00",`
	const visitor = trial + `"name":"Ada","email":"ada@example.com"`
	club.Has(t, club.Refused(t, club.Visitor(b), problems.ErrInvalidArguments, tools.SiteBook, visitor+`}`), "/answers/level",
		"/answers/terms")
	club.Refused(t, b, problems.ErrInvalidArguments, tools.BookingsCreate, trial+`"customer":{"name":"Bo"},"answers":{"level":"Expert"}}`)
	club.Do(t, club.Visitor(b), tools.SiteBook, visitor+`,`+good+`}`)
	club.Do(t, b, tools.BookingsCreate, trial+`"customer":{"name":"Bo"}}`)
	if responses := club.Do(t, b, tools.FormsListResponses, `{"form":"intake"}`).Items; len(responses) != 1 || responses[0].BookingID == nil {
		t.Errorf("the responses are %+v", responses)
	}
}

func TestListResponses(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	ada, bo := club.Book(t, b, "main", "2027-03-03T10:00", "Ada"), club.Book(t, b, "north", "2027-03-03T10:00", "Bo")
	names := map[string]string{}
	for _, r := range [][3]string{{"a", "bookingId", ada.ID}, {"b", "bookingId", bo.ID}, {"c", "customerId", ada.Customer.ID}} {
		names[club.Do(t, b, tools.FormsSubmit, `{"form":"intake",?:?,`+good+`}`, r[1], r[2]).ID] = r[0]
	}
	for filter, want := range map[string]string{
		``: "cba", `"form":"intake",`: "cba",
		club.JSON(`"customerId":?,`, ada.Customer.ID):                      "ca",
		club.JSON(`"form":"intake","bookingId":?,`, bo.ID):                 "b",
		club.JSON(`"bookingId":?,"customerId":?,`, bo.ID, ada.Customer.ID): "",
	} {
		got := ""
		for cursor := new(""); cursor != nil; {
			page := club.Do(t, b, tools.FormsListResponses, `{`+filter+`"limit":1,"cursor":?}`, *cursor)
			for _, item := range page.Items {
				got += names[item.ID]
			}
			cursor = page.NextCursor
		}
		if got != want {
			t.Errorf("{%s} lists %q, want %q", filter, got, want)
		}
	}

	north := club.Narrowed(t, b, "north")
	north.Invoke(t, tools.FormsSubmit.Tool, club.JSON(`{"form":"intake","bookingId":?,`+good+`}`, ada.ID)).Refused(t, problems.ErrNotFound)
	north.Invoke(t, tools.FormsSubmit.Tool, club.JSON(`{"form":"intake","customerId":?,`+good+`}`, bo.Customer.ID)).Decode(t,
		new(api.FormsSubmitOutput))
	var seen api.FormsListResponsesOutput
	north.Invoke(t, tools.FormsListResponses.Tool, `{}`).Decode(t, &seen)
	if len(seen.Items) != 2 || seen.Items[0].CustomerName != "Bo" || seen.Items[1].CustomerName != "Bo" {
		t.Errorf("a grant narrowed to North sees %+v", seen.Items)
	}
}
