package heard

import (
	"slices"
	"strings"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/place"
)

// Where is the business's place, and what follows from it.
type Where struct {
	// Places has what the place that was named can mean, likeliest first. It
	// has several only if they differ in time zone.
	Places []place.Place
	// Zone and Currency are never empty. Each is Said if the owner gave it outright.
	Zone, Currency         string
	ZoneSaid, CurrencySaid bool
}

// Unsure reports whether the time zone is a guess.
func (w Where) Unsure() bool { return !w.ZoneSaid && (len(w.Places) != 1 || w.Places[0].Wide) }

type whereabouts struct {
	mentions [][]place.Place
	// firm is set once a place was given as where the business is.
	firm bool
	zone string
	// signs has what each price's sign can mean, and named the currency that was asked for.
	signs [][]string
	named []string
}

// hearPlace takes the places in a message, and marks them as used. Unless loose
// is set, it takes only those after a word such as "in", or before a region.
func (w *whereabouts) hearPlace(t text, asked, loose bool) {
	var mentions [][]place.Place
	for i := range t {
		w.hearZone(t, i)
		before, _ := t.around(i, sentenceEnds)
		cued := asked || t.follows(i, "in") || t.follows(i-1, "in") && (t.at(i-1).lower == "the" || t.at(i-1).lower == "sunny")
		chained := t.at(i-1).stem == placeStem || t.at(i-1).isCapital() && len(t[i].raw) <= 3 && (t.follows(i-1, "in") || t.at(i-2).isMark(",") && !t.at(i+1).is(word)) || t.at(i-1).isMark(",(") && (t.at(i-2).stem == placeStem || t.at(i-2).isCapital() && before.near(len(before)-5, len(before)).holds("in"))
		n, meanings := t.placeAt(i)
		if n == 0 || t.follows(i, "not") || t.follows(i-1, "not") {
			continue
		}
		m, larger := t.placeAt(i + n + len(t.near(i+n, i+n+1).commas()))
		placed := m > 0 && slices.ContainsFunc(meanings, func(p place.Place) bool { return slices.ContainsFunc(larger, p.Within) })
		switch p := meanings[0]; {
		case p.IsCode() && !t.isCode(i, p, cued, chained):
			continue
		case cued || chained || placed:
		case !loose || p.Doubtful && !t.at(i-1).isMark(",") || t.is(i+n, "service") && !t.is(i+n, "trade", "alike") || t.at(i+n).lower == "style":
			continue
		}
		mentions = append(mentions, meanings)
		t[i : i+n].use()
		t[i+n-1].stem = placeStem
	}
	if len(mentions) == 0 || w.firm && (loose || !asked && !t.holds("correction", "speaker", "we are") && len(w.mentions) > 0 && !w.narrows(mentions)) {
		return
	}
	if w.narrows(mentions) {
		mentions = append(slices.Clone(w.mentions), mentions...)
	}
	const mostMentions = 6
	w.mentions, w.firm = mentions[:min(len(mentions), mostMentions)], !loose
}

// placeStem and personStem replace the stems of names, which no class holds.
const placeStem, personStem = "<place>", "<person>"

func (t text) commas() text {
	if t.at(0).isMark(",") {
		return t[:1]
	}
	return nil
}

// isCode reports whether the word at i is meant as an abbreviation of p: the OR of "Bend, OR".
func (t text) isCode(i int, p place.Place, cued, chained bool) bool {
	if t[i].raw == p.Name {
		return chained || cued && !t.is(i, "stop") || p.Level != place.Region && p.Name != "US" || t.at(i-1).lower == "the"
	}
	return (chained || cued) && !t.is(i, "stop", "short day")
}

// narrows reports whether new mentions only say which of the known meanings is right.
func (w *whereabouts) narrows(mentions [][]place.Place) bool {
	return slices.ContainsFunc(place.Resolve(w.mentions), func(p place.Place) bool {
		return slices.ContainsFunc(mentions[0], func(q place.Place) bool { return q.Level > p.Level && p.Within(q) })
	})
}

// placeAt returns the longest name of a place at i.
func (t text) placeAt(i int) (n int, meanings []place.Place) {
	const mostWords = 4
	var words []string
	for j := i; j < i+mostWords && t.at(j).is(word); j++ {
		words = append(words, t[j].lower)
		name := strings.Join(words, " ")
		if strings.HasSuffix(t[j].raw, "'s") && len(place.Named(name)) == 0 && t.follows(i, "in") {
			name = strings.TrimSuffix(name, "s")
		}
		if found := place.Named(name); len(found) > 0 {
			n, meanings = j-i+1, found
		}
	}
	return n, meanings
}

func (w *whereabouts) hearZone(t text, i int) {
	if n, zone := t.find(i, "zone"); n > 0 && !t.at(i+n).isMark(".+-") || n > 0 && !t.near(i+n, i+n+2).has(number) {
		if n > 1 || t[i].isCapital() {
			w.zone = zone
			t[i : i+n].use()
		}
	} else if t[i].is(address) {
		if _, err := civil.LoadZone(t[i].raw); err == nil {
			w.zone = t[i].raw
		}
	}
}

// hearCurrency notes the signs of a message's prices, and any "prices are in euros".
func (w *whereabouts) hearCurrency(t text) {
	for i, tok := range t {
		if tok.is(amount) && len(tok.currencies) > 0 {
			w.signs = append(w.signs, tok.currencies)
		}
		lead := t.at(i - 1).lower
		told := lead == "in" || lead == "use" || t.near(i-2, i).String() == "currency is" || lead == "currency" || lead == ":"
		if _, codes := t.find(i, "currency"); codes != "" && !t.follows(i, "not") && (told && len(tok.raw) > 1 || tok.raw == codes && codes != "TRY") {
			w.named = strings.Fields(codes)
		}
	}
}

func (w *whereabouts) where() Where {
	where := Where{Places: place.Resolve(w.mentions), Zone: w.zone, ZoneSaid: w.zone != ""}
	possible := w.possibleCurrencies()
	paid := slices.DeleteFunc(slices.Clone(where.Places), func(p place.Place) bool { return !slices.Contains(possible, p.Currency()) })
	if len(paid) > 0 {
		where.Places = paid
	}
	home, placed := place.Place{Zone: "UTC"}, len(where.Places) > 0
	switch {
	case placed:
		home = where.Places[0]
	case len(possible) > 0:
		if p, ok := place.Using(possible[0]); ok {
			home = p
		}
	}
	switch {
	case len(possible) > 0 && len(paid) == 0:
		where.Currency, where.CurrencySaid = possible[0], len(possible) == 1
	case placed:
		where.Currency, where.CurrencySaid = home.Currency(), len(paid) > 0
	default:
		where.Currency = "USD"
	}
	if !where.ZoneSaid {
		where.Zone = home.Zone
	}
	return where
}

// possibleCurrencies returns the one that was asked for, or what the last of the plainest signs can mean.
func (w *whereabouts) possibleCurrencies() []string {
	possible := w.named
	for _, sign := range slices.Backward(w.signs) {
		if possible == nil || len(sign) < len(possible) && slices.Contains(possible, sign[0]) {
			possible = sign
		}
	}
	return possible
}
