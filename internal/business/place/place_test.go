package place

import (
	"strings"
	"testing"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/money"
)

func TestEveryPlaceHasAZoneAndACurrency(t *testing.T) {
	for _, meanings := range known().byName {
		for _, p := range meanings {
			if _, err := civil.LoadZone(p.Zone); err != nil || !money.Known(p.Currency()) {
				t.Errorf("%s has zone %q (%v) and currency %q", p, p.Zone, err, p.Currency())
			}
		}
	}
}

func TestResolve(t *testing.T) {
	for said, want := range map[string]string{
		"Leeds":                 "Europe/London GBP",
		"MÜNCHEN":               "Europe/Berlin EUR",
		"Zagreb":                "Europe/Zagreb EUR",
		"Portland":              "America/Los_Angeles USD America/New_York USD",
		"Portland, Maine":       "America/New_York USD",
		"Paris, Texas":          "America/Chicago USD",
		"El Paso, Texas":        "America/Denver USD",
		"London, Ontario":       "America/Toronto CAD",
		"Perth, WA":             "Australia/Perth AUD",
		"Seattle, WA, USA":      "America/Los_Angeles USD",
		"Tbilisi, Georgia":      "Asia/Tbilisi GEL",
		"Victoria, BC":          "America/Vancouver CAD",
		"Australia, Queensland": "Australia/Brisbane AUD",
	} {
		var mentions [][]Place
		for name := range strings.SplitSeq(said, ", ") {
			mentions = append(mentions, Named(name))
		}
		var got []string
		for _, p := range Resolve(mentions) {
			got = append(got, p.Zone, p.Currency())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is %v, want %s", said, got, want)
		}
	}
}
