package console

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// Product is what the console knows of the service's subject. Any of it may be left out.
type Product struct {
	// Home is the first section, to which a business's address leads. Without it, that is Proposals.
	Home Section
	// Sections follow Proposals in the navigation.
	Sections []Section
	// Site links to a business's public site, by its path.
	Site func(slug string) ui.Link
	// Roles and Tiers say what each role may do, and what each tier's scope lets an agent do.
	Roles map[tool.Role]string
	Tiers map[tool.Tier]string

	// The rest is for forms that are made from a capability's schema.

	// Assets are the stylesheets of what pages put around such a form.
	Assets []ui.Asset
	// Refers returns the whole list that an argument chooses from, and Suggests some of what may be typed in it. Each may return nil.
	Refers, Suggests func(Argument) Picker
	// Labels has the names of arguments that do not read well as words.
	Labels map[string]string
	// Rewording has pairs of a phrase in the spec's descriptions and what a person reads in its place.
	Rewording []string
	// PageOf returns the address of the record that a result is, or "" if it has no page.
	PageOf func(p *Page, result jsontext.Value) string
}

// Section is an entry in the navigation. Its path follows the business's, and is also its label.
type Section struct {
	Path string
	Icon ui.IconName
}

// Argument is a property of a capability's input.
type Argument struct{ Name, Description string }

// Picker lists what an argument can refer to.
type Picker func(*Page) ([]ui.Option, error)

// sections is the navigation. The first is a business's home page.
func (p *Product) sections() []Section {
	all := slices.Concat(
		[]Section{p.Home, {"proposals", ui.IconInbox}},
		p.Sections,
		[]Section{{"actions", ui.IconBolt}, {"agents", ui.IconAgent}, {"team", ui.IconTeam}},
	)
	return slices.DeleteFunc(all, func(s Section) bool { return s.Path == "" })
}

// homeOf returns the address of a business's home page.
func (c *Console) homeOf(slug string) string { return Path(slug, c.Product.sections()[0].Path) }
