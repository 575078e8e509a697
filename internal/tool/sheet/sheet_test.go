package sheet_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/sheet"
)

var columns = []sheet.Column{
	{Name: "name", Synonyms: []string{"full name", "customer"}, Required: true},
	{Name: "email", Synonyms: []string{"email address"}},
}

func read(text string) (string, error) {
	table, err := sheet.Read("f.csv", []byte(text), columns)
	if err != nil {
		return "", err
	}
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, fmt.Sprintf("%d:%s<%s>", row.Line, row.Get("name"), row.Get("email")))
	}
	return strings.Join(rows, " "), nil
}

func TestReadsFilesAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("name\temail\r\nZoë\tz@x\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"name,email\nZoë,z@x\n":                      "2:Zoë<z@x>",
		"\ufeffNAME;E-Mail\r\nLee, Jo;j@x":           "2:Lee, Jo<j@x>",
		"name,email\rJo,j@x\rAl,a@x\r":               "2:Jo<j@x> 3:Al<a@x>",
		utf16:                                        "2:Zoë<z@x>",
		"sep=:\nname:email\nJo:j@x":                  "3:Jo<j@x>",
		"Customer;\n;\nEmail Address;Full_Name\nj;J": "4:J<j>",
		"email\tname\n\tJo":                          "2:Jo<>",
		",name,email,\n\n,,,\n,Jo,j@x,\n , , ,\n":    "4:Jo<j@x>",
		"name, email\n\"Jo\nLee\", \"j,x\"\nAl\n":    "2:Jo\nLee<j,x> 4:Al<>",
		"name|email\nJo \"JJ\" Lee|j@x":              "2:Jo \"JJ\" Lee<j@x>",
		"name,email\nJo,j\nname,email\nAl,a":         "2:Jo<j> 4:Al<a>",
		"customer,name\n17,Jo":                       "2:Jo<>",
		"name,email,\nJo,j,a note":                   "2:Jo<j>",
		"name,email\nZo\xeb \x8aimek,z":              "2:Zoë Šimek<z>",
		"name;;\nJo;;":                               "2:Jo<>",
		"name,email\n":                               "",
	} {
		if got, err := read(text); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestNamesTheCauseAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "f.csv:1: there is no header row",
		"Jo,j@x":                         "f.csv:1: there is no header row",
		"Title\nemail,phone\nj,1":        "f.csv:2: there is no name column. Head one with any of: name, full name, customer.",
		"name,email,Email\nJo,a,b":       `f.csv:1: two columns are headed "email"`,
		"name,email\nJo,j\nLee, Al,a":    "f.csv:3: this row has 3 cells, and the header has 2",
		"name,email\n\"Jo,j\nAl,a\nBo,b": "f.csv:2: a quoted cell in this row is not closed",
		"PK\x03\x04\x14\x00\xff":         "f.csv:1: this is not a text file",
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v; want %s", text, err, want)
		}
	}
}

func TestReportsWhichColumnsWereFound(t *testing.T) {
	table, err := sheet.Read("f.csv", []byte("Age,name,,Town\n3,Jo,,Perth"), columns)
	if err != nil {
		t.Fatal(err)
	}
	if !table.Has("name") || table.Has("email") || !slices.Equal(table.Ignored, []string{"Age", "Town"}) {
		t.Errorf("name %v, email %v, ignored %q", table.Has("name"), table.Has("email"), table.Ignored)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("name;email\n\"a\"\"\";b\n")
	f.Add("sep=,\nname\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !errors.As(err, new(document.Errors)) {
			t.Fatalf("%v has no position", err)
		}
		// As a cell that was written properly, the same text comes back.
		cell := "x" + strings.NewReplacer("\r", "", "\x00", "").Replace(strings.ToValidUTF8(text, "")) + "x"
		for _, separator := range ",;\t" {
			var file bytes.Buffer
			writer := csv.NewWriter(&file)
			writer.Comma = separator
			if err := writer.WriteAll([][]string{{"name", "email"}, {cell, "e"}}); err != nil {
				t.Fatal(err)
			}
			if got, err := read(file.String()); got != "2:"+cell+"<e>" {
				t.Fatalf("%q gave %q, %v", file.String(), got, err)
			}
		}
	})
}
