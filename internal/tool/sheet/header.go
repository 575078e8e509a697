package sheet

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/lattice/internal/tool/document"
)

// maxTitleRows is how many rows that are not empty may stand above the header.
const maxTitleRows = 50

// header is a row, taken as the table's headings.
type header struct {
	separator rune
	line      int
	cells     []string
	// width counts the columns at the end that have no heading too.
	width  int
	places map[string]int
	// kept is the places, in order.
	kept []int
	// tooWide is the line of the first row with more than maxColumns, or 0.
	tooWide int
}

// keep copies the cells of a row that are in the caller's columns.
func (h *header) keep(cells []string) []string {
	count, _ := slices.BinarySearch(h.kept, len(cells))
	kept := make([]string, count)
	for i := range kept {
		kept[i] = cells[h.kept[i]]
	}
	return kept
}

// separatorLine is how a file tells Excel its separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([[:punct:]\t])"?[,;\t]*\n`)

// findHeader returns the first of the rows that name the most columns, under any separator.
func findHeader(text []byte, columns []Column) *header {
	separators := []rune{',', ';', '\t', '|'}
	if told := separatorLine.FindSubmatch(text); told != nil && told[1][0] != '"' {
		separators = []rune{rune(told[1][0])}
	}
	best := &header{line: 1}
	for _, separator := range separators {
		narrow, tooWide := cutAtWideRow(text, byte(separator))
		if best.places == nil && best.tooWide == 0 {
			best.tooWide = tooWide
		}
		seen := 0
		for line, cells := range records(narrow, separator) {
			places := match(cells, columns)
			// Punctuation is ignored in a heading, so "Name;;" matches under any separator.
			wider := len(places) > 0 && len(places) == len(best.places) && line == best.line && cap(cells) > best.width
			if len(places) > len(best.places) || wider {
				best = &header{separator: separator, line: line, cells: slices.Clone(cells), width: cap(cells), places: places, tooWide: tooWide}
			}
			if seen++; seen > maxTitleRows {
				break
			}
		}
	}
	best.kept = slices.Sorted(maps.Values(best.places))
	return best
}

func match(cells []string, columns []Column) map[string]int {
	headings := map[string]int{}
	for i, cell := range slices.Backward(cells) {
		if len(cell) <= maxHeadingLength {
			headings[fold(cell)] = i
		}
	}
	places := map[string]int{}
	for _, column := range columns {
		for _, name := range column.names() {
			if place, ok := headings[fold(name)]; ok {
				places[column.Name] = place
				break
			}
		}
	}
	return places
}

func (c Column) names() []string { return append([]string{c.Name}, c.Synonyms...) }

func fold(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func (h *header) faults(file string, columns []Column) (faults document.Errors) {
	at := document.Position{File: file, Line: h.line}
	var all []string
	for _, column := range columns {
		if !column.Rare {
			all = append(all, column.Name)
		}
		place, found := h.places[column.Name]
		if !found && column.Required {
			faults = append(faults, at.Errorf("there is no %s column. Head one with any of: %s.", column.Name, strings.Join(column.names(), ", ")))
		}
		if found && slices.ContainsFunc(h.cells[place+1:], func(cell string) bool { return fold(cell) == fold(h.cells[place]) }) {
			faults = append(faults, at.Errorf("two columns are headed %q. Rename or remove one.", h.cells[place]))
		}
	}
	if len(h.places) == 0 {
		return document.Errors{at.Errorf("there is no header row. Add one that names the columns, from: %s.", strings.Join(all, ", "))}
	}
	return faults
}

func (h *header) ignored() []string {
	headings := slices.Clone(h.cells)
	for i, heading := range headings {
		headings[i] = fmt.Sprintf("%.*s", maxHeadingLength, heading)
	}
	for _, place := range h.places {
		headings[place] = ""
	}
	return slices.DeleteFunc(headings, func(heading string) bool { return heading == "" })
}
