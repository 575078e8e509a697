// Package suggest finds the name that someone probably meant.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxLength bounds the work that an absurd name can cause.
const maxLength = 128

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

// Nearest returns the known name most like name, and whether it is near enough
// to be a slip. Letter case and separators are ignored. It returns "" only when
// no names are known.
func Nearest(name string, known []string) (best string, near bool) {
	name = fold(name[:min(len(name), maxLength)])
	least := 0
	for _, candidate := range known {
		folded := fold(candidate)
		distance := levenshtein.ComputeDistance(name, folded)
		if min(len(name), len(folded)) >= 3 && (strings.Contains(name, folded) || strings.Contains(folded, name)) {
			distance = min(distance, 2)
		}
		if best == "" || distance < least {
			best, least = candidate, distance
		}
	}
	return best, best != "" && least <= max(2, len(name)/3) && least < max(len(name), 1)
}

// Hint returns a sentence that offers the nearest name, or else lists the known ones.
func Hint(name string, known []string) string {
	const maxListed = 24
	best, near := Nearest(name, known)
	switch {
	case best == "":
		return "There are none yet."
	case near:
		return "Did you mean " + best + "?"
	case len(known) > maxListed:
		return "The nearest is " + best + "."
	default:
		return "Use one of: " + strings.Join(known, ", ") + "."
	}
}

func fold(s string) string { return separators.Replace(strings.ToLower(s)) }
