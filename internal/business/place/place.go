// Package place knows the time zone and currency of countries, regions and larger towns.
package place

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Level is how large a place is.
type Level int

// The levels, smallest first.
const (
	Town Level = iota
	Region
	Country
)

// Place is one meaning of a name.
type Place struct {
	Name  string
	Level Level
	// Country is an ISO 3166 code. Region is empty where none is listed.
	Country, Region string
	Zone            string
	// Wide is set for a country with several zones, of which Zone is the likeliest.
	Wide bool
	// Doubtful is set for a name that is also a common word or a first name.
	Doubtful bool
}

var (
	//go:embed towns.txt
	towns string
	//go:embed countries.txt
	countries string
)

type gazetteer struct {
	byName    map[string][]Place
	countries map[string]Place
	// order has the countries' codes, those with listed towns first.
	order []string
}

var known = sync.OnceValue(func() *gazetteer {
	g := &gazetteer{byName: map[string][]Place{}, countries: map[string]Place{}}
	g.read(towns, Region)
	g.read(countries, Country)
	return g
})

// read takes a file whose third column names places of that level.
func (g *gazetteer) read(file string, level Level) {
	for line := range strings.Lines(file) {
		columns := strings.Split(line, "|")
		if len(columns) != 4 || line[0] == '#' {
			continue
		}
		p := Place{Country: strings.TrimSpace(columns[0])}
		p.Zone, p.Wide = strings.CutPrefix(strings.TrimSpace(columns[1]), "?")
		if !slices.Contains(g.order, p.Country) {
			g.order = append(g.order, p.Country)
		}
		first, _, _ := strings.Cut(columns[2], ",")
		if first = strings.Trim(first, " ?"); level == Region {
			p.Region = first
		} else if first != "" {
			g.countries[p.Country] = Place{Name: first, Level: Country, Country: p.Country, Zone: p.Zone, Wide: p.Wide}
		}
		g.add(p, level, columns[2])
		p.Wide = false
		g.add(p, Town, columns[3])
	}
}

func (g *gazetteer) add(p Place, level Level, names string) {
	p.Level = level
	for name := range strings.SplitSeq(names, ",") {
		if p.Name, p.Doubtful = strings.CutPrefix(strings.TrimSpace(name), "?"); p.Name != "" {
			g.byName[Fold(p.Name)] = append(g.byName[Fold(p.Name)], p)
		}
	}
}

// Fold puts text in lower case, without accents or apostrophes, and with spaces for hyphens.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'':
			return -1
		case r == '-':
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// Named returns what a name can mean, likeliest first. The caller must not change it.
func Named(name string) []Place { return known().byName[Fold(name)] }

// Using returns the likeliest country to use a currency.
func Using(code string) (Place, bool) {
	g := known()
	if country, ok := map[string]string{"EUR": "DE", "USD": "US"}[code]; ok {
		return g.countries[country], true
	}
	for _, country := range g.order {
		if p := g.countries[country]; p.Currency() == code {
			return p, true
		}
	}
	return Place{}, false
}

// newer has the changes of currency that x/text's tables are too old to know.
var newer = map[string]string{"BG": "EUR", "CW": "XCG", "HR": "EUR", "MR": "MRU", "SL": "SLE", "SX": "XCG", "VE": "VES"}

// Currency returns the ISO 4217 code of the place's money.
func (p Place) Currency() string {
	if code, ok := newer[p.Country]; ok {
		return code
	}
	region, _ := language.ParseRegion(p.Country)
	if unit, ok := currency.FromRegion(region); ok {
		return unit.String()
	}
	return ""
}

// IsCode reports whether the name is an abbreviation, such as TX.
func (p Place) IsCode() bool { return p.Name == strings.ToUpper(p.Name) }

// Within reports whether p is, or could lie in, a place no smaller than itself.
func (p Place) Within(larger Place) bool {
	return p.Country == larger.Country && (larger.Level == Country || p.Region == larger.Region)
}

// String names the place with its region or country: Portland, Oregon.
func (p Place) String() string {
	switch {
	case p.Level == Country:
		return known().countries[p.Country].Name
	case p.Level == Region:
		return p.Region + ", " + known().countries[p.Country].Name
	case p.Region != "":
		return p.Name + ", " + p.Region
	default:
		return p.Name + ", " + known().countries[p.Country].Name
	}
}
