package sheet_test

import (
	"runtime"
	"strings"
	"testing"

	"example.com/lattice/internal/tool/sheet"
)

func TestAFileCostsLittleMoreThanItsSize(t *testing.T) {
	const size = 8_000_000
	many := func(s string) string { return strings.Repeat(s, size/len(s)) }
	for name, c := range map[string]struct{ text, fault string }{
		"a wide header":           {"Name" + many(","), "f.csv:1: this row has more than 16384 columns"},
		"a wide row":              {"Name\nJo\n" + many(","), "f.csv:3: this row has more than 16384 columns"},
		"semicolons":              {"Name" + many(";") + "\nJo", "f.csv:1: this row has more than 16384 columns"},
		"cells of several lines":  {"Name\n" + many("\"\n\","), "f.csv:2: this row has more than 16384 columns"},
		"short rows":              {"Name\n" + many("a\n"), "more than 100000 rows"},
		"many rows at the limit":  {"Name\n" + many("a"+strings.Repeat(",", 16_000)+"\n"), ""},
		"commas in a quoted cell": {"Name\nb\"c,\"\n" + many(",") + "\"", "has 2 cells"},
		"another separator":       {"Name,Email\nJo," + many(";"), ""},
	} {
		data := []byte(c.text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := sheet.Read("f.csv", data, columns)
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s gave %.200v, want %q", name, err, c.fault)
		}
		// All that was allocated, of which most is garbage at any time.
		if spent := after.TotalAlloc - before.TotalAlloc; spent > 40*size {
			t.Errorf("%s took %d MB", name, spent>>20)
		}
	}
}
