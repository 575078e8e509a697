package site

import (
	"cmp"
	"net/http"
	"slices"

	"example.com/lattice/gen/api"
)

// category is the offers under one heading.
type category struct {
	name   string
	offers []api.SiteOffer
}

func showOffers(v *visit) error {
	var categories []category
	for _, o := range v.business.Offers {
		name := cmp.Or(o.Category, "What we offer")
		i := slices.IndexFunc(categories, func(c category) bool { return c.name == name })
		if i < 0 {
			i, categories = len(categories), append(categories, category{name: name})
		}
		categories[i].offers = append(categories[i].offers, o)
	}
	return v.render(http.StatusOK, offersPage(v, categories))
}
