package starters_test

import (
	"io/fs"
	"slices"
	"testing"

	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/spec"
)

func TestEveryFileIsListed(t *testing.T) {
	files, err := fs.Glob(spec.Starters, "starters/*")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, key := range starters.Keys() {
		listed = append(listed, "starters/"+key+".yaml")
	}
	if slices.Sort(listed); len(files) != 10 || !slices.Equal(files, listed) {
		t.Errorf("the files are %v, and the list has %v", files, listed)
	}
	if _, ok := starters.Find("../starters"); ok {
		t.Error("found a starter that is not listed")
	}
}

func TestPrice(t *testing.T) {
	for currency, want := range map[string]string{
		"EUR": "€24.00", "GBP": "£19.00", "JPY": "¥2,900", "KWD": "7.200 KWD", "INR": "₹720.00", "KRW": "₩24,000", "XPF": "2,400 XPF",
	} {
		if got := money.Format(starters.Price(2400, currency), currency); got != want {
			t.Errorf("$24.00 in %s is %s, want %s", currency, got, want)
		}
	}
}

func TestFor(t *testing.T) {
	club, _ := starters.Find("racquet-club")
	doc := club.For(starters.Options{Name: "Ueno Tennis", Timezone: "Asia/Tokyo", Currency: "JPY"})
	if b, hire := doc.Business, doc.Offers[0]; *b.Name != "Ueno Tennis" || *b.Currency != "JPY" ||
		*doc.Locations[0].Timezone != "Asia/Tokyo" ||
		*hire.Price != 2900 || hire.Rates[0].Price != 3800 {
		t.Errorf("got %s in %s, with court hire at %d and %d", *b.Name, *b.Currency, *hire.Price, hire.Rates[0].Price)
	}
	if again := club.For(starters.Options{}); *again.Offers[0].Price != 2400 || again.Business.Timezone != nil {
		t.Error("one caller's options reached another")
	}
}
