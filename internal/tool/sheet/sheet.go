// Package sheet reads a spreadsheet export as people save it: with commas,
// semicolons, tabs or bars, in UTF-8, UTF-16 or Windows-1252, with title rows
// above the header and empty rows anywhere.
package sheet

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"example.com/lattice/internal/tool/document"
)

// Column is one that the caller wants. Headings are matched to Name and then to
// each synonym, ignoring letter case and all but letters and digits.
type Column struct {
	Name     string
	Synonyms []string
	// Required columns must be in the header. Their cells may still be empty.
	Required bool
	// Rare columns are not suggested to someone whose file has no header.
	Rare bool
}

// Sheet is the table in a file.
type Sheet struct {
	// Rows leaves out the header, what is above it, and empty rows.
	Rows []Row
	// Ignored lists the headings that are not among the caller's columns.
	Ignored []string
	header  *header
}

// Has reports whether the header has the column of that Name.
func (s *Sheet) Has(column string) bool {
	_, ok := s.header.places[column]
	return ok
}

// Row is one record.
type Row struct {
	// Line is where the row starts in the file, counting from 1.
	Line int
	// cells has those of the caller's columns only, in the order of header.kept.
	cells  []string
	header *header
}

// Get returns the cell under the column of that Name, without the space around
// it. It is empty when the file has no such column.
func (r Row) Get(column string) string {
	if place, ok := r.header.places[column]; ok {
		if i := slices.Index(r.header.kept, place); i < len(r.cells) {
			return r.cells[i]
		}
	}
	return ""
}

// Size returns how many bytes the row has in the caller's columns.
func (r Row) Size() (size int) {
	for _, cell := range r.cells {
		size += len(cell)
	}
	return size
}

// maxFaults bounds the report on a file that is wrong throughout.
const maxFaults = 100

// Read finds the header that best matches columns, and returns the rows below
// it. Any error is a document.Errors, placed in the file called name.
func Read(name string, data []byte, columns []Column) (*Sheet, error) {
	text, err := Text(name, data)
	if err != nil {
		return nil, err
	}
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	head := findHeader(text, columns)
	if head.tooWide > 0 {
		return nil, document.Errors{document.Position{File: name, Line: head.tooWide}.Errorf(
			"this row has more than %d columns. Remove those that are not needed.", maxColumns)}
	}
	if err := head.faults(name, columns).Err(); err != nil {
		return nil, err
	}
	if line := brokenQuote(text, head); line > 0 {
		return nil, document.Errors{document.Position{File: name, Line: line}.Errorf(
			`a quoted cell in this row is not closed properly. End it with ", and write a quote inside it as "".`)}
	}

	sheet := &Sheet{Ignored: head.ignored(), header: head}
	var faults document.Errors
	for line, cells := range records(text, head.separator) {
		switch {
		case line <= head.line || slices.Equal(cells, head.cells):
			// The header comes again where exports were joined.
		case len(sheet.Rows) == maxRows:
			return nil, document.Errors{document.Position{File: name, Line: line}.Errorf("the file has more than %d rows. Split it.", maxRows)}
		case len(cells) <= head.width:
			sheet.Rows = append(sheet.Rows, Row{Line: line, cells: head.keep(cells), header: head})
		case len(faults) < maxFaults:
			faults = append(faults, document.Position{File: name, Line: line}.Errorf(
				"this row has %d cells, and the header has %d. Put quotes around a cell that holds %q.", len(cells), head.width, head.separator))
		}
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return sheet, nil
}

// records yields each row that is not empty, by its line. Cells are trimmed,
// and empty ones at the end of a row are dropped. The next row overwrites the slice.
func records(text []byte, separator rune) func(yield func(int, []string) bool) {
	return func(yield func(int, []string) bool) {
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
		reader.LazyQuotes, reader.TrimLeadingSpace = true, separator != '\t'
		// With lazy quotes, the only error is the end of the text.
		for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
			used := 0
			for i, cell := range cells {
				if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
					used = i + 1
				}
			}
			if line, _ := reader.FieldPos(0); used > 0 && !yield(line, cells[:used:len(cells)]) {
				return
			}
		}
	}
}
