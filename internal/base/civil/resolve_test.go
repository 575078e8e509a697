package civil_test

import (
	"strings"
	"testing"
	"time"

	"example.com/lattice/internal/base/civil"
)

func TestMomentIn(t *testing.T) {
	for _, c := range []struct{ zone, moment, want, refusal string }{
		{zone: "America/New_York", moment: "2027-03-13T09:00", want: "2027-03-13T09:00:00-05:00"},
		{zone: "America/New_York", moment: "2027-03-14T09:00", want: "2027-03-14T09:00:00-04:00"},
		{zone: "America/New_York", moment: "2027-03-14T02:30", refusal: "no such time"},
		{zone: "America/New_York", moment: "2027-11-07T01:30", refusal: "2027-11-07T01:30:00-04:00 or 2027-11-07T01:30:00-05:00"},
		{zone: "America/New_York", moment: "2027-11-07T06:30:00Z", want: "2027-11-07T01:30:00-05:00"},
		{zone: "America/New_York", moment: "2027-11-07T02:00", want: "2027-11-07T02:00:00-05:00"},
		{zone: "Australia/Lord_Howe", moment: "2027-04-04T01:45", refusal: "+11:00 or 2027-04-04T01:45:00+10:30"},
		// Days that have no midnight, and a day that was left out altogether.
		{zone: "America/Havana", moment: "2025-03-09", want: "2025-03-09T01:00:00-04:00"},
		{zone: "Pacific/Apia", moment: "2011-12-30T12:00", refusal: "no such time"},
	} {
		zone, err := civil.LoadZone(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		m, err := civil.ParseMoment(c.moment)
		if err != nil {
			t.Fatal(err)
		}
		got, err := m.In(zone)
		if c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)) ||
			c.refusal == "" && (err != nil || got.Format(time.RFC3339) != c.want) {
			t.Errorf("%s in %s = %v, %v; want %s%s", c.moment, c.zone, got, err, c.want, c.refusal)
		}
	}
}

func FuzzPeriodSurvivesWriting(f *testing.F) {
	for _, s := range []string{"9:00-17:00", "18:00 – 02:00", "00:00-24:00", "00:00-00:00", "10:00-10:00", "24:00-01:00"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		p, err := civil.ParsePeriod(s)
		if err != nil {
			return
		}
		again, err := civil.ParsePeriod(p.String())
		if err != nil || again != p || p.End <= p.Start || p.End-p.Start > civil.Midnight {
			t.Errorf("%q is %v, which reads back as %v, %v", s, p, again, err)
		}
	})
}
