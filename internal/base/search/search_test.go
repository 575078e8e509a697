package search

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var helpCentre = []Document{
	{"Plans and prices", []string{"how much", "discount"}, "The small plan is $19 a month and the large one $49. A year paid in advance is the price of ten months. There is no charge for setting up."},
	{"GST registration", []string{"goods and services tax"}, "A business must register for GST once its turnover reaches the threshold. Below the threshold, registering is optional, and we warn you as you near it."},
	{"Sending invoices", []string{"bill a customer"}, "Write an invoice, choose the customer and send it by email. You can see when it was opened. An overdue invoice gets a reminder each week."},
	{"Cancelling a subscription", nil, "You can cancel at any time under Settings. Your books stay readable for seven years, and nothing more is charged to your card."},
	{"Check a guest in", []string{"bookings.check_in"}, "Marks the guest as arrived for a booking. Staff can do it from the day's list."},
	{"Check a guest out", []string{"bookings.check_out"}, "Marks the guest as gone after a booking. Staff can do it from the day's list."},
	{"Bank feeds", []string{"connect a bank"}, "Transactions arrive from your bank every morning and are sorted into categories. A feed only reads, and cannot move your money."},
	{"Café and restaurant tills", nil, "Takings from a till are entered as one sale a day, with tips kept apart from the food and drink."},
	{"Deleting your account", nil, "The owner can delete the account. Export your data first, because all of it is gone for good after thirty days."},
	{"Payroll", []string{"wages", "payslip"}, "Pay up to twenty employees weekly or monthly. Tax and leave are worked out for you, and each pay run is reported to the tax office."},
	{"Who we are", nil, "A team of accountants and programmers in Hobart, keeping books for sole traders since the first spreadsheet."},
	{"Form 1099", nil, "Contractors in the United States get this form in January, with the total that you paid them in the year."},
	{"Scanning receipts", []string{"expenses"}, "Take a photo of a receipt with the mobile app. The amount, date and supplier are read and matched to a bank transaction."},
	{"Resetting a password", []string{"login"}, "Ask for a link on the first page. It lasts fifteen minutes and works once. We never ask for your password by phone."},
	{"Inviting an accountant", nil, "An accountant gets a free seat, sees the reports and can correct entries. You can take the seat back at any time."},
	{"Foreign currencies", nil, "Invoices can be written in thirty currencies. The exchange rate of the day is used, and gains are booked when the customer pays."},
	{"Mileage", []string{"car", "logbook"}, "Record each trip for work with its distance. The yearly claim is worked out at the official rate for each kilometre."},
	{"Profit and loss report", nil, "Shows income and spending by month or by quarter, beside the same period of the year before. It can be saved as a spreadsheet."},
	{"Where data is stored", []string{"privacy", "security"}, "Your data is encrypted and stays in two data centres in Australia. Backups are made every hour and kept for a month."},
	{"Free trial", nil, "Every plan can be tried for thirty days without a card. When the trial ends, your books are read-only until you choose a plan."},
}

func TestSearchRanksTheRightDocumentFirst(t *testing.T) {
	ix := New(helpCentre)
	for query, want := range map[string]string{
		"GST requirements":                        "GST registration",
		"goods and services tax":                  "GST registration",
		"How do I send an invoice to a customer?": "Sending invoices",
		"invoiced":                              "Sending invoices",
		"cancellations":                         "Cancelling a subscription",
		"subscripton":                           "Cancelling a subscription",
		"subscirpton":                           "Cancelling a subscription",
		"bnak":                                  "Bank feeds",
		"what does it cost?":                    "Plans and prices",
		"how much":                              "Plans and prices",
		"remove my account":                     "Deleting your account",
		"bookings.check_in":                     "Check a guest in",
		"bookings.check_out":                    "Check a guest out",
		"check out":                             "Check a guest out",
		"checkout":                              "Check a guest out",
		"pay slip":                              "Payroll",
		"log in":                                "Resetting a password",
		"CAFE":                                  "Café and restaurant tills",
		"who are we":                            "Who we are",
		"1099":                                  "Form 1099",
		strings.Repeat("zq1 ", 300) + "mileage": "Mileage",
	} {
		if hits := ix.Search(query, 1, nil); len(hits) == 0 {
			t.Errorf("%q: no hits, want %q", query, want)
		} else if got := helpCentre[hits[0].Doc].Title; got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func TestSearchInventsNoMatches(t *testing.T) {
	ix := New(helpCentre)
	for _, query := range []string{"", "?!", "xqzzy plugh", "what is the zebra", "1098", "bake", "accordion", "transatlantic", "東京"} {
		if hits := ix.Search(query, 5, nil); len(hits) > 0 {
			t.Errorf("%q finds %q", query, helpCentre[hits[0].Doc].Title)
		}
	}
	if hits := New(nil).Search("the invoice", 5, nil); len(hits) > 0 {
		t.Errorf("an empty index finds %v", hits)
	}
}

func TestWhereAWordStandsDecidesTheOrder(t *testing.T) {
	for name, docs := range map[string][]Document{
		"title":   {{"Notes", nil, "Credit card"}, {"Credit card", nil, "Notes"}},
		"keyword": {{"Notes", []string{"red fox"}, "Credit card"}, {"Notes", []string{"credit card"}, "Red fox"}},
		"phrase":  {{"Notes", []string{"credit note", "gift card"}, ""}, {"Notes", []string{"gift note", "credit card"}, ""}},
		"near":    {{"Notes", nil, "Credit one two three four card"}, {"Notes", nil, "One two credit card three four"}},
	} {
		if hits := New(docs).Search("credit card", 2, nil); len(hits) != 2 || hits[0].Doc != 1 {
			t.Errorf("%s: got %v, want document 1 and then 0", name, hits)
		}
	}
}

func TestEqualHitsKeepDocumentOrder(t *testing.T) {
	hits := New(slices.Repeat(helpCentre[:1], 100)).Search("prices", 50, func(doc int) bool { return doc%2 == 1 })
	if len(hits) != 50 {
		t.Fatalf("got %d hits, want 50", len(hits))
	}
	for i, hit := range hits {
		if hit.Doc != 2*i+1 {
			t.Fatalf("hit %d is document %d, want %d", i, hit.Doc, 2*i+1)
		}
	}
}

func TestAnswersOnlyWhatIsCovered(t *testing.T) {
	for _, docs := range [][]Document{helpCentre[:10], helpCentre, append(newWriter().documents(1000, 50), helpCentre...)} {
		ix := New(docs)
		for query, want := range map[string]bool{
			"Do I have to register for GST?":                       true,
			"how can I cancel my subscripton":                      true,
			"payroll":                                              true,
			"How much is the large plan?":                          true,
			"I live in Perth. Must I register for GST? Thanks, Jo": true,
			"Can I cancel my Acme subscription?":                   true,
			"When Must I Register For GST Purposes?":               true,
			"Do I have to register for GST by January?":            true,
			"Do I have to register for GST in India?":              false,
			"How much does a Tesla cost?":                          false,
			"how much does a tesla cost":                           false,
			"Which wine goes with Thai food?":                      false,
			"How many moons does Jupiter have this year?":          false,
			"Is the river flooding in Bangladesh this week":        false,
		} {
			if doc, got := ix.Answer(query, "Acme Books"); got != want {
				t.Errorf("%d documents, %q: answered is %v, by document %d", len(docs), query, got, doc)
			}
		}
	}
}

func TestStrangers(t *testing.T) {
	ix := New([]Document{{Title: "Coronavirus", Body: "Tests are free in Europe."}})
	for clause, want := range map[string][2]bool{
		"are tests free in Germany":           {true, true},
		"are tests free in germany":           {true, false},
		"Are Tests Free in Germany":           {true, false},
		"are European tests for Corona free":  {false, false},
		"was my test on Sunday 3rd cancelled": {false, false},
	} {
		if stranger, named := ix.strangers(clause); [2]bool{stranger, named} != want {
			t.Errorf("%q: stranger and named are %v and %v, want %v", clause, stranger, named, want)
		}
	}
}

func TestALongBodyDoesNotAnswerByHoldingEveryWord(t *testing.T) {
	const sentence = "It works on Android. "
	for padding, want := range map[int]bool{0: true, 40: false} {
		doc := Document{Title: "Mobile app", Body: sentence + strings.Repeat("Receipts are scanned quickly. ", padding)}
		if _, got := New(append(helpCentre[:5:5], doc)).Answer("android", ""); got != want {
			t.Errorf("with %d more sentences, answered is %v", padding, got)
		}
	}
}

func TestASentenceDeepInALongBodyAnswers(t *testing.T) {
	body := strings.Repeat("Desks are tidied each day. ", maxReadTerms) + "Parking permits are renewed at reception."
	if doc, ok := New(append(helpCentre[:5:5], Document{Title: "Office rules", Body: body})).Answer("Where are parking permits renewed?", ""); !ok || doc != 5 {
		t.Errorf("answered is %v, by document %d", ok, doc)
	}
}

func TestASingleDocumentAnswers(t *testing.T) {
	if _, ok := New(helpCentre[1:2]).Answer("When must I register for GST?", ""); !ok {
		t.Error("declined")
	}
}

func TestSearchProperties(t *testing.T) {
	w := newWriter()
	ix := New(w.documents(300, 40))
	queries := make([]string, 200)
	for i := range queries {
		queries[i] = w.text(1+i%70) + w.misspell(w.text(i%30))
	}
	rapid.Check(t, func(t *rapid.T) {
		query := rapid.SampledFrom(queries).Draw(t, "query")
		step := rapid.IntRange(1, 4).Draw(t, "step")
		keep := func(doc int) bool { return doc%step == 0 }
		all := ix.Search(query, math.MaxInt, keep)
		for i, hit := range all {
			if !keep(hit.Doc) || i > 0 && hit.Score > all[i-1].Score {
				t.Fatalf("hit %d of %v is out of place", i, all)
			}
		}
		limit := rapid.IntRange(0, 40).Draw(t, "limit")
		if got, want := ix.Search(query, limit, keep), all[:min(limit, len(all))]; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestConcurrentSearchesAgree(t *testing.T) {
	shared, alone := New(helpCentre), New(helpCentre)
	want := make([][]Hit, len(helpCentre))
	for i, doc := range helpCentre {
		want[i] = alone.Search(doc.Body, 5, nil)
	}
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for i, doc := range helpCentre {
				if got := shared.Search(doc.Body, 5, nil); !slices.Equal(got, want[i]) {
					t.Errorf("%s: got %v, want %v", doc.Title, got, want[i])
				}
			}
		})
	}
	group.Wait()
}
