package concierge_test

import (
	"strings"
	"testing"

	"example.com/lattice/internal/signup/concierge"
)

func free(t testing.TB) *concierge.Concierge {
	t.Helper()
	c, err := concierge.New(concierge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func said(messages ...string) (conv concierge.Conversation) {
	for _, text := range messages {
		conv.Turns = append(conv.Turns, concierge.Turn{Owner: true, Text: text})
	}
	return conv
}

func TestItAsksForWhatIsMissing(t *testing.T) {
	c, conv := free(t), concierge.Conversation{}
	for _, step := range []struct {
		asks, answer string
		ready        bool
	}{
		{"What kind of business", "a barbers", false},
		{"Which town", "portland", false},
		{"Which state", "Maine", false},
		{"Which days and hours", "9-5", false},
		{"what does each cost", "30", false},
		{"names of the people", "jo and pete", true},
		{"called", "sharp lines", true},
	} {
		reply := c.Reply(t.Context(), conv)
		if !strings.Contains(reply.Text, step.asks) || reply.Ready != step.ready || reply.FromModel {
			t.Fatalf("before %q the reply is %+v", step.answer, reply)
		}
		conv.Turns = append(conv.Turns, concierge.Turn{Text: reply.Text}, concierge.Turn{Owner: true, Text: step.answer})
	}
	want := "Sharp Lines, a business like the example Barbershop, in Portland, Maine. Open Mon-Sun 09:00-17:00. Jo and Pete. Haircut at $30.00"
	if reply := c.Reply(t.Context(), conv); !strings.Contains(reply.Text, want) || !reply.Ready || strings.Contains(reply.Text, "?") {
		t.Errorf("the last reply is %+v", reply)
	}
}

func TestItAnswersFromTheDocsOrDeclines(t *testing.T) {
	for question, want := range map[string]string{
		"What happens to a weekly series when the clocks change?": "keeps its local time",
		"Does changing my hours cancel a booking?":                "No change to hours",
		"Who won the World Cup in 1998?":                          "does not cover",
		"how do I bake sourdough":                                 "does not cover",
	} {
		if got := free(t).Reply(t.Context(), said(question)).Text; !strings.Contains(got, want) {
			t.Errorf("%s\ngot %s", question, got)
		}
	}
}

func TestItSaysWhatItCouldNotPlace(t *testing.T) {
	d := free(t).Draft(t.Context(), said("Barber in Leeds, open Mon-Fri 9-5, though the door can stick until roughly the 7:15pm bus. Cuts £15, and £3 more on Fridays."), "")
	toDo := strings.Join(d.ToDo, "\n")
	if !strings.Contains(toDo, "could not place 7:15pm") || !strings.Contains(toDo, "could not place: £3") || len(d.Document.Offers[0].Rates) > 0 {
		t.Errorf("the rates are %v, and left to do is:\n%s", d.Document.Offers[0].Rates, toDo)
	}
}

func TestItSaysWhatItAssumed(t *testing.T) {
	d := free(t).Draft(t.Context(), said("Gym in Portland, open 6am till late. Classes are $20, membership is $99 a month."), "")
	assumed := strings.Join(d.Assumed, "\n")
	for _, want := range []string{"Portland, Oregon, and not Portland, Maine", "06:00-22:00", "memberships", "staff are examples", "class times", "only an example"} {
		if !strings.Contains(assumed, want) {
			t.Errorf("no word of %q in:\n%s", want, assumed)
		}
	}
	if d.Degraded || d.Source != concierge.FromStarter || len(d.ToDo) == 0 {
		t.Errorf("the draft is %+v", d)
	}
}
