package reports

import (
	"fmt"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
)

func TestPeriods(t *testing.T) {
	sunday := civil.NewDate(2027, 1, 31)
	for arguments, want := range map[string]string{
		`{}`:                                      "2027-01-01 2027-01-31 after 2026-12-01 2026-12-31",
		`{"period":"today"}`:                      "2027-01-31 2027-01-31 after 2027-01-30 2027-01-30",
		`{"period":"yesterday"}`:                  "2027-01-30 2027-01-30 after 2027-01-29 2027-01-29",
		`{"period":"this_week"}`:                  "2027-01-25 2027-01-31 after 2027-01-18 2027-01-24",
		`{"period":"last_week"}`:                  "2027-01-18 2027-01-24 after 2027-01-11 2027-01-17",
		`{"period":"last_month"}`:                 "2026-12-01 2026-12-31 after 2026-11-01 2026-11-30",
		`{"period":"this_year"}`:                  "2027-01-01 2027-12-31 after 2026-01-01 2026-12-31",
		`{"period":"last_year"}`:                  "2026-01-01 2026-12-31 after 2025-01-01 2025-12-31",
		`{"from":"2027-04-01","to":"2027-06-30"}`: "2027-04-01 2027-06-30 after 2027-01-01 2027-03-31",
		`{"from":"2027-01-22"}`:                   "2027-01-22 2027-01-31 after 2027-01-12 2027-01-21",
		`{"from":"2028-01-01","to":"2029-01-01"}`: "refused",
		`{"from":"2027-02-01"}`:                   "refused",
		`{"to":"2027-02-01"}`:                     "refused",
		`{"period":"today","from":"2027-01-01"}`:  "refused",
	} {
		in, err := tools.ReportsSummary.Decode([]byte(arguments))
		if err != nil {
			t.Fatal(err)
		}
		got := "refused"
		if p, err := asked(in, sunday); err == nil {
			got = fmt.Sprint(p.first, p.last, " after ", p.previous().first, p.previous().last)
		}
		if got != want {
			t.Errorf("%s is %s, want %s", arguments, got, want)
		}
	}
}
