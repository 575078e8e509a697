// Package blueprint fits a starter to what an owner said, and says what it assumed.
package blueprint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/signup/concierge/heard"
)

// Blueprint is a drafted business.
type Blueprint struct {
	// Document can be applied to an empty business, and its offers booked.
	Document api.TenantDocument
	// Assumed and ToDo are sentences addressed to the owner.
	Assumed, ToDo []string
}

// fitting is a Blueprint in the making.
type fitting struct {
	Blueprint
	heard.Facts
	// example is the starter as it stands, in the business's currency.
	example api.TenantDocument
	offers  []offer
	week    week
}

// Fit drafts the business. Each fact replaces the starter's own, which otherwise stays.
func Fit(facts heard.Facts) Blueprint {
	starter, _ := starters.Find(facts.Trade.Starter)
	options := starters.Options{Timezone: facts.Where.Zone, Currency: facts.Where.Currency}
	f := fitting{Blueprint: Blueprint{Document: starter.For(options)}, Facts: facts, example: starter.For(options)}

	f.fitBusiness(starter)
	f.fitHours()
	f.fitOffers()
	f.fitResources()
	f.fitStaff()
	f.fitLengths()
	f.fitTimetable()
	f.finish()
	return f.Blueprint
}

func (f *fitting) assume(format string, args ...any) {
	f.Assumed = once(f.Assumed, fmt.Sprintf(format, args...))
}

func (f *fitting) toDo(format string, args ...any) {
	f.ToDo = once(f.ToDo, fmt.Sprintf(format, args...))
}

func once(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (f *fitting) fitBusiness(starter starters.Starter) {
	business := f.Document.Business
	if business.Name = new(cmp.Or(Name(f.Name), *business.Name)); Name(f.Name) == "" {
		f.assume("The business is called %s, which is only an example.", *business.Name)
		f.toDo("Give the business its own name.")
	}
	switch {
	case !f.Trade.Known:
		f.assume("I could not tell what kind of business this is, so it takes plain appointments.")
	case f.Trade.Alike:
		f.assume("It is booked like the nearest example: %s.", starter.Title)
	}
	if f.Trade.Alike {
		f.Document.Locations[0].Name = new("Main location")
	}
	if f.Trade.Alike || len(f.Things) > 0 || len(f.Services) > 0 || f.Hours.Said || f.Stay != (heard.Stay{}) {
		// The example's own words would now be untrue.
		business.Description = nil
	}
	f.notePlace()
}

func (f *fitting) notePlace() {
	w := f.Where
	switch {
	case w.ZoneSaid:
	case len(w.Places) == 0:
		f.assume("The time zone is %s, since I did not recognise a place.", w.Zone)
	case len(w.Places) > 1:
		f.assume("You are in %s, and not %s, so the time zone is %s.", w.Places[0], w.Places[1], w.Zone)
	case w.Places[0].Wide:
		f.assume("The time zone is %s, though %s has several.", w.Zone, w.Places[0])
	default:
		f.assume("The time zone is %s, that of %s.", w.Zone, w.Places[0])
	}
	if !w.CurrencySaid {
		f.assume("Prices are in %s.", w.Currency)
	}
	if w.Unsure() {
		f.toDo("Check the time zone and the currency.")
	}
}

// finish writes the offers, and drops what none of them uses.
func (f *fitting) finish() {
	doc := &f.Document
	doc.Offers = nil
	var kinds, forms []string
	for _, o := range f.offers {
		doc.Offers = append(doc.Offers, o.OfferConfig)
		if o.ResourceKind != nil {
			kinds = append(kinds, *o.ResourceKind)
		}
		if o.Form != nil {
			forms = append(forms, *o.Form)
		}
	}
	doc.Resources = slices.DeleteFunc(doc.Resources, func(r api.ResourceConfig) bool { return !slices.Contains(kinds, *r.Kind) })
	doc.Forms = slices.DeleteFunc(doc.Forms, func(form api.FormConfig) bool { return !slices.Contains(forms, form.Key) })
	if len(doc.Forms) > 0 {
		f.toDo("Read the questions that customers are asked when they book.")
	}
	if len(f.Unplaced) > 0 {
		f.toDo("Add the prices that I could not place: %s.", List(f.Unplaced))
	}
	if len(f.Unbuilt) > 0 {
		f.assume("I left out %s, which cannot be set up yet.", List(f.Unbuilt))
	}
	f.toDo("Add your address and phone number, and an email address for the booking site to show.")
}

// List joins some names for a sentence, and counts those past the sixth.
func List(names []string) string {
	const most = 6
	if len(names) > most+1 {
		names = append(slices.Clone(names[:most]), fmt.Sprintf("%d more", len(names)-most))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
