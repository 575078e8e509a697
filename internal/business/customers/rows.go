package customers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/problem"
	"example.com/lattice/internal/tool/sheet"
)

const (
	maxRows = 20_000
	// maxNamed bounds the report on a file that is wrong throughout.
	maxNamed = 100
)

// The limits of customers.save, in characters.
const (
	maxNameLength  = 200
	maxPhoneLength = 40
	maxNotesLength = 5000
)

// columns has the headings of address books, spreadsheets and other booking systems.
var columns = slices.Concat(contactColumns(), []sheet.Column{
	{Name: "name", Synonyms: []string{
		"full name", "customer name", "client name", "member name", "guest name", "patient name",
		"student name", "contact name", "display name", "customer", "client", "nom",
	}},
	{Name: "first name", Synonyms: []string{
		"given name", "forename", "first", "client first name", "customer first name", "vorname", "prénom", "nombre",
	}},
	{Name: "middle name"},
	{Name: "last name", Synonyms: []string{
		"surname", "family name", "last", "client last name", "customer last name", "nachname", "apellidos", "apellido",
	}},
	{Name: "notes", Synonyms: []string{"note", "memo", "comments", "comment", "remarks", "notizen", "notas"}},
})

// file is what a spreadsheet says.
type file struct {
	people []person
	// bad says what is wrong with each row that is not among people.
	bad []problem.Fault
	// skipped says the same as bad, for an import that goes on without those rows.
	skipped []string
	// ignored is the headings of the columns that were not read.
	ignored []string
}

type person struct {
	line int
	db.Customer
}

// readFile reads CSV text. Its error is a problem that concerns the whole file.
func readFile(csv string, numbers phones) (file, error) {
	// A model may leave the fence of a Markdown block around it. The opening one reads as a title row.
	table, err := sheet.Read("", []byte(strings.TrimSuffix(strings.TrimRight(csv, " \r\n"), "\n```")), columns)
	if mistakes, ok := errors.AsType[document.Errors](err); ok {
		var faults []problem.Fault
		for _, m := range mistakes {
			faults = append(faults, faultAt(m.Line, "well-formed CSV with a header, but "+strings.TrimSuffix(m.Message, ".")))
		}
		return file{}, problems.ImportInvalid("The file cannot be read as a table.").WithFaults(faults...)
	}
	switch {
	case err != nil:
		return file{}, err
	case !table.Has("name") && !table.Has("first name") && !table.Has("last name"):
		return file{}, problems.ImportInvalid(`The file has no header with a column called "name", "first name" or "last name".`)
	case len(table.Rows) == 0:
		return file{}, problems.ImportInvalid("The file has no rows below its header.")
	case len(table.Rows) > maxRows:
		return file{}, problems.ImportInvalid("The file has %d rows, and one import takes %d. Split it.", len(table.Rows), maxRows)
	}
	f := file{ignored: table.Ignored}
	for _, row := range table.Rows {
		c, expected := readRow(row, numbers)
		if expected != "" {
			f.bad = append(f.bad, faultAt(row.Line, expected))
			f.skipped = append(f.skipped, fmt.Sprintf("Line %d is left out: it needs %s.", row.Line, expected))
		} else {
			f.people = append(f.people, person{row.Line, c})
		}
	}
	if slices.ContainsFunc(table.Rows, hasFax) {
		f.ignored = append(f.ignored, "numbers labelled fax or pager")
	}
	return f, nil
}

// readRow returns a row's customer, or what the row should have had.
func readRow(row sheet.Row, numbers phones) (c db.Customer, expected string) {
	// Before any folding, which can make a text eighteen times as long.
	if row.Size() > utf8.UTFMax*(maxNameLength+maxNotesLength) {
		return c, tooLong
	}
	emails, found := emailsOf(row), phonesIn(row)
	if len(emails)+len(found) > maxContacts {
		return c, fmt.Sprintf("at most %d email addresses and phone numbers", maxContacts)
	}
	c.Name, c.Notes = fullName(row), row.Get("notes")
	for i, address := range emails {
		if i == 0 {
			c.Email = address
		} else if mailbox.Key(address) != mailbox.Key(c.Email) {
			c.Notes += "\n" + otherEmail + address
		}
	}
	for _, phone := range found {
		switch {
		case rounded.MatchString(phone):
			return c, "a whole phone number; a spreadsheet has rounded this one, so format the column as text and export it again"
		case utf8.RuneCountInString(phone) > maxPhoneLength && c.Phone == "":
			return c, tooLong
		case utf8.RuneCountInString(phone) > maxPhoneLength || !numbers.place(&c, phone):
			c.Notes += "\n" + otherPhone + phone
		}
	}
	c = withKeys(c)
	return c, wanting(c)
}

func faultAt(line int, expected string) problem.Fault {
	return problem.Fault{Path: "/csv", Expected: fmt.Sprintf("on line %d, %s", max(line, 1), expected)}
}

// fullName joins a name's columns. Beside a first or a last name, a column called
// "name" is the whole name if it has that part in it, and otherwise the other part.
func fullName(row sheet.Row) string {
	name, first, last := row.Get("name"), row.Get("first name"), row.Get("last name")
	part := cmp.Or(first, last)
	if part == "" || strings.Contains(" "+nameKey(name)+" ", " "+nameKey(part)+" ") {
		return name
	}
	return cmp.Or(first, name) + " " + row.Get("middle name") + " " + cmp.Or(last, name)
}

const tooLong = "at most 200 characters of name, 40 of phone and 5,000 of notes"

// wanting validates a row. It returns what was expected, or "" if the row is good.
func wanting(c db.Customer) string {
	switch {
	case !strings.ContainsFunc(c.Name, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number) }):
		return "a name"
	case strings.ContainsRune(c.Name, utf8.RuneError):
		return "a name with all its letters; this one has lost some, so save the file as CSV UTF-8"
	case c.Email != "" && mailbox.Check(c.Email) != nil:
		return "one email address such as name@example.com, or none"
	case utf8.RuneCountInString(c.Name) > maxNameLength, utf8.RuneCountInString(c.Notes) > maxNotesLength:
		return tooLong
	}
	return ""
}
