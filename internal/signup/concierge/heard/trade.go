package heard

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/lattice/internal/business/starters"
)

// Trade is the kind of business.
type Trade struct {
	// Starter is the key of the nearest starter. Unless Known is set, nothing pointed to it.
	Starter string
	Known   bool
	// Offer is what the trade's usual offer is called.
	Offer string
	// Alike is set for a trade that is only booked like the starter's.
	Alike bool
}

// fallbackStarter has plain appointments, which suit most trades.
const fallbackStarter = "clinic"

// What a mention of a trade counts for. People name their own trade before any other.
const (
	hintWeight     = 1
	misspeltWeight = 3
	tradeWeight    = 4
	firstBonus     = 3
)

type tally struct {
	scores map[string]int
	trades map[string]Trade
	seen   map[string]bool
}

func newTally() tally {
	return tally{scores: map[string]int{}, trades: map[string]Trade{}, seen: map[string]bool{}}
}

// hearTrade finds the nearest starter, unless the conversation is tied to one.
func hearTrade(messages []text, tied string) Trade {
	all := newTally()
	for _, t := range messages {
		own := newTally()
		if own.count(t); len(own.trades) > 0 && t.holds("correction", "not") && t.renamesTrade() {
			all = own
		} else {
			all.count(t)
		}
	}
	best, most := fallbackStarter, 0
	for _, key := range starters.Keys() {
		if key == tied {
			best, most = key, 1
			break
		}
		if all.scores[key] > most {
			best, most = key, all.scores[key]
		}
	}
	trade := all.trades[best]
	trade.Starter, trade.Known = best, most > 0
	if !trade.Known {
		trade.Offer, trade.Alike = "Appointment", true
	} else if trade.Offer == "" {
		_, trade.Offer = split(best).find(0, "usual offer")
	}
	return trade
}

// renamesTrade reports whether a message says "it is a barbershop", and not merely "three barbers".
func (t text) renamesTrade() bool {
	for i := range t {
		if t.is(i, "trade", "alike") && !t.follows(i, "beside") && t.near(i-2, i).holds("article") {
			return true
		}
	}
	return false
}

func (y tally) count(t text) {
	for i := 0; i < len(t); i++ {
		n, value, weight, alike := t.tradeAt(i)
		if n == 0 {
			continue
		}
		key, offer, _ := strings.Cut(value, " / ")
		if phrase := t[i].stem + " " + t[i+n-1].stem; !y.seen[phrase] {
			if t.follows(i, "beside") && (len(y.trades) > 0 || t.follows(i-1, "not")) {
				weight, offer = 0, ""
			}
			y.seen[phrase] = weight > 0
			if offer != "" && len(y.trades) == 0 {
				weight += firstBonus
			}
			// "A dental clinic" is a dentist's, and "tennis and padel" a racquet club.
			if known, ok := y.trades[key]; offer != "" && (!ok || alike && !known.Alike && known.Offer == "Appointment") {
				y.trades[key] = Trade{Offer: offer, Alike: alike}
			}
			y.scores[key] += weight
		}
		i += n - 1
	}
}

// tradeAt returns the longest phrase at i that points to a starter.
func (t text) tradeAt(i int) (n int, value string, weight int, alike bool) {
	for _, class := range []string{"trade", "alike", "hint"} {
		if m, v := t.find(i, class); m > n {
			n, value, weight, alike = m, v, tradeWeight, class == "alike"
			// Nothing but a bed is priced by the night.
			if class == "hint" && (m <= 1 || !t.follows(i+m, "per night") || !t.near(i-2, i).has(number)) {
				weight = hintWeight
			}
		}
	}
	if n > 0 || t[i].kind != word || len(t[i].stem) < 5 || len(t[i].stem) > 20 || t.is(i, "stop", "service", "role") {
		return n, value, weight, alike
	}
	for _, class := range []string{"trade", "alike", "hint"} {
		if class == "hint" && (n > 0 || len(t[i].stem) < 6) {
			break
		}
		for stem, p := range vocabulary()[class].next {
			// Of two near words, the same one must win each time.
			if p.whole && isSlip(t[i].stem, stem) && (n == 0 || p.value < value) {
				n, value, weight, alike = 1, p.value, misspeltWeight, class == "alike"
				if class == "hint" {
					weight = hintWeight
				}
			}
		}
	}
	return n, value, weight, alike
}

// isSlip reports whether typed is probably meant. A short word may only gain or lose a letter.
func isSlip(typed, meant string) bool {
	if len(meant) >= 6 && len(typed) >= len(meant)+4 && strings.HasPrefix(typed, meant) {
		// A compound: Tennishalle.
		return true
	}
	if typed[0] != meant[0] || len(meant) < 5 || max(len(typed)-len(meant), len(meant)-len(typed)) > 2 {
		return false
	}
	switch distance := levenshtein.ComputeDistance(typed, meant); {
	case len(meant) >= 9:
		return distance <= 2
	case len(meant) >= 7:
		return distance <= 1
	default:
		return distance == 1 && len(typed) != len(meant) && typed[len(typed)-1] == meant[len(meant)-1]
	}
}
