// Package setup has the console's pages for what a business is made of: a list
// and a plain form for each part, and the whole as the tenant document.
package setup

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// tab is one of the pages that list the setup.
type tab struct {
	path, label string
	// reads is the capability that decides who sees it.
	reads   *tool.Tool
	content func(*console.Page) (templ.Component, error)
}

func tabs() []tab {
	return []tab{
		{"", "Business", tools.BusinessGet.Tool, overview},
		{"offers", "Offers", tools.CatalogListOffers.Tool, listOffers},
		{"hours", "Hours", tools.HoursGet.Tool, listHours},
		{"staff", "Staff", tools.StaffList.Tool, listStaff},
		{"resources", "Resources", tools.ResourcesList.Tool, listResources},
		{"timetable", "Timetable", tools.ConfigExport.Tool, listSeries},
		{"forms", "Forms", tools.FormsList.Tool, listForms},
	}
}

// HasAssistant reports whether the caller's business has a setup assistant.
type HasAssistant func(context.Context, *gate.Gate, tool.Caller) (bool, error)

// Mount adds the pages.
func Mount(c *console.Console, hasAssistant HasAssistant) {
	for _, t := range tabs() {
		c.Handle(strings.TrimSuffix("GET /setup/"+t.path, "/"), func(p *console.Page) error {
			content, err := t.content(p)
			if err != nil {
				return err
			}
			assisted, err := hasAssistant(p.Context(), p.Gate, p.Caller)
			if err != nil {
				return err
			}
			return p.Render(records.Line(t.label, "Setup"), tabPage(p, t.path, assisted, content), records.Style)
		})
	}
	for _, k := range kinds {
		path := "/setup/" + string(k.section)
		actions.Handle(c, path+"/new", k.add)
		actions.Handle(c, path+"/{key}/edit", k.edit)
		actions.Handle(c, path+"/{key}/archive", k.archive(true))
		actions.Handle(c, path+"/{key}/restore", k.archive(false))
	}
	actions.Handle(c, "/setup/business", editBusiness)
	actions.Handle(c, "/setup/online-booking", pauseBooking)
	actions.Handle(c, "/setup/hours/{key}", editHours)
	actions.Handle(c, "/setup/starters/{key}", applyStarter)
	actions.Handle(c, "/setup/document", editDocument)
	c.Handle("GET /setup/document.yaml", download)
}

func linkTo(p *console.Page, path string) ui.Link {
	t := tabs()[slices.IndexFunc(tabs(), func(t tab) bool { return t.path == path })]
	return ui.Link{Label: t.label, URL: strings.TrimSuffix(p.Path("setup", t.path), "/")}
}

func tabLinks(p *console.Page, current string) (links []ui.Link) {
	for _, t := range tabs() {
		if p.Gate.Allowed(p.Caller, t.reads) == nil {
			link := linkTo(p, t.path)
			link.Current = t.path == current
			links = append(links, link)
		}
	}
	return links
}

// names gives the name of a location, resource, person or offer by its key.
type names map[string]string

func namesOf[T any](items []T, entry func(T) (key, name string)) names {
	all := names{}
	for _, item := range items {
		key, name := entry(item)
		all[key] = name
	}
	return all
}

func (n names) of(keys ...string) string {
	list := make([]string, len(keys))
	for i, key := range keys {
		list[i] = cmp.Or(n[key], key)
	}
	return strings.Join(list, ", ")
}

func locationNames(p *console.Page) (names, error) {
	all, err := records.Locations(p, true)
	return namesOf(all, func(l api.LocationsListItem) (string, string) { return l.Key, l.Name }), err
}

func readHours(p *console.Page) (api.HoursGetOutput, error) {
	return console.Call(p, tools.HoursGet, api.HoursGetInput{})
}

func listOffers(p *console.Page) (templ.Component, error) {
	offers, err := records.Offers(p, true)
	return offersTab(p, offers), err
}

func listHours(p *console.Page) (templ.Component, error) {
	hours, hoursErr := readHours(p)
	locations, err := locationNames(p)
	return hoursTab(p, hours, locations), cmp.Or(hoursErr, err)
}

func listStaff(p *console.Page) (templ.Component, error) {
	staff, staffErr := records.Staff(p, true)
	hours, hoursErr := readHours(p)
	locations, err := locationNames(p)
	people := namesOf(staff, func(s api.StaffListItem) (string, string) { return s.Key, s.Name })
	var away []absence
	for _, t := range hours.TimeOff {
		away = append(away, absence{*t.Key, people.of(*t.Staff), tool.Value(t.Reason), *t.Start, *t.End})
	}
	return staffTab(p, staff, locations, away), cmp.Or(staffErr, hoursErr, err)
}

func listResources(p *console.Page) (templ.Component, error) {
	resources, resourcesErr := records.Resources(p, true)
	hours, hoursErr := readHours(p)
	locations, err := locationNames(p)
	things := namesOf(resources, func(r api.ResourcesListItem) (string, string) { return r.Key, r.Name })
	var blocks []absence
	for _, b := range hours.Blocks {
		blocks = append(blocks, absence{*b.Key, things.of(*b.Resource), tool.Value(b.Reason), *b.Start, *b.End})
	}
	return resourcesTab(p, resources, locations, blocks), cmp.Or(resourcesErr, hoursErr, err)
}

func listSeries(p *console.Page) (templ.Component, error) {
	out, err := console.Call(p, tools.ConfigExport, api.ConfigExportInput{
		Sections: []api.ConfigSection{api.ConfigSectionSeries, api.ConfigSectionOffers, api.ConfigSectionStaff}, IncludeArchived: new(true),
	})
	doc := out.Document
	stalled := namesOf(out.Stalled, func(s api.StalledSeries) (string, string) { return s.Series, s.Reason })
	offers := namesOf(doc.Offers, func(o api.OfferConfig) (string, string) { return o.Key, tool.Value(o.Name) })
	staff := namesOf(doc.Staff, func(s api.StaffConfig) (string, string) { return s.Key, tool.Value(s.Name) })
	return seriesTab(p, doc.Series, offers, staff, stalled), err
}

func listForms(p *console.Page) (templ.Component, error) {
	forms, err := records.Forms(p, true)
	return formsTab(p, forms), err
}
