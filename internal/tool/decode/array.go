package decode

import "fmt"

// Count bounds the length of an array. A Max of 0 is no limit.
type Count struct{ Min, Max int }

// Array reads an array. An empty one gives an empty slice, not nil.
func Array[T any](d *Decoder, count Count, item func(*Decoder) T) []T {
	items := []T{}
	d.enter('[', "an array", func() {
		over := false
		for d.more(']') {
			if over = count.Max > 0 && len(items) == count.Max; over {
				d.value()
			} else {
				items = append(items, item(d))
			}
		}
		if over || len(items) < count.Min {
			d.expected("an array of " + span(count.Min, count.Max, "item"))
		}
	})
	return items
}

// Set reads an array whose items all differ.
func Set[T comparable](d *Decoder, count Count, item func(*Decoder) T) []T {
	seen := map[T]bool{}
	return Array(d, count, func(d *Decoder) T {
		before := len(d.faults)
		value := item(d)
		if len(d.faults) == before {
			if seen[value] {
				d.expected("an item that is not in the array already")
			}
			seen[value] = true
		}
		return value
	})
}

// span puts bounds on a length into words. A bound of 0 is none.
func span(minimum, maximum int, unit string) string {
	if max(minimum, maximum) != 1 {
		unit += "s"
	}
	switch {
	case minimum == maximum:
		return fmt.Sprintf("exactly %d %s", maximum, unit)
	case maximum == 0:
		return fmt.Sprintf("at least %d %s", minimum, unit)
	case minimum == 0:
		return fmt.Sprintf("at most %d %s", maximum, unit)
	default:
		return fmt.Sprintf("%d to %d %s", minimum, maximum, unit)
	}
}
