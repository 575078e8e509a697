package blueprint

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/signup/concierge/heard"
	"example.com/lattice/internal/tool"
)

// offer is one of the blueprint's, with where it came from.
type offer struct {
	api.OfferConfig
	// model is the key of the example's offer that it follows, and same is set if it is that very service.
	model string
	same  bool
	// said is zero for an offer that is only an example.
	said heard.Service
}

func shapeOf(o api.OfferConfig) api.Shape { return cmp.Or(tool.Value(o.Shape), api.ShapeSlot) }

func (o offer) shape() api.Shape { return shapeOf(o.OfferConfig) }

func (o offer) minutes() int { return cmp.Or(tool.Value(o.Duration), 60) }

// isLet reports whether an offer is the use of a court, table or room, with no staff.
func isLet(o api.OfferConfig) bool { return len(o.Staff) == 0 && shapeOf(o) != api.ShapeSession }

// fitOffers replaces the example's offers with the owner's, if they named any.
// Every starter lists first what it mostly sells.
func (f *fitting) fitOffers() {
	usual := f.example.Offers[0]
	var general []heard.Service
	for _, s := range f.Services {
		if len(heard.Particular(s.Name)) == 0 && !s.Priced && s.Times == nil {
			general = append(general, s)
		} else {
			f.offers = append(f.offers, f.offerOf(s))
		}
	}
	switch free := usual.Price == nil; {
	case free && (len(f.offers) > 0 || f.Hours.Said || f.Trade.Alike || len(f.Things) > 0):
		// A restaurant's tables are booked whatever else has a price.
		if !slices.ContainsFunc(f.offers, func(o offer) bool { return len(heard.Particular(o.said.Name)) == 0 }) {
			f.offers = slices.Insert(f.offers, 0, f.offerOf(heard.Service{Name: "Table"}))
		}
	case len(f.offers) > 0:
	case f.Trade.Alike:
		f.offers = []offer{f.offerOf(heard.Service{})}
	default:
		for _, o := range f.example.Offers {
			f.offers = append(f.offers, offer{OfferConfig: o, model: o.Key, same: true})
		}
		f.assume("What customers book, and its prices, are the example's.")
		f.toDo("Replace the example offers and prices with your own.")
	}
	for i := range f.offers {
		f.applyGeneral(&f.offers[i], general)
	}
	f.nameOffers()
}

// applyGeneral gives an offer what was said of all: "classes are 45 minutes", the size of a class, check-in.
func (f *fitting) applyGeneral(o *offer, general []heard.Service) {
	for _, s := range general {
		forClasses := heard.FormOf(s.Name) == heard.Class
		if o.said.Minutes == 0 && s.Minutes > 0 && o.shape() != api.ShapeStay && (!forClasses || o.shape() == api.ShapeSession) {
			o.setMinutes(s.Minutes)
			o.said.Minutes = s.Minutes
		}
	}
	switch stay := f.Stay; o.shape() {
	case api.ShapeSession:
		o.Seats = cmp.Or(tool.Optional(f.Seats), o.Seats)
	case api.ShapeStay:
		in, out := cmp.Or(stay.CheckIn, *o.CheckIn), cmp.Or(stay.CheckOut, *o.CheckOut)
		o.CheckIn, o.CheckOut, o.MinNights = new(in), new(min(in, out)), tool.Optional(stay.MinNights)
	case api.ShapeSlot:
	}
}

// nameOffers gives the owner's offers keys, and tells apart those that differ only in length.
func (f *fitting) nameOffers() {
	counts, used := map[string]int{}, keys{}
	var unpriced, untimed []string
	for _, o := range f.offers {
		counts[*o.Name]++
		used[o.Key] = true
	}
	for i := range f.offers {
		o := &f.offers[i]
		if o.Key != "" {
			continue
		}
		if counts[*o.Name] > 1 && o.shape() != api.ShapeStay {
			o.Name = new(fmt.Sprintf("%s (%d min)", *o.Name, o.minutes()))
		}
		o.Key = used.next(*o.Name, "offer")
		if !o.said.Priced && o.Price != nil {
			unpriced = append(unpriced, *o.Name)
		}
		if o.said.Minutes == 0 && o.shape() != api.ShapeStay && o.said.Per != api.PricePerHour {
			untimed = append(untimed, fmt.Sprintf("%d minutes for %s", o.minutes(), *o.Name))
		}
	}
	if len(untimed) > 0 {
		f.assume("I allowed %s.", List(untimed))
	}
	if len(unpriced) > 0 {
		f.assume("The price of %s is an example.", List(unpriced))
		f.toDo("Set the price of %s.", List(unpriced))
	}
}

// offerOf makes an offer of a service, with the booking rules of the example's nearest. It has no key yet.
func (f *fitting) offerOf(s heard.Service) offer {
	name := cmp.Or(Name(s.Name), f.Trade.Offer, *f.example.Offers[0].Name)
	if terms := heard.Terms(name); len(heard.Particular(name)) == 0 && len(terms) > 0 && heard.Shared(terms, heard.Terms(f.Trade.Offer)) == len(terms) {
		name = f.Trade.Offer
	}
	model, same := f.nearest(name, s)
	o := offer{OfferConfig: model, model: model.Key, same: same && !f.Trade.Alike, said: s}
	o.Key, o.Name, o.Description, o.Category, o.Hours = "", &name, nil, nil, nil
	if !o.same && model.Price != nil {
		o.Form = nil
	}
	if o.shape() != api.ShapeStay && s.Minutes > 0 {
		o.setMinutes(s.Minutes)
	} else if !same && !isLet(model) && f.Trade.Alike || s.Per == api.PricePerHour && o.shape() != api.ShapeStay {
		o.Duration, o.OtherDurations = new(60), slices.DeleteFunc(slices.Clone(o.OtherDurations), func(m int) bool { return m <= 60 })
	}
	if s.Priced {
		f.setPrice(&o)
	}
	return o
}

func (o *offer) setMinutes(minutes int) {
	o.Duration, o.OtherDurations = &minutes, nil
	o.Rates = slices.DeleteFunc(slices.Clone(o.Rates), func(r api.Rate) bool { return r.Duration != nil })
}

func (f *fitting) setPrice(o *offer) {
	s, shape := o.said, o.shape()
	byHour := tool.Value(o.PricePer) == api.PricePerHour && s.Minutes == 0
	switch {
	case s.Per == api.PricePerPerson, shape == api.ShapeSession, s.Per == "" && o.Price == nil:
		o.PricePer, o.OtherDurations = new(api.PricePerPerson), nil
	case shape == api.ShapeSlot && (s.Per == api.PricePerHour || byHour):
		o.PricePer = new(api.PricePerHour)
	default:
		o.PricePer, o.OtherDurations = nil, nil
	}
	o.Price, o.Rates = &s.Price, nil
	for _, r := range s.Rates {
		if r.Days == heard.Weekend && shape == api.ShapeStay {
			const fridayAndSaturday = 0b0110000
			r.Days = fridayAndSaturday
			f.assume("Weekend prices are for Friday and Saturday nights.")
		}
		rate := api.Rate{Days: weekdaysOf(r.Days), Price: r.Price}
		if r.Hours != (civil.Period{}) {
			rate.Hours = []string{r.Hours.String()}
		}
		if r.Guessed {
			f.assume("Peak prices apply from %s.", r.Hours.Start)
		}
		o.Rates = append(o.Rates, rate)
	}
}

// nearest returns the example's offer that a service is most like, and whether their names say the same.
func (f *fitting) nearest(name string, s heard.Service) (best api.OfferConfig, same bool) {
	form, terms, particular := heard.FormOf(name), heard.Terms(name), heard.Particular(name)
	if s.Times != nil {
		form = heard.Class
	}
	most := 0
	for i, o := range f.example.Offers {
		own := heard.Terms(*o.Name)
		shared := heard.Shared(particular, own)
		score := 4*shared + heard.Shared(terms, own) + heard.Shared(particular, heard.Terms(tool.Value(o.Category)))
		if shared > 0 && shared == len(heard.Particular(*o.Name)) {
			score += 2
		}
		switch shape := shapeOf(o); {
		case shape == api.ShapeStay && s.Minutes == 0 && s.Per != api.PricePerHour, shape == api.ShapeStay && s.Nightly:
			score += 6
		case form == heard.Class && shape == api.ShapeSession, form == heard.Hire && isLet(o) && shape == api.ShapeSlot,
			form == heard.Private && shape == api.ShapeSlot && !isLet(o), shape == api.ShapeSlot && s.Minutes > 0 && f.example.Offers[0].CheckIn != nil:
			score += 10
		case form == heard.Unsaid && shape == shapeOf(f.example.Offers[0]) && isLet(o) == isLet(f.example.Offers[0]):
			score += 2
		}
		if i == 0 || score > most {
			best, same, most = o, shared > 0, score
		}
	}
	return best, same
}
