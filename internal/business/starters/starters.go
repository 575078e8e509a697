// Package starters has the example businesses that a new one can begin from.
// They are written in spec/starters.yaml and spec/starters/.
package starters

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/spec"
)

// Starter is one trade's example business.
type Starter struct {
	Key, Title, Summary string
	// Words is what owners call this trade and those that are booked like it, in lower case.
	Words []string
}

// Options makes a starter someone's own. An empty field keeps the starter's: its
// example name, prices in USD, and whatever time zone the business already has.
type Options struct{ Name, Timezone, Currency string }

var list = sync.OnceValue(func() api.StarterList { return read(tools.StarterListDocument, "starters.yaml") })

// read panics on a faulty file, since each is built in and read by a test.
func read[T any](format *document.Format[T], name string) T {
	data, err := spec.Starters.ReadFile(name)
	if err != nil {
		panic(err)
	}
	value, _, err := format.Read(name, data)
	if err != nil {
		panic(err)
	}
	return value
}

// All returns the starters in the order in which they are shown.
func All() []Starter {
	var all []Starter
	for _, s := range list().Starters {
		all = append(all, Starter{Key: s.Key, Title: s.Title, Summary: s.Summary, Words: slices.Clone(s.Words)})
	}
	return all
}

// Keys returns the key of each starter.
func Keys() []string {
	var keys []string
	for _, s := range list().Starters {
		keys = append(keys, s.Key)
	}
	return keys
}

// Find returns the starter with that key.
func Find(key string) (Starter, bool) {
	i := slices.Index(Keys(), key)
	if i < 0 {
		return Starter{}, false
	}
	return All()[i], true
}

// For returns the document of a Starter that All or Find gave. It is the
// caller's to change. The options are not checked until it is planned or applied.
func (s Starter) For(o Options) api.TenantDocument {
	doc := read(tools.TenantDocument, "starters/"+s.Key+".yaml")
	business := doc.Business
	business.Name = cmp.Or(tool.Optional(o.Name), business.Name)
	business.Timezone = tool.Optional(o.Timezone)
	for i := range doc.Locations {
		doc.Locations[i].Timezone = tool.Optional(o.Timezone)
	}
	if o.Currency == "" || o.Currency == *business.Currency {
		return doc
	}
	business.Currency = &o.Currency
	for _, offer := range doc.Offers {
		if offer.Price != nil {
			*offer.Price = Price(*offer.Price, o.Currency)
		}
		for i, rate := range offer.Rates {
			offer.Rates[i].Price = Price(rate.Price, o.Currency)
		}
	}
	return doc
}

// Price returns a natural example price, in the currency's minor units, for
// what costs that many US cents. It is rounded to two figures.
func Price(cents int, currency string) int {
	level, known := list().PriceLevels[currency]
	if !known || cents == 0 {
		return cents
	}
	minor := float64(cents) / 100 * level * math.Pow10(money.Digits(currency))
	unit := math.Pow10(max(0, int(math.Log10(minor))-1))
	return int(math.Round(minor/unit) * unit)
}
