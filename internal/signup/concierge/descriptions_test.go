package concierge_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/signup/concierge"
	"example.com/lattice/internal/signup/concierge/blueprint"
	"example.com/lattice/internal/tool"
)

var descriptionsFile = flag.String("descriptions", "testdata/descriptions.yaml", "the descriptions to score")

// description is explained in testdata/descriptions.yaml.
type description struct {
	Say                           []string
	Starter, Hours                string
	Prices                        []int
	Offers, Staff                 []string
	Name, Zone, Currency, Classes string
	Resources                     int
}

func descriptions(t testing.TB) (all []description) {
	t.Helper()
	data, err := os.ReadFile(*descriptionsFile)
	if err == nil {
		err = yaml.Load(data, &all, yaml.WithKnownFields())
	}
	if err != nil || len(all) == 0 {
		t.Fatalf("%s has no descriptions: %v", *descriptionsFile, err)
	}
	return all
}

// TestDescriptions scores free mode. For another file:
//
//	go test ./internal/signup/concierge -run TestDescriptions -v -descriptions /path/to/file.yaml
func TestDescriptions(t *testing.T) {
	all := descriptions(t)
	var starters, hours, prices, both int
	for _, want := range all {
		var faults []string
		check := func(what string, got, want string) bool {
			if want != "" && got != want {
				faults = append(faults, fmt.Sprintf("%s: %s, want %s", what, got, want))
			}
			return want == "" || got == want
		}
		d := free(t).Draft(t.Context(), said(want.Say...), "")
		doc := d.Document
		if check("starter", d.Starter, want.Starter) {
			starters++
		}
		rightHours := check("hours", blueprint.Hours(*doc.Locations[0].Hours), want.Hours)
		missing := slices.DeleteFunc(slices.Clone(want.Prices), func(p int) bool { return slices.Contains(pricesOf(doc), p) })
		if rightHours {
			hours++
		}
		if check("missing prices", fmt.Sprint(missing), "[]") {
			if prices++; rightHours {
				both++
			}
		}
		if want.Prices != nil {
			check("prices that were neither stated nor called examples", fmt.Sprint(invented(d, want.Prices)), "[]")
		}
		check("offers", strings.Join(offersOf(doc), "; "), strings.Join(want.Offers, "; "))
		check("name", *doc.Business.Name, want.Name)
		check("zone", *doc.Business.Timezone, want.Zone)
		check("currency", *doc.Business.Currency, want.Currency)
		check("staff", strings.Join(staffOf(doc), ", "), strings.Join(want.Staff, ", "))
		check("classes", classesOf(d), want.Classes)
		if want.Resources > 0 {
			check("resources", fmt.Sprint(len(doc.Resources)), fmt.Sprint(want.Resources))
		}
		if len(faults) > 0 {
			t.Errorf("%q\n\t%s\n\t(offers: %s)", want.Say, strings.Join(faults, "\n\t"), strings.Join(offersOf(doc), "; "))
		}
	}
	t.Logf("of %d descriptions: starter %d, hours %d, prices %d, hours and prices %d", len(all), starters, hours, prices, both)
}

func pricesOf(doc api.TenantDocument) (prices []int) {
	for _, o := range doc.Offers {
		prices = append(prices, tool.Value(o.Price))
		for _, r := range o.Rates {
			prices = append(prices, r.Price)
		}
	}
	return prices
}

// invented returns the prices that are not among those stated, unless the draft says that some are examples.
func invented(d concierge.Draft, stated []int) []int {
	if slices.ContainsFunc(d.Assumed, func(s string) bool { return strings.Contains(s, "price") && strings.Contains(s, "example") }) {
		return nil
	}
	return slices.DeleteFunc(pricesOf(d.Document), func(p int) bool { return p == 0 || slices.Contains(stated, p) })
}

func offersOf(doc api.TenantDocument) (offers []string) {
	for _, o := range doc.Offers {
		line := fmt.Sprintf("%s/%d/%d", *o.Name, tool.Value(o.Duration), tool.Value(o.Price))
		for _, r := range o.Rates {
			line += fmt.Sprintf(" %v%v=%d", r.Days, r.Hours, r.Price)
		}
		offers = append(offers, line)
	}
	return offers
}

func staffOf(doc api.TenantDocument) (names []string) {
	for _, p := range doc.Staff {
		names = append(names, *p.Name)
	}
	return names
}

func classesOf(d concierge.Draft) string {
	var classes []string
	for _, s := range d.Document.Series {
		classes = append(classes, fmt.Sprintf("%s %v %s", *s.Offer, s.Days, s.Time))
	}
	return strings.Join(classes, "; ")
}
