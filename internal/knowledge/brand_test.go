package knowledge

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
	"example.com/lattice/spec"
)

func tallybook(t testing.TB) *Brand { return mustLoad(t, spec.SampleBrands()).Default() }

func request(name, arguments string) tool.Request {
	return tool.Request{Via: tool.ViaMCP, Name: name, Arguments: []byte(arguments)}
}

func call[In, Out any](t *testing.T, b *Brand, ref tool.Ref[In, Out], arguments string) (out Out) {
	t.Helper()
	result, err := b.Call(t.Context(), request(ref.Name, arguments))
	if err == nil {
		err = json.Unmarshal(result, &out)
	}
	if err != nil {
		t.Fatalf("%s %s: %v", ref.Name, arguments, err)
	}
	return out
}

func TestTheSpecsExamplesRunOnTheDefaultBrand(t *testing.T) {
	brand := tallybook(t)
	for _, each := range tools.KnowledgeEndpoint.Tools {
		for _, example := range each.Examples {
			if _, err := brand.Call(t.Context(), request(each.Name, string(example.Arguments))); err != nil {
				t.Errorf("%s, %s: %v", each.Name, example.Title, err)
			}
		}
	}
}

func TestAToolWithoutDataIsNeitherListedNorCalled(t *testing.T) {
	brand := mustLoad(t, files("a.yaml", least)).Default()
	var listed []string
	for _, each := range brand.catalog().Tools {
		listed = append(listed, each.Name)
	}
	if want := []string{"get_product_overview", "search_knowledge", "answer_question", "get_topic"}; !slices.Equal(listed, want) {
		t.Errorf("listed %v", listed)
	}
	for _, name := range []string{"assess_fit", "get_next_steps", "compare_paths", "get_source_conflicts"} {
		if _, err := brand.Call(t.Context(), request(name, "{}")); !errors.Is(err, tool.ErrUnknownTool) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestEachBrandListsItsOwnValues(t *testing.T) {
	for _, brand := range mustLoad(t, spec.SampleBrands()).Brands() {
		listed := brand.catalog().Tools
		fit := listed[slices.IndexFunc(listed, func(each *tool.Tool) bool { return each.ID == tools.AssessFit.ID })]
		var listing struct {
			InputSchema struct {
				Properties map[string]struct {
					Description string   `json:"description"`
					Enum        []string `json:"enum"`
				} `json:"properties"`
			} `json:"inputSchema"`
		}
		if err := json.Unmarshal(fit.Listing, &listing); err != nil {
			t.Fatal(err)
		}
		for _, argument := range []choices{brand.goals(), brand.accounting()} {
			got := listing.InputSchema.Properties[argument.argument]
			if !slices.Equal(got.Enum, argument.ids()) || !strings.Contains(got.Description, argument.values[0].Title) {
				t.Errorf("%s lists %s as %+v", brand.ID(), argument.argument, got)
			}
		}
		if !strings.Contains(string(fit.Listing), string(fit.InputSchema)) {
			t.Errorf("%s: the input schema differs from the one listed", brand.ID())
		}
	}
}

func TestSearchAndAnswer(t *testing.T) {
	brand := tallybook(t)
	if found := call(t, brand, tools.SearchKnowledge, `{"query":"GST requirements","limit":2}`).Results; len(found) != 2 || found[0].ID != "gst" {
		t.Errorf("found %+v", found)
	}
	if result, err := brand.Call(t.Context(), request("search_knowledge", `{"query":"xylophone"}`)); string(result) != `{"results":[]}` {
		t.Errorf("no match gave %s, %v", result, err)
	}

	answer := call(t, brand, tools.AnswerQuestion, `{"question":"Do I need to register for GST?"}`)
	if gst := brand.byID["gst"]; !answer.Answered || answer.Answer != gst.Fact || !slices.Equal(answer.Sources, gst.Sources) ||
		answer.Caution != nil || answer.NextSteps[0].URL != gst.Sources[0] {
		t.Errorf("answered %+v", answer)
	}
	answer = call(t, brand, tools.AnswerQuestion, `{"question":"Who won the football last night?"}`)
	if answer.Answered || answer.TopicID != nil || len(answer.Sources) > 0 || answer.Answer != *brand.data.Unanswered {
		t.Errorf("answered %+v", answer)
	}
	answer = call(t, brand, tools.AnswerQuestion, `{"question":"Is there a free trial?"}`)
	if answer.Caution == nil || !strings.Contains(*answer.Caution, "14 days") {
		t.Errorf("a disputed fact is unmarked: %+v", answer)
	}
}

func TestCustomersQuestions(t *testing.T) {
	brand := tallybook(t)
	for question, want := range map[string]string{
		"How much does Tallybook cost?":              "pricing",
		"how do I contact a human":                   "support",
		"Can I speak to someone?":                    "support",
		"I'm an Uber driver, do I need GST?":         "gst",
		"does it work on android":                    "mobile-app",
		"Is support open on Sunday?":                 "support",
		"How much does a Tesla cost?":                "",
		"Can Tallybook do my tax return in Germany?": "",
		"Can I run payroll in Canada?":               "",
	} {
		got := ""
		if topic := brand.answering(question); topic != nil {
			got = topic.ID
		}
		if got != want {
			t.Errorf("%q is answered by %q, want %q", question, got, want)
		}
	}
}

func TestALongTopicAnswersWithItsBestPassage(t *testing.T) {
	filler := strings.Repeat("Reports can be printed on any day. ", 100)
	fact := filler + "Parking permits are refunded within nine days. " + filler + "The end."
	brand := mustLoad(t, files("a.yaml", least+`  - {id: long, title: Parking permits, sources: ["https://a.example"], fact: `+fact+"}")).Default()
	answer := call(t, brand, tools.AnswerQuestion, `{"question":"Are parking permits refunded?"}`)
	if answer.Excerpt == nil || len(answer.Answer) > longestQuote || !strings.Contains(answer.Answer, "nine days") || !strings.Contains(fact, answer.Answer) {
		t.Errorf("answered %+v", answer)
	}
	if whole := call(t, brand, tools.GetTopic, `{"id":"long"}`); whole.Fact != fact {
		t.Errorf("get_topic gave %d of %d bytes", len(whole.Fact), len(fact))
	}
}

func TestReviewState(t *testing.T) {
	library := mustLoad(t, files("a.yaml", least+`  - {id: due, title: T, fact: F, sources: ["https://a.example"], review: {due: 2027-03-14}}`))
	lastMinute := today().Add(-time.Minute)
	for _, c := range []struct {
		topic *topic
		now   time.Time
		want  api.GetTopicOutputReviewState
	}{
		{library.Default().byID["due"], lastMinute, "current"},
		{library.Default().byID["due"], today(), "overdue"},
		{tallybook(t).byID["super"], lastMinute, "under_review"},
		{tallybook(t).byID["support"], lastMinute, "disputed"},
	} {
		if got := c.topic.review(c.now); got.State != c.want || (got.Caution == nil) != (c.want == "current") {
			t.Errorf("%s at %s is %+v, want %s", c.topic.ID, c.now, got, c.want)
		}
	}
	if got := library.Overdue().Error(); got != "a.yaml:5:75: due was due for review by 2027-03-14." {
		t.Errorf("overdue: %s", got)
	}
}

func TestFitIsTheLeastFavourableNote(t *testing.T) {
	for arguments, want := range map[string]string{
		`{"goal":"lodge_bas","active_abn":true,"gst_registered":"yes","accounting":"spreadsheet"}`: "likely bas switching",
		`{"goal":"lodge_bas","active_abn":"unsure","gst_registered":true,"accounting":"none"}`:     "check bas abn",
		`{"goal":"lodge_bas","active_abn":"no","gst_registered":false,"accounting":"software"}`:    "unlikely gst abn switching",
	} {
		out := call(t, tallybook(t), tools.AssessFit, arguments)
		got := string(out.Fit)
		for _, note := range out.Notes {
			got += " " + *note.TopicID
		}
		if got != want {
			t.Errorf("%s gave %q, want %q", arguments, got, want)
		}
	}
}

func TestNextSteps(t *testing.T) {
	for arguments, want := range map[string][]string{
		`{"goal":null}`:          {"Start a free trial", "Ask Tallybook support"},
		`{"goal":"run_payroll"}`: {"Start a free trial", "Add your ABN", "Set up payroll", "Ask Tallybook support"},
	} {
		var got []string
		for _, step := range call(t, tallybook(t), tools.GetNextSteps, arguments).Steps {
			got = append(got, step.Title)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s gave %q", arguments, got)
		}
	}
}

func TestProblemsNameTheCauseAndEchoNothing(t *testing.T) {
	brand := tallybook(t)
	for _, c := range []struct {
		tool, arguments string
		want            *problem.Type
		says            string
	}{
		{"search_knowledge", `{"query":" ?! "}`, problems.ErrInvalidArguments, "at least one word"},
		{"get_topic", `{"id":"tpar"}`, problems.ErrTopicNotFound, "Tallybook has no topic"},
		{"get_topic", `{"id":"Bank_Feeds"}`, problems.ErrTopicNotFound, "The nearest is bank-feeds"},
		{"get_next_steps", `{"goal":"quote_jobs"}`, problems.ErrInvalidArguments, "/goal: expected one of keep_books, send_invoices"},
		{"assess_fit", `{"goal":"x","active_abn":"no","gst_registered":"no","accounting":"y"}`, problems.ErrInvalidArguments, "/accounting: expected one of none"},
		{"search_knowledge", `{"query":"secret@example.com"}`, problems.ErrPersonalDetails, "an email address"},
		{"answer_question", `{"question":"secret 4111 1111 1111 1111"}`, problems.ErrPersonalDetails, "a card number"},
		{"get_topic", `{"id":"secret@example.com"}`, problems.ErrPersonalDetails, "an email address"},
		{"get_next_steps", `{"goal":"secret BSB 062-000"}`, problems.ErrPersonalDetails, "bank account"},
		{"assess_fit", `{"active_abn":"secret TFN 123456782"}`, problems.ErrPersonalDetails, "a tax file number"},
		{"compare_paths", `{"secret\u0040example.com":1}`, problems.ErrPersonalDetails, "an email address"},
		{"compare_paths", `"{\"secret\\u0040example.com\":1}"`, problems.ErrPersonalDetails, "an email address"},
	} {
		_, err := brand.Call(t.Context(), request(c.tool, c.arguments))
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s %s gave %v", c.tool, c.arguments, err)
		}
	}
}

func TestABrandsOwnIDIsNeverAPersonalDetail(t *testing.T) {
	brand := mustLoad(t, files("a.yaml", strings.Replace(least, "id: gst", "id: 4111111111111111-gst", 1))).Default()
	if got := call(t, brand, tools.GetTopic, `{"id":"4111111111111111-gst"}`); got.Title != "GST registration" {
		t.Errorf("got %+v", got)
	}
}

func TestPagesKeepABrandsTextAsText(t *testing.T) {
	brand := mustLoad(t, files("a.yaml", `id: a
name: "A\n## B"
topics: [{id: t, title: "x](https://b.example) <b>", fact: "One\n\n- [two](three)", sources: ["https://a.example/t"]}]`)).Default()
	lines := strings.Split(strings.TrimSpace(brand.LLMsText("https://a.example")), "\n")
	if want := `- [x\](https://b.example) \<b>](https://a.example/topics/t.md): One - \[two\](three)`; len(lines) != 9 || lines[8] != want {
		t.Errorf("llms.txt is %q", lines)
	}
	page, _ := brand.TopicMarkdown("t")
	resource := brand.catalog().Resources[0]
	if !strings.HasSuffix(page, "\n\nOne\n\n- [two](three)\n\nSource: <https://a.example/t>\n") ||
		resource.URI != "latticekit://topics/t" || resource.Text != page || !strings.HasSuffix(brand.LLMsFullText(""), page) {
		t.Errorf("the page is %q and the resource %+v", page, resource)
	}
}

func BenchmarkCall(b *testing.B) {
	// Checking each result against the spec is for tests, and costs more than the call.
	inspect := tool.Inspect
	tool.Inspect = nil
	b.Cleanup(func() { tool.Inspect = inspect })

	brand := tallybook(b)
	for _, req := range []tool.Request{
		request("get_topic", `{"id":"gst"}`),
		request("search_knowledge", `{"query":"GST requirements"}`),
		request("answer_question", `{"question":"Do I need to register for GST?"}`),
	} {
		b.Run(req.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := brand.Call(b.Context(), req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
