package sheet

import (
	"bytes"
	"iter"
)

// A cell or a row costs far more memory than the byte that starts it.
const (
	// maxColumns is Excel's own limit, which an export with stray formatting reaches.
	maxColumns = 16_384
	maxRows    = 100_000
	// maxHeadingLength is in bytes.
	maxHeadingLength = 100
)

// shape is a row, measured and not read. encoding/csv has no limit on columns, and builds a whole row before it gives any of it.
type shape struct {
	start, line, columns int
	// broken is set if a quoted cell does not end where it should. A quote within an unquoted cell, as in 5" nails, is harmless.
	broken bool
}

// shapes yields each row as records would divide the text. It ends with the first that has more than maxColumns.
func shapes(text []byte, separator byte) iter.Seq[shape] {
	return func(yield func(shape) bool) {
		row, line, cellStart := shape{line: 1, columns: 1}, 1, 0
		for i := 0; i < len(text) && row.columns <= maxColumns; i++ {
			switch text[i] {
			case '\n':
				if line++; !yield(row) {
					return
				}
				row, cellStart = shape{start: i + 1, line: line, columns: 1}, i+1
			case separator:
				cellStart = i + 1
				row.columns++
			case '"':
				if cellStart == i || cellStart >= 0 && separator != '\t' && len(bytes.TrimSpace(text[cellStart:i])) == 0 {
					end, broken := closingQuote(text, i+1, separator)
					line += bytes.Count(text[i:end], []byte("\n"))
					i, row.broken = end, row.broken || broken
				}
				cellStart = -1
			}
		}
		yield(row)
	}
}

// closingQuote returns where the quoted cell that goes on at i ends.
func closingQuote(text []byte, i int, separator byte) (end int, broken bool) {
	for ; i < len(text); i++ {
		switch {
		case text[i] != '"':
		case i+1 == len(text) || text[i+1] == separator || text[i+1] == '\n':
			return i, broken
		case text[i+1] == '"':
			i++
		default:
			broken = true
		}
	}
	return len(text), true
}

// cutAtWideRow returns the text before the first row that has more than maxColumns, and that row's line, or else all the text and 0.
func cutAtWideRow(text []byte, separator byte) (narrow []byte, line int) {
	for row := range shapes(text, separator) {
		if row.columns > maxColumns {
			return text[:row.start], row.line
		}
	}
	return text, 0
}

// brokenQuote returns the line of the table's first row with a broken quote, or 0. Such a cell would swallow the rows after it.
func brokenQuote(text []byte, head *header) int {
	for row := range shapes(text, byte(head.separator)) {
		if row.broken && row.line >= head.line {
			return row.line
		}
	}
	return 0
}
