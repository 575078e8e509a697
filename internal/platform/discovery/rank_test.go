package discovery

import (
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/search/rank"
)

func all(int) bool { return true }

// Each fifth of the phrasings is searched for in a ranker that has only the rest.
func TestPhrasingsThatWereLeftOutAreFound(t *testing.T) {
	t.Parallel()
	const folds = 5
	capabilities := New(nil).described()
	var asked, found float64
	for fold := range folds {
		taught, leftOut := slices.Clone(capabilities), make([][]string, len(capabilities))
		for c, whole := range capabilities {
			taught[c].Phrasings = nil
			for i, phrasing := range whole.Phrasings {
				if i%folds == fold {
					leftOut[c] = append(leftOut[c], phrasing)
				} else {
					taught[c].Phrasings = append(taught[c].Phrasings, phrasing)
				}
			}
		}
		r := rank.New(taught, tools.Words)
		for c, phrasings := range leftOut {
			for _, phrasing := range phrasings {
				if asked++; slices.Contains(r.Rank(phrasing, 3, all), c) {
					found++
				}
			}
		}
	}
	if t.Logf("%.0f of %.0f", found, asked); found/asked < 0.87 {
		t.Errorf("found %.1f%%", 100*found/asked)
	}
}

func TestACapabilityIsFirstForItsOwnName(t *testing.T) {
	t.Parallel()
	h := New(nil)
	for c, capability := range h.capabilities {
		for _, name := range []string{capability.ID, capability.Title} {
			if got := h.ranker().Rank(name, 1, all)[0]; got != c {
				t.Errorf("%q finds %s", name, h.capabilities[got].ID)
			}
		}
		if slices.Contains(h.ranker().Rank(capability.Title, 20, func(other int) bool { return other != c }), c) {
			t.Errorf("%s is found though it is out of reach", capability.ID)
		}
	}
	for _, nonsense := range []string{"zxqv", "Qwrtp zxqv", strings.Repeat("é", 500)} {
		if got := h.ranker().Rank(nonsense, 5, all); len(got) > 0 {
			t.Errorf("%q finds %v", nonsense, got)
		}
	}
}
