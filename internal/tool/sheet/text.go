package sheet

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/lattice/internal/tool/document"
)

// Text returns an export's content as UTF-8 with plain line feeds. Any error is a document.Errors.
//
// What is not UTF-8 and has no byte-order mark is Windows-1252, as Excel saves a plain CSV file. The charset package
// of x/net decides the same by the first 1,024 bytes alone, and so garbles UTF-8 whose first accent comes later.
func Text(name string, data []byte) ([]byte, error) {
	var err error
	if !utf8.Valid(data) {
		data, _, err = transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return nil, document.Errors{document.Position{File: name, Line: 1}.Errorf(
			"this is not a text file. Save it as UTF-8 text, or a spreadsheet as CSV.")}
	}
	return document.Text(name, data)
}
