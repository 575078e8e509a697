package setup

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/business/forms"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// kind is a section of the tenant document, with the form of one of its items.
type kind struct {
	section api.ConfigSection
	saves   *tool.Tool
	// noun is one item, with its article. tab is the page that lists them.
	noun, tab string
	// keyFrom is the field that a new item's key is made from. Without one, Lattice makes the key.
	keyFrom string
	groups  []actions.Group
	hints   map[string]string
	// tailor finishes the form of an item, which for a new one is an empty object.
	tailor func(p *console.Page, form *actions.Form, item jsontext.Value) error
}

const followsLocation = "With every day empty, they are the location's hours."

func ownHours(title string) actions.Group {
	return actions.Group{Title: title, Fields: []string{"hours"}, Folded: true}
}

var (
	locations = kind{
		section: api.ConfigSectionLocations, saves: tools.LocationsSave.Tool, noun: "a location", keyFrom: "name",
		groups: []actions.Group{{}, {Title: "Opening hours", Fields: []string{"hours"}}}, hints: map[string]string{"hours": ""},
	}
	closures = kind{
		section: api.ConfigSectionClosures, saves: tools.HoursAddClosure.Tool, noun: "a closure", tab: "hours",
		groups: []actions.Group{{Fields: []string{"from", "to", "reason", "location", "hours"}}, {}},
	}
	offers = kind{
		section: api.ConfigSectionOffers, saves: tools.CatalogSaveOffer.Tool,
		noun: "an offer", tab: "offers", keyFrom: "name", tailor: tailorOffer,
		groups: []actions.Group{
			{Fields: []string{
				"name", "category", "description", "duration", "seats", "checkIn", "checkOut", "resourceKind", "form", "staff", "locations", "online",
			}},
			{Title: "Price", Fields: []string{"price", "pricePer", "rates"}},
			{Title: "Booking rules", Folded: true},
			ownHours("Hours on offer"),
		},
		hints: map[string]string{"hours": followsLocation},
	}
	staff = kind{
		section: api.ConfigSectionStaff, saves: tools.StaffSave.Tool, noun: "a person", tab: "staff", keyFrom: "name",
		groups: []actions.Group{{}, {Title: "Working hours", Fields: []string{"hours"}}}, hints: map[string]string{"hours": followsLocation},
	}
	timeOff = kind{
		section: api.ConfigSectionTimeOff, saves: tools.StaffAddTimeOff.Tool, noun: "time off", tab: "staff", groups: interval("staff"),
	}
	resources = kind{
		section: api.ConfigSectionResources, saves: tools.ResourcesSave.Tool, noun: "a resource", tab: "resources", keyFrom: "name",
		groups: []actions.Group{{}, ownHours("Hours in use")}, hints: map[string]string{"hours": followsLocation},
	}
	blocks = kind{
		section: api.ConfigSectionBlocks, saves: tools.ResourcesBlock.Tool, noun: "a block", tab: "resources", groups: interval("resource"),
	}
	series = kind{section: api.ConfigSectionSeries, saves: tools.ConfigApply.Tool, noun: "a weekly class", tab: "timetable", keyFrom: "offer"}
	papers = kind{
		section: api.ConfigSectionForms, saves: tools.FormsSave.Tool, noun: "a form", tab: "forms", keyFrom: "name", tailor: tailorForm,
		groups: []actions.Group{{}, {Title: "Questions", Fields: []string{"questions"}}},
		hints:  map[string]string{"questions": "", "questions.key": "Left empty, it is made from the question."},
	}

	kinds = []kind{locations, closures, offers, staff, timeOff, resources, blocks, series, papers}
)

func interval(assignee string) []actions.Group {
	return []actions.Group{{Fields: []string{"start", "end", assignee, "reason"}}, {}}
}

// tailorOffer leaves out what the offer's shape has no use for. A new offer's shape comes from the query.
func tailorOffer(p *console.Page, form *actions.Form, item jsontext.Value) error {
	var offer api.OfferConfig
	if err := json.Unmarshal(item, &offer); err != nil {
		return err
	}
	shape := cmp.Or(tool.Value(offer.Shape), api.Shape(p.R.URL.Query().Get("shape")), api.ShapeSlot)
	if form.New {
		form.Fixed.Set("shape", string(shape))
		form.Before = shapes(p, shape)
	}
	offer.Online, offer.PricePer = cmp.Or(offer.Online, new(true)), cmp.Or(offer.PricePer, new(api.PricePerBooking))
	form.Item, form.Omit = offer, append(append(form.Omit, "shape"), config.UnusedBy(shape)...)
	return nil
}

func shapes(p *console.Page, current api.Shape) templ.Component {
	link := func(label string, shape api.Shape) ui.Link {
		return ui.Link{Label: label, URL: records.Link(p.R.URL.Path, "shape", string(shape)), Current: shape == current}
	}
	return records.Switch("How it is booked", link("A time slot", api.ShapeSlot), link("A class", api.ShapeSession),
		link("A stay", api.ShapeStay))
}

// tailorForm shows whether each question must in fact be answered, and gives a new one its key.
func tailorForm(_ *console.Page, form *actions.Form, item jsontext.Value) error {
	var paper api.FormConfig
	err := json.Unmarshal(item, &paper)
	for i, q := range paper.Questions {
		paper.Questions[i].Required = new(forms.Required(q))
	}
	complete := form.Complete
	form.Item, form.Complete = paper, func(values url.Values) {
		complete(values)
		var rows []string
		taken := map[string]bool{}
		for row := "questions.0."; values.Has(row + "label"); row = "questions." + strconv.Itoa(len(rows)) + "." {
			rows, taken[values.Get(row+"key")] = append(rows, row), true
		}
		for _, row := range rows {
			if values.Get(row+"key") == "" {
				key := keyFor(values.Get(row+"label"), taken)
				values.Set(row+"key", key)
				taken[key] = true
			}
		}
	}
	return err
}
