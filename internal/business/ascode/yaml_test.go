package ascode_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/ascode"
	"example.com/lattice/internal/business/starters"
)

func readsBack(t rapid.TB, doc api.TenantDocument) string {
	text, err := ascode.YAML(doc)
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := tools.TenantDocument.Read("business.yaml", text)
	if err != nil || !reflect.DeepEqual(got, doc) {
		t.Fatalf("this does not read back as what was written (%v):\n%s", err, text)
	}
	return string(text)
}

func TestStartersReadBack(t *testing.T) {
	for _, starter := range starters.All() {
		readsBack(t, starter.For(starters.Options{}))
	}
}

func TestAnyTextReadsBack(t *testing.T) {
	piece := rapid.OneOf(
		rapid.SampledFrom([]string{
			"null", "No", "true", "~", "<<", "0800", "1e3", ": ", " #", ",", "]", "{", "'",
			`"`, `\`, " ", "\n", "\r\n", "\t", "\u0085", "\u2028", "\ufeff", "a", "é", "- ", "?",
		}),
		rapid.StringN(1, 4, -1).Filter(func(s string) bool { return !strings.ContainsRune(s, 0) }),
	)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(piece, 1, 5).Draw(t, "text"), "")
		readsBack(t, api.TenantDocument{Forms: []api.FormConfig{{
			Key: "2027", Description: &text, Questions: []api.Question{{Key: "no", Label: text, Options: []string{text}}},
		}}})
	})
}

func TestYAMLIsWrittenAsAPersonWould(t *testing.T) {
	const want = `locations:
  - key: "no"
    name: Main hall
    address: The second door on the left, at the far end of the long corridor, past the lifts and the stairs
    phone: "0800"
    hours:
      mon: ["09:00-12:00", "13:00-17:00"]
      sun: []
series:
  - key: early
    days: [mon, fri]
    time: "07:00"
    seats: 8
    archived: false
`
	doc, _, err := tools.TenantDocument.Read("business.yaml", []byte(want))
	if err != nil {
		t.Fatal(err)
	}
	if got := readsBack(t, doc); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestDiffKeepsTextFromActingOnTheTerminal(t *testing.T) {
	const hostile = "Sam\x1b[2J\nPlan: nothing"
	diff := ascode.Diff(api.ConfigChanges{
		Changes: []api.ConfigChange{{
			Action: api.ConfigChangeActionUpdate, Fields: []api.FieldChange{{Field: "description", Before: hostile, After: hostile}},
		}},
		Stranded: []api.StrandedBooking{{Customer: hostile, Offer: hostile, Reason: hostile}},
		Warnings: []string{hostile},
	})
	if strings.Contains(diff, "\x1b") || strings.Count(diff, "\nPlan:") != 1 || strings.Count(diff, "Sam") != 6 {
		t.Errorf("got %q", diff)
	}
}
