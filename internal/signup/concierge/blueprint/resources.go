package blueprint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/signup/concierge/heard"
	"example.com/lattice/internal/tool"
)

// fitResources replaces the example's courts, chairs, tables or rooms with those that were counted.
func (f *fitting) fitResources() {
	usual, groups := f.example.Offers[0], slices.Clone(f.Things)
	dining := usual.Price == nil
	if len(groups) == 0 && dining && f.Seats > 0 {
		const seatsATable = 4
		groups = []heard.Things{{Count: min(max(f.Seats/seatsATable, 1), 200), Noun: "table"}}
		f.assume("Your %d seats are at %d tables.", f.Seats, groups[0].Count)
	}
	switch {
	case len(groups) == 0:
		f.keepResources()
	case isLet(usual) && !dining:
		f.letEachSort(groups)
	default:
		f.pool(groups)
	}
}

// keepResources leaves the example's, where they suit the offer.
func (f *fitting) keepResources() {
	var kinds []string
	for i := range f.offers {
		switch o := &f.offers[i]; {
		case !o.same && len(o.Staff) > 0:
			o.ResourceKind = nil
		case o.ResourceKind != nil:
			kinds = once(kinds, strings.ReplaceAll(*o.ResourceKind, "-", " "))
		}
	}
	if len(kinds) > 0 {
		f.assume("How many there are of each %s is as in the example.", List(kinds))
		f.toDo("Check how many there are of each %s.", List(kinds))
	}
}

// pool makes one kind of all the groups, where any chair, room or table will do.
func (f *fitting) pool(groups []heard.Things) {
	kind, usual := groups[0].Noun, f.example.Offers[0]
	f.Document.Resources = slices.DeleteFunc(f.Document.Resources, func(r api.ResourceConfig) bool { return *r.Kind == kind })
	for _, g := range groups {
		f.addResources(g, kind)
	}
	for i := range f.offers {
		o := &f.offers[i]
		// A sauna is no treatment room, and a video call needs none.
		apart := o.same && tool.Value(o.ResourceKind) != tool.Value(usual.ResourceKind) && (isLet(o.OfferConfig) || o.ResourceKind == nil)
		if !apart {
			o.ResourceKind = &kind
		}
		if !apart && usual.Price == nil {
			o.MaxParty = nil
		}
	}
}

// letEachSort makes a kind of each group, and sees that some offer lets it.
func (f *fitting) letEachSort(groups []heard.Things) {
	f.Document.Resources = nil
	used, kinds := keys{}, make([]string, len(groups))
	for i, g := range groups {
		kinds[i] = used.next(g.Name(), "kind")
	}
	owners := f.offers[:0:0]
	var loose []offer
	for _, o := range f.offers {
		switch k := groupFor(o, groups); {
		case o.said.Name == "" && !o.said.Priced && isLet(o.OfferConfig):
			// The example's own lets give way to one for each group.
		case k >= 0:
			o.ResourceKind = &kinds[k]
			owners = append(owners, o)
		case isLet(o.OfferConfig):
			loose = append(loose, o)
		case o.said.Name != "" || len(groups) == 1 && groups[0].Sort == "" && groups[0].Noun == "court":
			o.ResourceKind = &kinds[0]
			owners = append(owners, o)
		}
	}
	f.offers = owners
	var free []int
	for i := range groups {
		if !slices.ContainsFunc(owners, func(o offer) bool { return isLet(o.OfferConfig) && *o.ResourceKind == kinds[i] }) {
			free = append(free, i)
		}
	}
	f.offers = slices.Concat(f.letLoose(loose, groups, kinds, free), f.offers)
	for i, g := range groups {
		f.addResources(g, kinds[i])
	}
	f.nameOffers()
}

// letLoose finds resources for the offers that name no group, and offers for the groups that are free.
func (f *fitting) letLoose(loose []offer, groups []heard.Things, kinds []string, free []int) (placed []offer) {
	general := slices.IndexFunc(loose, func(o offer) bool { return len(heard.Particular(o.said.Name)) == 0 })
	if len(free) > 1 || len(free) == 1 && len(loose) == 0 {
		var said heard.Service
		if general >= 0 {
			said = loose[general].said
			loose = slices.Delete(loose, general, general+1)
		}
		for _, i := range free {
			if said.Name = groups[i].Name(); shapeOf(f.example.Offers[0]) == api.ShapeSlot {
				said.Name += " hire"
			}
			o := f.offerOf(said)
			o.ResourceKind = &kinds[i]
			f.applyGeneral(&o, nil)
			placed = append(placed, o)
		}
	}
	home := append(free, 0)[0]
	share := groups[home].Count / max(len(loose), 1)
	for i, o := range loose {
		o.ResourceKind = &kinds[home]
		// Courts are shared between prices, but a suite is not a double room.
		if o.shape() == api.ShapeStay && i > 0 && share > 0 {
			o.ResourceKind, groups[home].Count = new("for-"+o.Key), groups[home].Count-share
			f.addResources(heard.Things{Count: share, Noun: *o.Name}, *o.ResourceKind)
			f.assume("The rooms are shared evenly between their sorts.")
		}
		placed = append(placed, o)
	}
	return placed
}

// groupFor returns the group that an offer's name points to, or -1.
func groupFor(o offer, groups []heard.Things) int {
	name := o.said.Name
	if !isLet(o.OfferConfig) {
		name = *o.Name
	}
	best, most := -1, 0
	for i, g := range groups {
		if n := heard.Shared(heard.Particular(name), heard.Terms(g.Name())); n > most {
			best, most = i, n
		}
	}
	return best
}

// tableSizes is dealt out in turn to tables whose size was not given.
var tableSizes = []int{4, 2, 6, 4, 2, 4, 2, 8}

func (f *fitting) addResources(g heard.Things, kind string) {
	used, name := keys{}, Name(g.Name())
	number := 0
	for _, r := range f.Document.Resources {
		if used[r.Key] = true; *r.Kind == kind && strings.HasPrefix(*r.Name, name+" ") {
			number++
		}
	}
	for i := range g.Count {
		r := api.ResourceConfig{Name: new(fmt.Sprintf("%s %d", name, number+i+1)), Kind: &kind, Capacity: tool.Optional(g.Holds)}
		if r.Key = used.next(*r.Name, "resource"); f.example.Offers[0].Price == nil {
			r.Capacity = cmp.Or(r.Capacity, new(tableSizes[i%len(tableSizes)]))
		}
		f.Document.Resources = append(f.Document.Resources, r)
	}
	if g.Holds == 0 && f.example.Offers[0].Price == nil {
		f.assume("The tables are a mix of sizes, from two seats to eight.")
		f.toDo("Set how many each table seats.")
	}
}
