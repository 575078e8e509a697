package suggest

import (
	"strings"
	"testing"
)

func TestHint(t *testing.T) {
	known := []string{"id", "customerId", "partySize", "start"}
	const list = "Use one of: id, customerId, partySize, start."
	for name, want := range map[string]string{
		"customer_id":              "Did you mean customerId?",
		"PARTY SIZE":               "Did you mean partySize?",
		"strat":                    "Did you mean start?",
		"startTime":                "Did you mean start?",
		"colour":                   list,
		"x":                        list,
		"":                         list,
		strings.Repeat("é", 1<<20): list,
	} {
		if got := Hint(name, known); got != want {
			t.Errorf("%.20q: got %q, want %q", name, got, want)
		}
	}
	if got := Hint("id", nil); got != "There are none yet." {
		t.Errorf("with no names: got %q", got)
	}
}
