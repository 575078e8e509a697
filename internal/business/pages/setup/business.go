package setup

import (
	"cmp"
	"net/url"

	"github.com/a-h/templ"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/ascode"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/tool"
)

func overview(p *console.Page) (templ.Component, error) {
	business, businessErr := console.Call(p, tools.BusinessGet, api.BusinessGetInput{})
	all, locationsErr := records.Locations(p, true)
	sold, err := records.Offers(p, true)
	return businessTab(p, business, all, len(sold) == 0), cmp.Or(businessErr, locationsErr, err)
}

func editBusiness(p *console.Page) (actions.Form, error) {
	business, err := console.Call(p, tools.BusinessGet, api.BusinessGetInput{})
	return actions.Form{
		Tool: tools.BusinessUpdate.Tool, Title: "Business details", Button: "Save", Done: "Saved.", Back: linkTo(p, ""), Item: business,
		Groups: []actions.Group{{Fields: []string{"name", "email", "description", "phone", "website"}}, {Title: "Settings"}},
	}, err
}

// pauseBooking is a button, which says all that it does.
func pauseBooking(p *console.Page) (actions.Form, error) {
	form := actions.Form{
		Tool: tools.BusinessUpdate.Tool, Back: linkTo(p, ""), Direct: true,
		Groups: actions.Only("bookingPaused"), Done: "Online booking is open.",
	}
	if p.Form.Get("bookingPaused") == "true" {
		form.Done = "Online booking is paused."
	}
	return form, nil
}

func editHours(p *console.Page) (actions.Form, error) {
	key := p.R.PathValue("key")
	hours, err := console.Call(p, tools.HoursGet, api.HoursGetInput{Location: &key})
	if err != nil || len(hours.Locations) == 0 {
		return actions.Form{}, cmp.Or(err, error(problems.NotFound("There is no such location.")))
	}
	location := hours.Locations[0]
	return actions.Form{
		Tool: tools.HoursSet.Tool, Title: "Opening hours", Lede: tool.Value(location.Name),
		Button: "Save", Done: "Saved.", Back: linkTo(p, "hours"),
		Fixed: url.Values{"location": {key}}, Item: location,
		Groups: []actions.Group{{Title: "Every week"}}, Hints: map[string]string{"hours": ""},
	}, nil
}

// applyStarter keeps the business's own name, time zone and currency.
func applyStarter(p *console.Page) (actions.Form, error) {
	starter, ok := starters.Find(p.R.PathValue("key"))
	if !ok {
		return actions.Form{}, problems.NotFound("There is no such starter.")
	}
	tenant := p.Caller.Tenant
	text, err := ascode.YAML(starter.For(starters.Options{Name: tenant.Name, Timezone: tenant.Zone.String(), Currency: tenant.Currency}))
	return actions.Form{
		Tool: tools.ConfigApply.Tool, Title: "Start as: " + starter.Title, Button: "Use this starter", Back: linkTo(p, "offers"),
		Done: "The starter is in place. Change its offers, prices and hours to your own.", Fixed: url.Values{"document": {string(text)}},
	}, err
}
