package blueprint

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/signup/concierge/heard"
	"example.com/lattice/internal/tool"
)

// fitStaff replaces the example's people with the owner's, if they named or counted any.
func (f *fitting) fitStaff() {
	people := f.team()
	if len(people) == 0 || len(f.example.Staff) == 0 {
		f.keepStaff()
		return
	}
	if !slices.ContainsFunc(f.offers, func(o offer) bool { return len(o.Staff) > 0 }) {
		f.addLesson()
	}
	used := keys{}
	f.Document.Staff = nil
	for _, p := range people {
		f.Document.Staff = append(f.Document.Staff, api.StaffConfig{Key: used.next(p.Name, "person"), Name: new(Name(p.Name)), Title: tool.Optional(p.Title)})
	}
	// Someone who was said to do only some of the offers gets those alone.
	does := func(p heard.Person, o offer) bool { return heard.Shared(p.Does, heard.Particular(*o.Name)) > 0 }
	for i := range f.offers {
		o := &f.offers[i]
		if len(o.Staff) == 0 {
			continue
		}
		var all, able []string
		for k, p := range people {
			all = append(all, f.Document.Staff[k].Key)
			if does(p, *o) || !slices.ContainsFunc(f.offers, func(other offer) bool { return len(other.Staff) > 0 && does(p, other) }) {
				able = append(able, all[k])
			}
		}
		if o.Staff = able; able == nil {
			o.Staff = all
		}
	}
	f.assume("The staff work whenever you are open.")
	f.toDo("Set each person's hours, and which offers they give.")
}

// team returns those who were named, and stand-ins for the rest of those who were counted.
func (f *fitting) team() []heard.Person {
	people := slices.Clone(f.Team.People)
	if f.Team.Size == 1 && len(people) == 0 && f.Team.Role == "" {
		f.toDo("Put your own name in place of Owner.")
		return []heard.Person{{Name: "Owner"}}
	}
	for n := len(people) + 1; n <= f.Team.Size && len(f.example.Staff) > 0; n++ {
		people = append(people, heard.Person{Name: fmt.Sprintf("%s %d", cmp.Or(f.Team.Role, "Team member"), n)})
		f.toDo("Give the staff their real names.")
	}
	return people
}

// addLesson adds the example's first offer with staff, so that a club's coaches can be booked.
func (f *fitting) addLesson() {
	k := slices.IndexFunc(f.example.Offers, func(o api.OfferConfig) bool { return len(o.Staff) > 0 && shapeOf(o) == api.ShapeSlot })
	o := f.offerOf(heard.Service{Name: *f.example.Offers[k].Name})
	o.ResourceKind = f.offers[0].ResourceKind
	f.offers = append(f.offers, o)
	f.nameOffers()
}

// keepStaff leaves those of the example's people whom an offer needs.
func (f *fitting) keepStaff() {
	var names []string
	f.Document.Staff = slices.DeleteFunc(f.Document.Staff, func(p api.StaffConfig) bool {
		return !slices.ContainsFunc(f.offers, func(o offer) bool { return slices.Contains(o.Staff, p.Key) })
	})
	for i := range f.Document.Staff {
		p := &f.Document.Staff[i]
		if names = append(names, *p.Name); f.Hours.Said || len(f.Services) > 0 || f.Trade.Alike {
			p.Hours, p.Title = nil, nil
		}
	}
	if len(names) > 0 {
		f.assume("The staff are examples: %s.", List(names))
		f.toDo("Replace the example staff with your own.")
	}
}
